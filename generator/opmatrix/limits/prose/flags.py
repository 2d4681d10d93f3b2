"""The words for the facets that are true or false."""

from __future__ import annotations

from typing import Literal, NamedTuple, assert_never

from opmatrix.limits.subject import Facet


class FlagWords(NamedTuple):
    """How to say that a flag is set or clear."""

    verb: Literal["be", "have"]
    when_set: str
    when_clear: str
    """In a limit."""
    found_clear: str
    """In a finding."""


def flag_words(facet: Facet) -> FlagWords | None:
    """The words for a facet, or None if it is not a flag."""
    match facet:
        case "constant":
            return FlagWords("be", "constant", "computed at run time", "computed at run time")
        case "static":
            return FlagWords("have", "a static shape", "a dynamic shape", "dynamic")
        case "present":
            return FlagWords("be", "given", "omitted", "omitted")
        case "quantized":
            return FlagWords("be", "quantised", "unquantised", "not quantised")
        case "per_axis":
            clear = "quantised per tensor, if at all"
            return FlagWords("be", "quantised per axis", clear, "not quantised per axis")
        case (
            "type"
            | "rank"
            | "shape"
            | "value"
            | "scale"
            | "zero_point"
            | "count"
            | "quantized_axis"
        ):
            return None
        case _:
            assert_never(facet)
