# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-cuda
name: ONNX Runtime CUDA
release: 1.29.0.dev
description: The CUDA execution provider of ONNX Runtime, for NVIDIA GPUs.
vendor: Microsoft
hardware: GPU
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, docs/OperatorKernels.md
  url: https://github.com/microsoft/onnxruntime/blob/main/docs/OperatorKernels.md#cudaexecutionprovider
  date: "2026-07-20"
matching: kernel
unlisted: unsupported

opsets:
  ai.onnx:
    through: 27
    additions: onnxruntime-additions
    functions: expand-unchanged
  ai.onnx.ml: {}
  com.microsoft: {}
  com.ms.internal.nhwc: {custom: true}

values:
  TYPES_6_FLOAT_INT: [float64, float32, float16, bfloat16, int64, int32]
  TYPES_6_FLOAT_INT_V2: [float8e4m3fn, float8e5m2, int8, int4, uint8, uint4]
  TYPES_7_FLOAT_INT: [float64, float32, float16, int64, int32, uint64, uint32]
  TYPES_8_FLOAT_INT: [float64, float32, float16, bfloat16, int64, int32, uint64, uint32]
  TYPES_12_FLOAT_INT: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_13_FLOAT_INT_BOOL: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  TYPES_13_SEQ: [seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
  TYPES_14_FLOAT_INT_BOOL_STRING: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string]
  TYPES_16_FLOAT_INT_BOOL: [float64, float32, float16, bfloat16, float8e4m3fn, float8e5m2, float4e2m1, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  TYPES_17_FLOAT_INT_BOOL: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  TYPES_34_FLOAT_INT_BOOL_SEQ: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]

notes:
  - The source gives each kernel's versions and types, and nothing else. A kernel may still refuse some attribute values or shapes.

errata:
  - text: The vendor's legend lets `13+` run on into later opsets, but such a kernel matches that one version of its operator. So Attention-25 has no kernel, nor has version 22 of `Dropout`, `Elu`, `EyeLike`, `InstanceNormalization`, `MaxPool`, `Selu` or `ThresholdedRelu`.
    suppress: overtaken-kernel
  - Some names under `ai.onnx` are not ONNX operators. `MemcpyFromHost`, `MemcpyToHost` and `SimplifiedLayerNormalization` are ONNX Runtime's own; `Affine`, `Crop`, `DynamicSlice`, `ImageScaler`, `ParametricSoftplus` and `ScaledTanh` were experimental, and ONNX has dropped them.

