"""Kernels, function bodies and casts: `diff` gives the answer that `check` gives."""

import pytest

from models import check, ones, onnx_model
from opmatrix.diff.run import compare
from support import backend

CASTS = "computes_as: {float16: float32}"
RANK = "{require: {input.0.rank: 4}}"
LIMITED = f"{{limits: [{RANK}]}}"
BODY = "HardSigmoid: supported, Mul: supported"


def spec(operators, top="", opset="{functions: keep}"):
    return backend(
        f"{top}\nopsets: {{ai.onnx: {opset}}}\noperators: {{ai.onnx: {{{operators}}}}}\n"
    )


def expanding(swish, body=BODY, top=""):
    listed = f"HardSwish: {swish}, {body}" if swish else body
    return spec(listed, top, "{functions: expand}")


def one(operator, type_name="float"):
    return onnx_model(f"{type_name}[2, 3] x", f"y = {operator}(x)")


def told(old, new):
    return [(change.operator, change.message, change.loss) for change in compare(old, new).changes]


def assert_kept(model, old, new):
    assert check(model, old).verdict == check(model, new).verdict == "runs"
    assert not compare(old, new).has_loss


def assert_lost(model, old, new, words):
    assert check(model, old).verdict == "runs"
    assert check(model, new).verdict != "runs"
    assert any(loss and words in message for _, message, loss in told(old, new)), told(old, new)


def test_a_type_that_a_cast_covers_is_not_lost():
    old, new = (spec(f"Abs: {{types: [{t}]}}", CASTS) for t in ("float32, float16", "float32"))
    assert_kept(one("Abs", "float16"), old, new)
    assert told(old, new) == [("Abs", "Types now run by a cast: `float16`.", False)]


def test_a_type_is_lost_with_the_one_that_it_was_cast_to():
    old, new = (spec(f"Abs: {{types: [{t}]}}", CASTS) for t in ("float32, int8", "int8"))
    assert_lost(one("Abs", "float16"), old, new, "Types lost")


def test_a_cast_does_not_cover_a_type_if_a_limit_refuses_what_it_becomes():
    limit = "limits: [{when: {input.0.type: float32}, require: {input.0.rank: 4}}]"
    old, new = (
        spec(f"Abs: {{types: [{t}], {limit}}}", CASTS) for t in ("float32, float16", "float32")
    )
    assert_lost(one("Abs", "float16"), old, new, "by a cast, a possible loss")


def test_a_cast_does_not_cover_the_type_of_an_output():
    old, new = (
        spec(f"Cast: {{types: {{T2: [{t}]}}}}", CASTS) for t in ("float32, float16", "float32")
    )
    assert_lost(one("Cast<to = 10>"), old, new, "Types lost for `T2`")


def test_a_kernel_gained_brings_the_limits_on_its_type():
    limit = "limits: [{when: {input.0.type: float16}, require: {input.0.rank: 4}}]"
    old, new = (
        spec(f"Abs: {{types: [{t}], {limit}}}", CASTS) for t in ("float32", "float32, float16")
    )
    assert_lost(one("Abs", "float16"), old, new, "ran by a cast now run by a kernel")


def test_types_restated_as_a_prohibition_get_no_cast():
    old = spec("Abs: {types: [float32]}", CASTS)
    listing = spec("Abs: {limits: [{require: {input.0.type: float32}}]}", CASTS)
    assert told(old, listing) == told(listing, old) == []
    new = spec("Abs: {limits: [{forbid: {input.0.type: {not: float32}}}]}", CASTS)
    assert_lost(one("Abs", "float16"), old, new, "possible loss")


def test_a_new_cast_can_take_a_kernel_away():
    entry = "Pow: {types: {T: [float32], T1: [int64]}}"
    old, new = spec(entry, CASTS), spec(entry, "computes_as: {float16: float32, int64: int32}")
    model = onnx_model("float16[2] x, int64[2] n", "y = Pow(x, n)")
    assert_lost(model, old, new, "ran by a cast may be left out")


@pytest.mark.parametrize("types", ["supported", "{types: [float32]}"])
def test_an_operator_left_to_a_body_that_runs_is_not_lost(types):
    body = f"HardSigmoid: {types}, Mul: {types}"
    old, new = expanding(types, body), expanding("", body)
    assert_kept(one("HardSwish"), old, new)
    assert told(old, new) == [("HardSwish", "Now runs by its function body.", False)]
    assert told(new, old) == [("HardSwish", "Now supported.", False)]


