"""`opmatrix site serve`: MkDocs serves the site, and we keep our pages in it current."""

from __future__ import annotations

import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mkdocs.commands.serve import serve as run_mkdocs
from mkdocs.exceptions import MkDocsException

from opmatrix.core.errors import OpmatrixError
from opmatrix.project.config import Project, need_project
from opmatrix.project.generate import generate
from opmatrix.project.mkdocs_settings import need_settings_file, read_settings
from opmatrix.site import hook
from opmatrix.site.build import make_docs_folder, running_mkdocs
from opmatrix.site.pages import Layout
from opmatrix.site.source import PageSource, SiteFiles

_POLL_SECONDS = 0.4

OnRebuild = Callable[[OpmatrixError | None], None]


def serve(project: Project, address: str, on_rebuild: OnRebuild) -> None:
    """Serves the site until interrupted."""
    settings_file = need_settings_file(project.root)
    settings = read_settings(settings_file)
    make_docs_folder(project, settings)
    hooks = [*(settings.get("hooks") or ()), hook.__file__]
    source = _WatchedSource(project, on_rebuild)
    with tempfile.TemporaryDirectory() as signals, running_mkdocs(source):
        thread = threading.Thread(target=source.watch, args=(Path(signals),), daemon=True)
        thread.start()
        try:
            run_mkdocs(
                str(settings_file), watch=[signals], dev_addr=address, strict=False, hooks=hooks
            )
        except MkDocsException as error:
            raise OpmatrixError(f"MkDocs: {error.message}") from error
        except OSError as error:
            message = f"cannot serve at {address}: {error.strerror}"
            raise OpmatrixError(message, "choose another address with -a") from error
        finally:
            source.stopped.set()
            thread.join()


class _WatchedSource(PageSource):
    """Keeps the last good pages while a spec or template has errors."""

    def __init__(self, project: Project, on_rebuild: OnRebuild) -> None:
        super().__init__(project)
        self.stopped = threading.Event()
        self._on_rebuild = on_rebuild
        self._lock = threading.Lock()
        self._files: SiteFiles | None = None
        self._layout: Layout | None = None
        self._seen = self._snapshot()

    def files(self, layout: Layout) -> SiteFiles | None:
        with self._lock:
            if layout != self._layout:
                self._layout = layout
                self._rebuild(layout)
            return self._files

    def watch(self, signals: Path) -> None:
        """Polls, because the folders to watch may appear, or be renamed by the project file.

        MkDocs watches `signals`, and so learns of pages that are not on disk.
        """
        while not self.stopped.wait(_POLL_SECONDS):
            with self._lock:
                if self._layout and self._is_stale():
                    self._rebuild(self._layout)
                    (signals / "rebuilt").touch()

    def _rebuild(self, layout: Layout) -> None:
        try:
            self.project = need_project(self.project.root)
            generate(self.project)
            self._files = super().files(layout)
        except OpmatrixError as error:
            self._on_rebuild(error)
        except OSError as error:
            # An editor may be halfway through saving; its next write starts another round.
            self._on_rebuild(OpmatrixError(str(error)))
        else:
            self._on_rebuild(None)

    def _is_stale(self) -> bool:
        """Whether an input has changed since this was last asked."""
        before, self._seen = self._seen, self._snapshot()
        return before != self._seen

    def _snapshot(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for start in self.inputs:
            for path in (start, *start.rglob("*")):
                # An editor may remove a file while it saves.
                with suppress(OSError):
                    if path.is_file() and not path.name.startswith("."):
                        stamps[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return stamps
