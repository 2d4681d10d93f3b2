"""The words by which pages say things, in the languages that vendors write in.

A word that is missing here leads to a question or a remark. It must never lead to a guess.
"""

from __future__ import annotations

import re

from opmatrix.formats.registry import FORMATS


def _words(whole: str, anywhere: str = "") -> re.Pattern[str]:
    """`anywhere` is for stems, and for scripts that put no space between words."""
    pattern = rf"(?<![A-Za-z0-9])(?:{whole})(?![A-Za-z])"
    return re.compile(f"{pattern}|{anywhere}" if anywhere else pattern, re.IGNORECASE)


DOMAIN = r"[a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)+"

# What is listed.
OPERATOR = _words(
    r"ops?|operat(?:or|ion)s?|layers?|builtins?|op_?(?:name|type)s?|nodes?"
    r"|operatoren|opérat\w+|operador\w*|operatori",
    "算子|操作|运算|運算|网络层|演算子|オペレー[タシ]\\w{0,2}ー?|レイヤー?|연산자?|операт\\w+|операци\\w+",
)
NAME = _words("names?|nom|nombre", "名称|名稱|名前|이름")

# Polarity.
_NOT = r"not|never|no longer|(?:is|are)n['’]t"
UNSUPPORTED = _words(
    rf"un-?supported|non-?supported|unimplemented|(?:{_NOT})[ -](?:yet |currently )?"
    r"(?:supported|implemented)|nicht (?:\w+ )?unterstützt\w*|non (?:pris\w* en charge|support\w+)"
    r"|n(?:o|ão) (?:so|su)portad\w+|no (?:compatibles?|admitid\w+)",
    "[暂暫尚还]?[不未](?:支持|支援)|未实现|[非未](?:対応|サポート)|サポート(?:されていない|外|対象外)"
    "|미지원|지원되지 않는|지원하지 않는|не ?поддерживаем\\w+",
)
PLANNED = _words(r"planned|upcoming|roadmap|coming soon", "计划支持|即将支持|待支持")
PARTLY = _words(r"(?:partial|partially|partly|limited) support\w*", "部分支持|有限支持")
SUPPORTED = _words(
    r"supported|implemented|unterstützt\w*|pris\w* en charge|(?:so|su)portad\w+",
    "已?支持|支援|対応|サポート|지원|поддерживаем\\w+",
)
NEGATION = _words(
    r"not|no|non|never|cannot|\w+n['’]t|without|un-?(?:supp|impl|avail|test|conv|acc)\w+"
    r"|miss(?:ing|es)|lack\w*|absent|gaps?|except\w*|exclu\w+|reject\w+|refuse\w*|fail\w*|disabled|dropped"
    r"|removed|deprecated|obsolete|skipped|ignored|(?:black|block|deny) ?list\w*|to-?do|future"
    r"|pending|wish ?list|in progress|under development|planned|fall(?:s|ing)?[ -]?back"
    r"|nicht|kein\w*|fehl\w+|pas|não|sin",
    "不(?![同过])|未|无法|無法|没有|缺[少失]|例外|除外|回退|弃用|废弃|移除|待|ない|ません|非対応|않|불가|미지원|\\bне",
)
HOST = _words("cpu|host|software", "主机|软件")
THE_REST = _words(
    r"not (?:listed|in|shown|included|mentioned)|unlisted|others?|else|remaining|rest|^only",
    "其他|其它|其余|未列|未在|不在|之外|以外",
)
THESE = _words(
    r"following|these|below|this list|folgend\w+|diese|suivant\w*|siguientes",
    "以下|下列|如下|下面|下表|这些|次の|다음|아래|следующ",
)
RESTRICTION = _words(
    r"only|must|shall|should|needs?|requir\w+|not|no|cannot|\w+n['’]t|unsupported|at (?:most|least)"
    r"|up to|limit\w*|restrict\w*|except|unless|partial\w*|support\w*|max(?:imum)?:|ha(?:s|ve) to",
    "[<>≤≥]|仅|僅|只|不|必须|须|需|限|支持|范围|のみ|必要|ない|만|nur\\b|muss|müssen",
)

