import runpy
from pathlib import Path

import pytest

from support import write_spec

SPEC, TABLE = Path("specs/backends/my-backend.yaml"), Path("tables/my-backend-1.0.md")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("folder", [".", "new/my docs é"])
def test_a_new_project_is_clean_and_current(cli, folder):
    assert cli("init", folder).stdout == ""
    cli("-C", folder, "lint", "--strict")
    cli("generate", "--check")
    assert TABLE.is_file()
    assert runpy.run_path("constants/my_backend.py")["VERSION"] == "1.0"
    schema = SPEC.read_text().splitlines()[0].partition("$schema=")[2]
    assert (SPEC.parent / schema).is_file()


def test_init_keeps_what_is_there(cli):
    for name in ("README.md", "mkdocs.yml", ".gitignore"):
        Path(name).write_bytes(b"mine\r\n")
    write_spec("specs/backends/acme.yaml")
    cli("init")
    assert Path("README.md").read_bytes() == Path("mkdocs.yml").read_bytes() == b"mine\r\n"
    assert Path(".gitignore").read_bytes().startswith(b"mine\r\n")
    assert [path.name for path in Path("tables").iterdir()] == ["acme-1.0.md"]


def test_init_refuses_a_project(cli):
    cli("init")
    before = files()
    assert "a project already" in cli("init", status=2).stderr
    assert files() == before


def test_init_refuses_a_file(cli):
    Path("file").write_text("mine")
    assert "cannot write" in cli("init", "file", status=2).stderr
    assert files() == {Path("file"): b"mine"}


def test_init_follows_no_link_out_of_the_project(cli, tmp_path):
    for name in ("project", "outside"):
        Path(name).mkdir()
    Path("project/specs").symlink_to(tmp_path / "outside")
    assert "leads out of the project" in cli("init", "project", status=2).stderr
    assert files() == {}


def edit_spec():
    SPEC.write_text(SPEC.read_text().replace("Loop: unsupported", "Loop: planned"))


@pytest.mark.parametrize(
    ("damage", "status", "said"),
    [
        (edit_spec, 1, [f"{TABLE} is out of date", "-| Loop | Not supported", "+| Loop | Planned"]),
        (TABLE.unlink, 1, [f"{TABLE} is missing", "Run `opmatrix generate`"]),
        (SPEC.unlink, 2, ["no spec found in specs/backends"]),
        (Path("opmatrix.yaml").unlink, 2, ["no opmatrix.yaml", "opmatrix init"]),
    ],
    ids=["stale", "missing", "no spec", "no project"],
)
def test_check_fails_with_its_own_message_and_writes_nothing(cli, damage, status, said):
    cli("init")
    damage()
    before = files()
    output = cli("generate", "--check", status=status).output
    assert [part for part in said if part not in output] == []
    assert files() == before


def test_generate_mends_drift_from_any_folder_of_the_project(cli, monkeypatch):
    cli("init")
    edit_spec()
    monkeypatch.chdir("specs/backends")
    assert "wrote" in cli("generate").stderr
    assert "up to date" in cli("generate", "--check").stderr
