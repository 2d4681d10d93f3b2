"""The choices that make one probe of an operator differ from another."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

Option = TypeVar("Option")

TYPE = "type "
"""What the choice of a data type is called, before its type variable."""
_RARELY = 0.25


class ImpossibleError(Exception):
    """No valid model is like this."""


@dataclass(frozen=True)
class Variation:
    """Names one probe of an operator. With nothing given, that is the plainest."""

    fixed: Mapping[str, Any] = field(default_factory=dict)
    seed: str = ""
    rate: float = 0
    """The chance that a choice that is not fixed departs from the plain one."""


class Choice(NamedTuple):
    """One choice that a recipe made."""

    value: Any
    options: tuple[Any, ...]
    """The plain one first."""
    is_number: bool = False
    """It may be fixed to any whole number, so that a bound can be searched for."""


class Chooser:
    """Makes a recipe's choices. Each hangs on its own name alone, so one can change by itself."""

    def __init__(self, variation: Variation) -> None:
        self.made: dict[str, Choice] = {}
        self._variation = variation

    def pick(self, name: str, plain: Option, *others: Option) -> Option:
        """One of these. A fixed value that is not among them counts as plain."""
        return self._choose(name, (plain, *others), 1, is_number=False)

    def rarely(self, name: str, plain: Option, *others: Option) -> Option:
        """For what few real models have."""
        return self._choose(name, (plain, *others), _RARELY, is_number=False)

    def number(self, name: str, plain: int, *others: int, is_rare: bool = False) -> int:
        """A size or a count."""
        return self._choose(name, (plain, *others), _RARELY if is_rare else 1, is_number=True)

    def _choose(
        self, name: str, options: tuple[Option, ...], weight: float, is_number: bool
    ) -> Option:
        if name in self.made and self.made[name].options == options:
            earlier: Option = self.made[name].value
            return earlier
        variation, value = self._variation, options[0]
        if name in variation.fixed:
            wanted = variation.fixed[name]
            if wanted in options or (is_number and type(wanted) is int):
                value = wanted
        elif variation.rate and len(options) > 1:
            digest = hashlib.blake2b(f"{variation.seed}/{name}".encode(), digest_size=8).digest()
            chance, position = struct.unpack("<II", digest)
            if chance < variation.rate * weight * 2**32:
                value = options[1 + position % (len(options) - 1)]
        self.made[name] = Choice(value, options, is_number)
        return value
