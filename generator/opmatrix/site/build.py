"""`opmatrix site build`: the pages, then MkDocs."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress, no_progress
from opmatrix.core.textfiles import display_path
from opmatrix.project.config import Project
from opmatrix.project.files import inside
from opmatrix.project.generate import generate
from opmatrix.site.pages import write_pages

_OUTPUT = "build/site"
_STAGES = {"Reading: ": "Reading pages", "Building page ": "Building pages"}


def build(project: Project, strict: bool, progress: Progress) -> Path:
    from mkdocs.commands.build import build as run_mkdocs

    prepare(project, progress)
    # MkDocs empties this folder, so it must be ours.
    output = project.root / _OUTPUT
    if inside(project.root, _OUTPUT) != output:
        message = f"{display_path(output)} is a link to another folder, which would be emptied"
        raise OpmatrixError(message)
    with mkdocs_errors() as log:
        config = _load_config(project, site_dir=str(output))
        log.follow(progress, sum(1 for _ in Path(config.docs_dir).rglob("*.md")))
        config.plugins.on_startup(command="build", dirty=False)
        try:
            run_mkdocs(config)
        finally:
            config.plugins.on_shutdown()
    if strict and log.warnings:
        message = "\n  ".join(("MkDocs found problems in the site:", *log.warnings))
        raise OpmatrixError(message, "mend them, or pass --no-strict")
    return output


def prepare(project: Project, progress: Progress = no_progress) -> None:
    """Brings the tracked outputs and the site's own pages up to date."""
    from mkdocs.utils.yaml import yaml_load

    # Material warns of MkDocs 2, which our requirements already rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    progress("Generating", 0, 1)
    with mkdocs_errors(), config_file(project.root).open("rb") as file:
        settings = yaml_load(file)
    generate(project)
    docs = project.root / settings.get("docs_dir", "docs")
    write_pages(project, docs, settings.get("use_directory_urls", True), progress)


def config_file(root: Path) -> Path:
    found = next(filter(Path.is_file, (root / "mkdocs.yml", root / "mkdocs.yaml")), None)
    if found is None:
        message = f"there is no {display_path(root / 'mkdocs.yml')}"
        raise OpmatrixError(message, "copy one from a project made by `opmatrix init`")
    return found


class _Log(logging.Handler):
    """Keeps MkDocs' warnings, and turns its per-page messages into progress."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings: list[str] = []
        self.follow(no_progress, 0)

    def follow(self, progress: Progress, pages: int) -> None:
        self._progress, self._pages = progress, pages
        self._done = dict.fromkeys(_STAGES, 0)

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno >= logging.WARNING:
            self.warnings.append(message)
        for prefix, stage in _STAGES.items():
            if message.startswith(prefix):
                self._done[prefix] += 1
                self._progress(stage, min(self._done[prefix], self._pages), self._pages)


@contextmanager
def mkdocs_errors() -> Iterator[_Log]:
    from mkdocs.exceptions import MkDocsException

    log, logger = _Log(), logging.getLogger("mkdocs")
    per_page = logging.getLogger("mkdocs.commands.build")
    level = per_page.level
    logger.addHandler(log)
    per_page.setLevel(logging.DEBUG)
    try:
        yield log
    except MkDocsException as error:
        raise OpmatrixError("\n  ".join((f"MkDocs: {error.message}", *log.warnings))) from error
    finally:
        logger.removeHandler(log)
        per_page.setLevel(level)


def _load_config(project: Project, site_dir: str) -> Any:
    from mkdocs.config import load_config

    return load_config(str(config_file(project.root)), site_dir=site_dir, strict=False)
