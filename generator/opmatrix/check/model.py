"""The verdict on a whole model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from opmatrix.check.judge import Judge
from opmatrix.check.partitions import Task, count_partitions
from opmatrix.check.patterns import PatternFinder
from opmatrix.check.results import VERDICTS, CheckResult, NodeResult, Reason, verdict_of
from opmatrix.check.unlisted import refused_opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing
from opmatrix.graph.model import Graph, Model, Node
from opmatrix.spec.model import Backend

MAX_FUNCTION_DEPTH = 32
MAX_FUNCTION_CALLS = 100_000


def accepts_format(backend: Backend, model: Model) -> bool:
    """Whether the backend speaks of the model's format at all."""
    return any(
        coverage.operator_set.framework == model.framework or coverage.id in model.opsets
        for coverage in backend.opsets.values()
    )


def check_on(model: Model, label: str, backend: Backend, device: str | None) -> CheckResult:
    return check_on_each(model, label, backend, (device,))[0]


def check_on_each(
    model: Model, label: str, backend: Backend, devices: Sequence[str | None]
) -> list[CheckResult]:
    """Devices that differ in nothing that the model uses are judged once."""
    results: dict[str | None, CheckResult] = {}
    for device in devices:
        if device not in results:
            judge = Judge(backend, device)
            results[device] = result = _checked(model, label, judge)
            for other in devices:
                if other not in results and judge.speaks_for(other):
                    results[other] = replace(result, device=str(other))
    return [results[device] for device in devices]


def _checked(model: Model, label: str, judge: Judge) -> CheckResult:
    backend, device, walk = judge.backend, judge.device, _Walk(judge, label)
    partitions = sum(count_partitions(walk.graph(graph)) for graph in model.graphs)
    # A runtime refuses an opset that the model imports, even if no node that counts is in it.
    told = {reason for node in walk.results for reason in node.reasons}
    spoken = (c for c in backend.opsets.values() if c.id in model.opsets)
    refusals = filter(None, (refused_opset(c, model.opsets[c.id]) for c in spoken))
    return CheckResult(
        label,
        str(backend.id),
        str(backend.name),
        str(backend.release),
        device and str(device),
        tuple(walk.results),
        partitions + walk.nested_partitions,
        tuple(reason for reason in refusals if reason not in told),
    )


class _Walk:
    def __init__(self, judge: Judge, label: str) -> None:
        self.results: list[NodeResult] = []
        self.nested_partitions = 0
        self._label = label
        self._judge = judge
        others = (device for device in judge.backend.devices if device != judge.device)
        self._others = [Judge(judge.backend, device) for device in others]
        self._calls = 0

    def graph(self, graph: Graph, depth: int = 0) -> list[Task]:
        """Judges every node, and returns the tasks of those that count."""
        fused = dict(self._fused(graph))
        tasks: list[Task] = []
        for node in graph.nodes:
            if body := self._local_body(node, depth):
                tasks += self.graph(body, depth + 1)
                links = zip(body.outputs, node.outputs, strict=False)
                tasks += [Task((inner,), (outer,), None) for inner, outer in links]
                continue
            first = len(self.results)
            self.results.append(result := self._result(node, fused.get(node)))
            pieces = sum([count_partitions(self.graph(body, depth)) for body in node.bodies])
            runs = all(inner.verdict == "runs" for inner in self.results[first:])
            # Unless the backend takes the node whole, the graphs within it are split on their own.
            self.nested_partitions += 0 if runs else pieces
            if result.counted:
                tasks.append(Task.of(node, runs))
        return tasks

    def _local_body(self, node: Node, depth: int) -> Graph | None:
        """A function of the model's own stands for its body, unless the backend lists it."""
        if not node.calls_own_function or not node.expand or self._judge.is_listed(node):
            return None
        self._calls += 1
        if depth > MAX_FUNCTION_DEPTH or self._calls > MAX_FUNCTION_CALLS:
            raise OpmatrixError(
                f"{self._label}: its functions call themselves, nest over {MAX_FUNCTION_DEPTH} "
                f"deep, or are called over {MAX_FUNCTION_CALLS:,} times"
            )
        expansion = node.expand()
        return expansion.body if expansion else None

    def _fused(self, graph: Graph) -> Iterator[tuple[Node, tuple[str, list[Reason]]]]:
        judge = self._judge
        if not judge.backend.patterns:
            return
        finder = PatternFinder(graph, judge.facts, judge.name)
        for pattern, nodes in finder.matches(judge.backend.patterns):
            own = list(map(judge.in_pattern, nodes, [pattern] * len(nodes), pattern.nodes))
            # The pattern runs as one, so what stands against a part stands against all.
            shared = list(dict.fromkeys(reason for reasons in own for reason in reasons))
            for node in nodes:
                yield node, (str(pattern.name), shared)

    def _result(self, node: Node, fused: tuple[str, list[Reason]] | None) -> NodeResult:
        judge, pattern = self._judge, None
        reasons = judge.reasons(node)
        if fused and _rank(fused[1]) <= _rank(reasons):
            pattern, reasons = fused
        elif self._others and verdict_of(reasons) == "blocked":
            reasons = self._with_devices(node, reasons)
        name = str(judge.name(node))
        counted = not judge.is_free(node)
        return NodeResult(node.name, name, node.operator_set, tuple(reasons), counted, pattern)

    def _with_devices(self, node: Node, reasons: list[Reason]) -> list[Reason]:
        # One judge answers for every device on which all would go as it does on its own.
        blocks = {self._judge: True}
        devices = []
        for other in self._others:
            alike = next((judge for judge in blocks if judge.speaks_for(other.device)), other)
            if alike is other:
                blocks[other] = verdict_of(other.reasons(node)) == "blocked"
            if not blocks[alike]:
                devices.append(other.device)
        way = f"That does not block it on {listing(devices)}."
        return [
            replace(reason, way_out=f"{reason.way_out} {way}".strip())
            if devices and reason.verdict == "blocked"
            else reason
            for reason in reasons
        ]


def _rank(reasons: list[Reason]) -> int:
    return VERDICTS.index(verdict_of(reasons))
