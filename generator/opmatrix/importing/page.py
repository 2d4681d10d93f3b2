"""All that is known of a page while its rows are read."""

from __future__ import annotations

from dataclasses import dataclass

from opmatrix.importing.ambiguities import Ambiguities
from opmatrix.importing.document import Document
from opmatrix.importing.footnotes import Footnotes
from opmatrix.importing.marks import Legend
from opmatrix.importing.names import Names
from opmatrix.importing.options import ImportOptions, ImportResult
from opmatrix.importing.sections import Sections


@dataclass
class Page:
    document: Document
    options: ImportOptions
    names: Names
    legend: Legend
    footnotes: Footnotes
    sections: Sections
    ambiguities: Ambiguities
    result: ImportResult
