"""Findings grouped by their cause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from opmatrix.check.reasons import VERDICTS, NodeResult, Reason


@dataclass
class CauseGroup:
    """One cause, with the nodes that it hits. It has none if it is of the whole model."""

    reason: Reason
    nodes: list[NodeResult] = field(default_factory=list)
    found: dict[str, None] = field(default_factory=dict)
    """What the nodes have that breaks it, each once."""
    followers: int = 0
    """The other nodes that are held back only because of these."""

    @property
    def operators(self) -> Counter[str]:
        """How many of the nodes each operator has."""
        return Counter(node.operator for node in self.nodes)

    @property
    def cost(self) -> tuple[bool, bool, int, int, int]:
        """What stops the model comes first, then what takes most compute off the backend."""
        deciding = [node for node in self.nodes if node.verdict == self.reason.verdict]
        stops = any(node.place == "nowhere" for node in deciding)
        work = sum(node.least_work for node in deciding)
        return not self.nodes, stops, work, len(deciding) + self.followers, len(self.nodes)


def grouped_by_cause(of_model: Iterable[Reason], nodes: Iterable[NodeResult]) -> list[CauseGroup]:
    """What blocks, then what is not known, then advice; within each, the costliest first."""
    groups: dict[tuple[str, ...], CauseGroup] = {}
    for reason in of_model:
        _note(groups.setdefault(_key(reason), CauseGroup(reason)), reason)
    followers: Counter[str] = Counter()
    for node in nodes:
        followers.update({reason.follows_from for reason in node.reasons if reason.follows_from})
        own = {_key(reason): reason for reason in node.reasons if not reason.follows_from}
        for key, reason in own.items():
            group = groups.setdefault(key, CauseGroup(reason))
            group.nodes.append(node)
            _note(group, reason)
    for group in _costliest_first(groups.values()):
        group.followers = sum(followers.pop(operator, 0) for operator in group.operators)
    return _costliest_first(groups.values())


def _costliest_first(groups: Iterable[CauseGroup]) -> list[CauseGroup]:
    return sorted(
        groups, key=lambda one: (VERDICTS.index(one.reason.verdict), one.cost), reverse=True
    )


def _key(reason: Reason) -> tuple[str, ...]:
    return reason.verdict, reason.cause, reason.way_out, reason.workaround


def _note(group: CauseGroup, reason: Reason) -> None:
    if reason.found:
        group.found[reason.found] = None
