"""The things about a node that a limit may come to speak of, as its definition gives them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from opmatrix.core.definitions import Attribute, Definition, Parameter

Sort = Literal[
    "word",
    "flag",
    "number",
    "size",
    "axis",
    "numbers",
    "axes",
    "order",
    "zeros",
    "words",
    "flags",
]
"""`size` is a number that may have to be a multiple. `order` is a list that counts only whole.

Of `zeros`, it only matters whether they are 0.
"""

_SORTS: dict[str, Sort] = {"int": "number", "float": "number", "bool": "flag", "ints": "numbers"}
_SORTS |= {"string": "word", "type": "word", "strings": "words"}
_MOST_TENSORS = 10


class Candidate(NamedTuple):
    """One subject. The higher its cost, the more evidence a limit on it needs."""

    subject: str
    sort: Sort
    cost: float = 1
    domain: tuple[str, ...] = ()
    """All the words that it may be, if they are known."""


class Comparison(NamedTuple):
    """Two subjects that a limit may compare."""

    subject: str
    other: str
    is_ordered: bool = False
    """They are numbers, or lists of them, of which one may have to be the greater."""
    is_list: bool = False
    cost: float = 2


def candidates_in(definition: Definition) -> Iterator[Candidate]:
    """Each with the subjects that people write limits on first."""
    for name, attribute in (definition.attributes or {}).items():
        yield from _of_attribute(name, attribute, definition)
    for position, (name, parameter) in enumerate(_tensors(definition, "input")):
        yield from _of_input(name, parameter, position, definition)
    if sum(not one or one.role == "data" for _, one in _tensors(definition, "input")) > 1:
        yield Candidate("input.*.static", "flags", 1.05)
    for side in ("input", "output"):
        if any(one.variadic or one.optional for one in definition.parameters(side) or ()):
            yield Candidate(f"{side}.count", "number", 1.5)
    yield Candidate("output.0.type", "word", 1.2)
    yield Candidate("output.0.rank", "number", 1.5)
    yield Candidate("output.0.shape", "numbers", 2.5)


def comparisons_in(definition: Definition) -> Iterator[Comparison]:
    """Between the first input and the other tensors, and between a window's attributes."""
    inputs = _tensors(definition, "input")
    data = [name for name, one in inputs if one is None or one.role == "data"]
    first = data[0] if data else "input.0"
    others = [
        name for name, one in inputs if name != first and (not one or one.role != "parameter")
    ]
    for other in (*others[:3], "output.0"):
        yield Comparison(f"{other}.rank", f"{first}.rank", is_ordered=True)
        for facet in ("type", "shape", "scale", "zero_point"):
            yield Comparison(f"{other}.{facet}", f"{first}.{facet}")
        for axis in (0, 1, -1, -2):
            yield Comparison(f"{other}.shape.{axis}", f"{first}.shape.{axis}", True, cost=2.5)
    declared = definition.attributes or {}
    lists = {name: _named(name, definition) for name in (*declared, *definition.params)}
    if "group" in declared:
        yield Comparison("attr.group", f"{first}.shape.1")
    if "pads" in lists:
        pads = lists["pads"]
        yield Comparison(f"{pads}.first_half", f"{pads}.second_half", cost=1.5)
        sizes = f"{first}.shape.from_2" if "kernel_shape" in declared else f"{first}.shape"
        for half in ("first_half", "second_half"):
            yield Comparison(f"{pads}.{half}", sizes, True, True)
            if "kernel_shape" in declared:
                yield Comparison(f"{pads}.{half}", "attr.kernel_shape", True, True)
    for name in ("strides", "dilations", "kernel_shape"):
        if name in declared:
            yield Comparison(f"attr.{name}.0", f"attr.{name}.-1")
            yield Comparison(f"attr.{name}", f"{first}.shape.from_2", True, True, 2.5)
    if "strides" in declared and "kernel_shape" in declared:
        yield Comparison("attr.strides", "attr.kernel_shape", True, True)
    for axis, (letter, side) in enumerate((("h", "height"), ("w", "width")), 1):
        if f"stride_{letter}" in declared:
            is_pool = f"filter_{side}" in declared
            kernel = f"attr.filter_{side}" if is_pool else f"input.filter.shape.{axis}"
            yield Comparison(f"attr.stride_{letter}", kernel, is_ordered=True, cost=1.5)
            yield Comparison(kernel, f"{first}.shape.{axis}", is_ordered=True)
    for name in declared:
        pair = name.replace("_h", "_w") if "height" not in name else name.replace("height", "width")
        if pair != name and pair in declared:
            yield Comparison(f"attr.{name}", f"attr.{pair}")


