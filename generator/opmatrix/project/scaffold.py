"""`opmatrix init`: the files of a new project."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path
from opmatrix.project.config import PROJECT_FILE, need_project
from opmatrix.project.files import existing_bytes, inside, write_files
from opmatrix.project.generate import generate
from opmatrix.project.host_site import HostSite, find_host_site
from opmatrix.project.mkdocs_settings import settings_file
from opmatrix.project.regions import has_marker
from opmatrix.project.workflow import plan_workflow

_EXAMPLE = "specs/backends/my-backend.yaml"
_HOME = "site/index.md"
_IGNORE = ".gitignore"
_README = "README.md"


def init(folder: Path, on_advice: Callable[[str], None]) -> list[Path]:
    """Returns the files written. A file that is already there is kept as it is."""
    root = folder.resolve()
    if (root / PROJECT_FILE).exists():
        raise OpmatrixError(
            f"{display_path(root / PROJECT_FILE)} exists: this is a project already"
        )
    host = find_host_site(root)
    contents: dict[Path, bytes] = {}
    for name, content in _files(root, host).items():
        path = inside(root, name)
        if path is None:
            raise OpmatrixError(f"{display_path(root / name)} leads out of the project")
        old = existing_bytes(path)
        if old is None:
            contents[path] = content
        elif name == _IGNORE and not _has_rules(old, content):
            contents[path] = old + b"\n" + content
    workflow = plan_workflow(root, has_own_site=host is None)
    contents[workflow.path] = workflow.text.encode()
    write_files(contents)
    changes = generate(need_project(root))
    if host:
        on_advice(host.advice())
    elif workflow.rival:
        on_advice(
            f"{display_path(workflow.rival)} publishes to GitHub Pages already, so the new workflow"
            " only checks.\nTo publish this site too, run `opmatrix site build` there, and copy"
            " build/site into what it uploads."
        )
    return [*contents, *(change.path for change in changes)]


def is_starter_home(content: bytes) -> bool:
    """Whether a home page is still as `init` wrote it, and so stands for the generated one."""
    return content.splitlines() == _skeleton(_HOME).splitlines()


def _files(root: Path, host: HostSite | None) -> dict[str, bytes]:
    files = _readme_and_project_file(root)
    if not any((root / "specs" / "backends").glob("*")):
        files[_EXAMPLE] = _skeleton(_EXAMPLE)
    for name in ("backend", "project"):
        schema = builtin("specs") / "schema" / f"{name}.schema.json"
        files[f"specs/schema/{schema.name}"] = schema.read_bytes()
    if host:
        section = f"\n# Where the pages go in your MkDocs site.\nsite:\n  folder: {host.folder}\n"
        files[PROJECT_FILE] += section.encode()
        if rules := host.ignore_rules():
            files[_IGNORE] = rules.encode()
        return files
    files[_IGNORE] = _skeleton("dot-gitignore")
    files[_HOME] = _skeleton(_HOME)
    if settings_file(root) is None:
        files["mkdocs.yml"] = _skeleton("mkdocs.yml")
    return files


def _readme_and_project_file(root: Path) -> dict[str, bytes]:
    project_file = _skeleton(PROJECT_FILE)
    # GitHub would show our README.md in place of their README.rst.
    if not any(path.stem.lower() == "readme" for path in root.glob("*")):
        return {_README: _skeleton(_README), PROJECT_FILE: project_file}
    readme = inside(root, _README)
    content = existing_bytes(readme) if readme else None
    if content is None or not has_marker(content, "markdown"):
        # Otherwise each `generate` would warn of a file that has no region.
        project_file = project_file.replace(b"\nregions:", b"\n# regions:")
    return {PROJECT_FILE: project_file}


def _skeleton(name: str) -> bytes:
    return (builtin("templates") / "init" / name).read_bytes()


def _has_rules(old: bytes, new: bytes) -> bool:
    """Whether a `.gitignore` has these rules, with or without their slashes."""
    present = {line.strip(b"/ ") for line in old.splitlines()}
    return all(line.strip(b"/") in present for line in new.splitlines() if line.startswith(b"/"))
