"""The GitHub workflow of a new project."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import NamedTuple

import jinja2

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import builtin, install_origin
from opmatrix.core.textfiles import display_path, read_bytes, read_text
from opmatrix.core.words import slug
from opmatrix.project.files import inside
from opmatrix.project.mkdocs_settings import OWN_SITE_DIR
from opmatrix.project.repository import repository_root

_FOLDER = ".github/workflows"
_PUBLISHES_PAGES = re.compile(rb"deploy-pages|gh-deploy|gh-pages|github-pages|mike deploy")


class Workflow(NamedTuple):
    """A workflow that is still to be written."""

    path: Path
    text: str
    rival: Path | None
    """Their workflow that publishes to GitHub Pages, which has room for one site only."""


def plan_workflow(root: Path, has_own_site: bool) -> Workflow:
    """It checks the project, and publishes the site if that is ours and nothing else publishes."""
    top = repository_root(root) or root
    folder = root.relative_to(top)
    existing = sorted(filter(Path.is_file, (top / _FOLDER).glob("*.y*ml")))
    rival = next((path for path in existing if _PUBLISHES_PAGES.search(read_bytes(path))), None)
    publishes = has_own_site and rival is None
    origin = install_origin() or ""
    template = jinja2.Template(
        read_text(builtin("templates") / "init" / "workflow.yml.j2"),
        # GitHub has a use of its own for Jinja's braces.
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    text = template.render(
        publishes=publishes,
        # A path on this machine would mean nothing to CI.
        source=_scalar(origin if origin.startswith(("git+http", "git+ssh", "http")) else ""),
        folder=_scalar(folder.as_posix()) if folder.parts else None,
        site_dir=_scalar((folder / OWN_SITE_DIR).as_posix()),
    )
    stem = "site" if publishes else slug("-".join(("opmatrix", *folder.parts)))
    return Workflow(_free_path(top, stem), text, rival)


def _free_path(top: Path, stem: str) -> Path:
    name, number = f"{_FOLDER}/{stem}.yml", 1
    while (top / name).exists():
        number += 1
        name = f"{_FOLDER}/{stem}-{number}.yml"
    path = inside(top, name)
    if path is None:
        raise OpmatrixError(f"{display_path(top / name)} leads out of the project")
    return path


def _scalar(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
