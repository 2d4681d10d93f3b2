"""A vendor's own command as the runtime."""

import os
import tempfile
import time
from pathlib import Path

import pytest

from opmatrix.core.resources import NO_TELEMETRY
from verifying import compiler, spec_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-ins are shell scripts")


def verify(cli, runtime, *more, status=0):
    return cli.json(
        "verify", spec_file("Cos: supported"), "--runtime", runtime, *more, status=status
    )


@pytest.mark.parametrize(
    ("script", "outcome", "detail"),
    [
        ("exit 3", "rejected", "exit status 3"),
        ('echo "cannot map $1" >&2; exit 1', "rejected", "cannot map the model"),
        ("kill -SEGV $$", "crash", "signal 11"),
        ("sh -c 'kill -ABRT $$'; exit $?", "crash", "signal 6"),
    ],
)
def test_a_failure_is_told_by_exit_status(cli, script, outcome, detail):
    found = verify(cli, compiler(f"ulimit -c 0; {script}"), status=1)
    assert found["totals"]["false_claims"] == found["totals"]["probes"] == 3
    assert found["totals"]["crashes"] == (3 if outcome == "crash" else 0)
    assert all(c["outcome"] == outcome and detail in c["detail"] for c in found["false_claims"])


@pytest.mark.parametrize(
    ("arguments", "test"),
    [
        ("-q", 'test -s "$2"'),
        ("{} -q", 'test -s "$1" -a "$#" = 2'),
        ("'--in={model}'", 'test -s "${1#--in=}"'),
    ],
)
def test_the_model_goes_last_or_in_its_place(cli, arguments, test):
    totals = verify(cli, f"{compiler(test)} {arguments}")["totals"]
    assert totals["agreed"] == totals["probes"] == 3


def test_a_time_out_also_ends_the_children(cli):
    script = compiler("(touch started; sleep 2; touch survived) & wait")
    found = verify(cli, script, "--timeout", 0.7, "--sample", 1, status=1)
    assert found["totals"]["timeouts"] == 1
    assert found["false_claims"][0]["detail"] == "no answer within 0.7 s"
    time.sleep(2)
    assert Path("started").exists()
    assert not Path("survived").exists()


def test_a_crash_on_a_blocked_model_is_reported_but_is_no_false_claim(cli):
    crashing = compiler("ulimit -c 0; kill -SEGV $$")
    found = cli.json("verify", spec_file("Cos: unsupported"), "--runtime", crashing)
    assert not found["false_claims"]
    assert [Path(c["reproducer"]).exists() for c in found["crashes_and_timeouts"]] == [True] * 3


@pytest.mark.parametrize(
    ("runtime", "said"),
    [
        ("onnxruntme", 'did you mean "onnxruntime"'),
        ("./absent {}", "neither"),
        ("'a", "cannot read"),
    ],
)
def test_a_missing_command(cli, runtime, said):
    assert said in cli("verify", spec_file("Cos: supported"), "--runtime", runtime, status=2).stderr


def test_a_command_that_cannot_start_refuses_nothing(cli):
    spec, wrapper = spec_file("Cos: unsupported"), compiler("./absent")
    assert "could not be run" in cli("verify", spec, "--runtime", wrapper, status=2).stderr
    Path(wrapper).write_text("no interpreter is named\n")
    assert "#!/bin/sh" in cli("verify", spec, "--runtime", wrapper, status=2).stderr


def test_an_error_ends_the_probes_that_are_under_way(cli, monkeypatch):
    scratch = Path("scratch").absolute()
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    script = compiler('case "$1" in *probe0*) exit 127;; esac; sleep 2; touch survived')
    said = cli("verify", spec_file("Cos: supported"), "--runtime", script, "-j", 3, status=2).stderr
    assert "could not be run" in said
    assert not list(scratch.iterdir())
    time.sleep(2.5)
    assert not Path("survived").exists()


def test_jobs_run_side_by_side(cli):
    meeting = 'touch "here.$$"; until [ "$(ls here.* | wc -l)" -ge 3 ]; do sleep 0.05; done'
    assert verify(cli, compiler(meeting), "--jobs", 3, "--timeout", 20)["totals"]["agreed"] == 3


def test_one_job_runs_alone(cli):
    alone = compiler("mkdir lock && sleep 0.1 && rmdir lock")
    assert verify(cli, alone, "--jobs", 1)["totals"]["agreed"] == 3


def test_telemetry_is_off_in_a_command(cli, monkeypatch):
    for name in NO_TELEMETRY:
        monkeypatch.setenv(name, "0")
    script = compiler('test "$ORT_DISABLE_TELEMETRY$OPENVINO_TELEMETRY_OPTOUT" = 11')
    assert verify(cli, script)["totals"]["agreed"] == 3


def test_a_script_is_named_rather_than_its_interpreter(cli):
    found = verify(cli, f"sh {compiler('true', 'acme.sh')}", "--runtime-version", "2.1")
    assert (found["runtime"], found["version"]) == ("acme.sh", "2.1")
