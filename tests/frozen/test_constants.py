"""The names and keys in `opmatrix.constants`."""

import pkgutil
from importlib import import_module

import pytest

import opmatrix.constants

MODULES = {
    found.name: import_module(f"opmatrix.constants.{found.name}")
    for found in pkgutil.iter_modules(opmatrix.constants.__path__)
    if not found.name.startswith("_")
}


def names():
    for stem, module in MODULES.items():
        for name, value in vars(module).items():
            if name.isupper():
                yield f"{stem}.{name} {type(value).__name__}"
        for key in module.OperatorSupport.__required_keys__:
            yield f"{stem}.OperatorSupport {key}"


def keys():
    for stem, module in MODULES.items():
        for group, operators in module.OPERATORS.items():
            for name, lists in operators.items():
                yield f"{stem} OPERATORS {group} {name}"
                yield from (f"{stem} OPERATORS {group} {name} {key}" for key in lists)
        for opset, operators in module.OPERATOR_SUPPORT.items():
            yield from (f"{stem} OPERATOR_SUPPORT {opset} {name}" for name in operators)


def test_no_name_is_gone(released):
    released.hold("constants-names", names())


def test_no_operator_key_is_gone(released):
    # OPERATORS holds what runs, so it loses what a backend's newer release no longer does.
    dropped = ("HARDSIGMOID", "MINIMUM", "SIGMOID", "TRANSPOSE_CONV")
    for name in dropped:
        assert MODULES["ti_tidl"].OPERATOR_SUPPORT["tflite"][name]["status"] == "unsupported"
    spared = [f"ti_tidl OPERATORS builtin_ops {name}" for name in dropped]
    released.hold("constants-keys", [*keys(), *spared])


@pytest.mark.parametrize("stem", MODULES)
def test_the_tables_keep_their_shape(stem):
    module = MODULES[stem]
    for operators in module.OPERATORS.values():
        assert all(isinstance(x, list) for lists in operators.values() for x in lists.values())
    for operators in module.OPERATOR_SUPPORT.values():
        for support in operators.values():
            assert support["status"] in ("supported", "limited", "planned", "unsupported")
            assert isinstance(support["versions"], str | None)
            assert isinstance(support["limits"], list)
            assert all(isinstance(sentence, str) for sentence in support["limits"])
