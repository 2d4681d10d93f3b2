"""One model on every backend, as a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from opmatrix.check.reasons import Verdict, verdict_of
from opmatrix.check.results import CheckResult
from opmatrix.check.summary import percent
from opmatrix.core.words import first_few, unique
from opmatrix.render.writers.markdown import markdown_code, markdown_literal, to_markdown


def ranking_rows(results: Sequence[CheckResult]) -> list[list[str]]:
    """Ranked results as a table, with its header. A backend's row is its best device's."""
    rows_of: dict[str, dict[str | None, list[str]]] = {}
    for result in results:
        rows_of.setdefault(result.backend, {})[result.device] = _ranking_row(result)
    rows = [["Outcome", "Verdict", "Backend", "Compute", "Nodes", "Partitions", "In the way"]]
    for by_device in rows_of.values():
        best = next(iter(by_device.values()))
        devices = [device or "" for device, row in by_device.items() if row == best]
        on = f" ({first_few(devices, 3)})" if len(devices) < len(by_device) else ""
        rows.append([*best[:2], best[2] + on, *best[3:]])
    return rows


def _ranking_row(result: CheckResult) -> list[str]:
    return [
        result.outcome,
        result.verdict,
        f"{result.backend}@{result.release}",
        "?" if result.compute is None else percent(result.compute),
        f"{result.count('runs')}/{result.total}",
        str(result.partitions),
        operators_in_the_way(result),
    ]


def operators_in_the_way(result: CheckResult) -> str:
    """The first few that are blocked, and the first few that could not be checked."""
    blocked, unknown = (_operators(result, verdict) for verdict in ("blocked", "unknown"))
    if verdict_of(result.reasons) == "blocked":
        blocked.insert(0, "the model as a whole")
    against = (first_few(blocked, 3), unknown and f"unknown: {first_few(unknown, 2)}")
    return "; ".join(part for part in against if part)


def _operators(result: CheckResult, verdict: Verdict) -> list[str]:
    """Those of the costliest causes first."""
    names = []
    for group in result.causes:
        deciding = Counter(node.operator for node in group.nodes if node.verdict == verdict)
        if group.reason.verdict == verdict:
            names += [name for name, _ in deciding.most_common()]
    return list(unique(names))


def ranking_markdown(results: Sequence[CheckResult]) -> str:
    head, *rows = ranking_rows(results)
    lines = [f"| {' | '.join(map(markdown_literal, row))} |" for row in (head, *rows)]
    lines.insert(1, "|---" * len(head) + "|")
    title = f"### Backends for {markdown_code(results[0].model)}"
    assumed = [line for one in results[0].assumptions for line in (to_markdown(one), "")]
    return "\n".join([title, "", *assumed, *lines])
