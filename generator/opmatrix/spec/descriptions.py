"""The categories and summaries of the built-in sets' operators, read when first asked for."""

from __future__ import annotations

from functools import cache

from opmatrix.core.definitions import Description
from opmatrix.core.diagnostics import Problems
from opmatrix.core.located import as_list, plain
from opmatrix.core.resources import builtin
from opmatrix.spec.documents import read_document


def builtin_description(set_id: str, name: str) -> Description:
    """What opmatrix itself says of an operator, which may be nothing."""
    return _descriptions().get((set_id, name), Description())


def builtin_categories() -> list[str]:
    """The names of opmatrix's own categories."""
    return sorted({one.category for one in _descriptions().values() if one.category})


@cache
def _descriptions() -> dict[tuple[str, str], Description]:
    categories = plain(read_document(builtin("specs") / "descriptions.yaml", Problems()))
    found = {}
    for category, summaries in categories.items():
        for summary, operators in summaries.items():
            for set_id, names in operators.items():
                for name in as_list(names):
                    found[set_id, name] = Description(category, summary)
    return found
