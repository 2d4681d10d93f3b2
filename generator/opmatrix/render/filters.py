"""The filters that templates can use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import jinja2
from jinja2.runtime import Context

from opmatrix.core.words import counted, listing, slug
from opmatrix.render import inline, python_source
from opmatrix.render.views import comments, constants, tables


def filters(rebase: inline.Rebase | None) -> dict[str, Callable[..., Any]]:
    return {
        # Jinja's `items` takes an undefined name for an empty mapping.
        "items": lambda value: jinja2.filters.do_items(_defined(value)),
        "markdown": partial(inline.markdown, rebase=rebase),
        "literal": inline.markdown_literal,
        "code": inline.markdown_code,
        "url": inline.markdown_url,
        "html": inline.escape_html,
        "plain": inline.to_plain,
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
        "literals": lambda names, between=", ": between.join(map(inline.markdown_literal, names)),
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
    texts = ((pages.get(name), inline.markdown_literal(name)) for name in names)
    return between.join(f'<a href="{page}">{text}</a>' if page else text for page, text in texts)


def _cell(row: Mapping[str, Any], between: str = "<br>", *, rebase: inline.Rebase | None) -> str:
    """A row's comments and errata."""
    lines = [inline.markdown(comment, rebase) for comment in row["comments"]]
    lines += [f"**Erratum:** {inline.markdown(erratum, rebase)}" for erratum in row["errata"]]
    return between.join(lines)
