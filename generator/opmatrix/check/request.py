"""What a user asks a check to take the model as."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.spans import code_span, rich, rich_listing
from opmatrix.core.words import listing
from opmatrix.formats.registry import FORMATS
from opmatrix.graph.dimensions import shape_text, with_sizes
from opmatrix.graph.model import Model, Node
from opmatrix.lower.assumptions import QUANTISED_TYPES, Assumptions


@dataclass(frozen=True)
class Request:
    """The options of `check` that change the model. Raises OpmatrixError for a wrong type."""

    dims: Mapping[str, int] = field(default_factory=dict)
    shapes: Mapping[str, Sequence[int]] = field(default_factory=dict)
    as_quantized: str | None = None

    def __post_init__(self) -> None:
        if self.as_quantized is not None and self.assumed.quantised_to not in QUANTISED_TYPES:
            message = f'a model cannot be taken as quantised to "{self.as_quantized}"'
            raise OpmatrixError(message, f"expected {listing(QUANTISED_TYPES, 'or')}")

    @property
    def assumed(self) -> Assumptions:
        """What lowering is to assume."""
        return Assumptions(canonical_type(self.as_quantized) if self.as_quantized else None)

    def resized(self, model: Model, label: str) -> Model:
        """The model with the sizes that were asked for."""
        try:
            resized = with_sizes(model, self.dims, self.shapes)
        except OpmatrixError as error:
            raise OpmatrixError(f"{label}: {error.message}", error.hint) from error
        if resized is not model and (node := first_misfit(resized)):
            shapes = listing(shape_text(one.shape) for one in node.inputs if one and one.shape)
            raise OpmatrixError(
                f"{label}: it cannot take these sizes: the {node.operator} node "
                f'"{node.name}" would get {shapes}'
            )
        return resized

    def sentences(self) -> Iterator[str]:
        """What a result has to say of this, in inline Markdown."""
        sizes = [rich(code_span(name), f" is {size}") for name, size in self.dims.items()]
        for name, shape in self.shapes.items():
            sizes.append(rich(code_span(name), f" is {shape_text(shape)}"))
        if sizes:
            yield rich("Assumed: ", rich_listing(sizes), ".").source
        if type_name := self.assumed.quantised_to:
            yield (
                f"Assumed: the model is quantised to {type_name} first: every operator, "
                "symmetrically and per tensor, with its biases, inputs and outputs as the backend "
                "needs them. Check it again once it is."
            )


def first_misfit(model: Model) -> Node | None:
    """A node of the main graph whose shapes do not go together."""
    return next(filter(FORMATS[model.framework].is_misfit, model.graphs[0].nodes), None)
