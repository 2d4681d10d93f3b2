"""What was released keeps working. `project/` never changes; `surface.txt` only grows."""

import dataclasses
import inspect
import json
import runpy
import shutil
from pathlib import Path

import click
import pytest

import opmatrix
from opmatrix.cli.main import cli as command_line
from opmatrix.spec.validate import load_schema

HERE = Path(__file__).parent
# The rest of these two is the resolved model, which `render -t json` stands for.
PUBLIC_MEMBERS = {
    "Backend": {"id", "name", "release", "reference", "title", "description", "devices", "source"},
    "Opset": {"number"},
}
INTERNAL_MEMBERS = {"at", "flag", "evidence"}


def python_surface():
    for name in opmatrix.__all__:
        item = getattr(opmatrix, name)
        yield f"python {name}"
        if inspect.isfunction(item):
            for number, part in enumerate(inspect.signature(item).parameters.values()):
                place = "keyword" if part.kind == part.KEYWORD_ONLY else number
                default = "" if part.default is part.empty else " optional"
                yield f"python {name}({part.name}) {place}{default}"
        elif dataclasses.is_dataclass(item):
            members = {*(field.name for field in dataclasses.fields(item)), *vars(item)}
            public = PUBLIC_MEMBERS.get(name, members - INTERNAL_MEMBERS) & members
            yield from (f"python {name}.{member}" for member in public if member[0] != "_")


def command_surface(command=command_line, path="opmatrix"):
    yield f"command {path}"
    for parameter in command.params:
        for flag in parameter.opts if isinstance(parameter, click.Option) else ():
            yield f"command {path} {flag}"
        for choice in getattr(parameter.type, "choices", ()):
            yield f"command {path} {parameter.opts[-1]} {choice}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_surface(inner, f"{path} {name}")


def schema_surface():
    for name in ("backend", "project", "opset", "counterparts", "evidence", "resolved"):
        schema = load_schema(name)
        for part, definition in {"": schema, **schema.get("$defs", {})}.items():
            for key, about in definition.get("properties", {}).items():
                yield f"schema {name}.{part} {key}"
                yield from (f"schema {name}.{part} {key} {word}" for word in about.get("enum", ()))


def constants_surface():
    for path in Path(opmatrix.__file__).with_name("constants").glob("[!_]*.py"):
        names = (name for name in runpy.run_path(str(path)) if name.isupper())
        # The extractor names its lists of types anew for each release.
        yield from (f"constants {path.stem}.{n}" for n in names if not n.startswith("TYPES_"))


def surface():
    return {*python_surface(), *command_surface(), *schema_surface(), *constants_surface()}


def test_no_public_name_flag_or_key_is_gone():
    released = set((HERE / "surface.txt").read_text().splitlines())
    assert sorted(released - surface()) == []


def test_no_function_has_gained_a_required_argument():
    released = set((HERE / "surface.txt").read_text().splitlines())
    new = (line for line in set(python_surface()) - released if "(" in line)
    old_functions = (line for line in new if line.partition("(")[0] in released)
    assert [line for line in old_functions if not line.endswith("optional")] == []


@pytest.fixture
def project(cli, tmp_path):
    shutil.copytree(HERE / "project", tmp_path, dirs_exist_ok=True)
    return tmp_path


def test_the_format_1_project_opens_whole(cli, project):
    assert cli.json("lint")["diagnostics"] == []
    spec = json.loads(cli("render", "frozen", "-t", "json").stdout)
    onnx = spec["operators"]["ai.onnx"]
    assert (spec["release"], spec["validated"][0]["version"]) == ("1.10", "1.10")
    assert {name: operator["status"] for name, operator in onnx.items()} == {
        **dict.fromkeys(("Add", "Erf", "Mul", "Relu6", "Shape", "Sigmoid", "Swish"), "supported"),
        **dict.fromkeys(("Conv", "ConvTranspose", "Gather", "Resize", "Softmax"), "limited"),
        "Loop": "unsupported",
    }
    assert len(onnx["Conv"]["limits"]) == len(onnx["ConvTranspose"]["limits"]) == 5
    assert onnx["Add"]["entries"][0]["types"] == {"T": ["float32", "float16"]}


def test_the_format_1_project_generates_and_builds(cli, project):
    cli("site", "build")
    assert "| Conv |" in (project / "README.md").read_text()
    assert runpy.run_path(str(project / "constants/frozen.py"))["MODES"] == ["nearest", "linear"]
    names = (project / "names.txt").read_text().splitlines()
    assert "Conv limited 5 5" in names
    assert names[-2:] == [
        "nearest and linear; ai.onnx ai.onnx.ml com.frozen com.other tflite; None",
        r"a\|b a\_ `a` a%20b &lt; [1] None a-b 2 ops",
    ]
    for path in ("index.json", "backends/frozen.json", "backends/frozen/1.9.csv"):
        assert (project / "build/site/data" / path).is_file()


if __name__ == "__main__":
    # Run this at each release, to add what the release adds.
    file = HERE / "surface.txt"
    lines = {*(file.read_text().splitlines() if file.exists() else ()), *surface()}
    file.write_text("\n".join(sorted(lines)) + "\n")
