"""Following `extends`, so that each file is parsed and merged once however many extend it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from opmatrix.core.diagnostics import Diagnostic, Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import Map, place_of
from opmatrix.spec.documents import read_document
from opmatrix.spec.inherit import inherit
from opmatrix.spec.replacements import Replacement, replacements
from opmatrix.spec.tidy import tidy_backend

MAX_ANCESTORS = 100

FindParent = Callable[[Map, Path | None], Path]
"""Gives the file that a document extends, from the document and its own path."""


class Reading(NamedTuple):
    """A document, or None if there is none to be had, and the problems met on the way to it.

    Releases share parts of their documents, so nothing may change one that has been merged.
    """

    document: Map | None
    diagnostics: tuple[Diagnostic, ...] = ()
    ancestors: int = 0
    replacements: tuple[Replacement, ...] = ()


class Ancestry:
    """The files that one loader has read, each as written and as merged with its ancestors."""

    def __init__(self, find_parent: FindParent) -> None:
        self._find_parent = find_parent
        self._written: dict[Path, Reading] = {}
        self._merged: dict[Path, Reading] = {}

    def written(self, path: Path) -> Reading:
        """The file's own document."""
        key = path.absolute()
        if key not in self._written:
            problems = Problems()
            try:
                self._written[key] = Reading(read_document(path, problems), tuple(problems))
            except SpecError as error:
                self._written[key] = Reading(None, (*problems, *error.diagnostics))
        return self._written[key]

    def merged(self, path: Path) -> Reading:
        """The file's document laid over those that it extends."""
        waiting, reading = self._climb(path)
        for child in reversed(waiting):
            reading = _lay_over(reading, self.written(child))
            self._merged[child.absolute()] = reading
        return self._merged[path.absolute()]

    def merged_draft(self, draft: Reading, path: Path | None) -> Reading:
        """The same for a document that is not, or is no longer, what the file at `path` holds."""
        try:
            parent = self._parent(draft, path)
        except SpecError as error:
            return _lay_over(_failure(error), draft)
        return _lay_over(self.merged(parent) if parent else None, draft)

    def _climb(self, start: Path) -> tuple[list[Path], Reading | None]:
        """The files still to merge, youngest first, and what the oldest of them extends."""
        waiting: list[Path] = []
        seen: set[Path] = set()
        path = start
        while path.absolute() not in self._merged:
            waiting.append(path)
            seen.add(path.resolve())
            written = self.written(path)
            try:
                parent = self._parent(written, path)
            except SpecError as error:
                return waiting, _failure(error)
            if parent is None:
                return waiting, None
            if written.document and parent.resolve() in seen:
                return waiting, _failure(cycle_error(written.document["extends"]))
            path = parent
        return waiting, self._merged[path.absolute()]

    def _parent(self, written: Reading, path: Path | None) -> Path | None:
        if written.document is None:
            return None
        tidy_backend(written.document)
        if not isinstance(written.document.get("extends"), str):
            return None
        return self._find_parent(written.document, path)


def cycle_error(name: str) -> SpecError:
    """The error for an `extends` that leads back to its own file."""
    return SpecError.at(place_of(name), "cycle", f'extending "{name}" leads in a cycle')


def _failure(error: SpecError) -> Reading:
    return Reading(None, tuple(error.diagnostics))


def _lay_over(parent: Reading | None, child: Reading) -> Reading:
    if child.document is None:
        return child
    problems = Problems(child.diagnostics)
    if parent is None:
        return Reading(inherit(None, child.document, problems), tuple(problems))
    problems += parent.diagnostics
    if parent.document is None:
        return Reading(None, tuple(problems))
    if parent.ancestors >= MAX_ANCESTORS:
        message = f"specs extend each other over {MAX_ANCESTORS} deep"
        problems.error(child.document["extends"], "too-large", message)
        return Reading(None, tuple(problems))
    merged = inherit(parent.document, child.document, problems)
    replaced = tuple(replacements(parent.document, child.document))
    return Reading(merged, tuple(problems), parent.ancestors + 1, replaced)
