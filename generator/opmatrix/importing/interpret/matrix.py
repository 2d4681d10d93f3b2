"""The columns of a listing taken together, which shows those for a device, type or opset."""

from __future__ import annotations

from collections.abc import Sequence

from opmatrix.core.words import listing as in_words
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.columns import RANGE_ROLES, Column, having
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.roles import OF_ANOTHER_FRAMEWORK, PLAIN_WORDS, Evidence, Fit
from opmatrix.importing.interpret.tables import is_called
from opmatrix.importing.questions import Reading

_MEANING = {
    "status": "its marks say whether an operator runs",
    "remarks": "its cells are limits, in words",
    "versions": "these are the opsets that run",
    "since": "an operator runs from the lowest of its numbers on",
    "until": "an operator runs up to the highest of its numbers",
    "native": "it names the backend's own layers",
    "name": "it names the operators",
}
_UNDECIDED = ("empty", "words")
_HIGHEST_OPSET = 40


def find_columns(listing: Listing, context: Context) -> list[Column]:
    """A column in doubt is asked about, and read meanwhile in the first way that fits."""
    return _Matrix(listing, context).columns


class _Matrix:
    def __init__(self, listing: Listing, context: Context) -> None:
        self._listing, self._context = listing, context
        self.columns = [Column.under(text, n) for n, text in enumerate(listing.header)]
        self._fits: dict[Column, list[Fit]] = {}
        for column in self.columns:
            if column.index != listing.name_column:
                self._read(column)
        self._find_opsets()
        self._find_frameworks()
        self._find_types()
        self._settle_statuses()
        self._settle_rivals("types")
        self._settle_rivals(*RANGE_ROLES)
        self._settle_the_rest()

    def _read(self, column: Column) -> None:
        evidence = Evidence(self._listing, column.index, self._context)
        self._fits[column] = evidence.fits()
        column.role, column.evidence = self._fits[column][0]
        column.may_be_remarks = not evidence.has_known_marks
        for wanted, role in self._context.options.columns.items():
            headers = (column.header, self._listing.header[column.index])
            if any(is_called(wanted, header, column.index) for header in headers):
                column.give("ignore" if role == "name" else role)

    def _open(self, *roles: str) -> list[Column]:
        """The columns with these roles that are not yet tied to a device, a type or an opset."""
        found = having(self.columns, *roles)
        return [one for one in found if not (one.device or one.data_type or one.opset)]

    def _guessed(self, *roles: str) -> list[Column]:
        return [column for column in self._open(*roles) if not column.is_given]

    def _settle(self, column: Column, fit: Fit) -> None:
        column.role, column.evidence = fit
        self._fits[column] = [fit]

    def _find_opsets(self) -> None:
        numbered = [one for one in self._fits if one.number and not one.is_given]
        operator_set = self._context.names.operator_set
        numbers = [column.number or 0 for column in numbered]
        # Chips have numbers too. Opsets are small, and come in order.
        newest = _HIGHEST_OPSET if operator_set.newest or operator_set.custom else 0
        is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
        are_opsets = len(numbers) > 1 and max(numbers) <= newest and is_in_order
        if are_opsets or any(column.opset for column in self.columns):
            for column in numbered:
                column.opset = column.number
                self._settle(column, Fit("status", "numbered headers"))

    def _find_frameworks(self) -> None:
        """With marks under each of several frameworks, only those under the chosen one count."""
        marked = self._guessed("status", *_UNDECIDED)
        named = [column for column in marked if words.frameworks_in(column.header)]
        ours = [one for one in named if self._context.framework in words.frameworks_in(one.header)]
        foreign = [column for column in self.columns if column.evidence == OF_ANOTHER_FRAMEWORK]
        for column in named:
            if column not in ours and (ours or foreign):
                self._settle(column, Fit("ignore", OF_ANOTHER_FRAMEWORK))
        if len(foreign) == 1 and not having(self.columns, "native", "status", *RANGE_ROLES):
            # It may as well be what a converter makes of each operator, with gaps where it cannot.
            cells = [row[foreign[0].index].plain for row in self._listing.body if row.filled]
            if any(map(words.PLACEHOLDER.fullmatch, cells)):
                self._fits[foreign[0]].append(Fit("native", ""))

    def _find_types(self) -> None:
        marked = self._guessed("status", *_UNDECIDED)
        typed = [column for column in marked if column.type_and_rest[0]]
        untyped = [column for column in marked if column not in typed]
        modes = [column for column in untyped if words.QUANTISATION.search(column.header)]
        if modes and len(typed + modes) > 1:
            # A mode such as A16W8 is no data type, so all of them are told apart as devices are.
            for column in typed + modes:
                column.device = column.subject
                self._settle(column, Fit("status", "marks, under quantisation modes"))
            return
        others = []
        for column in having(untyped, "status"):
            if column.subject and not words.frameworks_in(column.header):
                others.append(column)
        # The words beside the types in "CPU int8" and "GPU int8" have to be devices.
        rests = {column.type_and_rest[1] for column in typed}
        has_devices = len(rests) > 1 or bool(others)
        if has_devices and ("" in rests or any(map(words.FEATURE.search, rests))):
            return
        if typed and others and not _are_devices(others):
            return
        for column in typed:
            column.data_type, rest = column.type_and_rest
            column.device = rest if has_devices else None
            self._settle(column, Fit("status", "marks, under data types"))
        if typed:
            self._as_devices(others)

    def _settle_statuses(self) -> None:
        """Several columns of marks are devices only if their headers read as devices' names."""
        telling = self._guessed("status", "types", "versions", *_UNDECIDED)
        hardware = [column for column in telling if _is_hardware(column)]
        if len(hardware) > 1 and len({one.role for one in hardware} - {*_UNDECIDED}) > 1:
            self._as_devices(hardware)
        if not having(self.columns, "status", "mixed"):
            # Better to ask what these words mean than to take every operator for supported.
            worded = self._guessed("words")
            is_alone = len(worded) == 1 and not having(self.columns, "types", *RANGE_ROLES)
            for column in worded:
                if is_alone or column.evidence != PLAIN_WORDS:
                    self._settle(column, Fit("status", column.evidence))
        given = [column for column in self.columns if column.is_given]
        chosen = [column for column in self._open("status") if column.is_given]
        guessed = self._guessed("status")
        if len(chosen) > 1:
            self._ask_which_status(chosen)
        elif chosen:
            for column in guessed:
                self._settle(column, Fit("ignore", "--column names another"))
        elif any(one.device for one in given) or (len(guessed) > 1 and _are_devices(guessed)):
            self._as_devices(guessed)
        elif len(guessed) > 1:
            self._ask_which_status(guessed)
        elif guessed and words.FEATURE.search(guessed[0].header):
            self._fits[guessed[0]] = [Fit("status", "marks"), Fit("remarks", "its header")]

    def _as_devices(self, columns: Sequence[Column]) -> None:
        for column in columns:
            column.device = column.subject or column.header
            if column.role in _UNDECIDED:
                self._settle(column, Fit("status", "it stands among devices"))

    def _ask_which_status(self, rivals: Sequence[Column]) -> None:
        readings = [Reading(one.option(), f"{one} alone counts") for one in rivals]
        together = " ".join(column.option("device") for column in rivals)
        readings.append(Reading(together, "each is a device or a mode"))
        if all(words.FEATURE.search(column.header) for column in rivals):
            neither = " ".join(column.option("remarks") for column in rivals)
            readings.insert(0, Reading(neither, 'none is the status, and each "no" is a limit'))
        self._ask(f"the status could be in {in_words(rivals, 'or')}", readings)
        for column in rivals:
            column.device = str(column)
            self._settle(column, Fit("status", "marks"))

    def _settle_rivals(self, *roles: str) -> None:
        """Two columns of types or of versions: one for each device, or else one too many."""
        rivals = self._open(*roles)
        if len(rivals) < 2 or sorted(one.role for one in rivals) == ["since", "until"]:
            return
        given = [column for column in rivals if column.is_given]
        if len(given) == 1:
            for column in set(rivals) - set(given):
                self._settle(column, Fit("remarks", "--column names another"))
            return
        if _are_devices(rivals) or any(column.device for column in having(self.columns, *roles)):
            self._as_devices(rivals)
            return
        readings = []
        for kept in rivals:
            meaning = f"{kept} counts, and the others are limits in words"
            readings.append(Reading(kept.option(kept.role), meaning))
        together = " ".join(column.option("device") for column in rivals)
        readings.append(Reading(together, "each is a device or a mode"))
        self._ask(f"the {roles[0]} could be in {in_words(rivals, 'or')}", readings)
        for column in rivals[1:]:
            self._settle(column, Fit("ignore", ""))

    def _settle_the_rest(self) -> None:
        if any(column.device for column in self.columns):
            self._as_devices([one for one in self._guessed(*_UNDECIDED) if _are_devices([one])])
        for column in self._guessed(*_UNDECIDED):
            self._settle(column, Fit("remarks", column.evidence))
        if having(self.columns, "status"):
            for column in having(self.columns, "mixed"):
                self._settle(column, Fit("remarks", "its header"))
        if len(marked := having(self.columns, "status")) > 1:
            for column in marked:
                column.may_be_remarks = False
        for column, fits in self._fits.items():
            if len(fits) > 1 and (not column.is_given or column.device):
                self._ask_about(column, fits)

    def _ask_about(self, column: Column, fits: Sequence[Fit]) -> None:
        readings = []
        for fit in fits:
            readings.append(
                Reading(column.option(fit.role), _MEANING.get(fit.role, "it is not read"))
            )
        if column.role == "since":
            readings.append(Reading("--matching kernel", "they are the operators' own versions"))
        if column.role == "status" and words.NEGATION.search(column.header):
            readings[0] = readings[0]._replace(
                meaning="with --legend for marks that mean the opposite"
            )
            readings.reverse()
        if column.role in ("status", "native", "versions"):
            readings.append(Reading(column.option("ignore"), "it is not read"))
        if column.role == "native":
            column.role = "ignore"
            rivals = in_words([self.columns[self._listing.name_column], column], "or")
            self._ask(f"the operators could be in {rivals}", readings)
        else:
            self._ask(f"{column} can be read in more than one way", readings)

    def _ask(self, message: str, readings: Sequence[Reading]) -> None:
        self._context.questions.ask(self._listing.spots(), message, readings)


def _is_hardware(column: Column) -> bool:
    return _are_devices([column]) and words.HARDWARE.search(column.subject) is not None


def _are_devices(columns: Sequence[Column]) -> bool:
    if len({column.subject for column in columns}) < len(columns):
        return False
    for column in columns:
        subject = column.subject
        most_words = 1 if words.STATUS.search(column.header) else 4
        if not 0 < len(subject.split()) <= most_words or words.is_about_remarks(subject):
            return False
        if any(kind.search(subject) for kind in (words.FEATURE, words.NEGATION, words.SINCE)):
            return False
        if column.type_and_rest == (column.type_and_rest[0], "") and len(columns) > 1:
            return False
    return True
