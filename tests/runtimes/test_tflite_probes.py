"""The TFLite probes are valid models, and lie where they are meant to."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from opmatrix.check.model import check_on
from opmatrix.formats.tflite.probes.plans import RECIPES, TflitePlanner
from opmatrix.limits.conditions import Clause, OneOf
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.runtimes.registry import find_runtime
from opmatrix.spec.lookup import lookup_of
from opmatrix.verify.claims import SpecClaims
from support import backend

WEIGHT_SUM = "require: {input.filter.value.abs_sum_0: {max: %d}}"


def spec_with(operator, limit):
    entry = f"{{limits: [{{{limit}}}]}}"
    return backend(f"opsets: {{tflite: {{}}}}\noperators: {{tflite: {{{operator}: {entry}}}}}")


def node_of(probe):
    (node,) = probe.model.graphs[0].nodes
    return node


@pytest.fixture(scope="module")
def planner():
    spec = backend("opsets: {tflite: {}}")
    return TflitePlanner(SpecClaims(lookup_of(spec), spec.opsets["tflite"], None))


@pytest.fixture(scope="module")
def vela():
    pytest.importorskip("ethosu")
    with closing(find_runtime("vela", "ethos-u85-256").start()) as runner:
        yield runner


@pytest.mark.parametrize("operator", sorted(RECIPES))
def test_every_recipe_builds_a_model_that_we_and_vela_read(operator, planner, vela, tmp_path):
    probe = planner.plain(operator, 1).build()
    assert node_of(probe).operator == operator
    path = tmp_path / "probe.tflite"
    path.write_bytes(probe.data)
    outcome = vela.run(path, 60)
    assert outcome.kind in ("runs", "rejected"), outcome.detail


def test_random_probes_follow_the_seed_and_vary(planner):
    def drawn(seed):
        random = Random(seed)
        probes = (planner.at_random(["CONV_2D"], random).build() for _ in range(150))
        return [probe for probe in probes if probe]

    probes = drawn(3)
    assert [probe.data for probe in probes] == [probe.data for probe in drawn(3)]
    pairs = [node_of(probe).inputs[:2] for probe in probes]
    assert any(data.dynamic_axes for data, _ in pairs)
    assert any(data.shape[0] == 2 for data, _ in pairs)
    assert any(data.shape[3] > weights.shape[3] for data, weights in pairs)
    assert any(not weights.constant for _, weights in pairs)


@pytest.mark.parametrize(
    ("operator", "limit"),
    [
        ("CONV_2D", "require: {attr.stride_h: {max: 3}}"),
        ("CONV_2D", "require: {input.filter.constant: true}"),
        ("CONV_2D", WEIGHT_SUM % 50_000),
        ("FULLY_CONNECTED", WEIGHT_SUM % 50_000),
        ("ADD", "require: {input.*.per_axis: false}"),
        ("ADD", "require: {output.0.zero_point: {max: 7}}"),
        ("RELU", "require: {input.0.shape.from_1.static: true}"),
        ("RELU", "require: {input.0.shape.from_2.product: {max: 65536}}"),
        ("MEAN", "require: {input.axis.value.as_written: {min: -3}}"),
        ("ARG_MAX", "require: {input.input.shape.-1: {max: 127}}"),
        ("UNIDIRECTIONAL_SEQUENCE_LSTM", "require: {input.projection_weights.present: false}"),
    ],
)
def test_probes_lie_on_each_side_of_a_limit(operator, limit):
    spec = spec_with(operator, limit)
    planner = TflitePlanner(SpecClaims(lookup_of(spec), spec.opsets["tflite"], None))
    plans = planner.by_limit(operator, 1, spec.distinct_limits().pop())
    probes = filter(None, (plan.build() for plan in plans))
    verdicts = {check_on(probe.model, "probe", spec, None).verdict for probe in probes}
    assert verdicts == {"runs", "blocked"}


def test_a_word_that_the_format_lacks_costs_only_its_own_probe(planner):
    name = "fused_activation_function"
    limit = spec_with("ADD", f"require: {{attr.{name}: RELU}}").distinct_limits().pop()
    words = Clause(limit.condition[0].subject, OneOf(("RELU", "SIGMOID")))
    plans = planner.by_limit("ADD", 1, replace(limit, condition=(words,)))
    built = {plan.label: plan.build() for plan in plans}
    assert built[f"attr.{name}=SIGMOID"] is None
    assert node_of(built[f"attr.{name}=RELU"]).attributes[name] == "RELU"


# The plain filter has 36 weights in each channel: at most 36 * 128, and 141 as it is.
@pytest.mark.parametrize(
    ("most", "kept", "reads"), [(36 * 128, True, 0), (36 * 128 - 1, True, 1), (100, False, 1)]
)
def test_weights_are_read_only_if_their_bound_settles_nothing(planner, most, kept, reads):
    node = node_of(planner.plain("CONV_2D", 1).build())
    weights, calls = node.inputs[1], []
    array = weights.read()
    weights.read = lambda: calls.append(weights) or array
    limit = spec_with("CONV_2D", WEIGHT_SUM % most).distinct_limits().pop()
    definition = planner.operator_set.definition("CONV_2D", None)
    assert limit_holds(limit, Facts(node, definition)) is kept
    assert len(calls) == reads
