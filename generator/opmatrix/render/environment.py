"""The sandboxed Jinja environment, and its errors as diagnostics."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path, read_text
from opmatrix.render.filters import filters
from opmatrix.render.variables import Lazy
from opmatrix.render.writers.html import Rebase


class _Undefined(jinja2.StrictUndefined):
    """Jinja's own strict value still prints as `Undefined` inside a list or a Python literal."""

    def __repr__(self) -> str:
        self._fail_with_undefined_error()


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        value = super().resolve_or_missing(key)
        return value.get() if isinstance(value, Lazy) else value


class _Environment(ImmutableSandboxedEnvironment):
    context_class = _Context

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._is_safe: dict[tuple[type, str], bool] = {}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key wins over a dict method, so that `spec.values` is the spec's values."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's answer depends on the type alone, and a site asks a million times."""
        key = (type(obj), attr)
        if key not in self._is_safe:
            self._is_safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._is_safe[key]


class _Loader(jinja2.BaseLoader):
    """Searches the folders in order. `builtin/NAME` lets an override extend what it replaces."""

    def __init__(self, folders: tuple[Path, ...]) -> None:
        self.folders = folders
        self.loaded: set[str] = set()

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        pieces = jinja2.loaders.split_template_path(template)
        candidates = [folder.joinpath(*pieces) for folder in (*self.folders, builtin("templates"))]
        if pieces[:1] == ["builtin"]:
            candidates = [builtin("templates").joinpath(*pieces[1:])]
        for path in filter(Path.is_file, candidates):
            self.loaded.add(str(path))
            return read_text(path), str(path), None
        raise jinja2.TemplateNotFound(template)


def environment(
    folders: tuple[Path, ...], rebase: Rebase | None = None, **options: Any
) -> jinja2.Environment:
    """It does not notice a change to a template that it has loaded."""
    created = _Environment(
        loader=_Loader(folders),
        undefined=_Undefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # A template is compiled once and run a few times, so folding its constants does not pay.
        optimized=False,
        auto_reload=False,
        **options,
    )
    created.filters.update(filters(rebase))
    return created


def run_template(env: jinja2.Environment, name: str, context: Mapping[str, Any]) -> str:
    try:
        return env.get_template(name).render(context)
    except OpmatrixError:
        raise
    except jinja2.TemplateSyntaxError as error:
        place = Place(display_path(Path(error.filename or name)), error.lineno)
        raise SpecError.at(place, "template", error.message or "bad syntax") from error
    except Exception as error:
        import traceback

        # A user's template can raise anything, and the useful place is its line, not ours.
        assert isinstance(env.loader, _Loader)
        frames = traceback.extract_tb(error.__traceback__)
        inside = [frame for frame in frames if frame.filename in env.loader.loaded]
        if not inside:
            raise
        place = Place(display_path(Path(inside[-1].filename)), inside[-1].lineno or 1)
        message = str(error).replace("'dict object' has no attribute", "there is no key")
        if isinstance(error, jinja2.TemplateNotFound):
            message = f'there is no template "{error.name}"'
        raise SpecError.at(place, "template", message or type(error).__name__) from error
