"""The site's words for each mark."""

from __future__ import annotations

from opmatrix.spec.marks import Mark

# Shape and word, so that colour is never the only sign.
LABELS: dict[Mark, str] = {
    "supported": "✓ Supported",
    "limited": "◐ Limited",
    "fused": "◐ In pattern",
    "exempt": "✓ Exempt",
    "expanded": "≈ Expanded",
    "planned": "◇ Planned",
    "unsupported": "✕ Unsupported",
    "unlisted": "? Not listed",
    "uncovered": "– Not covered",
    "untyped": "? Types not stated",
    "excluded": "✕ Other types",
}
MEANINGS: dict[Mark, str] = {
    "supported": "Runs, for the versions and types listed.",
    "limited": "Runs within limits, or on some devices only.",
    "fused": "Runs inside a fused pattern, and is not listed as running on its own.",
    "exempt": "Only declares a constant, an input or an output, so a model check lets it pass.",
    "expanded": "No kernel listed. The runtime expands the function, which runs if its body does.",
    "planned": "Announced, but does not run yet.",
    "unsupported": "Does not run.",
    "unlisted": "The vendor does not say.",
    "uncovered": "Newer than the opsets that the backend's statements cover.",
    "untyped": "Runs, but the vendor does not say on which data types.",
    "excluded": "Runs, but not on the chosen data type.",
}
