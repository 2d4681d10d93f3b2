"""HTML to a document. Markdown and reStructuredText come here too, once rendered."""

from __future__ import annotations

import re
from dataclasses import replace
from html.parser import HTMLParser

from opmatrix.importing.document import EMPTY, Document, Passage, Table
from opmatrix.importing.readers.html_tables import OpenTable
from opmatrix.importing.readers.html_text import (
    CODE,
    CODE_END,
    HREF,
    LINK,
    LINK_END,
    STRUCK,
    STRUCK_END,
    Text,
)

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "li", "dt", "dd", "blockquote", "section", "pre", "summary", "caption")
_HIDDEN = ("script", "style", "title", "nav", "template", "button")
_INLINE = "a abbr b big br center cite code del em font i img input ins kbd label mark nobr s samp"
_KNOWN = {
    *_HEADINGS, *_BLOCKS, *_HIDDEN, *_INLINE.split(),
    *("small", "span", "strike", "strong", "sub", "sup", "tt", "u", "var", "wbr", "hr", "svg"),
    *("table", "thead", "tbody", "tfoot", "tr", "td", "th", "col", "colgroup", "ul", "ol", "dl"),
    *("details", "figure", "path", "use", "g"),
}  # fmt: skip
_MOST_SPANNED = 1000
_LEVELS = {tag: level for level, tag in enumerate((*_HEADINGS, "caption"), 1)}
_STRUCK = ("s", "del", "strike")
_COUNTED = {"hidden": _HIDDEN, "bold": ("b", "strong"), "struck": _STRUCK}
# What a tag writes where it opens and where it closes.
_WRITTEN = {
    "br": ("\n", ""),
    "sup": ("[^", "]"),
    **dict.fromkeys(("code", "tt"), (CODE, CODE_END)),
    **dict.fromkeys(_STRUCK, (STRUCK, STRUCK_END)),
}
_ICON_CLASS = re.compile(r"icon|emoji|check|\bfa-|compare-")


def read_html(text: str, file: str, keep_unknown_tags: bool = False) -> Document:
    """`keep_unknown_tags` is for Markdown, where `tensor<float>` is text."""
    parser = _Parser(Document(file), keep_unknown_tags)
    parser.feed(text)
    parser.close()
    parser.finish()
    return parser.document


