"""The model formats. Importing this imports no framework."""

from __future__ import annotations

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.definitions import ImpliedDefault
from opmatrix.formats.format import Format
from opmatrix.formats.onnx.format import ONNX
from opmatrix.formats.openvino.format import OPENVINO
from opmatrix.formats.tflite.format import TFLITE

# A file goes to the first format that recognises it.
FORMATS: dict[str, Format] = {
    ONNX.id: ONNX,
    TFLITE.id: TFLITE,
    OPENVINO.id: OPENVINO,
}


def default_format() -> Format:
    """The first format: it is tried on a file that none recognises, and it leads the site."""
    return next(iter(FORMATS.values()))


def probed_formats() -> tuple[str, ...]:
    """The ids of the formats in which probes can be built."""
    return tuple(known.id for known in FORMATS.values() if known.probe_builder)


def implied_defaults(framework: str | None = None) -> dict[str, ImpliedDefault]:
    """The words that an operator set may give under `implied`: any format's, its own first."""
    words: dict[str, ImpliedDefault] = {}
    for known in reversed(FORMATS.values()):
        words.update(known.implied_defaults)
    if framework in FORMATS:
        words.update(FORMATS[framework].implied_defaults)
    return words


def type_codes(framework: str | None) -> TypeCodes | None:
    """What a number means as a data type, in an operator set of this format."""
    own = FORMATS.get(framework or "")
    if own and own.type_codes:
        return own.type_codes
    return default_format().type_codes
