"""Reading `mkdocs.yml` without loading the theme, the plugins or the code that it names."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.textfiles import display_path

OWN_SITE_DIR = "build/site"
"""Where a site that is all ours is built, unless its settings say otherwise."""


class _Loader(yaml.SafeLoader):
    """Reads a value with a tag that it does not know, such as `!!python/name`, as null."""


_Loader.add_multi_constructor("", lambda loader, tag, node: None)


def settings_file(root: Path) -> Path | None:
    """The file that MkDocs would read in this folder."""
    return next(filter(Path.is_file, (root / "mkdocs.yml", root / "mkdocs.yaml")), None)


def need_settings_file(root: Path) -> Path:
    """As `settings_file`, but there must be one."""
    found = settings_file(root)
    if found is None:
        message = f"there is no {display_path(root / 'mkdocs.yml')}"
        raise OpmatrixError(message, "copy one from a project made by `opmatrix init`")
    return found


def read_settings(path: Path) -> dict[str, Any]:
    """The settings, with `INHERIT` and `!ENV` resolved. MkDocs judges them when it builds."""
    from mkdocs.exceptions import MkDocsException
    from mkdocs.utils.yaml import get_yaml_loader, yaml_load

    try:
        with path.open("rb") as file:
            settings = yaml_load(file, get_yaml_loader(_Loader))
    except MkDocsException as error:
        raise OpmatrixError(f"{display_path(path)}: {error.message}") from error
    return settings if isinstance(settings, dict) else {}


def docs_dir(settings: Mapping[str, Any]) -> str:
    """The folder of the pages, relative to the settings file."""
    return str(settings.get("docs_dir") or "docs")