def _named(name: str, definition: Definition) -> str:
    return f"{'param' if name in definition.params else 'attr'}.{name}"


def _tensors(definition: Definition, side: str) -> list[tuple[str, Parameter | None]]:
    """By name where that stands for one tensor, and else by position."""
    parameters = definition.parameters(side)
    if parameters is None:
        return [(f"{side}.{position}", None) for position in range(2)]
    found: list[tuple[str, Parameter | None]] = []
    for position, parameter in enumerate(parameters[:_MOST_TENSORS]):
        if parameter.variadic:
            found += [(f"{side}.{position + n}", parameter) for n in range(2)]
        else:
            found.append((f"{side}.{parameter.name}", parameter))
    return found


def _of_attribute(name: str, attribute: Attribute, definition: Definition) -> Iterator[Candidate]:
    subject, sort = _named(name, definition), _SORTS.get(attribute.type)
    if not attribute.required:
        has_default = attribute.default is not None or attribute.implied_default
        yield Candidate(f"{subject}.present", "flag", 1.6 if has_default else 1)
    if attribute.axis_of:
        sort = "axes" if attribute.type == "ints" else "axis"
        yield Candidate(f"{subject}.as_written", "numbers" if sort == "axes" else "number", 1.8)
    if name == "perm":
        yield from _of_order(subject)
    elif sort:
        yield Candidate(subject, sort, domain=attribute.values)
    if sort in ("numbers", "axes") and name != "perm":
        yield Candidate(f"{subject}.length", "number", 1.5)
        if sort == "numbers":
            yield from (Candidate(f"{subject}.{axis}", "number", 1.8) for axis in (0, 1, -1))
    if attribute.type == "floats":
        yield Candidate(subject, "numbers")


def _of_order(subject: str) -> Iterator[Candidate]:
    yield Candidate(subject, "order", 2)
    yield Candidate(f"{subject}.0", "number", 1.5)


def _of_input(
    name: str, parameter: Parameter | None, position: int, definition: Definition
) -> Iterator[Candidate]:
    role = parameter.role if parameter else "data"
    extra = 0.1 if position else 0
    yield Candidate(f"{name}.type", "word", 1 + extra)
    yield Candidate(f"{name}.constant", "flag")
    yield Candidate(f"{name}.rank", "number", 1 + extra)
    if parameter is None or parameter.optional:
        yield Candidate(f"{name}.present", "flag")
    if role != "parameter":
        yield Candidate(f"{name}.static", "flag")
        for part in ("-1", "from_1", "1"):
            yield Candidate(f"{name}.shape.{part}.static", "flag", 1.1)
        yield Candidate(f"{name}.per_axis", "flag", 1.2)
        yield Candidate(f"{name}.zero_point", "zeros", 1.5)
        yield Candidate(f"{name}.shape", "numbers", 1.9 + extra)
        yield Candidate(f"{name}.shape.product", "number", 2.2)
        yield from (Candidate(f"{name}.shape.{axis}", "size", 1.8 + extra) for axis in (-1, 0, 1))
    if role == "weights":
        yield from (Candidate(f"{name}.shape.{axis}", "size", 2) for axis in (2, -2))
    if parameter is None or role != "parameter":
        return
    if param := definition.params.get(parameter.name):
        yield from _of_attribute(param.attribute.name, param.attribute, definition)
    elif parameter.name == "perm":
        yield from _of_order(f"{name}.value")
    elif parameter.scalar:
        yield Candidate(f"{name}.value", "axis" if parameter.axis_of else "number", 1.3)
    else:
        yield Candidate(f"{name}.value", "axes" if parameter.axis_of else "numbers", 1.3)
        yield Candidate(f"{name}.value.length", "number", 1.5)
        yield from (Candidate(f"{name}.value.{axis}", "number", 2) for axis in (0, 1, -1))
