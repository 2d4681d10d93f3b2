"""Loading the two sides of a diff, and comparing them."""

from __future__ import annotations

from pathlib import Path

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.diff.backends import backend_changes
from opmatrix.diff.changes import Diff
from opmatrix.diff.opsets import opset_changes
from opmatrix.diff.revisions import load_at_revision
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend

Spec = Backend | Opset


def compare(old: Spec, new: Spec) -> Diff:
    if isinstance(old, Backend) and isinstance(new, Backend):
        return Diff(old.title, new.title, tuple(backend_changes(old, new)))
    if isinstance(old, Opset) and isinstance(new, Opset):
        return Diff(title_of(old), title_of(new), tuple(opset_changes(old, new)))
    raise OpmatrixError("a backend cannot be compared with an opset", "give two of a kind")


def load_side(reference: str | Path, catalogue: Catalogue) -> Spec:
    """A file, a catalogue name, or a file at a git revision, written `REV:PATH`."""
    revision, colon, path = str(reference).partition(":")
    if isinstance(reference, Path) or not colon or Path(reference).exists():
        return catalogue.load(reference)
    return load_at_revision(revision, path, catalogue)


def title_of(spec: Spec) -> str:
    """How a diff names one of its sides."""
    if isinstance(spec, Backend):
        return spec.title
    name = spec.operator_set.name
    return f"{name} opset {spec.number}" if spec.number else name


def set_names(*specs: Spec) -> dict[str, str]:
    """What a document calls each operator set of these specs, by its id."""
    names: dict[str, str] = {}
    for spec in specs:
        if isinstance(spec, Backend):
            names |= {set_id: one.operator_set.name for set_id, one in spec.opsets.items()}
    return names
