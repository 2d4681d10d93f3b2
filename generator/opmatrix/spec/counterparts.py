"""Operators that do the same job in different frameworks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import Map, as_list
from opmatrix.core.resources import builtin
from opmatrix.core.words import suggestion, unique
from opmatrix.spec.documents import read_document
from opmatrix.spec.loader import Loader
from opmatrix.spec.validate import validate

Operator = tuple[str, str]
"""An operator set's id and an operator's name."""


def load_counterparts(loader: Loader) -> dict[Operator, tuple[Operator, ...]]:
    """The built-in groups, and those in the project's own `counterparts.yaml`."""
    problems = Problems()
    found: dict[Operator, tuple[Operator, ...]] = {}
    for folder, document in _documents(loader, problems):
        for group in document["groups"]:
            members = [(set_id, name) for set_id, names in group.items() for name in as_list(names)]
            for set_id, name in members:
                # A project's own, older operator set may lack an operator of a built-in group.
                if loader.specs and folder == loader.specs.resolve():
                    _check(set_id, name, loader, problems)
                others = (member for member in members if member[0] != set_id)
                found[set_id, name] = unique((*found.get((set_id, name), ()), *others))
    if problems:
        raise SpecError(problems)
    return found


def load_other_names(loader: Loader) -> dict[Operator, tuple[str, ...]]:
    """What frameworks that have no operator set here call an operator."""
    found: dict[Operator, tuple[str, ...]] = {}
    for _, document in _documents(loader, Problems()):
        for set_id, operators in document.get("other_names", {}).items():
            for name, others in operators.items():
                found[set_id, name] = unique((*found.get((set_id, name), ()), *others))
    return found


def _documents(loader: Loader, problems: Problems) -> Iterator[tuple[Path, Map]]:
    """Those that are valid, each with its folder."""
    for folder in unique(folder.resolve() for folder in (builtin("specs"), loader.specs) if folder):
        if (path := folder / "counterparts.yaml").exists():
            document = read_document(path, problems)
            if not validate(document, "counterparts", problems):
                yield folder, document


def _check(set_id: str, name: str, loader: Loader, problems: Problems) -> None:
    operator_set = loader.operator_set(set_id)
    if operator_set and not operator_set.custom and name not in operator_set.operators:
        message = f'{set_id} has no operator "{name}"'
        problems.error(name, "unknown-operator", message, suggestion(name, operator_set.operators))
