"""One document, of one spec or of several: what `render`, an output and a region all ask for."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import Diagnostic
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.located import Place
from opmatrix.core.words import release_order
from opmatrix.render.renderer import Embedded, Renderer
from opmatrix.render.resolved import GENERATED
from opmatrix.render.style import Style
from opmatrix.render.variables import Lazy
from opmatrix.render.views.comparison import comparison
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend
from opmatrix.spec.says import without_says

if TYPE_CHECKING:
    from opmatrix.diff.report import Item, Section

Spec = Backend | Opset


class Request(NamedTuple):
    """What a document is to show."""

    specs: Sequence[Spec]
    template: str | Path | None = None
    since: Spec | None = None
    """What the changes are counted from; by default, the release or opset before."""

    @property
    def chosen_template(self) -> str | Path | None:
        """The template, if the request names or implies one."""
        if self.template is not None:
            return self.template
        if len(self.specs) > 1:
            return "comparison"
        return "changes" if self.since else None


class Changes(NamedTuple):
    """The variable `changes` in a template."""

    new: str
    old: str | None
    total: int
    losses: int
    sections: dict[Section, list[Item]]


def render_document(
    request: Request,
    renderer: Renderer,
    catalogue: Catalogue,
    style: Style,
    base: Path | None = None,
    embedded: Embedded | None = None,
) -> str:
    """The document's text."""
    spec, *others = request.specs
    template = request.chosen_template
    if others and template != "comparison":
        raise OpmatrixError(f"{template} shows one spec", "only the template comparison takes more")
    if request.since and template != "changes":
        raise OpmatrixError(f"{template} takes no since", "only the template changes does")
    spec = _worded(spec, style)

    def earlier() -> Spec | None:
        old = request.since or _previous(spec, catalogue)
        return _worded(old, style) if old else None

    variables: dict[str, object] = {
        "changes": Lazy(lambda: _changes(earlier(), spec)),
        "comparison": Lazy(lambda: comparison(_backends(request.specs), style)),
    }
    if others:
        variables["notice"] = f"{GENERATED} from several specs. Do not edit."
    return renderer.render(spec, template, base, embedded, style, variables)


def empty_output(place: Place, what: str) -> Diagnostic:
    """The warning for a template that yields nothing."""
    hint = "look at the template's loops and conditions"
    return Diagnostic.at(place, "empty-output", f"{what} comes out empty", hint, "warning")


def _worded(spec: Spec, style: Style) -> Spec:
    if isinstance(spec, Backend) and not style.show.says:
        return without_says(spec)
    return spec


def _backends(specs: Sequence[Spec]) -> list[Backend]:
    backends = []
    for spec in specs:
        if isinstance(spec, Opset):
            name = spec.operator_set.id
            raise OpmatrixError(f"comparison needs backends, and {name} is an operator set")
        backends.append(spec)
    return backends


def _previous(spec: Spec, catalogue: Catalogue) -> Spec | None:
    if isinstance(spec, Opset):
        number = spec.number or spec.operator_set.newest or 1
        return Opset(spec.operator_set, number - 1) if number > 1 else None
    order = release_order(spec.release)
    releases = [header.release for header in catalogue.loader.headers() if header.id == spec.id]
    earlier = [release for release in releases if release_order(release) < order]
    if not earlier:
        return None
    return catalogue.backend(f"{spec.id}@{max(earlier, key=release_order)}")


def _changes(old: Spec | None, new: Spec) -> Changes:
    from opmatrix.diff.report import sections
    from opmatrix.diff.run import compare, set_names, title_of

    if old is None:
        return Changes(title_of(new), None, 0, 0, {})
    diff = compare(old, new)
    losses = sum(change.loss for change in diff.changes)
    found = sections(diff.changes, set_names(old, new))
    return Changes(diff.new, diff.old, len(diff.changes), losses, found)
