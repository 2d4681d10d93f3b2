"""The names that `opmatrix` exports: their signatures, and the members of their results."""

import inspect
from collections import Counter
from pathlib import Path

import pytest

import opmatrix

# The rest of the first two is the resolved model, which `render -t json` stands for.
# The others are only ever returned, so their constructors are not held.
PUBLIC_MEMBERS = {
    "Backend": {"id", "name", "release", "reference", "title", "description", "devices", "source"},
    "Opset": {"number"},
    "Suggestion": {"changes", "text", "outcome", "compute", "covered", "total"},
    "Measurement": {
        *("yaml", "backend", "probes", "operators", "not_probed", "timed_out", "left_open"),
        *("unexplained", "disagreements"),
    },
}
INTERNAL_MEMBERS = {
    *("at", "flag", "evidence", "causes", "details", "share_of", "least_work", "work"),
    *("follows_from", "left_out", "seconds", *dir(Exception)),
}
# Other objects that a user reaches through a result.
INNER = {
    "Backend.source": lambda found: found["Backend"].source,
    "Verification.false_claims[]": lambda found: found["Verification"].false_claims[0],
    "Verification.not_probed[]": lambda found: found["Verification"].not_probed[0],
}
REASON = {"verdict": "blocked", "cause": "`X` is bad.", "found": "it is 3", "way_out": "Mend it."}
CONSTRUCTORS = {
    "Reason": REASON,
    "NodeResult": {
        "name": "n",
        "operator": "Abs",
        "operator_set": "ai.onnx",
        "reasons": (),
        "counted": False,
        "pattern": "swish",
    },
    "CheckResult": {
        "model": "m",
        "backend": "acme",
        "name": "Acme",
        "release": "1",
        "device": "A1",
        "nodes": (),
        "partitions": 2,
        "reasons": (),
    },
    "Diagnostic": {
        "file": "a",
        "line": 1,
        "column": 2,
        "severity": "error",
        "code": "syntax",
        "message": "It is `bad`.",
        "hint": "Mend it.",
    },
    "Change": {"opset": "a", "operator": "b", "kind": "status", "message": "`c`.", "loss": True},
    "Diff": {"old": "a", "new": "b", "changes": ()},
    "FileChange": {"path": Path("a"), "state": "stale", "old": b"a", "new": b"b"},
    "ImportResult": {
        "file": "a",
        "yaml": "b",
        "flagged": {"c": [1]},
        "tables": ["d"],
        "rows": Counter(e=1),
        "statuses": Counter(f=2),
        "unread_passages": 3,
    },
    "Verification": {
        "spec": "a",
        "runtime": "b",
        "version": "1",
        "device": "A1",
        "probes": [],
        "not_probed": [],
    },
    "OpmatrixError": {"message": "It is bad.", "hint": "Mend it."},
    "SpecError": {"diagnostics": []},
}


def parameters(name, function, only=None, defaults=True):
    for number, part in enumerate(inspect.signature(function).parameters.values()):
        if only is not None and part.name not in only:
            continue
        place = "" if part.kind == part.KEYWORD_ONLY else f" {number}"
        fact = f"{name}({part.name}) {part.kind.name.lower()}{place}"
        yield fact
        if part.default is not part.empty or part.kind in (part.VAR_POSITIONAL, part.VAR_KEYWORD):
            yield f"{fact} optional"
        if defaults and part.default is not part.empty:
            yield f"{fact} = {'a function' if callable(part.default) else repr(part.default)}"


def signatures():
    for name in opmatrix.__all__:
        item = getattr(opmatrix, name)
        yield name
        if name in CONSTRUCTORS:
            yield from parameters(name, item, CONSTRUCTORS[name], defaults=False)
        elif not inspect.isclass(item):
            yield from parameters(name, item)


def kind(value):
    kinds = (type(None), bool, int, str, bytes, Path, tuple, list, Counter, dict)
    found = (known.__name__ for known in kinds if isinstance(value, known))
    return next(found, "method" if callable(value) else "object")


def raised(function, *arguments):
    with pytest.raises(opmatrix.OpmatrixError) as caught:
        function(*arguments)
    return caught.value


