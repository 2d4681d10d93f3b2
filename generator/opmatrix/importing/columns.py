"""Telling what each column holds, from its header and its cells."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from opmatrix.core.datatypes import canonical_type
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.words import listing
from opmatrix.importing.cells import DOMAIN, Names, read_ranges, read_types
from opmatrix.importing.footnotes import split_marks
from opmatrix.importing.marks import BLANKS, Legend
from opmatrix.importing.options import ImportOptions
from opmatrix.importing.tables import NAME_HEADER, OperatorTable, matches

_STATUS = re.compile(
    r"(?i)\b(is |are )?(support(ed|s)?|status|state|implemented|availab\w+|coverage)\b\??"
)
_REMARKS = re.compile(r"(?i)note|remark|comment|limit|restrict|constraint|caveat|detail|descr")
_VERSIONS = re.compile(r"(?i)version|opset|since")
_TYPES = re.compile(r"(?i)types?\b|dtype|precision")
_NATIVE = re.compile(
    r"(?i)\bapi\b|native|layer|kernel|map(s|ped|ping)|equivalent|\bops?\b|operat|function|primitive"
)
_LABELS = re.compile(r"(?i)category|group|class|family|section|kind")


@dataclass
class Column:
    index: int
    header: str
    role: str
    """One of the user's roles; or `opset`, `type`, `since`, `until`, `domain`, `mixed`, `links`."""

    @property
    def opset(self) -> int | None:
        match = re.fullmatch(r"(?i)(?:\w+ )?(?:opset|version|v)?[ _-]?([0-9]{1,3})", self.header)
        is_plain = match and re.match(r"(?i)(\w+ )?(opset|version)|v?[0-9]", self.header)
        return int(match[1]) if match and is_plain else None

    @property
    def device(self) -> str:
        return (
            re.sub(r"(?i)^(on|for) ", "", _STATUS.sub("", self.header).strip(" ():-"))
            or self.header
        )

    def __str__(self) -> str:
        return f'"{self.header}"' if self.header else f"column {self.index + 1}"


def find_columns(
    table: OperatorTable, names: Names, legend: Legend, options: ImportOptions, where: str
) -> list[Column]:
    columns, guessed = [], []
    for index, header in enumerate(table.header):
        column = Column(index, split_marks(header)[0], "name")
        given = [role for wanted, role in options.columns.items() if matches(wanted, header, index)]
        if given:
            column.role = given[0]
        elif index != table.name_column:
            column.role = _role(column, table, names, legend)
            guessed.append(column)
        columns.append(column)
    _settle_statuses(columns, guessed, where)
    for role in ("versions", "types", "name"):
        rivals = [column for column in columns if column.role == role]
        if len(rivals) > 1:
            raise _ambiguous(
                where,
                rivals,
                role,
                f"--column '{rivals[-1].header or rivals[-1].index + 1}=remarks', or =ignore",
            )
    return columns


