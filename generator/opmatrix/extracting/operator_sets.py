"""A format's operator sets, as the text of `kind: opset` files."""

from __future__ import annotations

import json

from opmatrix.core.resources import need_extra
from opmatrix.extracting.supplements import amend, facts_of_set, load_supplement
from opmatrix.formats.extraction import ExtractedSet, Extractor, Operators
from opmatrix.render.resolved import GENERATED
from opmatrix.spec.documents import FORMAT


def extract_operator_sets(source: str, extractor: Extractor) -> dict[str, str]:
    """The JSON text of each operator set that an installed package defines, by the set's id."""
    need_extra("extract", f"extracting from {source}", *extractor.packages)
    supplement = load_supplement(source)
    texts = {}
    for extracted in extractor.extract(supplement):
        amend(extracted.operators, supplement)
        head = _head(source, extracted) | facts_of_set(supplement, extracted.id)
        texts[extracted.id] = _as_json(head, extracted.operators)
    return texts


def _head(source: str, extracted: ExtractedSet) -> dict[str, object]:
    head: dict[str, object] = {
        "generated": f"{GENERATED} extract {source}. Do not edit.",
        "format": FORMAT,
        "kind": "opset",
        "id": extracted.id,
        "name": extracted.id,
        "release": extracted.release,
        "source": source,
        "framework": source,
    }
    if extracted.newest is not None:
        head["newest"] = extracted.newest
    if extracted.custom:
        head["custom"] = True
    return head


def _as_json(head: dict[str, object], operators: Operators) -> str:
    """One line for each operator version, so that a new release makes a readable diff."""
    fields = [f"  {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    blocks = []
    for name in sorted(operators):
        versions = (f"      {json.dumps(item, separators=(',', ':'))}" for item in operators[name])
        blocks.append(f"    {json.dumps(name)}: [\n" + ",\n".join(versions) + "\n    ]")
    return "\n".join(["{", *fields, '  "operators": {', ",\n".join(blocks), "  }", "}\n"])
