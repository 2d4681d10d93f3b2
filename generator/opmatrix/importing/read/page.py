"""A file to a document, by the reader that suits it."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

import chardet

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.core.textfiles import display_path, read_bytes, with_lf
from opmatrix.importing.read.delimited import is_delimited, read_delimited, read_plain
from opmatrix.importing.read.document import Document
from opmatrix.importing.read.html import read_html
from opmatrix.importing.read.markdown import has_markdown_table, read_markdown

_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save the sheet as .xlsx or CSV",
    b"%PDF": "a PDF; copy its table into a spreadsheet and import that",
}
_HTML = re.compile(r"\A\s*<(!doctype|html)|^<table", re.IGNORECASE | re.MULTILINE)
_HTML_ROW = re.compile(r"<tr\b", re.IGNORECASE)
_MOST_LINES = 100_000
_MARKDOWN_SUBHEADING = re.compile(r"(?m)^##+ .*\n\n")
_RST_TABLE_OR_DIRECTIVE = re.compile(r"(?m)^\s*(\+-+\+|=+ +=+|\.\. [\w-]+::)")


def read_page(path: Path, encoding: str | None, warn: Callable[[str], None]) -> Document:
    """Without an encoding it is detected, and a legacy one is named in a warning."""
    file, data = display_path(path), read_bytes(path)
    if data.startswith(_ZIP):
        need_extra("tables", "reading a workbook", "openpyxl")
        from opmatrix.importing.read.workbook import read_workbook

        return read_workbook(data, file)
    for magic, kind in _UNREADABLE.items():
        if data.startswith(magic):
            raise OpmatrixError(f"{file} is {kind}")
    text = _decoded(data, encoding or _detected(data, file, warn), file)
    if not text.strip():
        raise OpmatrixError(f"{file} is empty")
    if max(text.count("\n"), len(_HTML_ROW.findall(text))) > _MOST_LINES:
        message = f"{file} has more than {_MOST_LINES:,} lines or rows"
        raise OpmatrixError(message, "import the part that lists the operators")
    try:
        return _reader(path.suffix.lower(), text)(text, file)
    except RecursionError as error:
        raise OpmatrixError(f"{file} nests too deeply to be read") from error


def _detected(data: bytes, file: str, warn: Callable[[str], None]) -> str:
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, max_bytes=len(data) + 1, prefer_superset=True)
    encoding = found["encoding"]
    if encoding is None:
        raise OpmatrixError(f"{file} is not a text file")
    if not data.isascii() and not encoding.lower().startswith("utf"):
        warn(f"read as {encoding}; if any letter looks wrong, pass --encoding")
    return encoding


def _decoded(data: bytes, encoding: str, file: str) -> str:
    try:
        text = data.decode(encoding)
    except LookupError as error:
        hint = "give one such as utf-8, windows-1252, gbk or shift_jis"
        raise OpmatrixError(f'there is no encoding "{encoding}"', hint) from error
    except UnicodeError as error:
        raise OpmatrixError(f"{file} is not {encoding} text", "pass another --encoding") from error
    if "\0" in text:
        raise OpmatrixError(f"{file} is not a text file")
    return with_lf(text.lstrip("\ufeff"))


def _reader(suffix: str, text: str) -> Callable[[str, str], Document]:
    if suffix in (".csv", ".tsv", ".tab"):
        return read_delimited
    if suffix in (".md", ".markdown", ".mdx"):
        return read_markdown
    is_rst = suffix in (".rst", ".rest")
    if suffix in (".html", ".htm", ".xhtml") or (not is_rst and _HTML.search(text)):
        return read_html
    if is_rst or _RST_TABLE_OR_DIRECTIVE.search(text):
        need_extra("tables", "reading reStructuredText", "docutils")
        from opmatrix.importing.read.rst import read_rst

        return read_rst
    if has_markdown_table(text) or _MARKDOWN_SUBHEADING.search(text):
        return read_markdown
    return read_delimited if is_delimited(text) else read_plain
