"""Cells that describe an operator: remarks, types, native layers, links and the domain."""

from __future__ import annotations

import re
from collections.abc import Sequence

from opmatrix.core.words import listing
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.columns import Column, having
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.datatypes import read_types
from opmatrix.importing.interpret.footnotes import split_marks
from opmatrix.importing.interpret.statements import Statement
from opmatrix.importing.interpret.statuses import apply_footnotes, read_blank, read_status
from opmatrix.importing.options import option
from opmatrix.importing.read.document import Row, Text

_BULLET = re.compile(r"^([-–*+]\s+|[•·●▪]\s*|[0-9]{1,2}([.)]\s+|、))")
_EVERY_TYPE = re.compile(r"(?i)(all|any)( types?)?")
_EXCEPTS = re.compile(r"(?i)(\b(except|excluding|not|no|without|unsupported)\b|不|除)(?![^()]*\))")
_ATTRIBUTE_HEADER = re.compile(r"(?i)(attribute|parameter|input)s?( name)?|属性|参数")
_ADDRESS = re.compile(r"https?://[^\s)]+")
_POINTS_TO_DOCS = re.compile(r"(?i)(see|refer to) .*\b(documentation|docs|definition)\b.*")
_BARE_LABEL = re.compile(rf"(?i)({words.LIMITS.pattern}|{words.NOTES.pattern}) ?[:：]")
_JOINS_LAYERS = re.compile(r"\s*(\+|→|->)\s*")


def read_details(
    statement: Statement, row: Row, columns: Sequence[Column], context: Context
) -> None:
    """An attribute's name and its values stand in two cells, but are one remark."""
    filled = [column for column in columns if row[column.index].plain not in words.BLANKS]
    labelled = [column for column in having(filled, "remarks") if not _is_self_contained(column)]
    remarks = {one: remarks_in(row[one.index], one, statement, context) for one in labelled}
    statement.variant += [text for texts in remarks.values() for text in texts]
    if labelled and _ATTRIBUTE_HEADER.fullmatch(labelled[0].header):
        together = "; ".join(text for texts in remarks.values() for text in texts)
        remarks = {one: [together] if together and one is labelled[0] else [] for one in labelled}
    for column in filled:
        if column in remarks:
            statement.remarks += remarks[column]
        else:
            _read_detail(statement, row[column.index], column, context)


def _read_detail(statement: Statement, cell: Text, column: Column, context: Context) -> None:
    match column.role:
        case "remarks":
            statement.remarks += remarks_in(cell, column, statement, context)
        case "description" if words.may_limit(cell.plain):
            statement.remarks += remarks_in(cell, column, statement, context)
        case "notes" | "description":
            statement.notes.append(_labelled(cell.markdown, column))
        case "category":
            statement.category = " ".join(cell.plain.split())
        case "links":
            statement.links += _ADDRESS.findall(cell.markdown)
            statement.anchors += [link for link in cell.links if link.address.startswith("#")]
        case "domain" if cell.plain.lower() not in ("default", '""'):
            statement.operator_set = cell.plain
        case "native":
            _read_native(statement, cell, column, context)


def remarks_in(cell: Text, column: Column, statement: Statement, context: Context) -> list[str]:
    """Under a header such as "Rank", the header is part of the remark."""
    is_self_contained = _is_self_contained(column)
    may_be_nothing = is_self_contained or words.NEGATION.search(column.header)
    if may_be_nothing and words.NOTHING.fullmatch(cell.plain):
        return []
    mark = context.legend.read(cell.plain)
    if mark and mark.meaning == "supported" and not mark.rest and not may_be_nothing:
        statement.notes.append(_labelled(cell.markdown, column))
        return []
    anchors = [link for link in cell.links if link.address.startswith("#")]
    statement.anchors += anchors
    rest = cell.plain
    for link in anchors:
        rest = rest.replace(link.label, "", 1)
    if anchors and not re.sub(r"(?i)\bsee\b|见|[\W_]", "", rest):
        return []
    texts = sentences_in(cell.markdown)
    if texts and not is_self_contained:
        texts = [_labelled("; ".join(texts), column)]
    found = []
    for text in texts:
        mark = context.legend.read(text)
        if _POINTS_TO_DOCS.fullmatch(text) and not words.RESTRICTION.search(_ADDRESS.sub("", text)):
            statement.notes.append(text)
        elif not (mark and mark.meaning == "supported" and not mark.rest.strip(".。")):
            found += context.footnotes.expand(text, statement.spot.line)
    return found


