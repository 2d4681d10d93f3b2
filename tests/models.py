"""Small models, and checks of them."""

from pathlib import Path

import flatbuffers
import numpy
import onnx
import tflite
from onnx import numpy_helper

from opmatrix.check.model import check_on
from opmatrix.formats.onnx.reader import from_proto
from opmatrix.lower.fold import Fold
from opmatrix.lower.units import UnitGraph

LIGHT = Path(onnx.__file__).parent / "backend" / "test" / "data" / "light"


def onnx_model(inputs, body, opset=17, stored=None, functions="", ir=8):
    """From ONNX's text syntax. The output is `y`; `stored` gives initializers."""
    imports = f'"": {opset}, "local": 1, "com.acme": 1'
    head = f"<ir_version: {ir}, opset_import: [{imports}]>"
    model = onnx.parser.parse_model(f"{head} g ({inputs}) => (y) {{ {body} }} {functions}")
    for name, values in (stored or {}).items():
        model.graph.initializer.append(numpy_helper.from_array(numpy.asarray(values), name))
    return model


def function(signature, body, opset=17):
    return f'<domain: "local", opset_import: ["": {opset}, "local": 1]> {signature} {{ {body} }} '


def ones(*shape):
    return numpy.ones(shape, "float32")


def write(path, model):
    path = Path(path)
    path.write_bytes(model if isinstance(model, bytes) else model.SerializeToString())
    return path


def nodes_of(model):
    return from_proto(model).graphs[0].nodes


def folded_nodes_of(model):
    return Fold().run(UnitGraph.of(from_proto(model).graphs[0])).as_graph.nodes


def check(model, spec, device=None):
    model = from_proto(model) if isinstance(model, onnx.ModelProto) else model
    return check_on(model, "model", spec, device)


def verdicts(result):
    return " ".join(node.verdict for node in result.nodes)


def reasons(result):
    return " | ".join(str(reason) for node in result.nodes for reason in node.reasons)


def tflite_model(*subgraphs, old_codes=False, version=3, signatures=()):
    """A subgraph is (tensors, operators); its first tensor is the input, its last the output.

    A tensor is a dict of `shape`, and perhaps `type`, `data`, `signature`, `variable`, `scale`,
    `zero_point`, `axis` and `has_rank`. An operator is (name, inputs, outputs), and perhaps
    options: a pair of a table's name and its fields, or a custom operator's bytes. Any name not
    builtin is custom, and a number is a builtin's code. A tensor may also have `code` (its type's
    number), `external`, and `details`: a number in that union, and the table's integer fields.
    Options of "Operator" are fields of the operator itself.
    """
    writer = _TfliteWriter()
    names = list(dict.fromkeys(op[0] for _, operators in subgraphs for op in operators))
    graphs = [writer.subgraph(tensors, operators, names) for tensors, operators in subgraphs]
    model = writer.table(
        "Model",
        Version=version,
        SignatureDefs=writer.tables(
            [writer.table("SignatureDef", SubgraphIndex=n) for n in signatures]
        ),
        Subgraphs=writer.tables(graphs),
        OperatorCodes=writer.tables([writer.code(name, old_codes) for name in names]),
        Buffers=writer.tables([writer.table("Buffer"), *writer.buffers]),
    )
    writer.builder.Finish(model, b"TFL3")
    return bytes(writer.builder.Output())


class _TfliteWriter:
    def __init__(self):
        self.builder = flatbuffers.Builder(0)
        self.buffers = []

    def table(self, kind, **fields):
        getattr(tflite, f"{kind}Start")(self.builder)
        for name, value in fields.items():
            getattr(tflite, f"{kind}Add{name}")(self.builder, value)
        return getattr(tflite, f"{kind}End")(self.builder)

    def tables(self, offsets):
        self.builder.StartVector(4, len(offsets), 4)
        for offset in reversed(offsets):
            self.builder.PrependUOffsetTRelative(offset)
        return self.builder.EndVector()

    def numbers(self, values, dtype="int32"):
        return self.builder.CreateNumpyVector(numpy.array(values, dtype))

    def code(self, name, is_old):
        number = name
        if isinstance(name, str):
            number = getattr(tflite.BuiltinOperator, name, tflite.BuiltinOperator.CUSTOM)
        fields = {"DeprecatedBuiltinCode": min(number, 127)}
        if not is_old:
            fields["BuiltinCode"] = number
        if number == tflite.BuiltinOperator.CUSTOM:
            fields["CustomCode"] = self.builder.CreateString(name)
        return self.table("OperatorCode", **fields)

    def subgraph(self, tensors, operators, names):
        return self.table(
            "SubGraph",
            Tensors=self.tables([self.tensor(f"t{n}", **t) for n, t in enumerate(tensors)]),
            Operators=self.tables([self.operator(names.index(o[0]), *o[1:]) for o in operators]),
            Inputs=self.numbers([0]),
            Outputs=self.numbers([len(tensors) - 1]),
        )

    def tensor(self, name, shape, type="float32", data=None, variable=False, **more):
        fields = {
            "Name": self.builder.CreateString(name),
            "Shape": self.numbers(shape),
            "Type": more.get("code", getattr(tflite.TensorType, type.upper())),
            "IsVariable": variable,
        }
        if data is not None:
            raw = self.builder.CreateByteVector(numpy.array(data, type).tobytes())
            self.buffers.append(self.table("Buffer", Data=raw))
            fields["Buffer"] = len(self.buffers)
        if "has_rank" in more:
            fields["HasRank"] = more["has_rank"]
        if "signature" in more:
            fields["ShapeSignature"] = self.numbers(more["signature"])
        if "scale" in more:
            fields["Quantization"] = self.table(
                "QuantizationParameters",
                Scale=self.numbers(more["scale"], "float32"),
                ZeroPoint=self.numbers(more["zero_point"], "int64"),
                QuantizedDimension=more.get("axis", 0),
            )
        if "details" in more:
            kind, numbers = more["details"]
            self.builder.StartObject(len(numbers))
            for slot, number in enumerate(numbers):
                self.builder.PrependInt32Slot(slot, number, 0)
            details = self.builder.EndObject()
            fields["Quantization"] = self.table(
                "QuantizationParameters", DetailsType=kind, Details=details
            )
        # The tflite package's Tensor ends before `external_buffer`, the eleventh field.
        self.builder.StartObject(11)
        for field, value in fields.items():
            getattr(tflite, f"TensorAdd{field}")(self.builder, value)
        self.builder.PrependUint32Slot(10, more.get("external", 0), 0)
        return self.builder.EndObject()

    def operator(self, index, inputs, outputs, options=None):
        fields = {"Inputs": self.numbers(inputs), "Outputs": self.numbers(outputs)}
        if isinstance(options, bytes):
            fields["CustomOptions"] = self.builder.CreateByteVector(options)
        elif options and options[0] == "Operator":
            fields.update(options[1])
        elif options and hasattr(tflite.BuiltinOptions2, options[0]):
            fields["BuiltinOptions2"] = self.table(options[0], **options[1])
            fields["BuiltinOptions2Type"] = getattr(tflite.BuiltinOptions2, options[0])
        elif options:
            fields["BuiltinOptions"] = self.table(options[0], **options[1])
            fields["BuiltinOptionsType"] = getattr(tflite.BuiltinOptions, options[0])
        return self.table("Operator", OpcodeIndex=index, **fields)
