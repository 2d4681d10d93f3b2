"""A document to findings: choose the listings, read their columns and rows, then the prose."""

from __future__ import annotations

from collections.abc import Callable

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import suggestion, unique
from opmatrix.importing.interpret import choice, relevance
from opmatrix.importing.interpret.columns import Column, describe, having
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.marks import PLAIN_TICKS, fold
from opmatrix.importing.interpret.matrix import find_columns
from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.passages import Passage
from opmatrix.importing.interpret.polarity import of_heading
from opmatrix.importing.interpret.remarks import Remarks
from opmatrix.importing.interpret.rows import Rows
from opmatrix.importing.interpret.sections import Sections
from opmatrix.importing.interpret.standing import (
    ask_about_rivals,
    mark_additions,
    mark_opsets,
    settle_polarity,
)
from opmatrix.importing.interpret.statements import Findings, Statement
from opmatrix.importing.interpret.tables import is_called
from opmatrix.importing.read.document import Paragraph, Section


def interpret(context: Context, names_of: Callable[[str], Names]) -> Findings:
    """`names_of` gives the names of any operator set that a row speaks of."""
    listings = choice.find_listings(context)
    left_out = choice.choose(listings, context)
    chosen = [listing for listing in listings if listing not in left_out]
    columns = _settle_listings(chosen, context)
    findings = _outline(chosen, columns)
    findings.has_rivals = ask_about_rivals(chosen, listings, context)
    for listing in listings:
        if listing in left_out:
            reading = f"left out, since {left_out[listing]}"
        else:
            reading = _described(listing, columns[listing])
        context.ledger.parts[listing.number] = f"{listing}: {reading}"

    rows = [Rows(listing, columns[listing], context) for listing in chosen]
    prose = [paragraph for some in rows for paragraph in some.prose]
    for paragraph in prose:
        context.footnotes.add(paragraph)
    additions: list[Statement] = []
    for listing, some in zip(chosen, rows, strict=True):
        statements = some.statements()
        _correct_names(statements, names_of, context)
        (additions if listing.only_adds else findings.statements).extend(statements)
    named = (device for one in findings.statements for device in one.devices or ())
    findings.devices = list(unique([*findings.devices, *named]))

    remarks = Remarks(findings, context)
    for statement in additions:
        said = [*statement.remarks, *statement.footnotes]
        remarks.add(statement.name, said, [statement.spot, *statement.also_from])
    _read_prose(Sections(findings, remarks, context), prose, chosen, left_out, context)
    remarks.settle_pointers()
    return findings


def _settle_listings(chosen: list[Listing], context: Context) -> dict[Listing, list[Column]]:
    _check_columns(chosen, context)
    columns = {listing: find_columns(listing, context) for listing in chosen}
    for listing in chosen:
        _doubt_rare_ticks(listing, columns[listing], context)
        has_statuses = listing.kind == "table" and bool(having(columns[listing], "status"))
        settle_polarity(listing, chosen, has_statuses, context)
    mark_opsets(chosen)
    mark_additions(chosen)
    return columns


def _read_prose(
    sections: Sections,
    in_rows: list[Paragraph],
    chosen: list[Listing],
    left_out: dict[Listing, str],
    context: Context,
) -> None:
    for paragraph in in_rows:
        sections.read_row(Passage(paragraph.spot, " ".join(paragraph.text.markdown.split())))
    as_prose = (relevance.NOT_OF_OPERATORS, relevance.OF_LIMITS)
    unread = [listing for listing, reason in left_out.items() if reason not in as_prose]
    foreign = [listing for listing in unread if left_out[listing] != relevance.UNEXPLAINED]
    taken = {block for listing in (*chosen, *unread) for block in listing.sources}
    beside = {listing.section for listing in chosen}
    sections.read(_chosen_sections(chosen, foreign, context), beside, taken)


def _doubt_rare_ticks(listing: Listing, columns: list[Column], context: Context) -> None:
    """Where a table has both plain and boxed ticks, the rarer are likely to mean something else."""
    cells = (row[one.index].plain for row in listing.body for one in having(columns, "status"))
    ticks = [fold(text) for text in cells if context.legend.is_common_tick(text)]
    plain = [tick for tick in ticks if tick in PLAIN_TICKS]
    boxed = [tick for tick in ticks if tick not in PLAIN_TICKS]
    for tick in set(boxed if len(boxed) <= len(plain) else plain):
        context.legend.forget(tick)


def _outline(chosen: list[Listing], columns: dict[Listing, list[Column]]) -> Findings:
    every = [column for listing in chosen if not listing.only_adds for column in columns[listing]]
    senses = (of_heading(heading) for listing in chosen for heading in listing.headings)
    return Findings(
        devices=list(unique(column.device for column in every if column.device)),
        last_opset=max((column.opset for column in every if column.opset), default=None),
        is_titled_supported=any(sense.status == "supported" for sense in senses),
    )


def _described(listing: Listing, columns: list[Column]) -> str:
    parts = [describe(columns)] if listing.kind == "table" else []
    if listing.only_adds:
        parts.append("it adds limits to operators that are listed elsewhere")
    elif not having(columns, "status"):
        evidence = listing.evidence or "nothing says otherwise"
        parts.append(f"listed means {listing.meaning} ({evidence})")
    return "; ".join(parts) or "each item has a mark"


def _check_columns(chosen: list[Listing], context: Context) -> None:
    headers = []
    for listing in chosen:
        for index, written in enumerate(listing.header):
            headers += [(written, index), (split_marks(written)[0], index)]
    for wanted in context.options.columns:
        if not any(is_called(wanted, text, index) for text, index in headers):
            hint = suggestion(wanted, (text for text, _ in headers if text))
            raise OpmatrixError(f'no column "{wanted}"', hint)


def _correct_names(
    statements: list[Statement], names_of: Callable[[str], Names], context: Context
) -> None:
    for statement in statements:
        registered = names_of(statement.operator_set).registered(statement.name)
        if registered and registered != statement.name:
            context.ledger.doubt(statement.spot, f'corrected "{statement.name}" to "{registered}"')
            statement.name = registered


def _chosen_sections(
    chosen: list[Listing], foreign: list[Listing], context: Context
) -> list[Section]:
    """Not those of another framework, nor those around a table of operators that is left out."""
    ours = {section for listing in chosen for section in listing.section.path}
    theirs = {one for listing in foreign if listing.names for one in listing.section.path} - ours
    sections = []
    for section in context.document.sections:
        headings = relevance.below_title(section, context.document)
        is_foreign = relevance.is_of_another_framework(headings, context)
        if section in ours or not (is_foreign or theirs.intersection(section.path)):
            sections.append(section)
    return sections