def sentences_in(text: str) -> list[str]:
    """One for each line, without its bullet. Lines under one that ends in a colon go with it."""
    found: list[str] = []
    joint = ""
    for line in re.split(r"\n|\s(?=•)", text):
        line = _BULLET.sub("", line.strip())
        if line in words.BLANKS or words.NO_LIMIT.fullmatch(line) or _BARE_LABEL.fullmatch(line):
            continue
        opens = line.endswith((":", "："))
        if joint and not opens:
            found[-1] += f"{joint}{line}"
            joint = "; "
        else:
            found.append(line)
            joint = " " if opens else ""
    return found


def _is_self_contained(column: Column) -> bool:
    header = column.header
    return not header or (words.is_about_remarks(header) and not words.HARDWARE.search(header))


def _labelled(text: str, column: Column) -> str:
    return f"{column.header}: {text}" if column.header else text


def _read_native(statement: Statement, cell: Text, column: Column, context: Context) -> None:
    if denial := context.legend.denial(cell.plain):
        statement.meaning = denial.meaning
        if denial.rest:
            statement.remarks.append(cell.markdown)
        return
    if words.PLACEHOLDER.fullmatch(cell.plain):
        return
    text, marks = split_marks(cell.plain)
    explained = [mark for mark in marks if context.footnotes.text(mark, statement.spot.line)]
    apply_footnotes(statement, explained, context)
    parsed = context.names.parse(_JOINS_LAYERS.sub(", ", text)) if text.isascii() else []
    statement.layers += dict.fromkeys(named.name for named in parsed)
    statement.is_decomposed = len(statement.layers) > 1
    statement.variant += [named.name + named.remark for named in parsed]
    if words.RESTRICTION.search(" ".join(named.remark for named in parsed)) or not parsed:
        is_prose = words.RESTRICTION.search(cell.plain) or words.HOST.search(cell.plain)
        (statement.remarks if is_prose else statement.notes).append(
            _labelled(cell.markdown, column)
        )


def read_type_list(
    statement: Statement, cell: Text, column: Column, decides: bool, context: Context
) -> None:
    """If it `decides`, no other cell says whether the operator runs there."""
    legend = context.legend
    mark = legend.denial(cell.plain) or (legend.read(cell.plain) if decides else None)
    if mark and not mark.rest:
        read_status(statement, cell, column, context)
        return
    if mark and mark.meaning != "supported":
        statement.meaning = mark.meaning
    elif words.PLACEHOLDER.fullmatch(cell.plain) and not _EXCEPTS.search(cell.plain):
        if decides:
            read_blank(statement, column, context)
        return
    text, marks = split_marks(cell.plain)
    apply_footnotes(statement, marks, context)
    types, others = read_types(text, legend.given)
    others = [word for word in others if not _EVERY_TYPE.fullmatch(word)]
    is_negative = cell.is_struck or _EXCEPTS.search(text)
    if not is_negative:
        statement.types = types
    if is_negative or any(" " in word or not word.isascii() for word in others):
        statement.remarks.append(f"Types: {' '.join(cell.markdown.split())}")
    elif others:
        statement.notes.append(f"The source also lists the type {listing(others)}.")
        for word in others:
            message = f"{word} is not a type that opmatrix knows, and is kept as a note"
            context.ledger.doubt(
                statement.spot, f"{message}; {option('legend', word, 'TYPE')} names it"
            )
