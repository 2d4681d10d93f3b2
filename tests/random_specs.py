"""Specs drawn at random, changes to them, and small models to try on them."""

import copy
import json

import numpy
import onnx

import random_limits
from models import onnx_model, write
from opmatrix.lint.catalogue import linting_catalogue
from random_limits import DERIVED, GENERAL, OWN

DEVICES = ["A", "B"]
FLOATS = ["float32", "float16", "float64"]
OPERATORS = ["Conv", "Softmax", "HardSwish", "HardSigmoid", "Mul", "Sigmoid", "Cast", "Abs"]
OPERATORS += ["ReduceMax", "Sub", "Exp", "ReduceSum", "Div", "Constant"]
FAVOURITES = OPERATORS[:7] * 3 + OPERATORS
VERSIONS = ["1-13", "14+", "14-17", "18+", "1-17"]
CHAINS = [
    ["Sigmoid", "Mul"],
    ["Conv", "Sigmoid"],
    ["Conv", "Sigmoid", "Mul"],
    ["Sigmoid", "Mul", "Abs"],
    ["Mul", "Abs"],
    ["HardSwish", "Abs"],
]
CASTS = [
    {},
    {"float16": "float32"},
    {"float16": "float64"},
    {"float16": "float32", "float64": "float32"},
    {"float32": "float16"},
]
WAIVERS = ["status", "types", "limits"]


def load(spec):
    """None if lint finds an error in it."""
    head = {"format": 1, "kind": "backend", "id": "acme", "name": "Acme", "release": "1"}
    inspected = linting_catalogue().inspect_text(json.dumps({**head, **spec}), "acme.yaml")
    if any(found.severity == "error" for found in inspected.diagnostics):
        return None
    return inspected.spec


def some_of(random, items):
    return random.sample(items, random.randint(1, len(items)))


def scoped(random, holder, chance):
    if random.random() < chance:
        holder["devices"] = [random.choice(DEVICES)]
    if random.random() < chance:
        holder["versions"] = random.choice(VERSIONS)
    return holder


def new_limit(random, operator=None):
    topics = OWN.get(operator, ()) * 2 + GENERAL
    if operator not in (None, "Conv", "Mul", "Sub", "Div"):
        topics = tuple(topic for topic in topics if not topic.subject.startswith("input.1"))
    found = scoped(random, random_limits.limit(random, topics), 0.2)
    if random.random() < 0.1:
        found["effect"] = random.choice(("slow", "crash"))
    return found


def new_entry(random, operator):
    if random.random() < 0.08:
        return scoped(random, {"status": random.choice(("unsupported", "planned"))}, 0.1)
    entry = scoped(random, {}, 0.1)
    if random.random() < 0.4:
        entry["types"] = some_of(random, FLOATS)
    if random.random() < (0.35 if operator in OPERATORS[:3] else 0.15):
        entry["limits"] = [new_limit(random, operator)]
    if operator in ("Sigmoid", "Mul") and random.random() < 0.3:
        entry["how"] = "fused"
    return entry


def new_pattern(random):
    nodes = [{"operator": operator} for operator in random.choice(CHAINS)]
    for node in nodes:
        if random.random() < 0.3:
            node["waives"] = some_of(random, WAIVERS)
        if random.random() < 0.2:
            node["limits"] = [new_limit(random, node["operator"])]
        if random.random() < 0.1:
            node["when"] = random_limits.condition(random, GENERAL[:7], False)
    return {"nodes": nodes}


def new_spec(random):
    listed = [name for name in OPERATORS if random.random() < 0.8]
    functions = random.choice(("keep", "expand", "expand", "expand-unchanged"))
    return {
        "devices": list(DEVICES),
        "derived": DERIVED,
        "computes_as": random.choice(CASTS[:2] + CASTS),
        "folds_constants": random.random() < 0.7,
        "opsets": {"ai.onnx": {"functions": functions, "through": random.choice((17, 22, 22))}},
        "limits": [new_limit(random) for _ in range(random.choice((0, 0, 1)))],
        "patterns": {f"p{n}": new_pattern(random) for n in range(random.choice((0, 1, 2, 3)))},
        "operators": {"ai.onnx": {name: new_entry(random, name) for name in listed}},
    }


