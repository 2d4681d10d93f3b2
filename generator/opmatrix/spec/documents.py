"""Reading one file of any kind, and telling which kind it is without reading it all."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import Map, Place, place_of
from opmatrix.core.textfiles import display_path, read_text
from opmatrix.spec.yamltree import MAX_DEPTH, events, parse_tree

FORMAT = 1
SUFFIXES = (".yaml", ".yml", ".json")
EVIDENCE_SUFFIX = ".evidence.json"


class Header(NamedTuple):
    path: Path
    kind: str
    id: str
    release: str


def read_document(path: Path, problems: Problems) -> Map:
    return parse_document(read_text(path), display_path(path), problems)


def parse_document(text: str, file: str, problems: Problems) -> Map:
    tree = parse_tree(text, file, problems)
    if not isinstance(tree, Map):
        message = "the file is empty" if tree is None else "the file is not a mapping of keys"
        raise SpecError.at(Place(file), "schema", message, 'start it with "format: 1"')
    version = tree.get("format")
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", str(version)) and float(str(version)) > FORMAT:
        raise SpecError.at(
            place_of(version),
            "newer-format",
            f"the file has format {version}, and this opmatrix reads format {FORMAT}",
            "upgrade opmatrix",
        )
    return tree


def read_header(path: Path) -> Header | None:
    """None if the file does not say what it is. Parsing stops as soon as it has."""
    found: dict[str, str] = {}
    depth, key = 0, None
    try:
        for event in events(read_text(path), display_path(path)):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth, key = depth - 1, None
            elif depth == 1 and isinstance(event, yaml.NodeEvent):
                value = getattr(event, "value", "").strip()
                if key and key in ("kind", "id", "release"):
                    found[key] = value
                key = value if key is None else None
            if len(found) == 3:
                return Header(path, found["kind"].lower(), found["id"], found["release"])
            if depth > MAX_DEPTH:
                break
    except SpecError:
        return None
    return None


def documents_in(folder: Path, nested: bool = True) -> list[Path]:
    """Leaves out hidden files, which editors and archivers leave behind."""
    paths = folder.glob("**/*" if nested else "*")
    return sorted(
        path
        for path in paths
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not path.name.endswith(EVIDENCE_SUFFIX)
        and not path.is_dir()
    )
