"""The specs that a command can name, each loaded and linted once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import Diagnostic, errors_in
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place
from opmatrix.core.textfiles import display_path
from opmatrix.spec.documents import documents_in
from opmatrix.spec.loader import Loaded, Loader
from opmatrix.spec.model import Backend

Linter = Callable[[Backend], Iterable[Diagnostic]]


class Catalogue:
    """A project's own specs, and the built-in ones behind them.

    The lint rules live in a layer above, which hands them in as `linter`.
    """

    def __init__(self, specs: Path | None, linter: Linter) -> None:
        self.loader = Loader(specs)
        self._linter = linter
        self._linted: dict[Path, Loaded] = {}
        self._shipped: dict[Path, Backend] = {}

    def load(self, reference: str | Path, base: Path | None = None) -> Backend | Opset:
        """Raises SpecError if the spec has errors."""
        found = self.loader.locate(reference, base)
        if isinstance(found, Opset):
            return found
        if not self.loader.is_shipped(found):
            return require_valid(self._inspect(found))
        if found not in self._shipped:
            self._shipped[found] = self.loader.load_shipped(found)
        return self._shipped[found]

    def backend(self, reference: str | Path) -> Backend:
        spec = self.load(reference)
        if not isinstance(spec, Backend):
            raise OpmatrixError(f"{reference} is an operator set, not a backend")
        return spec

    def backends(self) -> list[Backend]:
        """Every release of every backend, by id, oldest first."""
        return [self.backend(header.path) for header in self.loader.headers()]

    def releases(self, backend_id: str) -> list[Backend]:
        """Every release of one backend, oldest first."""
        return [self.backend(one.path) for one in self.loader.headers() if one.id == backend_id]

    def newest(self) -> list[Backend]:
        """The newest release of every backend."""
        paths = {header.id: header.path for header in self.loader.headers()}
        return [self.backend(path) for path in paths.values()]

    def own_backends(self) -> list[Backend]:
        """The project's, by id, oldest first. Raises SpecError with every error in any of them."""
        if errors := errors_in(self.lint_own()):
            raise SpecError(errors)
        releases = self.loader.own.backends.values() if self.loader.own else ()
        return [self.backend(header.path) for headers in releases for header in headers]

    def own_paths(self) -> list[Path]:
        folders = filter(None, (self.loader.own, self.loader.own_sets))
        return [path for folder in folders for path in folder.paths]

    def lint(self, references: Iterable[str | Path]) -> list[Diagnostic]:
        return sorted({d for reference in references for d in self._inspect(reference).diagnostics})

    def lint_given(self, references: Iterable[str | Path]) -> list[Diagnostic]:
        """A folder stands for the specs in it."""
        found: list[str | Path] = []
        for reference in references:
            is_folder = Path(reference).is_dir() and not self.loader.knows(str(reference))
            inside = documents_in(Path(reference)) if is_folder else []
            found += [path for path in inside if _is_spec(path)] or [reference]
        return self.lint(found)

    def lint_own(self) -> list[Diagnostic]:
        return sorted([*self.lint(self.own_paths()), *self._twins()])

    def inspect_text(self, text: str, file: str, path: Path | None = None) -> Loaded:
        """Loads and lints a spec that is not, or not yet, in a file."""
        return self._with_lint(self.loader.load_text(text, file, path))

    def _inspect(self, reference: str | Path) -> Loaded:
        found = self.loader.locate(reference)
        if isinstance(found, Opset):
            return Loaded(found)
        key = found.resolve()
        if key not in self._linted:
            self._linted[key] = self._with_lint(self.loader.load_file(found))
        return self._linted[key]

    def _with_lint(self, loaded: Loaded) -> Loaded:
        if not isinstance(loaded.spec, Backend):
            return loaded
        found = self._linter(loaded.spec)
        if errors_in(loaded.diagnostics):
            # Parts were cut out, so what their suppressions silenced may be gone too.
            found = [diagnostic for diagnostic in found if diagnostic.code != "unused-suppression"]
        return Loaded(loaded.spec, tuple(sorted({*loaded.diagnostics, *found})))

    def _twins(self) -> Iterable[Diagnostic]:
        first: dict[tuple[str, str], Path] = {}
        for header in self.loader.own.headers if self.loader.own else ():
            # Letter case does not tell two files apart on every system.
            other = first.setdefault((header.id.lower(), header.release.lower()), header.path)
            if other != header.path:
                spec = self._inspect(header.path).spec
                place = (
                    spec.place if isinstance(spec, Backend) else Place(display_path(header.path))
                )
                message = f"{header.id}@{header.release} is also described by {display_path(other)}"
                yield Diagnostic.at(place, "duplicate", message, "change the id or the release")


def _is_spec(path: Path) -> bool:
    return not path.name.endswith(".schema.json") and path.name != "counterparts.yaml"


def require_valid(loaded: Loaded) -> Backend | Opset:
    errors = errors_in(loaded.diagnostics)
    if errors or loaded.spec is None:
        raise SpecError(errors)
    return loaded.spec
