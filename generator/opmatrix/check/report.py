"""Check results for people: as terminal text, and as Markdown for a pull request."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from opmatrix.check.results import CheckResult, Reason, Verdict
from opmatrix.core.words import capitalised, counted, listing
from opmatrix.render.inline import markdown, markdown_code, markdown_literal, to_plain

_SECTIONS: dict[Verdict, tuple[str, int]] = {
    "blocked": ("Blocked", 6),
    "unknown": ("Could not be checked", 4),
    "runs": ("Advice", 2),
}
_MARKS = {"runs": "✅", "unknown": "❔", "blocked": "❌"}
_NAMES_SHOWN = 3


@dataclass
class _Cause:
    """One cause, with the nodes that it hits."""

    reason: Reason
    operators: Counter[str] = field(default_factory=Counter)
    names: list[str] = field(default_factory=list)
    found: dict[str, None] = field(default_factory=dict)

    @property
    def title(self) -> str:
        parts = [
            f"{name}×{count}" if count > 1 else name for name, count in self.operators.most_common()
        ]
        return (
            ", ".join(parts[:8]) + (f" and {len(parts) - 8} more" if len(parts) > 8 else "")
            or "The model"
        )

    def values(self) -> str:
        first, *others = self.found or [""]
        return first + (f" (and {counted(len(others), 'other case')})" if others else "")

    def nodes(self, show: Callable[[str], str] = str) -> str:
        rest = len(self.names) - _NAMES_SHOWN
        names = (
            name if len(name) <= 48 else f"…{name[-47:]}" for name in self.names[:_NAMES_SHOWN]
        )
        return ", ".join(map(show, names)) + (f" and {rest:,} more" if rest > 0 else "")


def as_text(results: Sequence[CheckResult], width: int = 100, everything: bool = False) -> str:
    def wrap(text: str, indent: int) -> str:
        first, later = " " * indent, " " * (indent + 2)
        return textwrap.fill(
            text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
        )

    blocks = []
    for result, target in _merged(results):
        lines = [
            f"{result.verdict.upper()}: {result.model}",
            wrap(f"on {target}", 2),
            wrap(_coverage(result), 2),
        ]
        for title, causes, hidden in _sections(result, everything):
            lines += ["", f"  {title}"]
            for cause in causes:
                found = cause.found and f"found: {to_plain(cause.values())}"
                way_out = cause.reason.way_out and f"way out: {to_plain(cause.reason.way_out)}"
                lines.append(wrap(f"{cause.title}: {to_plain(cause.reason.cause)}", 4))
                details = (found, way_out, cause.names and f"nodes: {cause.nodes()}")
                lines += [wrap(str(detail), 8) for detail in details if detail]
            if hidden:
                lines.append(f"    … and {counted(hidden, 'more cause')}; --all shows them")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def as_markdown(results: Sequence[CheckResult], everything: bool = False) -> str:
    lines = []
    for result, target in _merged(results):
        subject = f"{markdown_code(result.model)} on {markdown_literal(target)}"
        head = f"{capitalised(result.verdict)}: {subject}"
        lines += [f"### {_MARKS[result.verdict]} {head}", "", _coverage(result), ""]
        for title, causes, hidden in _sections(result, everything):
            lines += [f"| {title} | Why | Found | Nodes |", "|---|---|---|---|"]
            for cause in causes:
                why = markdown(f"{cause.reason.cause} {cause.reason.way_out}")
                cells = (
                    markdown_literal(cause.title),
                    why,
                    markdown(cause.values()),
                    cause.nodes(markdown_code),
                )
                lines.append(f"| {' | '.join(cells)} |")
            lines += ["", f"… and {counted(hidden, 'more cause')}.", ""] if hidden else [""]
    return "\n".join(lines).rstrip()


def ranking_rows(results: Sequence[CheckResult]) -> list[list[str]]:
    """One model's results as a table, with its header."""
    rows = [["Verdict", "Backend", "Nodes", "Partitions", "In the way"]]
    for result, devices in _by_outcome(results):
        verdict = result.verdict
        against = Counter(
            n.operator for n in result.nodes if verdict != "runs" and n.verdict == verdict
        )
        names = [name for name, _ in against.most_common()]
        is_whole = len(devices) == sum(other.backend == result.backend for other in results)
        rows.append(
            [
                verdict,
                f"{result.backend}@{result.release}"
                + ("" if is_whole else f" ({', '.join(devices)})"),
                f"{result.count('runs')}/{result.total}",
                str(result.partitions),
                ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else ""),
            ]
        )
    return rows


def ranking_markdown(results: Sequence[CheckResult]) -> str:
    head, *rows = ranking_rows(results)
    lines = [f"| {' | '.join(map(markdown_literal, row))} |" for row in (head, *rows)]
    lines.insert(1, "|---" * len(head) + "|")
    return "\n".join([f"### Backends for {markdown_code(results[0].model)}", "", *lines])


def _by_outcome(results: Sequence[CheckResult]) -> Iterator[tuple[CheckResult, list[str]]]:
    """Devices on which all goes alike are told once."""
    groups: dict[object, list[CheckResult]] = {}
    for result in results:
        outcome = (result.model, result.backend, result.release, result.nodes)
        groups.setdefault(outcome, []).append(result)
    for group in groups.values():
        yield group[0], [result.device or "" for result in group]


def _merged(results: Sequence[CheckResult]) -> Iterator[tuple[CheckResult, str]]:
    for result, devices in _by_outcome(results):
        on = f", device{'s' * (len(devices) > 1)} {listing(devices)}" if result.device else ""
        yield result, f"{result.name} {result.release} ({result.backend}){on}"


def _coverage(result: CheckResult) -> str:
    running, free = result.count("runs"), len(result.nodes) - result.total
    share = f" ({100 * running // result.total}%)" if result.total else ""
    parts = f", in {counted(result.partitions, 'partition')}" if running else ""
    rest = f" Not counted: {counted(free, 'constant or boundary node')}." if free else ""
    return f"{running:,} of {counted(result.total, 'node')} covered{share}{parts}.{rest}"


def _sections(result: CheckResult, everything: bool) -> Iterator[tuple[str, list[_Cause], int]]:
    causes = {(r.verdict, r.cause, r.way_out): _Cause(r) for r in result.reasons}
    for node in result.nodes:
        for key, reason in {(r.verdict, r.cause, r.way_out): r for r in node.reasons}.items():
            cause = causes.setdefault(key, _Cause(reason))
            cause.operators[node.operator] += 1
            cause.names.append(node.name)
            cause.found.update(dict.fromkeys(filter(None, [reason.found])))
    for verdict, (title, most) in _SECTIONS.items():
        found = [cause for cause in causes.values() if cause.reason.verdict == verdict]
        found.sort(key=lambda cause: -len(cause.names))
        shown = found if everything else found[:most]
        if found:
            yield title, shown, len(found) - len(shown)
