"""What folding constants, or no longer doing so, changes."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.diff.changes import Difference
from opmatrix.diff.wording import sentences
from opmatrix.limits import evaluate
from opmatrix.limits.conditions import Clause, clauses_in, subjects_in
from opmatrix.limits.limit import Limit
from opmatrix.spec.model import Backend


def folding_differences(old: Backend, new: Backend) -> Iterator[Difference]:
    """Folding makes more tensors constant, which a limit or a pattern may not want."""
    if old.folds_constants == new.folds_constants:
        return
    if old.folds_constants:
        yield Difference("folding-changed", "Constant nodes are no longer folded", "", True)
        return
    risks = [sentences([item], None) for item in new.distinct_limits() if _shuns_constants(item)]
    for pattern in new.patterns:
        if any(_is_of_constancy(part) for node in pattern.nodes for part in clauses_in(node.when)):
            risks.append("A pattern depends on which tensors are constant.")
    detail = min(risks, default="")
    lead = "Constant nodes are now folded"
    yield Difference("folding-changed", lead, detail, bool(risks), bool(risks))


def _shuns_constants(limit: Limit) -> bool:
    """Whether a node that keeps the limit could break it once one more tensor is constant."""
    if limit.effect == "slow":
        return False
    if any(_is_at_risk(clause, False) for clause in clauses_in(limit.when)):
        return True
    is_required = limit.kind == "require"
    return any(_is_at_risk(clause, is_required) for clause in clauses_in(limit.condition))


def _is_at_risk(clause: Clause, wanted: bool) -> bool:
    if not _is_of_constancy(clause):
        return False
    if clause.subject.facet != "constant":
        return True
    # A tensor that was known to vary may also become undecided, so that must not have passed.
    truths = [evaluate.test_holds(clause.test, is_constant) for is_constant in (True, False)]
    return truths != [wanted, not wanted]


def _is_of_constancy(clause: Clause) -> bool:
    leaves = (leaf for subject in subjects_in(clause) for leaf in subject.leaves())
    return any(leaf.facet == "constant" for leaf in leaves)
