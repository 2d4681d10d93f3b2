"""CSV and TSV as spreadsheets save them, and plain lists."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import TYPE_CHECKING

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.read.document import Document, ItemList, Paragraph, Row, Table, Text

if TYPE_CHECKING:
    from _csv import Reader

_DELIMITERS = "\t;,|"
_SAMPLED_ROWS = 50
# Excel's way of naming the delimiter.
_DECLARED = re.compile(r'"?sep=(.)"?[^\n]*', re.IGNORECASE)
# Both are a spreadsheet's ways of keeping text from being read as a formula or a date.
_GUARDED = re.compile(r"""^="(.*)"$|^'(?=[-=+@0-9])""")
_BULLET = re.compile(r"^([-*•+]|[0-9]+[.)])\s+")


def read_delimited(text: str, file: str) -> Document:
    """One table. Empty rows are passed over."""
    declared = _DECLARED.match(text)
    text = text[declared.end() :] if declared else text
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda d: _regularity(text, d))
    document = Document(file)
    if rows := _rows(text, delimiter, document):
        document.add(Table(rows))
    return document


def read_plain(text: str, file: str) -> Document:
    """A list with one name to a line, or several. Comments are its headings."""
    document = Document(file)
    items: list[Paragraph] = []
    for number, line in enumerate(text.split("\n"), 1):
        content = _BULLET.sub("", line.strip())
        if content.startswith(("#", "//")):
            document.open_section(number, Text.of(content.strip("#/: ")), 1)
            items = []
        elif content.endswith((":", "：")) and content == line.strip():
            document.add(Paragraph(document.spot(number), Text.of(content)))
            items = []
        elif content.strip("-=_~*"):
            if not items:
                document.add(ItemList(items))
            is_nested = items and line[:1].isspace() and content != line.strip()
            item = Paragraph(document.spot(number), Text.of(content), "-")
            (items[-1].children if is_nested else items).append(item)
    return document


def is_delimited(text: str) -> bool:
    """Whether text of an unknown kind has the same number of cells on most lines."""
    lines = [line for line in text.split("\n") if line.strip()]
    regular = max(_regularity(text, delimiter) for delimiter in _DELIMITERS)
    is_labelled = all(": " in line.split(",")[0] for line in lines)
    return len(lines) > 1 and regular >= 0.8 * min(len(lines), _SAMPLED_ROWS) and not is_labelled


def _reader(text: str, delimiter: str, strict: bool = False) -> Reader:
    skip_spaces = delimiter != "\t"
    lines = io.StringIO(text)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=skip_spaces, strict=strict)


def _regularity(text: str, delimiter: str) -> float:
    """How many of the first rows have the commonest width above one."""
    try:
        rows = list(islice(filter(None, _reader(text[:100_000], delimiter)), _SAMPLED_ROWS))
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    # A delimiter that the header lacks is only punctuation in the cells.
    bonus = 0.5 if rows and len(rows[0]) > 1 else 0
    return max(widths.values(), default=0) + bonus


def _rows(text: str, delimiter: str, document: Document) -> list[Row]:
    reader, lines = _reader(text, delimiter), text.split("\n")
    rows, line = [], 1
    try:
        for record in reader:
            if reader.line_num > line:
                _check_quotes("\n".join(lines[line - 1 : reader.line_num]), delimiter)
            if any(value.strip() for value in record):
                rows.append(Row(document.spot(line), [typed_text(value) for value in record]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise OpmatrixError(f"{document.file}:{line}: {error}") from error
    return rows


def _check_quotes(record: str, delimiter: str) -> None:
    """A stray quote would swallow the rows after it."""
    try:
        list(_reader(record, delimiter, strict=True))
    except csv.Error as error:
        raise csv.Error("a quote is opened and never closed") from error


def typed_text(value: str) -> Text:
    """What someone typed into a spreadsheet's cell."""
    lines = _GUARDED.sub(r"\1", value.replace("\u200b", "").strip()).split("\n")
    text = "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
    return Text(text, text.replace("`", ""))
