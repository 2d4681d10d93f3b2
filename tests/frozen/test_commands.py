"""The commands' flags, arguments and exit statuses."""

import shlex

import click
import pytest

from opmatrix.cli.main import cli as command_line

IMPORT = "--opset ai.onnx --id acme --release 1"
STATUSES = {
    "--version": 0,
    "-h": 0,
    "absent": 2,
    "list": 0,
    "list --absent": 2,
    "init fresh": 0,
    "init": 2,
    "lint": 0,
    "lint --strict acme.yaml": 0,
    "lint warning.yaml": 0,
    "lint --strict warning.yaml": 1,
    "lint acme.yaml error.yaml": 1,
    "lint error.yaml --format github": 1,
    "lint absent.yaml": 2,
    "render acme.yaml": 0,
    "render error.yaml": 1,
    "render absent": 2,
    "render acme.yaml -t absent": 2,
    "generate": 0,
    "generate --check": 1,
    "check runs.onnx -b acme.yaml": 0,
    "check blocked.onnx -b acme.yaml": 1,
    "check unknown.onnx -b acme.yaml": 3,
    "check unknown.onnx -b acme.yaml --allow-unknown": 0,
    "check blocked.onnx -b acme.yaml --allow-unknown": 1,
    "check unknown.onnx blocked.onnx -b acme.yaml --format markdown": 1,
    "check blocked.onnx unknown.onnx": 0,
    "check absent.onnx blocked.onnx -b acme.yaml": 2,
    "check operators.md -b acme.yaml": 2,
    "check runs.onnx -b error.yaml": 2,
    "check runs.onnx -b acme.yaml --device absent": 2,
    "diff old.yaml new.yaml": 0,
    "diff old.yaml new.yaml --fail-on-loss": 1,
    "diff old.yaml old.yaml --fail-on-loss": 0,
    "diff old.yaml ai.onnx@17": 2,
    "diff old.yaml error.yaml": 2,
    f"import operators.md {IMPORT}": 0,
    f"import operators.md {IMPORT} -o acme.yaml": 2,
    f"import operators.md {IMPORT} -o acme.yaml --force": 0,
    f"import ambiguous.csv {IMPORT}": 2,
    f"import ambiguous.csv {IMPORT} --blank supported --legend Native=supported": 0,
    "verify claims.yaml --runtime 'sh runtime.sh 0'": 0,
    "verify claims.yaml --runtime 'sh runtime.sh 1 {}'": 1,
    "verify claims.yaml --runtime 'sh runtime.sh 1' --format junit": 1,
    "verify claims.yaml --runtime 'sh runtime.sh 127'": 2,
    "extract absent": 2,
    "check blocked.onnx -b split.yaml": 1,
    "check blocked.onnx -b split.yaml --allow-fallback": 0,
    "check runs.onnx -b acme.yaml --dim absent=1": 2,
    "check runs.onnx -b acme.yaml --format html": 0,
    "render acme.yaml --markup rst": 0,
    f"measure --runtime true {IMPORT} --operator Abs": 0,
    f"measure --runtime absent {IMPORT}": 2,
}


def surface(command=command_line, path="opmatrix"):
    yield path
    arguments = [item for item in command.params if isinstance(item, click.Argument)]
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            names = [f"{path} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts)]
            traits = ["is a switch" if parameter.is_flag else "takes a value"]
        else:
            names, traits = [f"{path} argument {arguments.index(parameter)}"], []
        traits += ["repeats"] if parameter.multiple or parameter.nargs == -1 else []
        traits += [] if parameter.required else ["is optional"]
        traits += [f"takes {choice}" for choice in getattr(parameter.type, "choices", ())]
        yield from names
        yield from (f"{name} {trait}" for name in names for trait in traits)
    for name, inner in getattr(command, "commands", {}).items():
        yield from surface(inner, f"{path} {name}")


def test_no_command_flag_or_argument_is_gone(released):
    released.hold("commands", surface())


@pytest.mark.parametrize(("command", "status"), STATUSES.items())
def test_exit_status(cli, project, command, status):
    cli(*shlex.split(command), status=status)


def test_generate_check_exits_1_only_on_drift(cli, project):
    cli("generate")
    cli("generate", "--check")
    with (project / "names.txt").open("a") as file:
        file.write("An edit.\n")
    cli("generate", "--check", status=1)
