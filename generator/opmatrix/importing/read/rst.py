"""reStructuredText to a document, by way of HTML that carries the source's line numbers."""

from __future__ import annotations

import re
from html import escape
from textwrap import dedent
from typing import Any

from docutils import core, nodes

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.read.document import Document
from opmatrix.importing.read.html import LINE, read_html
from opmatrix.importing.read.substitutions import require_bounded_substitutions

_SETTINGS = {
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "_disable_config": True,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "halt_level": 5,
    "report_level": 1,
    "warning_stream": False,
}
_TAGS = {
    "table": "table", "thead": "thead", "tbody": "tbody", "row": "tr", "entry": "td",
    "paragraph": "p", "line": "p", "term": "dt", "bullet_list": "ul", "enumerated_list": "ol",
    "list_item": "li", "literal": "code", "strong": "b", "superscript": "sup", "reference": "a",
    "definition_list": "dl", "definition": "dd",
    "footnote_reference": "sup", "literal_block": "pre",
}  # fmt: skip
_ROLE = re.compile(r":[\w:.+-]+:`[~!]?([^`<]*?)\s*(<[^`]*>)?`")
_SUBSTITUTION = re.compile(r"(?m)^\.\. \|.+\| +replace::.*")
_RAW_ROLE = re.compile(r":raw[\w-]*:`[^`]*` ?")
_LOST_TABLE = re.compile(r'Malformed table|-table" directive|-table.* deact|File and URL')
_SILENT = ("comment", "substitution_definition", "meta", "label")
_WARNING = 2
_ROW_WITHIN = 50


def read_rst(text: str, file: str) -> Document:
    """No file is included, and no raw markup is let through."""
    require_bounded_substitutions(text, file)
    return read_html(_parsed(text, file, 0), file)


def _parsed(text: str, file: str, level: int) -> str:
    # Colour is often given with a raw role, which would spoil the whole substitution.
    text = _SUBSTITUTION.sub(lambda line: _RAW_ROLE.sub("", line[0]), text)
    tree = core.publish_doctree(text, settings_overrides=_SETTINGS)
    for message in tree.findall(nodes.system_message):
        said = " ".join(message[0].astext().split()) if message.children else ""
        # A table that docutils gave up on would otherwise be left out in silence.
        if message["level"] >= _WARNING and _LOST_TABLE.search(said):
            raise OpmatrixError(f"{file}:{message.get('line', 1)}: {said}")
    _number_csv_rows(tree, text.split("\n"))
    return _html(tree, file, level)


def _number_csv_rows(tree: Any, lines: list[str]) -> None:
    """Docutils counts the lines of each cell of a csv-table from 1, so they are looked up."""
    starts = iter(number for number, line in enumerate(lines) if ".. csv-table::" in line)
    for table in tree.findall(nodes.table):
        firsts = [row.next_node(nodes.paragraph) for row in table.findall(nodes.row)]
        if any(first and (first.line or 1) > 2 for first in firsts):
            continue
        position = next(starts, 0)
        for first in filter(None, firsts):
            words = first.rawsource.partition("\n")[0]
            later = range(position + 1, min(position + _ROW_WITHIN, len(lines)))
            position = next((number for number in later if words in lines[number]), position)
            first.line = position + 1


def _html(node: Any, file: str, level: int) -> str:
    """`level` is how many sections enclose the node."""
    kind = type(node).__name__
    if isinstance(node, nodes.Text):
        return escape(node.astext())
    if kind in _SILENT:
        return ""
    if kind == "system_message":
        return _unknown_directive(node, file, level)
    if kind == "problematic":
        # Sphinx's own roles, such as :ref:, are unknown to docutils.
        return escape(_ROLE.sub(r"\1", node.astext()))
    if kind == "image":
        return f'<img alt="{escape(node.get("alt", ""))}" src="{escape(node.get("uri", ""))}">'
    if kind == "footnote":
        return _footnote(node)
    below = level + 1 if kind == "section" else level
    inner = "".join(_html(child, file, below) for child in node.children)
    tag = _title_tag(node, level) if kind in ("title", "rubric") else _TAGS.get(kind)
    return f"<{tag}{_attributes(tag, node)}>{inner}</{tag}>" if tag else inner


def _unknown_directive(message: Any, file: str, level: int) -> str:
    """Sphinx's tabs and dropdowns hold tables, which docutils would drop with them."""
    source = message.next_node(nodes.literal_block)
    if source is None or not message[0].astext().startswith("Unknown directive type"):
        return ""
    first, _, content = source.astext().partition("\n")
    title = escape(first.partition("::")[2].strip())
    tag = f"h{min(level + 1, 6)}"
    # Blank lines in front keep the line numbers.
    inner = _parsed("\n" * message.get("line", 1) + dedent(content), file, level + 1)
    return f"<{tag}>{title}</{tag}>{inner}" if "<table" in inner else inner


def _footnote(node: Any) -> str:
    label = node.next_node(nodes.label)
    mark = escape(label.astext()) if label else ""
    text = " ".join(child.astext() for child in node.findall(nodes.paragraph))
    return f"<p{_line(node)}><sup>{mark}</sup> {escape(text)}</p>"


def _title_tag(node: Any, level: int) -> str:
    if isinstance(node.parent, nodes.table):
        return "caption"
    own = max(level, 1) + 1 if isinstance(node, nodes.rubric) else max(level, 1)
    return f"h{min(own, 6)}"


def _attributes(tag: str, node: Any) -> str:
    if tag == "td":
        return f' rowspan="{node.get("morerows", 0) + 1}" colspan="{node.get("morecols", 0) + 1}"'
    if tag == "a":
        address = node.get("refuri") or f"#{node.get('refid', '')}"
        return f' href="{escape(address)}"'
    if isinstance(node, nodes.title) and isinstance(node.parent, nodes.section):
        # Its own line is that of the underline.
        return f' {LINE}="{(node.line or 2) - 1}" id="{escape(node.parent["ids"][-1])}"'
    return _line(node) if tag in ("tr", "p", "li", "dt", "pre") else ""


def _line(node: Any) -> str:
    lines = (child.line for child in node.findall(nodes.paragraph) if child.line)
    line = next(lines, node.line)
    return f' {LINE}="{line}"' if line else ""
