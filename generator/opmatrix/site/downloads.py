"""The files under `data/`, at paths that tools can rely on."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterator

from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import read_text
from opmatrix.render.data import SpecData
from opmatrix.render.renderer import Renderer
from opmatrix.render.resolved import GENERATED
from opmatrix.render.views.comments import errata, listed, type_lines
from opmatrix.render.writers.plain import to_plain
from opmatrix.site.content import Content
from opmatrix.spec.documents import FORMAT

INDEX = "data/index.json"
_COLUMNS = (
    "backend", "release", "opset", "operator", "status", "versions", "types", "devices", "how",
    "layers", "limits", "notes", "errata",
)  # fmt: skip
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def schema_names() -> list[str]:
    return sorted(path.name for path in (builtin("specs") / "schema").glob("*.json"))


def downloads(content: Content, renderer: Renderer) -> Iterator[tuple[str, str]]:
    for name in schema_names():
        yield f"data/schema/{name}", read_text(builtin("specs") / "schema" / name)
    for release in content.releases:
        backend = release.backend
        # Indenting would take Python's JSON writer ten times as long.
        resolved = json.dumps(release.spec, ensure_ascii=False) + "\n"
        yield release.download(".json"), resolved
        rows = as_csv(release.spec)
        yield release.download(".csv"), rows
        yield release.spreadsheet, "\N{BYTE ORDER MARK}" + rows
        yield release.download(".py"), renderer.render(backend, "constants")
        if backend.path:
            yield release.download(release.spec_suffix), read_text(backend.path)
        if release.is_newest:
            yield f"data/backends/{release.stem.partition('/')[0]}.json", resolved
    index = [
        {
            "id": release.backend.id,
            "release": release.backend.release,
            "name": release.backend.name,
            "json": release.download(".json").removeprefix("data/"),
        }
        for release in sorted(content.releases, key=lambda release: release.backend.id)
    ]
    head = {"generated": f"{GENERATED}. Do not edit.", "format": FORMAT}
    yield INDEX, json.dumps({**head, "backends": index}, indent=2) + "\n"


def as_csv(spec: SpecData) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for set_id, name, operator in listed(spec):
        versions = operator["versions"]
        limits = list(operator["remarks"])
        if operator["how"]:
            limits += [limit["sentence"] for limit in (*spec["limits"], *operator["limits"])]
        cells = (
            spec["id"],
            # Bare, a spreadsheet would turn the release 22.10 into 22.1, and 7-12 into a date.
            f"release {spec['release']}",
            set_id,
            name,
            operator["status"],
            f"versions {versions}" if versions else "",
            "\n".join(type_lines(operator)),
            ", ".join(operator["devices"] or ()),
            ", ".join(operator["how"]),
            ", ".join(operator["layers"]),
            "\n".join(map(to_plain, limits)),
            "\n".join(map(to_plain, operator["notes"])),
            "\n".join(map(to_plain, errata(operator))),
        )
        writer.writerow([cell and _inert(cell) for cell in cells])
    return text.getvalue()


def _inert(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) or cell[:1].isspace() else cell
