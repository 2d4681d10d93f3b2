"""HTML to a document. Markdown and reStructuredText come here too, once rendered."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from opmatrix.core.words import code
from opmatrix.importing.document import EMPTY, Cell, Document, Passage, Row, Table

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
# Cell text is built with these private characters around code, links and superscripts.
_CODE, _CODE_END, _LINK, _HREF, _LINK_END = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"


def read_html(text: str, file: str, keep_unknown_tags: bool = False) -> Document:
    """`keep_unknown_tags` is for Markdown, where `tensor<float>` is text."""
    parser = _Parser(Document(file), keep_unknown_tags)
    parser.feed(text)
    parser.close()
    parser.finish()
    return parser.document


@dataclass
class _Text:
    """The text of one cell or passage, as it arrives."""

    parts: list[str] = field(default_factory=list)
    unbold: bool = False
    unstruck: bool = False

    def cell(self) -> Cell:
        lines = (" ".join(line.split()) for line in "".join(self.parts).split("\n"))
        text = "\n".join(filter(None, lines))
        links = f"{_LINK}([^{_LINK}]*?){_HREF}(.*?){_LINK_END}"
        plain = re.sub(f"[{_CODE}-{_LINK_END}]", "", re.sub(links, r"\1", text, flags=re.DOTALL))
        labels = tuple(label for label, _ in re.findall(links, text, flags=re.DOTALL))
        text = re.sub(f"{_CODE}(.*?){_CODE_END}", lambda m: m[1] and code(m[1].strip(_CODE)), text)
        text = re.sub(f"[{_CODE}-{_LINK_END}]", "", re.sub(links, _link, text, flags=re.DOTALL))
        is_text = bool(plain.strip())
        return Cell(
            text.strip(),
            plain.strip(),
            False,
            is_text > self.unbold,
            is_text > self.unstruck,
            labels,
        )


def _link(match: re.Match[str]) -> str:
    """An address inside the vendor's own site would lead nowhere from ours."""
    label, url = match.groups()
    if not re.match("https?://", url) or label == url or not label.strip():
        return label
    return f"[{label}]({url.translate({32: '%20', 40: '%28', 41: '%29'})})"


@dataclass
class _OpenTable:
    table: Table
    spans: dict[tuple[int, int], Cell] = field(default_factory=dict)
    text: _Text | None = None
    span: tuple[int, int] = (1, 1)
    in_head: bool = False

    def start_row(self, line: int) -> None:
        self.end_row()
        self.table.rows.append(Row(line, is_header=True))

    def start_cell(self, line: int, is_header: bool, span: tuple[int, int]) -> None:
        if not self.table.rows:
            self.start_row(line)
        self.end_cell()
        self.table.rows[-1].is_header &= is_header or self.in_head
        self.text, self.span = _Text(), span

    def end_cell(self) -> None:
        if self.text is None:
            return
        row, number = self.table.rows[-1], len(self.table.rows)
        self._take_spans()
        cell, self.text = self.text.cell(), None
        for down in range(self.span[0]):
            for right in range(down == 0, min(self.span[1], 64)):
                self.spans[number + down, len(row.cells) + right] = replace(cell, is_copy=True)
        row.cells.append(cell)

    def end_row(self) -> None:
        self.end_cell()
        number = len(self.table.rows)
        last = max((column for line, column in self.spans if line == number), default=-1)
        while number and len(cells := self.table.rows[-1].cells) <= last:
            cells.append(self.spans.pop((number, len(cells)), EMPTY))

    def _take_spans(self) -> None:
        cells, number = self.table.rows[-1].cells, len(self.table.rows)
        while (number, len(cells)) in self.spans:
            cells.append(self.spans.pop((number, len(cells))))


class _Parser(HTMLParser):
    def __init__(self, document: Document, keep_unknown_tags: bool) -> None:
        super().__init__()
        self.document = document
        self._keep_unknown_tags = keep_unknown_tags
        self._headings: dict[int, str] = {}
        self._tables: list[_OpenTable] = []
        self._lists: list[int | None] = []
        self._text = _Text()
        self._passage = Passage(1, EMPTY)
        self._heading: int | None = None
        self._links: list[str] = []
        self._depth = dict.fromkeys(("hidden", "bold", "struck", "code"), 0)
        self._line_offset = 0

    def finish(self) -> None:
        while self._tables:
            self._end_table()
        self._end_passage()

    def handle_data(self, data: str) -> None:
        if not self._depth["hidden"]:
            text = self._write(re.sub(r"[\s\u200b\ue000-\ue004]+", " ", data.replace("\xad", "")))
            text.unbold |= bool(data.strip()) and not self._depth["bold"]
            text.unstruck |= bool(data.strip()) and not self._depth["struck"]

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
        elif tag == "a":
            self._links.append(given.get("href", ""))
            self._write(_LINK)
        elif tag in ("br", "sup", "code", "tt"):
            self._write({"br": "\n", "sup": "[^"}.get(tag, _CODE))
        elif tag == "img":
            self.handle_data(given.get("alt") or given.get("title") or "[image]")
        elif tag == "input" and given.get("type") == "checkbox":
            self.handle_data("☑" if "checked" in given else "☐")
        elif tag not in _KNOWN and self._keep_unknown_tags:
            self.handle_data(self.get_starttag_text() or "")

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
            self._write(f"{_HREF}{self._links.pop()}{_LINK_END}")
        elif tag in ("sup", "code", "tt"):
            self._write("]" if tag == "sup" else _CODE_END)

    @property
    def _in_cell(self) -> bool:
        return bool(self._tables) and self._tables[-1].text is not None

    def _write(self, part: str) -> _Text:
        text = (self._tables and self._tables[-1].text) or self._text
        text.parts.append(part)
        return text

    def _count(self, tag: str, step: int) -> None:
        groups = {"hidden": _HIDDEN, "bold": ("b", "strong"), "struck": ("s", "del", "strike")}
        for name, tags in groups.items():
            if tag in tags:
                self._depth[name] = max(0, self._depth[name] + step)

    def _start_table_part(self, tag: str, given: dict[str, str], line: int) -> None:
        if tag == "table":
            self._end_passage()
            self._tables.append(_OpenTable(Table([], tuple(self._headings.values()))))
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
        self._heading = int(tag[1]) if tag in _HEADINGS else 7 if tag == "caption" else None
        self._passage = Passage(line, EMPTY, (), len(self._lists), marker)

    def _end_block(self) -> None:
        if self._in_cell:
            self._write("\n")
        else:
            self._end_passage()

    def _end_passage(self) -> None:
        cell, self._text = self._text.cell(), _Text()
        if not cell.plain:
            return
        level, self._heading = self._heading, None
        if level == 7 and self._tables:
            self._tables[-1].table.headings += (cell.plain,)
        elif level:
            above = {n: title for n, title in self._headings.items() if n < level}
            self._headings = {**above, level: cell.plain.rstrip("¶# ")}
        else:
            headings = tuple(self._headings.values())
            self.document.passages.append(replace(self._passage, cell=cell, headings=headings))
            self._passage = replace(self._passage, marker="")


def _number(text: str | None, default: int) -> int:
    return min(int(text), _MOST_SPANNED) if text and re.fullmatch("[0-9]{1,9}", text) else default