class Editor:
    """Changes one thing in a copy of a spec. A change that finds nothing to change does nothing."""

    def __init__(self, random, spec):
        self.random, self.spec = random, copy.deepcopy(spec)
        self.opset = self.spec["opsets"]["ai.onnx"]
        self.entries = self.spec["operators"]["ai.onnx"]
        self.name = random.choice(FAVOURITES)
        self.entry = self.entries.get(self.name, {})
        self.nodes = [node for item in self.spec["patterns"].values() for node in item["nodes"]]
        self.node = random.choice(self.nodes or [{"operator": "Abs"}])
        holders = [(None, self.spec), *self.entries.items()]
        holders += [(node["operator"], node) for node in self.nodes]
        limited = [pair for pair in holders if pair[1].get("limits")]
        self.owner, holder = random.choice(limited or [(None, {"limits": [{}]})])
        self.limits = holder["limits"]
        self.limit = random.choice(self.limits)

    def loosen_by_removing_a_limit(self):
        self.limits.remove(self.limit)

    def loosen_by_an_alternative(self):
        if "require" in self.limit:
            other = random_limits.condition(self.random, GENERAL[:7], True)
            self.limit["require"] = {"any": [self.limit["require"], other]}

    def loosen_by_a_premise(self):
        self.limit.setdefault("when", random_limits.condition(self.random, GENERAL[:7], False))

    def loosen_a_test(self):
        for subject, test in self.limit.get("require", {}).items():
            if isinstance(test, dict) and isinstance(test.get("max"), int) and test["max"] >= 0:
                test["max"] += 1
            elif isinstance(test, dict) and len(test) > 1:
                test.popitem()
            elif subject.endswith("type") and not isinstance(test, dict):
                self.limit["require"][subject] = list(random_limits.TYPES)

    def loosen_by_scoping_a_limit(self):
        key, values = self.random.choice((("devices", [["A"], ["B"]]), ("versions", VERSIONS)))
        self.limit.setdefault(key, self.random.choice(values))

    def loosen_by_a_type(self):
        if "types" in self.entry:
            self.entry["types"] = sorted({*self.entry["types"], self.random.choice(FLOATS)})

    def loosen_an_entry(self):
        if "status" not in self.entry:
            self.entry.pop(self.random.choice(("devices", "versions", "types", "how")), None)

    def loosen_by_listing(self):
        if self.name not in self.entries or "status" in self.entry:
            self.entries[self.name] = {}

    def loosen_by_waiving(self):
        self.node["waives"] = sorted({*self.node.get("waives", ()), self.random.choice(WAIVERS)})

    def loosen_the_cover(self):
        self.opset["through"] = 23

    def replace_a_limit(self):
        self.limit.clear()
        self.limit.update(new_limit(self.random, self.owner))

    def replace_a_test(self):
        topics = {topic.subject: topic for topic in OWN.get(self.owner, ()) + GENERAL}
        key = self.random.choice(("require", "forbid", "when"))
        for subject in topics.keys() & list(self.limit.get(key, {}))[:1]:
            test = random_limits.whole_test(self.random, topics[subject], key == "require")
            self.limit[key][subject] = test

    def respell_a_limit(self):
        """The same test, negated under the other key: often, but not always, the same limit."""
        for old, new in (("require", "forbid"), ("forbid", "require")):
            if len(self.limit.get(old, {})) == 1 and "any" not in self.limit[old]:
                self.limit[new] = {key: {"not": test} for key, test in self.limit.pop(old).items()}
                return

    def unscope_a_limit(self):
        self.limit.pop(self.random.choice(("devices", "versions", "when", "effect")), None)

    def change_an_effect(self):
        self.limit["effect"] = self.random.choice(("slow", "crash", "rejected"))

    def add_a_limit(self):
        choices = ((None, self.spec), (self.name, self.entry), (self.node["operator"], self.node))
        operator, holder = self.random.choice(choices)
        holder.setdefault("limits", []).append(new_limit(self.random, operator))

    def hand_general_limits_to_operators(self):
        for entry in self.entries.values():
            if "status" not in entry:
                entry["limits"] = entry.get("limits", []) + self.spec["limits"]
        self.spec["limits"] = []

    def restate_types(self):
        if types := self.entry.pop("types", None):
            subject = self.random.choice(("input.0.type", "output.0.type"))
            others = [name for name in [*FLOATS, "int32"] if name not in types]
            forms = ({"require": {subject: types}}, {"forbid": {subject: others}})
            self.entry.setdefault("limits", []).append(self.random.choice(forms))

    def change_types(self):
        self.entry["types"] = some_of(self.random, FLOATS)

    def drop_a_type(self):
        types = self.entry.get("types", FLOATS)
        self.entry["types"] = self.random.sample(types, max(len(types) - 1, 1))

    def replace_an_entry(self):
        self.entries[self.name] = new_entry(self.random, self.name)

    def scope_an_entry(self):
        scoped(self.random, self.entry, 0.6)

    def unlist(self):
        self.entries.pop(self.random.choice((self.name, "HardSwish")), None)

    def add_a_pattern(self):
        patterns = list(self.spec["patterns"].items())
        patterns.insert(self.random.randint(0, len(patterns)), ("new", new_pattern(self.random)))
        self.spec["patterns"] = dict(patterns)

    def reorder_or_drop_patterns(self):
        patterns = list(self.spec["patterns"].items())
        self.random.shuffle(patterns)
        self.spec["patterns"] = dict(patterns[self.random.choice((0, 0, 1)) :])

    def change_a_pattern_node(self):
        if self.random.random() < 0.5:
            self.node["waives"] = self.random.sample(WAIVERS, self.random.randint(0, 2))
        else:
            self.node["when"] = random_limits.condition(self.random, GENERAL[:7], False)

    def change_casts(self):
        self.spec["computes_as"] = self.random.choice(CASTS)

    def change_functions(self):
        self.opset["functions"] = self.random.choice(("keep", "expand", "expand-unchanged"))

    def change_folding(self):
        self.spec["folds_constants"] = not self.spec["folds_constants"]

    def change_a_setting(self):
        settings = {
            "unlisted": "unsupported",
            "matching": "kernel",
            "through": self.random.choice((14, 18)),
            "accepts": self.random.choice(("1-22", "14+", "1-17")),
        }
        key = self.random.choice(list(settings))
        self.opset[key] = settings[key]


