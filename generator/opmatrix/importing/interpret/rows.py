"""Walking a listing's rows, so that each is accounted for."""

from __future__ import annotations

import re
from collections.abc import Sequence

from opmatrix.core.words import unique
from opmatrix.importing.interpret import vocabulary as words
from opmatrix.importing.interpret.columns import Column, having
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.listing import Listing
from opmatrix.importing.interpret.polarity import of_heading
from opmatrix.importing.interpret.relevance import heading_domain
from opmatrix.importing.interpret.roles import SIGNATURES
from opmatrix.importing.interpret.scopes import TELLING_ROLES, RowReader
from opmatrix.importing.interpret.statements import Statement
from opmatrix.importing.interpret.subjects import names_in, statements_named
from opmatrix.importing.ledger import Kind, Outcome
from opmatrix.importing.options import MEANINGS, option
from opmatrix.importing.questions import Reading, abridged
from opmatrix.importing.read.document import Paragraph, Row, Text

_RULE = re.compile(r"[-=:– ]+")
_FOOTNOTE = re.compile(r"[*†‡§¹²³⁴⁵⁶⁷⁸⁹]|\[\^?\w+\]|\(?[0-9]+[.)]|(?i:notes?:)|注")
_SENTENCE = re.compile(r"(\S+\s+){3,}\S+\.|(\S+\s+){8,}\S+|.*。")
_DOMAIN_LABEL = re.compile(rf"(?i:domain)\W*({words.DOMAIN})")
_ANOTHER_HEADER = re.compile(r"(?i)(\w+ )?(ops?|operat(or|ion)s?)( names?)?|算子(名称)?")


