"""How much of an operator set a backend runs, and what holds for the operators it does not list."""

from __future__ import annotations

from typing import NamedTuple

from opmatrix.core.spans import RichText, joined, rich
from opmatrix.render.words import Words
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import CoverageSummary, coverage_summary
from opmatrix.spec.support import Coverage


class Unlisted(NamedTuple):
    """Operators without an entry, for which one thing holds."""

    lead: RichText
    names: dict[str, str]
    """Each with the opsets in which it holds, unless it holds in all."""


class CoverageView(NamedTuple):
    """One operator set of a backend."""

    id: str
    name: str
    title: RichText
    totals: RichText
    unlisted: list[Unlisted]
    refuses_unlisted: bool
    matches_kernels: bool


def set_title(coverage: Coverage, say: Words) -> RichText:
    """The set's name, with the newest opset covered."""
    name = coverage.operator_set.name
    if coverage.through:
        return say("through_opset", set=name, number=str(coverage.through))
    return rich(name)


def coverage_view(backend: Backend, coverage: Coverage, say: Words) -> CoverageView:
    """The counts and the lists for one set."""
    summary = coverage_summary(backend, coverage.id)
    name = coverage.operator_set.name
    functions = {}
    for operator in summary.not_listed:
        if operator in summary.expanded or operator in summary.partly_expanded:
            functions[operator] = str(summary.partly_expanded.get(operator, ""))
    lists = {
        "unlisted_functions_in_opsets" if summary.partly_expanded else "unlisted_functions": (
            functions
        ),
        "unlisted_exempt": dict.fromkeys(summary.exempt, ""),
        "unlisted_in_patterns": dict.fromkeys(summary.in_patterns, ""),
        f"unlisted_{coverage.unlisted}": dict.fromkeys(summary.others, ""),
    }
    return CoverageView(
        coverage.id,
        name,
        set_title(coverage, say),
        _totals(coverage, summary, say),
        [Unlisted(say(key, set=name), names) for key, names in lists.items() if names],
        coverage.unlisted == "unsupported",
        coverage.matching == "kernel",
    )


def _totals(coverage: Coverage, summary: CoverageSummary, say: Words) -> RichText:
    totals = summary.totals
    if not sum(totals):
        return say("none_supported" if coverage.unlisted == "unsupported" else "none_listed")
    counts = {"count_supported": totals.supported, "count_limited": totals.limited}
    if totals.planned:
        counts["count_planned"] = totals.planned
    if coverage.unlisted == "unsupported":
        if rest := totals.not_listed - len(summary.others):
            counts["count_without_entry"] = rest
        counts["count_unsupported"] = totals.unsupported + len(summary.others)
    else:
        counts["count_unsupported"] = totals.unsupported
        counts["count_unlisted"] = totals.not_listed
    parts = [say(key, count=count) for key, count in counts.items()]
    return say("totals", count=sum(totals), counts=joined(parts, say.mark("comma")))
