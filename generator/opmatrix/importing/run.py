"""`opmatrix import`, from the file to the spec."""

from __future__ import annotations

from collections import Counter
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.errors import OpmatrixError
from opmatrix.formats.registry import FORMATS
from opmatrix.importing.assemble.errata import with_errata
from opmatrix.importing.assemble.sanity import check_sanity
from opmatrix.importing.assemble.spec import assemble, by_operator
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.footnotes import Footnotes
from opmatrix.importing.interpret.marks import Legend
from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.page import interpret
from opmatrix.importing.interpret.statements import Findings
from opmatrix.importing.ledger import Ledger
from opmatrix.importing.options import ImportOptions
from opmatrix.importing.questions import Questions
from opmatrix.importing.read.document import Spot
from opmatrix.importing.read.page import read_page
from opmatrix.importing.result import ImportResult
from opmatrix.importing.review import review_page
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.summary import listed_summaries


def import_file(path: Path, options: ImportOptions, catalogue: Catalogue) -> ImportResult:
    """Raises OpmatrixError with every question that the page leaves open."""
    options.check()
    _check_operator_set(options.opset, catalogue)
    ledger = Ledger()
    document = read_page(path, options.encoding, partial(ledger.doubt, Spot(1, 0)))

    @cache
    def names_of(set_id: str) -> Names:
        known = catalogue.loader.operator_set(set_id)
        return Names(known or OperatorSet(set_id, set_id, {}, custom=True))

    names = names_of(options.opset)
    legend, questions = Legend(document, options.legend, names), Questions(document.file)
    context = Context(document, options, names, legend, Footnotes(document), questions, ledger)
    findings = interpret(context, names_of)
    _check_lines(options, ledger)
    if not findings.statements and not questions:
        raise OpmatrixError(f"{document.file} lists no operator", "; ".join(ledger.parts.values()))
    check_sanity(findings, context, catalogue)
    questions.raise_any(ledger)

    spec = assemble(findings, options, document.file, catalogue)
    text, backend, errata = with_errata(spec, catalogue)
    stated = by_operator(findings.statements)
    for set_id, name, message in errata:
        ledger.doubt(stated[set_id, name][0].spot, f"{message} (kept, with an erratum)")
    _link_rows(findings, ledger)
    result = _accounted(ledger, document.file)
    result.yaml = text
    result.statuses.update(one.status for one in listed_summaries(backend) if one.status)
    result.review = partial(review_page, result, ledger, spec, catalogue)
    return result


def _check_operator_set(set_id: str, catalogue: Catalogue) -> None:
    """Any other name starts a custom set, so only a near miss is refused."""
    known, wanted = catalogue.loader.operator_set_ids(), set_id.lower()
    for named in FORMATS.values():
        if wanted in (named.id, *named.other_names):
            wanted = named.main_set
    meant = get_close_matches(wanted, known, n=1, cutoff=0.83)
    if set_id not in known and meant:
        raise OpmatrixError(f'no operator set "{set_id}"', f'did you mean "{meant[0]}"?')


def _check_lines(options: ImportOptions, ledger: Ledger) -> None:
    outcomes = {str(spot): outcome for spot, outcome in ledger.outcomes.items()}
    for line, meaning in options.lines.items():
        if line not in outcomes:
            raise OpmatrixError(
                f"--line {line}: no row, item or paragraph that is read starts there"
            )
        if outcomes[line].kind in ("operator", "continuation", "header"):
            raise OpmatrixError(
                f'--line {line}: a row cannot be "{meaning}"', "only ignore leaves it out"
            )


def _link_rows(findings: Findings, ledger: Ledger) -> None:
    for operator, statements in by_operator(findings.statements).items():
        for spot in {spot for one in statements for spot in (one.spot, *one.also_from)}:
            ledger.outcomes[spot].operators.append(operator)


def _accounted(ledger: Ledger, file: str) -> ImportResult:
    result = ImportResult(file, tables=list(ledger.parts.values()))
    for message, spots in ledger.doubts.items():
        result.flagged[message] = [spot.line for spot in spots]
    outcomes = [ledger.outcomes[spot] for spot in sorted(ledger.outcomes)]
    result.rows = Counter(outcome.kind for outcome in outcomes if outcome.header is not None)
    for outcome in outcomes:
        if outcome.kind == "prose":
            result.unread_passages += 1
            if outcome.reason:
                message = "this prose may hold a limit; --line N=all puts it on every operator"
                result.flag(outcome.spot.line, message)
        elif outcome.kind == "limit" and outcome.reason:
            result.flag(outcome.spot.line, f"read as a limit {outcome.reason}")
        elif outcome.reason:
            result.left_out.setdefault(outcome.reason, []).append(outcome.spot.line)
    return result
