"""The filters that templates can use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import jinja2
from jinja2.runtime import Context

from opmatrix.core.spans import RichText
from opmatrix.core.words import counted, listing, slug
from opmatrix.render import python_source
from opmatrix.render.views import comments, constants, tables
from opmatrix.render.writers.html import Rebase, escape_html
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
        "operators": _operators,
        "cell": partial(_cell, rebase=rebase),
        "python_type": python_source.python_type,
        "limit_sentences": comments.limit_sentences,
        "notes": comments.notes,
        "opset_title": tables.opset_title,
        "totals": tables.totals,
        "support_tables": tables.support_tables,
        "layer_rows": tables.layer_rows,
        "version_rows": tables.version_rows,
        "pattern_rows": tables.pattern_rows,
        "rows_by_how": tables.rows_by_how,
        "rows_by_status": tables.rows_by_status,
        "constants": constants.constants,
    }


def _markdown(text: object, rebase: Rebase | None) -> str:
    """A template can pass anything, such as a number."""
    if isinstance(text, str | RichText):
        return to_markdown(text, rebase)
    return to_markdown(str(text), rebase)


def _defined(value: Any) -> Any:
    if isinstance(value, jinja2.Undefined):
        value._fail_with_undefined_error()
    return value


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(_defined(value), indent=indent, ensure_ascii=False)


@jinja2.pass_context
def _operators(context: Context, names: Iterable[str], set_id: str, between: str = ", ") -> str:
    """On the site, each name links to the operator's page."""
    pages = context["pages"].get(set_id, {})
    texts = []
    for name in names:
        text = markdown_literal(name)
        if page := pages.get(name):
            text = f'<a href="{page}">{text}</a>'
        texts.append(text)
    return between.join(texts)


def _cell(row: tables.Said, between: str = "<br>", *, rebase: Rebase | None) -> str:
    """A row's comments and errata."""
    lines = [to_markdown(comment, rebase) for comment in row["comments"]]
    lines += [f"**Erratum:** {to_markdown(erratum, rebase)}" for erratum in row["errata"]]
    return between.join(lines)
