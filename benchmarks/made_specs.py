"""Made-up specs that show how the cost of a command grows."""

from __future__ import annotations

from pathlib import Path

_PROJECT = """\
format: 1
outputs:
  - {each: release, path: "tables/{id}-{release}.md"}
  - {each: backend, template: constants, path: "constants/{module}.py"}
"""
_INHERITED_OPERATORS = 200


def project(folder: Path) -> Path:
    """Starts a project with a table for each release, and returns the folder for its specs."""
    specs = folder / "specs" / "backends"
    specs.mkdir(parents=True)
    (folder / "opmatrix.yaml").write_text(_PROJECT)
    return specs


def relu_and_gather(path: Path) -> Path:
    """Runs any Relu, and a Gather whose indices add up to at most 2."""
    gather = "Gather: {limits: [{require: {input.1.value.sum: {max: 2}}}]}"
    return _write(path, _operators(["Relu: supported", gather]))


def device_limits(path: Path, devices: int) -> Path:
    """One entry for Relu, with a limit for each device. Each blocks a tensor of rank 1."""
    limits = [f"  - {{devices: D{n}, {_least_rank(n + 2)}}}" for n in range(devices)]
    return _write(path, [_devices(devices), *_operators(["Relu:", "  limits:", *limits])])


def device_entries(path: Path, devices: int) -> Path:
    """The same limits, as an entry for each device."""
    entries = [f"- {{devices: D{n}, limits: [{{{_least_rank(n + 2)}}}]}}" for n in range(devices)]
    return _write(path, [_devices(devices), *_operators(["Relu:", *entries])])


def many_limits(path: Path, limits: int, most: int) -> Path:
    """Limits on Relu that each hold for one batch size, and bound the next axis by `most`."""
    rows = [
        f"  - {{when: {{input.0.shape.0: {n + 1}}}, require: {{input.0.shape.1: {{max: {most}}}}}}}"
        for n in range(limits)
    ]
    return _write(path, _operators(["Relu:", "  limits:", *rows]))


def sum_pattern(path: Path, nodes: int) -> Path:
    """A pattern of Sum after Sum, which a dense graph begins to match in very many ways."""
    pattern = f"patterns: {{sums: {{nodes: [{', '.join(['Sum'] * nodes)}]}}}}"
    return _write(path, [*_operators(["Sum: supported"]), pattern])


def release_chain(folder: Path, releases: int) -> list[Path]:
    """Releases that each extend the one before and change one of its operators."""
    names = [f"Op{n}" for n in range(_INHERITED_OPERATORS)]
    rows = [f"{name}: {{limits: [{{{_least_rank(2)}}}]}}" for name in names]
    first = ["opsets: {com.example: {custom: true}}", *_operators(rows, "com.example")]
    paths = [_write(folder / "acme-1.yaml", first)]
    for release in range(2, releases + 1):
        change = _operators([f"{names[release % len(names)]}: supported"], "com.example")
        lines = [f"extends: acme@{release - 1}", *change]
        paths.append(_write(folder / f"acme-{release}.yaml", lines, release))
    return paths


def _least_rank(rank: int) -> str:
    return f"require: {{input.0.rank: {{min: {rank}}}}}"


def _devices(count: int) -> str:
    return f"devices: [{', '.join(f'D{n}' for n in range(count))}]"


def _operators(rows: list[str], set_id: str = "ai.onnx") -> list[str]:
    return ["operators:", f"  {set_id}:", *(f"    {row}" for row in rows)]


def _write(path: Path, lines: list[str], release: int = 1) -> Path:
    head = ["format: 1", "kind: backend", "id: acme", "name: Acme", f"release: '{release}'"]
    path.write_text("\n".join([*head, *lines, ""]))
    return path
