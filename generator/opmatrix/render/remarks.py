"""Sentences for what confines a backend or an operator, other than its limits."""

from __future__ import annotations

from collections import defaultdict
from typing import assert_never

from opmatrix.core.spans import RichText, code_span, joined, parse_text
from opmatrix.core.versions import Matching, VersionRange, Versions
from opmatrix.core.words import unique
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe_condition
from opmatrix.render.naming import naming_definition
from opmatrix.render.words import Words
from opmatrix.spec.model import WAIVERS, Backend, PatternNode
from opmatrix.spec.summary import Cell, OperatorSummary, Scope
from opmatrix.spec.support import Coverage


def backend_remarks(backend: Backend, say: Words) -> list[RichText]:
    """How the runtime treats any model."""
    remarks = []
    for coverage in backend.opsets.values():
        remarks += _opset_remarks(coverage, say) + _function_remarks(coverage, say)
        if coverage.tried_types:
            types = say.listing(map(code_span, coverage.tried_types))
            remarks.append(say("tried_types", set=coverage.operator_set.name, types=types))
    remarks += _type_remarks(backend, say)
    for given, used in backend.computes_as.items():
        remarks.append(say("computes_as", given=code_span(given), used=code_span(used)))
    return remarks


def loading_remarks(backend: Backend, say: Words) -> list[RichText]:
    """The limits on a model as a whole."""
    of_sets = [one for each in backend.opsets.values() for one in _opset_remarks(each, say)]
    return of_sets + _type_remarks(backend, say)


def _opset_remarks(coverage: Coverage, say: Words) -> list[RichText]:
    remarks = []
    if coverage.accepts:
        where = say.versions(coverage.accepts, "opset")
        remarks.append(say("loads_only", set=coverage.operator_set.name, where=where))
    if coverage.ir_versions:
        numbers = say.listing(map(str, coverage.ir_versions.joined().ranges), "or")
        remarks.append(say("loads_ir_versions", numbers=numbers))
    return remarks


def _type_remarks(backend: Backend, say: Words) -> list[RichText]:
    keys = ("input_types", "output_types", "boundary_types", "inner_types")
    return [
        say(key, types=say.listing(map(code_span, names), "or"))
        for key, names in zip(keys, backend.model_types, strict=True)
        if names
    ]


def operator_remarks(summary: OperatorSummary, say: Words) -> list[RichText]:
    """All that the operator's status and its list of versions leave untold."""
    remarks, told = _device_remarks(summary, say)
    if summary.is_out_of_cover:
        remarks.append(say("out_of_cover"))
    running_opsets = {cell.opsets for cell in summary.running}
    cells_by_state: dict[tuple[str, tuple[str, ...]], list[Cell]] = defaultdict(list)
    for cell in summary.covered:
        is_absent = cell.answer.basis == "unlisted" and not cell.how
        is_outside_versions = summary.how and is_absent and cell.opsets not in running_opsets
        if (key := _key(cell)) and cell not in told and not is_outside_versions:
            cells_by_state[key, _patterns(cell)].append(cell)
    for (key, patterns), cells in cells_by_state.items():
        if key == "by_body":
            remarks += _body_sentences(summary, cells, say)
        else:
            what = say(key, pattern=_named_patterns(patterns, say))
            remarks += _sentences(summary, what, cells, say)
    if any(map(_is_spared, summary.covered)):
        remarks.append(say("only_declares"))
    entries = filter(None, (cell.answer.entry for cell in summary.covered))
    for workaround in unique(entry.workaround for entry in entries if entry.workaround):
        remarks.append(say("workaround", text=parse_text(workaround)))
    return remarks


def match_sentence(node: PatternNode, coverage: Coverage, say: Words) -> RichText:
    """The condition on which a node matches its place in a pattern."""
    definition = naming_definition(Limit("require", node.when), coverage, node.operator)
    condition = describe_condition(node.when, definition)
    return say("matches_if", operator=code_span(node.operator), condition=condition)


