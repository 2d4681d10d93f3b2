"""A document as blocks, read from the Markdown that a template writes.

The templates hold the logic once. Each other markup needs only a writer for these blocks.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from itertools import groupby

from markdown_it import MarkdownIt

from opmatrix.core.errors import OpmatrixError


@dataclass(frozen=True)
class Run:
    """Text in one style."""

    text: str = ""
    is_code: bool = False
    is_strong: bool = False
    is_emphasis: bool = False
    is_superscript: bool = False
    url: str | None = None


Line = list[Run]


@dataclass
class Heading:
    """A heading. The title of a page has level 1."""

    level: int
    line: Line


@dataclass
class Paragraph:
    """Text, in several lines where it has line breaks."""

    lines: list[Line]


@dataclass
class Items:
    """A list."""

    items: list[list[Block]]
    is_numbered: bool


@dataclass
class Table:
    """Rows of cells. The first row is the header."""

    rows: list[list[list[Block]]]


@dataclass
class Quote:
    """A block quotation."""

    blocks: list[Block]


@dataclass
class Listing:
    """A block of code."""

    text: str
    language: str


@dataclass
class Comment:
    """Text that only the source shows."""

    text: str


@dataclass
class Anchor:
    """A place that the document's own links lead to."""

    name: str


Block = Heading | Paragraph | Items | Table | Quote | Listing | Comment | Anchor


@dataclass
class Document:
    """Its blocks, and the names of the anchors among them."""

    blocks: list[Block]
    anchors: frozenset[str]

    def anchor_of(self, url: str) -> str | None:
        """The anchor that a link leads to, if it is one of this document's."""
        if url.startswith("#") and url[1:] in self.anchors:
            return url[1:]
        return None


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None] = field(default_factory=dict)
    children: list[_Element | str] = field(default_factory=list)

    def all(self, *tags: str) -> Iterator[_Element]:
        """The outermost elements inside it that have one of these tags."""
        for child in self.children:
            if isinstance(child, _Element) and child.tag in tags:
                yield child
            elif isinstance(child, _Element):
                yield from child.all(*tags)

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.text for part in self.children)


_COMMENT = "!"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*_HEADINGS, "p", "ul", "ol", "table", "blockquote", "pre")
# Sphinx's readers end a line at most of these, and cannot carry the rest.
_AS_SPACES = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029), " ")


class _Tree(HTMLParser):
    """Markdown has no syntax for a list in a cell, so templates mix in HTML. This reads both."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        self.root = _Element("")
        self._open = [self.root]
        self.feed(MarkdownIt().enable("table").render(markdown))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs))
        self._open[-1].children.append(element)
        if tag != "br":
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1].tag == tag:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        if data.strip():
            self._open[-1].children.append(_Element(_COMMENT, children=[data]))


def read_markdown(markdown: str) -> Document:
    """Raises OpmatrixError for what the blocks cannot hold."""
    root = _Tree(markdown).root
    return Document(_blocks(root), frozenset(_anchor_names(root)))


def _anchor_names(element: _Element) -> Iterator[str]:
    for link in element.all("a"):
        if name := link.attributes.get("id"):
            yield name


def _blocks(parent: _Element) -> list[Block]:
    blocks: list[Block] = []
    loose = _Element("p")
    for child in parent.children:
        if isinstance(child, str) or child.tag not in (*_BLOCKS, _COMMENT):
            loose.children.append(child)
        else:
            blocks += _block(loose) + _block(child)
            loose = _Element("p")
    return blocks + _block(loose)


def _block(element: _Element) -> list[Block]:
    match element.tag:
        case "ul" | "ol":
            return [Items([_blocks(item) for item in element.all("li")], element.tag == "ol")]
        case "table":
            return [Table([list(map(_blocks, row.all("th", "td"))) for row in element.all("tr")])]
        case "blockquote":
            return [Quote(_blocks(element))]
        case "pre":
            classes = [code.attributes.get("class") or "" for code in element.all("code")]
            return [Listing(element.text.rstrip("\n"), "".join(classes).removeprefix("language-"))]
        case "!":
            return [Comment(" ".join(element.text.split()))]
    blocks: list[Block] = [Anchor(name) for name in _anchor_names(element)]
    runs = list(_runs(element, Run()))
    if element.tag in _HEADINGS:
        line = _line([run or Run(" ") for run in runs])
        blocks.append(Heading(int(element.tag[1]), line))
    elif lines := _lines(runs):
        blocks.append(Paragraph(lines))
    return blocks


def _runs(parent: _Element, style: Run) -> Iterator[Run | None]:
    """None stands for a line break."""
    for child in parent.children:
        if isinstance(child, str):
            yield replace(style, text=child.translate(_AS_SPACES))
        elif child.tag == "br":
            yield None
        elif child.tag != _COMMENT:
            yield from _runs(child, _styled(style, child))


def _styled(style: Run, element: _Element) -> Run:
    match element.tag:
        case "code":
            return replace(style, is_code=True)
        case "strong" | "b":
            return replace(style, is_strong=True)
        case "em" | "i":
            return replace(style, is_emphasis=True)
        case "sup":
            return replace(style, is_superscript=True)
        case "a":
            return replace(style, url=element.attributes.get("href"))
    raise OpmatrixError(
        f"the template makes a <{element.tag}> element, which only Markdown can hold",
        "leave it out, or write the template in the other markup and name it without .md",
    )


def _lines(runs: list[Run | None]) -> list[Line]:
    lines = []
    for _, group in groupby(runs, lambda run: run is None):
        if line := _line([run for run in group if run]):
            lines.append(line)
    return lines


def _line(runs: list[Run]) -> Line:
    """One run for each stretch in one style, with no space at either end of the line."""
    line = []
    for style, group in groupby(runs, lambda run: replace(run, text="")):
        line.append(replace(style, text="".join(run.text for run in group)))
    if line and not line[0].is_code:
        line[0] = replace(line[0], text=line[0].text.lstrip())
    if line and not line[-1].is_code:
        line[-1] = replace(line[-1], text=line[-1].text.rstrip())
    return [run for run in line if run.text]
