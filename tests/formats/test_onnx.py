"""What the ONNX reader works out: constants, values, types and shapes."""

import pytest

from models import folded_nodes_of, function, nodes_of, ones, onnx_model

STORED = {"w": ones(2, 3), "size": [2, 3], "zero": 0, "first": [0], "heads": [2, 4]}


def last_output(body, inputs="float[2,3] x", **more):
    return folded_nodes_of(onnx_model(inputs, body, stored=STORED, **more))[-1].outputs[0]


@pytest.mark.parametrize(
    ("body", "constant", "values"),
    [
        ("y = Constant<value=float[2]{1, 2}>()", True, [1, 2]),
        ("y = Constant<value_ints=[1, 2]>()", True, [1, 2]),
        ("y = Constant<value_float=0.5>()", True, [0.5]),
        ("y = ConstantOfShape(size)", True, [0] * 6),
        ("y = ConstantOfShape<value=int32[1]{7}>(size)", True, [7] * 6),
        ("a = Neg(w) y = Mul(a, w)", True, [-1] * 6),
        ("y = Neg(a) a = Constant<value_float=2.0>()", True, None),
        (
            "a = Gather(size, zero) b = Unsqueeze(a, first) y = Concat<axis=0>(b, size)",
            True,
            [2, 2, 3],
        ),
        ("y = Shape<start=-1>(x)", False, [3]),
        ("y = Add(x, w)", False, None),
        ("y = RandomUniformLike(w)", False, None),
        ("y = RandomNormal<shape=[2]>()", False, None),
        ("a = com.acme.Op(w) y = Neg(a)", None, None),
        ("a = com.acme.Op(w) y = Add(a, x)", False, None),
    ],
)
def test_constants(body, constant, values):
    tensor = last_output(body)
    assert tensor.constant is constant
    if values:
        assert tensor.read().ravel().tolist() == values
    elif not constant:
        assert tensor.read is None


@pytest.mark.parametrize(("ir", "constant"), [(3, True), (4, False)])
def test_an_initializer_that_is_an_input_can_be_overridden_from_ir_4(ir, constant):
    assert last_output("y = Neg(w)", "float[2,3] w", ir=ir).constant is constant


def test_unsorted_nodes_are_inferred_and_folded():
    tensor = last_output("y = Transpose(b) b = Neg(a) a = Abs(w)")
    assert (tensor.type, tensor.shape, tensor.constant) == ("float32", (3, 2), True)


def test_huge_constants_are_not_built():
    stored = {"size": [10**6, 10**6]}
    made, total = nodes_of(onnx_model("", "a = ConstantOfShape(size) y = ReduceSum(a)", 17, stored))
    assert made.outputs[0].read().strides == (0, 0)
    assert total.outputs[0].read() is None


@pytest.mark.parametrize(
    ("inputs", "body", "shape", "varying"),
    [
        ("float[N,3] x", "y = Relu(x)", (None, 3), {0}),
        ("float[?,3] x", "y = Shape(x)", (2,), set()),
        ("float[] x", "y = Relu(x)", None, set()),
        (
            "float[6] x",
            "a = Neg(size) b = Abs(a) c = Reshape(x, b) y = Transpose(c)",
            (3, 2),
            set(),
        ),
        ("float[6] x, int64[3] to", "y = Reshape(x, to)", (None,) * 3, set()),
    ],
)
def test_shapes(inputs, body, shape, varying):
    tensor = last_output(body, inputs, opset=13)
    assert (tensor.shape, tensor.dynamic_axes) == (shape, varying)


@pytest.mark.parametrize("opset", [11, 13, 17])
def test_attention_heads_are_followed_through_a_varying_batch(opset):
    unsqueeze = "Unsqueeze<axes=[0]>(n)" if opset < 13 else "Unsqueeze(n, first)"
    body = f"""s = Shape(x) n = Gather(s, zero) u = {unsqueeze} to = Concat<axis=0>(u, heads)
               r = Reshape(x, to) y = Transpose<perm=[1,0,2]>(r)"""
    tensor = last_output(body, "float[N,8] x", opset=opset)
    assert (tensor.type, tensor.shape, tensor.dynamic_axes) == ("float32", (2, None, 4), {1})


def test_a_branch_sees_the_tensors_around_it():
    branches = "then_branch = t () => (a) { a = Neg(w) }, else_branch = e () => (b) { b = Neg(x) }"
    [node] = nodes_of(onnx_model("float[2,3] x, bool c", f"y = If<{branches}>(c)", stored=STORED))
    assert [body.nodes[0].inputs[0].constant for body in node.bodies] == [True, False]
    assert node.bodies[1].nodes[0].outputs[0].shape == (2, 3)


def test_a_function_body_gets_the_calls_attributes_and_inputs():
    body = "t = LeakyRelu<alpha: float = @slope>(a) b = Clip(t, low)"
    functions = function("F <slope: float = 0.25> (a, low) => (b)", body)
    calls = "h = local.F<slope=0.5>(x, x) y = local.F(h)"
    given, omitted = (
        call.function.expand().body.nodes
        for call in nodes_of(onnx_model("float[N,3] x", calls, functions=functions))
    )
    assert (given[0].attributes, omitted[0].attributes) == ({"alpha": 0.5}, {"alpha": 0.25})
    assert (bool(given[1].inputs[1]), bool(omitted[1].inputs[1])) == (True, False)
    inner = omitted[1].inputs[0]
    assert (inner.type, inner.shape, inner.dynamic_axes) == ("float32", (None, 3), {0})
