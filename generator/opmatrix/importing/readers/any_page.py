"""Choosing the reader for a file."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.resources import need_extra
from opmatrix.core.textfiles import decode, display_path, read_bytes, with_lf
from opmatrix.importing.document import Document
from opmatrix.importing.readers.delimited import is_delimited, read_delimited, read_plain
from opmatrix.importing.readers.html_page import read_html
from opmatrix.importing.readers.markdown_page import has_markdown_table, read_markdown

_BINARY = {
    b"PK\x03\x04": "a workbook or other zip archive; save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Office file; save the sheet as CSV",
    b"%PDF": "a PDF; copy its table into a spreadsheet and save that as CSV",
}
_CHARSET = re.compile(rb"<meta[^>]*charset=[\"']?([\w-]+)", re.IGNORECASE)
_OPENS_AS_HTML = re.compile(r"\s*<(!doctype|html|table)", re.IGNORECASE)
_RST_TABLE_OR_DIRECTIVE = re.compile(r"(?m)^\s*(\+-+\+|=+ +=+|\.\. [\w-]+::)")


def read_page(path: Path, warn: Callable[[str], None]) -> Document:
    file = display_path(path)
    text = _text(read_bytes(path), file, warn)
    if not text.strip():
        raise OpmatrixError(f"{file} is empty")
    try:
        return _reader(path.suffix.lower(), text)(text, file)
    except RecursionError as error:
        raise OpmatrixError(f"{file} nests too deeply to be read") from error


def _text(data: bytes, file: str, warn: Callable[[str], None]) -> str:
    for magic, kind in _BINARY.items():
        if data.startswith(magic):
            raise OpmatrixError(f"{file} is {kind}")
    try:
        text = decode(data, file)
    except SpecError:
        declared = _CHARSET.search(data[:4096])
        # Windows-1252 is what Excel's plain "CSV" means in Western locales.
        codec = declared[1].decode() if declared else "windows-1252"
        try:
            text = with_lf(data.decode(codec))
        except (UnicodeError, LookupError):
            raise OpmatrixError(f"{file} is not UTF-8 text", "save it as UTF-8") from None
        warn(f"{file} is not UTF-8, so it was read as {codec}; check any accented letters")
    if "\0" in text:
        raise OpmatrixError(f"{file} is not a text file")
    return text


def _reader(suffix: str, text: str) -> Callable[[str, str], Document]:
    if suffix in (".csv", ".tsv", ".tab"):
        return read_delimited
    if suffix in (".md", ".markdown", ".mdx"):
        return read_markdown
    if suffix in (".html", ".htm", ".xhtml") or _OPENS_AS_HTML.match(text):
        return read_html
    if suffix in (".rst", ".rest") or _RST_TABLE_OR_DIRECTIVE.search(text):
        need_extra("tables", "reading reStructuredText", "docutils")
        from opmatrix.importing.readers.rst_page import read_rst

        return read_rst
    if has_markdown_table(text):
        return read_markdown
    return read_delimited if is_delimited(text) else read_plain
