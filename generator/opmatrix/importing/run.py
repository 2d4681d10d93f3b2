"""`opmatrix import`, from the file to the spec.

A reader makes a Document of tables and passages. The operator tables are chosen (tables, lists),
their columns given roles (columns) and their rows read into Statements (rows). Those are merged
into a spec (assemble), and what the source got wrong is marked (errata).
"""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.definitions import OperatorSet
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import suggestion, unique
from opmatrix.formats.registry import FORMATS
from opmatrix.importing.ambiguities import Ambiguities
from opmatrix.importing.assemble import assemble
from opmatrix.importing.columns import describe, find_columns
from opmatrix.importing.document import Document, Passage
from opmatrix.importing.errata import with_errata
from opmatrix.importing.footnotes import Footnotes, split_marks
from opmatrix.importing.lists import lists_as_tables
from opmatrix.importing.marks import MEANINGS, Legend
from opmatrix.importing.names import Names
from opmatrix.importing.options import ROLES, ImportOptions, ImportResult
from opmatrix.importing.page import Page
from opmatrix.importing.readers.any_page import read_page
from opmatrix.importing.roles import Column
from opmatrix.importing.rows import prose_rows, table_statements
from opmatrix.importing.sections import read_sections
from opmatrix.importing.shape import OperatorTable, matches
from opmatrix.importing.statements import Statement
from opmatrix.importing.tables import choose_tables, is_limits_table
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import listed_summaries


def import_file(path: Path, options: ImportOptions, catalogue: Catalogue) -> ImportResult:
    _check_options(options, catalogue)
    result = ImportResult()
    document = read_page(path, lambda message: result.flag(1, message))
    result.file = document.file
    names, legend = _names(options.opset, catalogue), Legend(document, options.legend)
    tables, listed = _tables(document, names, legend, options, result)
    prose = [passage for passage in document.passages if passage not in listed]
    spellings = set(names.operator_set.operators).union(*(t.spellings(names) for t in tables))
    sections = read_sections(prose, spellings.__contains__, names.operator_set.framework)
    footnotes, ambiguities = Footnotes(document), Ambiguities(document.file)
    page = Page(document, options, names, legend, footnotes, sections, ambiguities, result)

    statements, columns = _read_tables(tables, page)
    ambiguities.raise_any()
    if not statements:
        raise OpmatrixError(f"{document.file} lists no operator")
    _correct_names(statements, catalogue, result)
    _attach_sections(statements, page)

    spec = assemble(statements, columns, page, catalogue)
    result.yaml, backend, errata = with_errata(spec, catalogue)
    lines = {(s.operator_set, s.name): s.line for s in reversed(statements)}
    for set_id, name, message in errata:
        result.flag(lines[set_id, name], f"{message} (kept, with an erratum)")
    if options.matching is None and (lone := next(_lone_versions(backend), None)):
        message = (
            f"{lone[1]} is listed for single opsets, so it counts as unlisted in all others; "
            "if these are the operators' own versions, pass --matching kernel"
        )
        result.flag(lines[lone], message)
    result.statuses.update(
        summary.status for summary in listed_summaries(backend) if summary.status
    )
    result.unread_passages = len(set(prose) - sections.used - footnotes.used)
    return result


def _lone_versions(backend: Backend) -> Iterator[tuple[str, str]]:
    """Operators whose every range is one opset in which the operator got a new version."""
    for coverage, operator in backend.operators():
        history = coverage.operator_set.operators.get(operator.name, ())
        own = {definition.version for definition in history}
        parts = operator.versions.ranges if operator.versions else ()
        if parts and all(part.first == part.last and part.first in own for part in parts):
            yield coverage.id, operator.name


