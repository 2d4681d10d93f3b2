"""A vendor's project, with one backend."""

import shutil
import subprocess

import pytest
from built_site import Site
from site_projects import new_project, run, tiny

from opmatrix import load_backend
from support import ROOT


@pytest.fixture(scope="module")
def vendor(tmp_path_factory):
    project = new_project(tmp_path_factory.mktemp("vendor"))
    subprocess.run(["git", "init", "-q"], cwd=project, check=True)
    before = untracked(project)
    messages = run(project, "site", "build").stderr
    return Site(project), untracked(project) - before, messages


def untracked(project):
    command = ["git", "ls-files", "--others", "--exclude-standard"]
    return set(subprocess.check_output(command, cwd=project, text=True).splitlines())


def test_what_init_writes_builds_a_site_of_that_backend_alone(vendor):
    site, _, _ = vendor
    home = site.article("")
    assert "that My backend runs" in home.text
    assert "Compare" not in home.links
    (column,) = site.article("matrix/").one("table").rows["Operator"]
    assert column.startswith("My backend 1.0")
    assert not [name for name in site.files if "tflite" in name]


def test_it_has_no_page_that_is_empty_for_one_backend(vendor):
    site, _, _ = vendor
    listed = (
        load_backend(site.project / "specs/backends/my-backend.yaml").opsets["ai.onnx"].operators
    )
    pages = ["", "matrix/", "operators/", "data/", "backends/my-backend/1.0/"]
    pages += [f"operators/ai.onnx/{name.lower()}/" for name in listed]
    assert set(site.pages) == {"404.html", *(f"{page}index.html" for page in pages)}
    assert not {"Compare", "Backends"} & site.page("").one(kind="md-tabs").links.keys()


def test_git_ignores_everything_that_a_build_adds(vendor):
    assert not vendor[1]


def test_a_build_shows_progress(vendor):
    assert "Writing pages" in vendor[2]
    assert "Building pages" in vendor[2]


def test_a_hand_written_home_page_is_kept(tmp_path):
    run(tiny(tmp_path), "site", "build")
    (tmp_path / "site/index.md").write_text("# Our own words\n")
    run(tmp_path, "site", "build")
    assert (tmp_path / "site/index.md").read_text() == "# Our own words\n"
    assert Site(tmp_path).article("").one("h1").text == "Our own words"


def test_a_removed_operator_loses_its_page(tmp_path):
    run(tiny(tmp_path), "site", "build")
    spec = tmp_path / "specs/backends/solo.json"
    spec.write_text(spec.read_text().replace("Shift", "Rotate"))
    run(tmp_path, "site", "build")
    pages = {name.split("/")[2] for name in Site(tmp_path).files if "operators/com.solo" in name}
    assert pages == {"scale", "rotate"}


def test_a_lost_ledger_does_not_make_the_downloads_a_strangers(tmp_path):
    run(tiny(tmp_path), "site", "build")
    (tmp_path / "site/.opmatrix-pages").unlink()
    spec = tmp_path / "specs/backends/solo.json"
    spec.write_text(spec.read_text().replace("Shift", "Rotate"))
    run(tmp_path, "site", "build")
    tables = [path.read_text() for path in (tmp_path / "site/data").rglob("*.csv")]
    assert tables
    assert all("Rotate" in table and "Shift" not in table for table in tables)


def test_links_follow_a_site_without_directory_urls(tmp_path):
    with (tiny(tmp_path) / "mkdocs.yml").open("a") as file:
        file.write("use_directory_urls: false\n")
    run(tmp_path, "site", "build")
    site = Site(tmp_path)
    assert site.article("matrix/").links["Scale"] == "../operators/com.solo/scale.html"
    assert "operators/com.solo/scale.html" in site.files


def test_a_project_that_has_only_an_operator_set_so_far(tmp_path):
    project = new_project(tmp_path)
    (project / "specs/backends/my-backend.yaml").unlink()
    (project / "specs/opsets").mkdir()
    shutil.copy(
        ROOT / "tests/frozen/project/specs/opsets/com.frozen.yaml", project / "specs/opsets"
    )
    run(project, "site", "build")
    assert "No backend lists an operator yet." in (project / "site/matrix/index.md").read_text()
