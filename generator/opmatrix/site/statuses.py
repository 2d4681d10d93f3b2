"""The site's words for each mark."""

from __future__ import annotations

from typing import Literal

from opmatrix.spec.marks import Mark

CellMark = Mark | Literal["quantised", "dequantised", "untried"]
"""The last three are said only under a filter by data type."""

# Shape and word, so that colour is never the only sign. A narrow cell shows the shape alone.
LABELS: dict[CellMark, str] = {
    "supported": "✓ Supported",
    "limited": "◐ Limited",
    "fused": "◫ In pattern",
    "exempt": "✓ Exempt",
    "expanded": "≈ Expanded",
    "planned": "◇ Planned",
    "unsupported": "✕ Unsupported",
    "unlisted": "? Not listed",
    "uncovered": "– Not covered",
    "quantised": "◆ Quantised",
    "dequantised": "◈ Dequantised",
    "untyped": "✓? Types not stated",
    "untried": "∅ Type not tried",
    "excluded": "≠ Other types",
}
MEANINGS: dict[CellMark, str] = {
    "supported": "Runs, for the versions and types listed.",
    "limited": "Runs within limits, or on some devices only.",
    "fused": "Runs inside a fused pattern, and is not listed as running on its own.",
    "exempt": "Only declares a constant, an input or an output, so a model check lets it pass.",
    "expanded": "No kernel listed. The runtime expands the function, which runs if its body does.",
    "planned": "Announced, but does not run yet.",
    "unsupported": "Does not run.",
    "unlisted": "Nothing is said of it, so it may or may not run.",
    "uncovered": "Newer than the opsets that the backend's statements cover.",
    "quantised": "Runs on this type when quantised, between dequantise and quantise nodes.",
    "dequantised": "A model that is quantised to this type runs: so do its conversions, and this"
    " operator in floating point between them. Whether they are fused is not stated.",
    "untyped": "Runs, but on which data types is not stated.",
    "untried": "Runs, but no probe had the chosen data type.",
    "excluded": "Runs, but not on the chosen data type, or its conversions from that type do not.",
}
