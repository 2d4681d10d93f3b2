"""Defaults that an operator's definition gives in words, because they depend on the node."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from opmatrix.core.definitions import ImpliedDefault
from opmatrix.limits.subject import Facet, Step, Subject
from opmatrix.limits.values import ABSENT, UNKNOWN, is_list

if TYPE_CHECKING:
    from opmatrix.limits.facts import Facts


def _input(facts: Facts, name: str, facet: Facet) -> Any:
    value = facts.read(Subject("input", name, facet))
    return UNKNOWN if value is ABSENT else value


def _weight_kernel(facts: Facts) -> Any:
    shape = _input(facts, "@weights", "shape")
    return shape[0][2:] if is_list(shape) and shape and is_list(shape[0]) else UNKNOWN


def _per_spatial_axis(facts: Facts, values: tuple[int, ...]) -> Any:
    if facts.node.operator == "Col2Im":
        shape = _input(facts, "image_shape", "shape")
        count = shape[0] if is_list(shape) and shape else UNKNOWN
    elif isinstance(
        kernel := facts.node.attributes.get("kernel_shape") or _weight_kernel(facts), tuple
    ):
        count = len(kernel)
    else:
        rank = _input(facts, "0", "rank")
        count = UNKNOWN if rank is UNKNOWN else rank - 2
    return values * count if isinstance(count, int) and count < 64 else UNKNOWN


def _pads(facts: Facts) -> Any:
    """Zero, unless `auto_pad` asks for SAME: then the padding that the node really gets."""
    mode = str(facts.node.attributes.get("auto_pad", "")).upper()
    if "output_shape" in facts.node.attributes:
        return UNKNOWN
    if not mode.startswith("SAME"):
        return _per_spatial_axis(facts, (0, 0))
    kernel, strides = facts.attribute("kernel_shape"), facts.attribute("strides")
    if not (is_list(kernel) and is_list(strides)):
        return UNKNOWN
    dilations, extra = facts.attribute("dilations"), facts.attribute("output_padding")
    shape = _input(facts, "0", "shape")
    sizes = shape[2:] if is_list(shape) else [UNKNOWN] * len(kernel)
    totals = list(
        map(
            _same_padding,
            sizes,
            kernel,
            strides,
            dilations if is_list(dilations) else [1] * len(kernel),
            extra if is_list(extra) else [None] * len(kernel),
        )
    )
    lesser = [UNKNOWN if total is UNKNOWN else total // 2 for total in totals]
    greater = [UNKNOWN if total is UNKNOWN else total - total // 2 for total in totals]
    return (*lesser, *greater) if mode == "SAME_UPPER" else (*greater, *lesser)


def _same_padding(size: Any, kernel: Any, stride: Any, dilation: Any, extra: Any) -> Any:
    """`extra` is a transposed convolution's output padding, and None for any other operator."""
    if not all(isinstance(n, int) and n > 0 for n in (kernel, stride, dilation)):
        return UNKNOWN
    reach = (kernel - 1) * dilation + 1
    if extra is not None or stride == 1:
        return max(reach + (extra or 0) - stride, 0)
    return UNKNOWN if size is UNKNOWN else max(reach - (size % stride or stride), 0)


def _axes(facts: Facts, step: int) -> Any:
    rank = _input(facts, "0", "rank")
    return UNKNOWN if rank is UNKNOWN else tuple(range(rank))[::step]


def _all_axes(facts: Facts) -> Any:
    return () if facts.node.attributes.get("noop_with_empty_axes") else _axes(facts, 1)


def _hidden_size(facts: Facts) -> Any:
    shape = _input(facts, "R", "shape")
    return shape[-1] if is_list(shape) and shape else UNKNOWN


def _activations(facts: Facts) -> Any:
    """The definition gives those of one direction."""
    declared = facts.declared("activations")
    if declared is None or declared.default is None:
        return UNKNOWN
    both = str(facts.node.attributes.get("direction", "")).lower() == "bidirectional"
    return tuple(declared.default) * (2 if both else 1)


def _unit_axes(facts: Facts) -> Any:
    shape = _input(facts, "0", "shape")
    if not is_list(shape) or UNKNOWN in shape:
        return UNKNOWN
    return tuple(axis for axis, size in enumerate(shape) if size == 1)


def _leading_axes(facts: Facts) -> Any:
    count = facts.read(Subject("param", "starts", steps=(Step("length"),)))
    return tuple(range(count)) if isinstance(count, int) and 0 <= count < 64 else UNKNOWN


def _equal_parts(facts: Facts) -> Any:
    shape, axis, count = (
        _input(facts, "0", "shape"),
        facts.attribute("axis"),
        len(facts.node.outputs),
    )
    if not (
        is_list(shape) and isinstance(axis, int) and -len(shape) <= axis < len(shape) and count
    ):
        return UNKNOWN
    if shape[axis] is UNKNOWN:
        return (UNKNOWN,) * count
    # Where the parts cannot be equal, the last is the smaller.
    size = -(-shape[axis] // count)
    return (*[size] * (count - 1), shape[axis] - size * (count - 1))


def _head_scale(facts: Facts) -> Any:
    shape, heads = _input(facts, "0", "shape"), facts.node.attributes.get("q_num_heads")
    if not (is_list(shape) and shape and isinstance(shape[-1], int) and shape[-1]):
        return UNKNOWN
    if len(shape) != 3 or not isinstance(heads, int) or not heads:
        heads = 1
    return (shape[-1] / heads) ** -0.5


IMPLIED_DEFAULTS = {
    "spatial_ones": ImpliedDefault(
        "1 for each spatial axis", partial(_per_spatial_axis, values=(1,))
    ),
    "spatial_zeros": ImpliedDefault(
        "0 for each spatial axis", partial(_per_spatial_axis, values=(0,))
    ),
    "pads": ImpliedDefault("0 at both ends of each spatial axis", _pads),
    "weight_kernel": ImpliedDefault("from the shape of the weights", _weight_kernel),
    "reversed_axes": ImpliedDefault("the axes reversed", partial(_axes, step=-1)),
    "all_axes": ImpliedDefault("all axes", _all_axes, fills_empty=True),
    "unit_axes": ImpliedDefault("all axes of size 1", _unit_axes),
    "leading_axes": ImpliedDefault("the first axes", _leading_axes),
    "equal_parts": ImpliedDefault("equal parts", _equal_parts),
    "head_scale": ImpliedDefault("1 over the square root of the head size", _head_scale),
    "hidden_size": ImpliedDefault("from the shape of the weights", _hidden_size),
    "activations": ImpliedDefault("the usual ones, for each direction", _activations),
    "input_type": ImpliedDefault("the type of the input", partial(_input, name="0", facet="type")),
    "input_rank": ImpliedDefault("the rank of the input", partial(_input, name="0", facet="rank")),
}
