"""One spec and one template to one text."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path
from opmatrix.core.words import suggestion
from opmatrix.render.markup import Markup, converted
from opmatrix.render.resolved import resolved
from opmatrix.render.style import PLAIN_STYLE, Style
from opmatrix.render.variables import notice_of, variables_of
from opmatrix.render.views.opset_index import opset_index
from opmatrix.render.writers.html import Rebase
from opmatrix.spec.model import Backend

if TYPE_CHECKING:
    from jinja2 import Environment

OperatorPages = Mapping[str, Mapping[str, str]]

Embedded = Literal["region", "site"]

_FOR_OPSETS = ("opset-index", "changes")


class Renderer:
    """Compiles each template once. `pages` has the address of each operator's page, by set."""

    def __init__(
        self,
        own_templates: Path | None = None,
        rebase: Rebase | None = None,
        pages: OperatorPages | None = None,
    ) -> None:
        self._rebase = rebase
        self._pages = pages or {}
        self._folders = (own_templates,) if own_templates else ()
        self._environments: dict[tuple[Path, ...], Environment] = {}

    def render(
        self,
        spec: Backend | Opset,
        template: str | Path | None = None,
        base: Path | None = None,
        embedded: Embedded | None = None,
        style: Style = PLAIN_STYLE,
        variables: Mapping[str, object] | None = None,
    ) -> str:
        """`embedded` output goes inside another page, so it has no title of its own.

        Only what a Markdown template writes is put into the style's markup.
        """
        if template is None:
            template = _default_template(spec)
        path = self._find(template, base)
        is_built_in = path is not None and path.parent == builtin("templates")
        if isinstance(spec, Opset) and is_built_in and template not in _FOR_OPSETS:
            message = f"{template} needs a backend, and {spec.operator_set.id} is an operator set"
            raise OpmatrixError(message, "use the template opset-index")
        if path is None:
            return json.dumps(_as_data(spec), indent=2, ensure_ascii=False) + "\n"
        from opmatrix.render.environment import environment, run_template

        context = variables_of(spec, style, self._rebase)
        context |= {"embedded": embedded, "pages": self._pages, **(variables or {})}
        beside = () if path.parent in (*self._folders, builtin("templates")) else (path.parent,)
        if beside not in self._environments:
            self._environments[beside] = environment((*beside, *self._folders), self._rebase)
        text = run_template(self._environments[beside], path.name, context)
        if ".md" in path.suffixes:
            return converted(text, style.markup, style.adornments)
        return text

    def require_markup(
        self, spec: Backend | Opset, template: str | Path | None, base: Path | None, markup: Markup
    ) -> None:
        """Raises OpmatrixError if the template cannot give the markup that was asked for."""
        template = template or _default_template(spec)
        path = self._find(template, base)
        suffixes = path.suffixes if path else []
        if ".md" not in suffixes and not (markup == "rst" and ".rst" in suffixes):
            raise OpmatrixError(
                f"the template {display_path(Path(template))} cannot be written as {markup}",
                "a markup is for documents, whose templates are named like table.md.j2",
            )

    def _find(self, template: str | Path, base: Path | None) -> Path | None:
        """None stands for the built-in `json`, which needs no file."""
        named = self._named
        if isinstance(template, str) and (template in named or template == "json"):
            return named.get(template)
        folders = (base or Path(), *self._folders)
        found = next(filter(Path.is_file, (folder / template for folder in folders)), None)
        if found is None:
            hint = suggestion(str(template), [*named, "json"])
            raise OpmatrixError(f'no template "{display_path(Path(template))}"', hint)
        return found.absolute()

    @cached_property
    def _named(self) -> dict[str, Path]:
        """`c-header.h.j2` is called `c-header`. A project's own override the built-in ones."""
        return {
            path.name.partition(".")[0]: path
            for folder in (builtin("templates"), *self._folders)
            for path in sorted(folder.glob("[!_.]*"))
            if path.suffix in (".j2", ".jinja", ".jinja2")
        }


def _default_template(spec: Backend | Opset) -> str:
    return spec.template if isinstance(spec, Backend) else "opset-index"


def _as_data(spec: Backend | Opset) -> Mapping[str, object]:
    if isinstance(spec, Backend):
        return resolved(spec)
    return {"generated": notice_of(spec), **opset_index(spec)}
