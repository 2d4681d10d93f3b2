"""OpenVINO IR, as the registry knows it."""

from __future__ import annotations

from pathlib import Path

from opmatrix.formats.extraction import ExtractedSet, Extractor, Supplement
from opmatrix.formats.format import Format, is_web_page, opening_text
from opmatrix.formats.openvino.fit import has_misfit_shapes
from opmatrix.formats.openvino.work import multiply_accumulates
from opmatrix.graph.model import Model


def _read(path: Path) -> Model:
    from opmatrix.formats.openvino.reader import read

    return read(path)


def _extract(supplement: Supplement) -> list[ExtractedSet]:
    from opmatrix.formats.openvino.operator_sets import extract

    return extract(supplement)


def _recognises(head: bytes) -> bool:
    return opening_text(head).startswith("<") and not is_web_page(head)


OPENVINO = Format(
    id="openvino",
    title="OpenVINO IR",
    main_set="openvino",
    suffixes=(".xml",),
    recognises=_recognises,
    read=_read,
    packages=("defusedxml", "numpy"),
    declarations=frozenset(
        ("openvino", name) for name in ("Const", "Constant", "Parameter", "Result")
    ),
    extractor=Extractor(("openvino",), _extract),
    is_misfit=has_misfit_shapes,
    multiply_accumulates=multiply_accumulates,
    mention_pattern=r"\bopenvino\b",
    prefix_pattern=r"^(ov::)?op::",
)
