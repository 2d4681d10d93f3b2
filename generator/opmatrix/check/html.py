"""Check results as one HTML file to share. It loads nothing and runs no script."""

from __future__ import annotations

from collections.abc import Sequence

import jinja2

from opmatrix.check import summary
from opmatrix.check.picture import WIDTH, picture_of
from opmatrix.check.ranking import operators_in_the_way
from opmatrix.check.results import CheckResult
from opmatrix.core.resources import builtin
from opmatrix.core.words import counted
from opmatrix.render.writers.html import to_html

_MOST_CAUSES = 50
_MOST_NAMES = 100


def as_html(models: Sequence[Sequence[CheckResult]], is_ranking: bool) -> str:
    """The results for each model, in their order. A ranking shows each backend's best devices."""
    source = (builtin("templates") / "check/report.html.j2").read_text("utf-8")
    template = jinja2.Template(
        source, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    page: str = template.render(
        models=[_shown(results, is_ranking) for results in models],
        summary=summary,
        picture_of=picture_of,
        operators_in_the_way=operators_in_the_way,
        counted=counted,
        to_html=to_html,
        width=WIDTH,
        most_causes=_MOST_CAUSES,
        most_names=_MOST_NAMES,
    )
    # In ASCII, the file is the same whatever encoding the shell gives a redirected output.
    return page.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def _shown(results: Sequence[CheckResult], is_ranking: bool) -> list[tuple[CheckResult, str]]:
    shown: dict[str, tuple[CheckResult, str]] = {}
    for result, target in summary.by_alike_devices(results):
        shown.setdefault(result.backend if is_ranking else target, (result, target))
    return list(shown.values())
