"""The styles and scripts, and the ways in which a page gets them."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import read_text
from opmatrix.site.paths import ASSETS, Links

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig

_STYLES = f"{ASSETS}/site.css"
_SCRIPT = f"{ASSETS}/site.js"
_OFFLINE_SCRIPT = f"{ASSETS}/offline.js"
_REM = re.compile(r"(?<![\w.])(\d*\.?\d+)rem\b")
# Our sizes suit Material, which makes a rem this much larger than other themes leave it.
_MATERIAL_SCALE = 1.25


def assets(own_templates: Path, is_guest: bool, is_material: bool) -> dict[str, str]:
    """Each style sheet and script, by its path. A project's own take the place of ours."""
    own = own_templates / "site" / "assets"
    texts = {}
    for path in sorted((builtin("templates") / "site" / "assets").iterdir()):
        source = own / path.name if (own / path.name).is_file() else path
        texts[path.name] = read_text(source)
    texts["result.css"] = read_text(builtin("templates") / "check" / "result.css")
    other_themes = texts.pop("other-themes.css")
    if is_guest and not (own / "theme.css").is_file():
        # Their site has a look of its own.
        texts["theme.css"] = ""
    if not is_material:
        texts["site.css"] += other_themes
        for name, text in texts.items():
            if name.endswith(".css"):
                texts[name] = _REM.sub(
                    lambda size: f"{float(size[1]) * _MATERIAL_SCALE:g}rem", text
                )
    return {f"{ASSETS}/{name}": text for name, text in texts.items()}


def for_offline_use(texts: Mapping[str, str]) -> dict[str, str]:
    """The modules and their data as plain scripts, which alone may be loaded from `file://`."""
    scripts, modules = {}, {}
    for path, text in texts.items():
        if not path.startswith(f"{ASSETS}/") or path == _OFFLINE_SCRIPT:
            continue
        if path.endswith(".json"):
            scripts[f"{path}.js"] = (
                f"document.currentScript.data = JSON.parse({json.dumps(text)});\n"
            )
        elif path.endswith(".js"):
            modules[path.removeprefix(f"{ASSETS}/")] = text
    scripts[_OFFLINE_SCRIPT] = f"{texts[_OFFLINE_SCRIPT]}\nstartOpmatrix({json.dumps(modules)});\n"
    return scripts


def load_on_every_page(config: MkDocsConfig) -> None:
    """Names our styles and script in the settings of a site that is all ours."""
    from mkdocs.config.config_options import ExtraScriptValue

    if _STYLES not in config.extra_css:
        config.extra_css.append(_STYLES)
    script = ExtraScriptValue(_OFFLINE_SCRIPT)
    if config.use_directory_urls:
        script.path, script.type = _SCRIPT, "module"
    others = [other for other in config.extra_javascript if str(other) != _SCRIPT]
    config.extra_javascript = [script, *others]


def with_assets(html: str, links: Links) -> str:
    """The content of one page, with our styles and script."""
    script = f'src="{links.to(_OFFLINE_SCRIPT)}"'
    if links.directory_urls:
        script = f'type="module" src="{links.to(_SCRIPT)}"'
    return (
        f'<link rel="stylesheet" href="{links.to(_STYLES)}">\n'
        f'<div class="om-guest md-typeset">\n{html}\n</div>\n'
        f"<script {script}></script>"
    )
