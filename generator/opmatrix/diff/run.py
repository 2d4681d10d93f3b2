"""Loading the two sides of a diff, and comparing them."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path, PurePosixPath

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import decode
from opmatrix.diff.backends import backend_changes
from opmatrix.diff.changes import Diff
from opmatrix.diff.opsets import opset_changes
from opmatrix.lint.catalogue import Catalogue, sound
from opmatrix.spec.documents import SUFFIXES
from opmatrix.spec.model import Backend

Spec = Backend | Opset


def compare(old: Spec, new: Spec) -> Diff:
    if isinstance(old, Backend) and isinstance(new, Backend):
        return Diff(old.title, new.title, tuple(backend_changes(old, new)))
    if isinstance(old, Opset) and isinstance(new, Opset):
        return Diff(_title(old), _title(new), tuple(opset_changes(old, new)))
    raise OpmatrixError("a backend cannot be compared with an opset", "give two of a kind")


def load_side(reference: str | Path, catalogue: Catalogue) -> Spec:
    """A file, a catalogue name, or a file at a git revision, written `REV:PATH`."""
    revision, colon, path = str(reference).partition(":")
    if isinstance(reference, Path) or not colon or Path(reference).exists():
        return catalogue.load(reference)
    if revision.startswith("-"):
        raise OpmatrixError(f'"{revision}" is not a git revision')
    # git takes a path from the repository's root; one from here is what a user would type.
    here = f"{revision}:./{path}"
    target = here if _git("cat-file", "-e", here, check=False) is not None else str(reference)
    text = decode(_git("cat-file", "blob", target) or b"", str(reference))
    if "extends" not in text:
        return sound(catalogue.inspect_text(text, str(reference)))
    with tempfile.TemporaryDirectory() as folder:
        _copy_siblings(revision, target.partition(":")[2], Path(folder))
        return sound(
            catalogue.inspect_text(text, str(reference), Path(folder) / PurePosixPath(path).name)
        )


def _copy_siblings(revision: str, path: str, folder: Path) -> None:
    """What a spec extends has to come from the same revision."""
    parent = path.rpartition("/")[0]
    prefix = f"{revision}:{parent}/" if parent else f"{revision}:"
    for name in (
        (_git("ls-tree", "--full-tree", "-z", "--name-only", prefix) or b"").decode().split("\0")
    ):
        if name.lower().endswith(SUFFIXES) and Path(name).name == name:
            (folder / name).write_bytes(_git("cat-file", "blob", prefix + name, check=False) or b"")


def _git(*arguments: str, check: bool = True) -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], capture_output=True, check=False)
    except OSError as error:
        raise OpmatrixError(
            "reading a file at a revision needs git, which was not found"
        ) from error
    if done.returncode and check:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise OpmatrixError(
            f"git cannot read {arguments[-1]}: {said}",
            "write REV:PATH, as in HEAD~1:specs/backends/acme.yaml",
        )
    return None if done.returncode else done.stdout


def _title(opset: Opset) -> str:
    return (
        f"{opset.operator_set.name} opset {opset.number}"
        if opset.number
        else opset.operator_set.name
    )
