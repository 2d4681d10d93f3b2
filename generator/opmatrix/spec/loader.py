"""From a name or a path to a resolved spec, with the problems met on the way."""

from __future__ import annotations

import json
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from opmatrix.core.definitions import OperatorSet, Opset
from opmatrix.core.diagnostics import Diagnostic, Problems, errors_in
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Map, place_of, plain
from opmatrix.core.resources import builtin
from opmatrix.core.words import listing, suggestion
from opmatrix.spec.ancestry import Ancestry, Reading, cycle_error
from opmatrix.spec.documents import SUFFIXES, Header, parse_document
from opmatrix.spec.folder import SpecFolder
from opmatrix.spec.model import Backend
from opmatrix.spec.operator_sets import builtin_set_paths, load_builtin_set, load_own_set
from opmatrix.spec.resolve import resolve
from opmatrix.spec.validate import salvage, validate

# With one of these cut out, every reference to it would be reported as well.
_FOUNDATIONS = ("devices", "opsets", "values", "derived", "shared_limits", "layers")


class Loaded(NamedTuple):
    """`spec` is None if the file was too broken to resolve; it may have errors even so."""

    spec: Backend | Opset | None
    diagnostics: tuple[Diagnostic, ...] = ()


class Loader:
    """Finds specs in a project's folder first, then among the built-in ones."""

    def __init__(self, specs: Path | None = None) -> None:
        built_in = builtin("specs")
        self.specs = specs
        self.built_in = SpecFolder(built_in / "backends")
        self._is_built_in = specs is not None and specs.resolve() == built_in.resolve()
        self.own: SpecFolder | None = None
        if specs:
            self.own = self.built_in if self._is_built_in else SpecFolder(specs / "backends")
        self._sets: dict[str, OperatorSet] = {}
        self._ancestry = Ancestry(self._find_parent)
        self._neighbours: dict[Path, SpecFolder] = {}

    @cached_property
    def own_sets(self) -> SpecFolder | None:
        """The project's own operator sets."""
        if self.specs is None or self._is_built_in:
            return None
        return SpecFolder(self.specs / "opsets")

    def headers(self) -> list[Header]:
        """Every backend release, a project's own in place of the built-in ones of that id."""
        by_id = {**self.built_in.backends, **(self.own.backends if self.own else {})}
        return [header for backend_id in sorted(by_id) for header in by_id[backend_id]]

    def operator_set_ids(self) -> list[str]:
        """The ids of the built-in operator sets and the project's."""
        return sorted({*builtin_set_paths(), *self._own_set_paths})

    def operator_set(self, set_id: str) -> OperatorSet | None:
        """The project's set of this id, or else the built-in one."""
        if set_id not in self._own_set_paths:
            return load_builtin_set(set_id) if set_id in builtin_set_paths() else None
        if set_id not in self._sets:
            problems = Problems()
            loaded = load_own_set(self._own_set_paths[set_id], problems)
            if loaded is None or errors_in(problems):
                raise SpecError(problems)
            self._sets[set_id] = loaded
        return self._sets[set_id]

    def operator_set_data(self, set_id: str) -> Any:
        """The document of a set that is known to be valid, as plain data."""
        if set_id in self._own_set_paths:
            return plain(self._ancestry.written(self._own_set_paths[set_id]).document)
        return json.loads(builtin_set_paths()[set_id].read_bytes())

    def locate(self, reference: str | Path, base: Path | None = None) -> Path | Opset:
        """What a SPEC argument stands for. A relative path starts at `base`."""
        path = (base or Path()) / reference
        name = str(reference)
        if isinstance(reference, Path) or is_path(name):
            return path
        found = self._by_name(name, self._folders) or self._opset(name)
        if found is None and not path.is_file():
            raise OpmatrixError(f'no spec "{name}"', self._hint(name))
        return found or path

    def knows(self, name: str) -> bool:
        """Whether a backend has this id."""
        return any(header.id == name for header in self.headers())

    def is_shipped(self, path: Path) -> bool:
        """Whether it is a built-in spec, other than in the checkout where those are edited."""
        return not self._is_built_in and path.parent == self.built_in.folder

    def load_shipped(self, path: Path) -> Backend:
        """Our own tests validate these, so a user's run does not do it again."""
        return resolve(self.merged(path), path, self, Problems())

    def merged(self, path: Path) -> Map:
        """A spec's document, laid over those that it extends."""
        merged = self._ancestry.merged(path)
        if merged.document is None:
            raise SpecError(merged.diagnostics)
        return merged.document

    def load_file(self, path: Path) -> Loaded:
        """A backend or an operator set, validated and resolved."""
        if _is_operator_set(self._ancestry.written(path)):
            return _load_operator_set(path)
        return self._load_backend(self._ancestry.merged(path), path)

    def load_text(self, text: str, file: str, path: Path | None = None) -> Loaded:
        """The same for text. Messages call it `file`, and `extends` looks beside `path` first."""
        problems = Problems()
        try:
            draft = Reading(parse_document(text, file, problems), tuple(problems))
        except SpecError as error:
            return _loaded(None, [*problems, *error.diagnostics])
        if path and _is_operator_set(draft):
            return _load_operator_set(path)
        return self._load_backend(self._ancestry.merged_draft(draft, path), path)

    @cached_property
    def _own_set_paths(self) -> dict[str, Path]:
        headers = self.own_sets.headers if self.own_sets else ()
        return {header.id: header.path for header in headers if header.kind == "opset"}

    @property
    def _folders(self) -> list[SpecFolder]:
        return [self.own, self.built_in] if self.own else [self.built_in]

    def _by_name(
        self, name: str, folders: list[SpecFolder], skip: Path | None = None
    ) -> Path | None:
        backend_id, _, release = name.partition("@")
        for folder in folders:
            found = folder.find(backend_id, release, skip)
            if found and release:
                return found
            # A file too broken to name itself must not silently give way to another release.
            if folder is self.own and (broken := folder.find_broken(backend_id, skip)):
                return broken
            if found:
                return found
        return None

    def _opset(self, name: str) -> Opset | None:
        set_id, _, number = name.partition("@")
        operator_set = self.operator_set(set_id)
        if operator_set is None or not number:
            return Opset(operator_set, operator_set.newest) if operator_set else None
        newest = operator_set.newest or 0
        if number not in map(str, range(1, newest + 1)):
            hint = f"its opsets are 1 to {newest}" if newest else f'use "{set_id}" alone'
            raise OpmatrixError(f'{set_id} has no opset "{number}"', hint)
        return Opset(operator_set, int(number))

    def _hint(self, name: str) -> str:
        backend_id = name.partition("@")[0]
        headers = self.headers()
        if releases := [header.release for header in headers if header.id == backend_id]:
            noun = "releases" if len(releases) > 1 else "release"
            return f"{backend_id} has the {noun} {listing(releases)}"
        if meant := self._meant_by(name):
            return f"did you mean {listing(meant, 'or')}?"
        known = [*(header.id for header in headers), *self.operator_set_ids()]
        return suggestion(backend_id, known, "give a path, or a name from `opmatrix list`")

    def _meant_by(self, name: str) -> list[str]:
        """The specs whose file or release this is, the project's if it has any."""
        for folder in self._folders:
            meant = []
            for header in chain.from_iterable(folder.backends.values()):
                if Path(name).name in (header.path.name, header.path.stem, header.release):
                    meant.append(f'"{header.id}@{header.release}"')
            if meant:
                return meant
        return []

    def _load_backend(self, merged: Reading, path: Path | None) -> Loaded:
        problems = Problems(merged.diagnostics)
        if merged.document is None:
            return _loaded(None, problems)
        faulty = validate(merged.document, "backend", problems)
        document, cut = salvage(merged.document, "backend", faulty)
        if () in cut or any(len(part) < 3 and part[0] in _FOUNDATIONS for part in cut):
            return _loaded(None, problems)
        try:
            backend = resolve(document, path, self, problems)
        except SpecError as error:
            return _loaded(None, [*problems, *error.diagnostics])
        return _loaded(replace(backend, replacements=merged.replacements), problems)

    def _find_parent(self, document: Map, path: Path | None) -> Path:
        name = document["extends"]
        if name == document.get("id"):
            message = f'"{name}" alone means the newest release, which a later one will change'
            raise SpecError.at(place_of(name), "cycle", message, f"write {name}@RELEASE")
        if path:
            found = self._by_name(name, [self._beside(path), *self._folders], path.resolve())
        else:
            found = self._by_name(name, self._folders)
        if found:
            return found
        if name == f"{document.get('id')}@{document.get('release')}":
            raise cycle_error(name)
        message = f'there is no spec "{name}" to extend'
        raise SpecError.at(place_of(name), "unknown-reference", message, self._hint(name))

    def _beside(self, path: Path) -> SpecFolder:
        folder = path.parent
        if folder not in self._neighbours:
            listed = [known for known in self._folders if known.folder == folder]
            if listed:
                self._neighbours[folder] = listed[0].without_subfolders()
            else:
                self._neighbours[folder] = SpecFolder(folder, nested=False)
        return self._neighbours[folder]


def is_path(reference: str) -> bool:
    """Whether a SPEC argument is a file's path, and not a name in the catalogue."""
    return reference.lower().endswith(SUFFIXES) or "/" in reference


def _is_operator_set(written: Reading) -> bool:
    return written.document is not None and written.document.get("kind") == "opset"


def _load_operator_set(path: Path) -> Loaded:
    problems = Problems()
    try:
        found = load_own_set(path, problems)
    except SpecError as error:
        return _loaded(None, [*problems, *error.diagnostics])
    return _loaded(Opset(found, found.newest) if found else None, problems)


def _loaded(spec: Backend | Opset | None, diagnostics: list[Diagnostic]) -> Loaded:
    return Loaded(spec, tuple(sorted(set(diagnostics))))
