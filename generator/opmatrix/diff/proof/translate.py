"""Limits and conditions as formulas."""

from __future__ import annotations

from typing import assert_never

from opmatrix.diff.proof.clauses import Claim, clause_formula
from opmatrix.diff.proof.formulas import Formula, conjunction, conjuncts, disjunction, every
from opmatrix.diff.proof.scales import UNKNOWN, cell
from opmatrix.diff.proof.tensor_types import Casts
from opmatrix.diff.proof.variables import Variables
from opmatrix.limits.conditions import AnyOf, Condition
from opmatrix.limits.limit import Limit


def limit_formula(limit: Limit, variables: Variables, casts: Casts) -> Formula:
    """The node is known to keep the limit. Each of its demands is one conjunct."""
    match limit.kind:
        case "require":
            kept = condition_formula(limit.condition, "met", variables, casts)
        case "forbid":
            kept = condition_formula(limit.condition, "untriggered", variables, casts)
        case "text":
            words = " ".join(limit.text.lower().rstrip(". ").split())
            prose = variables.named(words, cell(0) | UNKNOWN, is_single=True, is_exact=True)
            kept = every(prose, cell(0))
        case _:
            assert_never(limit.kind)
    spared = condition_formula(limit.when, "untriggered", variables, casts)
    return conjunction(disjunction((spared, demand)) for demand in conjuncts(kept))


def condition_formula(
    condition: Condition, claim: Claim, variables: Variables, casts: Casts
) -> Formula:
    """The claim holds of the condition."""
    of_parts, of_alternatives = conjunction, disjunction
    if claim == "untriggered":
        of_parts, of_alternatives = disjunction, conjunction
    formulas = []
    for part in condition:
        if isinstance(part, AnyOf):
            inner = [condition_formula(item, claim, variables, casts) for item in part.alternatives]
            formulas.append(of_alternatives(inner))
        else:
            formulas.append(clause_formula(part, claim, variables, casts))
    return of_parts(formulas)
