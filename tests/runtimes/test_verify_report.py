"""What `verify` reports, in each format."""

import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from opmatrix import verify_spec
from verifying import compiler, refusing, spec_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")

MIXED = "Cos: supported, Sin: supported, Tan: unsupported, Exp: {limits: [{text: Must be small.}]}"


@pytest.fixture
def mixed(cli):
    """Cos is true, Sin is a false claim, Tan is missed, and Exp is left open."""
    return "verify", spec_file(MIXED), "--runtime", refusing("Sin")


def test_json(cli, mixed):
    found = cli.json(*mixed, status=1)
    for key, operator in {
        "false_claims": "Sin",
        "missed_support": "Tan",
        "undecided": "Exp",
    }.items():
        assert [probe["operator"] for probe in found[key]] == [operator] * 3
        assert found["totals"][key] == 3
    assert found["families"] == {"type": {"probes": 12, "agreed": 3}}
    assert ("Must be small.", "it is prose") in [
        (item["statement"], item["why"]) for item in found["not_probed"]
    ]
    assert found["totals"]["not_probed"] == len(found["not_probed"])


def test_text(cli, mixed):
    text = cli(*mixed, status=1).stdout
    assert text.startswith("acme@1.0 against acme-cc\n")
    assert "it does not): 3\n  Sin (opset 7), and 2 like it\n      rejected: no Sin in the" in text
    assert "it runs): 3\n  Tan (opset 7), and 2 like it\n      spec: Not supported." in text
    assert "1 because it is prose: Exp" in text
    assert "3 of     12 agree ( 25.0%)  in all" in text
    assert text.endswith("3 false claims, 3 missed, 3 undecided, 0 crashes, 0 time-outs\n")
    assert "Exp: Must be small." in cli(*mixed, "--all", status=1).stdout


def test_junit(cli, mixed):
    (suite,) = ElementTree.fromstring(cli(*mixed, "--format", "junit", status=1).stdout)
    failed = suite.findall("testcase[failure]")
    assert [case.get("classname") for case in failed] == ["ai.onnx.Sin"] * 3
    assert "reproducer: " in failed[0].findtext("failure")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["14", "3", "8"]


def test_junit_cases_have_distinct_names_and_times(cli, mixed):
    report = cli(*mixed, "--random", 30, "--format", "junit", status=1).stdout
    (suite,) = ElementTree.fromstring(report)
    names = [(case.get("classname"), case.get("name")) for case in suite]
    assert len(set(names)) == len(names) > 30
    assert all(float(case.get("time")) > 0 for case in suite.findall("testcase[failure]"))


def test_junit_survives_what_a_compiler_prints(cli):
    noisy = compiler(r"printf '\033[31m<bad> & \377\000'; exit 1")
    result = cli(
        "verify", spec_file("Cos: supported"), "--runtime", noisy, "--format", "junit", status=1
    )
    assert "<bad> &" in ElementTree.fromstring(result.stdout).find(".//failure").get("message")


def test_reproducers_reproduce(cli, mixed):
    found = cli.json(*mixed, "--reproducers", "kept", status=1)
    for key, runtime_status, check_status in (("false_claims", 1, 0), ("missed_support", 0, 1)):
        for probe in found[key]:
            model = Path(probe["reproducer"])
            assert model.parent == Path("kept")
            assert subprocess.run([mixed[-1], model], check=False).returncode == runtime_status
            cli("check", model, "-b", mixed[1], status=check_status)
    assert len(list(Path("kept").glob("*.onnx"))) == 6


def test_only_a_false_claim_fails(cli, mixed):
    found = cli.json(*mixed, "--operator", "Tan", "--operator", "Cos")
    assert (found["totals"]["probes"], found["totals"]["missed_support"]) == (6, 3)
    assert not found["not_probed"]


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--operator", "Coss", 'did you mean "Cos"'),
        ("--operator", "Relu", "says nothing of Relu"),
        ("--device", "npu", "not a device"),
    ],
)
def test_nothing_to_probe_is_no_success(cli, mixed, option, value, said):
    assert said in cli(*mixed, option, value, status=2).stderr


def test_a_seed_fixes_the_sample(mixed):
    def drawn(seed):
        found = verify_spec(mixed[1], "true", sample=5, random=20, seed=seed)
        return [probe.name for probe in found.probes]

    assert drawn(1) == drawn(1) != drawn(2)
    assert 0 < len(drawn(1)) <= 5


def test_progress_counts_up_to_the_end(mixed):
    steps = []
    verify_spec(mixed[1], "true", progress=lambda _, done, total: steps.append((done, total)))
    assert steps[1:] == sorted(steps[1:])
    assert steps[-1][0] == steps[-1][1] >= 12


def test_the_device_decides_the_claims(cli):
    entries = "Cos: [{devices: [big]}, {devices: [small], status: unsupported}]"
    arguments = ("verify", spec_file(entries, more="devices: [big, small]"), "--runtime", "false")
    assert cli.json(*arguments, status=1)["device"] == "big"
    assert cli.json(*arguments, "--device", "small")["totals"]["agreed"] == 3
