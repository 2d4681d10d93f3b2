"""What an import gives back."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from opmatrix.core.words import counted, first_few

_MOST_TOLD_APART = 4


@dataclass
class ImportResult:
    """The spec, and an account of how it was made."""

    file: str = ""
    yaml: str = ""
    """The spec."""
    flagged: dict[str, list[int]] = field(default_factory=dict)
    """What was corrected or looks wrong, with the lines that it concerns."""
    tables: list[str] = field(default_factory=list)
    """How each table or list was read, or why it was not."""
    rows: Counter[str] = field(default_factory=Counter)
    """Every row of the tables and lists that were read, by what became of it."""
    statuses: Counter[str] = field(default_factory=Counter)
    unread_passages: int = 0
    left_out: dict[str, list[int]] = field(default_factory=dict)
    """The lines of the rows and items that are not in the spec, by the reason."""
    review: Callable[[], str] = field(default=str, repr=False, compare=False)
    """Gives the HTML page that shows each row beside what it became."""

    def flag(self, line: int, message: str) -> None:
        """Adds to `flagged`."""
        self.flagged.setdefault(message, []).append(line)

    def summary(self) -> str:
        """What the command prints."""
        lines = []
        for message, where in sorted(self.flagged.items(), key=lambda item: item[1][0]):
            more = len(set(where)) - 1
            also = f" (and on {counted(more, 'more line')})" if more else ""
            lines.append(f"{self.file}:{where[0]}: {message}{also}")
        lines += _grouped(self.tables)
        for reason, where in self.left_out.items():
            numbers = first_few(list(map(str, where)), 40)
            lines.append(f"Left out, since {reason}: line{'s' if where[1:] else ''} {numbers}")
        lines.append(f"{counted(self.rows.total(), 'row')}: {_tally(self.rows)}")
        lines.append(f"{counted(self.statuses.total(), 'operator')}: {_tally(self.statuses)}")
        if self.unread_passages:
            unread = counted(self.unread_passages, "passage")
            lines.append(
                f"Not imported: {unread} of prose. Look there for limits on every operator."
            )
        return "\n".join(lines)


def _grouped(parts: list[str]) -> list[str]:
    """Many tables that were read alike get one line."""
    alike: dict[str, list[str]] = {}
    split = [re.split(r"(?<=\)): ", part, maxsplit=1) for part in parts]
    for which, reading in split:
        alike.setdefault(reading, []).append(which.partition(" (")[0])
    lines = []
    for which, reading in split:
        is_one_of_many = len(alike[reading]) > _MOST_TOLD_APART
        lines.append(f"{', '.join(alike[reading]) if is_one_of_many else which}: {reading}")
    return list(dict.fromkeys(lines))


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in counts.most_common() if count)
