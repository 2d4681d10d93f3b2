import pytest

from support import DEMO, ROOT, write_spec

WRONG = "operators:\n  ai.onnx:\n    Argmax: supported\n"
DOUBTFUL = "operators: {openvino: {ReLU: supported}}"
MESSAGE, HINT = 'ai.onnx has no operator "Argmax"', 'did you mean "ArgMax"?'


def test_text(cli):
    result = cli("lint", write_spec("specs/acme.yaml", WRONG), status=1)
    place = "specs/acme.yaml:8:5"
    assert result.stdout == f"{place}: error[unknown-operator]: {MESSAGE}\n  hint: {HINT}\n"
    assert result.stderr == "1 error, 0 warnings\n"


def test_json(cli):
    place = {"file": "acme.yaml", "line": 8, "column": 5}
    what = {"severity": "error", "code": "unknown-operator", "message": MESSAGE, "hint": HINT}
    found = cli.json("lint", write_spec("acme.yaml", WRONG), status=1)
    assert found == {"diagnostics": [place | what]}
    assert cli.json("lint", DEMO) == {"diagnostics": []}


def test_github_annotations(cli):
    result = cli("lint", write_spec("a,100%.yaml", WRONG), "--format", "github", status=1)
    place = "file=a%2C100%25.yaml,line=8,col=5"
    assert result.stdout == f"::error {place},title=unknown-operator::{MESSAGE}%0A{HINT}\n"


@pytest.mark.parametrize("form", ["text", "github"])
def test_spec_text_cannot_drive_the_terminal(cli, form):
    path = write_spec("a.yaml", r'operators: {ai.onnx: {"\e]0;x\a\r": supported}}')
    assert set(cli("lint", path, "--format", form, status=1).stdout).isdisjoint("\x1b\a\r")


def test_a_warning_fails_only_when_strict(cli):
    path = write_spec("acme.yaml", DOUBTFUL)
    assert "warning[alias-spelling]" in cli("lint", path).stdout
    cli("lint", "--strict", path, status=1)


def test_without_arguments_it_lints_the_whole_project(cli, tmp_path, monkeypatch):
    (tmp_path / "opmatrix.yaml").write_text("format: 1")
    write_spec("specs/backends/a.yaml", "notes: [", id="a")
    write_spec("specs/backends/deep/b.yml", WRONG, id="b")
    monkeypatch.chdir("specs")
    found = cli.json("lint", status=1)["diagnostics"]
    assert [item["file"] for item in found] == ["backends/a.yaml", "backends/deep/b.yml"]


def test_the_shipped_specs_are_clean(cli):
    assert cli.json("-C", ROOT, "lint") == {"diagnostics": []}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "opmatrix init"),
        (["absent.yaml"], "cannot read absent.yaml"),
        (["--format", "xml"], "xml"),
    ],
)
def test_a_job_that_cannot_be_done(cli, arguments, said):
    result = cli("lint", *arguments, status=2)
    assert result.stdout == ""
    assert said in result.stderr
