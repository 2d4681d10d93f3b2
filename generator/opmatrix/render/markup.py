"""The markups that a document can be written in."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath
from typing import Literal, assert_never, get_args

from opmatrix.render.adornments import ADORNMENTS, Adornment

Markup = Literal["markdown", "myst", "rst"]
MARKUPS: tuple[Markup, ...] = get_args(Markup)


def markup_of(file: PurePath, markdown: Markup = "markdown") -> Markup:
    """The markup that a file's suffix implies. `markdown` is the project's kind of Markdown."""
    match file.suffix.lower():
        case ".rst" | ".rest":
            return "rst"
        case ".myst":
            return "myst"
    return markdown


def converted(markdown: str, markup: Markup, adornments: Sequence[Adornment] = ADORNMENTS) -> str:
    """What a template wrote, in this markup."""
    # The parser and the writers are imported only by a run that needs them.
    match markup:
        case "markdown":
            return markdown
        case "myst":
            from opmatrix.render.document import read_markdown
            from opmatrix.render.writers.myst import to_myst

            return to_myst(read_markdown(markdown))
        case "rst":
            from opmatrix.render.document import read_markdown
            from opmatrix.render.writers.rst import to_rst

            return to_rst(read_markdown(markdown), adornments)
        case _:
            assert_never(markup)
