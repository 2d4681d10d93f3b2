# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: tensorrt
name: NVIDIA TensorRT
release: "10.0"
description: NVIDIA's inference compiler for its GPUs, as reached through its ONNX parser.
vendor: NVIDIA
hardware: GPU
source:
  title: onnx-tensorrt, docs/operators.md
  url: https://github.com/onnx/onnx-tensorrt/blob/main/docs/operators.md
  date: "2024-06-17"
computes_as:
  float64: float32
lowering: {shapes: fold, qdq: keep}
model_types: {boundary_only: [uint8]}

opsets:
  ai.onnx:
    through: 20
    accepts: 9+

values:
  FLOATS: [float32, float16, bfloat16]
  NUMBERS: [float32, float16, bfloat16, int64, int32]
  NUMBERS_AND_BOOL: [float32, float16, bfloat16, int64, int32, bool]
  CAST_TYPES: [float32, float16, bfloat16, int64, int32, uint8, bool]
  QUANTIZED_TYPES: [float8e4m3fn, int8, int4]
  ALL_TYPES: [float64, float32, float16, bfloat16, float8e4m3fn, int64, int32, int8, int4, uint8, bool]

shared_limits:
  2d-or-3d-pooling:
    require: {input.X.rank: [4, 5]}
    note: That is, the window has two or three axes.
  no-dilation:
    require: {attr.dilations: 1}
  constant-axes:
    require: {input.axes.constant: true}
  same-activations:
    when: {attr.direction: bidirectional}
    require: {attr.activations.first_half: {same_as: attr.activations.second_half}}

limits:
  - require: {input.*.type: $ALL_TYPES, output.*.type: $ALL_TYPES}
  - when: {input.*.type: {some: $QUANTIZED_TYPES}}
    text: That input has to come from quantising a wider floating-point tensor.
    except: [DequantizeLinear, QuantizeLinear]

notes:
  - A `float64` value too large for `float32` becomes the largest finite one, keeping its sign.
  - NVIDIA's `FP8` is entered as `float8e4m3fn`.

