"""Reads a generated limit as English, and says whether a node keeps it.

It shares no code with the product: it knows only the words, and the manual's rule that what is
omitted passes a demand and meets no condition. Each function gives every reading that its words
allow, so that a sentence which can be read in two ways is noticed.
"""

import math
import operator
import re
from functools import cache
from itertools import product
from typing import NamedTuple

OMITTED = None


class Tensor(NamedTuple):
    type: str
    shape: tuple
    constant: bool = False
    dynamic: tuple = ()


class Node(NamedTuple):
    inputs: dict
    outputs: dict
    attributes: dict
    """With the defaults filled in."""


class Unclear(Exception):
    """The words do not settle it for this node, as when two lists differ in length."""


def readings(outline):
    """Functions that tell whether a node keeps a limit, or all those under a heading."""
    text, _, applies = _words(outline).partition(". This applies when ")
    items = outline.children
    if text == "this limit is conditional":
        first, second = items
        when = _passage(_words(first).removeprefix("it applies when "), first.children, False)
        then = _demand(_words(second).removeprefix("then "), second.children)
        return _implied(when, then)
    if applies:
        return _implied(_passage(applies, items, False), _demand(text, ()))
    if not text.startswith("when "):
        return _demand(text, items)
    text = text.removeprefix("when ")
    found = []
    if not re.search(r"\b(must|may)\b", text):
        under = [_combined(all, parts) for parts in product(*map(readings, items))]
        found += _implied(_clauses(text, False, False), under)
    for premise, demand in _splits(text, ", "):
        if "the following" in premise:
            found += _implied(_passage(premise, items, False), _demand(demand, ()))
            continue
        if demand.startswith("it "):
            demand = re.split(r" (?:is|has|does|contains|equals) ", premise)[0] + demand[2:]
        if when := _clauses(premise, False, False):
            found += _implied(when, _demand(demand, items))
    return found


def _words(outline):
    text = "".join(f"`{span.text}`" if span.is_code else span.text for span in outline.text.spans)
    return text[0].lower() + text[1:].rstrip(".:")


def _splits(text, separator):
    for match in re.finditer(re.escape(separator), text):
        if text.count("`", 0, match.start()) % 2 == 0:
            yield text[: match.start()], text[match.end() :]


def _series(text, word, read):
    """The readings of "a, b and c", each a list of at least two parts."""

    def leading(words):
        found = [[one] for one in read(words)]
        for first, rest in _splits(words, ", "):
            if firsts := read(first):
                found += [[one, *more] for one in firsts for more in leading(rest)]
        return found

    found = []
    for separator in (f" {word} ", f", {word} "):
        for front, last in _splits(text, separator):
            if lasts := read(last):
                found += [[*some, one] for some in leading(front) for one in lasts]
    return found


def _combined(combine, parts):
    # As a list, so that no unclear part is passed over.
    return lambda *arguments: combine([part(*arguments) for part in parts])


def _implied(premises, demands):
    pairs = product(premises, demands)
    return [lambda node, p=p, d=d: not p(node) or d(node) for p, d in pairs]


def _none(truths):
    return not any(truths)


def _demand(text, items):
    leads = {
        "all of the following must hold": (all, True),
        "one of the following must hold": (any, True),
        "none of the following may hold": (_none, False),
    }
    if text in leads:
        return _listed(items, *leads[text])
    return [] if items else _clauses(text, True, True)


def _passage(text, items, if_omitted):
    leads = {"all of the following hold": all, "any of the following holds": any}
    if text in leads:
        return _listed(items, leads[text], if_omitted)
    return [] if items else _clauses(text, False, if_omitted)


def _listed(items, combine, if_omitted):
    each = [_passage(_words(item), item.children, if_omitted) for item in items]
    return [_combined(combine, parts) for parts in product(*each)]


@cache
def _clauses(text, is_demand, if_omitted):
    def read(words):
        found = list(_clause(words, is_demand, if_omitted))
        if words.startswith("either "):
            for first, second in _splits(words.removeprefix("either "), ", or "):
                both = (_clause(one, is_demand, if_omitted) for one in (first, second))
                found += [_combined(any, parts) for parts in product(*both)]
        return found

    return read(text) + [_combined(all, parts) for parts in _series(text, "and", read)]


