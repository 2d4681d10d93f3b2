"""CSV and TSV as spreadsheets save them, and plain lists."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.document import Cell, Document, Passage, Row, Table

_DELIMITERS = "\t;,|"


def read_delimited(text: str, file: str) -> Document:
    # Excel's way of naming the delimiter.
    declared = re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE)
    text = text[declared.end() :] if declared else text
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda d: _regularity(text, d))
    rows = _rows(text, delimiter, file)
    return Document(file, [Table(rows)] if rows else [])


def read_plain(text: str, file: str) -> Document:
    """A list with one name to a line, or several."""
    passages, headings = [], ()
    for number, line in enumerate(text.split("\n"), 1):
        content = re.sub(r"^([-*•+]|[0-9]+[.)])\s+", "", line.strip())
        if content.startswith(("#", "//")) or (content.endswith(":") and "::" not in content):
            headings = (content.strip("#/: "),)  # type: ignore[assignment]
        elif content:
            depth = 1 + (line[:1].isspace() and content != line.strip())
            passages.append(Passage(number, Cell(content, content), headings, depth))
    return Document(file, [], passages)


def is_delimited(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip()]
    return len(lines) > 1 and max(_regularity(text, d) for d in _DELIMITERS) >= 0.8 * min(
        len(lines), 50
    )


def _regularity(text: str, delimiter: str) -> float:
    """How many of the first rows have the commonest width above one."""
    reader = csv.reader(
        io.StringIO(text[:100_000]), delimiter=delimiter, skipinitialspace=delimiter != "\t"
    )
    try:
        rows = [row for row, _ in zip(filter(None, reader), range(50), strict=False)]
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # A delimiter that the header lacks is only punctuation in the cells.
    in_head = any(len(row) > 1 for row in rows[:1])
    return max(widths.values(), default=0) + 0.5 * in_head


def _rows(text: str, delimiter: str, file: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    rows, line = [], 1
    try:
        for record in reader:
            if any(
                value.count("\n") > 2 and value.count(delimiter) > 2 and text.count('"') % 2
                for value in record
            ):
                raise csv.Error("a quote is opened and never closed")
            if any(value.strip() for value in record):
                rows.append(Row(line, [_cell(value) for value in record]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise OpmatrixError(f"{file}:{line}: {error}") from error
    return rows


def _cell(value: str) -> Cell:
    # Both are a spreadsheet's ways of keeping text from being read as a formula or a date.
    value = re.sub(r"""^="(.*)"$|^'(?=[-=+@0-9])""", r"\1", value.strip())
    text = "\n".join(filter(None, (" ".join(line.split()) for line in value.split("\n"))))
    return Cell(text.replace("\u200b", ""), re.sub("[`\u200b]", "", text))
