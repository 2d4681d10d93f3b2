"""A bound on RST substitutions, of which a few lines can stand for billions."""

from __future__ import annotations

import re
from graphlib import CycleError, TopologicalSorter

from opmatrix.core.errors import OpmatrixError

_MOST_NESTED = 100
_DEFINITION = re.compile(r"(?m)^( *)\.\. +\|([^|\n]+)\| +replace::(.*(?:\n\1 +.*)*)")
_REFERENCE = re.compile(r"\|([^|\s][^|]*)\|")


def require_bounded_substitutions(text: str, file: str) -> None:
    """Raises OpmatrixError for one that docutils would take too long to expand."""
    definitions = {match[2]: match for match in _DEFINITION.finditer(text.lower())}
    uses = {name: _REFERENCE.findall(match[3]) for name, match in definitions.items()}

    def refusal(name: str, cause: str) -> OpmatrixError:
        line = definitions[name].string.count("\n", 0, definitions[name].start()) + 1
        return OpmatrixError(f"{file}:{line}: the substitution |{name}| {cause}")

    try:
        innermost_first = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        raise refusal(error.args[1][0], "holds itself") from error
    nested: dict[str, int] = {}
    for name in innermost_first:
        nested[name] = sum(1 + nested[inner] for inner in uses.get(name, ()))
        if nested[name] > _MOST_NESTED:
            raise refusal(name, f"holds more than {_MOST_NESTED} others")
