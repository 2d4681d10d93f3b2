"""reStructuredText to a document, by way of HTML that carries the source's line numbers."""

from __future__ import annotations

import re
from html import escape
from typing import Any

from docutils import core, nodes

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.document import Document
from opmatrix.importing.readers.html_page import read_html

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
    "paragraph": "p", "line": "p", "term": "p", "bullet_list": "ul", "enumerated_list": "ol",
    "list_item": "li", "literal": "code", "strong": "b", "superscript": "sup", "reference": "a",
    "footnote_reference": "sup", "literal_block": "p",
}  # fmt: skip
_ROLE = re.compile(r":[\w:.+-]+:`[~!]?([^`<]*?)\s*(<[^`]*>)?`")


def read_rst(text: str, file: str) -> Document:
    tree = core.publish_doctree(text, settings_overrides=_SETTINGS)
    for message in tree.findall(nodes.system_message):
        said = message[0].astext() if message.children else ""
        # A table that docutils gave up on would otherwise be left out in silence.
        if message["level"] >= 2 and re.search(
            r"Malformed table|-table\" directive|-table.* deact|File and URL", said
        ):
            cause = " ".join(said.split())
            raise OpmatrixError(f"{file}:{message.get('line', 1)}: {cause}")
    return read_html(_html(tree, 0), file)


def _html(node: Any, level: int) -> str:
    kind = type(node).__name__
    if isinstance(node, nodes.Text):
        return escape(node.astext())
    if kind in ("system_message", "comment", "substitution_definition", "meta", "label"):
        return ""
    if kind == "problematic":
        # Sphinx's own roles, such as :ref:, are unknown to docutils.
        return escape(_ROLE.sub(r"\1", node.astext()))
    if kind == "image":
        return f'<img alt="{escape(node.get("alt", ""))}">'
    if kind == "footnote":
        label = node.next_node(nodes.label)
        text = " ".join(child.astext() for child in node.findall(nodes.paragraph))
        return f"<p{_line(node)}><sup>{escape(label.astext() if label else '')}</sup> {escape(text)}</p>"
    inner = "".join(_html(child, level + (kind == "section")) for child in node.children)
    tag = _TAGS.get(kind)
    if kind in ("title", "rubric"):
        tag = (
            "caption"
            if isinstance(node.parent, nodes.table)
            else f"h{min(max(level, 1) + (kind == 'rubric'), 6)}"
        )
    if tag is None:
        return inner
    spans = f' rowspan="{node.get("morerows", 0) + 1}" colspan="{node.get("morecols", 0) + 1}"'
    extra = {"td": spans, "a": f' href="{escape(node.get("refuri", ""))}"'}.get(tag, "")
    return f"<{tag}{_line(node) if tag in ('tr', 'p', 'li') else ''}{extra}>{inner}</{tag}>"


def _line(node: Any) -> str:
    lines = (child.line for child in node.findall(nodes.paragraph) if child.line)
    line = next(lines, node.line)
    return f' data-om-line="{line}"' if line else ""
