"""What an operator set says about its operators."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.versions import VersionRange, Versions


class ImpliedDefault(NamedTuple):
    """A default that depends on the node."""

    description: str
    compute: Callable[[Any], object]
    """Gives the value, from the node's `limits.facts.Facts`."""
    fills_empty: bool = False
    """Whether an empty list means the same as none."""


class Attribute(NamedTuple):
    name: str
    type: str
    """`int`, `float`, `bool`, `string` or `type`; the same with `s` for a list; or another word."""
    default: Any = None
    implied: str | None = None
    """Names the way to work out a default that depends on the node."""
    required: bool = False
    values: tuple[str, ...] = ()
    axis_of: str | None = None
    """`input` or `output`: the value is an axis of the first such tensor."""
    implied_default: ImpliedDefault | None = None
    """What `implied` names."""
    layout: tuple[str, ...] = ()
    """As that of a `Parameter`, for a list with one value to each dimension."""


class Parameter(NamedTuple):
    """A named input or output."""

    name: str
    type: str | None = None
    """A type variable or a data type."""
    optional: bool = False
    variadic: bool = False
    scalar: bool = False
    role: str = "data"
    axis_of: str | None = None
    layout: tuple[str, ...] = ()
    """Its dimensions as letters, such as `NHWC`; one layout for each rank that it may have."""
    replaces: str | None = None
    """The attribute of an earlier version that it stands for, if that had another name."""
    default: Any = None
    """Its value as a param when it is omitted, if that is not the attribute's default."""


class Param(NamedTuple):
    """What some versions of an operator take as an attribute, and later ones as an input."""

    attribute: Attribute
    """Gives its sort of value and its default, in any version."""
    input: str | None
    """The input that holds it in this version, if one does."""
    is_both: bool = False
    """Whether this version takes it either way."""


class FunctionBody(NamedTuple):
    """How an operator is defined by other operators, from one opset on."""

    since: int
    operators: tuple[str, ...] | None = None
    """Those of a fixed body, in order. None if the body is made for each node, or not recorded."""


class Description(NamedTuple):
    """What documents say of an operator, whatever runs it. A part that is not stated is None."""

    category: str | None = None
    summary: str | None = None
    url: str | None = None
    """Where it is defined."""

    @classmethod
    def first_of(cls, descriptions: Iterable[Description]) -> Description:
        """Each part from the first description that states it."""
        category = summary = url = None
        for description in descriptions:
            category = category or description.category
            summary = summary or description.summary
            url = url or description.url
        return cls(category, summary, url)


@dataclass(frozen=True, eq=False)
class Definition:
    """One version of one operator. A part that the operator set does not state is None."""

    name: str
    version: int
    opsets: Versions
    label: str = ""
    url: str | None = None
    attributes: Mapping[str, Attribute] | None = None
    inputs: tuple[Parameter, ...] | None = None
    outputs: tuple[Parameter, ...] | None = None
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    deprecated: bool = False
    function: bool = False
    commutative: bool = False
    type_codes: TypeCodes | None = None
    """What a number means where a data type is due."""
    bodies: tuple[FunctionBody, ...] = ()
    """A function's bodies, oldest first."""
    category: str | None = None
    summary: str | None = None
    params: Mapping[str, Param] = field(default_factory=dict)
    """Each under the attribute's name and under the input's."""

    def body_in(self, opset: int | None) -> FunctionBody | None:
        """The body that a model of this opset gets."""
        for body in reversed(self.bodies):
            if opset is None or body.since <= opset:
                return body
        return None

    def parameters(self, side: str) -> tuple[Parameter, ...] | None:
        return self.inputs if side == "input" else self.outputs

    def parameter_at(self, side: str, position: int) -> Parameter | None:
        parameters = self.parameters(side) or ()
        if position < len(parameters):
            return parameters[position]
        return parameters[-1] if parameters and parameters[-1].variadic else None

    @cached_property
    def principal_variable(self) -> str | None:
        """The type variable of the first input, else output, that admits several types."""
        variables = [p.type or "" for p in (*(self.inputs or ()), *(self.outputs or ()))]
        several = (name for name in variables if len(self.types.get(name, ())) > 1)
        return next(several, None) or next((n for n in variables if n in self.types), None)


