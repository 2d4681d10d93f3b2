"""Check results for people: as terminal text, and as Markdown for a pull request."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from opmatrix.check import summary
from opmatrix.check.groups import CauseGroup
from opmatrix.check.reasons import Verdict
from opmatrix.check.results import CheckResult
from opmatrix.core.words import capitalised, counted, first_few
from opmatrix.render.writers.markdown import markdown_code, markdown_literal, to_markdown
from opmatrix.render.writers.plain import to_plain

_CAUSES_SHOWN: dict[Verdict, int] = {"blocked": 6, "unknown": 4, "runs": 2}
_MARKS = {"runs": "✅", "unknown": "❔", "blocked": "❌"}
_NAMES_SHOWN = 3
_SCREEN_LINES = 40


class _Section(NamedTuple):
    title: str
    causes: list[CauseGroup]
    shown: int


def as_text(results: Sequence[CheckResult], width: int = 100, everything: bool = False) -> str:
    """Each result fits one screen, unless `everything` is asked for."""
    blocks = []
    for result, target in summary.by_alike_devices(results):
        head = list(_head(result, target, width))
        sections = list(_sections(result, everything))
        while True:
            lines = list(head)
            for section in sections:
                lines += _lines(section, result, width, everything)
            longer = [n for n, section in enumerate(sections) if section.shown > 1]
            if everything or len(lines) <= _SCREEN_LINES or not longer:
                break
            last = sections[longer[-1]]
            sections[longer[-1]] = last._replace(shown=last.shown - 1)
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def _head(result: CheckResult, target: str, width: int) -> Iterator[str]:
    yield f"{result.verdict.upper()}: {result.model}"
    sentences = (
        f"on {target}",
        *map(to_plain, result.assumptions),
        summary.coverage_sentence(result),
        summary.outcome_sentence(result),
    )
    for sentence in sentences:
        yield from _wrap(sentence, 2, width)
    if result.suggestions:
        yield from ("", "  What would help")
    for suggestion in result.suggestions:
        yield from _wrap(to_plain(suggestion.text), 4, width)


def _lines(section: _Section, result: CheckResult, width: int, everything: bool) -> Iterator[str]:
    title, causes, shown = section
    yield from ("", f"  {title}")
    for group in causes[:shown]:
        reason = group.reason
        yield from _wrap(
            f"{summary.cause_title(group, everything)}: {to_plain(reason.cause)}", 4, width
        )
        details = {
            "found": to_plain(summary.values_found(group, everything)),
            "cost": summary.cost_of(group, result),
            "way out": to_plain(reason.way_out),
            "workaround": to_plain(reason.workaround),
            "erratum": to_plain(reason.erratum),
            "nodes": _first_names(group, room=width - len("        nodes: ")),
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
    """A heading for each result, and a table for each kind of cause."""
    lines = []
    for result, target in summary.by_alike_devices(results):
        subject = f"{markdown_code(result.model)} on {markdown_literal(target)}"
        head = f"{capitalised(result.verdict)}: {subject}"
        lines += [f"### {_MARKS[result.verdict]} {head}", ""]
        lines += [*map(to_markdown, result.assumptions), summary.coverage_sentence(result)]
        lines += [markdown_literal(summary.outcome_sentence(result)), ""]
        if result.suggestions:
            lines += ["**What would help**", ""]
            lines += [*(f"- {to_markdown(one.text)}" for one in result.suggestions), ""]
        for title, causes, shown in _sections(result, everything):
            hidden = len(causes) - shown
            lines += [f"| {title} | Why | Found | Nodes |", "|---|---|---|---|"]
            lines += [_table_row(group, result, everything) for group in causes[:shown]]
            lines += ["", f"… and {counted(hidden, 'more cause')}.", ""] if hidden else [""]
    return "\n".join(lines).rstrip()


def _table_row(group: CauseGroup, result: CheckResult, everything: bool) -> str:
    reason, cost = group.reason, summary.cost_of(group, result)
    why = [reason.cause, reason.way_out]
    why += [reason.workaround and f"Workaround: {reason.workaround}"]
    why += [reason.erratum and f"Erratum: {reason.erratum}"]
    cells = (
        markdown_literal(summary.cause_title(group, everything) + (cost and f" ({cost})")),
        to_markdown(" ".join(filter(None, why))),
        to_markdown(summary.values_found(group, everything)),
        _first_names(group, markdown_code),
    )
    return f"| {' | '.join(cells)} |"


def _first_names(group: CauseGroup, show: Callable[[str], str] = str, room: int = 200) -> str:
    names = [node.name if len(node.name) <= 60 else f"…{node.name[-59:]}" for node in group.nodes]
    shown = [show(name) for name in names[:_NAMES_SHOWN]] + names[_NAMES_SHOWN:]
    options = [first_few(shown, most) for most in range(_NAMES_SHOWN, 0, -1)]
    return next((text for text in options if len(text) <= room), options[-1])


def _sections(result: CheckResult, everything: bool) -> Iterator[_Section]:
    for verdict, title in summary.SECTION_TITLES.items():
        found = [group for group in result.causes if group.reason.verdict == verdict]
        if found:
            most = len(found) if everything else _CAUSES_SHOWN[verdict]
            yield _Section(title, found, min(most, len(found)))
