"""TFLite, as the registry knows it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from opmatrix.formats.extraction import ExtractedSet, Extractor, Supplement
from opmatrix.formats.format import Format
from opmatrix.formats.tflite.fit import has_misfit_shapes
from opmatrix.formats.tflite.work import multiply_accumulates
from opmatrix.graph.model import Model

if TYPE_CHECKING:
    from opmatrix.formats.probe import ProbeBuilder


def _read(path: Path) -> Model:
    from opmatrix.formats.tflite.reader import read

    return read(path)


def _extract(supplement: Supplement) -> list[ExtractedSet]:
    from opmatrix.formats.tflite.operator_sets import extract

    return extract()


def _probe_builder() -> ProbeBuilder:
    from opmatrix.formats.tflite.probes.plans import BUILDER

    return BUILDER


TFLITE = Format(
    id="tflite",
    title="TFLite",
    main_set="tflite",
    suffixes=(".tflite",),
    recognises=lambda head: head[4:8] == b"TFL3",
    read=_read,
    packages=("tflite",),
    extractor=Extractor(("tflite",), _extract),
    probe_builder=_probe_builder,
    other_names=("litert",),
    is_misfit=has_misfit_shapes,
    multiply_accumulates=multiply_accumulates,
    mention_pattern=r"\b(tf-?\s?lite|tensorflow lite|litert)\b",
    prefix_pattern=r"^(tfl\.|(tflite::)?builtinoperator_|ktflitebuiltin)",
)
