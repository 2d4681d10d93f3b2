"""What only the user can decide, gathered so that one run asks it all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import counted
from opmatrix.importing.ledger import Ledger
from opmatrix.importing.read.document import Spot

_MOST_ASKED = 40
_ROWS_SHOWN = 3
_WIDEST_ROW = 96


class Reading(NamedTuple):
    """One answer to a question."""

    option: str
    """Exactly what to add to the command."""
    meaning: str


class Questions:
    """The same question about many rows is asked once."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._asked: dict[tuple[str, tuple[Reading, ...]], list[Spot]] = {}

    def __bool__(self) -> bool:
        return bool(self._asked)

    def ask(self, spots: Iterable[Spot], message: str, readings: Sequence[Reading]) -> None:
        """The first few of these spots are shown."""
        self._asked.setdefault((message, tuple(readings)), []).extend(spots)

    def raise_any(self, ledger: Ledger) -> None:
        """The ledger has the text of the rows."""
        told = []
        for (message, readings), spots in self._asked.items():
            told.append(self._told(message, readings, list(dict.fromkeys(spots)), ledger))
        if len(told) > _MOST_ASKED:
            told[_MOST_ASKED:] = [f"and {counted(len(told) - _MOST_ASKED, 'more question')}"]
        if told:
            raise OpmatrixError("\nerror: ".join(told))

    def _told(
        self, message: str, readings: Sequence[Reading], spots: list[Spot], ledger: Ledger
    ) -> str:
        lines = [f"{self._file}:{spots[0].line}: {message}"]
        for spot in spots[:_ROWS_SHOWN]:
            if outcome := ledger.outcomes.get(spot):
                lines.append(f"  {spot!s:>5} | {abridged(' | '.join(outcome.source))}".rstrip())
        if len(spots) > _ROWS_SHOWN:
            lines.append(f"        and {len(spots) - _ROWS_SHOWN:,} more")
        width = min(max(len(reading.option) for reading in readings), 44)
        for number, reading in enumerate(readings):
            lead = "    or:" if number else "  hint:"
            lines.append(f"{lead} {reading.option:{width}}  ({reading.meaning})")
        return "\n".join(lines)


def abridged(text: str, width: int = _WIDEST_ROW) -> str:
    """The page's text on one short line, with nothing that a terminal would act on."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= width else f"{line[: width - 1]}…"
