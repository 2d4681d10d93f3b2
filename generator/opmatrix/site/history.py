"""How a backend's releases differ: since when an operator runs, and what each gained and lost."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from opmatrix.site.content import Content, Section
from opmatrix.site.release import MAY_RUN, Release
from opmatrix.spec.marks import Mark


class Stretch(NamedTuple):
    """Releases in a row that have the same mark for an operator."""

    mark: Mark
    releases: list[Release]


class Step(NamedTuple):
    """One release, with the operators that began and ceased to run in it."""

    release: Release
    gained: list[tuple[Section, str]]
    lost: list[tuple[Section, str]]


def strip_of(newest: Release, set_id: str, name: str) -> list[Stretch]:
    """Oldest first. Empty if the backend has only one release."""
    if len(newest.siblings) == 1:
        return []
    groups = groupby(newest.siblings, lambda release: _mark(release, set_id, name))
    return [Stretch(mark, list(releases)) for mark, releases in groups]


def steps_of(newest: Release, content: Content) -> list[Step]:
    """Newest first."""
    steps = []
    for release in reversed(newest.siblings):
        step = Step(release, [], [])
        steps.append(step)
        if release.previous is None:
            break
        for section in content.sections.values():
            for name in section.names:
                runs = _mark(release, section.id, name) in MAY_RUN
                if runs != (_mark(release.previous, section.id, name) in MAY_RUN):
                    (step.gained if runs else step.lost).append((section, name))
    return steps


def _mark(release: Release, set_id: str, name: str) -> Mark:
    if set_id in release.backend.opsets:
        return release.cell(set_id, name).mark
    return "unsupported" if release.backend.unlisted == "unsupported" else "unlisted"
