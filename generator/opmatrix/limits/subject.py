"""The thing that a test looks at, such as `attr.strides.0` or `input.W.shape.-1`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, assert_never, get_args

from opmatrix.core.located import NOWHERE, Place, place_of
from opmatrix.core.words import suggestion

Root = Literal["attr", "param", "input", "output", "derived"]
Facet = Literal[
    "type",
    "rank",
    "shape",
    "value",
    "scale",
    "zero_point",
    "constant",
    "static",
    "present",
    "quantized",
    "per_axis",
    "quantized_axis",
    "count",
]
"""What is asked of a tensor. An attribute or a param has `value` and `present`.

`count` is of all tensors.
"""
StepName = Literal[
    "length",
    "product",
    "sum",
    "first_half",
    "second_half",
    "sorted",
    "distinct",
    "as_written",
    "index",
    "from",
    "abs_sum",
    "static",
]
Operation = Literal["product", "sum", "difference", "ratio", "pick"]

ROOTS: tuple[Root, ...] = get_args(Root)
ROLES = ("@data", "@weights", "@bias", "@parameter")
FACETS: tuple[Facet, ...] = tuple(facet for facet in get_args(Facet) if facet != "count")
"""Those of one tensor."""
OPERATIONS: tuple[Operation, ...] = get_args(Operation)

_INDEX = re.compile(r"-?[0-9]{1,6}")
_NUMBERED = re.compile(r"(from|abs_sum)_([0-9]{1,2})")
_ARRANGEMENTS = ("sorted", "distinct", "as_written")


class SubjectError(ValueError):
    """The text is not a subject."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class Step(NamedTuple):
    """One step from a list to a part of it or a number: `index`, `from`, `length` and so on."""

    name: StepName
    number: int = 0

    @property
    def keeps_list(self) -> bool:
        """Whether it leads to a list."""
        match self.name:
            case "from" | "first_half" | "second_half" | "abs_sum":
                return True
            case "sorted" | "distinct" | "as_written":
                return True
            case "index" | "length" | "product" | "sum" | "static":
                return False
            case _:
                assert_never(self.name)

    def __str__(self) -> str:
        match self.name:
            case "index":
                return str(self.number)
            case "from" | "abs_sum":
                return f"{self.name}_{self.number}"
            case "first_half" | "second_half" | "sorted" | "distinct" | "as_written":
                return self.name
            case "length" | "product" | "sum" | "static":
                return self.name
            case _:
                assert_never(self.name)


@dataclass(frozen=True, slots=True)
class Formula:
    """A quantity declared under `derived`."""

    operation: Operation
    terms: tuple[Subject | float, ...]
    called: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Subject:
    """A path to a value of a node. `str` gives it as a spec writes it."""

    root: Root
    name: str
    """An attribute, param or quantity; or a tensor's name, position, role or `*`."""
    facet: Facet = "value"
    steps: tuple[Step, ...] = ()
    formula: Formula | None = None
    place: Place = field(default=NOWHERE, compare=False)
    dimension: str = field(default="", compare=False)
    """For sentences, what a layout calls the dimension that its first step picks."""

    @property
    def is_tensor(self) -> bool:
        """Whether it names one or more tensors."""
        return self.root in ("input", "output") and self.facet != "count"

    @property
    def is_group(self) -> bool:
        """Whether it names tensors by role, or all of them."""
        return self.is_tensor and (self.name == "*" or self.name in ROLES)

    @property
    def position(self) -> int | None:
        """The tensor's position, if it is named by that."""
        if self.name.isdecimal() and _INDEX.fullmatch(self.name) and self.is_tensor:
            return int(self.name)
        return None

    def ends_with(self, step: StepName) -> bool:
        """Whether that is its last step."""
        return bool(self.steps) and self.steps[-1].name == step

    def leaves(self) -> Iterator[Subject]:
        """The subjects that are read from a node to know this one."""
        if self.formula is None:
            yield self
            return
        for term in self.formula.terms:
            if isinstance(term, Subject):
                yield from term.leaves()

    def __str__(self) -> str:
        facet: str = self.facet
        if self.root in ("attr", "param", "derived") and facet == "value":
            facet = ""
        return ".".join(filter(None, (self.root, self.name, facet, *map(str, self.steps))))


