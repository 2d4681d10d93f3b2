"""Reading text files as people save them."""

from __future__ import annotations

import codecs
import os
from pathlib import Path
from typing import NamedTuple

from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place

MAX_TEXT_BYTES = 32 << 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Encoding(NamedTuple):
    codec: str
    mark: bytes = b""


def display_path(path: Path) -> str:
    """A path as messages give it: relative when it lies below the working folder."""
    absolute = Path(os.path.normpath(path.absolute()))
    working = Path.cwd()
    return str(absolute.relative_to(working) if absolute.is_relative_to(working) else absolute)


def read_bytes(path: Path) -> bytes:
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


def encoding_of(data: bytes) -> Encoding:
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return Encoding(codec, mark)
    # UTF-16 without a mark shows itself by the zero half of each ASCII character.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) * 4 > len(data[:200]) and min(even, odd) * 8 < max(even, odd):
        return Encoding("utf-16-be" if even > odd else "utf-16-le")
    return Encoding("utf-8")


def decode(data: bytes, file: str) -> str:
    """The text with LF line ends. Guessing a legacy code page could misread it, so we do not."""
    codec, mark = encoding_of(data)
    try:
        text = data[len(mark) :].decode(codec)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(codec, "replace")
        raise SpecError.at(
            place_after(before, file),
            "encoding",
            f"byte 0x{error.object[error.start]:02x} is not valid {codec.upper()}",
            "save the file as UTF-8",
        ) from error
    return with_lf(text.lstrip("\ufeff"))


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def place_after(text: str, file: str) -> Place:
    return Place(file, text.count("\n") + 1, len(text) - text.rfind("\n"))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), display_path(path))
