"""Limits drawn at random, from few enough subjects and values that they often overlap."""

from typing import NamedTuple


class Topic(NamedTuple):
    """A subject, the values to test it against, and subjects to compare it with."""

    subject: str
    values: tuple
    is_list: bool = False
    others: tuple = ()
    rows: tuple = ()


FLAG = (False, True)
TYPES = ("float32", "float16", "float64", "int32")
GENERAL = (
    Topic("input.0.rank", (1, 2, 3, 4)),
    Topic("input.0.shape.2", (2, 4, 8)),
    Topic("input.0.shape", (1, 2, 4, 8), True, ("output.0.shape",), ((2, 4), (1, 2, 8, 8))),
    Topic("input.0.type", TYPES, others=("output.0.type",)),
    Topic("input.*.type", TYPES, True),
    Topic("output.0.type", TYPES),
    Topic("input.*.static", FLAG, True),
    Topic("input.1.constant", FLAG),
    Topic("input.1.rank", (1, 2, 4), others=("input.0.rank",)),
)
OWN = {
    "Conv": (
        Topic("attr.group", (1, 2, 3, 4), others=("input.X.shape.1",)),
        Topic("attr.strides", (1, 2, 3), True, ("attr.dilations", "attr.group"), ((1, 1), (1, 2))),
        Topic("attr.strides.1", (1, 2, 3), others=("attr.strides.0",)),
        Topic("attr.auto_pad", ("NOTSET", "VALID", "SAME_UPPER")),
        Topic("input.B.shape.0", (2, 4)),
        Topic("input.B.type", TYPES),
        Topic("input.B.present", FLAG),
        Topic("derived.area", (1, 3, 9)),
    ),
    "Softmax": (Topic("attr.axis", (-2, -1, 0, 1, 2, 3)),),
    "ReduceMax": (
        Topic("attr.axes", (-2, -1, 0, 1, 2), True, rows=((-1,), (1,), (0, 1))),
        Topic("attr.axes.sorted", (-1, 0, 1, 2), True, rows=((1,), (0, 1))),
        Topic("attr.axes.as_written.0", (-1, 0, 1)),
        Topic("param.axes", (-2, -1, 0, 1, 2), True, rows=((-1,), (1,), (0, 1))),
    ),
    "HardSigmoid": (Topic("attr.alpha", (0.1, 0.2, 0.5, 1)),),
    "Cast": (Topic("attr.to", TYPES),),
}
DERIVED = {"area": {"product": ["attr.kernel_shape"]}}
RELATIONS = ("min", "above", "max", "below")


def element_test(random, topic):
    values = topic.values
    kinds = ["one", "few", "not"]
    if not isinstance(values[0], str | bool):
        kinds += ["bound", "bound", "range", "multiple", "power"]
    if topic.others:
        kinds.append("other")
    match random.choice(kinds):
        case "one":
            return random.choice(values)
        case "few":
            return random.sample(values, random.randint(2, len(values)))
        case "not":
            return {"not": element_test(random, topic)}
        case "bound":
            return {random.choice(RELATIONS): random.choice(values)}
        case "range":
            least, most = sorted(random.sample(values, 2))
            return {"min": least, "max": most}
        case "multiple":
            return {"multiple_of": random.choice((2, 4)), "max": max(values)}
        case "power":
            return {"power_of": random.choice((2, 4))}
    other = random.choice(topic.others)
    if isinstance(values[0], str):
        return {"same_as": other}
    test = {random.choice(("same_as", "same_as", "multiple_of", *RELATIONS)): other}
    return {**test, "not": values[0]} if random.random() < 0.2 else test


def whole_test(random, topic, is_required):
    if topic.rows and random.random() < 0.25:
        test = [list(row) for row in random.sample(topic.rows, random.randint(1, 2))]
    elif topic.is_list and (not is_required or random.random() < 0.5):
        test = {random.choice(("some", "every")): element_test(random, topic)}
    else:
        return element_test(random, topic)
    return {"not": test} if random.random() < 0.2 else test


def condition(random, topics, is_required):
    if random.random() < 0.12:
        return {"any": [condition(random, topics, is_required) for _ in range(2)]}
    chosen = [random.choice(topics) for _ in range(random.choice((1, 1, 1, 2)))]
    return {topic.subject: whole_test(random, topic, is_required) for topic in chosen}


def limit(random, topics):
    kind = random.choice(("require",) * 8 + ("forbid",) * 6 + ("text",))
    if kind == "text":
        found = {"text": random.choice(("Small only.", "Large only."))}
    else:
        found = {kind: condition(random, topics, kind == "require")}
    if random.random() < 0.25:
        found["when"] = condition(random, topics, False)
    return found
