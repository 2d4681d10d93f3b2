"""Check results as one HTML file to share. It loads nothing and runs no script."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, partial

import jinja2
from markupsafe import Markup, escape

from opmatrix.check import summary
from opmatrix.check.groups import CauseGroup
from opmatrix.check.picture import WIDTH, picture_of
from opmatrix.check.ranking import operators_in_the_way
from opmatrix.check.results import CheckResult
from opmatrix.core.resources import builtin
from opmatrix.core.words import counted
from opmatrix.render.writers.html import to_html

_MOST_CAUSES = 50
_MOST_NAMES = 100

Pages = Mapping[str, Mapping[str, str]]
"""The address of each operator's page, by set and name."""


def as_html(models: Sequence[Sequence[CheckResult]], is_ranking: bool) -> str:
    """The results for each model, in their order. A ranking shows each backend's best devices."""
    page = _template("report.html.j2").render(
        models=[_shown(results, is_ranking) for results in models],
        result_html=result_html,
        result_style=_source("result.css"),
        operators_in_the_way=operators_in_the_way,
    )
    # In ASCII, the file is the same whatever encoding the shell gives a redirected output.
    return page.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def result_html(result: CheckResult, pages: Pages | None = None) -> Markup:
    """Its outcome, its picture, the advice and the causes."""
    html = _template("result.html.j2").render(
        result=result,
        title_of=partial(_title, pages or {}),
        picture_of=picture_of,
        width=WIDTH,
        most_causes=_MOST_CAUSES,
        most_names=_MOST_NAMES,
    )
    return Markup(html)


def _title(pages: Pages, group: CauseGroup) -> Markup:
    sets = {node.operator: node.operator_set for node in group.nodes}

    def linked(name: str) -> str:
        page = pages.get(sets[name], {}).get(name)
        return Markup('<a href="{}">{}</a>').format(page, name) if page else escape(name)

    return Markup(summary.cause_title(group, show=linked))


@cache
def _template(name: str) -> jinja2.Template:
    template: jinja2.Template = jinja2.Template(
        _source(name), autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    template.globals.update(summary=summary, counted=counted, to_html=to_html)
    return template


def _source(name: str) -> str:
    return (builtin("templates") / "check" / name).read_text("utf-8")


def _shown(results: Sequence[CheckResult], is_ranking: bool) -> list[tuple[CheckResult, str]]:
    shown: dict[str, tuple[CheckResult, str]] = {}
    for result, target in summary.by_alike_devices(results):
        shown.setdefault(result.backend if is_ranking else target, (result, target))
    return list(shown.values())
