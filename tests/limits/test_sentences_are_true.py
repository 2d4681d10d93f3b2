"""What a sentence says is what `check` evaluates, for random limits on random nodes."""

import json
import re
from collections import Counter
from random import Random

import pytest

import random_limits
import sentence_reader
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.prose.outlines import outline, outlines
from opmatrix.limits.prose.sentences import describe
from opmatrix.limits.values import all_of
from random_limits import FLAG, TYPES, Topic
from support import backend, longest_sentence

OPSET = 19
LIMITS, NODES = 150, 30
DERIVED = {
    **random_limits.DERIVED,
    "span": {"sum": ["attr.strides.0", "attr.group"]},
    "factor": {"ratio": ["input.X.shape.1", "attr.group"]},
}
TOPICS = (
    *random_limits.GENERAL,
    *random_limits.OWN["Conv"],
    *[Topic("input.X.rank", (3, 4, 5))] * 2,
    Topic("input.B.rank", (0, 1, 2)),
    Topic("input.X.shape.-1", (1, 2, 4), others=("output.Y.shape.-1", "derived.span")),
    Topic("input.W.shape.1", (1, 2, 4), others=("input.X.shape.1",)),
    Topic("input.X.shape.from_1", (1, 2, 4, 8), True),
    Topic("input.X.shape.from_1.static", FLAG),
    Topic("input.X.shape.0.static", FLAG),
    Topic("input.X.shape.product", (8, 64, 12345)),
    Topic("input.X.shape.sorted.-1", (2, 4, 8)),
    Topic("input.B.constant", FLAG),
    Topic("output.Y.type", TYPES, others=("input.B.type",)),
    Topic("attr.dilations", (1, 2), True, ("attr.strides",)),
    Topic("attr.strides.length", (1, 2, 3)),
    Topic("attr.strides.distinct.length", (1, 2), others=("attr.dilations.length",)),
    Topic("attr.pads.first_half", (0, 1), True, ("attr.pads.second_half",)),
    Topic("derived.span", (2, 3, 4)),
    Topic("derived.factor", (0.5, 1, 2)),
)


def random_node(random):
    """A Conv whose ranks agree, as in any valid model."""
    axes = random.choice((1, 2, 2, 3))

    def some(values, count):
        return tuple(random.choice(values) for _ in range(count))

    def tensor(shape):
        dynamic = [axis for axis in range(len(shape)) if random.random() < 0.04]
        return sentence_reader.Tensor(random.choice(TYPES), shape, random.choice(FLAG), (*dynamic,))

    kernel, sizes = some((1, 3), axes), (1, 2, 4, 8)
    inputs = {"X": tensor(some(sizes, axes + 2)), "W": tensor(some(sizes, 2) + kernel), "B": None}
    if random.random() < 0.6:
        inputs["B"] = tensor(some((2, 4), random.choice((0, 1, 1))))
    attributes = {
        "group": random.randint(1, 4),
        "kernel_shape": kernel,
        "strides": some((1, 1, 2, 3), axes),
        "dilations": some((1, 1, 2), axes),
        "pads": some((0, 0, 1), 2 * axes),
        "auto_pad": random.choice(("NOTSET", "VALID", "SAME_UPPER")),
    }
    return sentence_reader.Node(inputs, {"Y": tensor(some(sizes, axes + 2))}, attributes)


def as_checked(node):
    def tensors(named):
        return tuple(
            one and Tensor(name, one.type, one.shape, frozenset(one.dynamic), constant=one.constant)
            for name, one in named.items()
        )

    inputs, outputs = tensors(node.inputs), tensors(node.outputs)
    return Node("n", "ai.onnx", "Conv", OPSET, inputs, outputs, node.attributes)


def drawn(draw):
    """Not prose, and with no flag that may be either way, which is quoted and not worded."""
    while True:
        found = draw()
        if not re.search(r'"text"|\[(true, false|false, true)\]', json.dumps(found)):
            return found


def random_condition(random, is_required):
    return drawn(lambda: random_limits.condition(random, TOPICS, is_required))


def random_limit(random):
    limit = drawn(lambda: random_limits.limit(random, TOPICS))
    # Some are made long, so that they need lists.
    for key in list(limit):
        if random.random() < 0.25:
            more = [random_condition(random, key == "require") for _ in range(2)]
            limit[key] = {random.choice(("any", "all")): [limit[key], *more]}
    return limit


def resolve(limits):
    body = {"derived": DERIVED, "operators": {"ai.onnx": {"Conv": {"limits": limits}}}}
    spec = backend("\n".join(f"{key}: {json.dumps(value)}" for key, value in body.items()))
    coverage = spec.opsets["ai.onnx"]
    return coverage.operators["Conv"].limits, coverage.definitions("Conv", None)[-1]


def compare(limits, items, definition, nodes, tally):
    """Every reading of the items must give the verdict of the limits."""
    said = " ".join(describe(limit, definition).source for limit in limits)
    if " the test `" in said:
        tally["quoted from the spec"] += 1
        return
    each = [sentence_reader.readings(item) for item in items]
    assert all(each), f"cannot be read: {said}"
    for node in nodes:
        facts = Facts(as_checked(node), definition)
        verdict = all_of(limit_holds(limit, facts) for limit in limits)
        try:
            read = [{reading(node) for reading in readings} for readings in each]
        except sentence_reader.Unclear:
            verdict = None
        tally[verdict] += 1
        if verdict is not None:
            assert all(len(answers) == 1 for answers in read), f"ambiguous: {said}\n{node}"
            assert all(answers == {True} for answers in read) == verdict, f"{said}\n{node}"


@pytest.mark.parametrize("seed", range(8))
def test_a_sentence_gives_the_verdict_of_its_limit(seed):
    random, tally = Random(seed), Counter()
    limits, definition = resolve([random_limit(random) for _ in range(LIMITS)])
    nodes = [random_node(random) for _ in range(NODES)]
    for limit in limits:
        assert longest_sentence(describe(limit, definition).source) <= 40
        compare([limit], [outline(limit, definition)], definition, nodes, tally)
    assert tally["quoted from the spec"] < LIMITS / 25
    assert min(tally[True], tally[False]) > LIMITS * NODES / 5


@pytest.mark.parametrize("seed", range(4))
def test_limits_mean_the_same_under_a_shared_condition(seed):
    random, tally = Random(seed), Counter()
    nodes = [random_node(random) for _ in range(NODES)]
    for _ in range(40):
        shared = random_condition(random, False)
        written = [random_limit(random) for _ in range(2)]
        for limit in written:
            limit["when"] = {"all": [shared, limit["when"]]} if "when" in limit else shared
        limits, definition = resolve(written)
        items = outlines(limits, definition)
        tally["shared"] += len(items) == 1
        compare(limits, items, definition, nodes, tally)
    assert tally["shared"] > 20
    assert min(tally[True], tally[False]) > 50
