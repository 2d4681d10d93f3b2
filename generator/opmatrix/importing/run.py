"""`opmatrix import`, from the file to the spec."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.definitions import OperatorSet
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing, suggestion, unique
from opmatrix.importing.assemble import with_errata
from opmatrix.importing.cells import Names
from opmatrix.importing.columns import Column, find_columns
from opmatrix.importing.document import Document
from opmatrix.importing.footnotes import Footnotes
from opmatrix.importing.marks import MEANINGS, Legend
from opmatrix.importing.options import ROLES, ImportOptions, ImportResult
from opmatrix.importing.prose import Sections, lists_as_tables, read_sections
from opmatrix.importing.readers.any_page import read_page
from opmatrix.importing.row_cells import RowReader
from opmatrix.importing.rows import footnote_rows, table_statements
from opmatrix.importing.statements import Statement, merge
from opmatrix.importing.stops import Stops
from opmatrix.importing.tables import OperatorTable, choose_tables, is_limits_table, matches
from opmatrix.lint.catalogue import Catalogue
from opmatrix.spec.documents import FORMAT
from opmatrix.spec.write import name_type_lists

_DOMAIN_ALIASES = {"onnx": "ai.onnx", "litert": "tflite"}


def import_file(path: Path, options: ImportOptions, catalogue: Catalogue) -> ImportResult:
    _check_options(options, catalogue)
    result = ImportResult()
    document = read_page(path, lambda message: result.flag(1, message))
    result.file = document.file
    names = Names(_operator_set(options.opset, catalogue))
    tables, listed = _tables(document, names, options, result)
    spellings = {
        named.name
        for t in tables
        for row in t.body
        for named in names.parse(row[t.name_column].plain)
    }
    sections = read_sections(
        [passage for passage in document.passages if passage not in listed],
        lambda word: word in spellings or word in names.operator_set.operators,
        names.operator_set.framework,
    )
    footnotes, legend = Footnotes(document), Legend(document, options.legend)
    stops = Stops(document.file)
    reader = RowReader(names, legend, footnotes, options, stops, result, set(sections.by_operator))
    statements, columns = _read_tables(tables, reader, sections, document)
    stops.raise_any()
    if not statements:
        raise OpmatrixError(f"{document.file} lists no operator")
    _correct_names(statements, catalogue, result)
    _attach(sections, statements, names, result)
    spec = _document(statements, columns, sections, options, catalogue, document.file)
    result.yaml, backend, flagged = with_errata(spec, catalogue)
    lines = {(s.operator_set, s.name): s.line for s in reversed(statements)}
    for set_id, name, message in flagged:
        result.flag(lines[set_id, name], f"{message} (kept, with an erratum)")
    result.statuses.update(operator.status for _, operator in backend.operators())
    result.unread_passages = len(set(document.passages) - listed - sections.used - footnotes.used)
    return result


def _check_options(options: ImportOptions, catalogue: Catalogue) -> None:
    for mark, meaning in {**options.legend, "a blank": options.blank or "supported"}.items():
        if meaning not in MEANINGS and not canonical_type(meaning):
            raise OpmatrixError(f'{mark} cannot mean "{meaning}"', suggestion(meaning, MEANINGS))
    for role in options.columns.values():
        if role not in ROLES:
            raise OpmatrixError(f'a column cannot be "{role}"', suggestion(role, ROLES))
    known = catalogue.loader.operator_set_ids()
    meant = _DOMAIN_ALIASES.get(options.opset.lower()) or next(
        iter(get_close_matches(options.opset.lower(), known, 1, 0.83)), None
    )
    if options.opset not in known and meant:
        raise OpmatrixError(f'no operator set "{options.opset}"', f'did you mean "{meant}"?')


def _operator_set(set_id: str, catalogue: Catalogue) -> OperatorSet:
    return catalogue.loader.operator_set(set_id) or OperatorSet(set_id, set_id, {}, custom=True)


def _tables(
    document: Document, names: Names, options: ImportOptions, result: ImportResult
) -> tuple[list[OperatorTable], set[Any]]:
    """The tables to read, lists of names among them, and the passages that those lists took."""
    tables = choose_tables(document, names, options, result)
    from_lists, taken = lists_as_tables(document, names, only_under_status=bool(tables))
    if options.tables and tables:
        return tables, set()
    first = len(document.tables) + 1
    tables += [
        OperatorTable(first + n, table, 0, ["Operator", "Remark"], table.rows[1:], 0, 1.0)
        for n, table in enumerate(from_lists)
    ]
    if not tables:
        hint = "check --opset; for operators of your own, give it a new name"
        hint += "; or choose a table with --table" * bool(document.tables)
        raise OpmatrixError(
            f"found no table or list of {options.opset} operators in {document.file}", hint
        )
    return tables, taken


def _read_tables(
    tables: list[OperatorTable], reader: RowReader, sections: Sections, document: Document
) -> tuple[list[Statement], list[Column]]:
    statements: list[Statement] = []
    every: list[Column] = []
    for wanted in reader.options.columns:
        if not any(matches(wanted, text, n) for t in tables for n, text in enumerate(t.header)):
            headers = (text for table in tables for text in table.header if text)
            raise OpmatrixError(f'no column "{wanted}"', suggestion(wanted, headers))
    has_main = not all(map(is_limits_table, tables))
    for table in sorted(tables, key=lambda table: not (has_main and is_limits_table(table))):
        for passage in footnote_rows(table, reader):
            reader.footnotes.add(passage)
        where = document.at(table.table.line)
        columns = find_columns(table, reader.names, reader.legend, reader.options, where)
        reader.result.tables.append(f"{table}: {_roles(columns)}")
        found = table_statements(table, columns, reader)
        every += columns
        if has_main and is_limits_table(table):
            for statement in found:
                sections.by_operator.setdefault(statement.name.lower(), []).extend(
                    statement.remarks
                )
                sections.lines.setdefault(statement.name.lower(), statement.line)
                reader.explained.add(statement.name.lower())
        else:
            statements += found
    return statements, every


def _roles(columns: list[Column]) -> str:
    words = {
        "mixed": "status and remarks",
        "ignore": "not read",
        "type": "a type each",
        "device": "a device each",
        "opset": "an opset each",
    }
    by_role: dict[str, list[Column]] = {}
    for column in columns:
        by_role.setdefault(column.role, []).append(column)
    return "; ".join(
        f"{listing(some) if len(some) < 5 else f'{some[0]} to {some[-1]}'} = {words.get(role, role)}"
        for role, some in by_role.items()
    )


def _correct_names(statements: list[Statement], catalogue: Catalogue, result: ImportResult) -> None:
    by_set = {
        s: Names(_operator_set(s, catalogue)) for s in unique(s.operator_set for s in statements)
    }
    for statement in statements:
        registered = by_set[statement.operator_set].registered(statement.name)
        if registered and registered != statement.name:
            result.flag(statement.line, f'corrected "{statement.name}" to "{registered}"')
            statement.name = registered


def _attach(
    sections: Sections, statements: list[Statement], names: Names, result: ImportResult
) -> None:
    for written, remarks in sections.by_operator.items():
        name = (names.registered(written) or written).lower()
        own = [statement for statement in statements if statement.name.lower() == name]
        running = [statement for statement in own if statement.status == "supported"]
        # If only some versions or devices are marked as limited, the section speaks of those.
        for statement in [s for s in running if s.meaning == "limited"] or running or own:
            statement.remarks += remarks
        if not own and remarks:
            result.flag(
                sections.lines[written],
                f"{names.registered(written) or written} has a limitation, but no row; it is kept as a note",
            )
            sections.orphans += [
                f"{names.registered(written) or written}: {remark}" for remark in remarks
            ]


def _document(
    statements: list[Statement],
    columns: list[Column],
    sections: Sections,
    options: ImportOptions,
    catalogue: Catalogue,
    file: str,
) -> dict[str, Any]:
    devices = unique(column.device for column in columns if column.role == "device")
    grouped: dict[str, dict[str, list[Statement]]] = {}
    for statement in statements:
        grouped.setdefault(statement.operator_set, {}).setdefault(statement.name, []).append(
            statement
        )
    matching: Any = options.matching or "opset"
    operators = {
        set_id: {name: merge(said, matching, devices, file) for name, said in named.items()}
        for set_id, named in grouped.items()
    }
    numbers = [column.opset or 0 for column in columns if column.role == "opset"]
    through = options.through or max(numbers, default=None)
    document = {
        "format": FORMAT,
        "kind": "backend",
        "id": options.id,
        "name": options.name or options.id,
        "release": options.release,
        "source": {"title": Path(file).name},
        "devices": list(devices),
        "matching": options.matching,
        "unlisted": options.unlisted,
        "opsets": dict(_opsets(grouped, options, through, catalogue)),
        "values": name_type_lists(operators),
        "limits": [{"text": text} for text in unique(sections.general)],
        "notes": sections.orphans,
        "operators": operators,
    }
    return {key: value for key, value in document.items() if value or key in ("id", "release")}


def _opsets(
    grouped: dict[str, Any], options: ImportOptions, through: int | None, catalogue: Catalogue
) -> Iterator[tuple[str, dict[str, Any]]]:
    for set_id in grouped:
        settings: dict[str, Any] = {} if catalogue.loader.operator_set(set_id) else {"custom": True}
        yield (
            set_id,
            {**settings, "through": through} if through and set_id == options.opset else settings,
        )
