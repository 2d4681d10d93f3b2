"""Sentences for what confines a backend or an operator, other than its limits."""

from __future__ import annotations

from collections import defaultdict
from typing import assert_never

from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import capitalised, code, listing, unique
from opmatrix.limits.prose.sentences import describe_versions
from opmatrix.spec.model import WAIVERS, Backend, PatternNode, Waiver
from opmatrix.spec.summary import Cell, OperatorSummary, Scope
from opmatrix.spec.support import Coverage

_EXEMPT = "It only declares a constant, an input or an output, so a model check lets it pass."
_OUT_OF_COVER = "Listed only for opsets or devices that are not covered here."
_BY_BODY = "runs where its function body does"


def backend_remarks(backend: Backend) -> list[str]:
    """How the runtime treats any model."""
    remarks = []
    for coverage in backend.opsets.values():
        name = coverage.operator_set.name
        if coverage.accepts:
            loads = describe_versions(coverage.accepts, "opset")
            remarks.append(f"{name} models are loaded only {loads}.")
        remarks += _function_remarks(coverage)
    remarks += [
        f"Where there is no {code(given)} kernel, {code(given)} is computed as {code(used)}."
        for given, used in backend.computes_as.items()
    ]
    return remarks


def operator_remarks(summary: OperatorSummary) -> list[str]:
    """All that the operator's status and its list of versions leave untold."""
    remarks, told = _device_remarks(summary)
    if summary.is_out_of_cover:
        remarks.append(_OUT_OF_COVER)
    running_opsets = {cell.opsets for cell in summary.running}
    cells_by_words: dict[str, list[Cell]] = defaultdict(list)
    for cell in summary.covered:
        is_absent = cell.answer.basis == "unlisted" and not cell.how
        is_outside_versions = summary.how and is_absent and cell.opsets not in running_opsets
        if (words := _words(cell)) and cell not in told and not is_outside_versions:
            cells_by_words[words].append(cell)
    for words, cells in cells_by_words.items():
        remarks += _sentences(summary, words, cells)
    if any(map(_is_spared, summary.covered)):
        remarks.append(_EXEMPT)
    return remarks


def waiver_sentence(node: PatternNode) -> str:
    """What a pattern sets aside for one of its nodes."""
    parts = [_waived(waiver) for waiver in WAIVERS if waiver in node.waives]
    return f"Here {code(node.operator)} is not bound by {listing(parts, 'or')}."


def _waived(waiver: Waiver) -> str:
    match waiver:
        case "status":
            return "its own status"
        case "types":
            return "its own types"
        case "limits":
            return "the limits that it has elsewhere"
        case _:
            assert_never(waiver)


def _function_remarks(coverage: Coverage) -> list[str]:
    rule = f"An {coverage.operator_set.name} function without a kernel runs if its body does"
    match coverage.functions:
        case "keep":
            return []
        case "expand":
            return [f"{rule}."]
        case "expand-unchanged":
            return [f"{rule}, unless an operator in the body has changed since it was written."]
        case _:
            assert_never(coverage.functions)


def _device_remarks(summary: OperatorSummary) -> tuple[list[str], set[Cell]]:
    """One sentence for the devices that never run it, if one is true, and the cells it tells of."""
    if summary.devices is None:
        return [], set()
    reached = set(summary.devices)
    others = [cell for cell in summary.covered if cell.devices[0] not in reached]
    statuses = {cell.answer.status for cell in others}
    if statuses <= {"unsupported", "planned"}:
        told = {cell for cell in others if cell.answer.status == "unsupported"}
        return [f"Runs only on {listing(summary.devices)}."], told
    if statuses == {"unknown"}:
        return [f"Listed only for {listing(summary.devices)}."], set(others)
    return [], set()


def _words(cell: Cell) -> str | None:
    """What holds in a cell; None where the operator simply runs."""
    match cell.how:
        case "native":
            return None
        case "folded":
            return "removed at import"
        case "decomposed":
            return "rewritten as other operators"
        case "fused":
            names = unique(code(role.pattern.name) for role in cell.answer.running_roles)
            where = f"the {listing(names, 'or')} pattern" if names else "a fused pattern"
            if cell.answer.status == "unknown":
                return f"known to run only inside {where}"
            return f"runs only inside {where}"
        case None:
            return _words_without_kernel(cell)
        case _:
            assert_never(cell.how)


def _words_without_kernel(cell: Cell) -> str:
    match cell.answer.status:
        case "supported":
            return _BY_BODY
        case "planned":
            return "planned"
        case "unsupported":
            return "not supported"
        case "unknown":
            return "not listed"
        case _:
            assert_never(cell.answer.status)


def _sentences(summary: OperatorSummary, words: str, cells: list[Cell]) -> list[str]:
    if not summary.how and len(cells) == len(summary.covered) and words != _BY_BODY:
        # The status says it all.
        return []
    may_run = [cell for cell in summary.covered if cell.how or cell.answer.runs]
    if cells == may_run and words != _BY_BODY:
        return [f"{capitalised(words)}."]
    sentences = []
    for scope in summary.scopes(cells):
        where = _where(summary, scope)
        if where and words == _BY_BODY:
            sentences.append(f"{capitalised(where)}, it {words}.")
        else:
            sentences.append(capitalised(f"{words} {where}".strip()) + ".")
    return sentences


def _where(summary: OperatorSummary, scope: Scope) -> str:
    parts = []
    if scope.opsets:
        coverage = summary.coverage
        # In a set without opsets, a model's number is the operator's own version.
        matching: Matching = "opset" if coverage.operator_set.newest else coverage.matching
        parts.append(describe_versions(_open_ended(summary, scope.opsets), matching))
    if scope.devices:
        parts.append(f"on {listing(scope.devices)}")
    return " ".join(parts)


def _open_ended(summary: OperatorSummary, opsets: Versions) -> Versions:
    """A range that reaches the newest covered opset reads "from opset N"."""
    *earlier, last = opsets.ranges
    if earlier or last.last != summary.coverage.last_opset or last.first == last.last:
        return opsets
    return Versions((VersionRange(last.first, None),))


def _is_spared(cell: Cell) -> bool:
    """Whether the exemption sets aside something that the documents say of the operator."""
    answer = cell.answer
    return answer.is_exempt and (not answer.runs or bool(answer.types or answer.own_limits))
