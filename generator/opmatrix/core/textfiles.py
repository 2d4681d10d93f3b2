"""Reading text files as people save them."""

from __future__ import annotations

import json
import os
from pathlib import Path

from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place

MAX_TEXT_BYTES = 32 << 20


def display_path(path: Path) -> str:
    """A path as messages give it: relative when it lies below the working folder."""
    absolute = Path(os.path.normpath(path.absolute()))
    working = Path.cwd()
    return str(absolute.relative_to(working) if absolute.is_relative_to(working) else absolute)


def read_bytes(path: Path) -> bytes:
    """The content of a file that is small enough to be text."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise OpmatrixError(f"cannot read {display_path(path)}: {error.strerror}") from error
    if len(data) > MAX_TEXT_BYTES:
        raise OpmatrixError(
            f"{display_path(path)} is larger than the limit of {MAX_TEXT_BYTES >> 20} MiB"
        )
    return data


def decode(data: bytes, file: str) -> str:
    """The text with LF line ends. Guessing a legacy code page could misread it, so we do not."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace").lstrip("\ufeff")
        raise SpecError.at(
            place_after(before, file),
            "encoding",
            f"byte 0x{error.object[error.start]:02x} is not valid {error.encoding.upper()}",
            "save the file as UTF-8",
        ) from error
    return with_lf(text.lstrip("\ufeff"))


def with_lf(text: str) -> str:
    """The text with every kind of line end as LF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def place_after(text: str, file: str) -> Place:
    """The place of the character that follows this text."""
    return Place(file, text.count("\n") + 1, len(text) - text.rfind("\n"))


def read_text(path: Path) -> str:
    """A file in UTF-8, UTF-16 or UTF-32, with LF line ends."""
    return decode(read_bytes(path), display_path(path))
