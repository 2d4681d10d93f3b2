"""The page's files, with all Python as bytecode. What takes long is kept in a cache."""

from __future__ import annotations

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from opmatrix.browser.specs import packed
from opmatrix.core.progress import Progress
from opmatrix.core.resources import builtin
from opmatrix.project.config import Project
from opmatrix.site.check_page import contents, downloads
from opmatrix.site.check_page.tools import run
from opmatrix.site.content import Content
from opmatrix.site.paths import ASSETS, Links

# A server would unpack a file that ends in .gz, or might not.
_LIBRARY, _PACKAGES, _OURS = "library.bin", "packages.bin", "opmatrix.bin"


class Bundle(NamedTuple):
    """Each path has a digest of its content in it, so a browser may keep the file for good."""

    files: dict[str, bytes]
    runtime: str
    """The folder of Pyodide."""
    archives: list[str]
    """What is unpacked among its packages."""


def bundle(project: Project, content: Content, links: Links, progress: Progress) -> Bundle:
    """Raises UnavailableError if something cannot be fetched or compiled."""
    cache = _cache_folder(project)
    progress("Fetching Pyodide", 0, 1)
    fetched = _cached(
        cache,
        "downloads",
        [repr((downloads.PYODIDE, downloads.WHEELS)).encode()],
        downloads.download,
    )
    progress("Compiling for the browser", 0, 1)
    recipe = [fetched.name.encode(), Path(contents.__file__).read_bytes(), _compiler().read_bytes()]

    def compile_runtime(folder: Path) -> None:
        library = contents.of_standard_library(fetched / downloads.STANDARD_LIBRARY)
        wheels = contents.of_wheels(sorted(fetched.glob("*.whl")))
        _compile(fetched, folder, {_LIBRARY: library, _PACKAGES: wheels})

    runtime = _cached(cache, "runtime", recipe, compile_runtime)
    sources = list(contents.of_opmatrix())
    key = [*recipe, *(name.encode() + source for name, source in sources)]
    ours = _cached(
        cache, "opmatrix", key, lambda folder: _compile(fetched, folder, {_OURS: sources})
    )
    base = f"{ASSETS}/check/{runtime.name}"
    files = {f"{base}/{name}": (fetched / name).read_bytes() for name in downloads.PYODIDE_FILES}
    files |= {f"{base}/{path.name}": path.read_bytes() for path in sorted(runtime.iterdir())}
    # Pyodide wants this list of its packages, none of which is used.
    lock = {**json.loads((fetched / downloads.LOCK_FILE).read_bytes()), "packages": {}}
    files[f"{base}/lock"] = json.dumps(lock).encode()
    specs = _specs(project, content, links)
    archives = {
        f"{ASSETS}/check/{ours.name}.bin": (ours / _OURS).read_bytes(),
        f"{ASSETS}/check/specs-{_digest([specs])}.bin": specs,
    }
    return Bundle(files | archives, f"{base}/", [f"{base}/{_PACKAGES}", *archives])


def _cache_folder(project: Project) -> Path:
    folder = Path(os.environ.get("OPMATRIX_CACHE") or project.root / "build" / "cache").absolute()
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / ".gitignore").write_text("*\n")
    return folder


def _cached(cache: Path, name: str, key: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder gets its name only once it is whole."""
    folder = cache / f"{name}-{_digest(key)}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                # Another build may have been quicker.
                if not folder.exists():
                    raise
    return folder


def _compile(fetched: Path, folder: Path, archives: dict[str, contents.Files]) -> None:
    """Bytecode is for one version of Python, so Pyodide itself must make it."""
    for name, files in archives.items():
        (folder / name).write_bytes(contents.as_archive(files))
    run("compile the packages", "node", _compiler(), fetched, *archives, folder=folder)
    for name in archives:
        (folder / name).write_bytes(contents.compressed((folder / name).read_bytes()))


def _compiler() -> Path:
    return builtin("templates") / "site" / "compile.mjs"


def _specs(project: Project, content: Content, links: Links) -> bytes:
    texts = dict(packed((release.backend for release in content.releases), project.catalogue))
    pages = {
        key: {name: links.to(page) for name, page in section.pages.items()}
        for key, section in content.sections.items()
    }
    texts["pages.json"] = json.dumps(pages)
    files = ((f"specs/{name}", text.encode()) for name, text in texts.items())
    return contents.compressed(contents.as_archive(files))


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]
