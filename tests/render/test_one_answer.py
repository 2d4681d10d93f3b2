"""On random specs, the table, the constants, the JSON and the site's data agree with `check`."""

import json
import random
import re
from itertools import product

import onnx
import pytest
from onnx import TensorProto, helper

import opmatrix
from opmatrix.site.content import Content, Section
from opmatrix.site.details import Details
from opmatrix.site.paths import HOME
from opmatrix.site.release import Release
from opmatrix.site.script_data import script_data
from opmatrix.site.templating import SiteTemplates
from render.pages import Page

SEEDS = range(60)
DEVICES = ("A", "B", "C")
OPSETS = (12, 13, 14, 19, 22)
TYPES = {
    "float32": TensorProto.FLOAT,
    "float16": TensorProto.FLOAT16,
    "float64": TensorProto.DOUBLE,
}
# Each with its first version and a later one. The body of HardSwish is HardSigmoid and Mul.
OPERATORS = {
    "Abs": (1, 13),
    "Constant": (1, 19),
    "HardSigmoid": (1, 22),
    "HardSwish": (14, 22),
    "Mul": (1, 14),
    "Relu": (1, 14),
    "Sigmoid": (1, 13),
}
FUNCTIONS = {"HardSigmoid", "HardSwish", "Relu"}
PATTERN = ("Sigmoid", "Abs")
# The nodes have rank 2, and every limit here lets float32 through.
LIMITS = (
    {"require": {"output.0.rank": {"max": 4}}},
    {"require": {"output.0.type": ["float32", "float64"]}},
    {"forbid": {"output.0.type": "float64"}},
    {"require": {"output.0.type": "float32"}, "effect": "slow"},
)


def random_limits(rng, cut):
    limits = [dict(limit) for limit in rng.sample(LIMITS, rng.choice((0, 0, 1, 2)))]
    for limit in limits:
        limit.update(rng.choice(({}, {}, {"devices": ["B"]}, {"versions": f"{cut}+"})))
    return limits


def random_entries(rng, name):
    first, cut = OPERATORS[name]
    versions = rng.choice(([{}], [{"versions": f"{first}-{cut - 1}"}, {"versions": f"{cut}+"}]))
    entries = []
    for scope in versions:
        for devices in rng.choice(([None], [None], [["A"], ["B", "C"]], [["A", "B"], ["C"]])):
            entry = {**scope, "status": rng.choice(("supported",) * 4 + ("unsupported", "planned"))}
            if devices:
                entry["devices"] = devices
            if entry["status"] == "supported":
                entry["how"] = rng.choice(("native", "native", "native", "folded", "fused"))
                entry["limits"] = random_limits(rng, cut)
                if rng.random() < 0.6:
                    entry["types"] = ["float32", *rng.choice(([], ["float16"], ["float64"]))]
            if rng.random() < 0.8:
                entries.append(entry)
    return entries


def random_spec(seed):
    rng = random.Random(seed)
    coverage = {
        "through": rng.choice((19, 22, 22)),
        "matching": rng.choice(("opset", "kernel")),
        "unlisted": rng.choice(("unknown", "unsupported")),
        "functions": rng.choice(("keep", "expand", "expand-unchanged")),
        **rng.choice(({}, {}, {"accepts": "13+"})),
    }
    entries = {name: random_entries(rng, name) for name in OPERATORS if rng.random() < 0.8}
    nodes = [
        {"operator": name, "waives": rng.sample(("status", "types", "limits"), rng.randrange(3))}
        for name in PATTERN
    ]
    return {
        "format": 1,
        "kind": "backend",
        "id": "acme",
        "name": "Acme",
        "release": "1",
        "suppress": {"unknown-version": "The ranges are drawn at random."},
        "devices": DEVICES,
        "folds_constants": rng.random() < 0.5,
        "computes_as": rng.choice(({}, {"float16": "float32"})),
        "limits": random_limits(rng, 14),
        "opsets": {"ai.onnx": coverage},
        "patterns": {"p": {"nodes": nodes}},
        "operators": {"ai.onnx": {name: some for name, some in entries.items() if some}},
    }


def operators_in(opset):
    return [name for name, (first, _) in OPERATORS.items() if first <= opset]


