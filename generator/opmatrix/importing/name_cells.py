"""The cell that names a row's operators, with the marks and remarks that cling to it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from opmatrix.core.versions import VersionRange, Versions
from opmatrix.importing.document import Cell
from opmatrix.importing.footnote_marks import apply_marks
from opmatrix.importing.names import Named, Names
from opmatrix.importing.page import Page
from opmatrix.importing.statements import Statement

_IN_BRACKETS = re.compile(r"^\((.*)\)$", re.DOTALL)
_ALIAS_LABEL = re.compile(r"^(also|aka|alias:?) ")


def statements_named(cell: Cell, blank: Statement, page: Page) -> Iterator[Statement]:
    """A copy of `blank` for each name in the cell."""
    if not cell.plain:
        hint = "name the operator, or delete the row"
        page.ambiguities.add(blank.line, "this row names no operator, and continues none", hint)
        return
    for named in page.names.parse(cell.plain) or [_odd_name(cell.plain, page.names)]:
        domain = named.domain or blank.operator_set
        statement = replace(deepcopy(blank), name=named.name, operator_set=domain)
        if definition := page.names.versioned(named.name):
            own = Versions((VersionRange(definition.version, definition.version),))
            statement.name = definition.name
            statement.versions = own if page.options.matching == "kernel" else definition.opsets
        if remark := _remark(named, cell, page.names):
            statement.remarks.append(remark)
        if cell.is_struck:
            _strike(statement, page)
        apply_marks(statement, named.marks, page)
        yield statement


def _odd_name(text: str, names: Names) -> Named:
    """A cell that is more than names: its first word if that is an operator, else all of it."""
    whole = " ".join(text.split())
    word, _, rest = whole.partition(" ")
    is_fusion = rest[:1].isupper() or rest[:1] in "+→"
    if names.registered(word.rstrip(":")) and not is_fusion:
        return Named(word.rstrip(":"), remark=rest.lstrip("-–: "))
    return Named(whole)


def _remark(named: Named, cell: Cell, names: Names) -> str:
    """Bracketed links, as in "Add (docs)", and other spellings are no remarks."""
    remark = named.remark
    for label in cell.link_labels:
        remark = remark.replace(label if label.startswith("(") else f"({label})", "")
    remark = _IN_BRACKETS.sub(r"\1", remark.strip())
    spelling = names.registered(_ALIAS_LABEL.sub("", remark).split(",")[0])
    return "" if spelling and spelling == names.registered(named.name) else remark


def _strike(statement: Statement, page: Page) -> None:
    if meaning := page.legend.given("strikethrough"):
        statement.meaning = meaning
    else:
        page.ambiguities.unknown_mark(statement.line, "strikethrough")
