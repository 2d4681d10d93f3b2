"""Remarks from elsewhere on the page, added to the statements of the rows."""

from __future__ import annotations

from opmatrix.core.words import unique
from opmatrix.importing.interpret.context import Context
from opmatrix.importing.interpret.statements import Findings, Statement
from opmatrix.importing.options import option
from opmatrix.importing.questions import Reading
from opmatrix.importing.read.document import Spot


class Remarks:
    """For findings whose rows have all been read."""

    def __init__(self, findings: Findings, context: Context) -> None:
        self._findings, self._context = findings, context
        self.listed: dict[str, list[Statement]] = {}
        for statement in findings.statements:
            self.listed.setdefault(statement.name, []).append(statement)
        self.followed: set[str] = set()
        """The addresses of the rows' links that lead to a section."""
        self._by_lower = {name.lower(): name for name in self.listed}
        self._explained: set[str] = set()

    def lookup(self, word: str) -> str | None:
        """The operator that a word names, listed or not."""
        return self._by_lower.get(word.lower()) or self._context.names.registered(word)

    def add(
        self, name: str, remarks: list[str], spots: list[Spot], is_limited: bool = False
    ) -> None:
        """Gives an operator more remarks. If it has no row, they become notes of the spec."""
        own = self.listed.get(name, [])
        running = [statement for statement in own if statement.status == "supported"]
        # If only some versions or devices are marked as limited, the remarks speak of those.
        marked = [statement for statement in running if statement.meaning == "limited"]
        for statement in marked or running or own:
            statement.remarks += remarks
            statement.also_from += spots
            if is_limited and statement.meaning == "supported":
                statement.meaning = "limited"
        if remarks:
            self._explained.add(name)
        if remarks and not own:
            self._findings.notes += [
                text if name in text else f"{name}: {text}" for text in remarks
            ]
            self._context.ledger.doubt(
                spots[0], f"{name} has a limitation, but no row; it is kept as a note"
            )

    def settle_pointers(self) -> None:
        """An asterisk or a link that leads to no limits must not pass for plain support."""
        for statement in self._findings.statements:
            if statement.name in self._explained:
                continue
            dead = [link.label for link in statement.anchors if link.address not in self.followed]
            statement.remarks += [
                label for label in unique(dead) if self.lookup(label) != statement.name
            ]
            for mark, note in statement.pointers.items():
                if note:
                    statement.footnotes.append(note)
                elif statement.status == "supported":
                    self._ask_about_pointer(statement, mark)

    def _ask_about_pointer(self, statement: Statement, mark: str) -> None:
        meanings = {
            "limited": "it runs within limits",
            "unsupported": "it does not run",
            "ignore": "it limits nothing",
        }
        readings = [Reading(option("legend", mark, key), said) for key, said in meanings.items()]
        message = f'unknown mark "{mark}": no footnote explains it'
        self._context.questions.ask([statement.spot], message, readings)
