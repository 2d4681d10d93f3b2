"""Placement: where each unit would run, what comes of the whole model, and where its work lies."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from opmatrix.check.causes import Cause, UnmetLimit, is_declined, is_fatal
from opmatrix.check.device import Judgement
from opmatrix.check.reasons import NodeResult, Place
from opmatrix.check.results import Outcome
from opmatrix.graph.model import Node, Tensor


def place_of(judgement: Judgement, on_fallback: Callable[[], Place]) -> Place:
    """`on_fallback` says where the unit runs if the backend hands it on."""
    if judgement.verdict == "runs":
        return "backend"
    fatal = {cause.verdict for cause in judgement.causes if is_fatal(cause)}
    if any(map(is_declined, judgement.causes)):
        # The backend never takes the node, so it can crash on it only as it reads the model.
        fatal = {cause.verdict for cause in judgement.causes if is_tested_at_load(cause)}
    if "blocked" in fatal:
        return "nowhere"
    otherwise = on_fallback()
    is_taken = otherwise in ("backend", "fallback", "either")
    if judgement.verdict == "blocked" and not is_taken:
        return otherwise
    if fatal or not is_taken:
        return "unknown"
    return "fallback" if judgement.verdict == "blocked" else "either"


def is_tested_at_load(cause: Cause) -> bool:
    """Whether it stops the runtime even on a node that is left to the fallback."""
    return isinstance(cause, UnmetLimit) and cause.limit.at_load and is_fatal(cause)


def outcome_of(places: Collection[Place]) -> Outcome:
    """One unit on the fallback makes it `split`, wherever those in doubt go."""
    if "nowhere" in places:
        return "fails"
    if "unknown" in places:
        return "unknown"
    if "fallback" in places:
        return "split"
    return "unknown" if "either" in places else "whole"


def compute_share(nodes: Iterable[NodeResult]) -> float | None:
    """The share of multiply-accumulates that is known to be on the backend."""
    here: list[int | None] = []
    elsewhere: list[int | None] = []
    for node in nodes:
        if node.counted:
            (here if node.place == "backend" else elsewhere).append(node.work)
    if not elsewhere:
        return 1.0
    has_work_here = any(work != 0 for work in here)
    has_work_elsewhere = any(work != 0 for work in elsewhere)
    if has_work_here != has_work_elsewhere:
        # All of it is on one side, however much it is.
        return 1.0 if has_work_here else 0.0
    if None in here or None in elsewhere or not has_work_here:
        return None if here else 0.0
    on_backend = sum(filter(None, here))
    return on_backend / (on_backend + sum(filter(None, elsewhere)))


def least_work(node: Node, count: Callable[[Node], int | None]) -> int:
    """Its multiply-accumulates with every open dimension as 1; failing that, 1."""
    smallest = replace(
        node, inputs=tuple(map(_smallest, node.inputs)), outputs=tuple(map(_smallest, node.outputs))
    )
    work = count(smallest)
    return 1 if work is None else work


def _smallest(tensor: Tensor | None) -> Tensor | None:
    if tensor is None or tensor.shape is None or None not in tensor.shape:
        return tensor
    return Tensor(tensor.name, shape=tuple(1 if size is None else size for size in tensor.shape))