# What sections and columns are about.
LIMITS = _words(
    r"limit\w*|restrict\w*|constraints?|caveats?|known issues?|einschränkung\w*|beschränkung\w*"
    r"|contraintes?|restricci\w+",
    "限制|约束|約束|制限|制約|注意事项|边界|规格|제약|제한|ограничени\\w+",
)
NOTES = _words(
    r"notes?|remarks?|comments?|details?|explanations?|conditions?|reasons?"
    r"|hinweis\w*|anmerkung\w*|bemerkung\w*|remarques?|notas?",
    "条件|原因|备注|備註|備考|注意|注释|说明|비고|примечани\\w+",
)
DESCRIPTION = _words(r"descr\w+|summary|functionality|meaning|purpose", "描述|功能|含义|説明|설명")
STATUS = _words(
    r"(?:is |are )?support(?:ed|s)?|status|state|implemented|availab\w+|coverage|unterstützt",
    "(?:是否)?支[持援](?:情况|状态|与否)?|状态|狀態"
    "|対応(?:状況)?|サポート(?:状況)?|지원(?: ?여부)?",
)
# A tick under one of these does not say that the operator runs.
FEATURE = _words(
    r"test(?:s|ed)?|verified|validated|old|new|previous|current|deprecated|planned|experimental"
    r"|fallback|quanti[sz]\w+|dynamic|static|broadcast\w*|inference|training|forward|backward"
    r"|grad\w*|import|export|doc\w*|in-?place|inputs?|outputs?|weights?|attrib\w+|attrs?|param\w+"
    r"|modes?|values?|formats?|layouts?|shapes?|ranks?|dim\w*|ranges?|config\w*|features?|optional"
    r"|required|fus\w+|pack\w*|threads?|compiler|runtime|parser|converter|ir",
    "测试|验证|量化|动态|静态|广播|推理|训练|输入|输出|权重|属性|参数|模式|形状|维度|格式|融合|特性",
)
TENSORS = _words(
    r"tensors?|shapes?|ranks?|dim\w*|(?:data ?)?types?|batch\w*|channels?|static|dynamic|layouts?"
    r"|inputs?|outputs?|weights?|ax[ie]s|scalars?|opsets?|quanti\w+|(?:u?int|fp|float)[0-9]*|[1-6]d",
    "张量|形状|维|类型|通道|静态|动态|输入|输出|权重|量化",
)
HARDWARE = _words(
    r"[cgntvbdix]pu|dsp|dla|fpga|mcu|host|arm\w*|x86\w*|risc-?v|cuda|rocm|opencl|opengl|vulkan"
    r"|metal|webg\w+|wasm|neon|hexagon|[a-z]{1,8}-?[0-9]{2,}\w*"
)
EXECUTION = _words(
    r"native\w*|fall\w*|accel\w+|emul\w+|decomp\w+|recon\w+|fused|folded|offload\w*|deleg\w+"
    r"|[cgntbd]pu|dsp|host|[hs]w|hardware|software|un\w+|not?|(?:un)?support\w*|done|missing",
    "支持|加速|回退|硬件|软件|不|未",
)
DEVICES = _words(
    r"devices?|back-?ends?|targets?|platforms?|hardware|processors?|runs on|engines?|providers?",
    "设备|后端|平台|硬件|芯片",
)
QUANTISATION = _words(
    r"[aw][0-9]+[aw][0-9]+|\w*(?:int|fp|bf|float|bfp)[0-9]*\w*|quant\w*|qdq|[0-9]+[ -]?bits?",
    "量化|浮点|定点",
)
VERSIONS = _words(r"versions?|op ?sets?|since|op_?set_?\w+", "版本|バージョン|버전")
OPSET = _words(r"op[ _]?sets?")
RELEASE = _words(r"sdk|release|tool\w*|driver|firmware|runtime|compiler|api|added")
SINCE = _words(r"since|min(?:imum|imal)?|from|first|introduced|lowest|start\w*", "起始|最低|最小")
UNTIL = _words(r"max(?:imum)?|until|last|latest|up to|highest", "最高|最大")
TYPES = _words(r"(?:data ?|d|compute d)?types?|precisions?", "数据类型|类型|精度|データ型")
NATIVE = _words(
    r"api|native|layers?|kernels?|map(?:s|ped|ping)|equivalent|ops?|operat\w+|functions?"
    r"|primitives?|target|implementation",
    "算子|映射|对应|接口|层",
)
SOURCE = _words(r"source|original|framework|front-?end", "原始|源|框架")
CATEGORY = _words(
    r"categor\w+|group|class|family|section|kind|type", "类别|分类|类型|种类|カテゴリ"
)
NAMESPACE = _words(r"domain|name ?space|dialect|module|package|library", "命名空间|域")

