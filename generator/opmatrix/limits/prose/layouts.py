"""Names for dimensions, from the layouts that an operator set or a spec gives."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from opmatrix.core.definitions import Definition
from opmatrix.limits.conditions import (
    AllOf,
    AnyOf,
    Bound,
    Clause,
    Condition,
    MultipleOf,
    Not,
    OneOf,
    Quantified,
    SameAs,
    Test,
)
from opmatrix.limits.kinds import parameter_of
from opmatrix.limits.limit import Limit
from opmatrix.limits.subject import Step, Subject

_ATTRIBUTES = ("attr", "param")
_ANY_MORE = "..."
_SPATIAL = "DHW"
_NAMES = {
    "N": "batch size",
    "C": "channel count",
    "D": "depth",
    "H": "height",
    "W": "width",
    "O": "output channel count",
    "I": "input channel count",
}


def with_dimension_names(limit: Limit, definition: Definition | None) -> Limit:
    """The limit, with a name on each subject that is one dimension of a known layout."""
    if not (limit.when or limit.condition):
        return limit
    # What is demanded is no ground for naming what a `when` tests.
    names = DimensionNames(limit, definition, limit.when or limit.condition)
    return replace(limit, when=names.within(limit.when), condition=names.within(limit.condition))


class DimensionNames:
    """The names that are true of every node for which some premises hold."""

    def __init__(self, limit: Limit, definition: Definition | None, premises: Condition) -> None:
        self._definition = definition
        self._stated = {self._key(subject): (layout,) for subject, layout in limit.layouts}
        self._lengths = self._known_lengths(premises)
        self._spatial_axes: str | None = None
        for subject, length in self._lengths.values():
            for layout in self._layouts(subject):
                if _ANY_MORE not in layout and len(layout) == length:
                    self._spatial_axes = _spatial_axes(layout) or self._spatial_axes

    def named(self, subject: Subject) -> Subject:
        """The subject, with the name of its dimension if it is one and has one."""
        if subject.formula:
            terms = tuple(map(self._operand, subject.formula.terms))
            return replace(subject, formula=replace(subject.formula, terms=terms))
        steps = subject.steps
        if not steps or steps[0].name != "index" or not _has_layout(subject):
            return subject
        letter = _letter(self._layout(subject), steps[0].number)
        return replace(subject, dimension=_NAMES.get(letter, ""))

    def within(self, condition: Condition) -> Condition:
        """A condition with all its subjects named."""
        parts: list[Clause | AnyOf] = []
        for part in condition:
            if isinstance(part, AnyOf):
                parts.append(AnyOf(tuple(map(self.within, part.alternatives))))
            else:
                parts.append(Clause(self.named(part.subject), self._test(part.test)))
        return tuple(parts)

    def _test(self, test: Test) -> Test:
        if isinstance(test, Not | Quantified):
            return replace(test, test=self._test(test.test))
        if isinstance(test, AllOf):
            return AllOf(tuple(map(self._test, test.tests)))
        if isinstance(test, Bound):
            return Bound(test.relation, self._operand(test.limit))
        if isinstance(test, MultipleOf):
            return MultipleOf(self._operand(test.factor))
        if isinstance(test, SameAs):
            return SameAs(self.named(test.other))
        return test

    def _operand(self, operand: Subject | float) -> Subject | float:
        return self.named(operand) if isinstance(operand, Subject) else operand

    def _key(self, subject: Subject) -> tuple[str, str]:
        """The same for a tensor's name and its position, and for a param and its attribute."""
        if subject.root == "param":
            return "attr", subject.name
        parameter = parameter_of(subject, self._definition)
        if parameter is None or parameter.variadic:
            return subject.root, subject.name
        return subject.root, parameter.name

    def _layouts(self, subject: Subject) -> tuple[str, ...]:
        if stated := self._stated.get(self._key(subject)):
            return stated
        if subject.root not in _ATTRIBUTES:
            parameter = parameter_of(subject, self._definition)
            return parameter.layout if parameter else ()
        attributes = self._definition.attributes if self._definition else None
        attribute = (attributes or {}).get(subject.name)
        return attribute.layout if attribute else ()

    def _layout(self, subject: Subject) -> str:
        layouts = self._layouts(subject)
        fixed = [layout for layout in layouts if _ANY_MORE not in layout]
        general = next((layout for layout in layouts if _ANY_MORE in layout), "")
        if known := self._lengths.get(self._key(subject)):
            return next((layout for layout in fixed if len(layout) == known[1]), general)
        if len(layouts) == 1:
            return layouts[0]
        return next((one for one in fixed if _spatial_axes(one) == self._spatial_axes), general)

    def _known_lengths(self, premises: Condition) -> Mapping[tuple[str, str], tuple[Subject, int]]:
        lengths = {}
        for part in premises:
            if not isinstance(part, Clause) or not isinstance(part.test, OneOf):
                continue
            subject, options = part.subject, part.test.options
            is_length = _has_layout(subject) and subject.steps == (Step("length"),)
            is_one_number = len(options) == 1 and isinstance(options[0], int)
            if (is_length or subject.facet == "rank") and is_one_number:
                lengths[self._key(subject)] = (subject, int(options[0]))
        return lengths


def _has_layout(subject: Subject) -> bool:
    return subject.facet == "shape" or (subject.root in _ATTRIBUTES and subject.facet == "value")


def _spatial_axes(layout: Iterable[str]) -> str:
    return "".join(letter for letter in layout if letter in _SPATIAL)


def _letter(layout: str, index: int) -> str:
    """Empty where the layout does not reach."""
    front, gap, back = layout.partition(_ANY_MORE)
    letters = back if gap and index < 0 else front
    return letters[index] if -len(letters) <= index < len(letters) else ""
