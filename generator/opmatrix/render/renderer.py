"""One spec and one template to one text."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import plain
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path
from opmatrix.core.words import suggestion
from opmatrix.render.resolved import GENERATED, resolved
from opmatrix.render.views.cases import Cases, cases_of
from opmatrix.render.views.opset_index import OpsetIndex, opset_index
from opmatrix.render.writers.html import Rebase
from opmatrix.spec.marks import Mark
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import summary_of

if TYPE_CHECKING:
    from jinja2 import Environment

OperatorPages = Mapping[str, Mapping[str, str]]

TEMPLATES = ("support-table", "opset-index", "layer-table", "version-table", "constants", "json")
_FOR_OPSETS = ("opset-index", "json")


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
        embedded: Literal["region", "site"] | None = None,
    ) -> str:
        """`embedded` output goes inside another page, so it has no title of its own."""
        if template is None:
            template = spec.template if isinstance(spec, Backend) else "opset-index"
        path = self._find(template, base)
        if isinstance(spec, Opset) and template in TEMPLATES and template not in _FOR_OPSETS:
            message = f"{template} needs a backend, and {spec.operator_set.id} is an operator set"
            raise OpmatrixError(message, "use the template opset-index")
        context = {**_context(spec), "embedded": embedded, "pages": self._pages}
        if path is None:
            data = context.get("spec") or {"generated": context["notice"], **context["opsets"][0]}
            return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
        from opmatrix.render.environment import environment, run_template

        beside = () if path.parent in (*self._folders, builtin("templates")) else (path.parent,)
        if beside not in self._environments:
            self._environments[beside] = environment((*beside, *self._folders), self._rebase)
        return run_template(self._environments[beside], path.name, context)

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


class _Indexes:
    """The opset indexes of a backend, built only for a template that looks at them."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def __iter__(self) -> Iterator[OpsetIndex]:
        for coverage in self._backend.opsets.values():
            yield opset_index(Opset(coverage.operator_set, coverage.last_opset))

    def mark(self, set_id: str, operator: str) -> Mark:
        """The backend's mark for a member of an index, in the opset of that index."""
        summary = summary_of(self._backend, set_id, operator)
        return summary.mark_in(self._backend.opsets[set_id].last_opset)

    def cases(self) -> Cases:
        """The ranges of opsets in which the backend runs each operator."""
        return cases_of(self._backend)


def _context(spec: Backend | Opset) -> dict[str, Any]:
    if isinstance(spec, Backend):
        # The notice goes into comments of many languages, so it holds no free text.
        notice = f"{GENERATED} from the {spec.id.replace('--', '-')} spec. Do not edit."
        # `spec` is JSON data, in which infinity is the word "inf"; `values` keeps the number.
        exact = {"values": plain(dict(spec.values))}
        return {"spec": resolved(spec), "opsets": _Indexes(spec), "notice": notice, **exact}
    notice = f"{GENERATED} from the {spec.operator_set.id} operator set. Do not edit."
    return {"spec": None, "opsets": [opset_index(spec)], "notice": notice}
