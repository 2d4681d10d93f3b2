"""What `opmatrix extract` can be given. Importing this imports no framework."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from opmatrix.formats.extraction import ExtractedSet, Extractor, Supplement
from opmatrix.formats.registry import FORMATS

if TYPE_CHECKING:
    from opmatrix.spec.catalogue import Catalogue


class SpecExtractor(NamedTuple):
    """How a backend spec is got from a runtime that lists its own kernels."""

    packages: tuple[str, ...]
    extract: Callable[[Path | None, Path, Catalogue], tuple[Path, str]]
    """Takes the place asked for and the project's specs folder; gives the file and its text."""


def _onnxruntime(output: Path | None, specs: Path, catalogue: Catalogue) -> tuple[Path, str]:
    from opmatrix.extracting.onnxruntime.spec import extract_ort_cpu

    return extract_ort_cpu(output, specs, catalogue)


def _onnxruntime_operators(supplement: Supplement) -> list[ExtractedSet]:
    from opmatrix.extracting.onnxruntime.operator_sets import extract

    return extract()


_RUNTIME_SET_EXTRACTORS = {
    "onnxruntime-operators": Extractor(("onnxruntime", "onnx"), _onnxruntime_operators),
}
SPEC_EXTRACTORS: dict[str, SpecExtractor] = {
    "onnxruntime": SpecExtractor(("onnxruntime", "onnx"), _onnxruntime),
}


def set_extractors() -> dict[str, Extractor]:
    """Those of the formats, then those of the runtimes that have operators of their own."""
    of_formats = {known.id: known.extractor for known in FORMATS.values() if known.extractor}
    return of_formats | _RUNTIME_SET_EXTRACTORS


def sources() -> tuple[str, ...]:
    """All that has operator sets to extract, then the runtimes with kernels to extract."""
    return (*set_extractors(), *SPEC_EXTRACTORS)
