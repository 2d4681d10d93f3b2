"""Looks for a node that satisfies some formulas. If there is none, their opposite is proved."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple, assert_never

from opmatrix.diff.proof.formulas import (
    FALSE,
    TRUE,
    And,
    Atom,
    Every,
    Formula,
    Or,
    Some,
    Variable,
    atoms_in,
    conjunction,
    conjuncts,
    disjunction,
    negation,
)

Outcome = Literal["proved", "refuted", "open"]
"""open: no proof was found, though there may be one."""

# Leaving out a premise, or giving up, can only lose a proof. So each proof has a bounded cost.
_MOST_PREMISES_PER_KEY = 8
_MOST_BRANCHES = 200


class _Range(NamedTuple):
    """What is known of one variable."""

    allowed: int
    wanted: tuple[int, ...] = ()
    """Sets of cells that must each hold an element."""

    def with_atom(self, atom: Atom) -> _Range:
        match atom:
            case Every():
                return _Range(self.allowed & atom.cells, self.wanted)
            case Some():
                return _Range(self.allowed, (*self.wanted, atom.cells))
            case _:
                assert_never(atom)

    def is_possible(self, variable: Variable) -> bool:
        if variable.is_single:
            return bool(self.allowed)
        return all(self.allowed & cells for cells in self.wanted)


class Premises:
    """Formulas that are taken to hold, indexed once for many questions."""

    def __init__(self, formulas: Iterable[Formula]) -> None:
        self._given = dict.fromkeys(conjuncts(conjunction(formulas)))
        self._ranges: dict[Variable, _Range] = {}
        self._choices: dict[Atom | Variable, dict[Formula, None]] = defaultdict(dict)
        for formula in self._given:
            if isinstance(formula, Every | Some):
                self._ranges[formula.variable] = self._range(formula.variable).with_atom(formula)
                continue
            for atom in atoms_in(formula):
                self._choices[atom][formula] = None
                self._choices[atom.variable][formula] = None
        is_possible = all(known.is_possible(variable) for variable, known in self._ranges.items())
        self._is_void = FALSE in self._given or not is_possible

    def prove(self, goal: Formula, assuming: Formula = TRUE) -> Outcome:
        """Whether the goal follows from the premises and the assumption."""
        if self._is_void or goal == TRUE or goal in self._given:
            return "proved"
        asked = [*atoms_in(goal), *atoms_in(assuming)]
        choices, is_whole = self._bearing_on(asked)
        pending = [negation(goal), assuming, *choices]
        variables = {atom.variable for formula in pending for atom in atoms_in(formula)}
        search = _Search()
        if not search.finds_node(pending, {item: self._range(item) for item in variables}):
            return "proved"
        is_exact = all(atom.variable.is_exact for atom in asked)
        return "refuted" if is_whole and is_exact and search.branches_left > 0 else "open"

    def allow(self, formula: Formula) -> bool:
        """False only if it is proved that no node satisfies the premises and the formula."""
        return self.prove(FALSE, formula) != "proved"

    def _range(self, variable: Variable) -> _Range:
        return self._ranges.get(variable) or _Range(variable.cells)

    def _bearing_on(self, asked: Sequence[Atom]) -> tuple[list[Formula], bool]:
        """The premises with alternatives that are near a question, and whether that is all."""
        keys: dict[Atom | Variable, None] = dict.fromkeys(asked)
        keys.update(dict.fromkeys(atom.variable for atom in asked))
        chosen = dict.fromkeys(self._first_under(keys))
        is_whole = all(len(self._choices.get(key, ())) <= _MOST_PREMISES_PER_KEY for key in keys)
        if is_whole:
            further = (atom.variable for formula in list(chosen) for atom in atoms_in(formula))
            chosen.update(dict.fromkeys(self._first_under(dict.fromkeys(further))))
        return list(chosen), is_whole

    def _first_under(self, keys: Iterable[Atom | Variable]) -> Iterator[Formula]:
        for key in keys:
            yield from islice(self._choices.get(key, ()), _MOST_PREMISES_PER_KEY)


class _Search:
    """Tries the alternatives one by one, and takes at once whatever leaves no choice."""

    def __init__(self) -> None:
        self.branches_left = _MOST_BRANCHES

    def finds_node(self, pending: list[Formula], ranges: dict[Variable, _Range]) -> bool:
        """Also true once it has given up."""
        choices = _propagate(pending, ranges)
        if choices is None:
            return False
        if not choices:
            return True
        first, *rest = choices
        for alternative in first.parts:
            self.branches_left -= 1
            if self.branches_left <= 0 or self.finds_node([alternative, *rest], dict(ranges)):
                return True
        return False


def _propagate(pending: list[Formula], ranges: dict[Variable, _Range]) -> list[Or] | None:
    """Narrows the ranges by all that must hold. Gives the choices left; None if it cannot hold."""
    while True:
        choices: list[Or] = []
        has_narrowed = False
        for formula in pending:
            for part in conjuncts(_simplified(formula, ranges)):
                if part == FALSE:
                    return None
                if isinstance(part, Or):
                    choices.append(part)
                elif isinstance(part, Every | Some):
                    ranges[part.variable] = ranges[part.variable].with_atom(part)
                    has_narrowed = True
                    if not ranges[part.variable].is_possible(part.variable):
                        return None
        if not has_narrowed:
            return choices
        pending = list(choices)


def _simplified(formula: Formula, ranges: dict[Variable, _Range]) -> Formula:
    """Without the parts that the ranges decide."""
    match formula:
        case Every(variable, cells):
            known = ranges[variable]
            if not known.allowed & ~cells:
                return TRUE
            return formula if known.with_atom(formula).is_possible(variable) else FALSE
        case Some(variable, cells):
            return formula if ranges[variable].allowed & cells else FALSE
        case And(parts):
            return conjunction([_simplified(part, ranges) for part in parts])
        case Or(parts):
            return disjunction([_simplified(part, ranges) for part in parts])
        case _:
            assert_never(formula)
