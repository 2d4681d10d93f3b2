"""The questions that only the user can answer, gathered so that one run asks them all."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, field

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import counted

_MOST_TOLD = 12


@dataclass
class Stops:
    file: str
    _lines: dict[tuple[str, str], list[int]] = field(default_factory=dict)

    def add(self, line: int, message: str, hint: str) -> None:
        self._lines.setdefault((message, hint), []).append(line)

    def blank(self, line: int) -> None:
        hint = (
            "vendors mean yes or no by it; say which with --blank supported or --blank unsupported"
        )
        self.add(line, "a status cell is blank", hint)

    def unknown_mark(self, line: int, mark: str) -> None:
        option = shlex.quote(f"{mark}=supported")
        hint = f"say what it means with --legend {option} (or limited, unsupported, planned, folded, decomposed)"
        self.add(line, f'unknown mark "{mark}"', hint)

    def unexplained_footnote(self, line: int, mark: str) -> None:
        hint = f"say what it means with --legend {shlex.quote(f'{mark}=limited')} (or ignore)"
        self.add(line, f'unknown mark "{mark}": no footnote explains it', hint)

    def raise_any(self) -> None:
        told = [
            f"{self.file}:{lines[0]}: {message}"
            + (
                f" (and on {counted(len(set(lines)) - 1, 'more line')})"
                if len(set(lines)) > 1
                else ""
            )
            + f"\n  hint: {hint}"
            for (message, hint), lines in self._lines.items()
        ]
        if told:
            rest = [f"and {len(told) - _MOST_TOLD} more"] * (len(told) > _MOST_TOLD)
            raise OpmatrixError("\nerror: ".join(told[:_MOST_TOLD] + rest))
