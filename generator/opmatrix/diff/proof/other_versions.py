"""A limit often names an attribute or a tensor that only some versions of its operator have."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opmatrix.core.definitions import Attribute, Definition, Parameter


def completed(definition: Definition | None, history: Sequence[Definition]) -> Definition | None:
    """The definition, with what only the other versions have as parts that may be omitted.

    No valid node gives them, so it is safe to compare and word their limits as those versions do.
    """
    if definition is None:
        return None
    attributes, inputs, outputs = definition.attributes, definition.inputs, definition.outputs
    for version in reversed(history):
        if attributes is not None:
            others = (version.attributes or {}).items()
            attributes = {**{name: _omissible(other) for name, other in others}, **attributes}
        inputs = _lengthened(inputs, version.inputs or ())
        outputs = _lengthened(outputs, version.outputs or ())
    return replace(definition, attributes=attributes, inputs=inputs, outputs=outputs)


def _omissible(attribute: Attribute) -> Attribute:
    return attribute._replace(default=None, required=False)


def _lengthened(
    own: tuple[Parameter, ...] | None, others: tuple[Parameter, ...]
) -> tuple[Parameter, ...] | None:
    if not own or own[-1].variadic:
        return own
    # A type variable of their own would stand for tensors that no node has.
    added = (other._replace(type=own[0].type, optional=True) for other in others[len(own) :])
    return (*own, *added)
