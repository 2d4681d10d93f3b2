"""The questions that only the user can answer, gathered so that one run asks them all."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, field

from opmatrix.core.errors import OpmatrixError
from opmatrix.importing.options import on_lines

_MOST_TOLD = 12


@dataclass
class Ambiguities:
    file: str
    _lines: dict[tuple[str, str], list[int]] = field(default_factory=dict)

    def add(self, line: int, message: str, hint: str) -> None:
        self._lines.setdefault((message, hint), []).append(line)

    def blank(self, line: int) -> None:
        hint = (
            "vendors mean yes or no by it; say which with --blank supported or --blank unsupported"
        )
        self.add(line, "a status cell is blank", hint)

    def unknown_mark(self, line: int, mark: str, if_no_status: str = "") -> None:
        hint = (
            f"say what it means with --legend {shlex.quote(f'{mark}=supported')} "
            "(or limited, unsupported, planned, folded, decomposed)"
        )
        if if_no_status:
            hint += f"; if the column holds no status, pass {if_no_status}"
        self.add(line, f'unknown mark "{mark}"', hint)

    def unexplained_footnote(self, line: int, mark: str) -> None:
        hint = f"say what it means with --legend {shlex.quote(f'{mark}=limited')} (or ignore)"
        self.add(line, f'unknown mark "{mark}": no footnote explains it', hint)

    def raise_any(self) -> None:
        told = [
            f"{on_lines(self.file, lines, message)}\n  hint: {hint}"
            for (message, hint), lines in self._lines.items()
        ]
        if len(told) > _MOST_TOLD:
            told[_MOST_TOLD:] = [f"and {len(told) - _MOST_TOLD} more"]
        if told:
            raise OpmatrixError("\nerror: ".join(told))