@pytest.mark.parametrize(
    ("product", "words"),
    [
        ("unsupported", "No longer listed."),
        ("{types: [float16]}", "possible loss"),
        (LIMITED, "possible loss"),
    ],
)
def test_an_operator_left_to_a_body_that_may_not_run_is_lost(product, words):
    body = f"HardSigmoid: supported, Mul: {product}"
    assert_lost(one("HardSwish"), expanding("supported", body), expanding("", body), words)


def test_a_body_is_judged_in_each_opset_in_which_its_operators_differ():
    body = f"HardSigmoid: supported, Mul: {{limits: [{RANK[:-1]}, versions: 17}}]}}"
    assert_lost(one("HardSwish"), expanding("supported", body), expanding("", body), "in opset 17")


def test_a_body_that_the_operator_set_does_not_give_proves_nothing():
    old, new = expanding("", f"{BODY}, Softmax: {{versions: 13+}}"), expanding("")
    assert_lost(one("Softmax"), old, new, "left to its function body")


@pytest.mark.parametrize(
    ("swish", "words"),
    [
        ("unsupported", "No longer supported."),
        (LIMITED, "ran by the function body now run by a kernel"),
        (f"{{types: [float16], limits: [{RANK}]}}", "possible loss"),
        ("{how: fused}", "only inside a pattern"),
    ],
)
def test_listing_an_expanded_operator_can_be_a_loss(swish, words):
    assert_lost(one("HardSwish"), expanding(""), expanding(swish), words)


def test_listing_an_operator_whose_body_never_ran_is_a_gain():
    old, new = expanding("", "HardSigmoid: {}"), expanding(LIMITED, "HardSigmoid: {}")
    assert told(old, new) == [("HardSwish", "Now supported with limits.", False)]


def test_a_body_with_a_second_input_may_run_without_one_of_its_operators():
    # Abs is folded away where the data is constant and only the axes vary.
    old = expanding("", "ReduceSum: supported")
    new = expanding("", "ReduceSum: supported, ReduceL1: unsupported")
    assert compare(old, new).has_loss


def test_expanding_functions_takes_nodes_from_a_cast():
    entry = "HardSwish: {types: [float32]}"
    old, new = spec(entry, CASTS), spec(entry, CASTS, "{functions: expand}")
    assert_lost(one("HardSwish", "float16"), old, new, "now run by the function body")
    assert not compare(spec(entry), spec(entry, "", "{functions: expand}")).has_loss


def test_expanding_fewer_functions_is_said_once():
    assert told(expanding(""), spec(BODY)) == [(None, "Fewer functions are expanded.", True)]


def test_moving_a_limit_between_the_backend_and_its_operators_is_no_change():
    general = spec("Abs: supported, Mul: supported", f"limits: [{RANK}]")
    own = spec(f"Abs: {LIMITED}, Mul: {LIMITED}")
    assert told(general, own) == told(own, general) == []


def test_only_an_own_limit_holds_for_a_node_that_runs_by_its_body():
    general = "limits: [{require: {input.0.rank: 4}, except: [HardSigmoid, Mul]}]"
    old = expanding("{types: [float16]}", top=general)
    new = expanding(f"{{types: [float16], limits: [{RANK}]}}")
    assert_lost(one("HardSwish"), old, new, "Limit added where it runs by the function body")


@pytest.mark.parametrize(
    ("scope", "words"),
    [
        ("", "for every operator"),
        (", except: [Abs]", "for every operator but `Abs`"),
        (", except: [Abs, Exp]", "for `Mul`"),
        (", versions: 14+, devices: [B]", "for every operator from opset 14 on B"),
    ],
)
def test_a_general_limit_is_reported_once(scope, words):
    listed, devices = "Abs: supported, Exp: supported, Mul: supported", "devices: [A, B, C]\n"
    new = spec(listed, f"{devices}limits: [{RANK[:-1]}{scope}}}]")
    ((operator, message, loss),) = told(spec(listed, devices), new)
    assert (operator, loss) == (None, True)
    assert message.startswith(f"Limit added {words}: ")


@pytest.mark.parametrize(
    "limit",
    [
        "require: {input.1.constant: false}",
        "forbid: {input.1.constant: true}",
        "when: {input.1.constant: true}, require: {input.0.rank: 4}",
    ],
)
def test_folding_is_a_loss_where_a_limit_shuns_constants(limit):
    listed = f"Abs: supported, Mul: {{limits: [{{{limit}}}]}}"
    model = onnx_model("float[2] x", "c = Abs(k) y = Mul(x, c)", stored={"k": ones(2)})
    assert_lost(model, spec(listed, "folds_constants: false"), spec(listed), "now folded")


