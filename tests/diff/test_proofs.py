"""Whatever is proved of two limits holds when they are evaluated on nodes."""

import itertools
import os
from random import Random

import numpy
import pytest

import random_limits
from opmatrix.core.diagnostics import Problems
from opmatrix.diff.proof.search import Premises
from opmatrix.diff.proof.translate import limit_formula
from opmatrix.diff.proof.variables import Variables
from opmatrix.graph.model import Node, Tensor
from opmatrix.limits.evaluate import limit_holds
from opmatrix.limits.facts import Facts
from opmatrix.limits.limit import Limit
from opmatrix.limits.parse import ConditionParser
from random_limits import DERIVED, FLAG, GENERAL, OWN, TYPES, Topic
from support import backend

ROUNDS = int(os.environ.get("OPMATRIX_DIFF_ROUNDS", "1"))
SHAPES = [None, (), (4,), (2, 4), (2, None), (1, 2, 8), (1, 2, 8, 8), (1, 4, None, 2), (3, 3, 4, 8)]
LISTS = [(), (1,), (2,), (1, 1), (1, 2), (2, 2), (3, 1), (4, 4, 4)]
ATTRIBUTES = {
    "Conv": {
        "group": [1, 2, 3, 4, 5, 6, 8],
        "strides": LISTS,
        "dilations": LISTS,
        "kernel_shape": LISTS,
        "auto_pad": ["VALID", "SAME_UPPER", "SAME_LOWER"],
    },
    "Softmax": {"axis": [-2, -1, 0, 1, 2, 3]},
    "ReduceMax": {"axes": [(), (-1,), (1,), (3,), (0, 1), (1, 0), (-1, -2), (2, -4)]},
    "HardSigmoid": {"alpha": [0.0, 0.1, 0.15, 0.5, 1.0, 2.0, 4.0, float("nan"), float("inf")]},
    "Cast": {"to": [1, 6, 7, 10, 11]},
    "Custom": {"size": [1, 2, 2.5, 4, "2", "wide", "WIDE", "tall", *LISTS, ("wide", 2)]},
}
# Nothing defines a custom operator, so lint lets a test of a list go without `some` or `every`.
MORE = [
    ("Custom", Topic("attr.size", (1, 2, 4), others=("input.0.shape", "input.0.rank"))),
    ("Custom", Topic("attr.size", (1, 2, 4), True, ("input.0.shape",), ((1, 2), (2,)))),
    ("Custom", Topic("attr.size", ("wide", "Tall", "2"))),
    ("Custom", Topic("input.1.type", TYPES)),
    ("Conv", Topic("input.*.shape", (1, 2, 4), True, ("output.0.shape",), ((2, 4), (4,)))),
    ("Conv", Topic("input.W.value", (0, 1, 2), True)),
    ("Conv", Topic("input.W.value.abs_sum_0", (2, 8, 10**4), True)),
    ("Conv", Topic("input.X.shape.from_1.static", FLAG)),
]
CASES = [
    *((operator, topic) for operator, topics in OWN.items() for topic in topics),
    *(("Conv", topic) for topic in GENERAL),
    *MORE,
]


@pytest.fixture(scope="module")
def onnx_set():
    return backend("operators: {ai.onnx: {Abs: supported}}").opsets["ai.onnx"].operator_set


def tensor(random, type_name):
    shape = random.choice(SHAPES)
    dynamic = {axis for axis, size in enumerate(shape or ()) if size is None}
    found = Tensor("t", type_name, shape, frozenset(dynamic if random.random() < 0.5 else ()))
    found.constant = random.choice((True, False, None))
    if shape and None not in shape and random.random() < 0.7:
        values = numpy.full(shape, random.choice((0, 1, 2)))
        values.flat[0] = random.choice((0, 1, 2))
        found.read = lambda: values
    return found


def node(random, operator):
    """Its values may be unknown or absent, but its types are those of a valid node."""
    name = random.choice(TYPES[:3])
    count = {"Conv": random.choice((2, 3)), "Custom": random.choice((0, 1, 2))}.get(operator, 1)
    inputs = tuple(tensor(random, name) for _ in range(count))
    given = ATTRIBUTES[operator].items()
    attributes = {key: random.choice(values) for key, values in given if random.random() < 0.8}
    return Node("n", "ai.onnx", operator, 17, inputs, (tensor(random, name),), attributes)


def parsed(data):
    parser = ConditionParser({}, DERIVED, Problems())
    kind = next(iter(data))
    condition = () if kind == "text" else parser.condition(data[kind])
    return Limit(kind, condition, data.get("text", ""), parser.condition(data.get("when", {})))


@pytest.mark.parametrize(("operator", "topic"), CASES, ids=lambda x: getattr(x, "subject", x))
@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_node_that_keeps_the_premises_keeps_what_is_proved(onnx_set, operator, topic, seed):
    random = Random(f"{seed} {topic}")
    definition = onnx_set.definition(operator, 17)
    topics = (topic,) * 6 + (random.choice(GENERAL),)
    limits = [parsed(random_limits.limit(random, topics)) for _ in range(36)]
    nodes = [Facts(node(random, operator), definition) for _ in range(70)]
    keepers = [{n for n, facts in enumerate(nodes) if limit_holds(x, facts)} for x in limits]
    variables = Variables(definition, (clause for limit in limits for clause in limit.clauses()))
    formulas = [limit_formula(limit, variables, {}) for limit in limits]
    numbers = range(len(limits))
    proofs = 0
    for given in (*itertools.combinations(numbers, 1), *itertools.pairwise(numbers)):
        premises = Premises(formulas[number] for number in given)
        kept = set.intersection(*(keepers[number] for number in given))
        for goal in numbers:
            if goal not in given and premises.prove(formulas[goal]) == "proved":
                proofs += 1
                assert kept <= keepers[goal], ([limits[n] for n in given], limits[goal])
    assert proofs > 10
