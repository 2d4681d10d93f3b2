"""One model on every backend, as a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from opmatrix.check.results import CheckResult, Verdict
from opmatrix.core.words import first_few
from opmatrix.render.writers.markdown import markdown_code, markdown_literal


def ranking_rows(results: Sequence[CheckResult]) -> list[list[str]]:
    """One model's results as a table, with its header. Devices whose rows are alike share one."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for result in results:
        alike.setdefault(_ranking_row(result), []).append(result.device or "")
    rows_of = Counter(backend for _, backend, *_ in alike)
    rows = [["Verdict", "Backend", "Nodes", "Partitions", "In the way"]]
    for (verdict, backend, *rest), devices in alike.items():
        on = f" ({first_few(devices, 3)})" if rows_of[backend] > 1 else ""
        rows.append([verdict, backend + on, *rest])
    return rows


def _ranking_row(result: CheckResult) -> tuple[str, ...]:
    blocked, unknown = (_operators(result, verdict) for verdict in ("blocked", "unknown"))
    blocked += ["the opset"] * bool(result.reasons)
    against = (first_few(blocked, 3), unknown and f"unknown: {first_few(unknown, 2)}")
    return (
        result.verdict,
        f"{result.backend}@{result.release}",
        f"{result.count('runs')}/{result.total}",
        str(result.partitions),
        "; ".join(part for part in against if part),
    )


def _operators(result: CheckResult, verdict: Verdict) -> list[str]:
    counts = Counter(node.operator for node in result.nodes if node.verdict == verdict)
    return [name for name, _ in counts.most_common()]


def ranking_markdown(results: Sequence[CheckResult]) -> str:
    head, *rows = ranking_rows(results)
    lines = [f"| {' | '.join(map(markdown_literal, row))} |" for row in (head, *rows)]
    lines.insert(1, "|---" * len(head) + "|")
    return "\n".join([f"### Backends for {markdown_code(results[0].model)}", "", *lines])