# Whole cells.
BLANKS = ("", "-", "–", "—", "--", "---")
TOTAL = re.compile(r"(?i)((grand |sub)?totals?\b|count$|[合总]计).{0,20}")
PLACEHOLDER = re.compile(
    r"(?i)\W*(|n/?a|n\.a|none|nil|null|tbd|unknown|unmapped|(not?|un)[ -]\w+( \w+)?|无|無|なし|暂无"
    r"|未映射|无对应\w*|不适用)\W*"
)
NOTHING = re.compile(r"(?i)(none|n/?a|nil|/|no|无|無|なし|暂无)[.。]?")
NO_LIMIT = re.compile(
    r"(?i)([\w`]+ ?[:：] ?)?(unlimited|unrestricted|all|any|[无無](特殊)?(限制|约束|要求)"
    r"|no (known )?(limit|restriction|constraint)\w*)[.。]?"
)

_OTHER_FRAMEWORKS = _words(
    r"(?:py)?torch\w*|aten|caffe2?|tensorflow(?! ?lite)|tf(?![ -]?lite)|keras|darknet|mxnet"
    r"|paddle\w*|tosa|jax"
)
_RANK_OR_TYPE = _words(r"[1-6] ?-?d|(?:u?int|fp|float|bf)[0-9]+", "[一二三四五1-6]维")
_SAME_FRAMEWORK = {"tf": "tensorflow", "torch": "pytorch", "aten": "pytorch"}
_SCRIPT_CHANGES = re.compile(r"(?<=[!-~])(?=[\u3000-\uffef])|(?<=[\u3000-\uffef])(?=[!-~])")


def spaced(text: str) -> str:
    """With a space between Latin and East Asian text, so that `\\b` finds the words."""
    return _SCRIPT_CHANGES.sub(" ", text)


def frameworks_in(text: str) -> list[str]:
    """The ids of the formats that a text names, and the names of any other frameworks."""
    named = []
    for known in FORMATS.values():
        if known.mention_pattern and re.search(known.mention_pattern, spaced(text), re.IGNORECASE):
            named.append(known.id)
    for name in _OTHER_FRAMEWORKS.findall(text):
        named.append(_SAME_FRAMEWORK.get(name.lower(), name.lower()))
    return named


def without_frameworks(text: str) -> str:
    """The text with a space in place of each framework's name."""
    text = spaced(text)
    for known in FORMATS.values():
        if known.mention_pattern:
            text = re.sub(known.mention_pattern, " ", text, flags=re.IGNORECASE)
    return _OTHER_FRAMEWORKS.sub(" ", text)


def may_limit(text: str) -> bool:
    """Whether a description is worded as a limit, or names a rank or a data type."""
    return bool(RESTRICTION.search(text) or _RANK_OR_TYPE.search(text))


def is_about_remarks(text: str) -> bool:
    """Whether a header or a label announces notes or limits."""
    return bool(LIMITS.search(text) or NOTES.search(text))
