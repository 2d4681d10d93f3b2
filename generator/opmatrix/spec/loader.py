"""From a name or a path to a resolved spec, with the problems met on the way."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from opmatrix.core.definitions import OperatorSet, Opset
from opmatrix.core.diagnostics import Diagnostic, Problems, errors_in
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Map, place_of
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path, read_text
from opmatrix.core.words import listing, suggestion
from opmatrix.spec.documents import SUFFIXES, Header, parse_document, read_document
from opmatrix.spec.folder import SpecFolder
from opmatrix.spec.inherit import inherit
from opmatrix.spec.model import Backend
from opmatrix.spec.operator_sets import builtin_set_paths, load_builtin_set, load_own_set
from opmatrix.spec.resolve import resolve
from opmatrix.spec.tidy import tidy_backend
from opmatrix.spec.validate import validate

MAX_ANCESTORS = 100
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

    @cached_property
    def own_sets(self) -> SpecFolder | None:
        return SpecFolder(self.specs / "opsets") if self.specs and not self._is_built_in else None

    def headers(self) -> list[Header]:
        """Every backend release, a project's own in place of the built-in ones of that id."""
        by_id = {**self.built_in.backends, **(self.own.backends if self.own else {})}
        return [header for backend_id in sorted(by_id) for header in by_id[backend_id]]

    def operator_set_ids(self) -> list[str]:
        return sorted({*builtin_set_paths(), *self._own_set_paths})

    def operator_set(self, set_id: str) -> OperatorSet | None:
        if set_id not in self._own_set_paths:
            return load_builtin_set(set_id) if set_id in builtin_set_paths() else None
        if set_id not in self._sets:
            problems = Problems()
            loaded = load_own_set(self._own_set_paths[set_id], problems)
            if loaded is None or errors_in(problems):
                raise SpecError(problems)
            self._sets[set_id] = loaded
        return self._sets[set_id]

    def locate(self, reference: str | Path, base: Path | None = None) -> Path | Opset:
        """What a SPEC argument stands for. A relative path starts at `base`."""
        path = (base or Path()) / reference
        name = str(reference)
        if isinstance(reference, Path) or name.lower().endswith(SUFFIXES) or "/" in name:
            return path
        found = self._by_name(name, self._folders) or self._opset(name)
        if found is None and not path.is_file():
            raise OpmatrixError(f'no spec "{name}"', self._hint(name))
        return found or path

    def knows(self, name: str) -> bool:
        return any(header.id == name for header in self.headers())

    def is_shipped(self, path: Path) -> bool:
        """Whether it is a built-in spec, other than in the checkout where those are edited."""
        return not self._is_built_in and path.parent == self.built_in.folder

    def load_shipped(self, path: Path) -> Backend:
        """Our own tests validate these, so a user's run does not do it again."""
        problems = Problems()
        merged = self._with_ancestors(read_document(path, problems), path, (), problems)
        return resolve(merged, path, self, problems)

    def load_file(self, path: Path) -> Loaded:
        try:
            return self.load_text(read_text(path), display_path(path), path)
        except SpecError as error:
            return Loaded(None, tuple(error.diagnostics))

    def load_text(self, text: str, file: str, path: Path | None = None) -> Loaded:
        problems = Problems()
        spec: Backend | Opset | None = None
        try:
            document = parse_document(text, file, problems)
            if path and document.get("kind") == "opset":
                found = load_own_set(path, problems)
                spec = Opset(found, found.newest) if found else None
            else:
                spec = self._backend(document, path, problems)
        except SpecError as error:
            problems += error.diagnostics
        return Loaded(spec, tuple(sorted(set(problems))))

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
            paths = [
                header.path
                for header in folder.backends.get(backend_id, ())
                if release in ("", header.release) and header.path.resolve() != skip
            ]
            # A file too broken to name itself must not silently give way to another release.
            broken = folder.broken_with(backend_id) if folder is self.own else []
            broken = [path for path in broken if path.resolve() != skip]
            if broken and not (paths and release):
                return broken[0]
            if paths:
                return paths[-1]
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
            return f"{backend_id} has the release{'s' * (len(releases) > 1)} {listing(releases)}"
        known = [*(header.id for header in headers), *self.operator_set_ids()]
        return suggestion(backend_id, known, "give a path, or a name from `opmatrix list`")

    def _backend(self, document: Map, path: Path | None, problems: Problems) -> Backend | None:
        merged = self._with_ancestors(document, path, (), problems)
        cut = validate(merged, "backend", problems)
        if () in cut or any(len(part) < 3 and part[0] in _FOUNDATIONS for part in cut):
            return None
        return resolve(merged, path, self, problems)

    def _with_ancestors(
        self, document: Map, path: Path | None, chain: tuple[Path, ...], problems: Problems
    ) -> Map:
        tidy_backend(document)
        name = document.get("extends")
        if not isinstance(name, str):
            return inherit(None, document, problems)
        if name == document.get("id"):
            message = f'"{name}" alone means the newest release, which a later one will change'
            raise SpecError.at(place_of(name), "cycle", message, f"write {name}@RELEASE")
        own = path.resolve() if path else None
        beside = [SpecFolder(path.parent, nested=False)] if path else []
        found = self._by_name(name, [*beside, *self._folders], skip=own)
        itself = name == f"{document.get('id')}@{document.get('release')}"
        if (found is None and itself) or (found and found.resolve() in chain):
            raise SpecError.at(place_of(name), "cycle", f'extending "{name}" leads in a cycle')
        if found is None:
            message = f'there is no spec "{name}" to extend'
            raise SpecError.at(place_of(name), "unknown-reference", message, self._hint(name))
        if len(chain) >= MAX_ANCESTORS:
            message = f"specs extend each other over {MAX_ANCESTORS} deep"
            raise SpecError.at(place_of(name), "too-large", message)
        chain = (*chain, own) if own else chain
        parent = self._with_ancestors(read_document(found, problems), found, chain, problems)
        return inherit(parent, document, problems)