def _check_options(options: ImportOptions, catalogue: Catalogue) -> None:
    for mark, meaning in {**options.legend, "a blank": options.blank or "supported"}.items():
        if meaning not in MEANINGS and not canonical_type(meaning):
            raise OpmatrixError(f'{mark} cannot mean "{meaning}"', suggestion(meaning, MEANINGS))
    for role in options.columns.values():
        if role not in ROLES:
            raise OpmatrixError(f'a column cannot be "{role}"', suggestion(role, ROLES))
    # Any other name starts a custom set, so only a near miss is refused.
    known, wanted = catalogue.loader.operator_set_ids(), options.opset.lower()
    for named in FORMATS.values():
        if wanted in (named.id, *named.other_names):
            wanted = named.main_set
    meant = get_close_matches(wanted, known, n=1, cutoff=0.83)
    if options.opset not in known and meant:
        raise OpmatrixError(f'no operator set "{options.opset}"', f'did you mean "{meant[0]}"?')


def _names(set_id: str, catalogue: Catalogue) -> Names:
    known = catalogue.loader.operator_set(set_id)
    return Names(known or OperatorSet(set_id, set_id, {}, custom=True))


def _tables(
    document: Document, names: Names, legend: Legend, options: ImportOptions, result: ImportResult
) -> tuple[list[OperatorTable], set[Passage]]:
    """The tables to read, lists of names among them, and the passages that those lists took."""
    tables = choose_tables(document, names, options, result)
    if options.tables:
        return tables, set()
    lists, taken = lists_as_tables(document, names, legend, tables)
    if not tables and not lists:
        hint = "check --opset; for operators of your own, give it a new name"
        if document.tables:
            hint += "; or choose a table with --table"
        message = f"found no table or list of {options.opset} operators in {document.file}"
        raise OpmatrixError(message, hint)
    return tables + lists, taken


def _check_columns(tables: list[OperatorTable], options: ImportOptions) -> None:
    headers = [
        (text, index)
        for table in tables
        for index, written in enumerate(table.header)
        for text in (written, split_marks(written)[0])
    ]
    for wanted in options.columns:
        if not any(matches(wanted, text, index) for text, index in headers):
            hint = suggestion(wanted, (text for text, _ in headers if text))
            raise OpmatrixError(f'no column "{wanted}"', hint)


def _read_tables(tables: list[OperatorTable], page: Page) -> tuple[list[Statement], list[Column]]:
    _check_columns(tables, page.options)
    in_rows = [passage for table in tables for passage in prose_rows(table, page.names)]
    for passage in in_rows:
        page.footnotes.add(passage)
    main = [table for table in tables if not is_limits_table(table)] or tables
    statements: list[Statement] = []
    every: list[Column] = []
    # Tables of limits come first, since they explain the asterisks in the others.
    for table in sorted(tables, key=lambda table: table in main):
        columns = find_columns(table, page)
        page.result.tables.append(f"{table}: {describe(columns)}")
        every += columns
        for statement in table_statements(table, columns, page):
            if table in main:
                statements.append(statement)
            else:
                page.sections.add(statement.name, statement.line, statement.remarks)
    for passage in in_rows:
        if passage not in page.footnotes.used:
            page.sections.notes.append(passage.cell.text)
            page.result.flag(passage.line, "this row belongs to no operator, and is kept as a note")
    return statements, every


def _correct_names(statements: list[Statement], catalogue: Catalogue, result: ImportResult) -> None:
    set_ids = unique(statement.operator_set for statement in statements)
    by_set = {set_id: _names(set_id, catalogue) for set_id in set_ids}
    for statement in statements:
        registered = by_set[statement.operator_set].registered(statement.name)
        if registered and registered != statement.name:
            result.flag(statement.line, f'corrected "{statement.name}" to "{registered}"')
            statement.name = registered


def _attach_sections(statements: list[Statement], page: Page) -> None:
    sections = page.sections
    for written, remarks in sections.by_operator.items():
        name = page.names.registered(written) or written
        own = [statement for statement in statements if statement.name.lower() == name.lower()]
        running = [statement for statement in own if statement.status == "supported"]
        # If only some versions or devices are marked as limited, the section speaks of those.
        marked = [statement for statement in running if statement.meaning == "limited"]
        for statement in marked or running or own:
            statement.remarks += remarks
        if remarks and not own:
            message = f"{name} has a limitation, but no row; it is kept as a note"
            page.result.flag(sections.lines[written], message)
            sections.notes += [f"{name}: {remark}" for remark in remarks]
