"""`opmatrix init`: the files of a new project."""

from __future__ import annotations

import json
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import builtin, install_origin
from opmatrix.core.textfiles import display_path
from opmatrix.project.config import PROJECT_FILE, need_project
from opmatrix.project.files import existing_bytes, inside, write_files
from opmatrix.project.generate import generate

_EXAMPLE = "specs/backends/my-backend.yaml"


def init(folder: Path) -> list[Path]:
    """Returns the files written. A file that is already there is kept as it is."""
    root = folder.resolve()
    if (root / PROJECT_FILE).exists():
        raise OpmatrixError(
            f"{display_path(root / PROJECT_FILE)} exists: this is a project already"
        )
    files = _files(has_specs=any((root / "specs" / "backends").glob("*")))
    contents: dict[Path, bytes] = {}
    for name, content in files.items():
        path = inside(root, name)
        if path is None:
            raise OpmatrixError(f"{display_path(root / name)} leads out of the project")
        old = existing_bytes(path)
        if old is None:
            contents[path] = content
        elif name == ".gitignore" and content not in old:
            contents[path] = old + b"\n" + content
    write_files(contents)
    return [*contents, *(change.path for change in generate(need_project(root)))]


def _files(has_specs: bool) -> dict[str, bytes]:
    skeleton = builtin("templates") / "init"
    origin = install_origin() or ""
    # A path on this machine would mean nothing to CI.
    source = origin if origin.startswith(("git+http", "git+ssh", "http")) else ""
    files = {
        path.relative_to(skeleton).as_posix().replace("dot-", "."): path.read_bytes().replace(
            b"@SOURCE@", json.dumps(source).encode()
        )
        for path in sorted(skeleton.rglob("*"))
        if path.is_file()
    }
    for name in ("backend", "project"):
        schema = builtin("specs") / "schema" / f"{name}.schema.json"
        files[f"specs/schema/{schema.name}"] = schema.read_bytes()
    if has_specs:
        del files[_EXAMPLE]
    return files
