"""The probes for the toy operators."""

import json

from opmatrix.formats.probe import Plan, Probe
from opmatrix.limits.boundaries import boundaries_of, describe_boundary
from opmatrix.limits.facts import Facts
from plugins.toy.reader import MAGIC, from_bytes

TYPES = ("int8", "float32")


class ToyPlanner:
    def __init__(self, claims):
        self.operator_set = claims.operator_set

    def opsets(self, name):
        return [1]

    def plain(self, name, opset):
        return _plan(name, "type", TYPES[0], TYPES[0], {})

    def by_type(self, name, opset):
        return (_plan(name, "type", type_name, type_name, {}) for type_name in TYPES)

    def by_limit(self, name, opset, limit):
        (node,) = self.plain(name, opset).build().model.graphs[0].nodes
        facts = Facts(node, self.operator_set.definition(name, opset))
        for boundary in boundaries_of(limit, facts):
            given = {subject.name: value for subject, value in boundary if subject.root == "attr"}
            yield _plan(name, "limit", describe_boundary(boundary), TYPES[0], given)

    def at_random(self, names, random):
        type_name = random.choice(TYPES)
        return _plan(random.choice(names), "random", type_name, type_name, {})


def _plan(name, family, label, type_name, attributes):
    data = MAGIC + json.dumps({"type": type_name, "nodes": [[name, attributes]]}).encode()
    return Plan("toy", name, family, label, lambda: Probe(data, from_bytes(data)))
