"""A runtime in one module. It takes int8 alone, and shifts by at most 7, or 15 on `wide`."""

import os

from opmatrix.runtimes.adapter import Adapter, Outcome


def _run(model, target):
    import yaml

    if target == "exits":
        os._exit(3)
    if target == "raises":
        raise RuntimeError("a fault in the adapter")
    written = yaml.safe_load(model.read_bytes())
    if written["type"] != "int8":
        return Outcome("rejected", f"no {written['type']}")
    most = 15 if target == "wide" else 7
    if any(attributes.get("by", 1) > most for _, attributes in written["nodes"]):
        return Outcome("rejected", "too far")
    return Outcome("runs")


ADAPTER = Adapter(
    name="toyrt", formats=("toy",), imports=("yaml",), distribution="PyYAML", run=_run
)
