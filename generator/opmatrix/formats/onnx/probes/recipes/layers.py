"""Recipes for normalisation, recurrent layers and attention."""

from __future__ import annotations

from opmatrix.formats.onnx.probes.recipes.context import NodeContext, Recipe, Shape

_GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
_ACTIVATIONS = {"RNN": ["Tanh"], "GRU": ["Sigmoid", "Tanh"], "LSTM": ["Sigmoid", "Tanh", "Tanh"]}


def by_channel(context: NodeContext) -> None:
    shape = context.shape(2 if context.name == "BatchNormalization" else 3)
    channels = shape[1]
    if context.name == "GroupNormalization":
        groups = context.choose.number("num_groups", 2, 1, 4)
        channels *= groups
        context.set("num_groups", groups)
    context.tensor(0, (shape[0], channels, *shape[2:]))
    for position in range(1, len(context.definition.inputs or ())):
        context.tensor(position, (channels,), (0.5, 1.5, 1.0))
    context.set("spatial", None)
    if context.name == "BatchNormalization":
        context.evaluated_in = 15


def by_layer(context: NodeContext) -> None:
    shape = context.shape(1)
    axis = context.axis(len(shape))
    context.stated("axis", axis, axis % len(shape) == len(shape) - 1)
    context.tensor(0, shape)
    sizes = context.choose.rarely("shape of scale", shape[axis:], shape[-1:], (1,))
    context.tensor(1, sizes)
    if context.gives("B", plain=True):
        context.tensor("B", sizes)
    context.optional_outputs()


def local_response(context: NodeContext) -> None:
    context.tensor(0, tuple(min(size, 9) for size in context.shape(3, 5)))
    context.set("size", context.choose.number("size", 3, 1, 2, 4, 5, 9))
    # The evaluator sums over as many channels as the batch has.
    context.is_sure = False


def mean_variance(context: NodeContext) -> None:
    shape = context.shape(1)
    context.tensor(0, shape)
    if len(shape) != 4 or context.gives("axes", plain=True):
        context.set("axes", context.axes(len(shape)))
    # It divides by a deviation that may be next to nothing.
    context.is_sure = False


def recurrent(context: NodeContext) -> None:
    steps, batch = context.choose.number("steps", 3, 1, 9), context.choose.number("batch", 1, 2, 3)
    width, hidden = context.size("input size", 4), context.size("hidden size", 5)
    direction = context.option("direction")
    directions, gates = 2 if direction == "bidirectional" else 1, _GATES[context.name] * hidden
    is_batch_first = context.option("layout", 0, 1)
    context.tensor("X", (batch, steps, width) if is_batch_first else (steps, batch, width))
    context.tensor("W", (directions, gates, width))
    context.tensor("R", (directions, gates, hidden))
    context.set("hidden_size", context.choose.rarely("hidden_size", hidden, None))
    if context.gives("B", plain=True):
        context.tensor("B", (directions, 2 * gates))
    if context.gives("sequence_lens"):
        context.tensor("sequence_lens", (batch,), steps)
    state = (batch, directions, hidden) if is_batch_first else (directions, batch, hidden)
    for name in ("initial_h", "initial_c"):
        if context.gives(name):
            context.tensor(name, state)
    if context.has("P") and context.choose.rarely("peepholes", False, True):
        context.tensor("P", (directions, 3 * hidden))
    last = context.choose.rarely("activations", None, "Tanh", "Relu", "Softsign")
    usual = _ACTIVATIONS[context.name]
    context.set("activations", last and [*usual[:-1], last] * directions)
    clip = context.choose.rarely("clip", None, 0.5)
    context.set("clip", clip)
    is_coupled = context.has("input_forget") and context.choose.rarely("input_forget", None, 1)
    context.set("input_forget", is_coupled or None)
    context.optional_outputs()
    # The evaluator ignores all of these.
    context.is_sure = not (last or clip or is_coupled or is_batch_first) and direction == "forward"


def attention(context: NodeContext) -> None:
    batch, heads = context.choose.number("batch", 2, 1), context.choose.number("heads", 4, 2, 6)
    key_heads = context.choose.pick("key heads", heads, heads // 2, 1)
    queries, keys = (
        context.choose.number("queries", 3, 1, 5),
        context.choose.number("keys", 5, 1, 3),
    )
    size = context.choose.number("head size", 8, 3, 16)
    value_size = context.choose.rarely("value size", size, 5)
    is_flat = context.choose.pick("rank", 4, 3) == 3
    parts = ((heads, queries, size), (key_heads, keys, size), (key_heads, keys, value_size))
    for position, (count, length, width) in enumerate(parts):
        shape = (batch, length, count * width) if is_flat else (batch, count, length, width)
        context.tensor(position, shape)
    if "T2" in context.definition.types and context.type_of("T2") != context.type_of("T1"):
        context.is_sure = False
    context.set("q_num_heads", heads if is_flat else None)
    context.set("kv_num_heads", key_heads if is_flat else None)
    if context.choose.pick("cache", False, True):
        context.tensor("past_key", (batch, key_heads, 2, size))
        context.tensor("past_value", (batch, key_heads, 2, value_size))
        context.output_count, keys = 3, keys + 2
    masks: dict[str, Shape | None] = {
        "none": None,
        "2D": (queries, keys),
        "4D": (batch, heads, queries, keys),
    }
    masks |= {
        "3D": (1, queries, keys),
        "shared": (batch, 1, queries, keys),
        "keys": (1, 1, 1, keys),
    }
    if mask := masks[context.choose.pick("mask", *masks)]:
        context.type_of("U", "bool")
        context.tensor("attn_mask", mask, 1)
        if context.type_of("U") not in ("bool", context.type_of("T1")):
            context.is_sure = False
    # Runtimes and the evaluator align a causal mask differently when keys outnumber queries.
    if context.option("is_causal", 0, 1) and keys != queries:
        context.is_sure = False
    for name in ("qk_matmul_output_mode", "left_window_size", "right_window_size"):
        context.set(name, None)


RECIPES: dict[Recipe, str] = {
    by_channel: "BatchNormalization GroupNormalization InstanceNormalization",
    by_layer: "LayerNormalization RMSNormalization",
    local_response: "LRN",
    mean_variance: "MeanVarianceNormalization",
    recurrent: "GRU LSTM RNN",
    attention: "Attention",
}
