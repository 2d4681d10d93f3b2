"""However a run ends, every file is whole, and the next run mends the rest."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

KILLED = """
import os, signal, sys, opmatrix
real, calls = getattr(os, sys.argv[1]), []
def die_the_second_time(*arguments):
    if calls:
        os.kill(os.getpid(), signal.SIGKILL)
    calls.append(real(*arguments))
setattr(os, sys.argv[1], die_the_second_time)
opmatrix.generate()
"""


@pytest.fixture(autouse=True)
def _two_stale_outputs_and_an_orphan(cli, project):
    project.edit("supported", id="other")
    gone = project.edit("supported", id="gone")
    cli("generate")
    gone.unlink()
    for name in ("acme", "other"):
        project.edit("planned", id=name)


def failure(number):
    return OSError(number, os.strerror(number))


@pytest.mark.parametrize("files_that_fit", [0, 1, 2])
def test_a_full_disk_changes_nothing(refused, monkeypatch, files_that_fit):
    room = iter(range(files_that_fit))

    def fsync(descriptor):
        if next(room, None) is None:
            os.ftruncate(descriptor, 10)
            raise failure(errno.ENOSPC)

    monkeypatch.setattr(os, "fsync", fsync)
    message = refused()
    assert "cannot write" in message
    assert os.strerror(errno.ENOSPC) in message


@pytest.mark.parametrize("number", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder_changes_nothing(refused, monkeypatch, number):
    real = Path.open

    def guarded(path, mode="r", *rest, **options):
        if path.parent.name == "tables" and "r" not in mode:
            raise failure(number)
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", guarded)
    assert f"cannot write tables/acme-1.0.md: {os.strerror(number)}" in refused()


def test_an_interrupt_changes_nothing(refused, monkeypatch):
    monkeypatch.setattr(os, "fsync", interrupt)
    assert "interrupted" in refused(2)


def interrupt(descriptor):
    raise KeyboardInterrupt


@pytest.mark.parametrize("during", ["fsync", "replace"])
def test_a_killed_run_leaves_every_file_old_or_new(cli, project, during):
    old = project.files()
    run = subprocess.run([sys.executable, "-c", KILLED, during], check=False)
    assert run.returncode == -signal.SIGKILL
    left = project.files()
    cli("generate")
    new = project.files()
    assert new.keys() == old.keys() - {project.root / "tables/gone-1.0.md"}
    assert all(left[path] in (old[path], new[path]) for path in new)
    cli("generate", "--check")


def test_a_run_that_begins_while_another_writes_spoils_neither(cli, project, monkeypatch):
    real = os.fsync

    def second_run(descriptor):
        monkeypatch.setattr(os, "fsync", real)
        subprocess.run([sys.executable, "-m", "opmatrix", "generate"], check=True)

    monkeypatch.setattr(os, "fsync", second_run)
    cli("generate")
    assert os.fsync is real
    cli("generate", "--check")
