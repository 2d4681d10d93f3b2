"""The thing that a test looks at, such as `attr.strides.0` or `input.W.shape.-1`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from opmatrix.core.located import NOWHERE, Place, place_of
from opmatrix.core.words import suggestion

ROOTS = ("attr", "input", "output", "derived")
ROLES = ("@data", "@weights", "@bias", "@parameter")
LIST_FACETS = ("shape", "value", "scale", "zero_point")
FLAG_FACETS = ("constant", "static", "present", "quantized", "per_axis")
FACETS = ("type", "rank", *LIST_FACETS, *FLAG_FACETS)
SLICES = ("first_half", "second_half")
ARRANGEMENTS = ("sorted", "distinct", "as_written")
TOTALS = ("length", "product", "sum")
OPERATIONS = ("product", "sum", "difference", "ratio", "pick")

_INDEX = re.compile(r"-?[0-9]{1,6}")
_NUMBERED = re.compile(r"(from|abs_sum)_([0-9]{1,2})")


class SubjectError(ValueError):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


class Step(NamedTuple):
    """One step from a list to a part of it or a number: `index`, `from`, `length` and so on."""

    name: str
    number: int = 0

    @property
    def keeps_list(self) -> bool:
        return self.name in (*SLICES, *ARRANGEMENTS, "from", "abs_sum")

    def __str__(self) -> str:
        if self.name == "index":
            return str(self.number)
        return f"{self.name}_{self.number}" if self.name in ("from", "abs_sum") else self.name


@dataclass(frozen=True, slots=True)
class Formula:
    """A quantity declared under `derived`."""

    operation: str
    terms: tuple[Subject | float, ...]
    called: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Subject:
    root: str
    name: str
    """An attribute or quantity; or a tensor's name, position, role or `*`."""
    facet: str = "value"
    steps: tuple[Step, ...] = ()
    formula: Formula | None = None
    place: Place = field(default=NOWHERE, compare=False)

    @property
    def is_tensor(self) -> bool:
        return self.root in ("input", "output") and self.facet != "count"

    @property
    def is_group(self) -> bool:
        return self.is_tensor and (self.name == "*" or self.name in ROLES)

    @property
    def position(self) -> int | None:
        is_number = self.name.isdecimal() and _INDEX.fullmatch(self.name)
        return int(self.name) if is_number and self.is_tensor else None

    def leaves(self) -> Iterator[Subject]:
        """The subjects that are read from a node to know this one."""
        if self.formula is None:
            yield self
            return
        for term in self.formula.terms:
            if isinstance(term, Subject):
                yield from term.leaves()

    def __str__(self) -> str:
        facet = self.facet if self.root in ("input", "output") or self.facet != "value" else ""
        return ".".join(filter(None, (self.root, self.name, facet, *map(str, self.steps))))


def parse_subject(text: str) -> Subject:
    """Raises SubjectError. A `derived` subject comes back without its formula."""
    root, *rest = text.strip().split(".")
    place = place_of(text)
    if root not in ROOTS or not rest or not all(rest):
        hint = "a subject looks like attr.NAME or input.NAME.rank"
        if not rest and root not in ROOTS:
            raise SubjectError(
                f'"{text}" is not a subject', f'did you mean "attr.{root}"? ({hint})'
            )
        raise SubjectError(
            f'"{text}" is not a subject', hint if root in ROOTS else suggestion(root, ROOTS, hint)
        )
    name, *words = rest
    if root == "attr" and words == ["present"]:
        return Subject(root, name, "present", place=place)
    if root in ("attr", "derived"):
        return Subject(root, name, "value", _parse_steps(text, words, root), place=place)
    if rest == ["count"]:
        return Subject(root, "", "count", place=place)
    _check_selector(name)
    facet = words[0] if words else ""
    if facet not in FACETS:
        raise SubjectError(
            f'a tensor has no "{facet}"' if facet else f'"{text}" names no property of the tensor',
            suggestion(facet, FACETS),
        )
    return Subject(root, name, facet, _parse_steps(text, words[1:], facet), place=place)


def _check_selector(name: str) -> None:
    if name.startswith("@") and name not in ROLES:
        raise SubjectError(f'"{name}" is not a role', suggestion(name, ROLES))
    if name.startswith("-"):
        raise SubjectError(f'"{name}" is not a position', "inputs and outputs count from 0")


def _parse_steps(text: str, words: list[str], source: str) -> tuple[Step, ...]:
    steps: list[Step] = []
    is_list = source in (*LIST_FACETS, "attr", "derived")
    for position, word in enumerate(words, 1):
        if word == "static" and source == "shape" and position == len(words):
            steps.append(Step(word))
            continue
        step = _parse_step(word)
        if not is_list:
            raise SubjectError(f'in "{text}", "{word}" follows something that is not a list')
        if step.name in ARRANGEMENTS and words[-1] == "static":
            raise SubjectError(f'in "{text}", "static" cannot follow "{word}"')
        if step.name == "abs_sum" and (source != "value" or steps):
            raise SubjectError(f'in "{text}", "{word}" must follow a tensor\'s "value"')
        steps.append(step)
        is_list = step.keeps_list
    return tuple(steps)


def _parse_step(word: str) -> Step:
    if _INDEX.fullmatch(word):
        return Step("index", int(word))
    if numbered := _NUMBERED.fullmatch(word):
        return Step(numbered[1], int(numbered[2]))
    if word in (*SLICES, *ARRANGEMENTS, *TOTALS):
        return Step(word)
    choices = ("present", *TOTALS, *SLICES, *ARRANGEMENTS, "from_1", "abs_sum_0")
    raise SubjectError(f'"{word}" is not an index or a part of a list', suggestion(word, choices))
