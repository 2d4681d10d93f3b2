"""Small specs and stand-in compilers for the tests of `verify`."""

from pathlib import Path

from support import write_spec

# Opset 9 keeps the probes few: three types for each operator, and no node cases.
OLD_OPSET = "through: 9"


def spec_file(operators, opset=OLD_OPSET, more=""):
    body = f"opsets: {{ai.onnx: {{{opset}}}}}\noperators: {{ai.onnx: {{{operators}}}}}\n{more}"
    return write_spec("acme.yaml", body)


def compiler(script, name="acme-cc"):
    """A shell script in the current folder. A model file holds its operators' names as text."""
    path = Path(name).absolute()
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def refusing(operator):
    return compiler(f'if grep -q {operator} "$1"; then echo "no {operator} in $1"; exit 1; fi')
