"""Where a model's nodes, partitions and compute lie, as rectangles for a drawing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opmatrix.check.reasons import NodeResult
from opmatrix.check.results import CheckResult
from opmatrix.check.summary import percent
from opmatrix.core.words import counted, first_few

WIDTH = 1000
# However large the model, the drawing has this many columns at most.
_COLUMNS = 200
_MOST_PARTITIONS = 200
_PARTITION_LANES = 3


class Box(NamedTuple):
    """A rectangle. `top` and `height` are percentages of its strip."""

    left: float
    width: float
    top: float
    height: float
    kind: str
    """A place, or `partition`."""
    label: str


class Picture(NamedTuple):
    """Three strips, each with the counted nodes from left to right in order of execution."""

    places: list[Box]
    partitions: list[Box]
    compute: list[Box]
    nodes_per_column: int
    is_compute_exact: bool


def picture_of(result: CheckResult) -> Picture:
    """A column that stands for several nodes is divided among their places."""
    nodes = [node for node in result.nodes if node.counted]
    step = max(-(-len(nodes) // _COLUMNS), 1)
    columns = [nodes[start : start + step] for start in range(0, len(nodes), step)]
    tallest = max((sum(node.least_work for node in column) for column in columns), default=0)
    places: list[Box] = []
    compute: list[Box] = []
    for number, column in enumerate(columns):
        left, width = WIDTH * number * step / len(nodes), WIDTH * len(column) / len(nodes)
        counts = Counter(node.place for node in column)
        for place, top, height in _stacked(counts, len(column)):
            there = [node for node in column if node.place == place]
            places.append(Box(left, width, top, height, place, _names(there)))
        works: Counter[str] = Counter()
        for node in column:
            works[node.place] += node.least_work
        for place, top, height in _stacked(works, tallest):
            heavy = [node for node in column if node.place == place and node.least_work]
            share = result.share_of(heavy)
            label = _names(heavy) + ("" if share is None else f": {percent(share)}")
            compute.append(Box(left, width, top, height, place, label))
    is_exact = all(node.work is not None for node in nodes)
    return Picture(places, list(_partitions(nodes)), compute, step, is_exact)


def _stacked(amounts: Mapping[Any, int], full: int) -> Iterator[tuple[str, float, float]]:
    """From the bottom up, with the backend's part first."""
    top = 100.0
    for place in sorted(amounts, key=lambda place: (place != "backend", place)):
        if amounts[place]:
            height = 100 * amounts[place] / full
            top -= height
            yield place, top, height


def _partitions(nodes: Sequence[NodeResult]) -> Iterator[Box]:
    """Each reaches from its first node to its last. Neighbours take turns among a few lanes."""
    positions: dict[int, list[int]] = {}
    for position, node in enumerate(nodes):
        if node.partition:
            positions.setdefault(node.partition, []).append(position)
    largest = sorted(positions, key=lambda number: -len(positions[number]))[:_MOST_PARTITIONS]
    lanes = min(len(largest), _PARTITION_LANES)
    for turn, number in enumerate(sorted(largest)):
        first, last = positions[number][0], positions[number][-1]
        left, width = WIDTH * first / len(nodes), WIDTH * (last + 1 - first) / len(nodes)
        label = f"Partition {number:,}: {counted(len(positions[number]), 'node')}"
        yield Box(left, width, 100 * (turn % lanes) / lanes, 80 / lanes, "partition", label)


def _names(nodes: Sequence[NodeResult]) -> str:
    return first_few([f"{node.operator} {node.name[-60:]}" for node in nodes], 2)
