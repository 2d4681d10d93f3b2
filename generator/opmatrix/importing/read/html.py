"""HTML to a document. Markdown and reStructuredText come here too, once rendered."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from lxml import etree

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.read.document import (
    EMPTY,
    Document,
    ItemList,
    Paragraph,
    Row,
    Table,
    Text,
)
from opmatrix.importing.read.grid import MOST_CELLS, Spanning, TooManyCellsError, laid_out
from opmatrix.importing.read.inline import (
    CODE,
    CODE_END,
    HREF,
    LINK,
    LINK_END,
    STRUCK,
    STRUCK_END,
    OpenText,
)

Element = Any
LINE = "data-om-line"
"""An attribute that gives an element the line that it had in another markup."""
MARKER = "data-om-marker"

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LISTS = ("ul", "ol", "dl")
_BLOCKS = (
    *_HEADINGS,
    *_LISTS,
    *("p", "div", "li", "dt", "dd", "blockquote", "section", "pre", "summary", "details"),
    *("table", "tr", "caption", "center", "article", "main", "figure", "figcaption", "hr"),
)
_HIDDEN = ("head", "script", "style", "title", "nav", "template", "button", "footer")
_STRUCK = ("s", "del", "strike")
# What an element writes where it opens and where it closes.
_AROUND = {
    "br": ("\n", ""),
    "sup": ("[^", "]"),
    **dict.fromkeys(("td", "th"), (" ", " ")),
    **dict.fromkeys(_BLOCKS, ("\n", "\n")),
    **dict.fromkeys(("code", "tt"), (CODE, CODE_END)),
    **dict.fromkeys(_STRUCK, (STRUCK, STRUCK_END)),
}
_ICON_CLASS = re.compile(r"icon|emoji|check|\bfa-|compare-")
_PERMALINK = "¶#§🔗\uf0c1 "


class _Style(NamedTuple):
    is_bold: bool = False
    is_struck: bool = False


def read_html(text: str, file: str) -> Document:
    """What a reader of the page would see, without its scripts and menus."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    for error in parser.error_log:
        # The parser has given up there, and the rest would be missing in silence.
        if error.level_name == "FATAL":
            raise OpmatrixError(f"{file}:{error.line}: the page cannot be read: {error.message}")
    reader = _Reader(Document(file))
    if root is not None:
        etree.strip_elements(root, *_HIDDEN, with_tail=False)
        reader.read(root)
    return reader.document


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._line_offset = 0
        self._anchors: set[str] = set()
        """Those since the last block. They belong to a heading that comes next."""

    def read(self, parent: Element) -> None:
        for part in self._parts(parent):
            if isinstance(part, Paragraph):
                self._add(part)
            elif part.tag in _HEADINGS:
                self._heading(part)
            elif part.tag == "table":
                self._table(part)
            elif part.tag == "pre":
                self._code(part)
            elif part.tag == "summary" and not _holds(part, *_HEADINGS):
                label = replace(_text_of(part), is_bold=True)
                self._add(Paragraph(self.document.spot(self._line(part)), label))
            elif part.tag in _LISTS and not _holds(part, "table", *_HEADINGS):
                if items := self._items(part):
                    self._add(ItemList(items))
            else:
                self.read(part)

    def _add(self, block: Paragraph | ItemList | Table) -> None:
        if not isinstance(block, Paragraph) or block.text.plain:
            self.document.add(block)
        self.document.sections[-1].anchors |= self._anchors
        self._anchors = set()

    def _line(self, element: Element) -> int:
        given = element.get(LINE, "")
        if given.isdecimal():
            self._line_offset = int(given) - element.sourceline
        return int(element.sourceline or 1) + self._line_offset

    def _parts(self, parent: Element) -> Iterator[Paragraph | Element]:
        """The blocks in an element, and as paragraphs the runs of text between them."""
        line, run = self._line(parent), OpenText()
        run.add(parent.text or "", *_Style())
        for child in parent:
            self._anchors |= {child.get("id"), child.get("name")} - {None}
            if child.tag in _BLOCKS or _holds(child, *_BLOCKS):
                yield from self._paragraph(run, line)
                yield child
                line, run = self._line(child), OpenText()
            else:
                if child.get(LINE):
                    yield from self._paragraph(run, line)
                    line, run = self._line(child), OpenText()
                _write(child, run, _Style())
            run.add(child.tail or "", *_Style())
        yield from self._paragraph(run, line)

    def _paragraph(self, run: OpenText, line: int) -> Iterator[Paragraph]:
        text = run.closed()
        if text.plain:
            yield Paragraph(self.document.spot(line), text)

    def _heading(self, element: Element) -> None:
        text = _text_of(element)
        text = replace(text, plain=text.plain.strip(_PERMALINK))
        if text.plain:
            section = self.document.open_section(self._line(element), text, int(element.tag[1]))
            section.anchors = self._anchors | set(element.xpath(".//@id | .//a/@name"))
            self._anchors = set()

    def _code(self, element: Element) -> None:
        """Code may be a plain list of names, so each of its lines is a paragraph."""
        lines = "".join(element.itertext()).split("\n")
        for number, line in enumerate(lines, self._line(element)):
            if words := " ".join(line.split()):
                self._add(Paragraph(self.document.spot(number), Text.of(words), is_code=True))

    def _items(self, element: Element) -> list[Paragraph]:
        items: list[Paragraph] = []
        start = _number(element.get("start"), 1)
        for child in element:
            if child.tag in _LISTS and items:
                items[-1].children += self._items(child)
            elif child.tag == "dd" and items:
                items[-1].children += self._within_item(child)
            elif nested := self._within_item(child):
                first, *rest = nested
                first.children += rest
                is_numbered = element.tag == "ol"
                first.marker = str(start + len(items)) if is_numbered else child.get(MARKER, "-")
                items.append(first)
        return items

    def _within_item(self, element: Element) -> list[Paragraph]:
        found = []
        for part in self._parts(element):
            if isinstance(part, Paragraph):
                found.append(part)
            elif part.tag in _LISTS:
                found += self._items(part)
            else:
                found += self._within_item(part)
        return found

    def _table(self, element: Element, is_nested: bool = False) -> None:
        own = [row for row in element.iter("tr") if next(row.iterancestors("table")) is element]
        cells = [cell for row in own for cell in row]
        if any(_holds(cell, "h1", "h2") for cell in cells) and _holds(element, "table"):
            # This table only lays out the page.
            for cell in cells:
                self.read(cell)
            return
        rows = []
        for parent, some in groupby(own, lambda row: row.getparent()):
            group = list(some)
            written = [list(row.iterchildren("td", "th")) for row in group]
            try:
                grid = laid_out([list(map(_spanning, row)) for row in written])
            except TooManyCellsError:
                place = f"{self.document.file}:{self._line(group[0])}"
                raise OpmatrixError(f"{place}: the table spans over {MOST_CELLS:,} cells") from None
            for row, its_cells, texts in zip(group, written, grid, strict=True):
                is_header = parent.tag == "thead" or all(cell.tag == "th" for cell in its_cells)
                if texts:
                    rows.append(Row(self.document.spot(self._line(row)), texts, is_header))
        for inner in (inner for cell in cells for inner in cell.iterchildren("table")):
            self._table(inner, is_nested=True)
        caption = element.find("caption")
        title = EMPTY if caption is None else _text_of(caption)
        if rows:
            self._add(Table(rows, title.plain.strip(_PERMALINK), is_nested))


