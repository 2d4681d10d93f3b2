"""What `opmatrix extract` can be given. Importing this imports no framework."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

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


SPEC_EXTRACTORS: dict[str, SpecExtractor] = {
    "onnxruntime": SpecExtractor(("onnxruntime", "onnx"), _onnxruntime),
}


def sources() -> tuple[str, ...]:
    """The formats with operator sets to extract, then the runtimes with kernels to extract."""
    formats = (known.id for known in FORMATS.values() if known.extractor)
    return (*formats, *SPEC_EXTRACTORS)