def test_folding_is_no_loss_where_limits_want_constants():
    listed = "Mul: {limits: [{require: {input.1.constant: true}}]}"
    expected = [(None, "Constant nodes are now folded.", False)]
    assert told(spec(listed, "folds_constants: false"), spec(listed)) == expected


def test_what_is_stated_of_constants_counts_only_without_folding():
    model = onnx_model("float[2] x", "c = Constant<value = float[1] {1}>() y = Mul(x, c)")
    listed = "Mul: supported", "Mul: supported, Constant: {types: [int8]}"
    assert told(spec(listed[0]), spec(listed[1])) == []
    old, new = (spec(operators, "folds_constants: false") for operators in listed)
    assert_lost(model, old, new, "Types lost")


def test_refusing_an_opset_stops_models_that_only_import_it():
    def with_ml(opset):
        sets = f"opsets: {{ai.onnx: {{}}, {opset}}}"
        return backend(f"{sets}\noperators: {{ai.onnx: {{Abs: supported}}}}")

    model = one("Abs")
    model.opset_import.add(domain="ai.onnx.ml", version=4)
    new = with_ml("ai.onnx.ml: {through: 3, accepts: 1-3}")
    assert_lost(model, with_ml("ai.onnx.ml: {through: 3}"), new, "Opsets 4+ are now refused")
    assert_lost(model, with_ml(""), new, "Opsets 4+ are now refused")


def test_dropping_a_set_with_nothing_listed_is_a_loss():
    other = "operators: {tflite: {ADD: supported}}"
    old = backend(f"opsets: {{tflite: {{}}, ai.onnx: {{}}}}\n{other}")
    assert told(old, backend(other)) == [(None, "No longer covered.", True)]


UNFOLDED = "folds_constants: false"
CONSTANT = "c = Constant<value = float[1] {1}>()"


@pytest.mark.parametrize(
    ("entry", "opset", "words"),
    [
        ("{versions: 19+}", "{}", "No longer known to run in opsets 1-18."),
        ("{versions: 19+}", "{unlisted: unsupported}", "No longer supported in opsets 1-18."),
        ("supported", "{through: 16}", "No longer known to run in opsets 17-"),
    ],
)
def test_listing_constant_takes_it_from_the_opsets_that_its_entry_leaves(entry, opset, words):
    model = onnx_model("float[2] x", CONSTANT.replace("c =", "y ="))
    old = spec("Mul: supported", UNFOLDED, opset)
    assert_lost(model, old, spec(f"Mul: supported, Constant: {entry}", UNFOLDED, opset), words)


def test_listing_constant_for_one_device_takes_it_from_the_others():
    top = f"{UNFOLDED}\ndevices: [A, B]"
    old, new = spec("Mul: supported", top), spec("Mul: supported, Constant: {devices: [A]}", top)
    assert told(old, new) == [("Constant", "No longer known to run on B.", True)]


def test_a_constant_ran_in_a_set_that_was_not_spoken_of():
    model = onnx_model("float[2] x", CONSTANT.replace("c =", "y ="))
    old = backend(f"{UNFOLDED}\noperators: {{tflite: {{ADD: supported}}}}")
    listed = "tflite: {ADD: supported}, ai.onnx: {Constant: unsupported}"
    assert_lost(model, old, backend(f"{UNFOLDED}\noperators: {{{listed}}}"), "No longer supported")


def test_an_operator_that_only_becomes_fused_is_a_loss():
    old, new = spec("Abs: supported"), spec("Abs: {how: fused}")
    assert_lost(one("Abs"), old, new, "Now runs only inside a pattern")


def test_a_body_in_which_types_change_is_not_proved_by_the_type_of_the_call():
    # The body of ReduceL2 casts to float32 before it takes the root.
    body = "Mul: {}, ReduceSum: {}, Cast: {}, CastLike: {}, Sqrt: {types: [float16]}"
    model = onnx_model("float16[2] x", "y = ReduceL2(x)", opset=18)
    old = expanding(None, f"ReduceL2: {{versions: 18+, types: [float16]}}, {body}")
    assert_lost(model, old, expanding(None, body), "Now left to its function body")