EDITS = [name for name in vars(Editor) if not name.startswith("_")]


def edited(random, spec):
    """The name of a change that changes something, and the spec after it."""
    while True:
        editor, edit = Editor(random, spec), random.choice(EDITS)
        getattr(editor, edit)()
        if json.dumps(editor.spec) != json.dumps(spec):
            return edit, editor.spec


IMAGE, FILTER = "T[1, 2, 8, 8] x", "T[4, 2, 3, 3] w"
SWISH = "s = Sigmoid(x) y = Mul(x, s)"
# The inputs, the nodes, and the shape of `k`, a constant.
GRAPHS = [
    (f"{IMAGE}, {FILTER}", "y = Conv(x, w)", None),
    (IMAGE, "y = Conv<strides = [1, 2], group = 2>(x, k)", (2, 1, 1, 3)),
    (f"{IMAGE}, T[4] b", "w = Abs(k) y = Conv<strides = [2, 2]>(x, w, b)", (4, 2, 1, 1)),
    ("T[N, 2, 4] x", 'y = Conv<auto_pad = "VALID", strides = [3]>(x, k)', (2, 2, 1)),
    ("T[2, 4] x", "y = Softmax<axis = -1>(x)", None),
    (IMAGE, "y = Softmax<axis = 3>(x)", None),
    ("T[1, 2, 4] x", "y = Softmax<axis = 1>(x)", None),
    ("T[2, 4] x", "y = HardSwish(x)", None),
    ("T[N, 2, 8, 8] x", "y = HardSwish(x)", None),
    (IMAGE, "h = HardSwish(x) y = Abs(h)", None),
    ("T[4] x", "y = HardSigmoid<alpha = 0.5>(x)", None),
    ("T[2, 4] x", "y = Cast<to = 10>(x)", None),
    ("T[2, 4] x", "y = Cast<to = 11>(x)", None),
    ("T[2, 4] x", "y = ReduceMax(x)", None),
    ("T[2, 4] x", "c = Abs(k) y = Mul(x, c)", (4,)),
    ("T[2, 4] x", "c = Constant<value = T[1] {1}>() y = Mul(x, c)", None),
    ("T[2, 4] x", "y = Sigmoid(x)", None),
    ("T[2, 4] x", SWISH, None),
    (IMAGE, "s = Sigmoid(x) m = Mul(x, s) y = Abs(m)", None),
    (IMAGE, "c = Conv(x, k) s = Sigmoid(c) y = Mul(s, s)", (4, 2, 3, 3)),
]
ONNX_TYPES = {"float32": "float", "float16": "float16", "float64": "double"}


def write_models(folder):
    """Each graph in each type, at two of four opsets."""
    paths = []
    for number, (inputs, body, stored) in enumerate(GRAPHS):
        for position, (name, word) in enumerate(ONNX_TYPES.items()):
            for opset in (14, 18) if (number + position) % 2 else (13, 22):
                opset = max(opset, 14) if "HardSwish" in body else opset
                constants = {"k": numpy.ones(stored, name)} if stored else None
                text = (part.replace("T[", f"{word}[") for part in (inputs, body))
                model = onnx.shape_inference.infer_shapes(
                    onnx_model(*text, opset, constants, ir=10), strict_mode=True
                )
                paths.append(write(folder / f"{number}-{name}-{opset}.onnx", model))
    return paths