def _role(column: Column, table: OperatorTable, names: Names, legend: Legend) -> str:
    rows = [
        row
        for row in table.body
        if len({cell.plain for cell in row.filled}) > 1 or not row[table.name_column].plain
    ]
    rows = [row for row in rows if row[column.index].plain != table.header[column.index]]
    cells = [row[column.index].plain for row in rows if row[column.index].plain not in BLANKS][:400]
    header = column.header

    def share(test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in cells) / (len(cells) or 1)

    is_marks = (
        share(lambda cell: legend.read(cell) or re.fullmatch(r"[^\w\s]\W?|[xXoO]|N/?A", cell))
        >= 0.6
    )
    if canonical_type(_STATUS.sub("", header).strip(" ()")) and (
        is_marks or share(lambda c: len(c) < 4) >= 0.6 or not cells
    ):
        return "type"
    if (
        column.opset is not None
        and sum(Column(0, text, "").opset is not None for text in table.header) > 1
    ):
        return "opset"
    if not cells:
        return "status" if _STATUS.fullmatch(header) else "remarks"
    if all(
        row[column.index].plain in ("", row[table.name_column].plain) for row in rows
    ) and not _NATIVE.search(NAME_HEADER.sub("", header)):
        return "ignore"
    if share(str.isdecimal) == 1 and not _VERSIONS.search(header) and _counts_up(cells):
        return "ignore"
    if share(lambda cell: re.match(r"(in|out) \S+:", cell)) >= 0.8:
        return "ignore"
    ranged = share(lambda cell: read_ranges(split_marks(cell)[0]) or read_ranges(cell))
    if (_VERSIONS.search(header) and ranged >= 0.3) or (ranged >= 0.8 and share(str.isdecimal) < 1):
        if re.search(r"(?i)\b(since|min(imum)?|from|first|introduced)\b", header):
            return "since"
        return (
            "until" if re.search(r"(?i)\b(max(imum)?|until|last|up to)\b", header) else "versions"
        )
    typed = share(
        lambda cell: sum(map(len, (t := read_types(cell))[0].values())) >= max(len(t[1]), 1)
    )
    if (_TYPES.search(header) and typed >= 0.3) or (typed >= 0.9 and not _REMARKS.search(header)):
        return "types"
    if re.search(r"(?i)domain", header) or (
        share(lambda cell: re.fullmatch(DOMAIN, cell)) == 1 and not header
    ):
        return "domain"
    if _REMARKS.search(header):
        denies = share(
            lambda cell: (
                (r := legend.read(cell))
                and r.meaning != "supported"
                and not r.rest
                and len(cell) > 4
            )
        )
        return "mixed" if denies else "remarks"
    if is_marks or (_STATUS.search(header) and share(lambda cell: len(cell) < 60) >= 0.6):
        return "status"
    if _LABELS.fullmatch(header):
        return "notes"
    if _NATIVE.search(header) and share(names.parse) >= 0.8:
        return "native"
    is_links = all(
        re.fullmatch(r"\[[^\]]{0,20}\]\(\S+\)|https?://\S+|", row[column.index].text)
        for row in rows
    )
    return "links" if is_links else "remarks"


def _counts_up(cells: list[str]) -> bool:
    return len(cells) > 1 and all(
        int(b) == int(a) + 1 for a, b in zip(cells, cells[1:], strict=False)
    )


def _settle_statuses(columns: list[Column], guessed: list[Column], where: str) -> None:
    """Several columns of marks are devices only if their headers read as devices' names."""
    candidates = [column for column in guessed if column.role == "status"]
    chosen = [c for c in columns if c.role in ("status", "device") and c not in guessed]
    if len([column for column in chosen if column.role == "status"]) > 1:
        raise _ambiguous(where, chosen, "status", "one of them alone, or each as =device")
    if chosen:
        for column in candidates:
            column.role = "ignore" if chosen[0].role == "status" else "device"
    elif len(candidates) > 1:
        if not all(map(_is_device_header, candidates)) or len({c.device for c in candidates}) < len(
            candidates
        ):
            first = candidates[0].header or candidates[0].index + 1
            raise _ambiguous(
                where,
                candidates,
                "status",
                f"--column '{first}', or --column '{first}=device' if each is a device",
            )
        for column in candidates:
            column.role = "device"
    if any(column.role in ("status", "device", "opset", "type") for column in columns):
        for column in columns:
            column.role = "remarks" if column.role == "mixed" else column.role


def _is_device_header(column: Column) -> bool:
    if not column.header or _STATUS.fullmatch(column.header):
        return False
    if re.search(
        r"(?i)\b(tested|verified|old|new|previous|current|deprecated|planned|quanti[sz]\w+|dynamic)\b",
        column.header,
    ):
        return False
    return len(column.device.split()) <= (1 if _STATUS.search(column.header) else 4)


def _ambiguous(where: str, rivals: list[Column], role: str, option: str) -> OpmatrixError:
    message = f"{where}: the {role} could be in {listing(rivals, 'or')}"
    return OpmatrixError(message, f"settle it with {option}")
