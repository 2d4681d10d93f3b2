"""The filters that templates can use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any

import jinja2
from jinja2.runtime import Context

from opmatrix.core.spans import RichText, link, rich
from opmatrix.core.words import counted, listing, slug
from opmatrix.render import python_source
from opmatrix.render.views import comments, constants
from opmatrix.render.views.statements import Said
from opmatrix.render.writers.html import Rebase, escape_html
from opmatrix.render.writers.lists import Item, as_cell, as_list, item_of
from opmatrix.render.writers.markdown import (
    markdown_code,
    markdown_literal,
    markdown_url,
    to_markdown,
)
from opmatrix.render.writers.plain import to_plain


def filters(rebase: Rebase | None) -> dict[str, Callable[..., Any]]:
    """Every filter by its name. `rebase` adapts links to the page that is being written."""
    return {
        # Jinja's `items` takes an undefined name for an empty mapping.
        "items": lambda value: jinja2.filters.do_items(_defined(value)),
        "markdown": partial(_markdown, rebase=rebase),
        "literal": markdown_literal,
        "code": markdown_code,
        "url": markdown_url,
        "html": escape_html,
        "plain": to_plain,
        "python": python_source.python_literal,
        "identifier": python_source.python_name,
        "json": _json,
        "slug": slug,
        "listing": listing,
        "counted": counted,
        "comments": comments.comments,
        "errata": comments.errata,
        "type_lines": comments.type_lines,
        # The rest serve the built-in templates, and are not in the manual.
        "tidy": lambda text: re.sub(r"\n{3,}", "\n\n", text).strip("\n") + "\n",
        "literals": lambda names, between=", ": between.join(map(markdown_literal, names)),
        "operator": _operator,
        "summary": lambda name, operator_set: operator_set.summary_of(name) or "",
        "cell": jinja2.pass_context(partial(_said, write=as_cell, rebase=rebase)),
        "bullets": jinja2.pass_context(partial(_said, write=as_list, rebase=rebase)),
        "link": lambda title, url: link(title, url) if url else rich(title),
        "python_type": python_source.python_type,
        "limit_sentences": comments.limit_sentences,
        "notes": comments.notes,
        "constants": constants.constants,
    }


def _markdown(text: object, rebase: Rebase | None) -> str:
    """A template can pass anything, such as a number."""
    if isinstance(text, str | RichText):
        return to_markdown(text, rebase)
    return to_markdown(str(text), rebase)


def _said(
    context: Context, said: Said, *, write: Callable[[list[Item]], str], rebase: Rebase | None
) -> str:
    items = [item_of(outline, rebase) for outline in said.items]
    for erratum in said.errata:
        items.append(Item(f"**{context['say']('erratum')}** {to_markdown(erratum, rebase)}"))
    return write(items)


def _defined(value: Any) -> Any:
    if isinstance(value, jinja2.Undefined):
        value._fail_with_undefined_error()
    return value


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(_defined(value), indent=indent, ensure_ascii=False)


@jinja2.pass_context
def _operator(context: Context, name: str, set_id: str, definition: str | None = None) -> str:
    """On the site a name links to the operator's page; elsewhere to its definition, if given."""
    if page := context["pages"].get(set_id, {}).get(name):
        return f'<a href="{page}">{markdown_literal(name)}</a>'
    if definition:
        return to_markdown(link(name, definition))
    return markdown_literal(name)
