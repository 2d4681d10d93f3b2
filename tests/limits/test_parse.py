import pytest

from opmatrix.core.diagnostics import Problems
from opmatrix.limits import conditions as c
from opmatrix.limits.parse import ConditionParser
from opmatrix.limits.subject import Step, SubjectError, parse_subject

FACETS = ("type", "rank", "shape", "shape.0", "shape.-1", "constant", "static", "present", "value")


def parse(condition, derived=None):
    problems = Problems()
    values = {"MODES": ["a", "b"], "KERNELS": [[1, 1], [3, 3]]}
    parsed = ConditionParser(values, derived or {}, problems).condition(condition)
    return parsed, [problem.code for problem in problems]


def test_every_form_of_subject_reads_back_as_written():
    tensors = [f"{s}.{x}.{f}" for s in ("input", "output") for x in ("X", 0, "*") for f in FACETS]
    for text in ("attr.pads", "attr.pads.0", "attr.pads.-1", "attr.pads.present", *tensors):
        assert str(parse_subject(text)) == text


def test_the_parts_of_a_subject():
    subject = parse_subject("input.1.shape.-1")
    assert (subject.root, subject.position, subject.facet) == ("input", 1, "shape")
    assert subject.steps == (Step("index", -1),)
    assert parse_subject("input.*.rank").is_group


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("attrs.mode", '"attr"'),
        ("mode", "attr.NAME"),
        ("attr.", "attr.NAME"),
        ("input.X", "rank"),
        ("input.X.rnak", '"rank"'),
        ("input.-1.rank", "count from 0"),
        ("input.@weight.rank", '"@weights"'),
        ("attr.pads.lenght", '"length"'),
        ("input.X.rank.0", ""),
        ("attr.pads.0.1", ""),
    ],
)
def test_what_is_not_a_subject(text, hint):
    with pytest.raises(SubjectError) as caught:
        parse_subject(text)
    assert hint in caught.value.hint


@pytest.mark.parametrize(
    ("data", "test"),
    [
        (4, c.OneOf((4,))),
        ([1, 2], c.OneOf((1, 2))),
        ("$MODES", c.OneOf(("a", "b"))),
        (["$MODES", "c"], c.OneOf(("a", "b", "c"))),
        ([[1, 2]], c.WholeOneOf(((1, 2),))),
        ("$KERNELS", c.WholeOneOf(((1, 1), (3, 3)))),
        ({"min": 1, "max": 3}, c.AllOf((c.Bound("min", 1), c.Bound("max", 3)))),
        ({"not": {"multiple_of": 2}}, c.Not(c.MultipleOf(2))),
        ({"same_as": "attr.y"}, c.SameAs(parse_subject("attr.y"))),
        ({"some": 2}, c.Quantified("some", c.OneOf((2,)))),
        ({"every": {"max": 2}}, c.Quantified("every", c.Bound("max", 2))),
    ],
)
def test_every_form_of_test(data, test):
    assert parse({"attr.x": data}) == ((c.Clause(parse_subject("attr.x"), test),), [])


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ([1, [2]], "bad-test"),
        ("$MODE", "unknown-reference"),
        ({"max": "derived.none"}, "unknown-reference"),
        ({"same_as": "input.*.rank"}, "bad-subject"),
        ({"max": "2 * 3"}, "bad-subject"),
    ],
)
def test_a_bad_clause_is_reported_and_the_rest_is_kept(data, code):
    assert parse({"attr.x": data, "attr.y": 1}) == (parse({"attr.y": 1})[0], [code])


@pytest.mark.parametrize(("levels", "width"), [(2000, 1), (12, 8)])
def test_derived_quantities_cannot_grow_without_bound(levels, width):
    derived = {f"d{n}": {"sum": [f"derived.d{n + 1}"] * width} for n in range(levels)}
    derived[f"d{levels}"] = {"sum": [1]}
    assert parse({"derived.d0": 1}, derived) == ((), ["too-large"])
