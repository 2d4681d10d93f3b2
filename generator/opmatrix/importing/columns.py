"""A role for every column of a table: the user's, or one that leaves no doubt."""

from __future__ import annotations

import shlex

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing, unique
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.headings import NEGATIVE, REMARKS_HEADER
from opmatrix.importing.page import Page
from opmatrix.importing.roles import FEATURE_HEADER, STATUS_HEADER, Clues, Column
from opmatrix.importing.shape import OperatorTable, matches

STATUS_ROLES = ("status", "device", "opset", "type")
_ROLE_WORDS = {
    "mixed": "status and remarks",
    "ignore": "not read",
    "type": "a type each",
    "device": "a device each",
    "opset": "an opset each",
}


def find_columns(table: OperatorTable, page: Page) -> list[Column]:
    where = page.document.at(table.table.line)
    columns, guessed = [], []
    for index, written in enumerate(table.header):
        header, marks = split_marks(written)
        column = Column(index, header, "name", marks)
        if given := _given_role(column, written, page):
            column.role = given
        elif index != table.name_column:
            column.role = Clues(column, table, page.names, page.legend).role()
            guessed.append(column)
        columns.append(column)
    _settle_types(guessed)
    _settle_statuses(columns, guessed, where)
    _settle_the_rest(columns, where)
    for role in ("versions", "types", "name"):
        if len(rivals := having(columns, role)) > 1:
            raise _ambiguous(where, rivals, role, f"{option(rivals[-1], 'remarks')}, or =ignore")
    return columns


def having(columns: list[Column], *roles: str) -> list[Column]:
    return [column for column in columns if column.role in roles]


def devices_of(columns: list[Column]) -> tuple[str, ...]:
    named = [column.device for column in having(columns, "device")]
    typed = [column.device_and_type[0] for column in having(columns, "type")]
    return unique(named + typed if len(set(typed)) > 1 else named)


def describe(columns: list[Column]) -> str:
    """How the columns were read, for the summary."""
    parts = []
    for role in unique(column.role for column in columns):
        some = having(columns, role)
        headers = listing(some) if len(some) < 5 else f"{some[0]} to {some[-1]}"
        parts.append(f"{headers} = {_ROLE_WORDS.get(role, role)}")
    return "; ".join(parts)


def option(column: Column, role: str = "") -> str:
    return f"--column {shlex.quote(f'{column.option}={role}' if role else column.option)}"


def _given_role(column: Column, written: str, page: Page) -> str | None:
    for wanted, role in page.options.columns.items():
        if matches(wanted, written, column.index) or matches(wanted, column.header, column.index):
            return role
    return None


def _settle_types(guessed: list[Column]) -> None:
    """The words beside the types in "CPU int8" and "GPU int8" have to be devices."""
    typed = having(guessed, "type")
    devices = {column.device_and_type[0] for column in typed}
    if len(devices) > 1 and ("" in devices or any(map(FEATURE_HEADER.search, devices))):
        for column in typed:
            column.role = "status"


def _settle_statuses(columns: list[Column], guessed: list[Column], where: str) -> None:
    """Several columns of marks are devices only if their headers read as devices' names."""
    chosen = [column for column in having(columns, "status", "device") if column not in guessed]
    if len(having(chosen, "status")) > 1:
        raise _ambiguous(where, chosen, "status", "one of them alone, or each as =device")
    if not having(columns, *STATUS_ROLES):
        # Better to ask what these words mean than to take every operator for supported.
        _assign(having(guessed, "words"), "status")
    candidates = having(guessed, "status")
    if chosen:
        _assign(candidates, "ignore" if having(chosen, "status") else "device")
    elif len(candidates) > 1:
        is_distinct = len({column.device for column in candidates}) == len(candidates)
        if not (is_distinct and all(map(_is_device_header, candidates))):
            first = candidates[0]
            hint = f"{option(first)}, or {option(first, 'device')} if each is a device"
            raise _ambiguous(where, candidates, "status", hint)
        _assign(candidates, "device")
    elif candidates and _is_about_something_else(candidates[0]):
        raise OpmatrixError(
            f"{where}: the marks under {candidates[0]} may not say whether an operator runs",
            f"if they do, pass {option(candidates[0])}, with --legend for any that mean the "
            f"opposite; otherwise {option(candidates[0], 'remarks')}, or =ignore",
        )


def _settle_the_rest(columns: list[Column], where: str) -> None:
    if lists := having(columns, "names"):
        hint = f"{option(lists[0], 'native')}, or =name, =remarks or =ignore"
        raise _ambiguous(where, having(columns, "name", "names"), "operators", hint)
    if having(columns, "device"):
        _assign(list(filter(_is_device_header, having(columns, "empty", "words"))), "device")
    _assign(having(columns, "empty", "words"), "remarks")
    if having(columns, *STATUS_ROLES):
        _assign(having(columns, "mixed"), "remarks")


def _assign(columns: list[Column], role: str) -> None:
    for column in columns:
        column.role = role


def _is_about_something_else(column: Column) -> bool:
    return bool(NEGATIVE.search(column.header) or FEATURE_HEADER.search(column.header))


def _is_device_header(column: Column) -> bool:
    header = column.header
    if not header or STATUS_HEADER.fullmatch(header) or REMARKS_HEADER.search(header):
        return False
    most_words = 1 if STATUS_HEADER.search(header) else 4
    return not _is_about_something_else(column) and len(column.device.split()) <= most_words


def _ambiguous(where: str, rivals: list[Column], role: str, settling: str) -> OpmatrixError:
    message = f"{where}: the {role} could be in {listing(rivals, 'or')}"
    return OpmatrixError(message, f"settle it with {settling}")
