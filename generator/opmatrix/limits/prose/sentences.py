"""Limits and conditions on one line."""

from __future__ import annotations

from opmatrix.core.definitions import Definition
from opmatrix.core.outline import Outline
from opmatrix.core.spans import RichText
from opmatrix.core.versions import Matching
from opmatrix.limits.conditions import Condition
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.claims import claims_of
from opmatrix.limits.prose.layouts import with_dimension_names
from opmatrix.limits.prose.length import word_count
from opmatrix.limits.prose.lists import as_list, flattened, passage
from opmatrix.limits.prose.outlines import outline
from opmatrix.limits.prose.quantities import explanations
from opmatrix.limits.prose.scope import describe_versions as describe_versions

# A condition is part of a longer sentence.
_LONGEST_CONDITION = 30


def describe(
    limit: Limit, definition: Definition | None = None, matching: Matching = "opset"
) -> RichText:
    """The limit in words. The definition gives names to positions and tells lists apart."""
    return flattened(outline(limit, definition, matching))


def describe_condition(condition: Condition, definition: Definition | None) -> RichText:
    """A condition as a statement, without a capital or a full stop: "`X` has 4 dimensions"."""
    limit = with_dimension_names(Limit("require", condition), definition)
    tree = claims_of(limit.condition, definition)
    said = passage(tree, definition, None)
    if word_count(said.words) > _LONGEST_CONDITION:
        said = as_list(tree, definition, None)
    text = said.words + "."
    for sentence in explanations(limit, definition):
        text += " " + sentence
    return flattened(Outline(text, said.items)).removesuffix(".")
