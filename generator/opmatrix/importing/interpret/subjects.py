"""The cell that names a row's operators, with the marks and remarks that cling to it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from opmatrix.core.versions import Versions
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.names import Named, Names
from opmatrix.importing.interpret.statements import Statement
from opmatrix.importing.interpret.statuses import apply_footnotes, read_strikethrough
from opmatrix.importing.read.document import Text

_IN_BRACKETS = re.compile(r"^\((.*)\)$", re.DOTALL)
_ALIAS_LABEL = re.compile(r"^(also|aka|alias:?) ")
_FUSION = re.compile(r"\w\s*(\+|→|->)\s*\w")
_DENIALS = ("unsupported", "planned", "ignore")
_LONGEST_PHRASE = 4
_MOST_LEADING_WORDS = 12


def names_in(cell: Text, takes_phrases: bool, context: Context) -> list[Named] | str:
    """The operators that a cell names, or else the reason that it names none."""
    names, text = context.names, " ".join(cell.plain.split())
    if context.legend.given(text) == "ignore":
        return "--legend says so"
    if not names.registered(text) and words.PLACEHOLDER.fullmatch(text):
        return "it names no operator"
    parsed = names.parse(cell.plain)
    if parsed and (takes_phrases or all(named.name.isascii() for named in parsed)):
        return [
            one
            for one in parsed
            if names.registered(one.name) or not words.PLACEHOLDER.fullmatch(one.name)
        ]
    if _FUSION.search(text):
        return "it is a fused pattern, which belongs under `patterns`"
    if leading := _with_remark(text, names):
        return leading
    if takes_phrases and len(text.split()) <= _LONGEST_PHRASE:
        return [Named(text)]
    return "it is not the name of an operator"


def _with_remark(text: str, names: Names) -> list[Named]:
    """As in "Slice or StridedSlice with a stride of 1", but not "Resize Nearest"."""
    parts = text.split(maxsplit=_MOST_LEADING_WORDS)
    for count in range(len(parts) - 1, 0, -1):
        leading = names.parse(" ".join(parts[:count]).rstrip(":,"))
        rest = " ".join(parts[count:]).lstrip("-–: ")
        is_remark = not rest[:1].isupper() and parts[count - 1] not in ("and", "or")
        if leading and is_remark and all(names.registered(named.name) for named in leading):
            return [replace(named, remark=f"{named.remark} {rest}".strip()) for named in leading]
    return []


def statements_named(
    found: list[Named], cell: Text, blank: Statement, context: Context
) -> Iterator[Statement]:
    """A copy of `blank` for each name."""
    for named in found:
        domain = named.domain or blank.operator_set
        statement = replace(deepcopy(blank), name=named.name, operator_set=domain)
        statement.anchors += [link for link in cell.links if link.address.startswith("#")]
        if definition := context.names.versioned(named.name):
            is_kernel = context.options.matching == "kernel"
            statement.name = definition.name
            statement.versions = (
                Versions.covering([definition.version]) if is_kernel else definition.opsets
            )
        remark = _remark(named, cell, context.names)
        if context.names.registered(remark):
            statement.notes.append(f"The source also calls it {remark}.")
        elif remark:
            statement.remarks.append(remark)
            statement.variant.append(remark)
            statement.is_qualified = True
        if cell.is_struck:
            read_strikethrough(statement, context)
        apply_footnotes(statement, named.marks, context)
        statement.is_settled = statement.meaning != blank.meaning and statement.meaning in _DENIALS
        yield statement


def _remark(named: Named, cell: Text, names: Names) -> str:
    """Bracketed links, as in "Add (docs)", and other spellings are no remarks."""
    remark = named.remark
    for label, _ in cell.links:
        remark = remark.replace(label if label.startswith("(") else f"({label})", "")
    remark = _IN_BRACKETS.sub(r"\1", remark.strip())
    spelling = names.registered(_ALIAS_LABEL.sub("", remark).split(",")[0])
    return "" if spelling and spelling == names.registered(named.name) else remark