def is_list_facet(facet: Facet) -> bool:
    """Whether steps can follow a facet."""
    match facet:
        case "shape" | "value" | "scale" | "zero_point":
            return True
        case "type" | "rank" | "count" | "quantized_axis":
            return False
        case "constant" | "static" | "present" | "quantized" | "per_axis":
            return False
        case _:
            assert_never(facet)


def parse_subject(text: str) -> Subject:
    """The subject that a spec wrote, or a SubjectError. A `derived` one lacks its formula."""
    first, *rest = text.strip().split(".")
    root = next((root for root in ROOTS if root == first), None)
    if root is None or not rest or not all(rest):
        raise SubjectError(f'"{text}" is not a subject', _subject_hint(first, rest))
    name, *words = rest
    place = place_of(text)
    if root == "param":
        _check_param(text, name, words)
    if root in ("attr", "param") and words == ["present"]:
        return Subject(root, name, "present", place=place)
    if root in ("attr", "param", "derived"):
        return Subject(root, name, "value", _parse_steps(text, words, None), place=place)
    if rest == ["count"]:
        return Subject(root, "", "count", place=place)
    _check_selector(name)
    facet = _parse_facet(text, words)
    return Subject(root, name, facet, _parse_steps(text, words[1:], facet), place=place)


def _subject_hint(first: str, rest: list[str]) -> str:
    hint = "a subject looks like attr.NAME or input.NAME.rank"
    if first in ROOTS:
        return hint
    if not rest:
        return f'did you mean "attr.{first}"? ({hint})'
    return suggestion(first, ROOTS, hint)


def _check_param(text: str, name: str, words: list[str]) -> None:
    if name[0] in "*@-" or name.isdecimal():
        raise SubjectError(f'"{name}" is not the name of an attribute or an input')
    if words and words[0] in FACETS and words[0] != "present":
        hint = f"write param.{name} for the value, or input.{name}.{words[0]} for the tensor"
        raise SubjectError(f'in "{text}", a param has no "{words[0]}"', hint)


def _check_selector(name: str) -> None:
    if name.startswith("@") and name not in ROLES:
        raise SubjectError(f'"{name}" is not a role', suggestion(name, ROLES))
    if name.startswith("-"):
        raise SubjectError(f'"{name}" is not a position', "inputs and outputs count from 0")


def _parse_facet(text: str, words: list[str]) -> Facet:
    if not words:
        raise SubjectError(f'"{text}" names no property of the tensor', suggestion("", FACETS))
    for facet in FACETS:
        if facet == words[0]:
            return facet
    raise SubjectError(f'a tensor has no "{words[0]}"', suggestion(words[0], FACETS))


def _parse_steps(text: str, words: list[str], facet: Facet | None) -> tuple[Step, ...]:
    """`facet` is None for an attribute, a param or a quantity."""
    steps: list[Step] = []
    is_list = facet is None or is_list_facet(facet)
    for position, word in enumerate(words, 1):
        if word == "static" and facet == "shape" and position == len(words):
            steps.append(Step("static"))
            continue
        step = _parse_step(word)
        if not is_list:
            raise SubjectError(f'in "{text}", "{word}" follows something that is not a list')
        if step.name in _ARRANGEMENTS and words[-1] == "static":
            raise SubjectError(f'in "{text}", "static" cannot follow "{word}"')
        if step.name == "abs_sum" and (facet != "value" or steps):
            raise SubjectError(f'in "{text}", "{word}" must follow a tensor\'s "value"')
        steps.append(step)
        is_list = step.keeps_list
    return tuple(steps)


def _parse_step(word: str) -> Step:
    if _INDEX.fullmatch(word):
        return Step("index", int(word))
    if numbered := _NUMBERED.fullmatch(word):
        return Step("from" if numbered[1] == "from" else "abs_sum", int(numbered[2]))
    names = [name for name in get_args(StepName) if name != "static" and str(Step(name)) == name]
    if word in names:
        return Step(names[names.index(word)])
    choices = ("present", *names, "from_1", "abs_sum_0")
    raise SubjectError(f'"{word}" is not an index or a part of a list', suggestion(word, choices))
