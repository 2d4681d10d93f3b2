"""The keys `markup`, `words` and `show`, of a project and of each of its documents."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from opmatrix.core.diagnostics import Problems
from opmatrix.render.markup import Markup, markup_of
from opmatrix.render.style import Show, Style
from opmatrix.render.words import Words, check_words


class Choices(NamedTuple):
    """What a project, an output or a region file says of its style."""

    markup: Markup | None
    words: Mapping[str, str]
    categories: Mapping[str, str]
    show: Mapping[str, Any]


NO_CHOICES = Choices(None, {}, {}, {})


def read_choices(mapping: Mapping[str, Any], problems: Problems) -> Choices:
    """From a part of a project file that has passed its schema."""
    words = dict(mapping.get("words", {}))
    categories = words.pop("categories", {})
    check_words(words, problems)
    return Choices(mapping.get("markup"), words, categories, mapping.get("show", {}))


def style_of(project: Choices, own: Choices = NO_CHOICES, file: Path = Path()) -> Style:
    """A document's own choices win over its suffix, and both over the project's."""
    renamed = (*project.categories.items(), *own.categories.items())
    categories = {name.casefold(): text for name, text in renamed}
    words = Words({**project.words, **own.words}, categories)
    markup = own.markup or markup_of(file, project.markup or "markdown")
    return Style(markup, words, Show(**{**project.show, **own.show}))
