"""The variables that a template sees."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from opmatrix.core.definitions import Opset
from opmatrix.core.located import plain
from opmatrix.core.spans import RichText
from opmatrix.render.resolved import GENERATED, resolved
from opmatrix.render.style import Style
from opmatrix.render.views.cases import Cases, cases_of
from opmatrix.render.views.opset_index import OpsetIndex, opset_index
from opmatrix.render.views.page import Page
from opmatrix.render.writers.html import Rebase
from opmatrix.render.writers.markdown import to_markdown
from opmatrix.spec.marks import Mark
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import summary_of


class Lazy:
    """A variable that is worked out only for a template that names it."""

    def __init__(self, work_out: Callable[[], object]) -> None:
        self.get = cache(work_out)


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


def notice_of(spec: Backend | Opset) -> str:
    """It goes into comments of many languages, so it holds no free text."""
    if isinstance(spec, Backend):
        return f"{GENERATED} from the {spec.id.replace('--', '-')} spec. Do not edit."
    return f"{GENERATED} from the {spec.operator_set.id} operator set. Do not edit."


def variables_of(spec: Backend | Opset, style: Style, rebase: Rebase | None) -> dict[str, object]:
    """The manual offers `spec`, `opsets`, `values` and `notice`. The rest serve our templates."""

    def say(key: str, **values: str | int | RichText) -> str:
        return to_markdown(style.words(key, **values), rebase)

    shared = {
        "notice": notice_of(spec),
        "style": style,
        "words": style.words,
        "say": say,
        "h": "#" * style.level,
    }
    if isinstance(spec, Opset):
        return {
            **shared,
            "spec": None,
            "page": None,
            "opsets": [opset_index(spec)],
            "operator_sets": {spec.operator_set.id: spec.operator_set},
        }
    return {
        **shared,
        "spec": Lazy(lambda: resolved(spec)),
        "page": Page(spec, style),
        "opsets": _Indexes(spec),
        "operator_sets": {set_id: one.operator_set for set_id, one in spec.opsets.items()},
        # `spec` is JSON data, in which infinity is the word "inf"; `values` keeps the number.
        "values": plain(dict(spec.values)),
    }
