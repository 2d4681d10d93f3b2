"""Data types under one name each, whatever a framework or a vendor calls them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

# In the order in which lists of types are shown.
_ALIASES = {
    "float64": "double fp64 f64",
    "float32": "float fp32 f32 single",
    "float16": "half fp16 f16",
    "bfloat16": "bf16",
    "float8e4m3fn": "f8e4m3 f8e4m3fn fp8e4m3 fp8e4m3fn",
    "float8e4m3fnuz": "fp8e4m3fnuz",
    "float8e5m2": "f8e5m2 fp8e5m2",
    "float8e5m2fnuz": "fp8e5m2fnuz",
    "float8e8m0": "f8e8m0",
    "float6e2m3": "",
    "float6e3m2": "",
    "float4e2m1": "f4e2m1",
    "nf4": "",
    "int64": "i64 s64",
    "int32": "i32 s32",
    "int16": "i16 s16",
    "int8": "i8 s8",
    "int4": "i4",
    "int2": "i2",
    "uint64": "u64 ui64",
    "uint32": "u32 ui32",
    "uint16": "u16 ui16",
    "uint8": "u8 ui8",
    "uint6": "u6",
    "uint4": "u4",
    "uint3": "u3",
    "uint2": "u2",
    "uint1": "u1 bin",
    "bool": "boolean",
    "string": "str",
    "complex128": "",
    "complex64": "",
    "resource": "",
    "variant": "",
}
ELEMENT_TYPES = tuple(_ALIASES)
_CANONICAL = {alias: name for name, rest in _ALIASES.items() for alias in (name, *rest.split())}
_RANK = {name: position for position, name in enumerate(ELEMENT_TYPES)}
_WRAPPED = re.compile(r"(tensor|sparsetensor|seq|sequence|optional|map)\((.+)\)")
_LONGEST_NAME = 120


@dataclass(frozen=True, eq=False)
class TypeCodes:
    """The numbers by which a model format names data types."""

    names: Mapping[int, str]
    own: frozenset[str] = frozenset()
    """The types that an operator set declares itself, which have no numbers."""


def aliases_of_type(name: str) -> list[str]:
    """The other words for a built-in type."""
    return _ALIASES.get(name, "").split()


def named_type(value: object, codes: TypeCodes | None) -> str | None:
    """The data type that a word or a number stands for, if any."""
    if isinstance(value, str):
        return declared_type(value, codes.own if codes else ())
    if codes and isinstance(value, int | float) and value in codes.names:
        return codes.names[int(value)]
    return None


def declared_type(word: str, own: Collection[str]) -> str | None:
    """The data type that a word names, among the built-in ones and an operator set's own."""
    name = canonical_type(word)
    return word.lower() if name is None and word.lower() in own else name


def stated_type(literal: object, codes: TypeCodes | None) -> str | None:
    """The data type that a limit names. Lint has seen to it that any other word is declared."""
    if isinstance(literal, str):
        return canonical_type(literal) or literal.lower()
    return named_type(literal, codes)


@lru_cache(maxsize=4096)
def canonical_type(text: str) -> str | None:
    """`FP32`, `f32` and `tensor(float)` give `float32`; a word that is no type gives None."""
    word = re.sub(r"[\s_]", "", text.lower())
    wrapped = _WRAPPED.fullmatch(word)
    if not wrapped or len(word) > _LONGEST_NAME:
        return _CANONICAL.get(word)
    wrapper, inner = wrapped.groups()
    parts = [canonical_type(part) for part in inner.split(",", 1 if wrapper == "map" else 0)]
    if None in parts or (wrapper == "map") != (len(parts) == 2):
        return None
    if wrapper == "tensor":
        return parts[0]
    wrapper = {"sequence": "seq", "sparsetensor": "sparse_tensor"}.get(wrapper, wrapper)
    return f"{wrapper}({','.join(map(str, parts))})"


@lru_cache(maxsize=4096)
def type_order(name: str) -> tuple[str, int, str]:
    wrapper, _, element = name.rstrip(")").rpartition("(")
    return wrapper, _RANK.get(element, len(_RANK)), name


def integer_range(name: str | None) -> tuple[int, int] | None:
    """The least and greatest value of an integer type."""
    match = re.fullmatch(r"(u?)int(\d+)", name or "")
    if not match:
        return None
    count = 1 << int(match[2])
    return (0, count - 1) if match[1] else (-count // 2, count // 2 - 1)