class Rows:
    """The rows of one listing. Those that hold prose are in `prose`, to be read first."""

    def __init__(self, listing: Listing, columns: Sequence[Column], context: Context) -> None:
        self._listing, self._columns, self._context = listing, columns, context
        column = listing.name_column
        cells = [row[column] for row in listing.body if row[column].plain]
        # A row with a status is an operator's, whatever it is called.
        has_status = bool(having(columns, "status"))
        self._takes_phrases = context.is_custom and (has_status or _has_phrases(cells))
        self._are_all_bold = all(cell.is_bold for cell in cells)
        self._are_filled = sum(len(row.filled) > 1 for row in listing.body) >= 0.7 * len(
            listing.body
        )
        self._kinds = {row: self._kind(row) for row in listing.body}
        self.prose = [
            Paragraph(row.spot, row.filled[0])
            for row in listing.body
            if self._kinds[row] == "footnote"
        ]
        self._domain = heading_domain(listing.heading) or context.options.opset
        self._meaning = listing.meaning
        self._remark, self._category = listing.remark, ""
        self._above: list[Statement] = []
        self._row_above: Row | None = None

    def statements(self) -> list[Statement]:
        """Enters each row in the ledger."""
        found = []
        for row in self._listing.top:
            self._enter(row, "header")
        for row in self._listing.body:
            given = self._context.options.lines.get(str(row.spot))
            kind = self._kinds[row]
            if given == "ignore":
                self._enter(row, "left out", "--line says so")
            elif kind == "heading":
                self._read_heading(row, given)
            elif kind != "operator":
                self._enter(row, kind)
            elif self._continues(row):
                found += self._continued(row)
            else:
                found += self._named(row)
        return found

    def _enter(self, row: Row, kind: Kind, reason: str = "") -> None:
        outcome = Outcome(
            row.spot, [cell.plain for cell in row.cells], kind, self._listing.header, reason
        )
        self._context.ledger.enter(outcome)

    def _kind(self, row: Row) -> Kind:
        listing, names = self._listing, self._context.names
        texts = [
            cell for cell in row.filled if not _RULE.fullmatch(cell.plain) and not cell.is_copy
        ]
        name = row[listing.name_column]
        if not texts:
            return "empty"
        labels = [" ".join(cell.plain.split()) for cell in row.cells]
        if listing.kind == "table" and all(map(str.__eq__, labels, listing.header)):
            return "header"
        first = texts[0]
        if words.TOTAL.fullmatch(first.plain) and not names.closeness(name.plain):
            return "total"
        is_beside_the_name = first is not name and first is not row[0]
        if (
            len(texts) > 1
            or is_beside_the_name
            or (names.closeness(first.plain) and not row.is_header)
        ):
            return "operator"
        if (
            names.registered(first.plain.split()[0])
            and listing.kind == "list"
            and not row.is_header
        ):
            return "operator"
        if _FOOTNOTE.match(first.plain) or _SENTENCE.fullmatch(first.plain):
            return "footnote"
        if listing.kind == "list" and not row.is_header:
            return "operator"
        is_across = any(cell.is_copy and cell.plain == first.plain for cell in row.cells)
        stands_out = is_across or row.is_header or (first.is_bold and not self._are_all_bold)
        may_be_a_phrase = self._takes_phrases and not self._are_filled
        is_a_name = first is name and (may_be_a_phrase or names.parse(first.plain))
        is_odd_one = self._are_filled and not self._context.is_custom
        return "heading" if stands_out or is_odd_one or not is_a_name else "operator"

    def _read_heading(self, row: Row, given: str | None) -> None:
        said = next(cell.plain for cell in row.filled if not _RULE.fullmatch(cell.plain))
        labelled = _DOMAIN_LABEL.search(said)
        domain = labelled[1] if labelled else heading_domain(said)
        sense = of_heading(said)
        self._domain = domain or self._domain
        self._meaning = given if given in MEANINGS else sense.status or self._meaning
        self._remark = sense.remark or self._listing.remark
        self._above = []
        is_used = domain or given or sense.status or sense.remark
        self._enter(row, "heading", "" if is_used else "it is a heading among the rows")
        if sense.doubt and not given and not having(self._columns, "status"):
            meanings = {"unsupported": "they do not", "supported": "they do"}
            readings = [
                Reading(option("line", row.spot, key), one) for key, one in meanings.items()
            ]
            message = f'do the operators under "{abridged(said)}" run?'
            self._context.questions.ask([row.spot], message, readings)

    def _continues(self, row: Row) -> bool:
        """A row with no name goes on from the one above, unless it is a thing of its own."""
        name = row[self._listing.name_column]
        if not self._above or self._row_above is None or (name.plain and not name.is_copy):
            return False
        if name.is_copy:
            return True
        for column in having(self._columns, "native", "ignore"):
            is_telling = column.role == "native" or column.evidence != SIGNATURES
            cell = row[column.index]
            if is_telling and cell.plain and cell.plain != self._row_above[column.index].plain:
                return False
        return True

    def _named(self, row: Row) -> list[Statement]:
        context, cell = self._context, self._name_cell(row)
        found = names_in(cell, self._takes_phrases, context)
        self._above, self._row_above = [], row
        if _ANOTHER_HEADER.fullmatch(cell.plain) and len(row.filled) > 1:
            self._ask_about_header(row)
            found = "it is a header"
        if isinstance(found, str) or not found:
            self._enter(row, "left out", found if isinstance(found, str) else "it is empty")
            return []
        blank = Statement(row.spot, self._domain, "", self._meaning, self._listing.versions)
        blank.remarks += filter(None, [self._remark])
        for column in having(self._columns, "category"):
            # A blank stands for the category above it.
            blank.category = self._category = row[column.index].plain or self._category
        for base in statements_named(found, cell, blank, context):
            self._above += RowReader(row, self._columns, context).statements(base)
        marked = [row[column.index].plain for column in having(self._columns, "status")]
        if len(marked) > 1 and not any(marked):
            context.ledger.doubt(row.spot, "every status cell of this row is blank")
        if self._above:
            self._enter(row, "operator")
        else:
            self._enter(row, "left out", "its mark means that it is to be ignored")
        return list(self._above)

    def _name_cell(self, row: Row) -> Text:
        """Among one column for each framework, a tick may stand for the backend's own name."""
        cell = row[self._listing.name_column]
        if self._context.legend.is_common_tick(cell.plain):
            for column in having(self._columns, "native"):
                if self._context.names.registered(row[column.index].plain):
                    self._context.ledger.doubt(
                        row.spot, f"a tick is taken for the name under {column}"
                    )
                    return row[column.index]
        return cell

    def _ask_about_header(self, row: Row) -> None:
        reading = Reading(option("line", row.spot, "ignore"), "the columns below it mean the same")
        message = "this row looks like the header of another table, which needs a file of its own"
        self._context.questions.ask([row.spot], message, [reading])

    def _continued(self, row: Row) -> list[Statement]:
        """Further statements, or only more remarks on those above."""
        last = self._above[-1]
        self._enter(row, "continuation")

        def read(name: str, columns: Sequence[Column]) -> list[Statement]:
            meaning = last.status if not last.devices else self._meaning
            base = Statement(row.spot, last.operator_set, name, meaning)
            return RowReader(row, columns, self._context, continues=True).statements(base)

        telling = having(self._columns, *TELLING_ROLES)
        cells = (row[column.index] for column in telling)
        if any(cell.plain not in words.BLANKS and not cell.is_copy for cell in cells):
            names = unique(statement.name for statement in self._above)
            return [one for name in names for one in read(name, self._columns)]
        for extra in read(last.name, [one for one in self._columns if one not in telling]):
            for statement in self._above:
                statement.remarks += extra.remarks
                statement.notes += extra.notes
                statement.links += extra.links
                statement.anchors += extra.anchors
                statement.layers = list(unique(statement.layers + extra.layers))
                statement.also_from.append(row.spot)
        return []


def _has_phrases(cells: Sequence[Text]) -> bool:
    """Among identifiers, a phrase is no name. Among names such as "Max Pooling", it is."""
    phrases = [cell.plain for cell in cells if " " in cell.plain or not cell.plain.isascii()]
    titled = {text for text in phrases if not any(word[0].islower() for word in text.split())}
    return len(phrases) >= len(cells) / 2 or len(titled) > 1