class OpsetErratum(NamedTuple):
    text: str
    operators: tuple[str, ...] = ()
    opsets: Versions | None = None


@dataclass(frozen=True, eq=False)
class OperatorSet:
    """The operators of one framework or domain, or a project's own set."""

    id: str
    name: str
    operators: Mapping[str, tuple[Definition, ...]]
    """Each operator's versions, oldest first."""
    held_in: Mapping[str, Versions] = field(default_factory=dict)
    """The opsets that hold each operator, known without building its definitions."""
    framework: str | None = None
    newest: int | None = None
    """None if the set has no opset numbers."""
    custom: bool = False
    group: str | None = None
    url: str | None = None
    source: str | None = None
    aliases: Mapping[str, str] = field(default_factory=dict)
    errata: tuple[OpsetErratum, ...] = ()
    declarations: frozenset[str] = frozenset()
    """The operators that only declare a constant, an input or an output."""
    default_description: Callable[[str], Description] | None = None
    """Gives the category and summary of an operator whose definitions state none."""
    own_types: frozenset[str] = frozenset()
    """The data types that it has beside the built-in ones."""
    is_extension: bool = False
    """These are a runtime's own operators, not its format's."""
    adds_to: str | None = None
    """The set in which models put these operators, if that is another."""

    def with_additions(self, additions: OperatorSet) -> OperatorSet:
        """As a runtime sees it. The additions have definitions, but do not count as members."""
        histories = {}
        for name, added in additions.operators.items():
            own = self.operators.get(name, ())
            before = Versions((VersionRange(1, own[0].version - 1 if own else None),))
            earlier = [one for one in added if before.holds(one.version)]
            cut = (replace(one, opsets=one.opsets.common(before)) for one in earlier)
            histories[name] = (*cut, *own)
        return replace(self, operators=ChainMap(histories, self.operators))  # type: ignore[arg-type]

    def definition(self, name: str, opset: int | None) -> Definition | None:
        """The version of an operator that a model of this opset uses."""
        history = self.operators.get(name, ())
        if opset is None or self.newest is None:
            return history[-1] if history else None
        opset = min(opset, self.newest)
        for definition in reversed(history):
            if definition.opsets.holds(opset):
                return definition
        return None

    def members(self, opset: int | None = None) -> list[str]:
        if self.newest is None:
            return list(self.operators)
        number = min(opset or self.newest, self.newest)
        return [name for name, opsets in self.held_in.items() if opsets.holds(number)]

    def category_of(self, name: str) -> str | None:
        """The heading that tables put the operator under."""
        return self.description_of(name).category

    def summary_of(self, name: str) -> str | None:
        """What the operator does, in one line."""
        return self.description_of(name).summary

    def definition_url(self, name: str, opset: int | None = None) -> str | None:
        """Where the version in this opset is defined; the newest, if the opset has none."""
        definition = self.definition(name, opset) or self.definition(name, None)
        if definition is None:
            return None
        address = definition.url or self.url
        if address is None:
            return None
        address = address.replace("{name}", quote(name)).replace("{lower}", quote(name.lower()))
        return address.replace("{version}", str(definition.version))

    def description_of(self, name: str) -> Description:
        """The operator's category and summary together."""
        stated = [Description(d.category, d.summary) for d in self.operators.get(name, ())]
        stated.reverse()
        if self.default_description:
            stated.append(self.default_description(name))
        return Description.first_of(stated)

    def aliases_of(self, name: str) -> list[str]:
        return [alias for alias, target in self.aliases.items() if target == name]


@dataclass(frozen=True)
class Opset:
    """An operator set at one opset number, such as `openvino@5`."""

    operator_set: OperatorSet
    number: int | None
