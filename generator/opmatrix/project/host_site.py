"""A MkDocs site that was there before the project, and that our pages join."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opmatrix.core.textfiles import display_path
from opmatrix.project.files import inside
from opmatrix.project.mkdocs_settings import docs_dir, read_settings, settings_file

_FOLDER = "operator-support"
_OUR_STYLES = "assets/opmatrix/site.css"


@dataclass(frozen=True)
class HostSite:
    """Their site. `init` changes neither its settings nor its pages."""

    file: Path
    settings: dict[str, Any]

    @property
    def folder(self) -> str:
        """A path for our pages that none of theirs has."""
        docs = self.file.parent / docs_dir(self.settings)
        name, number = _FOLDER, 1
        while (docs / name).exists() or (docs / f"{name}.md").exists():
            number += 1
            name = f"{_FOLDER}-{number}"
        return name

    def ignore_rules(self) -> str:
        """For `.gitignore`. A `site_dir` that exists is either ignored or tracked on purpose."""
        root = self.file.parent
        output = inside(root, str(self.settings.get("site_dir") or "site"))
        if output is None or output.exists():
            return ""
        pattern = re.sub(r"[*?\[\\]", r"\\\g<0>", output.relative_to(root).as_posix())
        return f"# Written by MkDocs\n/{pattern}/\n"

    def advice(self) -> str:
        """What each way of building will now give."""
        name = display_path(self.file)
        plugins = self.settings.get("plugins")
        if plugins is None:
            # Naming any plugin turns the default one off.
            addition = f"add `plugins: [search, opmatrix]` to {name}"
        elif isinstance(plugins, dict):
            addition = f"add `opmatrix: {{}}` under `plugins` in {name}"
        else:
            addition = f"add `opmatrix` to the list of `plugins` in {name}"
        return (
            f"{name} and your pages are unchanged. `opmatrix site build` builds your site with a"
            f" new section, {self.folder}/.\nFor plain `mkdocs` to include it too, install"
            f" opmatrix beside it and {addition}."
        )


def find_host_site(root: Path) -> HostSite | None:
    """The site in this folder, unless there is none, or it was set up for our pages."""
    file = settings_file(root)
    if file is None:
        return None
    settings = read_settings(file)
    if _OUR_STYLES in (settings.get("extra_css") or ()):
        return None
    return HostSite(file, settings)
