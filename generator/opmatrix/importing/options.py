"""What the user settles for an import, and what the import reports back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from opmatrix.core.words import counted

ROLES = ("name", "status", "device", "versions", "types", "native", "remarks", "notes", "ignore")


@dataclass(frozen=True)
class ImportOptions:
    opset: str
    id: str
    release: str
    name: str | None = None
    blank: str | None = None
    legend: Mapping[str, str] = field(default_factory=dict)
    tables: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    matching: str | None = None
    through: int | None = None
    unlisted: str | None = None


@dataclass
class ImportResult:
    file: str = ""
    yaml: str = ""
    """The spec."""
    flagged: dict[str, list[int]] = field(default_factory=dict)
    """What was corrected or looks wrong, with the lines that it concerns."""
    tables: list[str] = field(default_factory=list)
    """How each table was read, or why it was not."""
    rows: Counter[str] = field(default_factory=Counter)
    """Every row of the tables that were read, by what became of it."""
    statuses: Counter[str] = field(default_factory=Counter)
    unread_passages: int = 0

    def flag(self, line: int, message: str) -> None:
        self.flagged.setdefault(message, []).append(line)

    def summary(self) -> str:
        flagged = sorted(self.flagged.items(), key=lambda item: item[1][0])
        lines = [on_lines(self.file, where, message) for message, where in flagged]
        rows = ", ".join(f"{count} {kind}" for kind, count in self.rows.most_common() if count)
        statuses = ", ".join(f"{count} {status}" for status, count in self.statuses.most_common())
        lines += [*self.tables, f"{counted(self.rows.total(), 'row')}: {rows}"]
        lines.append(f"{counted(self.statuses.total(), 'operator')}: {statuses}")
        if self.unread_passages:
            unread = counted(self.unread_passages, "passage")
            lines.append(
                f"Not imported: {unread} of prose. Look there for limits on every operator."
            )
        return "\n".join(lines)


def on_lines(file: str, lines: list[int], message: str) -> str:
    """A message at the first line that it concerns, with a count of the others."""
    more = len(set(lines)) - 1
    also = f" (and on {counted(more, 'more line')})" if more else ""
    return f"{file}:{lines[0]}: {message}{also}"
