"""The clauses that are understood, in English and Chinese.

In the tables, a word in capitals stands for a part. A space also matches no space, except
between two Latin words.
"""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

Topic = Literal["value", "constant", "rank", "dimensions", "type", "nothing"]
"""What a clause speaks of. `dimensions` is a rank written as in "4-D"."""


class Pattern(NamedTuple):
    """One way to word a clause, with groups for its `name` and its `test`."""

    topic: Topic
    regex: re.Pattern[str]
    negated: bool


_NAME = r"(?:`\w+`|\w+)"
_PARTS = {
    "ATTRIBUTE": rf"(?:the )?(?:attribute |属性 )?(?P<name>{_NAME})"
    r"(?: attribute| 属性)?(?: value| 的?值)?",
    "INPUTS": rf"(?:the )?(?:inputs? |输入 )?(?P<name>{_NAME}(?: (?:, and|,|and|和) {_NAME})*|输入)"
    r"(?: inputs?)?(?: if present| \(if present\))?",
    "INPUT": rf"(?:the )?(?:input |输入 )??(?P<name>{_NAME}|输入)(?: input)?(?: tensor| 张量)?",
    "MUSTNT": r"(?:must not be|cannot be|should not be"
    r"|:? (?:不能|不可以|不得|只支持不)(?:为|是|等于))",
    "MUST": r"(?:(?:must|should|has to|can only) be|(?:only supports|supports only)"
    r"|:? (?:暂时|目前)?(?:必须|只能|只支持|仅支持)(?:设为|为|是)?)",
    "ONLY": r"(?:only supports?|supports? only|(?:暂时|目前)?[只仅]支持)",
    "IS": r"(?:is|==|=|为|等于)",
    "SUPPORTED": r"(?:is|are) supported",
    "UNSUPPORTED": r"(?:is|are) (?:not supported|unsupported)",
    "CONSTANT": r"(?:an? )?(?:(?:build|compile)-time )?"
    r"(?:constants?(?: tensors?)?|initializers?|常量)",
    "DIMENSIONS": r"(?P<test>.+?)(?:-?D|-dimensional| 维)",
    "NUMBER": r"-?[0-9.]+",
    "TEST": r"(?P<test>.+?)",
}
_GAP = r"(?:\s+|(?<!\w)|(?!\w))"


def _regex(template: str) -> re.Pattern[str]:
    expanded = re.sub("[A-Z]{2,}", lambda word: _PARTS[word[0]], template)
    # With ASCII, a name ends where Chinese text begins.
    return re.compile(expanded.replace(" ", _GAP), re.IGNORECASE | re.ASCII)


def _pattern(topic: Topic, template: str, *, negated: bool = False) -> Pattern:
    return Pattern(topic, _regex(template), negated)


DEMANDS = (
    _pattern("value", "ATTRIBUTE MUSTNT TEST", negated=True),
    _pattern("value", "ATTRIBUTE MUST TEST"),
    _pattern("value", "only ATTRIBUTE IS TEST SUPPORTED"),
    _pattern("constant", "INPUTS MUST CONSTANT"),
    _pattern("constant", "only CONSTANT INPUTS SUPPORTED"),
    _pattern("dimensions", "INPUT MUST (?:a )?DIMENSIONS(?: input| tensor| 张量)?"),
    _pattern("dimensions", "only DIMENSIONS INPUT SUPPORTED"),
    _pattern("rank", "INPUT must (?:have|be of) rank TEST"),
    _pattern("rank", "(?:the )?rank of INPUT MUST TEST"),
    _pattern("rank", "INPUT (?:rank|的?秩) MUST TEST"),
    _pattern("type", "INPUT MUSTNT (?:of type )?TEST", negated=True),
    _pattern(
        "type", "INPUT(?: (?:data )?type| 的?(?:数据)?类型)? MUST (?:of type )?TEST(?: 类型)?"
    ),
    _pattern("type", "only TEST INPUT SUPPORTED"),
    _pattern("nothing", "ATTRIBUTE :? 无限制"),
)
"""Clauses that are a limit by themselves."""

REFUSALS = (
    _pattern("value", "ATTRIBUTE IS TEST UNSUPPORTED", negated=True),
    _pattern("value", "(?:does not support|不支持) ATTRIBUTE IS TEST", negated=True),
    _pattern("type", "TEST INPUT UNSUPPORTED", negated=True),
)
"""Limits only as a whole sentence: beside another clause, they may refuse the two together."""

ONLY = _regex("ONLY ")
STATEMENTS = (
    _pattern("value", "ATTRIBUTE != TEST", negated=True),
    _pattern("value", "ATTRIBUTE (?:IS |(?=[<>]))TEST"),
    _pattern("constant", "CONSTANT INPUTS"),
    _pattern("dimensions", "DIMENSIONS INPUT"),
    _pattern("type", "TEST INPUT"),
)
"""Limits only after `ONLY`: elsewhere they may be a condition, or an example."""

BOUNDS = (
    _regex("(?:at most|up to|less than or equal to|<=|小于等于|不大于|不超过) (?P<max>NUMBER)"),
    _regex("(?:at least|greater than or equal to|>=|大于等于|不小于) (?P<min>NUMBER)"),
    _regex("(?:less than|below|<|小于) (?P<below>NUMBER)"),
    _regex("(?:greater than|above|>|大于) (?P<above>NUMBER)"),
    _regex("between (?P<min>NUMBER) and (?P<max>NUMBER)"),
    _regex(r"in the range \[ (?P<min>NUMBER) , (?P<max>NUMBER) \]"),
)
"""Each group is named after its key in the limit language."""

ONE_OF = _regex("(?:one of :?|either|equal to|set to|等于) ")
OR = _regex(" (?:, or|or|或者|或) ")
BETWEEN_VALUES = _regex(" (?:, or|, and|or|and|或者|或|和|,|/) ")
BETWEEN_CLAUSES = _regex(" (?:, and|and|, 并?且|并?且|,) ")
