"""The text of one cell or paragraph, gathered from HTML elements."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from opmatrix.core.words import code
from opmatrix.importing.read.document import Link, Text

# These private characters stand around code, links and struck text until the text is complete.
CODE, CODE_END, LINK, HREF, LINK_END, STRUCK, STRUCK_END = map(chr, range(0xE000, 0xE007))
_MARKERS = re.compile(f"[{CODE}-{STRUCK_END}]")
_SPACE = re.compile(f"[\\s\u200b{CODE}-{STRUCK_END}]+")
_CODE_SPAN = re.compile(f"{CODE}(.*?){CODE_END}")
_LINK_SPAN = re.compile(f"{LINK}([^{LINK}]*?){HREF}(.*?){LINK_END}", re.DOTALL)
_STRUCK_SPAN = re.compile(f"{STRUCK}(.+?){STRUCK_END}", re.DOTALL)
_URL_ESCAPES = str.maketrans({" ": "%20", "(": "%28", ")": "%29"})


@dataclass
class OpenText:
    """Words and markers, in the order in which they arrive."""

    parts: list[str] = field(default_factory=list)
    has_unbold: bool = False
    has_unstruck: bool = False
    icon: str = ""
    """Stands for a cell that shows an icon and no text, which must not pass for blank."""

    def add(self, words: str, is_bold: bool, is_struck: bool) -> None:
        """Adds words, in which any white space counts as one space."""
        self.parts.append(_SPACE.sub(" ", words.replace("\xad", "")))
        if words.strip():
            self.has_unbold |= not is_bold
            self.has_unstruck |= not is_struck

    def closed(self) -> Text:
        """The finished text."""
        lines = (" ".join(line.split()) for line in "".join(self.parts).split("\n"))
        raw = "\n".join(filter(None, lines))
        marked = _STRUCK_SPAN.sub(r"(struck out: \1)", raw)
        plain = _bare(_LINK_SPAN.sub(r"\1", marked if self.has_unstruck else raw))
        if not plain:
            return Text.of(self.icon)
        return Text(
            _bare(_LINK_SPAN.sub(_link, _CODE_SPAN.sub(_code, marked))),
            plain,
            is_bold=not self.has_unbold,
            is_struck=not self.has_unstruck,
            links=tuple(Link(_bare(label), url) for label, url in _LINK_SPAN.findall(raw)),
        )


def _bare(text: str) -> str:
    lines = (line.strip() for line in _MARKERS.sub("", text).split("\n"))
    return "\n".join(filter(None, lines))


def _code(match: re.Match[str]) -> str:
    return code(match[1].strip(CODE)) if match[1] else ""


def _link(match: re.Match[str]) -> str:
    """An address inside the vendor's own site would lead nowhere from ours."""
    label, url = match.groups()
    if not url.startswith(("http://", "https://")) or label == url or not label.strip():
        return label
    return f"[{label}]({url.translate(_URL_ESCAPES)})"