@cache
def _clause(text, is_demand, if_omitted):
    found = []
    if match := re.fullmatch(r"(.*) must not (?:both|all) (\w+) (.*)", text):
        for noun, test in product(_nouns(match[1]), _predicate(match[2], match[3])):
            found.append(lambda node, n=noun, t=test: not n(node, t, False))
        return found if is_demand else []
    verbs = "must|may" if is_demand else "is|are|has|have|do|does|contains?|equals?"
    if match := re.search(rf" ({verbs}) ", text):
        nouns, tests = _nouns(text[: match.start()]), _predicates(text[match.start() + 1 :])
        for noun, test in product(nouns, tests):
            found.append(lambda node, n=noun, t=test: n(node, t, if_omitted))
    return found


# A noun is a function of a node, a test, and the answer for what is omitted.

_QUANTIFIERS = {"every": all, "each": all, "at least one": any, "any": any, "no": _none}
_QUANTIFIER = "|".join(_QUANTIFIERS)


@cache
def _nouns(text):
    if match := re.fullmatch(r"dimensions? ([\d, ]+) (and|or) (\d) of (`\w+`)", text):
        each = [f"dimension {number} of {match[4]}" for number in re.findall(r"\d", text)]
        text = f"{', '.join(each[:-1])} {match[2]} {each[-1]}"
    elif match := re.fullmatch(
        r"((?:the [a-z -]+, )*the [a-z -]+) (and|or) (the .* of `\w+`)", text
    ):
        holder = text[text.rindex(" of `") :]
        text = f"{match[1].replace(',', holder + ',')}{holder} {match[2]} {match[3]}"
    elif match := re.match(r"(every (?:dimension|value)(?: after the first)?) (?:of|in) ", text):
        text = re.sub(r"(,| and) (of|in) ", rf"\1 {match[1]} \2 ", text)
    found = list(_noun(text))
    for word, combine in (("and", all), ("or", any)):
        found += [_combined(combine, parts) for parts in _series(text, word, _noun)]
    return found


@cache
def _noun(text):
    if match := re.fullmatch(rf"({_QUANTIFIER}) (input|output)", text):

        def tensors(node, test, if_omitted):
            given = filter(None, getattr(node, match[2] + "s").values())
            return _QUANTIFIERS[match[1]]([test(node, one, None) for one in given])

        return [tensors]
    pattern = rf"({_QUANTIFIER}) (dimension|value)( after the first)? (?:of|in) (.*)"
    if part := re.fullmatch(pattern, text):
        return [_elements(part, whole) for whole in _value(part[4])]
    return [_single(value) for value in _value(text)]


def _single(read):
    def noun(node, test, if_omitted):
        truth = test(node, read(node), None)
        return if_omitted if truth is OMITTED else truth

    return noun


def _elements(match, whole):
    def noun(node, test, if_omitted):
        if whole(node) is OMITTED:
            return if_omitted
        items = _items(whole(node))[1 if match[3] else 0 :]
        truths = [test(node, item, (n, len(items))) for n, item in enumerate(items)]
        return if_omitted if OMITTED in truths else _QUANTIFIERS[match[1]](truths)

    return noun


class Size(int):
    is_dynamic = False


class DynamicSize(int):
    is_dynamic = True


def _items(value):
    if not isinstance(value, Tensor):
        return value
    kinds = [DynamicSize if n in value.dynamic else Size for n in range(len(value.shape))]
    return tuple(kind(size) for kind, size in zip(kinds, value.shape, strict=True))


def _at(items, index):
    if not -len(items) <= index < len(items):
        raise Unclear
    return items[index]


def _dimension(name):
    """ONNX puts the batch and the channels first, and the width last."""

    def read(value):
        items = _items(value)
        spatial = items[2:] if isinstance(value, Tensor) else items
        if name in ("depth", "height", "width"):
            if len(spatial) < (3 if name == "depth" else 2):
                # It has none. A verdict that hangs on this wrong size will differ from check's.
                return Size(7)
            return spatial[("depth", "height", "width").index(name) - 3]
        return items[0 if name in ("batch size", "output channel count") else 1]

    return read


