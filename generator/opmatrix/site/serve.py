"""`opmatrix site serve`: MkDocs serves the docs folder, and we keep that folder current."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from opmatrix.core.errors import OpmatrixError
from opmatrix.project.config import PROJECT_FILE, need_project
from opmatrix.site.build import config_file, prepare

_POLL_SECONDS = 0.4

OnRebuild = Callable[[OpmatrixError | None], None]


def serve(root: Path, address: str, on_rebuild: OnRebuild) -> None:
    from mkdocs.commands.serve import serve as run_mkdocs
    from mkdocs.exceptions import MkDocsException

    config = config_file(root)
    watcher = _Watcher(root, on_rebuild)
    watcher.rebuild()
    thread = threading.Thread(target=watcher.watch, daemon=True)
    thread.start()
    try:
        run_mkdocs(str(config), livereload=True, dev_addr=address, strict=False)
    except MkDocsException as error:
        raise OpmatrixError(f"MkDocs: {error.message}") from error
    except OSError as error:
        message = f"cannot serve at {address}: {error.strerror}"
        raise OpmatrixError(message, "choose another address with -a") from error
    finally:
        watcher.stopped.set()
        thread.join()


class _Watcher:
    """Polls, because the folders to watch may appear, or be renamed by the project file."""

    def __init__(self, root: Path, on_rebuild: OnRebuild) -> None:
        self.stopped = threading.Event()
        self._root = root
        self._on_rebuild = on_rebuild
        project = need_project(root)
        self._folders = (project.specs, project.templates)
        self._seen = self._snapshot()

    def watch(self) -> None:
        while not self.stopped.wait(_POLL_SECONDS):
            if (now := self._snapshot()) != self._seen:
                self._seen = now
                self.rebuild()

    def rebuild(self) -> None:
        try:
            project = need_project(self._root)
            self._folders = (project.specs, project.templates)
            prepare(project)
        except OpmatrixError as error:
            self._on_rebuild(error)
        except OSError as error:
            # An editor may be halfway through saving; its next write starts another round.
            self._on_rebuild(OpmatrixError(str(error)))
        else:
            self._on_rebuild(None)

    def _snapshot(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in (self._root / PROJECT_FILE, *(p for f in self._folders for p in f.rglob("*"))):
            with suppress(OSError):
                if path.is_file() and not path.name.startswith("."):
                    stamps[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return stamps
