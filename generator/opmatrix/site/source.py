"""The site's files for MkDocs."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from opmatrix.core.diagnostics import OnWarning, no_warning
from opmatrix.core.progress import Progress, no_progress
from opmatrix.project.config import PROJECT_FILE, Project
from opmatrix.site.pages import Layout, site_files, write_pages


class SiteFiles(NamedTuple):
    """What opmatrix adds to a site."""

    folder: str | None
    """Where they go in a site that is the maintainer's; None if the whole site is ours."""
    texts: dict[str, str | bytes]
    """By their path below that folder."""


class PageSource:
    """Makes the files of one project's site."""

    def __init__(
        self, project: Project, progress: Progress = no_progress, on_warning: OnWarning = no_warning
    ) -> None:
        self.project = project
        self.progress = progress
        self.on_warning = on_warning

    @property
    def inputs(self) -> tuple[Path, ...]:
        """The files and folders that the pages are made from."""
        return (self.project.root / PROJECT_FILE, self.project.specs, self.project.templates)

    def files(self, layout: Layout) -> SiteFiles | None:
        """Makes the files. Those of a site that is all ours are also written to its docs folder."""
        texts = site_files(self.project, layout, self.progress, self.on_warning)
        if self.project.site_folder is None:
            write_pages(self.project, layout.docs, texts)
        return SiteFiles(self.project.site_folder, texts)
