import pytest
from markdown_it import MarkdownIt

import opmatrix
from models import ones, onnx_model, tflite_model, write
from opmatrix.spec.loader import Loader
from support import DEMO, write_spec

BODIES = {
    "runs": "y = Relu(x)",
    "blocked": "a = Relu(x) b = Erf(a) c = Erf(b) y = Relu(c)",
    "unknown": "y = Gather(x, i)",
    "slow": "y = Split(x)",
    "grouped": "y = Conv<group=2>(x, w)",
}


@pytest.fixture(autouse=True)
def models(cli):
    for name, body in BODIES.items():
        stored = {"w": ones(2, 1, 1, 1), "i": [0]}
        write(f"{name}.onnx", onnx_model("float[1,2,4,4] x", body, stored=stored))
    write("m.tflite", tflite_model(([{"shape": [1]}] * 2, [("ADD", [0, 0], [1])])))
    write("empty.onnx", b"")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("runs.onnx", 0),
        ("slow.onnx", 0),
        ("blocked.onnx", 1),
        ("unknown.onnx", 3),
        ("unknown.onnx --allow-unknown", 0),
        ("blocked.onnx --allow-unknown", 1),
        ("runs.onnx unknown.onnx", 3),
        ("unknown.onnx blocked.onnx runs.onnx", 1),
        ("grouped.onnx", 1),
        ("grouped.onnx --device N1", 1),
        ("grouped.onnx --device n2", 0),
        ("runs.onnx --device N3", 2),
        ("empty.onnx", 2),
    ],
)
def test_exit_status(cli, arguments, status):
    result = cli("check", *arguments.split(), "-b", DEMO, status=status)
    assert (bool(result.stdout), bool(result.stderr)) == (status != 2, status == 2)


def test_a_bad_file_does_not_stop_the_others(cli):
    result = cli("check", "empty.onnx", "blocked.onnx", "-b", DEMO, status=2)
    assert "empty.onnx is empty" in result.stderr
    assert result.stdout.startswith("BLOCKED: blocked.onnx")


def test_a_backend_for_another_format(cli):
    spec = write_spec("acme.yaml", "opsets: {ai.onnx: {}}")
    assert "cannot take" in cli("check", "m.tflite", "-b", spec, status=2).stderr


def test_report(cli):
    assert cli("check", "blocked.onnx", "-b", DEMO, "-b", DEMO, status=1).stdout.splitlines() == [
        "BLOCKED: blocked.onnx",
        "  on Demo NPU 2.1 (demo-npu), devices N1 and N2",
        "  2 of 4 nodes covered (50%), in 2 partitions.",
        "  Outcome: fails. It does not run.",
        "",
        "  Blocked",
        "    Erf×2: Planned, but not supported yet.",
        "        nodes: Erf#1, Erf#2",
    ]


def test_devices_that_differ_are_told_apart(cli):
    text = cli("check", "grouped.onnx", "-b", DEMO, status=1).stdout
    blocked, runs = text.split("RUNS: grouped.onnx")
    for part in ("device N1", "`group` must be 1", "found: `group` is 2", "block it on N2"):
        assert part in blocked
    assert "device N2" in runs


def test_many_causes_fit_one_screen(cli):
    limits = [f"{{require: {{input.0.shape.0: {n}}}}}" for n in range(2, 22)]
    limits += [
        f"{{text: Beware of {n}., effect: {e}}}" for n in range(9) for e in ("slow", "crash")
    ]
    operators = f"{{ai.onnx: {{Relu: {{limits: [{', '.join(limits)}]}}}}}}"
    spec = write_spec("acme.yaml", f"opsets: {{ai.onnx: {{}}}}\noperators: {operators}")
    text = cli("check", "runs.onnx", "-b", spec, status=1).stdout
    assert len(text.splitlines()) <= 40
    assert text.index("Blocked") < text.index("Could not be checked") < text.index("Advice")
    assert "--all shows them" in text
    assert cli("check", "runs.onnx", "-b", spec, "--all", status=1).stdout.count("nodes:") == 38


