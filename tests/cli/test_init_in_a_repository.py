"""`init` among files that are already there."""

import subprocess
from pathlib import Path

import pytest
import yaml

REGION = "<!-- opmatrix:begin my-backend support-table -->\n<!-- opmatrix:end -->\n"


@pytest.fixture(autouse=True)
def repository(cli):
    subprocess.run(["git", "init", "-q"], check=True)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def read_yaml(name):
    return yaml.safe_load(Path(name).read_text())


def is_ignored(name):
    return subprocess.run(["git", "check-ignore", "-q", name]).returncode == 0


def test_a_hand_written_home_page_is_tracked(cli):
    write("site/index.md", "# Our own words\n")
    cli("init")
    assert Path("site/index.md").read_text() == "# Our own words\n"
    assert not is_ignored("site/index.md")
    assert is_ignored("site/compare.md")


@pytest.mark.parametrize("text", ["# Acme\n", f"```\n{REGION}```\n"], ids=["none", "in code"])
def test_a_readme_without_a_marker_is_left_out_of_regions(cli, text):
    write("README.md", text)
    cli("init")
    assert "\n# regions: [README.md]\n" in Path("opmatrix.yaml").read_text()
    assert "warning" not in cli("generate").output


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_readme_with_a_marker_is_kept_current(cli, codec):
    Path("README.md").write_text(REGION, codec)
    cli("init")
    assert read_yaml("opmatrix.yaml")["regions"] == ["README.md"]
    assert "Conv" in Path("README.md").read_text(codec)


def test_a_readme_in_another_markup_gets_no_rival(cli):
    write("README.rst", "Acme\n====\n")
    cli("init")
    assert not Path("README.md").exists()
    assert "regions" not in read_yaml("opmatrix.yaml")


@pytest.mark.parametrize(("setting", "folder"), [("", "site"), ("site_dir: public", "public")])
def test_the_output_of_their_site_is_ignored(cli, setting, folder):
    write("mkdocs.yml", f"site_name: Acme\n{setting}\n")
    cli("init")
    assert is_ignored(f"{folder}/index.html")
    assert not is_ignored("docs/index.md")


def test_our_section_takes_no_path_of_theirs(cli):
    write("mkdocs.yml", "site_name: Acme\ndocs_dir: pages\n")
    write("pages/operator-support.md", "# Ours\n")
    cli("init")
    assert read_yaml("opmatrix.yaml")["site"] == {"folder": "operator-support-2"}


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ("", "`plugins: [search, opmatrix]`"),
        ("plugins: [tags]", "`opmatrix` to the list"),
        ("plugins: {tags: {}}", "`opmatrix: {}`"),
        ("extra: {format: !!python/name:not_installed.fence ''}", "`plugins: [search, opmatrix]`"),
    ],
)
def test_init_says_what_plain_mkdocs_needs(cli, setting, advice):
    write("mkdocs.yml", f"site_name: Acme\n{setting}\n")
    assert advice in cli("init").stderr


def test_broken_settings_stop_init_before_it_writes(cli):
    write("mkdocs.yml", "site_name: [\n")
    assert "mkdocs.yml" in cli("init", status=2).stderr
    assert not Path("opmatrix.yaml").exists()


def test_a_workflow_that_publishes_keeps_its_place(cli):
    theirs = "jobs: {docs: {steps: [{run: mkdocs gh-deploy}]}}\n"
    write(".github/workflows/site.yml", theirs)
    assert "publishes to GitHub Pages already" in cli("init").stderr
    assert Path(".github/workflows/site.yml").read_text() == theirs
    assert list(read_yaml(".github/workflows/opmatrix.yml")["jobs"]) == ["build"]


def test_the_workflow_of_a_sub_folder_lands_at_the_top(cli):
    cli("init", "tools/ops")
    assert not Path("tools/ops/.github").exists()
    job = read_yaml(".github/workflows/site.yml")["jobs"]["build"]
    assert job["defaults"]["run"]["working-directory"] == "tools/ops"
    # An action's paths start at the top, whatever the working directory.
    assert job["steps"][-1]["with"]["path"] == "tools/ops/build/site"


@pytest.mark.parametrize("words", ["lint -C tools/ops", "-C tools/ops lint"])
def test_annotations_carry_the_sub_folder(cli, words):
    cli("init", "tools/ops")
    spec = Path("tools/ops/specs/backends/my-backend.yaml")
    spec.write_text(spec.read_text().replace("Add:", "Addd:"))
    output = cli(*words.split(), "--format", "github", status=1).stdout
    assert output.startswith(f"::error file={spec.as_posix()},line=")
