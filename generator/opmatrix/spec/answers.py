"""What a spec says of one operator, at one version, on one device."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from opmatrix.core.definitions import Definition, FunctionBody
from opmatrix.limits.conditions import OneOf
from opmatrix.limits.limit import Limit
from opmatrix.spec.evidence import Standing
from opmatrix.spec.model import Pattern
from opmatrix.spec.support import PRINCIPAL, Coverage, Entry, How

Support = Literal["supported", "planned", "unsupported", "unknown"]
Basis = Literal[
    "listed", "pattern", "function", "declaration", "unlisted", "unspoken", "uncovered", "refused"
]
"""Where a status comes from.

listed: an entry. pattern: a pattern that waives the operator's own status. function: there is no
entry, but the runtime tries the function body. declaration: there is no entry, and none is needed
for an operator that only declares a constant, an input or an output. unlisted: there is no entry.
unspoken: the spec does not speak of the operator set. uncovered: the opset is newer than the spec
covers. refused: the runtime does not load the opset.
"""
TypeBasis = Literal["listed", "function", "cast"]
"""How a data type runs: by a kernel, by the function body, or cast to one that has a kernel."""


class OutdatedBody(NamedTuple):
    """A function body that the runtime will not use, since an operator in it has changed."""

    written_for: int
    operator: str


class PatternRole(NamedTuple):
    """One node of one pattern."""

    pattern: Pattern
    position: int


class Standings(NamedTuple):
    """Which of the statements behind an answer were measured."""

    entry: Standing
    limits: tuple[Standing, ...]
    """In the order of `Answer.limits`."""


@dataclass(frozen=True, eq=False)
class Answer:
    """The lookup's answer. It is made once, so equal questions get the same object."""

    operator_set: str
    operator: str
    """The registered name."""
    version: int | None
    status: Support
    basis: Basis
    coverage: Coverage | None = None
    definition: Definition | None = None
    entry: Entry | None = None
    how: How | None = None
    """None unless it is supported."""
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The types that have a kernel, by type variable. A variable that is absent is not confined."""
    general_limits: tuple[Limit, ...] = ()
    own_limits: tuple[Limit, ...] = ()
    pattern_limits: tuple[Limit, ...] = ()
    casts: Mapping[str, str] = field(default_factory=dict)
    """The types that the runtime converts if it finds neither a kernel nor a body."""
    body: FunctionBody | None = None
    """The function body that the runtime tries if it finds no kernel."""
    outdated_body: OutdatedBody | None = None
    is_exempt: bool = False
    """The operator only declares something, and blocks no model whatever is stated of it."""
    role: PatternRole | None = None
    """The place in a pattern that this answer is for; None for the operator on its own."""
    in_patterns: Mapping[PatternRole, Answer] = field(default_factory=dict)
    """The answer for each place that the operator has in a pattern."""
    last_covered: Answer | None = None
    """For a listed operator in an uncovered opset: the answer in the last covered one."""

    @property
    def runs(self) -> bool:
        """Whether some node runs here, its types and limits permitting."""
        return self.status == "supported" and (self.how != "fused" or self.role is not None)

    @property
    def is_covered(self) -> bool:
        """Whether the statements speak of this opset, and the runtime loads it."""
        if self.coverage is not None and self.coverage.is_too_new(self.version):
            return False
        return self.basis != "refused"

    @property
    def running_roles(self) -> list[PatternRole]:
        """The places in patterns in which some node runs."""
        return [role for role, answer in self.in_patterns.items() if answer.runs]

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        """Every limit that applies: general, the operator's own, and the pattern's."""
        return (*self.general_limits, *self.own_limits, *self.pattern_limits)

    @cached_property
    def kernel_limits(self) -> tuple[Limit, ...]:
        """The own limits that only list which types go together, and so say what has a kernel."""
        return tuple(limit for limit in self.own_limits if lists_kernels(limit))

    @cached_property
    def body_limits(self) -> tuple[Limit, ...]:
        """The limits on a node that runs by its body. The general ones apply inside the body."""
        return tuple(limit for limit in self.own_limits if not lists_kernels(limit))

    @property
    def principal_variable(self) -> str:
        """The key in `types` of the types that the operator computes in."""
        if self.definition is None:
            return PRINCIPAL
        return self.definition.principal_variable or PRINCIPAL

    def admitted_types(self, variable: str) -> tuple[str, ...] | None:
        """The types that a valid model may give a variable; None if the set does not say."""
        return self.definition.types.get(variable) if self.definition else None

    def type_basis(self, variable: str, name: str) -> TypeBasis | None:
        """The way in which the runtime takes a type; None if it has none. Limits are not asked."""
        if self.status != "supported":
            return None
        if self.basis == "function":
            return "function"
        listed = self.types.get(variable)
        if listed is None or name in listed:
            return "listed"
        if self.body is not None:
            return "function"
        if self.cast_of(variable, name) in listed:
            return "cast"
        return None

    def cast_of(self, variable: str, name: str) -> str | None:
        """The type that the runtime would convert this one to, for want of a kernel."""
        return self.casts.get(name) if self._has_input_of(variable) else None

    def _has_input_of(self, variable: str) -> bool:
        """Only an input's type makes the runtime insert casts."""
        if self.definition is None or not self.definition.types:
            return True
        return any(parameter.type == variable for parameter in self.definition.inputs or ())


def lists_kernels(limit: Limit) -> bool:
    """Whether a limit only lists the types that go together, and so adds to what `types` says."""
    if limit.kind != "require" or limit.effect != "rejected" or limit.when:
        return False
    return all(
        clause.subject.facet == "type" and isinstance(clause.test, OneOf)
        for clause in limit.clauses()
    )
