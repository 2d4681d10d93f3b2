"""The git repository that a project lies in."""

from __future__ import annotations

from pathlib import Path


def repository_root(folder: Path) -> Path | None:
    """The top of the working tree that holds this folder, if one does."""
    for candidate in (folder, *folder.parents):
        if (candidate / ".git").exists():
            return candidate
    return None


def path_in_repository(path: Path) -> str:
    """A path as GitHub names it. Outside a repository, it stays as it is."""
    real = path.parent.resolve() / path.name
    root = repository_root(real.parent)
    return (real.relative_to(root) if root else path).as_posix()