def test_json_and_python_agree(cli):
    results = cli.json("check", "grouped.onnx", "-b", DEMO, status=1)["results"]
    keys = ("model", "backend", "release", "device", "verdict")
    assert [[result[key] for key in keys] for result in results] == [
        ["grouped.onnx", "demo-npu", "2.1", "N1", "blocked"],
        ["grouped.onnx", "demo-npu", "2.1", "N2", "runs"],
    ]
    [node] = results[0]["nodes"]
    assert (node["name"], node["operator"], node["verdict"]) == ("Conv#0", "Conv", "blocked")
    assert "`group` is 2" in node["reasons"][0]
    assert [result.as_json() for result in opmatrix.check_model("grouped.onnx", DEMO)] == results
    with pytest.raises(opmatrix.OpmatrixError, match="is empty"):
        opmatrix.check_model("empty.onnx", DEMO)


def test_names_in_a_model_stay_text(cli):
    model = onnx_model("float[1] x", "y = Erf(x)")
    model.graph.node[0].name = "a|b`<img src=x>\n# c\x1b[2J"
    write("odd.onnx", model)
    assert "\x1b" not in cli("check", "odd.onnx", "-b", DEMO, status=1).stdout
    text = cli("check", "odd.onnx", "-b", DEMO, "--format", "markdown", status=1).stdout
    html = MarkdownIt().enable("table").render(text)
    assert (html.count("<td>"), html.count("<h"), html.count("<img")) == (4, 1, 0)
    assert "a|b`&lt;img src=x&gt;" in html


def test_ranking(cli):
    cli("init")
    for name, erf in (
        ("a-blocked", "unsupported"),
        ("b-unknown", "{versions: 9}"),
        ("c-runs", "{}"),
    ):
        body = f"opsets: {{ai.onnx: {{}}}}\noperators: {{ai.onnx: {{Relu: {{}}, Erf: {erf}}}}}"
        write_spec(f"specs/backends/{name}.yaml", body, id=name)
    write_spec("specs/backends/lite.yaml", "opsets: {tflite: {}}", id="lite")
    ranked = [result["backend"] for result in cli.json("check", "blocked.onnx")["results"]]
    assert ranked.index("c-runs") < ranked.index("b-unknown") < ranked.index("a-blocked")
    assert "ti-tidl" in ranked
    assert "lite" not in ranked
    rows = [line.split() for line in cli("check", "blocked.onnx").stdout.splitlines()]
    assert ["fails", "blocked", "a-blocked@1.0", "?", "2/4", "2", "Erf"] in rows
    markdown = cli("check", "blocked.onnx", "--format", "markdown").stdout
    assert "| whole | runs | c-runs@1.0 | 100% | 4/4 |" in markdown


def test_a_ranking_has_one_row_for_a_backend_and_names_its_best_devices(cli):
    cli("init")
    for name, relu in (("split", "{devices: [A, B, C, D]}"), ("alike", "{}")):
        body = f"devices: [A, B, C, D, E]\noperators: {{ai.onnx: {{Relu: {relu}}}}}"
        write_spec(f"specs/backends/{name}.yaml", body, id=name)
    lines = cli("check", "runs.onnx", "--format", "markdown").stdout.splitlines()
    assert [line.split(" | ")[2] for line in lines if "split@" in line or "alike@" in line] == [
        "alike@1.0",
        "split@1.0 (A, B, C and 1 more)",
    ]


def test_several_models_load_each_spec_once(cli, monkeypatch):
    loaded, load_file = [], Loader.load_file
    monkeypatch.setattr(
        Loader, "load_file", lambda self, path: loaded.append(path) or load_file(self, path)
    )
    cli("check", "runs.onnx", "slow.onnx", "-b", DEMO)
    assert loaded == [DEMO]
