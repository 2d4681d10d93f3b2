"""What every step of interpreting has at hand."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.importing.interpret.footnotes import Footnotes
from opmatrix.importing.interpret.marks import Legend
from opmatrix.importing.interpret.names import Names
from opmatrix.importing.interpret.vocabulary import frameworks_in
from opmatrix.importing.ledger import Ledger
from opmatrix.importing.options import ImportOptions
from opmatrix.importing.questions import Questions
from opmatrix.importing.read.document import Document


@dataclass
class Context:
    """The page, the user's answers, and where to put new questions."""

    document: Document
    options: ImportOptions
    names: Names
    legend: Legend
    footnotes: Footnotes
    questions: Questions
    ledger: Ledger

    @property
    def is_custom(self) -> bool:
        """Whether the operator set is the user's own, so that no name can be looked up."""
        return not self.names.operator_set.operators

    @property
    def framework(self) -> str | None:
        """That of the operator set. A custom set has one only if its name says so."""
        return self.names.operator_set.framework or next(
            iter(frameworks_in(self.options.opset)), None
        )
