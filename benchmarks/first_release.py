"""Today's code against the first release, which is taken from this checkout's history."""

from __future__ import annotations

import compileall
import subprocess
import tarfile
import tempfile
from pathlib import Path

from benchmarks.measure import OPMATRIX, print_ratio, run_once, side_by_side
from benchmarks.projects import CHECKOUT

_RELEASE = "fde1db6"
_LAYERS, _WIDTH = 12, 64


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first = ("env", f"PYTHONPATH={_unpacked(folder / 'first')}", *OPMATRIX)
        write_language_model(folder / "model.onnx")
        checks = ((*command, "check", "model.onnx") for command in (OPMATRIX, first))
        now, then = side_by_side(*checks, runs=5, cwd=folder)
        print_ratio("ranking a language model / first release", now.seconds, then.seconds, "s", 1.5)

        builds = []
        for command, project in ((OPMATRIX, "now"), (first, "then")):
            run_once((*command, "init", project), folder)
            builds.append((*command, "-C", project, "site", "build"))
        now, then = side_by_side(*builds, cwd=folder)
        print_ratio("site build after init / first release", now.seconds, then.seconds, "s", 0.5)


def _unpacked(folder: Path) -> Path:
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "archive", "-o", archive, _RELEASE], cwd=CHECKOUT, check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    compileall.compile_dir(folder / "generator", quiet=1)
    return folder / "generator"


def write_language_model(path: Path) -> None:
    """Transformer layers with a dynamic batch and length, as an exporter writes them."""
    import numpy
    import onnx

    layers = "".join(map(_layer, range(_LAYERS)))
    model = onnx.parser.parse_model(
        f"""<ir_version: 8, opset_import: ["": 17]>
        model (int64[batch, length] ids) => (float[batch, length, {_WIDTH}] x{_LAYERS})
        <int64[4] heads = {{0, 0, 4, {_WIDTH // 4}}}, float half = {{0.5}}, float one = {{1}}>
        {{ x0 = Gather(weights, ids) {layers} }}"""
    )
    for name, shape in (("weights", (_WIDTH, _WIDTH)), ("bias", (_WIDTH,))):
        values = numpy.ones(shape, "float32")
        model.graph.initializer.append(onnx.numpy_helper.from_array(values, name))
    onnx.save(model, path)


def _layer(n: int) -> str:
    lines = []
    for part, order in (("q", "0, 2, 1, 3"), ("k", "0, 2, 3, 1"), ("v", "0, 2, 1, 3")):
        lines += [
            f"{part}m{n} = MatMul(x{n}, weights)",
            f"{part}b{n} = Add({part}m{n}, bias)",
            f"{part}h{n} = Reshape({part}b{n}, heads)",
            f"{part}{n} = Transpose<perm = [{order}]>({part}h{n})",
        ]
    lines += [
        f"scores{n} = MatMul(q{n}, k{n})",
        f"scaled{n} = Mul(scores{n}, half)",
        f"shares{n} = Softmax(scaled{n})",
        f"mixed{n} = MatMul(shares{n}, v{n})",
        f"turned{n} = Transpose<perm = [0, 2, 1, 3]>(mixed{n})",
        f"shape{n} = Shape(x{n})",
        f"joined{n} = Reshape(turned{n}, shape{n})",
        f"sum{n} = Add(joined{n}, x{n})",
        f"normal{n} = LayerNormalization(sum{n}, bias, bias)",
        f"wide{n} = MatMul(normal{n}, weights)",
        f"erf{n} = Erf(wide{n})",
        f"gate{n} = Add(erf{n}, one)",
        f"gelu{n} = Mul(wide{n}, gate{n})",
        f"narrow{n} = MatMul(gelu{n}, weights)",
        f"out{n} = Add(narrow{n}, normal{n})",
        f"x{n + 1} = LayerNormalization(out{n}, bias, bias)",
    ]
    return "\n".join(lines) + "\n"
