# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-directml
name: ONNX Runtime DirectML
release: 1.29.0.dev
description: The DirectML execution provider of ONNX Runtime, for GPUs on Windows.
vendor: Microsoft
hardware: GPU
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, docs/OperatorKernels.md
  url: https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md#dmlexecutionprovider
  date: "2026-07-20"
matching: kernel
unlisted: unsupported

opsets:
  ai.onnx:
    through: 27
    additions: onnxruntime-additions
    functions: expand-unchanged
  com.microsoft: {}
  com.microsoft.dml: {custom: true}

values:
  TYPES_6_FLOAT_INT: [float32, float16, int64, int32, uint64, uint32]
  TYPES_8_FLOAT_INT: [float32, float16, int32, int16, int8, uint32, uint16, uint8]
  TYPES_8_INT: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_10_FLOAT_INT: [float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT_BOOL: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  TYPES_13_FLOAT_INT_BOOL: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  TYPES_13_SEQ: [seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
  TYPES_26_FLOAT_INT_BOOL_SEQ: [float64, float32, float16, int64, int32, int16, int8, int4, uint64, uint32, uint16, uint8, uint4, bool, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
  TYPES_28_FLOAT_INT_BOOL_STRING_SEQ: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]

notes:
  - The source gives each kernel's versions and types, and nothing else. A kernel may still refuse some attribute values or shapes.

errata:
  - text: The vendor's legend lets `11+` run on into later opsets, but such a kernel matches that one version of its operator. Many operators have had newer versions since, such as Conv-22 and Reshape-23, and those have no kernel.
    suppress: overtaken-kernel
  - text: Some names under `ai.onnx` are not ONNX operators. `MemcpyFromHost`, `MemcpyToHost` and `SimplifiedLayerNormalization` are ONNX Runtime's own; `Affine`, `Crop`, `ImageScaler`, `ParametricSoftplus` and `ScaledTanh` were experimental, and ONNX has dropped them.
    suppress: unknown-operator

operators:
  ai.onnx:
    Abs: {versions: "6+, 13+", types: {T: [float32, float16, int64, int32, int16, int8]}}
    Acos: {versions: 7+, types: {T: [float32, float16]}}
    Acosh: {versions: 9+, types: {T: [float32, float16]}}
    Add: {versions: "7+, 13+, 14+", types: {T: $TYPES_10_FLOAT_INT}}
    Affine: {versions: 1+, types: {T: [float32, float16]}}
    And: {versions: 7+, types: {T: [bool]}}
    ArgMax: {versions: "1+, 11+, 12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    ArgMin: {versions: "1+, 11+, 12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    Asin: {versions: 7+, types: {T: [float32, float16]}}
    Asinh: {versions: 9+, types: {T: [float32, float16]}}
    Atan: {versions: 7+, types: {T: [float32, float16]}}
    Atanh: {versions: 9+, types: {T: [float32, float16]}}
    AveragePool: {versions: "7+, 10+, 11+, 19+", types: {T: [float32, float16]}}
    BatchNormalization: {versions: "7+, 9+, 14+, 15+", types: {T: [float32, float16]}}
    BitShift: {versions: 11+, types: {T: [uint64, uint32, uint16, uint8]}}
    BitwiseAnd: {versions: 18+, types: {T: $TYPES_8_INT}}
    BitwiseNot: {versions: 18+, types: {T: $TYPES_8_INT}}
    BitwiseOr: {versions: 18+, types: {T: $TYPES_8_INT}}
    BitwiseXor: {versions: 18+, types: {T: $TYPES_8_INT}}
    Cast:
      versions: 6+, 9+, 13+, 19+, 21+
      types: {T1: $TYPES_12_FLOAT_INT_BOOL, T2: $TYPES_12_FLOAT_INT_BOOL}
    CastLike:
      versions: 15+, 19+, 21+
      types: {T1: $TYPES_12_FLOAT_INT_BOOL, T2: $TYPES_12_FLOAT_INT_BOOL}
    Ceil: {versions: "6+, 13+", types: {T: [float32, float16]}}
    Celu: {versions: 12+, types: {T: [float32, float16]}}
    Clip:
      - {versions: "6+, 11+", types: {T: [float32, float16]}}
      - {versions: "12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    Col2Im: {versions: 18+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Concat: {versions: "4+, 11+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    ConcatFromSequence:
      versions: 11+
      types:
        T: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
    ConstantOfShape: {versions: "9+, 21+", types: {T1: [int64], T2: $TYPES_12_FLOAT_INT_BOOL}}
    Conv: {versions: "1+, 11+", types: {T: [float32, float16]}}
    ConvInteger: {versions: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}}
    ConvTranspose: {versions: "1+, 11+", types: {T: [float32, float16]}}
    Cos: {versions: 7+, types: {T: [float32, float16]}}
    Cosh: {versions: 9+, types: {T: [float32, float16]}}
    Crop: {versions: 1+, types: {T: [float32, float16]}}
    CumSum: {versions: "11+, 14+", types: {T: $TYPES_6_FLOAT_INT}}
    DFT: {versions: "17+, 20+", types: {T1: [float64, float32, float16], T2: [int64, int32]}}
    DepthToSpace: {versions: "1+, 11+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    DequantizeLinear:
      - {versions: "10+, 13+", types: {T: [int32, int8, uint8]}}
      - {versions: 19+, types: {T1: [int32, int8, uint8], T2: [float32, float16]}}
      - {versions: 21+, types: {T1: [int8, int4, uint8, uint4], T2: [float32, float16]}}
    Div: {versions: "7+, 13+, 14+", types: {T: $TYPES_10_FLOAT_INT}}
    Dropout: {versions: 7+, types: {T: [float32, float16]}}
    DynamicQuantizeLinear: {versions: 11+, types: {T1: [float32], T2: [int8, uint8]}}
    Einsum: {versions: 12+, types: {T: [float32, float16]}}
    Elu: {versions: 6+, types: {T: [float32, float16]}}
    Equal:
      - {versions: 7+, types: {T: [float32, float16], T1: [bool]}}
      - {versions: "11+, 13+, 19+", types: {T: $TYPES_10_FLOAT_INT, T1: [bool]}}
    Erf: {versions: "9+, 13+", types: {T: [float32, float16]}}
    Exp: {versions: "6+, 13+", types: {T: [float32, float16]}}
    Expand: {versions: "8+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    EyeLike: {versions: 9+, types: {T1: $TYPES_12_FLOAT_INT_BOOL, T2: $TYPES_12_FLOAT_INT_BOOL}}
    Flatten: {versions: "1+, 9+, 11+, 13+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Floor: {versions: "6+, 13+", types: {T: [float32, float16]}}
    GRU: {versions: "7+, 14+", types: {T: [float32, float16]}}
    Gather: {versions: "1+, 11+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL, Tind: [int64, int32]}}
    GatherElements:
      versions: 11+, 13+
      types: {T: $TYPES_12_FLOAT_INT_BOOL, Tind: [int64, int32]}
    GatherND: {versions: "11+, 12+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Gemm: {versions: "7+, 9+, 11+, 13+", types: {T: [float32, float16]}}
    GlobalAveragePool: {versions: 1+, types: {T: [float32, float16]}}
    GlobalLpPool: {versions: 2+, types: {T: [float32, float16]}}
    GlobalMaxPool: {versions: 1+, types: {T: [float32, float16]}}
    Greater:
      - {versions: 7+, types: {T: [float32, float16], T1: [bool]}}
      - {versions: "9+, 13+", types: {T: $TYPES_10_FLOAT_INT, T1: [bool]}}
    GreaterOrEqual: {versions: "12+, 16+", types: {T: $TYPES_10_FLOAT_INT, T1: [bool]}}
    GridSample: {versions: 16+, types: {T1: $TYPES_10_FLOAT_INT, T2: [float32, float16]}}
    GroupNorm:
      versions: 21+
      types: {M: [float32, float16], T: [float32, float16]}
      errata:
        - text: ONNX has no `GroupNorm`; its name for this is `GroupNormalization`.
          suppress: unknown-operator
    HardSigmoid: {versions: 6+, types: {T: [float32, float16]}}
    Hardmax: {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
    Identity:
      - {versions: "1+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
      - {versions: "14+, 16+, 19+, 21+", types: {V: $TYPES_12_FLOAT_INT_BOOL}}
    If:
      - versions: 7+, 11+
        types: {B: [bool], V: $TYPES_13_FLOAT_INT_BOOL}
        errata:
          - text: The vendor lists a kernel for version 7, but ONNX went from If-1 straight to If-11.
            suppress: unknown-version
      - {versions: "13+, 16+", types: {B: [bool], V: $TYPES_28_FLOAT_INT_BOOL_STRING_SEQ}}
      - versions: 19+
        types:
          B: [bool]
          V: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    ImageScaler: {versions: 1+, types: {T: [float32, float16]}}
    InstanceNormalization: {versions: 6+, types: {T: [float32, float16]}}
    IsInf: {versions: "10+, 20+", types: {T1: [float32], T2: [bool]}}
    IsNaN: {versions: "9+, 13+, 20+", types: {T1: [float32, float16], T2: [bool]}}
    LRN: {versions: "1+, 13+", types: {T: [float32, float16]}}
    LSTM: {versions: "7+, 14+", types: {T: [float32, float16]}}
    LayerNormalization:
      - versions: 1+
        types: {T: [float32, float16], U: [float32, float16], V: [float32, float16]}
        errata:
          - ONNX added `LayerNormalization` in opset 17. The earlier kernel, with its type variable `V`, is for ONNX Runtime's own operator of that name.
      - {versions: 17+, types: {T: [float32, float16], U: [float32]}}
    LeakyRelu: {versions: "6+, 16+", types: {T: [float32, float16]}}
    Less:
      - {versions: 7+, types: {T: [float32, float16], T1: [bool]}}
      - {versions: "9+, 13+", types: {T: $TYPES_10_FLOAT_INT, T1: [bool]}}
    LessOrEqual: {versions: "12+, 16+", types: {T: $TYPES_10_FLOAT_INT, T1: [bool]}}
    Log: {versions: "6+, 13+", types: {T: [float32, float16]}}
    LogSoftmax: {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
    LpNormalization: {versions: 1+, types: {T: [float32, float16]}}
    LpPool: {versions: "2+, 11+, 18+", types: {T: [float32, float16]}}
    MatMul: {versions: "1+, 9+, 13+", types: {T: [float32, float16]}}
    MatMulInteger: {versions: 10+, types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int32]}}
    Max:
      - {versions: "6+, 8+", types: {T: [float32, float16]}}
      - {versions: "12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    MaxPool:
      - {versions: 1+, types: {T: [float32, float16]}}
      - {versions: "8+, 10+, 11+, 12+", types: {I: [int64], T: [float32, float16, int8, uint8]}}
    MaxRoiPool: {versions: 1+, types: {T: [float32, float16]}}
    MaxUnpool: {versions: "9+, 11+", types: {T1: [float32, float16], T2: [int64]}}
    Mean: {versions: "6+, 8+, 13+", types: {T: [float32, float16]}}
    MeanVarianceNormalization:
      versions: 1+, 9+, 13+
      types: {T: [float32, float16]}
      errata:
        - ONNX defines it from opset 9; version 1 was an experimental operator.
    MemcpyFromHost: {versions: 1+, types: {T: $TYPES_26_FLOAT_INT_BOOL_SEQ}}
    MemcpyToHost: {versions: 1+, types: {T: $TYPES_26_FLOAT_INT_BOOL_SEQ}}
    Min:
      - {versions: "6+, 8+", types: {T: [float32, float16]}}
      - {versions: "12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    Mod: {versions: "10+, 13+", types: {T: $TYPES_8_FLOAT_INT}}
    Mul: {versions: "7+, 13+, 14+", types: {T: $TYPES_10_FLOAT_INT}}
    Neg: {versions: "6+, 13+", types: {T: [float32, float16, int64, int32, int16, int8]}}
    NonZero:
      versions: 9+, 13+
      types: {T: [float32, float16, int32, int16, int8, uint32, uint16, uint8, bool]}
    Not: {versions: 1+, types: {T: [bool]}}
    OneHot:
      versions: 9+, 11+
      types:
        T1: [int64, int32, uint64, uint32]
        T2: $TYPES_12_FLOAT_INT_BOOL
        T3: $TYPES_12_FLOAT_INT_BOOL
    OptionalGetElement:
      - versions: 15+
        types:
          O: [optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string))]
          V: $TYPES_28_FLOAT_INT_BOOL_STRING_SEQ
      - versions: 18+
        types:
          O: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
          V: $TYPES_28_FLOAT_INT_BOOL_STRING_SEQ
    OptionalHasElement:
      - versions: 15+
        types:
          B: [bool]
          O: [optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string))]
      - versions: 18+
        types:
          B: [bool]
          O: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    Or: {versions: 7+, types: {T: [bool]}}
    PRelu:
      - {versions: 7+, types: {T: [float32, float16]}}
      - {versions: "9+, 16+", types: {T: [float32, float16, int32, int16, int8]}}
    Pad: {versions: "2+, 11+, 13+, 18+, 19+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    ParametricSoftplus: {versions: 1+, types: {T: [float32, float16]}}
    Pow:
      - {versions: 7+, types: {T: [float32, float16]}}
      - {versions: "12+, 13+, 15+", types: {T: [float32, float16, int32], T1: $TYPES_8_FLOAT_INT}}
    QLinearConv:
      versions: 10+
      types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], T4: [int32]}
    QLinearMatMul:
      versions: 10+, 21+
      types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8]}
    QuantizeLinear:
      - {versions: "10+, 13+", types: {T1: [float32, int32], T2: [int8, uint8]}}
      - {versions: 19+, types: {T1: [float32, float16, int32], T2: [int8, uint8]}}
      - {versions: 21+, types: {T1: [float32, float16], T2: [int8, int4, uint8, uint4]}}
    RNN: {versions: "7+, 14+", types: {T: [float32, float16]}}
    Range: {versions: 11+, types: {T: [float32, int64, int32, int16]}}
    Reciprocal: {versions: "6+, 13+", types: {T: [float32, float16]}}
    ReduceL1: {versions: "1+, 11+, 13+, 18+", types: {T: $TYPES_6_FLOAT_INT}}
    ReduceL2:
      - {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
    ReduceLogSum:
      - {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
    ReduceLogSumExp:
      - {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
    ReduceMax:
      - {versions: "1+, 11+", types: {T: [float32, float16]}}
      - {versions: "12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
      - {versions: 20+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    ReduceMean:
      - {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
    ReduceMin:
      - {versions: "1+, 11+", types: {T: [float32, float16]}}
      - {versions: "12+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
      - {versions: 18+, types: {T: $TYPES_6_FLOAT_INT}}
      - {versions: 20+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    ReduceProd: {versions: "1+, 11+, 13+, 18+", types: {T: $TYPES_6_FLOAT_INT}}
    ReduceSum: {versions: "1+, 11+, 13+", types: {T: $TYPES_6_FLOAT_INT}}
    ReduceSumSquare: {versions: "1+, 11+, 13+, 18+", types: {T: $TYPES_6_FLOAT_INT}}
    Relu:
      - {versions: "6+, 13+", types: {T: [float32, float16]}}
      - {versions: 14+, types: {T: [float32, float16, int32, int16, int8]}}
    Reshape: {versions: "5+, 13+, 14+, 19+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Resize:
      - {versions: 10+, types: {T: [float32, float16]}}
      - versions: 11+, 13+, 18+, 19+
        types: {T1: [float32, float16, int8, uint8], T2: [float32, float16]}
    ReverseSequence: {versions: 10+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    RoiAlign: {versions: "10+, 16+", types: {T1: [float32, float16], T2: [int64, int32]}}
    Round: {versions: 11+, types: {T: [float32, float16]}}
    STFT: {versions: 17+, types: {T1: [float32, float16], T2: [int64, int32]}}
    ScaledTanh: {versions: 1+, types: {T: [float32, float16]}}
    Scatter:
      versions: 9+, 11+, 13+
      types: {T: $TYPES_12_FLOAT_INT_BOOL, Tind: [int64, int32]}
      errata:
        - text: The vendor lists a kernel for version 13, but ONNX deprecated `Scatter` in opset 11 and gave it no later version.
          suppress: unknown-version
    ScatterElements:
      versions: 11+, 13+, 16+
      types: {T: $TYPES_12_FLOAT_INT_BOOL, Tind: [int64, int32]}
    ScatterND: {versions: "11+, 13+, 16+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Selu: {versions: 6+, types: {T: [float32, float16]}}
    SequenceAt:
      versions: 11+
      types: {I: [int64, int32], S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL}
    SequenceConstruct: {versions: 11+, types: {S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL}}
    SequenceEmpty: {versions: 11+, types: {S: $TYPES_13_SEQ}}
    SequenceErase: {versions: 11+, types: {I: [int64, int32], S: $TYPES_13_SEQ}}
    SequenceInsert: {versions: 11+, types: {I: [int64, int32], S: $TYPES_13_SEQ}}
    SequenceLength: {versions: 11+, types: {I: [int64], S: $TYPES_13_SEQ}}
    Shape:
      versions: 1+, 13+, 15+, 19+, 21+
      types: {T: $TYPES_26_FLOAT_INT_BOOL_SEQ, T1: [int64]}
    Shrink: {versions: 9+, types: {T: $TYPES_8_FLOAT_INT}}
    Sigmoid: {versions: "6+, 13+", types: {T: [float32, float16]}}
    Sign: {versions: "9+, 13+", types: {T: $TYPES_10_FLOAT_INT}}
    SimplifiedLayerNormalization:
      versions: 1+
      types: {T: [float32, float16], U: [float32, float16], V: [float32, float16]}
    Sin: {versions: 7+, types: {T: [float32, float16]}}
    Sinh: {versions: 9+, types: {T: [float32, float16]}}
    Size: {versions: "1+, 13+, 19+, 21+", types: {T: $TYPES_26_FLOAT_INT_BOOL_SEQ, T1: [int64]}}
    Slice:
      - {versions: 1+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
      - {versions: "10+, 11+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL, Tind: [int64, int32]}}
    Softmax: {versions: "1+, 11+, 13+", types: {T: [float32, float16]}}
    Softplus: {versions: 1+, types: {T: [float32, float16]}}
    Softsign: {versions: 1+, types: {T: [float32, float16]}}
    SpaceToDepth: {versions: "1+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Split: {versions: "2+, 11+, 13+, 18+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Sqrt: {versions: "6+, 13+", types: {T: [float32, float16]}}
    Squeeze: {versions: "1+, 11+, 13+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Sub: {versions: "7+, 13+, 14+", types: {T: $TYPES_10_FLOAT_INT}}
    Sum: {versions: "6+, 8+, 13+", types: {T: [float32, float16]}}
    Tan: {versions: 7+, types: {T: [float32, float16]}}
    Tanh: {versions: "6+, 13+", types: {T: [float32, float16]}}
    ThresholdedRelu:
      versions: 1+, 10+
      types: {T: [float32, float16]}
      errata:
        - ONNX defines it from opset 10; version 1 was an experimental operator.
    Tile: {versions: "6+, 13+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    TopK: {versions: "1+, 10+, 11+", types: {I: [int64], T: $TYPES_10_FLOAT_INT}}
    Transpose: {versions: "1+, 13+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Trilu: {versions: 14+, types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Unsqueeze: {versions: "1+, 11+, 13+, 21+", types: {T: $TYPES_12_FLOAT_INT_BOOL}}
    Upsample: {versions: "7+, 9+, 10+", types: {T: [float32, float16]}}
    Where: {versions: "9+, 16+", types: {B: [bool], T: $TYPES_12_FLOAT_INT_BOOL}}
    Xor: {versions: 7+, types: {T: [bool]}}
  com.microsoft:
    Attention: {versions: 1+, types: {M: [int32], T: [float32, float16]}}
    BiasAdd: {versions: 1+, types: {T: [float32, float16]}}
    BiasGelu: {versions: 1+, types: {T: [float32, float16]}}
    BiasSplitGelu: {versions: 1+, types: {T: [float32, float16]}}
    ConvTransposeWithDynamicPads: {versions: 1+, types: {T: [float32, float16]}}
    DequantizeLinear: {versions: 1+, types: {T1: [int32, int8, uint8], T2: [float32, float16]}}
    DynamicQuantizeMatMul: {versions: 1+, types: {T1: [float32], T2: [int8, uint8]}}
    EmbedLayerNormalization: {versions: 1+, types: {T: [float32, float16]}}
    FastGelu: {versions: 1+, types: {T: [float32, float16]}}
    FusedMatMul: {versions: 1+, types: {T: [float32, float16]}}
    FusedMatMulActivation: {versions: 1+, types: {T: [float32, float16]}}
    Gelu: {versions: 1+, types: {T: [float32, float16]}}
    GroupNorm: {versions: 1+, types: {M: [float32, float16], T: [float32, float16]}}
    GroupQueryAttention: {versions: 1+, types: {M: [int32], T: [float32, float16]}}
    MatMulIntegerToFloat:
      versions: 1+
      types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float32, float16]}
    MatMulNBits: {versions: 1+, types: {T1: [float32, float16], T2: [uint8]}}
    MultiHeadAttention: {versions: 1+, types: {M: [int32], T: [float32, float16]}}
    NhwcConv: {versions: 1+, types: {T: [float32, float16]}}
    QAttention:
      versions: 1+
      types: {T1: [int8, uint8], T2: [int8, uint8], T3: [float32, float16], T4: [int32]}
    QLinearAdd: {versions: 1+, types: {T: [int8, uint8]}}
    QLinearAveragePool: {versions: 1+, types: {T: [int8, uint8]}}
    QLinearConcat:
      versions: 1+
      types: {T8: [int8, uint8], TF: [float32], TV: [float32, int8, uint8]}
    QLinearGlobalAveragePool: {versions: 1+, types: {T: [int8, uint8]}}
    QLinearSigmoid: {versions: 1+, types: {T: [int8, uint8]}}
    QuantizeLinear: {versions: 1+, types: {T1: [float32, float16, int32], T2: [int8, uint8]}}
    QuickGelu: {versions: 1+, types: {T: [float32, float16]}}
    RotaryEmbedding: {versions: 1+, types: {M: [int64], T: [float32, float16]}}
    SkipLayerNormalization: {versions: 1+, types: {T: [float32, float16]}}
    SkipSimplifiedLayerNormalization: {versions: 1+, types: {T: [float32, float16]}}
  com.microsoft.dml:
    DmlFusedAdd: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedBatchNormalization: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedConv: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedConvTranspose: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedGemm: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedInstanceNormalization: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedMatMul: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedMeanVarianceNormalization: {versions: 1+, types: {T: [float32, float16]}}
    DmlFusedSum: {versions: 1+, types: {T: [float32, float16]}}
