"""Varied probes are valid: a runtime that knows the operator takes them, and agrees."""

import pytest

from opmatrix import load_spec
from opmatrix.formats.onnx.probes.sampler import RECIPES, OnnxSampler
from opmatrix.formats.tflite.probes.recipes import RECIPES as TFLITE_RECIPES
from opmatrix.formats.tflite.probes.sampler import TfliteSampler
from opmatrix.formats.variation import Chooser, Variation


@pytest.mark.parametrize(
    ("sampler", "set_id", "names"),
    [(OnnxSampler, "ai.onnx", RECIPES), (TfliteSampler, "tflite", TFLITE_RECIPES)],
)
def test_every_recipe_makes_a_plain_node_in_each_version_and_varied_ones(sampler, set_id, names):
    made = sampler(load_spec(set_id).operator_set)
    for name in names:
        # ONNX's evaluator does not know the first Scan, so no probe of it can be shown valid.
        versions = [one for one in made.versions(name) if (name, one) != ("Scan", 8)]
        assert all(made.draw(name, one, Chooser(Variation())) for one in versions), name
        varied = [
            made.draw(name, versions[-1], Chooser(Variation({}, str(n), 0.3))) for n in range(8)
        ]
        assert len({probe.data for probe in varied if probe}) > 1, name


def test_onnx_runtime_computes_what_the_plain_probes_expect():
    runtime = pytest.importorskip("onnxruntime")
    from opmatrix.runtimes.comparison import _difference

    made, compared = OnnxSampler(load_spec("ai.onnx").operator_set), 0
    for name in RECIPES:
        version = max((one for one in made.versions(name) if one <= 21), default=None)
        probe = version and made.draw(name, version, Chooser(Variation()))
        if probe and probe.expected:
            results = runtime.InferenceSession(probe.data).run(None, probe.inputs)
            assert not any(map(_difference, results, probe.expected)), name
            compared += 1
    assert compared > 110


def test_one_choice_can_change_while_the_others_stay():
    def choices(fixed):
        chooser = Chooser(Variation(fixed, "seed", 0.5))
        return [chooser.number(name, 1, 2, 3, 4) for name in "abcdefgh"]

    assert choices({"a": 99}) == [99, *choices({})[1:]]
    assert len(set(choices({}))) > 1
