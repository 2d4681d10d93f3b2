import json
import os
import subprocess
import sys

import pytest

import opmatrix
from support import DEMO, write_spec


def test_render_writes_the_output_and_nothing_else(cli, tmp_path):
    result = cli("render", DEMO, "-t", "version-table")
    assert (result.stdout, result.stderr) == (opmatrix.render_spec(DEMO, "version-table"), "")
    assert list(tmp_path.iterdir()) == []


def test_the_keys_of_the_resolved_spec(cli):
    data = json.loads(cli("render", DEMO, "-t", "json").stdout)
    assert (data["id"], data["release"]) == ("demo-npu", "2.1")
    statuses = [data["operators"]["ai.onnx"][n]["status"] for n in ("Abs", "Conv", "Erf", "Loop")]
    assert statuses == ["supported", "limited", "planned", "unsupported"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["bad.yaml"], 1, "bad.yaml:6:1: error[unknown-key]"),
        (["new.yaml"], 1, "upgrade opmatrix"),
        (["nothing"], 2, "opmatrix list"),
        ([DEMO, "-t", "bad.j2"], 2, "bad.j2:2:"),
        ([DEMO, "-t", "absent.j2"], 2, "no template"),
    ],
)
def test_a_failed_render_prints_no_part_of_an_output(cli, tmp_path, arguments, status, said):
    write_spec("bad.yaml", "colour: red")
    (tmp_path / "new.yaml").write_text("format: 2")
    (tmp_path / "bad.j2").write_text("fine\n{{ nope }}")
    result = cli("render", *arguments, status=status)
    assert result.stdout == ""
    assert said in result.stderr


def test_output_is_utf_8_whatever_the_console(tmp_path):
    path = write_spec(tmp_path / "a.yaml", "notes: Größe → 大")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    command = [sys.executable, "-m", "opmatrix", "render", path]
    assert "Größe → 大".encode() in subprocess.check_output(command, env=environment)


def test_a_bug_shows_no_traceback(cli, monkeypatch):
    monkeypatch.delenv("OPMATRIX_DEBUG")
    monkeypatch.setattr("opmatrix.api.render_spec", lambda *arguments: 1 / 0)
    assert "this is a bug" in cli("render", DEMO, status=2).stderr


def test_list_shows_own_releases_in_order_beside_the_catalogue(cli, tmp_path):
    (tmp_path / "opmatrix.yaml").write_text("format: 1")
    for release in ("1.10", "1.9"):
        write_spec(f"specs/backends/{release}.yaml", release=release)
    names = [f"{row['id']}@{row['release']}" for row in cli.json("list")["backends"]]
    assert [name for name in names if name.startswith("acme@")] == ["acme@1.9", "acme@1.10"]
    assert set(names) >= {
        *("openvino-nvidia@2023-09", "ti-tidl@09.02.07"),
        *("ort-webgpu@1.16.0.dev", "armnn-cortex-a@23.05"),
    }
    assert set(cli("list").stdout.split()) >= set(names)


def test_every_public_name_exists():
    assert all(getattr(opmatrix, name).__doc__ for name in opmatrix.__all__)
    assert not hasattr(opmatrix, "nothing")
