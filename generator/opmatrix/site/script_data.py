"""The data that the site's scripts load. Unlike `data/`, it may change with any release.

It holds the mark for every choice of opset and data type, so that the scripts need no rules.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypedDict

from opmatrix.core.versions import VersionRange
from opmatrix.render.resolved import GENERATED
from opmatrix.site.content import Content, Section
from opmatrix.site.details import Details
from opmatrix.site.paths import ASSETS, Links
from opmatrix.site.release import Release
from opmatrix.site.statuses import LABELS
from opmatrix.spec.marks import RUNNING, UNDECIDED, Mark
from opmatrix.spec.summary import OperatorSummary

ANY_TYPE = ""
Marks = dict[str, Mark]
"""By data type, or ANY_TYPE. A type that no valid model gives the operator is absent."""


class OpsetMarks(NamedTuple):
    """A range of opsets, and the position of its marks in the release's list."""

    first: int
    last: int | None
    marks: int


class OperatorItem(TypedDict):
    """An operator of a set."""

    name: str
    aliases: list[str]
    page: str
    runners: int


class SupportItem(TypedDict):
    """What one release says of one operator."""

    status: Mark
    marks: int
    """The position of its marks over all opsets."""
    opsets: list[OpsetMarks]
    html: str
    confines: list[object]
    """Equal for two backends that confine the operator alike."""


class _MarkList:
    """The distinct sets of marks in a release, which most of its operators share."""

    def __init__(self) -> None:
        self.items: list[Marks] = []
        self._positions: dict[tuple[tuple[str, Mark], ...], int] = {}

    def position(self, marks: Marks) -> int:
        key = tuple(marks.items())
        if key not in self._positions:
            self._positions[key] = len(self.items)
            self.items.append(marks)
        return self._positions[key]


def script_data(content: Content, details: Details, links: Links) -> Iterator[tuple[str, str]]:
    """`links` are those of the site's root; the scripts resolve addresses against it."""
    sets = {
        section.id: {
            "name": section.operator_set.name,
            "backends": len(section.columns),
            "operators": [_operator(section, name, links) for name in section.names],
        }
        for section in content.sections.values()
    }
    # A filter by type keeps what may take the type, though the vendor names no types.
    groups = {"runs": RUNNING, "undecided": UNDECIDED, "takesType": (*RUNNING, "untyped")}
    yield f"{ASSETS}/operators.json", _compact({"labels": LABELS, "groups": groups, "sets": sets})
    for release in content.releases:
        marks = _MarkList()
        support: dict[str, dict[str, SupportItem]] = {}
        for section in content.sections.values():
            if section.id in release.backend.opsets:
                support[section.id] = {
                    name: _support(release, section, name, details, marks) for name in section.names
                }
        head = {"title": release.backend.title, "page": links.to(release.page)}
        yield release.support_path, _compact({**head, "marks": marks.items, "sets": support})


def _operator(section: Section, name: str, links: Links) -> OperatorItem:
    return {
        "name": name,
        "aliases": section.operator_set.aliases_of(name),
        "page": links.to(section.pages[name]),
        "runners": sum(mark in RUNNING for mark in section.statuses[name]),
    }


def _support(
    release: Release, section: Section, name: str, details: Details, marks: _MarkList
) -> SupportItem:
    summary = release.summary(section.id, name)
    overall, by_opsets = _marks(summary, section.types)
    operator = release.spec["operators"][section.id].get(name)
    sentences = [limit["sentence"] for limit in operator["limits"]] if operator else []
    newest = by_opsets[summary.running[-1].opsets] if summary.running else {}
    types = [key for key, mark in newest.items() if mark in RUNNING]
    return {
        "status": summary.mark,
        "marks": marks.position(overall),
        "opsets": _joined({opsets: marks.position(some) for opsets, some in by_opsets.items()}),
        "html": details.html(release, section, name),
        "confines": [sorted(sentences), types, summary.devices],
    }


def _marks(summary: OperatorSummary, types: list[str]) -> tuple[Marks, dict[VersionRange, Marks]]:
    """The marks over all opsets, and in each range of them."""
    overall, by_opsets = summary.type_marks(types)
    for opsets, mark in summary.marks.items():
        by_opsets[opsets] = {ANY_TYPE: mark, **by_opsets[opsets]}
    return {ANY_TYPE: summary.mark, **overall}, by_opsets


def _joined(positions: Mapping[VersionRange, int]) -> list[OpsetMarks]:
    """Neighbours with the same marks become one range."""
    joined: list[OpsetMarks] = []
    for (first, last), position in positions.items():
        if joined and joined[-1].marks == position and joined[-1].last == first - 1:
            joined[-1] = joined[-1]._replace(last=last)
        else:
            joined.append(OpsetMarks(first, last, position))
    return joined


def _compact(data: Mapping[str, object]) -> str:
    document = {"generated": f"{GENERATED}. Do not edit.", **data}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False) + "\n"
