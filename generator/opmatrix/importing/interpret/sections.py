"""The prose around the listings: each limit goes to the operators that it is about."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from urllib.parse import unquote

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing, suggestion
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.mentions import About, about
from opmatrix.importing.interpret.passages import Passage, passages
from opmatrix.importing.interpret.ranges import read_ranges
from opmatrix.importing.interpret.relevance import below_title
from opmatrix.importing.interpret.remarks import Remarks
from opmatrix.importing.interpret.statements import Findings
from opmatrix.importing.interpret.titles import operator_sections
from opmatrix.importing.ledger import Kind, Outcome
from opmatrix.importing.options import option
from opmatrix.importing.questions import Reading
from opmatrix.importing.read.document import Block, Section, Spot

_EXEMPTS = re.compile(r"(?i)\b(except|other than|apart from|excluding)\b|除")
_APPLY_WHEN = re.compile(r"(?i)\b(following|these)\b[^.]*\bappl\w+ (only )?(when|if|in|with|on)\b")
_LIMITING = (words.RESTRICTION, words.TYPES, words.NEGATION)
_STATUS_LINE = re.compile(r"(?i)(status|support(ed)?|implemented|支持情况|状态) ?[:：] ?(.+)")


class Sections:
    """Adds to the findings, whose rows have all been read."""

    def __init__(self, findings: Findings, remarks: Remarks, context: Context) -> None:
        self._findings, self._remarks, self._context = findings, remarks, context
        self._listed, self._lookup = remarks.listed, remarks.lookup
        self._case = ""
        """The heading of the section at hand, if its limits hold only in some case."""

    def read(self, sections: list[Section], beside: set[Section], taken: set[Block]) -> None:
        """`beside` are the sections that hold the listings, and `taken` what those were made of."""
        owners = operator_sections([one for one in sections if one not in beside], self._lookup)
        linked = self._linked(sections)
        for section, own in _within_operators(sections, {*owners, *linked}).items():
            found = list(passages(section, taken))
            self._case = section.title.plain if any(map(_names_a_case, found)) else ""
            for passage in found:
                if own is not None:
                    self._of_operators(passage, section, own, owners.get(own), linked.get(own, ()))
                else:
                    is_only_prose = not any(one.is_item for one in found) and section not in beside
                    self._of_the_page(passage, section, section in beside, is_only_prose)

    def _linked(self, sections: list[Section]) -> dict[Section, tuple[str, ...]]:
        """The operators whose rows link to each section."""
        targets: dict[str, Section] = {}
        for section in reversed(sections):
            slug = re.sub(r"[^\w -]", "", section.title.plain.lower()).replace(" ", "-")
            targets |= dict.fromkeys((slug, *map(str.lower, section.anchors)), section)
        linked: dict[Section, dict[str, None]] = {}
        for statement in self._findings.statements:
            for link in statement.anchors:
                if target := targets.get(unquote(link.address[1:]).lower()):
                    self._remarks.followed.add(link.address)
                    linked.setdefault(target, {})[statement.name] = None
        return {section: tuple(names) for section, names in linked.items() if section.parent}

    def _of_operators(
        self,
        passage: Passage,
        section: Section,
        own: Section,
        titled: list[str] | None,
        linking: Sequence[str],
    ) -> None:
        """In the section of some operators, whatever else it names."""
        if self._is_settled(passage):
            return
        running = {one.name for one in self._findings.statements if one.status == "supported"}
        if not titled and len(linking) > 1 and running.issubset(linking):
            self._on_all(passage)
            return
        names = titled or linking
        if titled and self._read_status(passage, own, titled):
            return
        if titled and self._read_versions(passage, section, titled):
            return
        labels = (own.title.plain, section.title.plain, passage.label)
        said = " ".join(passage.remarks())
        is_described = not any(map(words.is_about_remarks, labels)) and not passage.is_item
        if is_described and not any(kind.search(said) for kind in _LIMITING):
            self._enter(passage, "prose")
        else:
            self._on_some(passage, names, passage.remarks())

    def _read_status(self, passage: Passage, own: Section, names: Iterable[str]) -> bool:
        """Where its heading is all that lists an operator, its section may deny support."""
        line = _STATUS_LINE.fullmatch(passage.text)
        legend = self._context.legend
        mark = legend.read(line[3]) if line else legend.denial(passage.text)
        if mark is None and words.STATUS.fullmatch(passage.text.rstrip(".。")):
            mark = legend.read(passage.text)
        headed = [
            one for name in names for one in self._listed.get(name, ()) if one.spot == own.spot
        ]
        if not mark or not headed or (line and mark.rest.strip(".。")):
            return False
        for statement in headed:
            statement.meaning = mark.meaning
            statement.also_from.append(passage.spot)
            if mark.rest.strip(".。"):
                statement.remarks.append(passage.text)
        self._enter(passage, "limit")
        return True

    def _read_versions(self, passage: Passage, section: Section, names: Iterable[str]) -> bool:
        """As in "Opset: 7-13", or ranges alone under a heading on versions."""
        label, _, rest = passage.text.replace("：", ":").rpartition(":")
        about_them = label or f"{section.title.plain} {passage.label} {rest}"
        ranges = read_ranges(rest) if words.OPSET.search(about_them) else None
        versions = ranges.by_domain.get(None) if ranges and not ranges.remark else None
        if not versions or words.NEGATION.search(about_them) or words.SINCE.search(about_them):
            return False
        joined = versions.joined()
        own = [one for name in names for one in self._listed.get(name, ()) if not one.versions]
        # Single numbers may be the operator's own versions, so they stay words.
        if not own or all(part.first == part.last for part in joined.ranges):
            return False
        for statement in own:
            statement.versions = joined
            statement.also_from.append(passage.spot)
        self._enter(passage, "limit")
        return True

    def _of_the_page(
        self, passage: Passage, section: Section, is_beside: bool, is_only_prose: bool
    ) -> None:
        """Under a heading on limits, every item is one. Elsewhere it must open with a name."""
        if self._is_settled(passage):
            return
        labels = (*below_title(section, self._context.document), passage.label)
        is_limits = any(map(words.LIMITS.search, labels))
        is_notes = any(map(words.NOTES.search, labels[-2:]))
        found = about(passage.text, self._lookup)
        is_restricting = words.RESTRICTION.search(" ".join(passage.remarks()))
        is_a_remark = is_notes or (is_beside and (passage.is_item or is_restricting))
        if is_limits:
            is_a_rule = is_only_prose and is_restricting and words.TENSORS.search(passage.text)
            is_a_limit = passage.is_item or found.names or is_a_rule
        else:
            is_a_limit = is_notes and found.names and is_restricting and passage.is_item
        if found.is_subject and (is_limits or is_a_remark):
            self._on_some(passage, found.names, passage.remarks(found.remark))
        elif is_a_limit:
            self._place(passage, found)
        elif passage.is_item and is_beside:
            reason = "it is neither an operator nor under a heading on limits"
            self._enter(passage, "left out", reason)
        elif is_limits or (is_beside and _may_limit(passage)):
            self._enter(passage, "prose", "it may hold a limit")
        else:
            self._enter(passage, "prose")

    def read_row(self, passage: Passage) -> None:
        """A sentence among the rows, which no footnote mark refers to."""
        if self._is_settled(passage):
            return
        found = about(passage.text, self._lookup)
        if found.names:
            self._place(passage, found)
        else:
            self._findings.notes.append(passage.text)
            self._context.ledger.doubt(
                passage.spot, "this row belongs to no operator, and is kept as a note"
            )

    def _is_settled(self, passage: Passage) -> bool:
        """By `--line`, or because it explains a mark or says nothing of its own."""
        given = self._context.options.lines.get(str(passage.spot))
        if given == "ignore":
            self._enter(passage, "left out", "--line says so")
        elif given == "all":
            self._on_all(passage)
        elif given:
            names = [self._given_name(word, passage.spot) for word in re.split("[, ]+", given)]
            self._on_some(passage, names, passage.remarks())
        elif (
            passage.spot in self._context.footnotes.used
            or passage.spot in self._context.legend.spots
        ):
            self._enter(passage, "footnote")
        elif passage.is_aside:
            self._enter(passage, "prose")
        else:
            return False
        return True

    def _given_name(self, word: str, spot: Spot) -> str:
        name = self._lookup(word)
        if name is None or name not in self._listed:
            message = f'--line {spot} names "{word}", which the page does not list'
            raise OpmatrixError(
                message, suggestion(word, self._listed, "give all, ignore or names")
            )
        return name

    def _place(self, passage: Passage, found: About) -> None:
        if found.is_doubtful:
            readings = [Reading(option("line", passage.spot, "all"), "it holds for every operator")]
            names = [name for name in found.names if name in self._listed]
            if names and not _EXEMPTS.search(passage.text):
                readings.append(
                    Reading(option("line", passage.spot, ",".join(names)), "only for those")
                )
            readings.append(Reading(option("line", passage.spot, "ignore"), "it is no limit"))
            self._enter(passage, "limit")
            message = f"this limit would be on every operator, but it names {listing(found.names)}"
            self._context.questions.ask([passage.spot], message, readings)
        elif found.names:
            self._on_some(passage, found.names, passage.remarks(found.remark))
        elif passage.nested and any(about(one.text, self._lookup).names for one in passage.nested):
            # As in "These take only 4D tensors:", with the names below it.
            self._enter(Passage(passage.spot, passage.text), "limit")
            for one in passage.nested:
                inner = about(one.text, self._lookup)
                self._place(one, inner._replace(remark=inner.remark or passage.text.rstrip(":：")))
        else:
            self._on_all(passage)

    def _on_all(self, passage: Passage) -> None:
        self._findings.limits += self._in_its_case(passage.remarks())
        self._enter(passage, "limit", "on every operator")

    def _on_some(self, passage: Passage, names: Iterable[str], remarks: list[str]) -> None:
        nothing = (words.NOTHING, words.NO_LIMIT)
        remarks = [text for text in remarks if not any(one.fullmatch(text) for one in nothing)]
        remarks = self._in_its_case(remarks)
        self._enter(passage, "limit")
        is_bare = bool(self._lookup(passage.text.strip("`'\" :"))) and not passage.nested
        for name in names:
            self._remarks.add(
                name, remarks, [one.spot for one in passage.with_nested()], is_bare and not remarks
            )

    def _in_its_case(self, remarks: list[str]) -> list[str]:
        return [f"{self._case}: {text}" if self._case else text for text in remarks]

    def _enter(self, passage: Passage, kind: Kind, reason: str = "") -> None:
        for one in passage.with_nested():
            if one.spot not in self._context.ledger.outcomes:
                self._context.ledger.enter(Outcome(one.spot, [one.text], kind, reason=reason))


def _may_limit(passage: Passage) -> bool:
    """Any prose on such a page speaks of support, so that word alone says nothing."""
    return words.RESTRICTION.search(re.sub(r"(?i)\bsupport\w*|支持", "", passage.text)) is not None


def _names_a_case(passage: Passage) -> bool:
    """As "These restrictions apply when the weights are compressed" does."""
    return not passage.is_item and _APPLY_WHEN.search(passage.text) is not None


def _within_operators(sections: list[Section], own: set[Section]) -> dict[Section, Section | None]:
    """For each section, the operator's section that it is a part of."""
    titles = Counter(section.title.plain for section in sections)
    within: dict[Section, Section | None] = {}
    before = None
    for section in sections:
        found = next((one for one in reversed(section.path) if one in own), None)
        # Some pages put "Inputs" and "Limits" on the level of the operators' own headings.
        if found is None and titles[section.title.plain] > 1:
            found = before
        within[section] = before = found
    return within