class _Parser(HTMLParser):
    def __init__(self, document: Document, keep_unknown_tags: bool) -> None:
        super().__init__()
        self.document = document
        self._keep_unknown_tags = keep_unknown_tags
        self._headings: dict[int, str] = {}
        self._tables: list[OpenTable] = []
        self._lists: list[int | None] = []
        self._text = Text()
        self._passage = Passage(1, EMPTY)
        self._heading: int | None = None
        self._links: list[str] = []
        self._depth = dict.fromkeys(_COUNTED, 0)
        self._line_offset = 0

    def finish(self) -> None:
        while self._tables:
            self._end_table()
        self._end_passage()

    def handle_data(self, data: str) -> None:
        if not self._depth["hidden"]:
            self._current.add(data, self._depth["bold"] > 0, self._depth["struck"] > 0)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if given.get("data-om-line", "").isdecimal():
            self._line_offset = int(given["data-om-line"]) - self.getpos()[0]
        line = self.getpos()[0] + self._line_offset
        self._count(tag, 1)
        if self._depth["hidden"]:
            return
        if tag in ("table", "thead", "tbody", "tr", "td", "th"):
            self._start_table_part(tag, given, line)
        elif tag in (*_BLOCKS, *_HEADINGS, "ul", "ol"):
            self._start_block(tag, given, line)
        else:
            self._start_inline(tag, given)

    def handle_endtag(self, tag: str) -> None:
        is_hidden = self._depth["hidden"]
        self._count(tag, -1)
        if is_hidden:
            return
        if tag == "table" and self._tables:
            self._end_table()
        elif tag in ("td", "th", "tr") and self._tables:
            self._tables[-1].end_cell()
        elif tag in (*_BLOCKS, *_HEADINGS, "ul", "ol"):
            self._end_block()
            if tag in ("ul", "ol") and self._lists and not self._in_cell:
                self._lists.pop()
                self._passage = replace(self._passage, depth=len(self._lists), marker="")
        elif tag == "a" and self._links:
            self._write(f"{HREF}{self._links.pop()}{LINK_END}")
        elif tag in _WRITTEN:
            self._write(_WRITTEN[tag][1])

    @property
    def _in_cell(self) -> bool:
        return bool(self._tables) and self._tables[-1].text is not None

    @property
    def _current(self) -> Text:
        return (self._tables[-1].text if self._tables else None) or self._text

    def _write(self, part: str) -> None:
        self._current.parts.append(part)

    def _count(self, tag: str, step: int) -> None:
        for name, tags in _COUNTED.items():
            if tag in tags:
                self._depth[name] = max(0, self._depth[name] + step)

    def _start_inline(self, tag: str, given: dict[str, str]) -> None:
        label = given.get("alt") or given.get("aria-label") or given.get("title")
        if tag == "a":
            self._links.append(given.get("href", ""))
            self._write(LINK)
        elif tag in _WRITTEN:
            self._write(_WRITTEN[tag][0])
        elif tag == "img":
            self.handle_data(
                label or f"[{given.get('src', '').rpartition('/')[2][:40] or 'image'}]"
            )
        elif tag == "input" and given.get("type") == "checkbox":
            self.handle_data("☑" if "checked" in given else "☐")
        elif self._in_cell and (tag == "svg" or _ICON_CLASS.search(given.get("class", ""))):
            self._current.icon = self._current.icon or label or f"[{given.get('class') or tag}]"
        elif tag not in _KNOWN and self._keep_unknown_tags:
            self.handle_data(self.get_starttag_text() or "")

    def _start_table_part(self, tag: str, given: dict[str, str], line: int) -> None:
        if tag == "table":
            self._end_passage()
            self._tables.append(OpenTable(Table([], tuple(self._headings.values()))))
        elif self._tables and tag in ("thead", "tbody"):
            self._tables[-1].in_head = tag == "thead"
        elif self._tables and tag == "tr":
            self._tables[-1].start_row(line)
        elif self._tables:
            rows, columns = (_number(given.get(name), 1) for name in ("rowspan", "colspan"))
            self._tables[-1].start_cell(line, tag == "th", (rows or _MOST_SPANNED, columns or 1))

    def _end_table(self) -> None:
        closed = self._tables.pop()
        closed.end_row()
        if any(row.cells for row in closed.table.rows):
            self.document.tables.append(closed.table)
        if self._in_cell:
            # A table inside a cell is also part of that cell's text.
            for row in closed.table.rows:
                self.handle_data(" ".join(cell.text for cell in row.filled))
                self._write("\n")

    def _start_block(self, tag: str, given: dict[str, str], line: int) -> None:
        self._end_block()
        if self._in_cell:
            return
        marker = self._passage.marker
        if tag in ("ul", "ol"):
            self._lists.append(_number(given.get("start"), 1) - 1 if tag == "ol" else None)
        elif tag == "li" and self._lists:
            number = self._lists[-1]
            self._lists[-1] = None if number is None else number + 1
            marker = given.get("data-om-marker", "-") if number is None else str(number + 1)
        self._heading = _LEVELS.get(tag)
        self._passage = Passage(line, EMPTY, (), len(self._lists), marker)

    def _end_block(self) -> None:
        if self._in_cell:
            self._write("\n")
        else:
            self._end_passage()

    def _end_passage(self) -> None:
        cell, self._text = self._text.cell(), Text()
        if not cell.plain:
            return
        level, self._heading = self._heading, None
        if level == _LEVELS["caption"] and self._tables:
            self._tables[-1].table.headings += (cell.plain,)
        elif level:
            above = {n: title for n, title in self._headings.items() if n < level}
            heading = Passage(self._passage.line, cell, tuple(above.values()))
            self.document.headings.append(heading)
            self._headings = {**above, level: cell.plain.rstrip("¶# ")}
        else:
            headings = tuple(self._headings.values())
            self.document.passages.append(replace(self._passage, cell=cell, headings=headings))
            self._passage = replace(self._passage, marker="")


def _number(text: str | None, default: int) -> int:
    return min(int(text), _MOST_SPANNED) if text and re.fullmatch("[0-9]{1,9}", text) else default
