"""Our pages as a section of the maintainer's own site. Nothing is written to their docs folder."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise
from pathlib import PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from opmatrix.site.assets import with_assets
from opmatrix.site.navigation import MAIN_PAGES
from opmatrix.site.paths import HOME, Links


class Guest:
    """Our files in one build of their site."""

    def __init__(self, folder: str, texts: Mapping[str, str | bytes], config: MkDocsConfig) -> None:
        self._folder = folder
        self._texts = texts
        self._config = config
        self._files: dict[str, File] = {}

    def add_files(self, files: Files) -> None:
        """Adds ours. A hand-written front page takes the place of ours; any other clash stops."""
        theirs = {file.dest_uri: file for file in files}
        for name, text in self._texts.items():
            # In the navigation, the operators' pages would make the build ten times slower.
            inclusion = InclusionLevel.NOT_IN_NAV
            path = f"{self._folder}/{name}"
            file = File.generated(self._config, path, content=text, inclusion=inclusion)
            other = theirs.get(file.dest_uri)
            if other is None:
                files.append(file)
                self._files[name] = file
            elif name == HOME:
                self._files[name] = other
            else:
                raise PluginError(
                    f"{other.src_uri} would be replaced by a page of opmatrix;"
                    " move it, or choose another `site.folder` in opmatrix.yaml"
                )

    def join(self, nav: Navigation) -> None:
        """Adds a section with those of our main pages that their navigation does not list."""
        pages = []
        for name, title in MAIN_PAGES.items():
            page = self._files[name].page if name in self._files else None
            if page is None or any(page is listed for listed in nav.pages):
                continue
            if name != HOME or page.file.generated_by:
                page.title = title
            pages.append(page)
        if not pages:
            return
        name = PurePosixPath(self._folder).name.replace("-", " ").replace("_", " ")
        section = Section(name[0].upper() + name[1:], list(pages))
        # The pages that it does not list belong to it too, so that a theme shows it open there.
        for file in self._files.values():
            if file.page and not any(file.page is listed for listed in nav.pages):
                file.page.parent = section
        for before, after in pairwise([*nav.pages[-1:], *pages]):
            before.next_page, after.previous_page = after, before
        nav.items.append(section)
        nav.pages.extend(pages)

    def dress(self, page: Page, html: str) -> str:
        """Gives a page of ours its styles and script, which their pages do not get."""
        name = page.file.src_uri.removeprefix(f"{self._folder}/")
        if self._files.get(name) is not page.file or not page.file.generated_by:
            return html
        # Their sidebar is the way back to their pages.
        hidden = page.meta.get("hide", [])
        page.meta["hide"] = [part for part in hidden if part != "navigation"]
        return with_assets(html, Links.from_page(name, self._config.use_directory_urls))
