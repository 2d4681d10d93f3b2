"""Specs as one JSON file each, validated and merged when the site is built."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import Map, plain
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.lookup import lookup_of
from opmatrix.spec.model import HOST, Backend
from opmatrix.spec.operator_sets import operator_set_from
from opmatrix.spec.resolve import resolve

_INDEX = "index.json"


def packed(shown: Iterable[Backend], catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """The files that hold these releases, oldest first, and all that they fall back on."""
    loader, backends = catalogue.loader, {backend.reference: backend for backend in shown}
    releases: dict[str, list[str]] = {}
    for backend in backends.values():
        releases.setdefault(backend.id, []).append(backend.reference)
    names = {key: references[-1] for key, references in releases.items()}
    waiting = list(backends.values())
    while waiting:
        name = waiting.pop().fallback
        if name and name != HOST and name not in names:
            fallback = catalogue.backend(name)
            names[name] = fallback.reference
            waiting.append(backends.setdefault(fallback.reference, fallback))
    files = {reference: f"{number}.json" for number, reference in enumerate(backends)}
    for reference, backend in backends.items():
        assert backend.path is not None
        typed = {"name": backend.name, "release": backend.release}
        evidence = lookup_of(backend).evidence
        document = {**plain(loader.merged(backend.path)), **typed}
        yield files[reference], json.dumps([document, evidence and vars(evidence)])
    sets = {key: f"set{number}.json" for number, key in enumerate(loader.operator_set_ids())}
    for set_id, file in sets.items():
        yield file, json.dumps(loader.operator_set_data(set_id))
    yield _INDEX, json.dumps({"releases": releases, "names": names, "files": files, "sets": sets})


class PackedSpecs:
    """Stands for the catalogue. A spec is resolved when it is first asked for."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._index = self._read(_INDEX)
        self._resolved = cache(self._resolve)
        self._built = cache(self._build)

    def backend(self, reference: str | Path) -> Backend:
        """By its name, with or without a release."""
        reference = self._index["names"].get(reference, reference)
        if reference not in self._index["files"]:
            raise OpmatrixError(f'no spec "{reference}"')
        return self._resolved(reference)

    def references(self, backend_id: str) -> list[str]:
        """The releases of one backend, oldest first."""
        return list(self._index["releases"].get(backend_id, ()))

    def releases(self, backend_id: str) -> list[Backend]:
        """The same, resolved."""
        return list(map(self.backend, self.references(backend_id)))

    def newest(self) -> list[Backend]:
        """The newest release of every backend that the site shows."""
        return [self.backend(backend_id) for backend_id in sorted(self._index["releases"])]

    def operator_set(self, set_id: str) -> OperatorSet | None:
        """None if there is no such set."""
        return self._built(set_id) if set_id in self._index["sets"] else None

    def operator_set_ids(self) -> list[str]:
        """Those of all the sets."""
        return list(self._index["sets"])

    def _resolve(self, reference: str | Path) -> Backend:
        document, evidence = self._read(self._index["files"][reference])
        backend = resolve(document, None, self, Problems())
        lookup_of(backend).evidence = Evidence(**evidence) if evidence else None
        return backend

    def _build(self, set_id: str) -> OperatorSet:
        return operator_set_from(self._read(self._index["sets"][set_id]))

    def _read(self, name: str) -> Any:
        return json.loads((self._folder / name).read_bytes(), object_hook=Map)
