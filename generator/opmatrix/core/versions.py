"""Version ranges such as `7-12, 13, 14+`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

Matching = Literal["opset", "kernel"]

_DASHES = re.compile("[\u2010-\u2015\u2212]")
_RANGE = re.compile(r"([0-9]{1,9})\s*(?:(\+)|-\s*([0-9]{1,9}))?")


class BackwardRangeError(ValueError):
    """A range ends before it starts."""


class VersionRange(NamedTuple):
    first: int
    last: int | None
    """None for an open range."""

    def holds(self, number: int, matching: Matching = "opset") -> bool:
        if self.last is not None:
            return self.first <= number <= self.last
        return number == self.first if matching == "kernel" else number >= self.first

    def common(self, other: VersionRange) -> VersionRange | None:
        if not self.overlaps(other):
            return None
        ends = [end for end in (self.last, other.last) if end is not None]
        return VersionRange(max(self.first, other.first), min(ends, default=None))

    def overlaps(self, other: VersionRange) -> bool:
        return (self.last is None or other.first <= self.last) and (
            other.last is None or self.first <= other.last
        )

    def closed(self, matching: Matching) -> VersionRange:
        """The same numbers, with `N+` meaning N and above."""
        if matching == "kernel" and self.last is None:
            return VersionRange(self.first, self.first)
        return self

    def __str__(self) -> str:
        if self.last is None:
            return f"{self.first}+"
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


@dataclass(frozen=True, slots=True)
class Versions:
    """Ranges in rising order. Neighbours stay apart, since each may stand for one kernel."""

    ranges: tuple[VersionRange, ...]

    @classmethod
    def of(cls, ranges: Iterable[VersionRange]) -> Versions:
        return cls(tuple(sorted(ranges, key=lambda r: (r.first, r.last is None, r.last or 0))))

    @classmethod
    def covering(cls, numbers: Iterable[int]) -> Versions:
        return cls.of(VersionRange(number, number) for number in numbers).joined()

    def holds(self, number: int, matching: Matching = "opset") -> bool:
        # Asked so often that a generator would cost more than the test.
        for part in self.ranges:  # noqa: SIM110
            if part.holds(number, matching):
                return True
        return False

    def overlaps(self, other: Versions) -> bool:
        return any(mine.overlaps(theirs) for mine in self.ranges for theirs in other.ranges)

    def common(self, other: Versions) -> Versions:
        pairs = (mine.common(theirs) for mine in self.ranges for theirs in other.ranges)
        return Versions.of(pair for pair in pairs if pair)

    def closed(self, matching: Matching) -> Versions:
        if matching != "kernel":
            return self
        return Versions(tuple(part.closed(matching) for part in self.ranges))

    def joined(self) -> Versions:
        """The fewest ranges that hold the same opset numbers."""
        joined: list[VersionRange] = []
        for part in self.ranges:
            end = joined[-1].last if joined else -2
            if end is not None and part.first > end + 1:
                joined.append(part)
            elif end is not None and (part.last is None or part.last > end):
                joined[-1] = VersionRange(joined[-1].first, part.last)
        return Versions(tuple(joined))

    def __str__(self) -> str:
        return ", ".join(map(str, self.ranges))


@lru_cache(maxsize=4096)
def parse_versions(text: str) -> Versions:
    """Raises ValueError with the cause."""
    clean = _DASHES.sub("-", unicodedata.normalize("NFKC", text))
    return Versions.of(_parse_range(part.strip()) for part in clean.strip(" ,").split(","))


def _parse_range(text: str) -> VersionRange:
    match = _RANGE.fullmatch(text)
    if not match:
        raise ValueError(f'"{text}" is not a version range')
    first = int(match[1])
    if match[2]:
        return VersionRange(first, None)
    last = int(match[3] or first)
    if last < first:
        raise BackwardRangeError(f"the range {first}-{last} ends before it starts")
    return VersionRange(first, last)
