"""The files under data/, whose paths tools rely on."""

import csv
import io
import json

import jsonschema

from support import ROOT


def test_the_index_names_every_release_and_each_follows_the_published_schema(site):
    schema = json.loads(site.read("data/schema/resolved.schema.json"))
    index = json.loads(site.read("data/index.json"))["backends"]
    paths = [entry["json"] for entry in index]
    assert paths[:2] == ["backends/alpha/1.9.json", "backends/alpha/1.10.json"]
    assert len(paths) == 6
    for entry in index:
        spec = json.loads(site.read(f"data/{entry['json']}"))
        assert (spec["id"], spec["release"]) == (entry["id"], entry["release"])
        jsonschema.validate(spec, schema)


def test_a_backends_own_path_holds_its_newest_release(site):
    assert site.read("data/backends/alpha.json") == site.read("data/backends/alpha/1.10.json")


def test_every_schema_is_published(site):
    published = {name for name in site.files if name.startswith("data/schema/")}
    assert published == {f"data/schema/{path.name}" for path in (ROOT / "specs/schema").iterdir()}


def test_downloads_are_the_projects_own_files(site):
    stem = "data/backends/beta/22.10"
    assert site.read(f"{stem}.yaml") == (site.project / "specs/backends/beta.yaml").read_text()
    assert site.read(f"{stem}.py") == (site.project / "constants/beta.py").read_text()


def test_the_csv_to_download_is_named_for_the_backend_and_opens_in_a_spreadsheet(site):
    for page in ("data/", "backends/beta/22.10/"):
        link = site.article(page).one("a", download="beta-22.10.csv")
        assert link.attributes["href"].endswith("/beta-22.10.csv")
    rows = site.read("data/spreadsheets/beta/beta-22.10.csv")
    assert rows == "\ufeff" + site.read("data/backends/beta/22.10.csv")


def test_the_csv_has_a_row_for_each_listed_operator(site):
    rows = csv.DictReader(io.StringIO(site.read("data/backends/beta/22.10.csv")))
    by_name = {row["operator"]: row for row in rows}
    assert set(by_name) == {"Abs", "Cos", "Loop", "Conv", "CONV_2D", "Convolution"}
    assert by_name["Conv"]["status"] == "limited"
    assert "4 dimensions" in by_name["Conv"]["limits"]
