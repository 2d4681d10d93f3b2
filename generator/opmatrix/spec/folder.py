"""The backend specs in one folder, known by their headers."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import read_text
from opmatrix.core.words import release_order
from opmatrix.spec.documents import Header, documents_in, read_header


class SpecFolder:
    def __init__(self, folder: Path, nested: bool = True) -> None:
        self.folder = folder
        self._nested = nested

    @cached_property
    def paths(self) -> list[Path]:
        return documents_in(self.folder, self._nested)

    @cached_property
    def _headers(self) -> dict[Path, Header | None]:
        return {path: _header(path) for path in self.paths}

    @cached_property
    def headers(self) -> list[Header]:
        """By id, oldest release first."""
        found = (header for header in self._headers.values() if header)
        return sorted(found, key=lambda header: (header.id, release_order(header.release)))

    @cached_property
    def backends(self) -> dict[str, list[Header]]:
        by_id: dict[str, list[Header]] = {}
        for header in self.headers:
            if header.kind == "backend":
                by_id.setdefault(header.id, []).append(header)
        return by_id

    def broken_with(self, backend_id: str) -> list[Path]:
        """Files that are too broken to say what they are, and that may be this backend."""
        broken = (path for path, header in self._headers.items() if header is None)
        return [path for path in broken if _mentions(path, backend_id)]


def _header(path: Path) -> Header | None:
    try:
        return read_header(path)
    except OpmatrixError:
        return None


def _mentions(path: Path, word: str) -> bool:
    try:
        return word in path.name or word in read_text(path)
    except OpmatrixError:
        return False
