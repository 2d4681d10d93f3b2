"""Rendering the site's own templates, in which every value is escaped unless marked."""

from __future__ import annotations

import re
import shlex
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from opmatrix.render.environment import environment, run_template
from opmatrix.render.resolved import GENERATED
from opmatrix.render.writers.html import escape_html, to_html
from opmatrix.render.writers.markdown import markdown_literal
from opmatrix.site.measured import STANDING_MEANINGS, STANDINGS
from opmatrix.site.paths import Links
from opmatrix.site.statuses import LABELS, MEANINGS

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[_.])")
_LONGEST_WHOLE_NAME = 15

_links = lru_cache(maxsize=64)(Links.from_page)


class SiteTemplates:
    def __init__(
        self, own_templates: Path, directory_urls: bool, folder: str | None = None
    ) -> None:
        self._folder = folder
        self._directory_urls = directory_urls
        self._env = environment((own_templates,), autoescape=True, finalize=_escaped)
        self._env.filters.update(
            inline=lambda text, links: Markup(to_html(text, links)),
            shell=shlex.quote,
            breakable=_breakable,
            heading=lambda text: Markup(markdown_literal(text)),
        )
        self._env.globals.update(
            zip=zip,
            LABELS=LABELS,
            CELL_LABELS={mark: _in_parts(label) for mark, label in LABELS.items()},
            STANDINGS=STANDINGS,
            STANDING_MEANINGS=STANDING_MEANINGS,
            MEANINGS=MEANINGS,
            notice=f"{GENERATED}. Do not edit.",
        )

    def links(self, page: str) -> Links:
        return _links(page, self._directory_urls, self._folder)

    def render(self, template: str, page: str, **context: Any) -> str:
        """`page` is the path of the page that will show the result."""
        return run_template(
            self._env, f"site/{template}.j2", {"links": self.links(page), **context}
        )


def _in_parts(label: str) -> Markup:
    """A narrow cell hides the word, and shows the shape."""
    shape, _, word = label.partition(" ")
    return Markup("{}<span> {}</span>").format(shape, word)


def _breakable(name: str) -> Markup:
    """A long name may be broken between the two words nearest its middle."""
    starts = [match.start() for match in _WORD_START.finditer(name)]
    if len(name) <= _LONGEST_WHOLE_NAME or not starts:
        return _escaped_text(name)
    middle = min(starts, key=lambda start: abs(2 * start - len(name)))
    return _escaped_text(name[:middle]) + Markup("<wbr>") + _escaped_text(name[middle:])


def _escaped(value: object) -> Markup:
    """Stricter than Jinja's own escaping: a line break could end a raw HTML block in Markdown."""
    return value if isinstance(value, Markup) else _escaped_text(str(value))


@lru_cache(maxsize=8192)
def _escaped_text(text: str) -> Markup:
    return Markup(escape_html(text))