def _holds(element: Element, *tags: str) -> bool:
    return next(element.iterdescendants(*tags), None) is not None


def _spanning(cell: Element) -> Spanning:
    rows, columns = _number(cell.get("rowspan"), 1), _number(cell.get("colspan"), 1)
    return Spanning(_text_of(cell), rows, columns)


def _number(text: str | None, default: int) -> int:
    digits = re.match(r"\s*([0-9]{1,9})", text or "")
    return int(digits[1]) if digits else default


def _text_of(element: Element) -> Text:
    text = OpenText()
    _write(element, text, _Style())
    return text.closed()


def _write(element: Element, text: OpenText, style: _Style) -> None:
    tag = element.tag
    is_struck = tag in _STRUCK or "line-through" in element.get("style", "")
    style = _Style(style.is_bold or tag in ("b", "strong"), style.is_struck or is_struck)
    before, after = _AROUND.get(tag, ("", ""))
    if tag == "a":
        before, after = LINK, f"{HREF}{element.get('href', '')}{LINK_END}"
    text.parts.append(before)
    _write_picture(element, text, style)
    text.add(element.text or "", *style)
    for child in element:
        _write(child, text, style)
        text.add(child.tail or "", *style)
    text.parts.append(after)


def _write_picture(element: Element, text: OpenText, style: _Style) -> None:
    """A mark that is drawn gets words, so that `--legend` can name it."""
    label = element.get("alt") or element.get("aria-label") or element.get("title")
    if element.tag == "img":
        name = element.get("src", "").rpartition("/")[2][:40]
        text.add(label or f"[{name or 'image'}]", *style)
    elif element.tag == "input" and element.get("type") == "checkbox":
        text.add("☑" if "checked" in element.attrib else "☐", *style)
    elif element.tag == "svg" or _ICON_CLASS.search(element.get("class", "")):
        is_in_cell = next(element.iterancestors("td"), None) is not None
        if is_in_cell and not text.icon:
            text.icon = label or f"[{element.get('class') or element.tag}]"
