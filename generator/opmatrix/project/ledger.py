"""The list of files that opmatrix wrote, which is what lets it replace and remove them."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from opmatrix.project.files import bears_notice, existing_bytes, inside
from opmatrix.render.resolved import GENERATED

_HEAD = f"# {GENERATED}: the files that it may replace and remove. Do not edit.\n"
_LINE = re.compile(r"(notice|[0-9a-f]{16}) (.+)")
_BY_NOTICE = "notice"


def fingerprint(content: bytes) -> str:
    """How to know the file again. One that bears the notice needs no hash, and so no churn."""
    if bears_notice(content):
        return _BY_NOTICE
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def read_ledger(path: Path, root: Path, paths: Mapping[str, Path]) -> dict[Path, str]:
    """Each file with its fingerprint. Other lines, such as a merge conflict's, are passed over.

    `paths` holds the planned files by name; those are known to lie inside the project.
    """
    lines = (existing_bytes(path) or b"").decode(errors="replace").splitlines()
    found = (match.groups() for line in lines if (match := _LINE.fullmatch(line)))
    return {file: mark for mark, name in found if (file := paths.get(name) or inside(root, name))}


def ledger_text(paths: Mapping[str, Path], contents: Mapping[Path, bytes]) -> bytes:
    lines = (f"{fingerprint(contents[paths[name]])} {name}\n" for name in sorted(paths))
    return "".join((_HEAD, *lines)).encode()


def may_replace(content: bytes, recorded: str | None) -> bool:
    """A file that has lost its notice has been taken over by hand."""
    return bears_notice(content) or recorded not in (None, _BY_NOTICE)