def results():
    checked = opmatrix.check_model("mixed.onnx", "acme.yaml")[0]
    split = opmatrix.check_model("blocked.onnx", "split.yaml")[0]
    diff = opmatrix.diff_specs("old.yaml", "new.yaml")
    who = {"opset": "ai.onnx", "id": "a", "release": "1"}
    return {
        "Backend": opmatrix.load_backend("acme.yaml"),
        "Opset": opmatrix.load_spec("ai.onnx@17"),
        "CheckResult": checked,
        "NodeResult": checked.nodes[-1],
        "Reason": checked.nodes[-1].reasons[0],
        "Suggestion": split.suggestions[0],
        "Measurement": opmatrix.measure_runtime("true", **who, operators=["Abs"], effort=0.25),
        "Diagnostic": opmatrix.lint_specs("error.yaml")[0],
        "Diff": diff,
        "Change": next(change for change in diff.changes if change.operator == "Conv"),
        "FileChange": opmatrix.generate(check=True)[0],
        "ImportResult": opmatrix.import_table("operators.md", **who),
        "Verification": opmatrix.verify_spec("claims.yaml", "sh runtime.sh 1"),
        "OpmatrixError": raised(opmatrix.load_spec, "absent"),
        "SpecError": raised(opmatrix.load_spec, "error.yaml"),
    }


def members(name, instance, before):
    known = {fact.split()[0].rpartition(".") for fact in before}
    names = {*dir(instance), *(member for owner, _, member in known if owner == name)}
    for member in PUBLIC_MEMBERS.get(name, names - INTERNAL_MEMBERS):
        if member[0] != "_" and hasattr(instance, member):
            value = getattr(instance, member)
            yield f"{name}.{member} {kind(value)}"
            if callable(value):
                yield from parameters(f"{name}.{member}", value)


def test_no_name_or_parameter_is_gone_or_changed(released):
    released.hold("python-signatures", signatures())


def test_nothing_has_gained_a_required_argument(released):
    before = released["python-signatures"]
    for name in before.intersection(opmatrix.__all__) - set(PUBLIC_MEMBERS):
        facts = set(parameters(name, getattr(opmatrix, name), defaults=False))
        new = (fact for fact in facts - before if not fact.endswith(" optional"))
        assert [fact for fact in new if f"{fact} optional" not in facts] == []


def test_real_results_keep_their_members(project, released):
    found = results()
    for name, instance in found.items():
        assert isinstance(instance, getattr(opmatrix, name))
    found.update({name: reach(found) for name, reach in INNER.items()})
    before = released["python-members"]
    facts = [fact for name, item in found.items() for fact in members(name, item, before)]
    released.hold("python-members", facts)

    checked, verified = found["CheckResult"], found["Verification"]
    assert [checked.count(verdict) for verdict in ("runs", "unknown", "blocked")] == [3, 0, 1]
    assert checked.as_json()["total"] == checked.total == 4
    assert verified.totals()["false_claims"] == len(verified.false_claims)
    assert verified.as_json()["families"] == verified.agreement()
    assert found["SpecError"].diagnostics == [found["Diagnostic"]]
    assert found["Change"].as_json()["kind"] == "limit-tightened"
    assert isinstance(found["FileChange"].diff(), str)
    assert isinstance(found["ImportResult"].summary(), str)


@pytest.mark.parametrize("name", CONSTRUCTORS)
def test_results_can_be_built_by_position_and_by_name(name):
    build, fields = getattr(opmatrix, name), CONSTRUCTORS[name]
    for made in (build(*fields.values()), build(**fields)):
        assert {field: getattr(made, field) for field in fields} == fields
        assert all(kind(getattr(made, field)) == kind(fields[field]) for field in fields)


def test_results_that_a_user_builds_behave_as_values():
    reason = opmatrix.Reason(**REASON)
    assert {reason} == {opmatrix.Reason(**REASON)}
    assert all(REASON[field] in str(reason) for field in ("cause", "found", "way_out"))
    bare = opmatrix.Reason("runs", "Slow.")
    assert (bare.found, bare.way_out, str(bare)) == ("", "", "Slow.")
    node = opmatrix.NodeResult("n", "Abs", "ai.onnx", (reason,))
    assert (node.verdict, node.counted, node.pattern) == ("blocked", True, None)
    result = opmatrix.CheckResult("m", "acme", "Acme", "1", None, (node,), 0)
    assert result.as_json()["nodes"][0]["reasons"] == [str(reason)]
    change = opmatrix.Change(**CONSTRUCTORS["Change"])
    assert change.as_json() == CONSTRUCTORS["Change"]
    assert opmatrix.Diff("a", "b", (change,)).has_loss
    assert opmatrix.OpmatrixError("Bad.").hint == ""
