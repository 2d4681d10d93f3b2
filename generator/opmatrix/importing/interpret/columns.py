"""A role for every column of a listing: the user's, or the only one that fits. Else it asks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.words import listing as in_words
from opmatrix.core.words import unique
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.roles import Role
from opmatrix.importing.options import option
from opmatrix.importing.questions import abridged

RANGE_ROLES = ("versions", "since", "until")
_ONE_OPSET = re.compile(r"(?i)(?:(?:\w+ )?(?:opset|version)[ _-]?|v?)([0-9]{1,3})")
_HEADER_WORD = re.compile(r"[^\s()（）/:,?]+")
_PREPOSITION = re.compile(r"(?i)\b(on|for|in|by|of)\b")


@dataclass(eq=False)
class Column:
    """What a column holds, and the device, data type or opset that it speaks of."""

    index: int
    header: str
    marks: list[str] = field(default_factory=list)
    """The footnote marks on its header."""
    role: Role = "name"
    evidence: str = ""
    device: str | None = None
    data_type: str | None = None
    opset: int | None = None
    is_given: bool = False
    may_be_remarks: bool = False
    """Its words are taken for marks only because nothing else gives the status."""

    @classmethod
    def under(cls, written: str, index: int) -> Column:
        """A column that has no role yet."""
        return cls(index, *split_marks(written))

    def give(self, role: str) -> None:
        """Takes a role from `--column`. A device's or an opset's column keeps what it holds."""
        if role == "device":
            self.device = self.subject or self.header
        elif role == "opset":
            number = re.search("[0-9]{1,3}", self.header)
            self.opset = int(number[0]) if number else None
        if role not in ("device", "opset"):
            self.role = cast(Role, role)
        elif role == "opset" or self.role not in ("types", *RANGE_ROLES):
            self.role = "status"
        self.is_given, self.evidence = True, "--column"

    @property
    def subject(self) -> str:
        """The header without the words for what it holds: "CPU" of "Data types on CPU"."""
        rest = self.header
        for kind in (words.STATUS, words.TYPES, words.VERSIONS, _PREPOSITION):
            rest = kind.sub(" ", rest)
        return " ".join(_HEADER_WORD.findall(rest)).strip(" -")

    @property
    def type_and_rest(self) -> tuple[str | None, str]:
        """The two halves of a header such as "GPU (FP16)"."""
        if whole := canonical_type(self.subject):
            return whole, ""
        parts = re.split("[ -]", self.subject)
        types = [part for part in parts if canonical_type(part)]
        if len(types) != 1:
            return None, self.subject
        return canonical_type(types[0]), " ".join(part for part in parts if part != types[0])

    @property
    def number(self) -> int | None:
        """That in a header such as "Opset 13"."""
        match = _ONE_OPSET.fullmatch(self.header)
        return int(match[1]) if match else None

    def option(self, role: str = "") -> str:
        """What gives it this role."""
        is_plain = self.header and self.header.isprintable() and not self.header.isdecimal()
        name = self.header if is_plain else self.index + 1
        return option("column", name, role or ("status" if "=" in self.header else ""))

    def __str__(self) -> str:
        return f'"{abridged(self.header, 50)}"' if self.header else f"column {self.index + 1}"


def having(columns: Sequence[Column], *roles: str) -> list[Column]:
    """Those with one of these roles."""
    return [column for column in columns if column.role in roles]


def describe(columns: Sequence[Column]) -> str:
    """How the columns were read and why, for the summary."""
    parts = []
    for reading in unique(map(_reading, columns)):
        some = [column for column in columns if _reading(column) == reading]
        headers = in_words(some) if len(some) < 5 else f"{some[0]} to {some[-1]}"
        parts.append(f"{headers} = {reading}")
    return "; ".join(parts)


def _reading(column: Column) -> str:
    role = {"mixed": "status and remarks", "ignore": "not read"}.get(column.role, column.role)
    scopes = {"device": column.device, "type": column.data_type, "opset": column.opset}
    if scope := in_words(name for name, value in scopes.items() if value):
        role += f" by {scope}"
    return f"{role} ({column.evidence})" if column.evidence else role
