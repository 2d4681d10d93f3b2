"""The site's paths under `data/`, and what it makes of evidence that a release wrote."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest

import opmatrix

HERE = Path(__file__).parent
CATALOGUE = HERE.parents[1] / "specs" / "backends"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One build serves all: the frozen project, the written specs, and the catalogue's names."""
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(HERE / "project", root, dirs_exist_ok=True)
    specs = root / "specs/backends"
    for name in ("imported.yaml", "measured.yaml", "measured.evidence.json"):
        shutil.copy(HERE / "written" / name, specs)
    # An empty spec has the same paths as the real one, and builds far sooner.
    for path in CATALOGUE.iterdir():
        if not path.name.endswith(".evidence.json"):
            backend = opmatrix.load_backend(path)
            head = {key: str(getattr(backend, key)) for key in ("id", "name", "release")}
            empty = {"format": 1, "kind": "backend", **head, "operators": {}}
            (specs / path.name).write_text(json.dumps(empty))
    assert opmatrix.build_site(project=root) == root / "build/site"
    return root / "build/site"


def standings(site, page):
    text = (site / page / "index.html").read_text(encoding="utf-8")
    if page.startswith("operators/"):
        text = text.partition('id="on-measured"')[2].partition('id="on-')[0]
        text = re.sub(r'om-general".*?</details>', "", text)
    else:
        text = text.partition('id="on-every-model"')[2].partition("</section>")[0]
    return re.findall(r">\W*(Measured|Partly measured|Contradicted|Vendor\S+ word)</span>", text)


def test_no_data_path_is_gone(site, released):
    files = (path for path in (site / "data").rglob("*") if path.is_file())
    paths = (path.relative_to(site).as_posix() for path in files if path.suffix != ".html")
    released.hold("site-data", paths)


def test_the_index_leads_to_each_resolved_spec(site):
    index = json.loads((site / "data/index.json").read_text(encoding="utf-8"))
    assert index["format"] == 1
    assert isinstance(index["generated"], str)
    assert {"frozen", "ti-tidl"} <= {row["id"] for row in index["backends"]}
    for row in index["backends"]:
        spec = json.loads((site / "data" / row["json"]).read_text(encoding="utf-8"))
        assert all(spec[key] == row[key] for key in ("id", "name", "release"))
    newest = json.loads((site / "data/backends/frozen.json").read_text(encoding="utf-8"))
    assert newest["release"] == "1.10"


def test_the_csv_keeps_its_columns_in_order(site, released):
    with (site / "data/backends/frozen/1.9.csv").open(encoding="utf-8", newline="") as file:
        columns = next(csv.reader(file))
    released.hold("csv-columns", (f"{number:02} {name}" for number, name in enumerate(columns)))


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        # Each of an operator's limits, and its entries as a whole.
        ("operators/ai.onnx/lrn", ["Measured"] * 3),
        ("operators/ai.onnx/maxpool", ["Measured"] * 2),
        ("operators/ai.onnx/relu", ["Contradicted"]),
        # The limit on every operator.
        ("backends/measured/1.0", ["Measured"]),
    ],
)
def test_released_evidence_still_fits_its_statements(site, page, expected):
    assert sorted(standings(site, page)) == expected