operators:
  ai.onnx:
    Abs: {types: $NUMBERS}
    Acos: {types: $FLOATS}
    Acosh: {types: $FLOATS}
    Add: {types: $NUMBERS}
    AffineGrid: unsupported
    And: {types: [bool]}
    ArgMax: {types: $NUMBERS}
    ArgMin: {types: $NUMBERS}
    Asin: {types: $FLOATS}
    Asinh: {types: $FLOATS}
    Atan: {types: $FLOATS}
    Atanh: {types: $FLOATS}
    AveragePool:
      types: $FLOATS
      limits:
        - use: 2d-or-3d-pooling
        - {use: no-dilation, versions: 19+}
    BatchNormalization: {types: $FLOATS}
    Bernoulli: unsupported
    BitShift: unsupported
    BitwiseAnd: unsupported
    BitwiseNot: unsupported
    BitwiseOr: unsupported
    BitwiseXor: unsupported
    BlackmanWindow: unsupported
    Cast: {types: {T1: $CAST_TYPES, T2: $CAST_TYPES}}
    CastLike: {types: {T1: $CAST_TYPES, T2: $CAST_TYPES}}
    Ceil: {types: $FLOATS}
    Col2Im: unsupported
    Celu: {types: $FLOATS}
    CenterCropPad: unsupported
    Clip: {types: $FLOATS}
    Compress: unsupported
    Concat: {types: $NUMBERS_AND_BOOL}
    ConcatFromSequence: unsupported
    Constant:
      types: $NUMBERS_AND_BOOL
      limits:
        - {require: {attr.sparse_value.present: false}, versions: 11+}
        - require: {attr.value_string.present: false, attr.value_strings.present: false}
          versions: 12+
    ConstantOfShape:
      types: $NUMBERS_AND_BOOL
      errata:
        - The vendor writes `INF64`, a slip for `INT64`.
    Conv: {types: $FLOATS}
    ConvInteger: unsupported
    ConvTranspose: {types: $FLOATS}
    Cos: {types: $FLOATS}
    Cosh: {types: $FLOATS}
    CumSum:
      types: $FLOATS
      limits:
        - require: {input.axis.constant: true}
    DFT: unsupported
    DeformConv:
      types: [float32, float16]
      limits:
        - {require: {input.X.rank: [3, 4]}, note: "That is, it has one or two spatial axes."}
        - require: {attr.pads.first_half: {same_as: attr.pads.second_half}}
          note: That is, the padding is symmetric.
    DepthToSpace: {types: $NUMBERS}
    DequantizeLinear:
      types: [float8e4m3fn, int8, int4]
      limits:
        - require: {input.x_zero_point.value: 0}
      workaround: Quantise symmetrically, and leave each bias in floating point.
    Det: unsupported
    Div: {types: $NUMBERS}
    Dropout:
      types: $FLOATS
      limits:
        - require: {input.training_mode.constant: true, input.training_mode.value: false}
          versions: 12+
      errata:
        - The vendor writes `is_traning`; ONNX calls this input `training_mode`.
    DynamicQuantizeLinear: unsupported
    Einsum: {types: $FLOATS}
    Elu: {types: $FLOATS}
    Equal: {types: $NUMBERS}
    Erf: {types: $FLOATS}
    Exp: {types: $FLOATS}
    Expand: {types: $NUMBERS_AND_BOOL}
    EyeLike:
      types: $NUMBERS_AND_BOOL
      limits:
        - require: {input.input.static: true}
    Flatten: {types: $NUMBERS_AND_BOOL}
    Floor: {types: $FLOATS}
    Gather: {types: $NUMBERS_AND_BOOL}
    GatherElements: {types: $NUMBERS_AND_BOOL}
    GatherND: {types: $NUMBERS_AND_BOOL}
    Gelu: {types: [float32, float16, bfloat16, int64, int32, int8]}
    Gemm: {types: $FLOATS}
    GlobalAveragePool: {types: $FLOATS}
    GlobalLpPool: {types: $FLOATS}
    GlobalMaxPool: {types: $FLOATS}
    Greater: {types: $NUMBERS}
    GreaterOrEqual: {types: $NUMBERS}
    GridSample:
      types: [float32, float16]
      limits:
        - require: {input.X.rank: 4}
    GroupNormalization: {types: $FLOATS}
    GRU:
      types: $FLOATS
      limits:
        - use: same-activations
    HammingWindow: unsupported
    HannWindow: unsupported
    HardSigmoid: {types: $FLOATS}
    HardSwish: {types: $FLOATS}
    Hardmax:
      types: $FLOATS
      limits:
        - when: {input.input.static: false}
          text: Its size along `axis` has to be fixed when the engine is built.
    Identity: {types: $NUMBERS_AND_BOOL}
    If:
      types: $NUMBERS_AND_BOOL
      limits:
        - text: Each output needs one rank in both branches, and the branches may not share an output name.
    ImageScaler:
      types: $FLOATS
      errata:
        - text: This was an experimental operator, which ONNX has since dropped.
          suppress: unknown-operator
    ImageDecoder: unsupported
    InstanceNormalization: {types: $FLOATS}
    IsInf: {types: $FLOATS}
    IsNaN: {types: $NUMBERS}
    LayerNormalization:
      types: $FLOATS
      limits:
        - require: {output.Mean.present: false, output.InvStdDev.present: false}
    LeakyRelu: {types: $FLOATS}
    Less: {types: $NUMBERS}
    LessOrEqual: {types: $NUMBERS}
    Log: {types: $FLOATS}
    LogSoftmax: {types: $FLOATS}
    Loop:
      types: $NUMBERS_AND_BOOL
      limits:
        - text: Every scan output needs a fixed length.
        - text: A value passed from one iteration to the next has to keep its shape.
    LRN: {types: $FLOATS}
    LSTM:
      types: $FLOATS
      limits:
        - use: same-activations
        - require: {attr.input_forget: 0}
        - {require: {attr.layout: 0}, versions: 14+}
    LpNormalization: {types: $FLOATS}
    LpPool:
      types: $FLOATS
      limits:
        - {use: no-dilation, versions: 18+}
    MatMul: {types: $FLOATS}
    MatMulInteger: unsupported
    Max: {types: $NUMBERS}
    MaxPool:
      types: $FLOATS
      limits:
        - use: 2d-or-3d-pooling
        - {require: {output.Indices.present: false}, versions: 8+}
        - {use: no-dilation, versions: 10+}
    MaxRoiPool: unsupported
    MaxUnpool: unsupported
    Mean: {types: [float32, float16, bfloat16, float8e4m3fn, int64, int32]}
    MeanVarianceNormalization: {types: $FLOATS}
    MelWeightMatrix: unsupported
    Min: {types: $NUMBERS}
    Mish: {types: [float32, float16]}
    Mod: {types: $NUMBERS}
    Mul: {types: $NUMBERS}
    Multinomial: unsupported
    Neg: {types: $NUMBERS}
    NegativeLogLikelihoodLoss: unsupported
    NonMaxSuppression: {types: [float32, float16]}
    NonZero: {types: [float32, float16]}
    Not: {types: [bool]}
    OneHot:
      types: {T3: $NUMBERS_AND_BOOL}
      limits:
        - require: {input.depth.constant: true}
    Optional: unsupported
    OptionalGetElement: unsupported
    OptionalHasElement: unsupported
    Or: {types: [bool]}
    Pad:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ParametricSoftplus:
      types: $FLOATS
      errata:
        - text: This was an experimental operator, which ONNX has since dropped.
          suppress: unknown-operator
    Pow: {types: $FLOATS}
    PRelu: {types: $FLOATS}
    QLinearConv: unsupported
    QLinearMatMul: unsupported
    QuantizeLinear:
      types: $FLOATS
      limits:
        - require: {input.y_zero_point.value: 0}
    RandomNormal:
      types: $FLOATS
      notes:
        - Setting `seed` has no effect.
    RandomNormalLike:
      types: $FLOATS
      notes:
        - Setting `seed` has no effect.
    RandomUniform:
      types: $FLOATS
      notes:
        - Setting `seed` has no effect.
    RandomUniformLike:
      types: $FLOATS
      notes:
        - Setting `seed` has no effect.
    Range: {types: $NUMBERS}
    Reciprocal: {types: $FLOATS}
    ReduceL1:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceL2:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSum:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSumExp:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMax:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMean:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMin:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceProd:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceSum:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 13+}
    ReduceSumSquare:
      types: $NUMBERS
      limits:
        - {use: constant-axes, versions: 18+}
    RegexFullMatch: unsupported
    Relu: {types: $NUMBERS}
    Reshape: {types: $NUMBERS_AND_BOOL}
    Resize:
      types: $FLOATS
      limits:
        - require: {attr.mode: [nearest, linear]}
        - require:
            attr.coordinate_transformation_mode: [align_corners, asymmetric, half_pixel, pytorch_half_pixel, tf_half_pixel_for_nn]
          versions: 11+
        - require: {attr.nearest_mode: [ceil, floor, round_prefer_ceil, round_prefer_floor]}
          versions: 11+
          suppress: {unbreakable-limit: The vendor lists every mode that ONNX has.}
        - {require: {attr.antialias: 0, attr.keep_aspect_ratio_policy: stretch}, versions: 18+}
        - when: {input.scales.constant: false, attr.axes.present: true}
          require: {attr.axes.length: {same_as: input.X.rank}}
          versions: 18+
        - when: {input.scales.constant: false, attr.axes.present: true}
          text: The axes have to be in ascending order.
          versions: 18+
    ReverseSequence: {types: $NUMBERS_AND_BOOL}
    RNN:
      types: $FLOATS
      limits:
        - use: same-activations
    RoiAlign: {types: [float32, float16]}
    Round: {types: $FLOATS}
    STFT: unsupported
    ScaledTanh:
      types: $FLOATS
      errata:
        - text: This was an experimental operator, which ONNX has since dropped.
          suppress: unknown-operator
    Scan: {types: $FLOATS}
    Scatter: {types: $NUMBERS}
    ScatterElements: {types: $NUMBERS}
    ScatterND:
      types: $NUMBERS
      limits:
        - {require: {attr.reduction: none}, versions: 16+}
    Selu: {types: $FLOATS}
    SequenceAt: unsupported
    SequenceConstruct: unsupported
    SequenceEmpty: unsupported
    SequenceErase: unsupported
    SequenceInsert: unsupported
    SequenceLength: unsupported
    SequenceMap: unsupported
    Shape: {types: $NUMBERS_AND_BOOL}
    Shrink: {types: $NUMBERS}
    Sigmoid: {types: $FLOATS}
    Sign: {types: $NUMBERS}
    Sin: {types: $FLOATS}
    Sinh: {types: $FLOATS}
    Size: {types: $NUMBERS_AND_BOOL}
    Slice:
      types: $NUMBERS_AND_BOOL
      limits:
        - {use: constant-axes, versions: 10+}
    Softmax: {types: $FLOATS}
    SoftmaxCrossEntropyLoss: unsupported
    Softplus: {types: $FLOATS}
    Softsign: {types: $FLOATS}
    SpaceToDepth: {types: $NUMBERS}
    Split: {types: $NUMBERS_AND_BOOL}
    SplitToSequence: unsupported
    Sqrt: {types: $FLOATS}
    Squeeze:
      types: $NUMBERS_AND_BOOL
      limits:
        - {use: constant-axes, versions: 13+}
    StringConcat: unsupported
    StringNormalizer: unsupported
    StringSplit: unsupported
    Sub: {types: $NUMBERS}
    Sum: {types: $NUMBERS}
    Tan: {types: $FLOATS}
    Tanh: {types: $FLOATS}
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {types: $FLOATS}
    Tile: {types: $NUMBERS_AND_BOOL}
    TopK:
      types: $NUMBERS
      limits:
        - require: {param.K: {max: 3840}}
          errata:
            - The vendor's table stops short of 3840, but [that value itself is allowed](https://github.com/NVIDIA/TensorRT/issues/4390).
        - {require: {attr.sorted: 1}, versions: 11+}
    Transpose: {types: $NUMBERS_AND_BOOL}
    Trilu: {types: $NUMBERS_AND_BOOL}
    Unique: unsupported
    Unsqueeze:
      types: $NUMBERS_AND_BOOL
      limits:
        - {use: constant-axes, versions: 13+}
    Upsample: {types: $FLOATS}
    Where: {types: $NUMBERS_AND_BOOL}
    Xor: {types: [bool]}
