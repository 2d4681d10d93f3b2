"""The keys under `words.categories` that name no category."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import Diagnostic
from opmatrix.core.located import place_of
from opmatrix.core.words import suggestion
from opmatrix.project.config import Project
from opmatrix.project.documents import Spec
from opmatrix.spec.descriptions import builtin_categories


def unknown_categories(project: Project, shown: Iterable[Spec]) -> Iterator[Diagnostic]:
    """A warning for each key that is neither built in nor in one of these specs."""
    keys = list(project.choices.categories)
    keys += [key for output in project.outputs for key in output.choices.categories]
    keys += [key for file in project.regions for key in file.choices.categories]
    if not keys:
        return
    known = set(builtin_categories())
    for spec in shown:
        known.update(filter(None, _categories(spec)))
    folded = {name.casefold() for name in known}
    for key in keys:
        if key.casefold() not in folded:
            message = f'no operator set or entry has the category "{key}"'
            hint = suggestion(key, sorted(known), "the manual's reference lists the categories")
            yield Diagnostic.at(place_of(key), "unknown-category", message, hint, "warning")


def _categories(spec: Spec) -> Iterator[str | None]:
    if isinstance(spec, Opset):
        yield from map(spec.operator_set.category_of, spec.operator_set.operators)
        return
    for coverage in spec.opsets.values():
        yield from map(coverage.operator_set.category_of, coverage.operator_set.operators)
        yield from (operator.description.category for operator in coverage.operators.values())