def model_of(opset):
    """Each operator alone on each type, and the pattern on each type."""
    nodes, inputs, outputs = [], [], []
    for kind, code in TYPES.items():
        inputs.append(helper.make_tensor_value_info(kind, code, [2, 2]))
        for name in operators_in(opset):
            label = f"{name} {kind} alone"
            given = {"Constant": [], "Mul": [kind, kind]}.get(name, [kind])
            value = {} if given else {"value": helper.make_tensor("v", code, [2, 2], [0] * 4)}
            nodes.append(helper.make_node(name, given, [label], label, **value))
            outputs.append(helper.make_tensor_value_info(label, code, [2, 2]))
        source = kind
        for name in PATTERN:
            label = f"{name} {kind} chained"
            nodes.append(helper.make_node(name, [source], [label], label))
            source = label
        outputs.append(helper.make_tensor_value_info(source, code, [2, 2]))
    graph = helper.make_graph(nodes, "g", inputs, outputs)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=10)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    paths = {opset: tmp_path_factory.mktemp("models") / "m.onnx" for opset in OPSETS}
    for opset, path in paths.items():
        onnx.save(model_of(opset), path)
    return paths


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    return SiteTemplates(tmp_path_factory.mktemp("templates"), directory_urls=True)


@pytest.fixture(scope="module", params=SEEDS)
def spec(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("spec") / "acme.json"
    path.write_text(json.dumps(random_spec(request.param)))
    return opmatrix.load_backend(path)


@pytest.fixture(scope="module")
def verdicts(spec, models):
    """By operator, type, "alone" or "chained", opset and device."""
    found = {}
    for opset, path in models.items():
        for result in opmatrix.check_model(path, spec):
            reasons = [*result.reasons, *result.nodes[0].reasons]
            # No node of a model that is not loaded runs, a constant included.
            is_refused = any("refuses" in str(reason) for reason in reasons)
            for node in result.nodes:
                verdict = "blocked" if is_refused else node.verdict
                found[*node.name.split(), opset, result.device] = verdict
    return found


@pytest.fixture(scope="module")
def data(spec):
    return json.loads(opmatrix.render_spec(spec, "json"))


def within(ranges, number, open_means_one=False):
    for first, rest in re.findall(r"(\d+)(\+|-\d+)?", ranges):
        last = int(rest[1:]) if rest.startswith("-") else int(first)
        if rest == "+" and not open_means_one:
            last = number
        if int(first) <= number <= last:
            return True
    return False


def speaks_of(remark, opset, device):
    since = re.search(r"(?i)from opset (\d+)", remark)
    opsets = re.search(r"(?i)in opsets? ([\d, and-]+)", remark)
    devices = re.findall(r"\b[ABC]\b", remark)
    if (since and opset < int(since[1])) or (opsets and not within(opsets[1], opset)):
        return False
    return not devices or device in devices


def read(data, name, opset, device):
    """The verdicts on a lone float32 node that a reader of the JSON would find possible."""
    coverage, operator = data["opsets"]["ai.onnx"], data["operators"]["ai.onnx"].get(name)
    unlisted = {"blocked" if coverage["unlisted"] == "unsupported" else "unknown"}
    by_body = {"runs", "blocked", "unknown"}
    if coverage["accepts"] and not within(coverage["accepts"], opset):
        return {"blocked"}
    if name in coverage["exempt"]:
        return {"runs"}
    if opset > coverage["through"]:
        # A declaration passes in any opset that is loaded.
        return {"unknown", "runs"} if name == "Constant" else {"unknown"}
    if operator is None:
        opsets = coverage["partly_expanded"].get(name, "1+" if name in coverage["expanded"] else "")
        return by_body if within(opsets, opset) else unlisted
    is_kernel = coverage["matching"] == "kernel"
    version = onnx.defs.get_schema(name, opset).since_version if is_kernel else opset
    claim = {"blocked"}
    if operator["how"]:
        claim = {"runs"} if within(operator["versions"] or "1-99", version, is_kernel) else unlisted
    for remark in operator["remarks"]:
        if "lets it pass" in remark:
            return {"runs"}
        if "not covered here" in remark:
            claim = unlisted
        elif remark.startswith(("Runs only on", "Listed only for")):
            if not speaks_of(remark, opset, device):
                claim = {"blocked" if remark.startswith("Runs") else "unknown"}
        elif not speaks_of(remark, opset, device):
            continue
        elif remark.startswith(("Not supported", "Planned")):
            claim = {"blocked"}
        elif remark.startswith("Runs only inside"):
            # Without a scope of its own, it need not speak of what lies outside `versions`.
            claim = {"blocked"} | (claim - {"runs"} if remark.endswith("pattern.") else set())
        elif remark.startswith(("Not listed", "Known to run only inside")):
            claim = {"unknown"}
        elif "function body" in remark:
            claim = by_body
    return claim


def test_the_json_says_what_check_says(data, verdicts):
    for opset, device in product(OPSETS, DEVICES):
        for name in operators_in(opset):
            claim = read(data, name, opset, device)
            assert verdicts[name, "float32", "alone", opset, device] in claim, (name, opset, device)


def test_the_table_and_the_constants_say_what_the_json_says(spec, data):
    page = Page(opmatrix.render_spec(spec, "support-table"))
    constants = {}
    exec(opmatrix.render_spec(spec, "constants"), constants)
    words = {"supported": "Supported", "limited": "Supported*", "planned": "Planned"}
    operators = data["operators"]["ai.onnx"]
    rows = {row["Operator"]: row for row in page.all_rows("Status")}
    assert set(rows) == set(operators)
    for name, operator in operators.items():
        row = rows[name]
        assert row["Status"] == words.get(operator["status"], "Not supported")
        assert row.get("Versions", "") == (operator["versions"] or "")
        said = [*operator["remarks"], *(limit["sentence"] for limit in operator["limits"])]
        shown = row.get("Notes", "").splitlines()
        if operator["status"] == "limited":
            shown = page.limits_of(name)
        # An item under a shared opener begins with a capital, which its sentence does not have.
        expected = {sentence.replace("`", "").lower() for sentence in said}
        assert sorted(map(str.lower, shown)) == sorted(expected)
        support = {"status": operator["status"], "versions": operator["versions"], "limits": said}
        item = constants["OPERATOR_SUPPORT"]["ai.onnx"][name]
        assert {key: item[key] for key in support} == support


def test_the_constants_name_an_operator_that_has_a_kernel_of_its_own(spec, data, verdicts):
    constants = {}
    exec(opmatrix.render_spec(spec, "constants"), constants)
    [running] = constants["OPERATORS"].values()
    for name in set(OPERATORS) - FUNCTIONS - {"Constant"}:
        remarks = data["operators"]["ai.onnx"].get(name, {"remarks": []})["remarks"]
        if not any("not covered here" in remark for remark in remarks):
            alone = [v for key, v in verdicts.items() if key[:3] == (name, "float32", "alone")]
            assert (name in running) == ("runs" in alone), name


def site_data(spec, templates):
    release = Release(spec, "acme/1")
    release.siblings = [release]
    section = Section(spec.opsets["ai.onnx"].operator_set, "onnx", [release])
    # The other 200 operators would only cost time.
    section.names = list(OPERATORS)
    content = Content([release], {"ai.onnx": section})
    files = dict(script_data(content, Details(templates), templates.links(HOME)))
    return json.loads(files[release.support_path])


def fits(mark, alone):
    """Whether a mark is true of the verdicts on each device."""
    match mark:
        case "supported" | "exempt":
            return alone == {"runs"}
        case "limited":
            return "runs" in alone
        case "unsupported" | "excluded":
            return alone == {"blocked"}
        case "uncovered":
            return alone == {"unknown"}
        case "fused" | "planned" | "unlisted":
            return "runs" not in alone
    return mark == "expanded"


def test_the_sites_data_says_what_check_says(spec, templates, verdicts):
    site = site_data(spec, templates)
    for opset, kind in product(OPSETS, TYPES):
        for name in operators_in(opset):
            ranges = site["sets"]["ai.onnx"][name]["opsets"]
            [marks] = (site["marks"][n] for first, last, n in ranges if first <= opset <= last)
            alone = {verdicts[name, kind, "alone", opset, device] for device in DEVICES}
            if marks[kind] == "untyped":
                # It may need its pattern, which the mark for any type tells.
                assert "runs" in alone or marks[""] in ("fused", "limited", "expanded")
            else:
                assert fits(marks[kind], alone), (name, kind, opset, marks[kind], alone)
            if kind == "float32":
                assert fits(marks[""], alone), (name, opset, marks[""], alone)
            if marks[kind] == "expanded":
                assert name in FUNCTIONS
            chained = {verdicts.get((name, kind, "chained", opset, device)) for device in DEVICES}
            if "runs" in chained:
                assert marks[kind] in ("supported", "limited", "untyped", "fused"), (name, opset)
