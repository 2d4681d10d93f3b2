"""The MkDocs plugin that adds our pages to a site. `opmatrix site` attaches it by itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress, no_progress
from opmatrix.project.config import need_project
from opmatrix.project.scaffold import is_starter_home
from opmatrix.site.assets import load_on_every_page
from opmatrix.site.guest import Guest
from opmatrix.site.navigation import fitted
from opmatrix.site.pages import Layout
from opmatrix.site.paths import HOME
from opmatrix.site.source import PageSource, SiteFiles

NAME = "opmatrix"
driving: ContextVar[PageSource | None] = ContextVar("driving", default=None)
"""The source of the `opmatrix site` command that runs MkDocs, if one does."""


def attach(config: MkDocsConfig) -> None:
    """Adds the plugin, unless the settings name it."""
    if NAME not in config.plugins:
        config.plugins[NAME] = SitePlugin()


class SitePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """The plugin called `opmatrix`."""

    def __init__(self) -> None:
        self._own_source: PageSource | None = None
        self._made: SiteFiles | None = None
        self._guest: Guest | None = None
        self._progress: Progress = no_progress
        self._pages = 0
        self._done: Counter[str] = Counter()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """By now every plugin has had its say on the form of addresses."""
        is_material = config.theme.name == "material"
        unpublished = tuple(filter(None, (config.exclude_docs, config.draft_docs)))
        layout = Layout(Path(config.docs_dir), config.use_directory_urls, is_material, unpublished)
        if source := driving.get():
            self._progress = source.progress
            self._made = source.files(layout)
        else:
            self._made = self._files_for_plain_mkdocs(config, layout)
        if self._made is None:
            return
        if self._made.folder is None:
            load_on_every_page(config)
            config.nav = config.nav and fitted(config.nav, self._made.texts, layout.docs)
        else:
            self._guest = Guest(self._made.folder, self._made.texts, config)

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Runs early, so that the other plugins see our pages."""
        home = files.get_file_from_path(HOME)
        if self._guest:
            self._guest.add_files(files)
        elif self._made and home and is_starter_home(home.content_bytes):
            home.content_string = str(self._made.texts[HOME])
        self._pages = len(files.documentation_pages())
        return files

    @event_priority(-100)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> Navigation:
        """Runs late, since another plugin may replace the navigation."""
        if self._guest:
            self._guest.join(nav)
        return nav

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        self._count("Reading pages")
        return self._guest.dress(page, html) if self._guest else html

    def on_post_page(self, output: str, /, **_: object) -> str:
        self._count("Building pages")
        return output

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> LiveReloadServer:
        if self._own_source:
            for path in filter(Path.exists, self._own_source.inputs):
                server.watch(str(path))
        return server

    def _files_for_plain_mkdocs(self, config: MkDocsConfig, layout: Layout) -> SiteFiles | None:
        try:
            self._own_source = PageSource(need_project(Path(config.config_file_path).parent))
            return self._own_source.files(layout)
        except OpmatrixError as error:
            raise PluginError(str(error)) from error

    def _count(self, stage: str) -> None:
        self._done[stage] += 1
        self._progress(stage, min(self._done[stage], self._pages), self._pages)
