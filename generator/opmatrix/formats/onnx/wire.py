"""Reading an ONNX file without its weights.

Walks the protobuf wire format, copies what is small, and replaces each large tensor with its name,
type, shape and position in the file.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from opmatrix.formats.errors import BadModelError

SPAN_KEY = "opmatrix_span"
SMALL_BYTES = 2048
_MAX_DEPTH = 100
_LENGTH_DELIMITED = 2
_GROUP_START, _GROUP_END = 3, 4
_FIXED_SIZES = {1: 8, 5: 4}

# For each message of onnx.proto, the fields that can lead to a tensor.
_NESTED = {
    "model": {7: "graph", 20: "training", 25: "function"},
    "training": {1: "graph", 2: "graph"},
    "function": {7: "node", 11: "attribute"},
    "graph": {1: "node", 5: "tensor", 15: "sparse"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse", 23: "sparse"},
    "sparse": {1: "tensor", 2: "tensor"},
}
_DIMS, _DATA_TYPE, _NAME, _EXTERNAL_DATA, _DATA_LOCATION = 1, 2, 8, 13, 14


class _Field(NamedTuple):
    number: int
    start: int
    body: int
    end: int
    wire_type: int


def without_weights(file: BinaryIO) -> bytes:
    return _message(file, "model", 0, file.seek(0, 2), 0)


def _message(file: BinaryIO, kind: str, start: int, end: int, depth: int) -> bytes:
    if depth > _MAX_DEPTH:
        raise BadModelError("its graphs nest too deeply")
    if kind == "tensor":
        return _tensor(file, start, end)
    parts = []
    copied_to = start
    for field in _fields(file, start, end):
        if field.end - field.body > SMALL_BYTES and field.number in _NESTED[kind]:
            inner = _message(file, _NESTED[kind][field.number], field.body, field.end, depth + 1)
            parts += [_read(file, copied_to, field.start), _delimited(field.number, inner)]
            copied_to = field.end
    return b"".join([*parts, _read(file, copied_to, end)])


def _tensor(file: BinaryIO, start: int, end: int) -> bytes:
    kept = (
        field for field in _fields(file, start, end) if field.number in (_DIMS, _DATA_TYPE, _NAME)
    )
    span = _delimited(1, SPAN_KEY.encode()) + _delimited(2, f"{start}:{end}".encode())
    is_external = _varint(_DATA_LOCATION << 3) + _varint(1)
    head = b"".join(_read(file, field.start, field.end) for field in kept)
    return head + _delimited(_EXTERNAL_DATA, span) + is_external


def _fields(file: BinaryIO, start: int, end: int) -> Iterator[_Field]:
    """ONNX defines no group, so one can only be an unknown field, and is passed over."""
    open_groups: list[int] = []
    while start < end:
        field = _field(file, start, end)
        if field.wire_type == _GROUP_START:
            open_groups.append(field.number)
            if len(open_groups) > _MAX_DEPTH:
                raise _not_protobuf(start)
        elif field.wire_type == _GROUP_END:
            if not open_groups or open_groups.pop() != field.number:
                raise _not_protobuf(start)
        elif not open_groups:
            yield field
        start = field.end
    if open_groups:
        raise BadModelError("it is truncated or damaged")


def _field(file: BinaryIO, start: int, end: int) -> _Field:
    header = _read(file, start, min(start + 20, end))
    tag, size = _parse_varint(header, 0)
    number, wire_type = tag >> 3, tag & 7
    if number == 0 or wire_type > max(_FIXED_SIZES):
        raise _not_protobuf(start)
    length = _FIXED_SIZES.get(wire_type, 0)
    if wire_type in (0, _LENGTH_DELIMITED):
        value, size = _parse_varint(header, size)
        length = value if wire_type == _LENGTH_DELIMITED else 0
    field = _Field(number, start, start + size, start + size + length, wire_type)
    if field.end > end:
        raise BadModelError(f"it is truncated or damaged: {field.end - end:,} bytes are missing")
    return field


def _not_protobuf(position: int) -> BadModelError:
    return BadModelError(f"byte {position} is not protobuf: it is damaged, or another kind of file")


def _read(file: BinaryIO, start: int, end: int) -> bytes:
    file.seek(start)
    return file.read(end - start)


def _parse_varint(data: bytes, position: int) -> tuple[int, int]:
    value = 0
    for count, byte in enumerate(data[position : position + 10]):
        value |= (byte & 0x7F) << (7 * count)
        if byte < 0x80:
            return value, position + count + 1
    raise BadModelError("it is truncated or damaged")


def _varint(value: int) -> bytes:
    digits = bytearray()
    while value >= 0x80:
        digits.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes([*digits, value])


def _delimited(number: int, body: bytes) -> bytes:
    return _varint(number << 3 | _LENGTH_DELIMITED) + _varint(len(body)) + body
