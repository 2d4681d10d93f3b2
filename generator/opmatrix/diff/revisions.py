"""A spec as it was at a git revision."""

from __future__ import annotations

import posixpath
import subprocess
import tempfile
from pathlib import Path, PurePosixPath

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import decode
from opmatrix.spec.catalogue import Catalogue, require_valid
from opmatrix.spec.documents import SUFFIXES
from opmatrix.spec.model import Backend

_HINT = "write REV:PATH, as in HEAD~1:specs/backends/acme.yaml"


def load_at_revision(revision: str, path: str, catalogue: Catalogue) -> Backend | Opset:
    reference = f"{revision}:{path}"
    if not revision or revision.startswith("-"):
        raise OpmatrixError(f'"{revision}" is not a git revision', _HINT)
    from_root = _from_root(revision, path)
    content = _git("cat-file", "blob", f"{revision}:{from_root}")
    text = decode(content, reference)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / f"spec{from_root.suffix}"
        copy.write_bytes(content)
        # What a spec extends has to come from the same revision; the loader looks beside it first.
        for number, other in enumerate(
            _neighbours(revision, from_root) if "extends" in text else ()
        ):
            beside = Path(folder) / f"{number}-{other.name}"
            beside.write_bytes(_git("cat-file", "blob", f"{revision}:{other}"))
        return require_valid(catalogue.inspect_text(text, reference, copy))


def _from_root(revision: str, path: str) -> PurePosixPath:
    """git takes a path from the repository's root; one from here is what a user would type."""
    here = _git("rev-parse", "--show-prefix").decode().rstrip("\n")
    nearby = posixpath.normpath(here + path)
    exists = _run("cat-file", "-e", f"{revision}:{nearby}").returncode == 0
    return PurePosixPath(nearby if exists else path)


def _neighbours(revision: str, path: PurePosixPath) -> list[PurePosixPath]:
    """The other specs in its folder or, in a project, anywhere under `backends`."""
    shelf = next((parent for parent in path.parents if parent.name == "backends"), None)
    listed = _git("ls-tree", "-r", "-z", "--full-tree", "--name-only", revision)
    names = listed.decode(errors="replace").split("\0")
    specs = (PurePosixPath(name) for name in names if name.lower().endswith(SUFFIXES))
    return [
        other
        for other in specs
        if other != path and (other.parent == path.parent or shelf in other.parents)
    ]


def _git(*arguments: str) -> bytes:
    done = _run(*arguments)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise OpmatrixError(f"cannot read from git: {said}", _HINT)
    return done.stdout


def _run(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], capture_output=True, check=False)
    except OSError as error:
        message = "reading a file at a revision needs git, which was not found"
        raise OpmatrixError(message) from error
