"""The roles that fit one column, by its values and its header together."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.datatypes import read_types
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.listing import SAMPLED_ROWS, Listing
from opmatrix.importing.interpret.ranges import RANGES_OF_DOMAIN, Ranges, read_ranges

Role = Literal[
    "name", "status", "versions", "since", "until", "types", "native", "remarks", "notes",
    "category", "domain", "devices", "ignore",
    "mixed",  # remarks, some of which deny support
    "description",  # notes, unless they are worded as limits
    "links",
    "words",  # a few words that recur; the other columns decide whether they are the status
    "empty",
]  # fmt: skip

OF_ANOTHER_FRAMEWORK = "it is of another framework"
PLAIN_WORDS = "a few words that recur"
SIGNATURES = "it holds the operators' signatures"
_MOST_DEVICES = 30
_LOOKS_LIKE_A_MARK = re.compile(r"[^\w\s]{1,2}\W?|[xXoO]|N/?A|\[[\w .-]+\]|:\w+:")
_PARAMETER = re.compile(r"(in|out) \S+:")
_DOTTED_NUMBER = re.compile(r"[0-9]\.[0-9]")
_ROW_NUMBER = re.compile(r"(?i)#|(s\. ?)?no\.?|nr\.?|index|id|序号|编号|番号")


class Fit(NamedTuple):
    """A role that a column may have."""

    role: Role
    evidence: str


class Evidence:
    """One column's header and values."""

    def __init__(self, listing: Listing, index: int, context: Context) -> None:
        self._listing, self._index, self._context = listing, index, context
        self._legend = context.legend
        self.header = split_marks(listing.header[index])[0]
        self._rows = []
        for row in listing.body[:SAMPLED_ROWS]:
            # Headings across the table, and repeats of the header, say nothing of the column.
            is_across = row[index].is_copy and len({cell.plain for cell in row.filled}) == 1
            is_total = words.TOTAL.fullmatch(row[listing.name_column].plain)
            if not (is_across or is_total) and row[index].plain not in (
                *words.BLANKS,
                listing.header[index],
            ):
                self._rows.append(row)
        self.cells = [row[index].plain for row in self._rows]

    def fits(self) -> list[Fit]:
        """Several, if the evidence does not decide between them."""
        kinds = (self._nothing, self._foreign, self._negated, self._ranges, self._types)
        for kind in (*kinds, self._devices, self._marks, self._labels, self._names):
            if fits := kind():
                return fits
        return self._prose()

    def share(self, test: Callable[[str], object]) -> float:
        """The share of its filled cells that pass."""
        return sum(bool(test(cell)) for cell in self.cells) / (len(self.cells) or 1)

    @property
    def has_known_marks(self) -> bool:
        """Whether some cell is nothing but a mark such as "No"."""
        marks = (self._legend.read(cell) for cell in self.cells if cell.lower() != "none")
        return any(mark and not mark.rest for mark in marks)

    def _says(self, kind: re.Pattern[str]) -> bool:
        return kind.search(self.header) is not None

    def _nothing(self) -> list[Fit]:
        if not self.cells:
            is_status = words.STATUS.fullmatch(self.header.rstrip("?"))
            return [Fit("status", "its header") if is_status else Fit("empty", "it is empty")]
        if self._counts_rows():
            return [Fit("ignore", "it numbers the rows")]
        if self.share(_PARAMETER.match) >= 0.8:
            return [Fit("ignore", SIGNATURES)]
        own_header = self._listing.name_header
        if self._likeness(str) == 1 and (self.header == own_header or not self._says(words.NATIVE)):
            return [Fit("ignore", "it repeats the names")]
        return []

    def _negated(self) -> list[Fit]:
        """Under "Unsupported types", types are not those that run."""
        if not self._says(words.UNSUPPORTED) or "是否" in self.header:
            return []
        if self._holds_marks() and self.share(self._affirms):
            return [Fit("status", "marks"), Fit("remarks", "its header is a denial")]
        return [Fit("remarks", "its header is a denial")]

    def _foreign(self) -> list[Fit]:
        """The names that another framework has for the row's operator."""
        named = words.frameworks_in(self.header)
        if not named or self._context.framework in (None, *named):
            return []
        rest = words.without_frameworks(self.header)
        for kind in (words.OPERATOR, words.NAME, words.STATUS):
            rest = kind.sub("", rest)
        if rest.strip(" ()的") or self.share(self._may_be_a_mark) > 0.9:
            return []
        return [Fit("ignore", OF_ANOTHER_FRAMEWORK)]

    def _ranges(self) -> list[Fit]:
        read = [self._range_in(cell) for cell in self.cells if not self._legend.read(cell)]
        ranges = [one for one in read if one]
        share = len(ranges) / (len(read) or 1)
        is_release = self._says(words.RELEASE) or self.share(_DOTTED_NUMBER.search) > share / 2
        if self._says(words.OPSET):
            is_prose = words.is_about_remarks(self.header) or self._says(words.OPERATOR)
            is_versions = share >= 0.3 or not (self._holds_marks() or (is_prose and not ranges))
        elif self._says(words.VERSIONS) and is_release:
            return [Fit("notes", "release numbers")] if self.share(_DOTTED_NUMBER.search) else []
        elif self._says(words.VERSIONS):
            is_versions = share >= 0.3
        else:
            is_versions = share >= 0.8 and self._may_be_versions()
            if is_versions and not self._follow_history():
                return [Fit("versions", "ranges"), Fit("remarks", "its header")]
        return self._kind_of_versions(ranges) if is_versions else []

    def _may_be_versions(self) -> bool:
        if self._says(words.FEATURE) or words.is_about_remarks(self.header):
            return False
        return not self.share(self._is_a_yes) and not set(self.cells) <= {"0", "1"}

    def _kind_of_versions(self, ranges: list[Ranges]) -> list[Fit]:
        if self._says(words.SINCE) != self._says(words.UNTIL):
            return [Fit("since" if self._says(words.SINCE) else "until", "numbers, and its header")]
        are_single = sum(one.has_a_range for one in ranges) < len(ranges) / 3
        if are_single and not self._context.options.matching:
            return [Fit(role, "single numbers") for role in ("since", "versions", "until")]
        return [Fit("versions", "ranges")]

    def _types(self) -> list[Fit]:
        cells = [cell for cell in self.cells if not self._legend.read(cell)]
        cells = [cell for cell in cells if not words.PLACEHOLDER.fullmatch(cell)]
        needed = 0.3 if self._says(words.TYPES) else 0.8
        if needed > 0.5 and words.is_about_remarks(self.header):
            return []
        is_types = cells and sum(map(_is_mostly_types, cells)) >= needed * len(cells)
        return [Fit("types", "data types")] if is_types else []

    def _marks(self) -> list[Fit]:
        if words.is_about_remarks(self.header) or self._says(words.DESCRIPTION):
            if self.share(self._legend.denial):
                return [Fit("mixed", "some remarks deny support")]
            if self._says(words.STATUS) and self._holds_marks() and self.share(self._affirms):
                return [Fit("status", "marks")]
            if self._describes_each():
                return [Fit("description", "every row has one, and few are worded as limits")]
            is_remarks = words.is_about_remarks(self.header)
            return [Fit("remarks" if is_remarks else "description", "its header")]
        if self.share(words.NO_LIMIT.fullmatch) > 0.2 and not self.has_known_marks:
            return [Fit("remarks", "some cells say that there is no limit")]
        if self._says(words.FEATURE) and self.share(str.isdecimal) > 0.3:
            return []
        if self._holds_marks() and not self._holds_native_names():
            return [Fit("status", "marks")]
        if not self._says(words.STATUS) or self._says(words.FEATURE) or self._holds_native_names():
            return []
        is_plain = words.STATUS.fullmatch(self.header) and self.share(lambda c: len(c) < 60) >= 0.6
        is_status = is_plain or self.has_known_marks or self._recurs()
        return [Fit("status", "its header")] if is_status else []

    def _devices(self) -> list[Fit]:
        """A cell that names the devices on which the row's operator runs."""
        cells = [cell for cell in self.cells if not self._legend.denial(cell)]
        named = [device for cell in cells for device in devices_in(cell)]
        if not named or words.is_about_remarks(self.header) or not all(map(devices_in, cells)):
            return []
        if any(map(self._legend.read, named)) or len(set(named)) > _MOST_DEVICES:
            return []
        are_hardware = sum(bool(words.HARDWARE.search(one)) for one in named) > len(named) / 2
        is_headed = self._says(words.DEVICES) and not self._says(words.OPERATOR)
        recur = len(set(named)) * 2 <= len(named)
        if (is_headed and (are_hardware or recur)) or (
            are_hardware and recur and not self._says(words.STATUS)
        ):
            return [Fit("devices", "names of devices")]
        return []

    def _labels(self) -> list[Fit]:
        is_domains = self.share(re.compile(words.DOMAIN).fullmatch) >= 0.5
        if self._says(words.NAMESPACE) and (is_domains or self._context.is_custom):
            return [Fit("domain", "its header")]
        if is_domains and not self.header:
            return [Fit("domain", "names of domains")]
        is_grouping = words.CATEGORY.fullmatch(words.OPERATOR.sub("", self.header).strip())
        if not is_grouping or self.has_known_marks or self.share(words.HOST.search):
            return []
        if self._says(words.OPERATOR) and self._says(words.TYPES) and not self._recurs():
            return []
        return [Fit("category", "its header")]

    def _names(self) -> list[Fit]:
        if self._holds_native_names():
            return [Fit("native", "names, and its header")]
        if all(map(self._is_only_links, range(len(self._rows)))):
            return [Fit("links", "only links")]
        if self._likeness(_folded) >= 0.4:
            return [Fit("native", "names like the operators' own")]
        if self.share(self._context.names.closeness) >= 0.8:
            return [Fit(role, "operators' names") for role in ("native", "name", "remarks")]
        is_first = self._index < self._listing.name_column and len(self.cells) > 5
        if is_first and self.share(str.isidentifier) >= 0.8 and not self._recurs():
            return [Fit("native", "names, before the operators' own")]
        return []

    def _prose(self) -> list[Fit]:
        if self.share(self._is_a_yes) >= 0.4:
            return [Fit("status", "many marks")]
        if self.share(self._legend.denial):
            role: Role = "words" if self._recurs() and self.header else "mixed"
            return [Fit(role, "some cells deny support")]
        may_be_status = self.header and not self._says(words.FEATURE)
        if may_be_status and (self._recurs() or self.has_known_marks):
            is_telling = self.has_known_marks or self.share(words.EXECUTION.search)
            return [Fit("words", "words on how it runs" if is_telling else PLAIN_WORDS)]
        return [Fit("remarks", "prose")]

    def _describes_each(self) -> bool:
        """Under "Notes", some pages say what each operator does."""
        if self._says(words.LIMITS) or len(set(self.cells)) < max(6, 0.8 * len(self._listing.body)):
            return False
        return self.share(words.may_limit) < 0.35

    def _recurs(self) -> bool:
        """Whether it holds the same few short texts over and over."""
        texts = [cell.partition("(")[0].strip() for cell in self.cells]
        return all(len(text) < 30 for text in texts) and len(set(texts)) * 2 <= len(texts)

    def _range_in(self, cell: str) -> Ranges | None:
        given = self._legend.given(cell)
        return read_ranges(given or cell) or read_ranges(split_marks(cell)[0])

    def _follow_history(self) -> bool:
        """Ranges of opsets start where their operators changed; ranks such as 1-4 do not."""
        starts = []
        for row, cell in zip(self._rows, self.cells, strict=True):
            if "+" in cell or RANGES_OF_DOMAIN.match(cell) or words.OPSET.search(cell):
                return True
            name = self._context.names.registered(row[self._listing.name_column].plain)
            history = self._context.names.operator_set.operators.get(name or "", ())
            first = re.search("[0-9]+", cell)
            if history and first:
                starts.append(any(one.version == int(first[0]) > 1 for one in history))
        return sum(starts) > len(starts) / 2

    def _is_only_links(self, number: int) -> bool:
        cell = self._rows[number][self._index]
        rest = re.sub(r"https?://\S+", "", cell.plain)
        for link in cell.links:
            rest = rest.replace(link.label, "", 1) if len(link.label) <= 20 else rest
        return not rest.strip(" ,;()\n")

    def _holds_marks(self) -> bool:
        if set(self.cells) == {"0", "1"}:
            return True
        return self.share(self._may_be_a_mark) >= 0.6

    def _may_be_a_mark(self, cell: str) -> object:
        bare = split_marks(cell)[0] or cell
        return self._legend.read(cell) or _LOOKS_LIKE_A_MARK.fullmatch(bare)

    def _holds_native_names(self) -> bool:
        if not self._says(words.NATIVE) or (self._says(words.STATUS) and self._recurs()):
            return False
        cells = [cell for cell in self.cells if not self._may_be_a_mark(cell)]
        cells = [cell for cell in cells if not words.PLACEHOLDER.fullmatch(cell)]
        names = [
            cell
            for cell in cells
            if cell.isascii() and self._context.names.parse(cell.replace("+", ","))
        ]
        if self._index < self._listing.name_column:
            names += [cell for cell in cells if cell not in names and len(cell.split()) <= 3]
        if any(words.HARDWARE.fullmatch(name) for name in names) and len(set(names)) < 5:
            return False
        return bool(names) and len(names) >= 0.7 * len(cells)

    def _is_a_yes(self, cell: str) -> bool:
        return self._legend.read(cell) is not None and self._affirms(cell)

    def _affirms(self, cell: str) -> bool:
        mark = self._legend.read(cell)
        return mark is None or mark.meaning == "supported"

    def _likeness(self, fold: Callable[[str], str]) -> float:
        """The share of its cells that spell the name beside them."""
        names = (row[self._listing.name_column].plain for row in self._rows)
        alike = sum(fold(cell) == fold(name) for cell, name in zip(self.cells, names, strict=True))
        return alike / len(self.cells)

    def _counts_rows(self) -> bool:
        numbers = [cell.rstrip(".") for cell in self.cells]
        if not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
            return False
        is_rising = len(numbers) > 1 and all(int(b) > int(a) for a, b in pairwise(numbers))
        is_first = self._index < self._listing.name_column and not self._says(words.VERSIONS)
        return bool(_ROW_NUMBER.fullmatch(self.header)) or (is_rising and is_first)


def _folded(name: str) -> str:
    return re.sub(r"^.*(::|\.)|[_ ]", "", name.lower())


def _is_mostly_types(cell: str) -> bool:
    types, others = read_types(cell)
    return sum(map(len, types.values())) >= max(len(others), 1)


def devices_in(cell: str) -> list[str]:
    """Empty unless the cell is a list of short names."""
    names = [name.strip() for name in re.split(r"[,;/&\n、，]|\band\b", cell) if name.strip()]
    return (
        names if all(re.fullmatch(r"[\w.:+-]{1,24}( [\w.+-]{1,12})?", one) for one in names) else []
    )
