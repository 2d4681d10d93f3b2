"""Telling what a model file is, by its content."""

from __future__ import annotations

import importlib
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.core.textfiles import display_path, encoding_of
from opmatrix.graph.model import Model

FORMAT_NAMES = {"onnx": "ONNX", "tflite": "TFLite", "openvino": "OpenVINO IR"}
_PACKAGES = {"onnx": ("onnx",), "tflite": ("tflite",), "openvino": ("defusedxml", "numpy")}
_SUFFIXES = {".onnx": "onnx", ".tflite": "tflite", ".xml": "openvino"}
_OTHER_KINDS = {
    b"PK\x03\x04": "a zip archive, such as a PyTorch or Keras checkpoint",
    b"\x89HDF": "an HDF5 file",
    b"\x1f\x8b": "a gzip archive",
    b"GGUF": "a GGUF file",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"%PDF": "a PDF",
    b"{": "JSON",
}
_KINDS_HINT = "opmatrix reads ONNX (.onnx), TFLite (.tflite) and OpenVINO IR (.xml)"


class BadModelError(Exception):
    """A reader's complaint, to which the file's name is added."""


def read_model(path: Path) -> Model:
    framework = _framework(path)
    name = FORMAT_NAMES[framework]
    need_extra("models", f"reading {name} models", *_PACKAGES[framework])
    reader = importlib.import_module(f"{__package__}.{framework}.reader")
    try:
        model: Model = reader.read(path)
    except (BadModelError, RecursionError) as error:
        cause = "it nests too deeply" if isinstance(error, RecursionError) else str(error)
        hint = "" if _SUFFIXES.get(path.suffix.lower()) == framework else _KINDS_HINT
        raise OpmatrixError(
            f"{display_path(path)} is not a valid {name} model: {cause}", hint
        ) from error
    return model


def _framework(path: Path) -> str:
    try:
        with path.open("rb") as file:
            head = file.read(256)
    except OSError as error:
        raise OpmatrixError(f"cannot read {display_path(path)}: {error.strerror}") from error
    if not head:
        raise OpmatrixError(f"{display_path(path)} is empty")
    if head.startswith(b"version https://git-lfs"):
        raise OpmatrixError(
            f"{display_path(path)} is a Git LFS pointer, not a model", "run `git lfs pull`"
        )
    if head[4:8] == b"TFL3":
        return "tflite"
    kind = next((name for magic, name in _OTHER_KINDS.items() if head.startswith(magic)), None)
    codec, mark = encoding_of(head)
    text = head[len(mark) :].decode(codec, "ignore").lstrip().lower()
    if head[4:8] == b"ORTM":
        kind = "in ONNX Runtime's own format"
    elif text.startswith(("<!doctype html", "<html")):
        kind = "a web page, perhaps from a failed download"
    if kind:
        raise OpmatrixError(
            f"{display_path(path)} is {kind}, not a model that can be checked", _KINDS_HINT
        )
    if text.startswith("<"):
        return "openvino"
    # An ONNX file opens with its IR version, which is protobuf field 1.
    return "onnx" if head[0] == 8 else _SUFFIXES.get(path.suffix.lower(), "onnx")