operators:
  ai.onnx:
    Abs:
      - versions: 6-12
        types:
          T: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
      - {versions: 13+, types: {T: $TYPES_12_FLOAT_INT}}
    Add:
      - {versions: 7-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13, types: {T: $TYPES_8_FLOAT_INT}}
      - {versions: 14+, types: {T: $TYPES_12_FLOAT_INT}}
    Affine: {versions: 1+, types: {T: [float64, float32, float16]}}
    And: {versions: 7+, types: {T: [bool], T1: [bool]}}
    ArgMax: {versions: "1-11, 12, 13+", types: {T: [float64, float32, float16]}}
    ArgMin: {versions: "1-11, 12, 13+", types: {T: [float64, float32, float16]}}
    Attention:
      versions: 23, 24+
      types:
        T1: [float32, float16, bfloat16]
        T2: [float32, float16, bfloat16]
        U: [float32, float16, bfloat16, bool]
    AveragePool:
      - {versions: "7-9, 10, 11-18, 19-21", types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    BatchNormalization:
      - {versions: "7-8, 9-13", types: {T: [float64, float32, float16]}}
      - {versions: 14, types: {T: [float64, float32, float16], U: [float64, float32, float16]}}
      - versions: 15+
        types:
          T: [float64, float32, float16]
          T1: [float64, float32, float16]
          T2: [float64, float32, float16]
    Cast:
      - versions: 6-8, 9-12
        types:
          T1: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
          T2: $TYPES_16_FLOAT_INT_BOOL
      - {versions: 13-18, types: {T1: $TYPES_13_FLOAT_INT_BOOL, T2: $TYPES_16_FLOAT_INT_BOOL}}
      - versions: 19-20, 21-22
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e5m2, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
          T2: $TYPES_16_FLOAT_INT_BOOL
      - versions: 23-24, 25+
        types: {T1: $TYPES_16_FLOAT_INT_BOOL, T2: $TYPES_16_FLOAT_INT_BOOL}
    Ceil: {versions: "6-12, 13+", types: {T: [float64, float32, float16]}}
    Clip:
      - {versions: "6-10, 11", types: {T: [float32]}}
      - {versions: "12, 13+", types: {T: [float64, float32, float16, int64, int8, uint64, uint8]}}
    Compress: {versions: "9-10, 11+", types: {T: $TYPES_13_FLOAT_INT_BOOL, T1: [bool]}}
    Concat: {versions: "4-10, 11-12, 13+", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    ConcatFromSequence: {versions: 11+, types: {S: $TYPES_13_SEQ}}
    ConstantOfShape:
      versions: 9-20, 21-22, 23-24, 25+
      types: {T1: [int64], T2: $TYPES_13_FLOAT_INT_BOOL}
    Conv:
      - {versions: "1-10, 11-21", types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    ConvTranspose: {versions: "1-10, 11-21, 22+", types: {T: [float64, float32, float16]}}
    Cos:
      - {versions: 7-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    Crop: {versions: 1+, types: {T: [float64, float32, float16]}}
    CumSum:
      - versions: 11-13
        types: {T: [float64, float32, int64, int32, uint64, uint32], T2: [int64, int32]}
      - {versions: 14+, types: {T: $TYPES_7_FLOAT_INT, T2: [int64, int32]}}
    DeformConv:
      - {versions: 19-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    DepthToSpace: {versions: "1-10, 11-12, 13+", types: {T: [float64, float32, float16]}}
    DequantizeLinear:
      - {versions: "10-12, 13-18", types: {T: [int8, uint8]}}
      - versions: 19-20
        types: {T1: [float8e4m3fn, float8e5m2, int8, uint8], T2: [float32, float16]}
      - {versions: 21-22, types: {T1: $TYPES_6_FLOAT_INT_V2, T2: [float32, float16]}}
      - versions: 23-24, 25+
        types: {T1: $TYPES_6_FLOAT_INT_V2, T2: [float32, float16], T3: [float32, float16]}
    Div:
      - {versions: 7-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13, types: {T: $TYPES_8_FLOAT_INT}}
      - {versions: 14+, types: {T: $TYPES_12_FLOAT_INT}}
    Dropout:
      - {versions: 7-9, types: {T: [float64, float32, float16]}}
      - {versions: 10-11, types: {T: [float64, float32, float16], T1: [bool]}}
      - versions: 12
        types: {T: [float64, float32, float16], T1: [float64, float32, float16], T2: [bool]}
      - versions: 13+
        types:
          T: [float64, float32, float16, bfloat16]
          T1: [float64, float32, float16, bfloat16]
          T2: [bool]
    DynamicSlice: {versions: 1+, types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}}
    Einsum: {versions: 12+, types: {T: [float64, float32, float16]}}
    Elu: {versions: 6+, types: {T: [float64, float32, float16]}}
    Equal:
      - {versions: 7-10, types: {T: [int64, int32, bool]}}
      - versions: 11-12
        types: {T: [float64, float32, float16, int64, int32, uint64, uint32, bool]}
      - versions: 13-18, 19+
        types: {T: [float64, float32, float16, int64, int32, uint64, uint32, bool], T1: [bool]}
    Erf:
      - {versions: 9-12, types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    Exp:
      - {versions: 6-12, types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    Expand: {versions: "8-12, 13+", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    EyeLike:
      versions: 9+
      types:
        T1: [float64, float32, int64, int32, uint64]
        T2: [float64, float32, int64, int32, uint64]
    Flatten:
      versions: 1-8, 9-10, 11-12, 13-20, 21-22, 23-24, 25+
      types: {T: $TYPES_13_FLOAT_INT_BOOL}
    Floor: {versions: "6-12, 13+", types: {T: [float64, float32, float16]}}
    GRU: {versions: "7-13, 14-21, 22+", types: {T: [float64, float32, float16], T1: [int32]}}
    Gather:
      versions: 1-10, 11-12, 13+
      types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}
    GatherElements:
      versions: 11-12, 13+
      types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}
    GatherND:
      - versions: 11, 12
        types: {T: [float64, float32, float16, int64, bool], indices: [int64]}
        errata:
          - text: The vendor gives types for `indices`, which is an input and not a type variable.
            suppress: unknown-type-variable
      - versions: 13+
        types: {T: [float64, float32, float16, bfloat16, int64, bool], indices: [int64]}
    Gelu: {versions: 20+, types: {T: [float64, float32, float16, bfloat16]}}
    Gemm:
      - {versions: "7-8, 9-10, 11-12", types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    GlobalAveragePool: {versions: "1-21, 22+", types: {T: [float64, float32, float16]}}
    GlobalMaxPool: {versions: "1-21, 22+", types: {T: [float64, float32, float16]}}
    Greater:
      - {versions: 7-8, types: {T: [float64, float32, float16]}}
      - {versions: 9-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13+, types: {T: $TYPES_7_FLOAT_INT, T1: [bool]}}
    GreaterOrEqual: {versions: "12-15, 16+", types: {T: $TYPES_7_FLOAT_INT, T1: [bool]}}
    GridSample: {versions: "16-19, 20-21, 22+", types: {T1: [float32], T2: [float32]}}
    HardSigmoid:
      - {versions: 6-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    HardSwish:
      - {versions: 14-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    Identity:
      - {versions: "1-12, 13", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
      - versions: 14-18
        types:
          V: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
      - {versions: "19-20, 21-22, 23-24, 25+", types: {V: $TYPES_34_FLOAT_INT_BOOL_SEQ}}
    If:
      - {versions: "1-10, 11-12", types: {B: [bool], V: $TYPES_13_FLOAT_INT_BOOL}}
      - versions: 13-18
        types:
          B: [bool]
          V: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-20, 21-22, 23-24, 25+
        types:
          B: [bool]
          V: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    ImageScaler: {versions: 1+, types: {T: [float64, float32, float16]}}
    InstanceNormalization: {versions: 6+, types: {T: [float64, float32, float16]}}
    IsInf:
      - {versions: 10-19, types: {T1: [float64, float32], T2: [bool]}}
      - versions: 20+
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
          T2: [bool]
    IsNaN:
      - {versions: 9-12, types: {T1: [float64, float32, float16], T2: [bool]}}
      - {versions: 13-19, types: {T1: [float64, float32, float16, bfloat16], T2: [bool]}}
      - versions: 20+
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
          T2: [bool]
    LRN: {versions: "1-12, 13+", types: {T: [float64, float32, float16]}}
    LSTM: {versions: "7-13, 14-21, 22+", types: {T: [float64, float32, float16], T1: [int32]}}
    LayerNormalization:
      - versions: 1-16
        types:
          T: [float64, float32, float16, bfloat16]
          U: [float64, float32]
          V: [float64, float32, float16, bfloat16]
        errata:
          - ONNX added `LayerNormalization` in opset 17. The earlier kernel, with its type variable `V`, is for ONNX Runtime's own operator of that name.
      - {versions: 17+, types: {T: [float64, float32, float16, bfloat16], U: [float32]}}
    LeakyRelu: {versions: "6-15, 16+", types: {T: [float64, float32, float16]}}
    Less:
      - {versions: 7-8, types: {T: [float64, float32, float16]}}
      - {versions: 9-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13+, types: {T: $TYPES_7_FLOAT_INT, T1: [bool]}}
    LessOrEqual: {versions: "12-15, 16+", types: {T: $TYPES_7_FLOAT_INT, T1: [bool]}}
    Log: {versions: "6-12, 13+", types: {T: [float64, float32, float16]}}
    LogSoftmax: {versions: "1-10, 11-12, 13+", types: {T: [float64, float32, float16]}}
    Loop:
      - {versions: "1-10, 11-12", types: {B: [bool], I: [int64], V: $TYPES_13_FLOAT_INT_BOOL}}
      - versions: 13-18
        types:
          B: [bool]
          I: [int64]
          V: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-20, 21-22, 23-24, 25+
        types:
          B: [bool]
          I: [int64]
          V: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    LpNormalization: {versions: "1-21, 22+", types: {T: [float32, float16]}}
    MatMul:
      - {versions: "1-8, 9-12", types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    MatMulInteger: {versions: 10+, types: {T1: [int8], T2: [int8], T3: [int32]}}
    Max:
      - {versions: 6-11, types: {T: [float64, float32, float16, bfloat16]}}
      - {versions: "12, 13+", types: {T: $TYPES_8_FLOAT_INT}}
    MaxPool:
      - {versions: 1-7, types: {T: [float64, float32, float16]}}
      - {versions: "8-9, 10, 11", types: {I: [int64], T: [float64, float32, float16]}}
      - {versions: 12+, types: {I: [int64], T: [float64, float32, float16, int8, uint8]}}
    MemcpyFromHost: {versions: 1+, types: {T: $TYPES_34_FLOAT_INT_BOOL_SEQ}}
    MemcpyToHost: {versions: 1+, types: {T: $TYPES_34_FLOAT_INT_BOOL_SEQ}}
    Min:
      - {versions: 6-11, types: {T: [float64, float32, float16, bfloat16]}}
      - {versions: "12, 13+", types: {T: $TYPES_8_FLOAT_INT}}
    Mod:
      - {versions: 10-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13+, types: {T: $TYPES_8_FLOAT_INT}}
    Mul:
      - {versions: 7-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13, types: {T: $TYPES_8_FLOAT_INT}}
      - {versions: 14+, types: {T: $TYPES_12_FLOAT_INT}}
    Neg:
      - {versions: 6-12, types: {T: [float64, float32, float16, int64, int32, int16, int8]}}
      - versions: 13+
        types: {T: [float64, float32, float16, bfloat16, int64, int32, int16, int8]}
    NonZero: {versions: "9-12, 13+", types: {T: [float32, float16, int64, int32, uint8, bool]}}
    Not: {versions: 1+, types: {T: [bool]}}
    OneHot:
      versions: 11+
      types: {T1: [int64, int32], T2: [int64, int32], T3: [float32, float16, int64]}
    Or: {versions: 7+, types: {T: [bool], T1: [bool]}}
    PRelu: {versions: "7-8, 9-15, 16+", types: {T: [float64, float32, float16]}}
    Pad:
      - {versions: "2-10, 11-12", types: {T: [float64, float32, float16]}}
      - versions: 13-17, 18, 19-20, 21-22, 23, 24, 25+
        types: {T: [float64, float32, float16, bool]}
    ParametricSoftplus: {versions: 1+, types: {T: [float64, float32, float16]}}
    Pow:
      - {versions: 7-11, types: {T: [float64, float32, float16]}}
      - versions: 12
        types:
          T: [float64, float32, float16, int64, int32]
          T1: [float64, float32, float16, int64, int32]
      - versions: 13-14
        types: {T: $TYPES_6_FLOAT_INT, T1: [float64, float32, float16, int64, int32]}
      - {versions: 15+, types: {T: $TYPES_6_FLOAT_INT, T1: $TYPES_6_FLOAT_INT}}
    QuantizeLinear:
      - {versions: "10-12, 13-18", types: {T1: [float32], T2: [int8, uint8]}}
      - versions: 19-20
        types: {T1: [float32, float16], T2: [float8e4m3fn, float8e5m2, int8, uint8]}
      - {versions: 21-22, types: {T1: [float32, float16], T2: $TYPES_6_FLOAT_INT_V2}}
      - versions: 23-24, 25+
        types: {T1: [float32, float16], T2: [float32, float16], T3: $TYPES_6_FLOAT_INT_V2}
    RMSNormalization:
      versions: 23+
      types: {T: [float64, float32, float16, bfloat16], V: [float64, float32, float16, bfloat16]}
    RNN: {versions: "7-13, 14-21, 22+", types: {T: [float64, float32, float16], T1: [int32]}}
    RandomNormal:
      - {versions: 1-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    RandomNormalLike:
      - versions: 1-21
        types: {T1: $TYPES_14_FLOAT_INT_BOOL_STRING, T2: [float64, float32, float16]}
      - versions: 22+
        types: {T1: $TYPES_14_FLOAT_INT_BOOL_STRING, T2: [float64, float32, float16, bfloat16]}
    RandomUniform:
      - {versions: 1-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    RandomUniformLike:
      - versions: 1-21
        types: {T1: $TYPES_14_FLOAT_INT_BOOL_STRING, T2: [float64, float32, float16]}
      - versions: 22+
        types: {T1: $TYPES_14_FLOAT_INT_BOOL_STRING, T2: [float64, float32, float16, bfloat16]}
    Range: {versions: "11-26, 27+", types: {T: [float64, float32, int64, int32, int16]}}
    Reciprocal: {versions: "6-12, 13+", types: {T: [float64, float32, float16]}}
    ReduceL1: {versions: "1-17, 18+", types: {T: [float64, float32, float16, int32]}}
    ReduceL2: {versions: "1-17, 18+", types: {T: [float64, float32, float16, int32]}}
    ReduceLogSum: {versions: "1-17, 18+", types: {T: [float64, float32, float16]}}
    ReduceLogSumExp: {versions: "1-17, 18+", types: {T: [float64, float32, float16]}}
    ReduceMax:
      versions: 1-17, 18-19, 20+
      types: {T: [float64, float32, float16, int64, int32, int8, uint8]}
    ReduceMean: {versions: "1-17, 18+", types: {T: [float64, float32, float16, int32]}}
    ReduceMin:
      versions: 1-17, 18-19, 20+
      types: {T: [float64, float32, float16, int64, int32, int8, uint8]}
    ReduceProd: {versions: "1-17, 18+", types: {T: [float64, float32, float16, int32]}}
    ReduceSum:
      - {versions: 1-12, types: {T: [float64, float32, float16, int64, int32]}}
      - {versions: 13+, types: {T: $TYPES_6_FLOAT_INT}}
    ReduceSumSquare: {versions: "1-17, 18+", types: {T: [float64, float32, float16]}}
    Relu:
      - {versions: 6-12, types: {T: [float64, float32, float16]}}
      - {versions: "13, 14+", types: {T: [float64, float32, float16, bfloat16]}}
    Reshape:
      - versions: 1-4
        types: {T: $TYPES_13_FLOAT_INT_BOOL}
        errata:
          - text: From version 5, the vendor gives types for `shape`, which is an input and not a type variable.
            suppress: unknown-type-variable
      - {versions: "5-12, 13, 14-18", types: {T: $TYPES_13_FLOAT_INT_BOOL, shape: [int64]}}
      - {versions: "19-20, 21-22, 23-24, 25+", types: {T: $TYPES_17_FLOAT_INT_BOOL, shape: [int64]}}
    Resize:
      - {versions: 10, types: {T: [float64, float32, float16, int32, uint8]}}
      - {versions: "11-12, 13-17, 18, 19+", types: {T1: [float64, float32, float16, int32, uint8]}}
    ReverseSequence: {versions: 10+, types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    RoiAlign:
      - {versions: 10-15, types: {T1: [float64, float32], T2: [int64]}}
      - {versions: 16-21, types: {T1: [float64, float32, float16], T2: [int64]}}
      - {versions: 22+, types: {T1: [float64, float32, float16, bfloat16], T2: [int64]}}
    RotaryEmbedding: {versions: 23+, types: {M: [int64], T: [float32, float16, bfloat16]}}
    Round: {versions: "11-21, 22+", types: {T: [float64, float32, float16]}}
    ScaledTanh: {versions: 1+, types: {T: [float64, float32, float16]}}
    Scan:
      - {versions: 8, types: {I: [int64], V: $TYPES_14_FLOAT_INT_BOOL_STRING}}
      - {versions: "9-10, 11-15, 16-18", types: {V: $TYPES_13_FLOAT_INT_BOOL}}
      - {versions: "19-20, 21-22, 23-24, 25+", types: {V: $TYPES_17_FLOAT_INT_BOOL}}
    Scatter: {versions: 9-10, types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}}
    ScatterElements:
      versions: 11-12, 13-15, 16-17, 18+
      types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}
    ScatterND: {versions: "11-12, 13-15, 16-17, 18+", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    Selu: {versions: 6+, types: {T: [float64, float32, float16]}}
    SequenceAt:
      versions: 11+
      types: {I: [int64, int32], S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL}
    SequenceConstruct: {versions: 11+, types: {S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL}}
    SequenceEmpty: {versions: 11+, types: {S: $TYPES_13_SEQ}}
    SequenceErase: {versions: 11+, types: {I: [int64, int32], S: $TYPES_13_SEQ}}
    SequenceInsert: {versions: 11+, types: {I: [int64, int32], S: $TYPES_13_SEQ}}
    SequenceLength: {versions: 11+, types: {I: [int64], S: $TYPES_13_SEQ}}
    Shape:
      - {versions: "1-12, 13-14, 15-18", types: {T: $TYPES_13_FLOAT_INT_BOOL, T1: [int64]}}
      - {versions: "19-20, 21-22, 23-24, 25+", types: {T: $TYPES_17_FLOAT_INT_BOOL, T1: [int64]}}
    Shrink:
      versions: 9+
      types:
        T: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
    Sigmoid:
      - {versions: 6-12, types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    Sign: {versions: 13+, types: {T: $TYPES_12_FLOAT_INT}}
    SimplifiedLayerNormalization:
      versions: 1+
      types:
        T: [float64, float32, float16, bfloat16]
        U: [float64, float32]
        V: [float64, float32, float16, bfloat16]
    Sin:
      - {versions: 7-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    Size:
      versions: 1-12, 13-20, 21-22, 23-24, 25+
      types: {T: $TYPES_14_FLOAT_INT_BOOL_STRING, T1: [int64]}
    Slice:
      - {versions: 1-9, types: {T: $TYPES_13_FLOAT_INT_BOOL}}
      - {versions: "10, 11-12, 13+", types: {T: $TYPES_13_FLOAT_INT_BOOL, Tind: [int64, int32]}}
    Softmax:
      - {versions: "1-10, 11-12", types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    Softplus:
      - {versions: 1-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    Softsign:
      - {versions: 1-21, types: {T: [float64, float32, float16]}}
      - {versions: 22+, types: {T: [float64, float32, float16, bfloat16]}}
    SpaceToDepth: {versions: "1-12, 13+", types: {T: [float64, float32, float16]}}
    Split: {versions: "2-10, 11-12, 13-17, 18+", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    Sqrt:
      - {versions: 6-12, types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    Squeeze:
      versions: 1-10, 11-12, 13-20, 21-22, 23, 24, 25+
      types: {T: $TYPES_13_FLOAT_INT_BOOL}
    Sub:
      - {versions: 7-12, types: {T: $TYPES_7_FLOAT_INT}}
      - {versions: 13, types: {T: $TYPES_8_FLOAT_INT}}
      - {versions: 14+, types: {T: $TYPES_12_FLOAT_INT}}
    Sum: {versions: "6-7, 8-12, 13+", types: {T: [float64, float32, float16, bfloat16]}}
    Tanh:
      - {versions: 6-12, types: {T: [float64, float32, float16]}}
      - {versions: 13+, types: {T: [float64, float32, float16, bfloat16]}}
    TensorScatter: {versions: 24+, types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    ThresholdedRelu:
      versions: 1+, 10+
      types: {T: [float64, float32, float16]}
      errata:
        - ONNX defines it from opset 10; version 1 was an experimental operator.
    Tile:
      - {versions: 6-12, types: {T: [float64, float32, float16, int64, int32], T1: [int64]}}
      - {versions: 13+, types: {T: $TYPES_6_FLOAT_INT, T1: [int64]}}
    TopK:
      - {versions: 1-9, types: {T: [float64, float32, float16, int64, int32]}}
      - {versions: 10, types: {I: [int64], T: [float64, float32, float16, int64, int32]}}
      - versions: 11-23
        types: {I: [int64], T: [float64, float32, float16, int64, int32, int16, int8, uint8]}
      - versions: 24+
        types:
          I: [int64]
          T: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint8]
    Transpose: {versions: "1-12, 13-20, 21-22, 23-24, 25+", types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    Trilu: {versions: 14+, types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    Unsqueeze:
      versions: 1-10, 11-12, 13-20, 21-22, 23, 24, 25+
      types: {T: $TYPES_13_FLOAT_INT_BOOL}
    Upsample: {versions: "7-8, 9", types: {T: [float64, float32, float16, int32, uint8]}}
    Where:
      - {versions: 9-15, types: {B: [bool], T: [float64, float32, float16, int64, int32, uint8]}}
      - versions: 16+
        types: {B: [bool], T: [float64, float32, float16, bfloat16, int64, int32, uint8]}
    Xor: {versions: 7+, types: {T: [bool], T1: [bool]}}
  ai.onnx.ml:
    LabelEncoder:
      - {versions: 2-3, types: {T1: [float32, int64], T2: [float32, int64]}}
      - {versions: 4+, types: {T1: [float64, float32, int64], T2: [float64, float32, int64]}}
  com.microsoft:
    Attention: {versions: 1+, types: {T: [float32, float16, bfloat16]}}
    BeamSearch: {versions: 1+, types: {T: [float32, float16]}}
    BiasAdd: {versions: 1+, types: {T: [float32, float16]}}
    BiasDropout:
      versions: 1+
      types:
        T: [float64, float32, float16, bfloat16]
        T1: [float64, float32, float16, bfloat16]
        T2: [bool]
    BiasGelu: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    BiasSoftmax: {versions: 1+, types: {T: [float64, float32, float16]}}
    BiasSplitGelu: {versions: 1+, types: {T: [float32, float16]}}
    BitmaskBiasDropout:
      versions: 1+
      types:
        T: [float64, float32, float16, bfloat16]
        T1: [float64, float32, float16, bfloat16]
        T2: [bool]
        T3: [uint32]
    BitmaskDropout:
      versions: 1+
      types:
        T: [float64, float32, float16, bfloat16]
        T1: [float64, float32, float16, bfloat16]
        T2: [bool]
        T3: [uint32]
    CausalConvWithState: {versions: 1+, types: {T: [float32, float16]}}
    ComplexMul: {versions: 1+, types: {T: [float32, float16]}}
    ComplexMulConj: {versions: 1+, types: {T: [float32, float16]}}
    ConvTransposeWithDynamicPads: {versions: 1+, types: {T: [float32]}}
    DecoderAttention: {versions: 1+, types: {T: [float32, float16]}}
    DecoderMaskedMultiHeadAttention:
      versions: 1+
      types: {QK: [float32, float16], T: [float32, float16]}
    DecoderMaskedSelfAttention: {versions: 1+, types: {T: [float32, float16]}}
    DequantizeLinear: {versions: 1+, types: {T1: [int8, uint8], T2: [float16]}}
    DequantizeWithOrder: {versions: 1+, types: {F: [float32, float16], Q: [int8], S: [float32]}}
    DynamicTimeWarping: {versions: 1+, types: {F: [float32], I: [int32]}}
    EmbedLayerNormalization: {versions: 1+, types: {T: [float32, float16]}}
    FastGelu: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    FusedConv: {versions: 1+, types: {T: [float32]}}
    FusedMatMul: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    GatedRelativePositionBias: {versions: 1+, types: {T: [float32, float16]}}
    GatherBlockQuantized:
      versions: 1+
      types: {T1: [int4, uint8, uint4], T2: [float32, float16, bfloat16], Tind: [int64, int32]}
    Gelu: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    GemmFloat8:
      versions: 1+
      types:
        TA: [float32, float16, bfloat16, float8e4m3fn, float8e5m2]
        TB: [float32, float16, bfloat16, float8e4m3fn, float8e5m2]
        TR: [float32, float16, bfloat16, float8e4m3fn, float8e5m2]
        TS: [float32]
    GemmaRotaryEmbedding: {versions: 1+, types: {T: [float16], U: [float32]}}
    GreedySearch: {versions: 1+, types: {T: [float32, float16]}}
    GridSample: {versions: 1+, types: {T1: [float32], T2: [float32]}}
    GroupNorm: {versions: 1+, types: {T: [float32, float16]}}
    GroupQueryAttention:
      versions: 1+
      types:
        M: [int32]
        T: [float16, bfloat16]
        T_CACHE: [float16, bfloat16, float8e4m3fn, int8]
        T_KV_SCALE: [float32]
    Inverse: {versions: 1+, types: {T: [float64, float32, float16]}}
    Irfft: {versions: 1+, types: {T: [float64, float32, float16]}}
    LinearAttention: {versions: 1+, types: {T: [float32, float16]}}
    LongformerAttention: {versions: 1+, types: {T: [float32, float16]}}
    MatMulBnb4: {versions: 1+, types: {T1: [float32, float16, bfloat16], T2: [uint8]}}
    MatMulNBits:
      versions: 1+
      types:
        T1: [float32, float16, bfloat16]
        T2: [uint8]
        T3: [float32, float16, bfloat16, uint8]
    MoE: {versions: 1+, types: {T: [float32, float16, bfloat16]}}
    MultiHeadAttention:
      versions: 1+
      types: {QK: [float32, float16, bfloat16], T: [float32, float16, bfloat16]}
    NGramRepeatBlock: {versions: 1+, types: {T: [float32], Tid: [int64]}}
    NhwcConv: {versions: 1+, types: {T: [float32, float16]}}
    PackedAttention: {versions: 1+, types: {T: [float32, float16]}}
    PackedMultiHeadAttention: {versions: 1+, types: {T: [float32, float16]}}
    PagedAttention: {versions: 1+, types: {S: [int32], T: [float16, bfloat16]}}
    QAttention: {versions: 1+, types: {T1: [int8], T2: [int8], T3: [float32, float16], T4: [int32]}}
    QMoE:
      versions: 1+
      types:
        T: [float16, bfloat16]
        T1: [float8e4m3fn, uint8]
        T2: [float16, bfloat16, float8e8m0]
        T4: [float32]
    QOrderedAttention: {versions: 1+, types: {G: [int32], Q: [int8], S: [float32]}}
    QOrderedGelu: {versions: 1+, types: {Q: [int8], S: [float32]}}
    QOrderedLayerNormalization:
      versions: 1+
      types: {F: [float32, float16], Q: [int8], S: [float32]}
    QOrderedLongformerAttention:
      versions: 1+
      types: {F: [float16], G: [int32], Q: [int8], S: [float32]}
    QOrderedMatMul: {versions: 1+, types: {Q: [int8], S: [float32]}}
    QuantizeLinear: {versions: 1+, types: {T1: [float16], T2: [int8, uint8]}}
    QuantizeWithOrder: {versions: 1+, types: {F: [float32, float16], Q: [int8], S: [float32]}}
    QuickGelu: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    RelativePositionBias: {versions: 1+, types: {T: [float32, float16]}}
    RemovePadding: {versions: 1+, types: {T: [float32, float16]}}
    RestorePadding: {versions: 1+, types: {T: [float32, float16]}}
    Rfft: {versions: 1+, types: {T: [float64, float32, float16]}}
    RotaryEmbedding: {versions: 1+, types: {M: [int64], T: [float32, float16, bfloat16]}}
    Sampling: {versions: 1+, types: {T: [float32, float16]}}
    SkipGroupNorm: {versions: 1+, types: {T: [float32, float16]}}
    SkipLayerNormalization: {versions: 1+, types: {T: [float32, float16, bfloat16]}}
    SkipSimplifiedLayerNormalization: {versions: 1+, types: {T: [float32, float16, bfloat16]}}
    SparseAttention: {versions: 1+, types: {M: [int32], T: [float16, bfloat16]}}
    TransposeMatMul: {versions: 1+, types: {T: [float64, float32, float16, bfloat16]}}
    Trilu: {versions: 1+, types: {T: $TYPES_13_FLOAT_INT_BOOL}}
    UnfoldTensor: {versions: 1+, types: {T: $TYPES_14_FLOAT_INT_BOOL_STRING}}
    WhisperBeamSearch: {versions: 1+, types: {T: [float32, float16]}}
  com.ms.internal.nhwc:
    AveragePool: {versions: "7-9, 10, 11-18, 19-21, 22+", types: {T: [float32, float16]}}
    BatchNormalization:
      - {versions: "7-8, 9-13", types: {T: [float64, float32, float16]}}
      - {versions: 14, types: {T: [float64, float32, float16], U: [float64, float32, float16]}}
      - versions: 15+
        types:
          T: [float64, float32, float16]
          T1: [float64, float32, float16]
          T2: [float64, float32, float16]
    Conv: {versions: "1-10, 11-21, 22+", types: {T: [float32, float16]}}
    ConvTranspose: {versions: "1-10, 11-21, 22+", types: {T: [float32, float16]}}
    DepthToSpace: {versions: "1-10, 11-12, 13+", types: {T: [float64, float32, float16]}}
    GlobalAveragePool: {versions: "1-21, 22+", types: {T: [float32, float16]}}
    GlobalMaxPool: {versions: "1-21, 22+", types: {T: [float32, float16]}}
    GridSample: {versions: "16-19, 20-21, 22+", types: {T1: [float32], T2: [float32]}}
    LRN: {versions: "1-12, 13+", types: {T: [float64, float32, float16]}}
    MaxPool:
      - {versions: 1-7, types: {T: [float32, float16]}}
      - {versions: "8-9, 10, 11", types: {I: [int64], T: [float32, float16]}}
      - {versions: 12+, types: {I: [int64], T: [float32, float16, int8, uint8]}}
    SpaceToDepth: {versions: "1-12, 13+", types: {T: [float64, float32, float16]}}
