"""The specs in one folder, known by their headers."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import read_text
from opmatrix.core.words import release_order
from opmatrix.spec.documents import Header, documents_in, read_header


class SpecFolder:
    """A folder, listed when first asked about and never again."""

    def __init__(self, folder: Path, nested: bool = True) -> None:
        self.folder = folder
        self._nested = nested
        self._broken: dict[str, list[Path]] = {}

    @cached_property
    def paths(self) -> list[Path]:
        """Every file that may be a spec."""
        return documents_in(self.folder, self._nested)

    @cached_property
    def headers(self) -> list[Header]:
        """By id, oldest release first."""
        found = filter(None, self._headers.values())
        return sorted(found, key=lambda header: (header.id, release_order(header.release)))

    @cached_property
    def backends(self) -> dict[str, list[Header]]:
        """Each backend's releases, oldest first."""
        by_id: dict[str, list[Header]] = {}
        for header in self.headers:
            if header.kind == "backend":
                by_id.setdefault(header.id, []).append(header)
        return by_id

    def find(self, backend_id: str, release: str, skip: Path | None = None) -> Path | None:
        """The file of this release, or of the newest if none is named, other than `skip`."""
        if release:
            headers = self._releases.get((backend_id, release), [])
        else:
            headers = self.backends.get(backend_id, [])
        for header in reversed(headers):
            if header.path.resolve() != skip:
                return header.path
        return None

    def find_broken(self, backend_id: str, skip: Path | None = None) -> Path | None:
        """A file that is too broken to say what it is, and that may be this backend."""
        if backend_id not in self._broken:
            self._broken[backend_id] = [p for p in self._nameless if _mentions(p, backend_id)]
        for path in self._broken[backend_id]:
            if path.resolve() != skip:
                return path
        return None

    def without_subfolders(self) -> SpecFolder:
        """The files that lie directly in the folder, with no second listing."""
        flat = SpecFolder(self.folder, nested=False)
        flat.paths = [path for path in self.paths if path.parent == self.folder]
        flat._headers = {path: self._headers[path] for path in flat.paths}
        return flat

    @cached_property
    def _headers(self) -> dict[Path, Header | None]:
        return {path: _header(path) for path in self.paths}

    @cached_property
    def _nameless(self) -> list[Path]:
        return [path for path, header in self._headers.items() if header is None]

    @cached_property
    def _releases(self) -> dict[tuple[str, str], list[Header]]:
        by_release: dict[tuple[str, str], list[Header]] = {}
        for header in self.headers:
            if header.kind == "backend":
                by_release.setdefault((header.id, header.release), []).append(header)
        return by_release


def _header(path: Path) -> Header | None:
    """A file that cannot be read counts as broken; loading it gives the reason."""
    try:
        return read_header(path)
    except OpmatrixError:
        return None


def _mentions(path: Path, word: str) -> bool:
    try:
        return word in path.name or word in read_text(path)
    except OpmatrixError:
        return False
