"""The exceptions that opmatrix raises for bad input."""

from __future__ import annotations

from collections.abc import Iterable

from opmatrix.core.diagnostics import Diagnostic
from opmatrix.core.located import Place


class OpmatrixError(Exception):
    """The job could not be done. The message names the cause; the hint, the mend."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(f"{message}\n  hint: {hint}" if hint else message)
        self.message = message
        self.hint = hint


class SpecError(OpmatrixError):
    """A spec, project file or template has errors, listed in `diagnostics`."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__("\n".join(map(str, self.diagnostics)))

    @classmethod
    def at(cls, place: Place, code: str, message: str, hint: str = "") -> SpecError:
        return cls([Diagnostic.at(place, code, message, hint)])