def waiver_sentence(node: PatternNode, say: Words) -> RichText:
    """What a pattern sets aside for one of its nodes."""
    parts = [say(f"waived_{waiver}") for waiver in WAIVERS if waiver in node.waives]
    return say("waives", operator=code_span(node.operator), things=say.listing(parts, "or"))


def _function_remarks(coverage: Coverage, say: Words) -> list[RichText]:
    name = coverage.operator_set.name
    match coverage.functions:
        case "keep":
            return []
        case "expand":
            return [say("expands", set=name)]
        case "expand-unchanged":
            return [say("expands_unchanged", set=name)]
        case _:
            assert_never(coverage.functions)


def _device_remarks(summary: OperatorSummary, say: Words) -> tuple[list[RichText], set[Cell]]:
    """One sentence for the devices that never run it, if one is true, and the cells it tells of."""
    if summary.devices is None:
        return [], set()
    reached = set(summary.devices)
    others = [cell for cell in summary.covered if cell.devices[0] not in reached]
    statuses = {cell.answer.status for cell in others}
    devices = say.listing(summary.devices)
    if statuses <= {"unsupported", "planned"}:
        told = {cell for cell in others if cell.answer.status == "unsupported"}
        return [say("runs_only_on", devices=devices)], told
    if statuses == {"unknown"}:
        return [say("listed_only_for", devices=devices)], set(others)
    return [], set()


def _key(cell: Cell) -> str | None:
    """The key of the words for what holds in a cell; None where the operator simply runs."""
    match cell.how:
        case "native":
            return None
        case "folded":
            return "is_folded"
        case "decomposed":
            return "is_decomposed"
        case "fused":
            return "is_known_fused" if cell.answer.status == "unknown" else "is_fused"
        case None:
            return _key_without_kernel(cell)
        case _:
            assert_never(cell.how)


def _key_without_kernel(cell: Cell) -> str:
    match cell.answer.status:
        case "supported":
            return "by_body"
        case "planned":
            return "is_planned"
        case "unsupported":
            return "is_unsupported"
        case "unknown":
            return "is_unlisted"
        case _:
            assert_never(cell.answer.status)


def _patterns(cell: Cell) -> tuple[str, ...]:
    if cell.how != "fused":
        return ()
    return unique(role.pattern.name for role in cell.answer.running_roles)


def _named_patterns(names: tuple[str, ...], say: Words) -> RichText:
    if not names:
        return say("some_pattern")
    return say("the_pattern", names=say.listing(map(code_span, names), "or"))


def _sentences(
    summary: OperatorSummary, what: RichText, cells: list[Cell], say: Words
) -> list[RichText]:
    if not summary.how and len(cells) == len(summary.covered):
        # The status says it all.
        return []
    everywhere = say("remark", what=what).capitalised()
    if cells == [cell for cell in summary.covered if cell.how or cell.answer.runs]:
        return [everywhere]
    sentences = []
    for scope in summary.scopes(cells):
        where = _where(summary, scope, say)
        in_scope = say("remark_in", what=what, where=where).capitalised()
        sentences.append(in_scope if where else everywhere)
    return sentences


def _body_sentences(summary: OperatorSummary, cells: list[Cell], say: Words) -> list[RichText]:
    sentences = []
    for scope in summary.scopes(cells):
        where = _where(summary, scope, say)
        sentences.append(say("by_body_in" if where else "by_body", where=where).capitalised())
    return sentences


def _where(summary: OperatorSummary, scope: Scope, say: Words) -> RichText:
    parts = []
    if scope.opsets:
        coverage = summary.coverage
        # In a set without opsets, a model's number is the operator's own version.
        matching: Matching = "opset" if coverage.operator_set.newest else coverage.matching
        parts.append(say.versions(_open_ended(summary, scope.opsets), matching))
    if scope.devices:
        parts.append(say("on_devices", devices=say.listing(scope.devices)))
    return joined(parts)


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
