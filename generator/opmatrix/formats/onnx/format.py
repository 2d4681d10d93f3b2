"""ONNX, as the registry knows it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from opmatrix.core.datatypes import TypeCodes
from opmatrix.formats.extraction import ExtractedSet, Extractor, Supplement
from opmatrix.formats.format import Format
from opmatrix.formats.onnx.defaults import IMPLIED_DEFAULTS
from opmatrix.formats.onnx.fit import has_misfit_shapes
from opmatrix.formats.onnx.type_codes import ONNX_TYPE_CODES
from opmatrix.formats.onnx.work import multiply_accumulates
from opmatrix.graph.model import Model

if TYPE_CHECKING:
    from opmatrix.formats.probe import ProbeBuilder


def _read(path: Path) -> Model:
    from opmatrix.formats.onnx.reader import read

    return read(path)


def _extract(supplement: Supplement) -> list[ExtractedSet]:
    from opmatrix.formats.onnx.operator_sets import extract

    return extract()


def _probe_builder() -> ProbeBuilder:
    from opmatrix.formats.onnx.probes.plans import BUILDER

    return BUILDER


def _example() -> bytes:
    from opmatrix.formats.onnx.example import example_model

    return example_model()


def _recognises(head: bytes) -> bool:
    # It opens with its IR version, protobuf field 1. A zero after that would be no field's tag.
    return head[:1] == b"\x08" and head[2:3] != b"\x00"


def _lookalike(head: bytes) -> str | None:
    if head[4:8] == b"ORTM":
        return "in ONNX Runtime's own format"
    return None


ONNX = Format(
    id="onnx",
    title="ONNX",
    main_set="ai.onnx",
    suffixes=(".onnx",),
    recognises=_recognises,
    lookalike=_lookalike,
    read=_read,
    packages=("onnx",),
    declarations=frozenset({("ai.onnx", "Constant")}),
    implied_defaults=IMPLIED_DEFAULTS,
    type_codes=TypeCodes(ONNX_TYPE_CODES),
    extractor=Extractor(("onnx",), _extract),
    probe_builder=_probe_builder,
    example=_example,
    is_misfit=has_misfit_shapes,
    multiply_accumulates=multiply_accumulates,
    conversions=("QuantizeLinear", "DequantizeLinear"),
    mention_pattern=r"\bonnx\b",
    prefix_pattern=r"^onnx(::|\.)",
)
