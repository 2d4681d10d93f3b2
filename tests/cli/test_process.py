"""The command as a process: killed, run twice at once, out of disk, or with nowhere to write."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import write_spec
from verifying import compiler

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these need signals and a shell")
OPMATRIX = (sys.executable, "-m", "opmatrix")
MEASURE = ("measure", "--opset", "ai.onnx", "--id", "acme", "--release", "1", "--operator", "Neg")


def start(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*OPMATRIX, *arguments], text=True, **pipes)


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, check=False)
    return state.stdout.strip()[:1] not in (b"", b"Z")


@pytest.mark.parametrize("arguments", [("render", "esp-dl"), ("list",), ("--help",)])
def test_a_closed_pipe_is_quiet_and_no_answer(cli, arguments):
    process = start(*arguments)
    process.stdout.close()
    assert process.stderr.read() == ""
    assert process.wait() == 141


def test_a_closed_output_is_no_error(cli):
    shell = ["sh", "-c", '"$@" >&-', "sh", *OPMATRIX, "render", "esp-dl"]
    done = subprocess.run(shell, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_measurement_leaves_no_process_and_loses_no_answer(cli, number):
    hang = "sleep 100 & echo $$ $! > pids.new; mv pids.new pids; wait"
    script = compiler(f"echo >> calls; if [ $(wc -l < calls) = 30 ]; then {hang}; fi")
    arguments = (*MEASURE, "--runtime", script, "-j", "1", "-o")
    process = start(*arguments, "a.yaml")
    wait_until(Path("pids").exists)
    process.send_signal(number)
    process.communicate()
    wait_until(lambda: not any(map(is_running, Path("pids").read_text().split())))

    cli(*arguments, "a.yaml")
    resumed = len(Path("calls").read_text())
    cli(*arguments, "b.yaml")
    whole = len(Path("calls").read_text()) - resumed
    assert resumed < whole + 10
    assert Path("a.yaml").read_text() == Path("b.yaml").read_text()


def test_two_measurements_at_once_both_give_the_spec(cli):
    arguments = (*MEASURE, "--runtime", compiler("true"), "-j", "1", "-o")
    for process in [start(*arguments, "a.yaml"), start(*arguments, "a.yaml")]:
        _, said = process.communicate()
        assert process.returncode == 0, said
    cli(*arguments, "b.yaml")
    assert Path("a.yaml").read_text() == Path("b.yaml").read_text()
    assert not Path("build").exists()


def test_a_compiler_that_is_out_of_disk_refuses_nothing(cli):
    full = "echo 'out.bin: No space left on device'; exit 1"
    script = compiler(f"echo >> calls; if [ -e full -a $(wc -l < calls) -gt 30 ]; then {full}; fi")
    arguments = (*MEASURE, "--runtime", script, "-j", "1", "-o")
    cli(*arguments, "a.yaml")
    before = Path("a.yaml").read_text()
    Path("calls").unlink()
    Path("full").touch()
    assert "No space left on device" in cli(*arguments, "a.yaml", status=2).stderr
    assert Path("a.yaml").read_text() == before
    Path("full").unlink()
    cli(*arguments, "a.yaml")
    assert Path("a.yaml").read_text() == before


@pytest.mark.parametrize("hostile", [r"a\n::error::b", r"a\u202eb", r"a\u2028##[error]b"])
def test_a_name_cannot_drive_the_terminal_or_ci(cli, hostile):
    Path("opmatrix.yaml").write_text("format: 1\n")
    for release, status in (("1", "supported"), ("2", "unsupported")):
        body = f'opsets: {{x: {{custom: true}}}}\noperators: {{x: {{"{hostile}": {status}}}}}'
        path = write_spec(f"specs/backends/acme/{release}.yaml", body, release=release)
        path.write_text(path.read_text().replace("name: Acme", f'name: "{hostile}"'))
    for arguments in (("list",), ("diff", "acme@1", "acme@2")):
        text = cli(*arguments).stdout
        assert ("acme" if arguments == ("list",) else "No longer supported") in text
        assert not any(line.strip().startswith("::") for line in text.split("\n"))
        assert not any(mark in text for mark in ("\u202e", "\u2028", "##["))
