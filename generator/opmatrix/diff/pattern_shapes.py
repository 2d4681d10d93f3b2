"""Whether two patterns match the same nodes, however each is written."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence

from opmatrix.core.definitions import Definition, OperatorSet
from opmatrix.diff.proof.clauses import Claim
from opmatrix.diff.proof.other_versions import completed
from opmatrix.diff.proof.search import Premises
from opmatrix.diff.proof.translate import condition_formula
from opmatrix.diff.proof.variables import Variables
from opmatrix.limits.conditions import Condition, clauses_in
from opmatrix.spec.model import ANY_INPUT, Pattern

_Feeds = tuple[int | None, ...]
"""For each input: the position of a node, a negative number for an outside tensor, or None."""
_CLAIMS: tuple[Claim, ...] = ("triggered", "untriggered")


def wiring(pattern: Pattern, operator_set: OperatorSet) -> Hashable:
    """Its operators and what feeds each, without the names."""
    uses = Counter(name for node in pattern.nodes for name in node.inputs or ())
    numbers: dict[str, int] = {}
    outside = 0
    shape: list[Hashable] = [pattern.operator_set]
    for position, node in enumerate(pattern.nodes):
        feeds: list[int | None] = []
        for name in node.inputs or ():
            # A name that is used once binds nothing.
            if name != ANY_INPUT and name not in numbers and uses[name] > 1:
                outside -= 1
                numbers[name] = outside
            feeds.append(None if name == ANY_INPUT else numbers.get(name))
        history = operator_set.operators.get(node.operator, ())
        shape.append((node.operator, _plain_feeds(tuple(feeds), position, history)))
        if node.id:
            numbers[node.id] = position
    return tuple(shape)


def _plain_feeds(feeds: _Feeds, position: int, history: Sequence[Definition]) -> _Feeds:
    """Empty where they say no more than the default: the node before feeds any input."""
    count = _input_count(history)
    is_commutative = count == 2 and all(definition.commutative for definition in history)
    if count is None or len(feeds) > count:
        return feeds
    feeds += (None,) * (count - len(feeds))
    named = [feed for feed in feeds if feed is not None]
    if not named:
        return ()
    if named == [position - 1] and position and (count == 1 or is_commutative):
        return ()
    if is_commutative and any(feed >= 0 for feed in named):
        return (*sorted(named), *(feed for feed in feeds if feed is None))
    return feeds


def _input_count(history: Sequence[Definition]) -> int | None:
    """None unless every valid node has the same number of inputs."""
    counts = set()
    for definition in history:
        inputs = definition.inputs
        if inputs is None or any(item.optional or item.variadic for item in inputs):
            return None
        counts.add(len(inputs))
    return counts.pop() if len(counts) == 1 else None


def match_alike(one: Pattern, other: Pattern, operator_set: OperatorSet) -> bool:
    """Of two patterns with one wiring: whether their `when` conditions are proved equivalent."""
    for mine, theirs in zip(one.nodes, other.nodes, strict=True):
        if mine.when == theirs.when:
            continue
        history = operator_set.operators.get(mine.operator, ())
        for definition in history or (None,):
            if not _are_equivalent(mine.when, theirs.when, completed(definition, history)):
                return False
    return True


def _are_equivalent(one: Condition, other: Condition, definition: Definition | None) -> bool:
    variables = Variables(definition, clauses_in(one + other))
    for claim in _CLAIMS:
        mine, theirs = (condition_formula(item, claim, variables, {}) for item in (one, other))
        if Premises([mine]).prove(theirs) != "proved" or Premises([theirs]).prove(mine) != "proved":
            return False
    return True
