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
from opmatrix.site.measured import STANDINGS, Basis
from opmatrix.site.paths import ASSETS, Links
from opmatrix.site.release import Release
from opmatrix.site.statuses import LABELS, MEANINGS
from opmatrix.site.type_filter import RUNS, Marks, TypeFilter
from opmatrix.spec.marks import UNDECIDED, Mark

_GROUPS = {
    "runs": RUNS,
    "mayRun": (*RUNS, "expanded", "untyped"),
    "undecided": (*UNDECIDED, "untried"),
}


class OpsetMarks(NamedTuple):
    """A range of opsets, and the position of its marks in the release's list."""

    first: int
    last: int | None
    marks: int


class SupportItem(TypedDict):
    """What one release says of one operator."""

    status: Mark
    basis: Basis | None
    marks: int
    """The position of its marks over all opsets."""
    opsets: list[OpsetMarks]
    html: str
    limits: list[object]
    """Equal for two releases that limit the operator alike."""


class _MarkList:
    """The distinct sets of marks in a release, which most of its operators share."""

    def __init__(self) -> None:
        self.items: list[Marks] = []
        self._positions: dict[tuple[object, ...], int] = {}

    def position(self, marks: Marks) -> int:
        key = tuple(marks.items())
        if key not in self._positions:
            self._positions[key] = len(self.items)
            self.items.append(marks)
        return self._positions[key]


def script_data(content: Content, details: Details, links: Links) -> Iterator[tuple[str, str]]:
    """`links` are those of the site's root; the scripts resolve addresses against it."""
    sets = {section.id: _set(section, links) for section in content.sections.values()}
    words = {"labels": LABELS, "meanings": MEANINGS, "standings": STANDINGS, "groups": _GROUPS}
    yield f"{ASSETS}/operators.json", compact({**words, "sets": sets})
    backends = [_backend(release) for release in content.newest]
    yield f"{ASSETS}/backends.json", compact({"backends": backends})
    for release in content.releases:
        yield release.support_path, compact(_release(release, content, details, links))


def _set(section: Section, links: Links) -> dict[str, object]:
    aliases_of = section.operator_set.aliases_of
    operators = [
        {"name": name, "aliases": aliases_of(name), "page": links.to(section.pages[name])}
        for name in section.names
    ]
    known = section.operator_set
    return {"name": known.name, "newest": known.newest, "operators": operators}


def _backend(release: Release) -> dict[str, object]:
    backend = release.backend
    return {
        "id": backend.id,
        "name": backend.name,
        "vendor": backend.vendor,
        "hardware": backend.hardware,
        "isMeasured": release.basis == "measured",
    }


def _release(
    release: Release, content: Content, details: Details, links: Links
) -> dict[str, object]:
    marks, backend = _MarkList(), release.backend
    support: dict[str, dict[str, SupportItem]] = {}
    for section in content.sections_of(release):
        type_filter = TypeFilter(backend, section.id, section.types)
        support[section.id] = {
            name: _support(release, section, name, details, marks, type_filter)
            for name in section.names
        }
    return {
        "title": backend.title,
        "page": links.to(release.page),
        "covered": {key: coverage.covered.ranges for key, coverage in backend.opsets.items()},
        "limits": sorted(limit["sentence"] for limit in release.spec["limits"]),
        "marks": marks.items,
        "sets": support,
    }


def _support(
    release: Release,
    section: Section,
    name: str,
    details: Details,
    marks: _MarkList,
    type_filter: TypeFilter,
) -> SupportItem:
    summary = release.summary(section.id, name)
    overall, by_opsets = type_filter.marks(summary)
    operator = release.spec["operators"][section.id].get(name)
    sentences = [limit["sentence"] for limit in operator["limits"]] if operator else []
    return {
        "status": summary.mark,
        "basis": release.cell(section.id, name).basis,
        "marks": marks.position(overall),
        "opsets": _joined({opsets: marks.position(some) for opsets, some in by_opsets.items()}),
        "html": details.html(release, section, name),
        "limits": [sorted(sentences), summary.devices],
    }


def _joined(positions: Mapping[VersionRange, int]) -> list[OpsetMarks]:
    """Neighbours with the same marks become one range."""
    joined: list[OpsetMarks] = []
    for (first, last), position in positions.items():
        if joined and joined[-1].marks == position and joined[-1].last == first - 1:
            joined[-1] = joined[-1]._replace(last=last)
        else:
            joined.append(OpsetMarks(first, last, position))
    return joined


def compact(data: Mapping[str, object]) -> str:
    """JSON with no spaces, and with the notice that it is generated."""
    document = {"generated": f"{GENERATED}. Do not edit.", **data}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False) + "\n"
