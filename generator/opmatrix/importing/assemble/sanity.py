"""Findings that cannot be right, or that seldom are. Each is a question."""

from __future__ import annotations

from opmatrix.core.words import first_few
from opmatrix.importing.assemble.overlaps import contradictions
from opmatrix.importing.assemble.spec import by_operator, matching_of
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.statements import Findings, Statement
from opmatrix.importing.options import option
from opmatrix.importing.questions import Reading
from opmatrix.spec.catalogue import Catalogue

_FEW = 0.2
_FEWEST_TO_JUDGE = 6
_MANY_UNKNOWN = 0.3
_FEWEST_UNKNOWN = 4


def check_sanity(findings: Findings, context: Context, catalogue: Catalogue) -> None:
    """How much runs is judged only once every other question is answered."""
    if not findings.has_rivals:
        for statements in by_operator(findings.statements).values():
            _check_repeats(statements, context)
    _check_names(findings, context, catalogue)
    if not context.questions:
        _check_support(findings, context)


def _check_repeats(statements: list[Statement], context: Context) -> None:
    name = statements[0].name
    pair = next(contradictions(statements, matching_of(context.options)), None)
    if pair:
        first, second = pair
        message = f"{name} is {second.status} here, but {first.status} on line {first.spot.line}"
        readings = [
            Reading(option("line", first.spot, "ignore"), f"it is {second.status}"),
            Reading(option("line", second.spot, "ignore"), f"it is {first.status}"),
        ]
        context.questions.ask([second.spot, first.spot], message, readings)
    scopes: dict[object, Statement] = {}
    for one in statements:
        earlier = scopes.setdefault((one.versions, one.devices), one)
        if earlier.spot != one.spot and context.ledger.outcomes[one.spot].kind == "operator":
            message = f"{name} also has a row on line {earlier.spot.line}; the two are joined"
            context.ledger.doubt(one.spot, message)
    if all(one.is_qualified and one.status != "supported" for one in statements):
        message = (
            f"{name} is taken as {statements[0].status} in every case, not only that in brackets"
        )
        context.ledger.doubt(statements[0].spot, message)


def _check_names(findings: Findings, context: Context, catalogue: Catalogue) -> None:
    operator_set = context.names.operator_set
    own = {one.name: one.spot for one in findings.statements if one.operator_set == operator_set.id}
    unknown = [name for name in own if name not in operator_set.operators]
    if (
        context.is_custom
        or "unknown-names" in context.options.accept
        or len(unknown) < _FEWEST_UNKNOWN
    ):
        return
    loader = catalogue.loader
    known = filter(None, map(loader.operator_set, loader.operator_set_ids()))
    others = [one for one in known if one.operators and not one.adds_to]
    for other in others:
        if other.framework == operator_set.framework:
            unknown = [name for name in unknown if name not in other.operators]
    if len(unknown) < max(_FEWEST_UNKNOWN, _MANY_UNKNOWN * len(own)):
        return
    readings = []
    for other in others:
        names = Names(other)
        if sum(names.registered(name) is not None for name in own) > (1 - _MANY_UNKNOWN) * len(own):
            readings.append(Reading(option("opset", other.id), f"they are those of {other.name}"))
    readings.append(Reading(option("opset", context.options.id), "the names are the backend's own"))
    readings.append(Reading(option("accept", "unknown-names"), "keep them, each with an erratum"))
    message = (
        f"{len(unknown)} of {len(own)} names are not in {operator_set.id}: {first_few(unknown, 6)}"
    )
    context.questions.ask([own[name] for name in unknown], message, readings)


def _check_support(findings: Findings, context: Context) -> None:
    operators = by_operator(findings.statements).values()
    running = sum(any(one.status == "supported" for one in said) for said in operators)
    is_few = len(operators) >= _FEWEST_TO_JUDGE and running < _FEW * len(operators)
    if not running:
        check, message = "nothing-supported", "no operator would be supported"
    elif is_few and findings.is_titled_supported:
        check = "few-supported"
        message = f"of {len(operators)} operators headed as supported, only {running} would be"
    else:
        return
    if check in context.options.accept:
        return
    readings = [Reading(option("accept", check), "that is what the page says")]
    if context.options.blank in ("unsupported", "planned"):
        readings.append(Reading("--blank supported", "a blank means the opposite"))
    message += "; it was read thus:\n    " + "\n    ".join(context.ledger.parts.values())
    context.questions.ask([one.spot for one in findings.statements], message, readings)
