"""An Excel workbook to a document, with a section for each sheet."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from dataclasses import replace
from typing import Any

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import MAX_TEXT_BYTES
from opmatrix.importing.read.delimited import typed_text
from opmatrix.importing.read.document import Document, Row, Table, Text
from opmatrix.importing.read.grid import MOST_CELLS

_MERGED = re.compile(rb'mergeCell [^<>]*?ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"')


def read_workbook(data: bytes, file: str) -> Document:
    """A formula gives the value that was saved with it, or else its own text."""
    values = _loaded(data, file, with_values=True)
    formulas = _loaded(data, file, with_values=False)
    document = Document(file)
    for sheet in values.worksheets:
        if sheet.max_row * sheet.max_column > MOST_CELLS:
            message = f'{file}: the sheet "{sheet.title}" spans over {MOST_CELLS:,} cells'
            raise OpmatrixError(message, "delete its unused rows and columns, or save it as CSV")
        rows = []
        for number, cells in enumerate(_grid(sheet, formulas[sheet.title]), 1):
            while cells and not cells[-1].plain:
                cells.pop()
            if cells:
                rows.append(Row(document.spot(number), cells))
        if rows:
            document.open_section(0, Text.of(sheet.title), 1)
            document.add(Table(rows))
    return document


def _loaded(data: bytes, file: str, with_values: bool) -> Any:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > MAX_TEXT_BYTES:
                raise OpmatrixError(f"{file} unpacks to more than {MAX_TEXT_BYTES >> 20} MiB")
            # openpyxl makes an object of every cell that is merged.
            if _merged_cells(archive) > MOST_CELLS:
                message = f"{file} merges over {MOST_CELLS:,} cells"
                raise OpmatrixError(message, "unmerge whole columns, or save the sheet as CSV")
        # It warns of styles and extensions that it drops, none of which we read.
        with warnings.catch_warnings(action="ignore"):
            return openpyxl.load_workbook(io.BytesIO(data), data_only=with_values)
    except (zipfile.BadZipFile, OSError, KeyError, ValueError, TypeError, SyntaxError) as error:
        message = f"{file} is a zip archive, but not a workbook that can be read"
        raise OpmatrixError(message, "save the sheet as CSV or .xlsx") from error


def _merged_cells(archive: zipfile.ZipFile) -> int:
    count = 0
    for name in archive.namelist():
        for cells in _MERGED.findall(archive.read(name)):
            size = CellRange(cells.decode()).size
            count += size["rows"] * size["columns"]
    return count


def _grid(sheet: Any, formulas: Any) -> list[list[Text]]:
    grid = []
    for row, written in zip(sheet.iter_rows(), formulas.iter_rows(), strict=True):
        grid.append([_text(cell, formula) for cell, formula in zip(row, written, strict=True)])
    for cells, row in zip(grid, sheet.iter_rows(), strict=True):
        # The comments on a row's cells go into a column after the last.
        comments = [_comment(cell.comment) for cell in row if cell.comment]
        cells.append(typed_text("\n".join(comments)))
    for merged in sheet.merged_cells.ranges:
        copy = replace(grid[merged.min_row - 1][merged.min_col - 1], is_copy=True)
        for number, column in list(merged.cells)[1:]:
            grid[number - 1][column - 1] = copy
    return grid


def _comment(comment: Any) -> str:
    """Excel opens a comment with its author's name."""
    return str(comment.text).removeprefix(f"{comment.author}:")


def _text(cell: Any, formula: Any) -> Text:
    value = cell.value
    # A formula that gave empty text is saved with the type `str`; one never worked out, with none.
    if value is None and cell.data_type != "str":
        value = formula.value
    if value is None:
        return Text()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = typed_text(str(value))
    return replace(text, is_bold=bool(cell.font.b), is_struck=bool(cell.font.strike and text.plain))
