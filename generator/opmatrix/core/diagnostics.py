"""Problems as data. The command line decides how they are shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from opmatrix.core.located import Place, place_of

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True)
class Diagnostic:
    """One problem: its place, its cause and, where known, the mend."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    hint: str = ""

    @classmethod
    def at(
        cls, place: Place, code: str, message: str, hint: str = "", severity: Severity = "error"
    ) -> Diagnostic:
        return cls(*place, severity, code, message, hint)

    def __str__(self) -> str:
        place = Place(self.file, self.line, self.column)
        head = f"{place}: {self.severity}[{self.code}]: {self.message}"
        return f"{head}\n  hint: {self.hint}" if self.hint else head


OnWarning = Callable[[Diagnostic], None]
"""Hears of a problem that does not stop the work."""


def no_warning(warning: Diagnostic) -> None:
    """For a caller that does not listen."""


class Problems(list[Diagnostic]):
    """Collects diagnostics, so that one run reports them all."""

    def error(self, where: object, code: str, message: str, hint: str = "") -> None:
        self.append(Diagnostic.at(place_of(where), code, message, hint))


def errors_in(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]


class Suppression(NamedTuple):
    """A lint code that the author has silenced, and why."""

    code: str
    reason: str
    place: Place
