"""Reading a model file, whose format is told by its content."""

from __future__ import annotations

from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.core.textfiles import display_path
from opmatrix.core.words import listing
from opmatrix.formats.errors import BadModelError
from opmatrix.formats.format import Format, is_web_page
from opmatrix.formats.registry import FORMATS, default_format
from opmatrix.graph.model import Model

_HEAD_BYTES = 256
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


def read_model(path: Path) -> Model:
    """The model in a file of any registered format. Raises OpmatrixError."""
    found = _format_of(path)
    need_extra("models", f"reading {found.title} models", *found.packages)
    try:
        return found.read(path)
    except BadModelError as error:
        raise _invalid(path, found, str(error)) from error
    except RecursionError as error:
        raise _invalid(path, found, "it nests too deeply") from error


def _invalid(path: Path, found: Format, cause: str) -> OpmatrixError:
    message = f"{display_path(path)} is not a valid {found.title} model: {cause}"
    if path.suffix.lower() in found.suffixes:
        return OpmatrixError(message)
    return OpmatrixError(message, _formats_hint())


def _format_of(path: Path) -> Format:
    head = _head(path)
    for known in FORMATS.values():
        if known.recognises(head):
            return known
    if kind := _other_kind(head):
        message = f"{display_path(path)} is {kind}, not a model that can be checked"
        raise OpmatrixError(message, _formats_hint())
    # The file is probably damaged, and the reader that its name suggests can best say how.
    for known in FORMATS.values():
        if path.suffix.lower() in known.suffixes:
            return known
    return default_format()


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise OpmatrixError(f"cannot read {display_path(path)}: {error.strerror}") from error
    if not head:
        raise OpmatrixError(f"{display_path(path)} is empty")
    if head.startswith(b"version https://git-lfs"):
        message = f"{display_path(path)} is a Git LFS pointer, not a model"
        raise OpmatrixError(message, "run `git lfs pull`")
    return head


def _other_kind(head: bytes) -> str | None:
    for known in FORMATS.values():
        if kind := known.lookalike(head):
            return kind
    if is_web_page(head):
        return "a web page, perhaps from a failed download"
    for magic, kind in _OTHER_KINDS.items():
        if head.startswith(magic):
            return kind
    return None


def _formats_hint() -> str:
    names = (f"{known.title} ({', '.join(known.suffixes)})" for known in FORMATS.values())
    return f"opmatrix reads {listing(names)}"
