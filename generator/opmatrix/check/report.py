"""Check results for people: as terminal text, and as Markdown for a pull request."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from opmatrix.check.results import CheckResult, Reason, Verdict
from opmatrix.core.words import capitalised, counted, first_few, listing, unique
from opmatrix.render.writers.markdown import markdown_code, markdown_literal, to_markdown
from opmatrix.render.writers.plain import to_plain
from opmatrix.spec.model import HOST

_SECTIONS: dict[Verdict, tuple[str, int]] = {
    "blocked": ("Blocked", 6),
    "unknown": ("Could not be checked", 4),
    "runs": ("Advice", 2),
}
_MARKS = {"runs": "✅", "unknown": "❔", "blocked": "❌"}
_NAMES_SHOWN = 3
_OPERATORS_SHOWN = 12
_SCREEN_LINES = 40


@dataclass
class _Cause:
    """One cause, with the nodes that it hits."""

    reason: Reason
    operators: Counter[str] = field(default_factory=Counter)
    names: list[str] = field(default_factory=list)
    found: dict[str, None] = field(default_factory=dict)
    decides: int = 0
    """How many of the nodes have nothing worse against them."""

    def title(self, everything: bool) -> str:
        parts = [
            f"{name}×{count:,}" if count > 1 else name
            for name, count in self.operators.most_common()
        ]
        return first_few(parts, len(parts) if everything else _OPERATORS_SHOWN) or "The model"

    def values(self, everything: bool) -> str:
        first, *others = self.found or [""]
        if everything or not others:
            return "; or ".join(self.found)
        return f"{first} (and {counted(len(others), 'other case')})"

    def nodes(self, show: Callable[[str], str] = str, room: int = 200) -> str:
        names = [name if len(name) <= 60 else f"…{name[-59:]}" for name in self.names]
        shown = [show(name) for name in names[:_NAMES_SHOWN]] + names[_NAMES_SHOWN:]
        options = [first_few(shown, most) for most in range(_NAMES_SHOWN, 0, -1)]
        return next((text for text in options if len(text) <= room), options[-1])


_Section = tuple[str, list[_Cause], int]
"""A title, the causes under it, and how many of them to show."""


def as_text(results: Sequence[CheckResult], width: int = 100, everything: bool = False) -> str:
    blocks = []
    for result, target in _merged(results):
        head = [f"{result.verdict.upper()}: {result.model}"]
        head += _wrap(f"on {target}", 2, width) + _wrap(_coverage(result), 2, width)
        head += _wrap(_outcome(result), 2, width)
        sections = list(_sections(result, everything))
        while True:
            lines = head + [line for part in sections for line in _lines(part, width, everything)]
            longer = [n for n, (_, _, shown) in enumerate(sections) if shown > 1]
            if everything or len(lines) <= _SCREEN_LINES or not longer:
                break
            title, causes, shown = sections[longer[-1]]
            sections[longer[-1]] = (title, causes, shown - 1)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def _lines(section: _Section, width: int, everything: bool) -> Iterator[str]:
    title, causes, shown = section
    yield from ("", f"  {title}")
    for cause in causes[:shown]:
        yield from _wrap(f"{cause.title(everything)}: {to_plain(cause.reason.cause)}", 4, width)
        details = {
            "found": to_plain(cause.values(everything)),
            "way out": to_plain(cause.reason.way_out),
            "nodes": cause.nodes(room=width - len("        nodes: ")),
        }
        for label, detail in details.items():
            yield from _wrap(f"{label}: {detail}", 8, width) if detail else ()
    if shown < len(causes):
        yield f"    … and {counted(len(causes) - shown, 'more cause')}; --all shows them"


def _wrap(text: str, indent: int, width: int) -> list[str]:
    first, later = " " * indent, " " * (indent + 2)
    return textwrap.wrap(
        text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def as_markdown(results: Sequence[CheckResult], everything: bool = False) -> str:
    lines = []
    for result, target in _merged(results):
        subject = f"{markdown_code(result.model)} on {markdown_literal(target)}"
        head = f"{capitalised(result.verdict)}: {subject}"
        lines += [f"### {_MARKS[result.verdict]} {head}", "", _coverage(result)]
        lines += [markdown_literal(_outcome(result)), ""]
        for title, causes, shown in _sections(result, everything):
            hidden = len(causes) - shown
            lines += [f"| {title} | Why | Found | Nodes |", "|---|---|---|---|"]
            for cause in causes[:shown]:
                why = to_markdown(f"{cause.reason.cause} {cause.reason.way_out}")
                cells = (
                    markdown_literal(cause.title(everything)),
                    why,
                    to_markdown(cause.values(everything)),
                    cause.nodes(markdown_code),
                )
                lines.append(f"| {' | '.join(cells)} |")
            lines += ["", f"… and {counted(hidden, 'more cause')}.", ""] if hidden else [""]
    return "\n".join(lines).rstrip()


def _merged(results: Sequence[CheckResult]) -> Iterator[tuple[CheckResult, str]]:
    """Devices on which all goes alike are told once."""
    outcomes = [(result.model, result.backend, result.release, result.nodes) for result in results]
    firsts = list(map(outcomes.index, outcomes))
    for first in unique(firsts):
        result = results[first]
        devices = [other.device for other, n in zip(results, firsts, strict=True) if n == first]
        on = f", device{'s' * (len(devices) > 1)} {listing(devices)}" if result.device else ""
        yield result, f"{result.name} {result.release} ({result.backend}){on}"


def _coverage(result: CheckResult) -> str:
    running, free = result.count("runs"), len(result.nodes) - result.total
    share = f" ({100 * running // result.total}%)" if result.total else ""
    parts = f", in {counted(result.partitions, 'partition')}" if running else ""
    rest = f" Not counted: {counted(free, 'constant or boundary node')}." if free else ""
    return f"{running:,} of {counted(result.total, 'node')} covered{share}{parts}.{rest}"


def percent(share: float) -> str:
    """Rounded down, so that 100% is all of it."""
    return f"{int(share * 100 + 1e-9)}%"


def _outcome(result: CheckResult) -> str:
    match result.outcome:
        case "whole":
            return "Outcome: whole. All of it runs on the backend."
        case "fails":
            return "Outcome: fails. It does not run."
        case "split":
            rest = "the host" if result.fallback == HOST else result.fallback
            said = f"Outcome: split. It runs, with some nodes on {rest}."
        case "unknown":
            said = "Outcome: unknown."
        case _:
            assert_never(result.outcome)
    if result.compute is None:
        return said
    is_least = "At least " if result.count("unknown") else ""
    return f"{said} {is_least}{percent(result.compute)} of the compute is on the backend."


def _sections(result: CheckResult, everything: bool) -> Iterator[_Section]:
    causes = {(r.verdict, r.cause, r.way_out): _Cause(r) for r in result.reasons}
    for node in result.nodes:
        for key, reason in {(r.verdict, r.cause, r.way_out): r for r in node.reasons}.items():
            cause = causes.setdefault(key, _Cause(reason))
            cause.operators[node.operator] += 1
            cause.names.append(node.name)
            cause.decides += node.verdict == reason.verdict
            cause.found.update(dict.fromkeys(filter(None, [reason.found])))
    for verdict, (title, most) in _SECTIONS.items():
        found = [cause for cause in causes.values() if cause.reason.verdict == verdict]
        found.sort(key=lambda cause: (bool(cause.names), -cause.decides, -len(cause.names)))
        if found:
            yield title, found, len(found) if everything else min(most, len(found))
