"""A listed operator as a table shows it, and rows under the headings of their categories."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from opmatrix.core.spans import RichText, parse_text
from opmatrix.render.remarks import operator_remarks
from opmatrix.render.resolved import entry_data
from opmatrix.render.style import Style
from opmatrix.render.views.comments import entry_type_lines
from opmatrix.render.views.statements import Statements, plain, statements_of
from opmatrix.render.writers.plain import to_plain
from opmatrix.spec.model import Backend
from opmatrix.spec.summary import OperatorSummary
from opmatrix.spec.support import Coverage, OperatorSupport

# Headings would break a table of this many rows into tables of one or two.
_MOST_UNGROUPED = 60


@dataclass(frozen=True, eq=False)
class Row:
    """One listed operator."""

    answers: OperatorSummary
    style: Style

    @property
    def name(self) -> str:
        return self.answers.name

    @property
    def coverage(self) -> Coverage:
        return self.answers.coverage

    @cached_property
    def support(self) -> OperatorSupport:
        return self.coverage.operators[self.name]

    @property
    def aliases(self) -> list[str]:
        return self.coverage.operator_set.aliases_of(self.name)

    @property
    def versions(self) -> str:
        return str(self.support.versions or "")

    @property
    def layers(self) -> list[str]:
        return list({layer: None for entry in self.support.entries for layer in entry.layers})

    @cached_property
    def types(self) -> list[str]:
        """A line for each list of types."""
        entries = [entry_data(entry, self.coverage, self.name) for entry in self.support.entries]
        return entry_type_lines(entries, to_plain(self.style.words("types_not_stated")))

    @property
    def summary(self) -> RichText:
        """What it does, if that is to be shown."""
        return parse_text(self._shown(self.style.show.summaries, "summary") or "")

    @property
    def url(self) -> str | None:
        """Its definition, if that is to be linked."""
        return self._shown(self.style.show.definitions, "url")

    @cached_property
    def statements(self) -> Statements:
        """The remarks on a limited operator are among its limits. Another's are notes."""
        say = self.style.words
        own = statements_of(
            self.support.limits, self.support.remarks, say, self.coverage, self.name
        )
        remarks = plain(operator_remarks(self.answers, say))
        if self.answers.status == "limited":
            return own._replace(limits=[*remarks, *own.limits])
        return own._replace(notes=[*remarks, *own.notes])

    def qualified(self, with_versions: bool) -> Statements:
        """For a table that has no column for types, and perhaps none for versions."""
        say, matching = self.style.words, self.coverage.matching
        sentences = []
        if with_versions and self.support.versions:
            where = say.versions(self.support.versions.closed(matching), matching)
            sentences.append(say("runs_in", where=where))
        sentences += [say("types_are", types=line) for line in self.types]
        return self.statements._replace(limits=[*plain(sentences), *self.statements.limits])

    def _shown(self, is_wanted: bool | None, part: str) -> str | None:
        """Unless the project chooses, only what the spec's author wrote is shown."""
        if is_wanted is False:
            return None
        description = self.support.description
        if is_wanted:
            description = self.coverage.description_of(self.name)
        return description.summary if part == "summary" else description.url


def with_summaries(style: Style, backends: Sequence[Backend]) -> Style:
    """One entry's own summary turns them all on, so that the column is not left mostly empty."""
    if style.show.summaries is not None:
        return style
    operators = (operator for backend in backends for _, operator in backend.operators())
    is_wanted = any(operator.description.summary for operator in operators)
    return style._replace(show=style.show._replace(summaries=is_wanted))


class Group(NamedTuple):
    """The rows under one heading; or all the rows, under none."""

    title: RichText | None
    rows: Sequence[Row]


def grouped(rows: Sequence[Row], style: Style) -> list[Group]:
    """The author's categories come in the spec's order, and the set's by name after them."""
    authored = [row.support.description.category for row in rows]
    is_wanted = style.show.categories
    if is_wanted is None:
        is_wanted = any(authored) or len(rows) > _MOST_UNGROUPED
    if not rows:
        return []
    if not is_wanted:
        return [Group(None, rows)]
    categories = [row.coverage.description_of(row.name).category for row in rows]
    spellings: dict[str, str] = {}
    for name in (*filter(None, authored), *sorted(filter(None, categories))):
        spellings.setdefault(name.casefold(), name)
    members: dict[str | None, list[Row]] = {name: [] for name in spellings.values()}
    for row, category in zip(rows, categories, strict=True):
        heading = spellings[category.casefold()] if category else None
        members.setdefault(heading, []).append(row)
    if list(members) == [None]:
        return [Group(None, rows)]
    return [Group(style.words.category(name), some) for name, some in members.items()]
