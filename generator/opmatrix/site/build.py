"""`opmatrix site build`: the tracked outputs, then MkDocs with our pages."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from opmatrix.core.diagnostics import OnWarning
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.textfiles import display_path
from opmatrix.project.config import Project
from opmatrix.project.files import inside
from opmatrix.project.generate import generate
from opmatrix.project.mkdocs_settings import (
    OWN_SITE_DIR,
    docs_dir,
    need_settings_file,
    read_settings,
)
from opmatrix.site.plugin import attach, driving
from opmatrix.site.source import PageSource

# MkDocs writes the first into every site. The second marks a build that has not finished.
_SITEMAP = "sitemap.xml.gz"
_UNFINISHED = ".opmatrix-unfinished"


def build(project: Project, strict: bool, progress: Progress, on_warning: OnWarning) -> Path:
    """Builds the site, and returns its folder."""
    settings_file = need_settings_file(project.root)
    progress("Generating", 0, 1)
    generate(project, on_warning=on_warning)
    settings = read_settings(settings_file)
    make_docs_folder(project, settings)
    site_dir = None
    if project.site_folder is None and "site_dir" not in settings:
        site_dir = OWN_SITE_DIR
    with running_mkdocs(PageSource(project, progress, on_warning)), _warnings() as warnings:
        config = load_config(str(settings_file), site_dir=site_dir, strict=False)
        attach(config)
        output = Path(config.site_dir)
        _claim(output, project.root)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            run_mkdocs(config)
        finally:
            config.plugins.on_shutdown()
    (output / _UNFINISHED).unlink(missing_ok=True)
    if strict and warnings:
        message = "\n  ".join(("MkDocs found problems in the site:", *warnings))
        raise OpmatrixError(message, "mend them, or pass --no-strict")
    return output


def make_docs_folder(project: Project, settings: Mapping[str, Any]) -> None:
    """MkDocs needs the folder, which a fresh checkout lacks if all its pages are generated."""
    docs = inside(project.root, docs_dir(settings))
    if docs and project.site_folder is None:
        docs.mkdir(parents=True, exist_ok=True)


@contextmanager
def running_mkdocs(source: PageSource) -> Iterator[None]:
    """Inside, our plugin takes its pages from this source."""
    # Material warns of MkDocs 2, which our requirements already rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    token = driving.set(source)
    try:
        yield
    finally:
        driving.reset(token)


def _claim(output: Path, root: Path) -> None:
    """MkDocs empties the folder, so it must hold a built site or nothing."""
    names = {path.name for path in output.glob("*")}
    visible = sorted(name for name in names if not name.startswith("."))
    is_ours = output.resolve() == root / OWN_SITE_DIR or names & {_SITEMAP, _UNFINISHED}
    if root.is_relative_to(output.resolve()) or (visible and not is_ours):
        raise OpmatrixError(
            f"{display_path(output)} holds {visible[0]}, which is not part of a built site,"
            " and MkDocs would empty that folder",
            "empty it yourself, or set another `site_dir` in mkdocs.yml",
        )
    output.mkdir(parents=True, exist_ok=True)
    (output / _UNFINISHED).touch()


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _warnings() -> Iterator[list[str]]:
    """Keeps MkDocs' warnings, and gives them with the error if it stops."""
    log, logger = _Warnings(), logging.getLogger("mkdocs")
    logger.addHandler(log)
    try:
        yield log.messages
    except MkDocsException as error:
        raise OpmatrixError("\n  ".join((f"MkDocs: {error.message}", *log.messages))) from error
    finally:
        logger.removeHandler(log)
