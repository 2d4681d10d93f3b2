"""`opmatrix diff`: what can be compared, and how the result is shown."""

import subprocess
from pathlib import Path

import pytest

from support import write_spec

BODY = "opsets: {{ai.onnx: {{}}}}\noperators: {{ai.onnx: {{{}}}}}\n"


def listing(*names):
    return BODY.format(", ".join(f"{name}: supported" for name in names))


def changes(cli, old, new):
    return [(c["operator"], c["loss"]) for c in cli.json("diff", old, new)["changes"]]


@pytest.fixture
def pair(cli):
    old = write_spec("old.yaml", listing("Abs", "Add"))
    return old, write_spec("new.yaml", listing("Abs", "Cos", "Erf", "Exp", "Log"), release="2.0")


def test_json(cli, pair):
    expected = {"opset": "ai.onnx", "operator": "Add", "message": "No longer listed.", "loss": True}
    assert cli.json("diff", *pair)["changes"][0].items() >= expected.items()


def test_losses_come_first_and_long_lists_follow_their_message(cli, pair):
    assert cli("diff", *pair).stdout.splitlines() == [
        "Acme 1.0 → Acme 2.0: 5 changes, 1 loss",
        *("", "Lost or tightened", "  Add: No longer listed."),
        *("", "Gained or loosened", "  Now supported. Applies to 4: Cos, Erf, Exp, Log."),
    ]
    assert cli("diff", *pair, "--format", "markdown").stdout.splitlines()[4:] == [
        *("### Lost or tightened", "", "- **Add**: No longer listed.", ""),
        *("### Gained or loosened", "", "- Now supported. **Applies to 4**: Cos, Erf, Exp, Log."),
    ]


def test_fail_on_loss(cli, pair):
    cli("diff", *pair, "--fail-on-loss", status=1)
    cli("diff", write_spec("less.yaml", listing("Abs")), pair[0], "--fail-on-loss")


def test_catalogue_names(cli):
    assert "no changes" in cli("diff", "ort-webgpu@1.16.0.dev", "ort-webgpu@1.16.0.dev").stdout


def test_opsets(cli):
    # ONNX 18 added Mish, and moved ReduceMax's `axes` from an attribute to an input.
    found = changes(cli, "ai.onnx@17", "ai.onnx@18")
    assert {("Mish", False), ("ReduceMax", True)} <= set(found)
    assert "Abs" not in dict(found)
    assert ("Mish", True) in changes(cli, "ai.onnx@18", "ai.onnx@17")


def commit():
    who = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), ("commit", "-m", "Specs")):
        subprocess.run(["git", *who, *arguments], check=True, capture_output=True)


@pytest.mark.parametrize("base", ["specs/backends/acme/1.yaml", "specs/backends/base.yaml"])
def test_a_revision_extends_what_was_there_then(cli, monkeypatch, base):
    write_spec(base, listing("Abs", "Add"))
    child = write_spec("specs/backends/acme/2.yaml", "extends: acme@1.0\n", release="2.0")
    commit()
    write_spec(base, listing("Abs"))
    assert changes(cli, f"HEAD:{child}", base) == [("Add", True)]
    now = Path(base).absolute()
    monkeypatch.chdir(child.parent)
    for path in ("2.yaml", "../acme/2.yaml", child):
        assert changes(cli, f"HEAD:{path}", now) == [("Add", True)]


@pytest.mark.parametrize(
    ("old", "cause"),
    [
        ("HEAD:gone.yaml", "gone.yaml"),
        ("nowhere:old.yaml", "nowhere"),
        ("ai.onnx@17", "cannot be compared"),
        ("acne", 'no spec "acne"'),
    ],
)
def test_what_cannot_be_compared(cli, pair, old, cause):
    commit()
    assert cause in cli("diff", old, pair[1], status=2).stderr
