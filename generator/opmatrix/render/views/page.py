"""A backend as the built-in documents show it: the variable `page` in their templates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from opmatrix.core.spans import RichText, joined, link, rich
from opmatrix.render.remarks import backend_remarks, loading_remarks
from opmatrix.render.style import Style
from opmatrix.render.views.coverage import CoverageView, coverage_view
from opmatrix.render.views.layers import LayerRow, layer_rows
from opmatrix.render.views.limitations import Limitations, limitations
from opmatrix.render.views.rows import Group, Row, grouped, with_summaries
from opmatrix.render.views.statements import (
    Said,
    Statements,
    pattern_statements,
    plain,
    pooled,
    statements_of,
)
from opmatrix.render.writers.plain import to_plain
from opmatrix.spec.model import Backend, Pattern
from opmatrix.spec.summary import listed_summaries
from opmatrix.spec.support import How, Status


class Table(NamedTuple):
    """Rows in their groups, with the optional columns that some row fills."""

    groups: list[Group]
    columns: list[str]


class VersionCells(NamedTuple):
    """What a version table says of one name, over all the operator sets that have it."""

    ranges: str
    said: Said


@dataclass(frozen=True, eq=False)
class Page:
    """Each part is worked out when a template asks for it."""

    backend: Backend
    style: Style

    @cached_property
    def rows(self) -> list[Row]:
        """Every listed operator."""
        style = with_summaries(self.style, [self.backend])
        return [Row(summary, style) for summary in listed_summaries(self.backend)]

    @cached_property
    def sets(self) -> list[CoverageView]:
        """Every operator set."""
        coverages = self.backend.opsets.values()
        return [coverage_view(self.backend, one, self.style.words) for one in coverages]

    @property
    def source(self) -> RichText:
        """Where the facts come from, and when."""
        source = self.backend.source
        title = source.title or source.url
        if not title:
            return rich()
        parts = [link(title, source.url) if source.url else title, source.date or ""]
        return joined(parts, self.style.words.mark("comma"))

    @cached_property
    def general(self) -> Statements:
        """What holds for the whole backend."""
        backend, say = self.backend, self.style.words
        stated = statements_of(backend.limits, backend.remarks, say)
        loading = loading_remarks(backend, say)
        others = [remark for remark in backend_remarks(backend, say) if remark not in loading]
        return stated._replace(
            limits=[*stated.limits, *plain(loading)], notes=[*plain(others), *stated.notes]
        )

    @property
    def general_limits(self) -> Said:
        """The limits on every operator."""
        return Statements(self.general.limits).said()

    def support_table(self, set_id: str) -> Table:
        """The listed operators of one set."""
        rows = [row for row in self.rows if row.coverage.id == set_id]
        filled = {
            "summary": any(row.summary for row in rows),
            "versions": any(row.versions for row in rows),
            "types": any(row.types for row in rows),
            "native_layer": any(row.layers for row in rows),
            "notes": any(row.statements.notes or row.statements.errata for row in rows),
        }
        return Table(grouped(rows, self.style), [key for key in filled if filled[key]])

    def has_blank_types(self, set_id: str) -> bool:
        """Whether an operator of this set runs with no types stated."""
        rows = (row for row in self.rows if row.coverage.id == set_id)
        return any(row.answers.how and not row.types for row in rows)

    def notes(self, row: Row) -> Said:
        """All that is said of an operator but its limits."""
        return row.statements._replace(limits=()).said()

    def limitations(self, suffix: str = "") -> Limitations:
        """Documents that may share a file give different suffixes for their anchors."""
        prefix = self.backend.id
        if self.style.anchors_hold_release:
            prefix += f"-{self.backend.release}"
        return limitations(self.rows, prefix + suffix, self.style.words)

    @cached_property
    def version_table(self) -> Table:
        """One row for each name that runs in some operator set."""
        rows = [namesakes[0] for namesakes in self._namesakes.values()]
        rows.sort(key=lambda row: (row.name.lower(), row.name))
        columns = ["summary"] if any(row.summary for row in rows) else []
        return Table(grouped(rows, self.style), columns)

    def version_cells(self, name: str) -> VersionCells:
        """The cells of one row of the version table."""
        ranges, members = [], []
        for row in self._namesakes[name]:
            versions = row.versions.replace(" ", "") or to_plain(self.style.words("all_versions"))
            ranges.append(f"{row.coverage.id}({versions})")
            members.append((row.coverage.id, row.qualified(with_versions=False)))
        return VersionCells("; ".join(ranges), pooled(members, self.style.words))

    @property
    def layers(self) -> list[LayerRow]:
        """The rows of the layer table."""
        return layer_rows(self.backend, self.rows, self.style.words)

    def pattern(self, pattern: Pattern) -> Said:
        """All that is said of a pattern."""
        coverage = self.backend.opsets[pattern.operator_set]
        return pattern_statements(pattern, coverage, self.style.words).said()

    def with_status(self, status: Status, set_id: str) -> list[Row]:
        """The operators of one set that have this status."""
        rows = (row for row in self.rows if row.coverage.id == set_id)
        return [row for row in rows if row.answers.status == status]

    def running(self, how: How) -> Sequence[tuple[Row, Said]]:
        """The operators that run in this way. A remark that only says so is left out."""
        say = self.style.words
        [obvious] = plain([say("remark", what=say("is_folded")).capitalised()])
        found = []
        for row in self.rows:
            if how in row.answers.how:
                limits, notes, errata = row.qualified(with_versions=True)
                limits = [statement for statement in limits if statement != obvious]
                notes = [statement for statement in notes if statement != obvious]
                found.append((row, Statements(limits, notes, errata).said()))
        return found

    @cached_property
    def _namesakes(self) -> dict[str, list[Row]]:
        namesakes: dict[str, list[Row]] = {}
        for row in self.rows:
            if row.answers.how:
                namesakes.setdefault(row.name, []).append(row)
        return namesakes
