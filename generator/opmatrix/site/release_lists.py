"""A release's operators, arranged for its page."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.site.content import Section
from opmatrix.site.release import Release
from opmatrix.site.statuses import LABELS, CellMark

_NO_CATEGORY = "Other"
_SILENT = ("unsupported", "planned")


class SetLists(NamedTuple):
    """The operators of one set."""

    section: Section
    by_category: dict[str, list[str]]
    """Those of which there is more to say than a mark."""
    by_mark: dict[CellMark, list[str]]
    """The others."""


def set_lists(release: Release, section: Section) -> SetLists:
    """Categories are in the order of their names, and marks in that of the legend."""
    listed = release.spec["operators"][section.id]
    by_category: dict[str, list[str]] = {}
    by_mark: dict[CellMark, list[str]] = {mark: [] for mark in LABELS}
    for name in (*section.names, *filter(listed.__contains__, section.strays)):
        cell, operator = release.cell(section.id, name), listed.get(name)
        has_words = operator and any(
            (operator["notes"], operator["errata"], operator["links"], operator["remarks"])
        )
        is_remarkable = has_words or cell.mark not in _SILENT or cell.basis == "contradicted"
        if operator and is_remarkable:
            by_category.setdefault(operator["category"] or _NO_CATEGORY, []).append(name)
        else:
            by_mark[cell.mark].append(name)
    titles = sorted(by_category, key=lambda title: (title == _NO_CATEGORY, title.lower()))
    return SetLists(
        section,
        {title: by_category[title] for title in titles},
        {mark: names for mark, names in by_mark.items() if names},
    )