_NAMES = ("batch size", "channel count", "output channel count", "input channel count")
_PARTS = {
    "the rank of": lambda tensor: len(tensor.shape),
    "the type of": lambda tensor: tensor.type,
    "the shape of": _items,
    "the product of": math.prod,
    "the sum of": sum,
    "the number of elements in": lambda tensor: math.prod(tensor.shape),
    "the number of values in": len,
    "the number of distinct values in": lambda items: len(set(items)),
    "the largest dimension of": lambda tensor: max(tensor.shape),
    "the first half of": lambda items: items[: len(items) // 2],
    "the second half of": lambda items: items[len(items) // 2 :],
    "the first value of": lambda items: _at(items, 0),
    "the second value of": lambda items: _at(items, 1),
    "the last dimension of": lambda tensor: _items(tensor)[-1],
    **{f"dimension {n} of": lambda tensor, n=n: _at(_items(tensor), n) for n in range(5)},
    **{f"the {name} of": _dimension(name) for name in (*_NAMES, "depth", "height", "width")},
    **{f"the {name} value of": _dimension(name) for name in ("depth", "height", "width")},
}
_SIGNS = {" × ": operator.mul, " + ": operator.add, " − ": operator.sub, " ÷ ": operator.truediv}


@cache
def _value(text):
    """Functions of a node."""
    if match := re.fullmatch(r"`(\w+)`", text):
        if _literal(text):
            return []
        return [lambda node: {**node.inputs, **node.outputs, **node.attributes}[match[1]]]
    found = []
    for sign, operation in _SIGNS.items():
        for left, right in _splits(text, sign):
            for pair in product(_operand(left), _operand(right)):
                found.append(lambda node, p=pair, o=operation: o(p[0](node), p[1](node)))
    if any(sign in text for sign in _SIGNS):
        return found
    for words, part in _PARTS.items():
        if text.startswith(words + " "):
            for whole in _value(text.removeprefix(words + " ")):
                found.append(lambda node, w=whole, p=part: w(node) and p(w(node)))
    return found


def _literal(text):
    """The value, in a list of one; or no value."""
    if re.fullmatch(r"-?\d+(,\d{3})*(\.\d+)?", text):
        return [float(text.replace(",", ""))]
    if re.fullmatch(r"`\[[\d, ]*\]`", text):
        return [tuple(map(int, re.findall(r"\d+", text)))]
    if re.fullmatch(r"`((float|int)\d+|[A-Z_]{5,})`", text):
        return [text.strip("`")]
    return []


def _operand(text):
    return [lambda node, v=value: v for value in _literal(text)] + _value(text)


# A test is a function of a node, a value, and the value's place in its list. It gives OMITTED if
# something that it needs is omitted.

_VERBS = {"is": "be", "are": "be", "has": "have", "contains": "contain", "equals": "equal"}


def _negated(test):
    return lambda *arguments: None if (truth := test(*arguments)) is OMITTED else not truth


def _both(combine, tests):
    def test(*arguments):
        truths = [one(*arguments) for one in tests]
        known = [truth for truth in truths if truth is not OMITTED]
        # An omitted part is left to the noun only if the others do not settle the matter.
        if combine(known) != combine([]) or known == truths:
            return combine(known)
        return OMITTED

    return test


@cache
def _predicates(text):
    """Words such as "must be even and have 2 values". A later part may lean on an earlier verb."""
    found = [test for _, test in _verb_phrase(text, None)]
    for word, combine in (("and", all), ("or", any)):
        for parts in _series(text, word, lambda words: [words]):
            chains = [(None, [])]
            for words in parts:
                chains = [
                    (verb, [*tests, test])
                    for before, tests in chains
                    for verb, test in _verb_phrase(words, before)
                ]
            found += [_both(combine, tests) for _, tests in chains]
    return found


def _verb_phrase(text, before):
    """Each reading, with the verb that a later part may lean on."""
    verbs = "be|is|are|have|has|contains?|equals?(?! to)"
    match = re.fullmatch(rf"(?:must |may |does |do )?(not )?({verbs}) (not )?(.*)", text)
    if match is None:
        # A type's name continues "of type": no tensor "is `int32`".
        if before is None or re.match(r"`(float|int)\d+`", text):
            return []
        return [(before, test) for test in _predicate(before, text)]
    verb = _VERBS.get(match[2], match[2])
    tests = _predicate(verb, match[4])
    if match[1] or match[3]:
        return [(None, _negated(test)) for test in tests]
    return [(verb, test) for test in tests]


def _of_value(holds):
    return lambda node, value, place: OMITTED if value is OMITTED else holds(value)


def _through(part, test):
    return lambda node, value, place: OMITTED if value is OMITTED else test(node, part(value), None)


_STATES = {
    ("be", "constant"): lambda tensor: tensor.constant,
    ("be", "computed at run time"): lambda tensor: not tensor.constant,
    ("be", "static"): lambda size: not size.is_dynamic,
    ("be", "dynamic"): lambda size: size.is_dynamic,
    ("be", "a scalar"): lambda tensor: tensor.shape == (),
    ("be", "empty"): lambda items: items == (),
    ("be", "all ones"): lambda items: set(items) <= {1},
    ("be", "all zeros"): lambda items: set(items) <= {0},
    ("have", "a static shape"): lambda tensor: not tensor.dynamic,
    ("have", "a dynamic shape"): lambda tensor: bool(tensor.dynamic),
}


@cache
def _predicate(verb, text):
    if (verb, text) in _STATES:
        return [_of_value(_STATES[verb, text])]
    if verb == "equal":
        return _compared(operator.eq, text) if not _literal(text) else []
    if verb == "contain":
        options = _options(text)
        return [_of_value(lambda items, o=one: bool(set(items) & set(o))) for one in options]
    if verb == "have":
        return _possession(text)
    if text in ("given", "omitted"):
        return [lambda node, value, place: (value is OMITTED) == (text == "omitted")]
    if text.startswith("of type "):
        return [_through(_PARTS["the type of"], test) for test in _complement(text[8:])]
    if (rest := text.removeprefix("a scalar or a tensor with ")) != text:
        return [_both(any, [*_predicate("be", "a scalar"), test]) for test in _possession(rest)]
    return _complement(text)


def _possession(text):
    if match := re.fullmatch(r"the same (type|rank|shape) as (`\w+`)", text):
        facet = f"the {match[1]} of"
        tests = _compared(operator.eq, f"{facet} {match[2]}")
        return [_through(_PARTS[facet], test) for test in tests]
    if match := re.fullmatch(r"(.*?) (distinct value|value|dimension)s?", text):
        counted = _PARTS.get(f"the number of {match[2]}s in", _PARTS["the rank of"])
        amount = match[1].replace("more than", "greater than").replace("fewer", "less")
        return [_through(counted, test) for test in _complement(amount)]
    return []


def _options(text):
    return [[one] for one in _literal(text)] + _series(text, "or", _literal)


def _is_power(value, base):
    return any(value == base**exponent for exponent in range(40))


def _is_multiple(value, factor):
    if factor == 0:
        raise Unclear
    return value % factor == 0


_RELATIONS = {
    "at least ": operator.ge,
    "at most ": operator.le,
    "greater than ": operator.gt,
    "less than ": operator.lt,
    "equal to ": operator.eq,
    "a multiple of ": _is_multiple,
    "a power of ": _is_power,
}
_NUMBERS = {"even": (2, 0), "odd": (2, 1), "a whole number": (1, 0)}


@cache
def _complement(text):
    found = [_of_value(lambda value, o=options: value in o) for options in _options(text)]
    if text in _NUMBERS:
        found.append(_of_value(lambda value: value % _NUMBERS[text][0] == _NUMBERS[text][1]))
    for low, high in _splits(text, " to "):
        for ends in product(_literal(low), _literal(high)):
            found.append(_of_value(lambda value, e=ends: e[0] <= value <= e[1]))
    for words, relation in _RELATIONS.items():
        if text.startswith(words):
            found += _compared(relation, text.removeprefix(words))
    for wanted, unwanted in _splits(text, " but not "):
        for first, second in product(_complement(wanted), _complement(unwanted)):
            found.append(_both(all, [first, _negated(second)]))
    if " but not " not in text and (text.startswith("both ") or ", " in text):
        every = _series(text.removeprefix("both "), "and", _complement)
        found += [_both(all, tests) for tests in every]
    return found


def _compared(relation, text):
    matching = re.fullmatch(r"the matching (?:value|dimension) (?:of|in) (.*)", text)

    def test(node, value, place, read):
        other = read(node)
        if value is OMITTED or other is OMITTED:
            return OMITTED
        if matching:
            other = _items(other)
            if len(other) not in (1, place[1]):
                raise Unclear
            other = other[place[0] % len(other)]
        return relation(value, other)

    operands = _operand(matching[1] if matching else text)
    return [lambda *arguments, r=read: test(*arguments, r) for read in operands]
