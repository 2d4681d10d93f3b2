"""OpenVINO's opsets: members from the wheel's C++ tables, attributes from blank nodes."""

from __future__ import annotations

import importlib
import inspect
import re
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, cast

import openvino

from opmatrix.core.versions import Versions
from opmatrix.formats.extraction import (
    AttributeData,
    DefinitionData,
    ExtractedSet,
    Operators,
    ParameterData,
    Supplement,
)

_HEADERS = Path(openvino.__file__).parent / "include" / "openvino"
_UPSTREAM = "https://github.com/openvinotoolkit/openvino/blob/master/src/core/include/openvino/op"
_MEMBER = re.compile(r"^_OPENVINO_OP_REG\((\w+), ov::op::(v\d+)\)", re.MULTILINE)
_TYPE_NAMES = {bool: "bool", int: "int", float: "float", str: "string"}


def extract(supplement: Supplement) -> list[ExtractedSet]:
    """The one operator set, with all its whole opsets."""
    not_instantiable = cast(dict[str, dict[str, AttributeData]], supplement["not_instantiable"])
    data_names = cast(list[str], supplement["data_names"])
    opsets = _whole_opsets()
    held_by: dict[tuple[str, str], list[int]] = {}
    for number, members in enumerate(opsets, 1):
        for member in members:
            held_by.setdefault(member, []).append(number)
    classes = _classes()
    operators: Operators = {}
    for (name, label), numbers in held_by.items():
        definition: DefinitionData = {
            "version": numbers[0],
            "label": label,
            "opsets": str(Versions.covering(numbers)),
            "attributes": not_instantiable.get(name) or _attributes(name, numbers[0]),
        }
        if (name, label) in classes:
            header, body = classes[name, label]
            definition["url"] = f"{_UPSTREAM}/{header}"
            if inputs := _inputs(name, body, data_names):
                definition["inputs"] = inputs
        operators.setdefault(name, []).append(definition)
    return [ExtractedSet("openvino", metadata.version("openvino"), operators, newest=len(opsets))]


def _whole_opsets() -> list[list[tuple[str, str]]]:
    """The newest table is filled in only when its development ends; until then it is left out."""
    opsets: list[list[tuple[str, str]]] = []
    while (table := _HEADERS / "opsets" / f"opset{len(opsets) + 1}_tbl.hpp").exists():
        members = _MEMBER.findall(table.read_text("utf-8"))
        if opsets and len(members) < len(opsets[-1]) / 2:
            break
        opsets.append(members)
    return opsets


def _classes() -> dict[tuple[str, str], tuple[str, str]]:
    """Each operator class with its header's name and its text."""
    classes = {}
    for header in sorted((_HEADERS / "op").glob("*.hpp")):
        text = re.sub(r"//.*|/\*[\s\S]*?\*/", "", header.read_text("utf-8"))
        for label, scope in re.findall(r"(v\d+) \{([\s\S]*?)(?=namespace [\w:]*v\d+ \{|\Z)", text):
            for name, body in re.findall(
                r"class OPENVINO_API (\w+) [^;{]*\{([\s\S]*?)\n\};", scope
            ):
                classes[name, label] = (header.name, body)
    return classes


def _inputs(name: str, body: str, data_names: list[str]) -> list[ParameterData] | None:
    """The longest constructor names the inputs; those that a shorter one lacks are optional."""
    constructors = re.findall(rf"\b{name}\(([^;{{]*)", body)
    if any(re.search(r"\b(Output|Node)Vector\b", arguments) for arguments in constructors):
        return None
    found = [re.findall(r"Output<(?:ov::)?Node>&? (\w+)", arguments) for arguments in constructors]
    signatures = [names for names in found if names]
    if not signatures:
        return None
    names, fewest = max(signatures, key=len), min(map(len, signatures))
    if names[0] in data_names and "data" not in names:
        names[0] = "data"
    inputs: list[ParameterData] = [{"name": input_name} for input_name in names]
    for parameter in inputs[fewest:]:
        parameter["optional"] = True
    return inputs


def _attributes(name: str, opset: int) -> dict[str, AttributeData]:
    factory = importlib.import_module("openvino._pyopenvino").NodeFactory(f"opset{opset}")
    blank = factory.create(name).get_attributes()
    defaults = _python_defaults(name, opset)
    attributes: dict[str, AttributeData] = {}
    for key, sample in sorted(blank.items()):
        if key.startswith("auto_broadcast."):
            continue
        attribute: AttributeData = {"type": _type_of(sample)}
        # A blank node's values may be uninitialised memory, so they are never taken as defaults.
        if type(defaults.get(key)) in _TYPE_NAMES:
            attribute["default"] = defaults[key]
        else:
            attribute["required"] = True
        attributes[key] = attribute
    return attributes


def _type_of(sample: Any) -> str:
    if isinstance(sample, list):
        return "strings" if sample and isinstance(sample[0], str) else "numbers"
    return _TYPE_NAMES.get(type(sample), "other")


def _python_defaults(name: str, opset: int) -> Mapping[str, Any]:
    module = importlib.import_module(f"openvino.opset{opset}")
    by_stem = {key.replace("_", ""): value for key, value in vars(module).items()}
    function = by_stem.get(name.lower())
    if not inspect.isfunction(function):
        return {}
    return {key: item.default for key, item in inspect.signature(function).parameters.items()}
