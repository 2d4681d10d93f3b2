"""Writing files so that nothing is lost."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import display_path
from opmatrix.render.resolved import GENERATED

_DRAFT = ".opmatrix-draft"
_NOTICE = re.compile(rf"{GENERATED}\b.*\. Do not edit\.".encode())
_NOTICE_WITHIN = 400


def inside(root: Path, relative: str | Path) -> Path | None:
    """The real path, unless `..` or a symlink leads out of the project or into git's own files."""
    try:
        path = (root / relative).resolve()
    except (OSError, RuntimeError, ValueError):
        return None
    if path == root or not path.is_relative_to(root):
        return None
    return None if ".git" in map(str.lower, path.relative_to(root).parts) else path


def existing_bytes(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise OpmatrixError(f"cannot read {display_path(path)}: {error.strerror}") from error


def bears_notice(content: bytes) -> bool:
    return bool(_NOTICE.search(content[:_NOTICE_WITHIN]))


def write_files(contents: Mapping[Path, bytes]) -> None:
    with drafted(contents):
        pass


@contextmanager
def drafted(contents: Mapping[Path, bytes], durable: bool = True) -> Iterator[None]:
    """Drafts every file on entry and puts them in place on exit, so a full disk changes nothing.

    `durable` waits for the disk; pages that every build writes anew can do without.
    """
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for folder in {target.parent for target in contents}:
            _sweep(folder)
        for path, content in contents.items():
            drafts[path] = path.with_name(f".{os.urandom(6).hex()}{_DRAFT}")
            _write_draft(drafts[path], path, content, durable)
        yield
        for path, content in contents.items():
            # A run that began meanwhile may have swept the draft away.
            while not _moved(drafts[path], path):
                _write_draft(drafts[path], path, content, durable)
            del drafts[path]
    except OSError as error:
        raise OpmatrixError(f"cannot write {display_path(path)}: {error.strerror}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def remove_file(path: Path, root: Path) -> None:
    """Also removes the folders that this leaves empty."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise OpmatrixError(f"cannot remove {display_path(path)}: {error.strerror}") from error
    with suppress(OSError):
        for folder in path.relative_to(root).parents[:-1]:
            (root / folder).rmdir()


def _write_draft(draft: Path, path: Path, content: bytes, durable: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(content)
        file.flush()
        if durable:
            os.fsync(file.fileno())
    with suppress(FileNotFoundError):
        shutil.copymode(path, draft)


def _moved(draft: Path, path: Path) -> bool:
    try:
        draft.replace(path)
    except FileNotFoundError:
        return False
    return True


def _sweep(folder: Path) -> None:
    """Removes the drafts that a killed run left."""
    for draft in folder.glob(f".*{_DRAFT}"):
        draft.unlink(missing_ok=True)
