"""What of each package the page needs. The rest would only make it slower to load."""

from __future__ import annotations

import gzip
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from opmatrix.core.resources import PACKAGE, builtin

Files = Iterable[tuple[str, bytes]]

_OF_WHEELS = re.compile(r".*(\.py|\.so|\.dist-info/.*(LICEN[CS]E|NOTICE)[^/]*)|onnx-.*/METADATA")
_NOT_OF_WHEELS = re.compile(
    r".*(/tests/|_tests\.|-linux-).*|onnx/(backend|fuzz|tools|bin)/.*"
    r"|numpy/(f2py|fft|polynomial|random|testing|_pyinstaller)/.*"
)
_NOT_OF_STANDARD_LIBRARY = re.compile(
    r"(_pyrepl|dbm|http|multiprocessing|sqlite3|unittest|wsgiref|xmlrpc)/.*"
    r"|(_pydecimal|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools|pydoc|smtplib)\.py"
)
_OUR_PACKAGES = (
    "browser",
    "check",
    "core",
    "formats",
    "graph",
    "limits",
    "lower",
    "render",
    "spec",
)
# The report's templates, and the operator sets, by which a reader types a runtime's own nodes.
_OUR_DATA = (("templates", "check"), ("specs", "opsets"))
_NOT_OURS = re.compile(r"opmatrix/(formats/\w+/probes|render/views)/.*")
# A fixed date, so that the same files make the same archive.
_DATE = (2020, 1, 1, 0, 0, 0)


def of_wheels(wheels: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    """Their modules and their licences."""
    for name, content in (file for wheel in wheels for file in read_archive(wheel)):
        if _OF_WHEELS.fullmatch(name) and not _NOT_OF_WHEELS.fullmatch(name):
            yield name, content


def of_standard_library(archive: Path) -> Iterator[tuple[str, bytes]]:
    """Without its servers, mail and debuggers."""
    return (one for one in read_archive(archive) if not _NOT_OF_STANDARD_LIBRARY.fullmatch(one[0]))


def of_opmatrix() -> Iterator[tuple[str, bytes]]:
    """The packages that `check` is made of, and the files that they read."""
    paths = [path for name in _OUR_PACKAGES for path in (PACKAGE / name).rglob("*.py")]
    for path in sorted([PACKAGE / "__init__.py", *paths]):
        name = f"opmatrix/{path.relative_to(PACKAGE).as_posix()}"
        if not _NOT_OURS.fullmatch(name):
            yield name, path.read_bytes()
    for kind, folder in _OUR_DATA:
        for path in sorted((builtin(kind) / folder).iterdir()):
            yield f"opmatrix/data/{kind}/{folder}/{path.name}", path.read_bytes()


def read_archive(path: Path) -> Iterator[tuple[str, bytes]]:
    """Its files, by name."""
    with zipfile.ZipFile(path) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist() if name[-1] != "/")


def as_archive(files: Files) -> bytes:
    """Not compressed. The same files always give the same bytes."""
    target = io.BytesIO()
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in files:
            archive.writestr(zipfile.ZipInfo(name, _DATE), content)
    return target.getvalue()


def compressed(archive: bytes) -> bytes:
    """As a whole, which saves a fifth more than file by file."""
    return gzip.compress(archive, mtime=0)
