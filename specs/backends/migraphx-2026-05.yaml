# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: migraphx
name: AMD MIGraphX
release: "2026-05"
description: AMD's graph compiler for inference on its GPUs, as reached through its ONNX parser.
vendor: AMD
hardware: GPU
lowering: {shapes: fold, qdq: keep}
source:
  title: AMDMIGraphX, docs/dev/onnx_operators.rst
  url: https://github.com/ROCm/AMDMIGraphX/blob/develop/docs/dev/onnx_operators.rst
  date: "2026-05-29"

opsets:
  ai.onnx: {through: 19}
  com.microsoft: {}

values:
  FLOATS: [float64, float32, float16, float8e4m3fnuz]
  WIDE_FLOATS: [float64, float32, float16]
  NUMBERS: [float64, float32, float16, float8e4m3fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  ALL_TYPES: [float64, float32, float16, float8e4m3fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  CAST_TYPES: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
  FLOATS_AND_WIDE_INTEGERS: [float64, float32, float16, float8e4m3fnuz, int64, int32, uint64, uint32]
  REDUCE_TYPES: [float64, float32, float16, int64, int32, uint64, uint32]

shared_limits:
  fixed-shapes:
    require: {input.*.static: true, output.*.static: true}
  constant-axes:
    require: {input.axes.constant: true}
  default-saturate:
    require: {attr.saturate: 1}
    versions: 19+
  activations:
    require: {attr.activations: {not: [Affine, HardSigmoid, ScaledTanh, Softplus, Softsign, ThresholdedRelu]}}
    errata:
      - The vendor writes `ThresholdRelu`; ONNX spells it `ThresholdedRelu`.
  bounded-iterations:
    text: There is a cap on how often the body runs, which the vendor does not give.

limits:
  - require: {input.*.type: $ALL_TYPES, output.*.type: $ALL_TYPES}

notes:
  - AMD's `FP8` is `float8e4m3fnuz`, the only 8-bit float that the page admits.
  - AMD says that an operator may take more types than it lists. A check blocks those all the same, so a finding about a type may be too strict.
  - Where AMD says that an attribute is not supported, the limit here asks for its default value.

errata:
  - The vendor lists nine of ONNX Runtime's own operators among the standard ones. They are entered under `com.microsoft`.

operators:
  ai.onnx:
    Abs: {types: $NUMBERS}
    Acos: {types: $FLOATS}
    Acosh: {types: $FLOATS}
    Add: {types: $NUMBERS}
    And: {types: [bool]}
    ArgMax: {types: $NUMBERS}
    ArgMin: {types: $NUMBERS}
    Asin: {types: $FLOATS}
    Asinh: {types: $FLOATS}
    Atan: {types: $FLOATS}
    Atanh: {types: $FLOATS}
    AveragePool: {types: $FLOATS}
    BatchNormalization: {types: $FLOATS}
    Bernoulli: unsupported
    BitShift: unsupported
    BitwiseAnd: unsupported
    BitwiseNot: unsupported
    BitwiseOr: unsupported
    BitwiseXor: unsupported
    BlackmanWindow: unsupported
    Cast:
      types: {T1: $CAST_TYPES, T2: $CAST_TYPES}
      limits:
        - use: default-saturate
    CastLike:
      types: {T1: $CAST_TYPES, T2: $CAST_TYPES}
      limits:
        - use: default-saturate
    Ceil: {types: $FLOATS}
    Celu: {types: [float32]}
    CenterCropPad: unsupported
    Clip: {types: $NUMBERS}
    Col2Im: unsupported
    Compress: unsupported
    Concat: {types: $ALL_TYPES}
    ConcatFromSequence: unsupported
    Constant: {types: $ALL_TYPES}
    ConstantOfShape:
      types: $CAST_TYPES
      limits:
        - use: fixed-shapes
    Conv: {types: $FLOATS}
    ConvInteger: {types: [int8]}
    ConvTranspose:
      types: $FLOATS
      limits:
        - require: {attr.auto_pad: NOTSET}
        - require: {attr.output_padding: 0}
          effect: wrong-result
          note: MIGraphX works that padding out in its own way.
    Cos: {types: $FLOATS}
    Cosh: {types: $FLOATS}
    CumSum:
      types: $FLOATS_AND_WIDE_INTEGERS
      limits:
        - require: {input.axis.constant: true}
    DeformConv: unsupported
    DepthToSpace: {types: $ALL_TYPES}
    DequantizeLinear: {types: $NUMBERS}
    Det: unsupported
    DFT: unsupported
    Div: {types: $NUMBERS}
    Dropout:
      how: decomposed
      notes: [It becomes an identity.]
    DynamicQuantizeLinear:
      types: $FLOATS
      limits:
        - use: fixed-shapes
      notes: [It quantises to `uint8` alone.]
    Einsum:
      limits:
        - text: No input may have two or more diagonals, as it has in `iijj->ij`.
        - text: In a batched diagonal the batch axes must come first, which rules out `ii...->i...`.
    Elu: {types: $FLOATS}
    Equal: {types: $ALL_TYPES}
    Erf: {types: $NUMBERS}
    Exp: {types: $FLOATS}
    Expand:
      types: $ALL_TYPES
      limits:
        - use: fixed-shapes
    EyeLike: {types: $ALL_TYPES}
    Flatten: {types: $ALL_TYPES}
    Floor: {types: $FLOATS}
    Gather: {types: $ALL_TYPES}
    GatherElements: {types: $ALL_TYPES}
    GatherND: {types: $ALL_TYPES}
    Gelu:
      types: $FLOATS
      errata:
        - text: The vendor lists `Gelu`, which ONNX added in opset 20, yet says that it covers opsets up to 19.
          suppress: operator-not-covered
    Gemm: {types: $FLOATS_AND_WIDE_INTEGERS}
    GlobalAveragePool: {types: $FLOATS}
    GlobalLpPool: {types: $FLOATS}
    GlobalMaxPool: {types: $FLOATS}
    Greater: {types: $NUMBERS}
    GreaterOrEqual: {types: $NUMBERS}
    GridSample:
      types: $REDUCE_TYPES
      limits:
        - forbid: {input.X.rank: 5}
    GroupNormalization:
      types: $FLOATS
      notes: ["It does not take `stash_type`, an attribute from opset 21."]
    GRU:
      types: $FLOATS
      limits:
        - use: activations
    HammingWindow: unsupported
    HannWindow: unsupported
    Hardmax: {types: $FLOATS}
    HardSigmoid: {types: $FLOATS}
    HardSwish: {types: $FLOATS}
    Identity:
      types: $ALL_TYPES
      notes: [It takes no sequences.]
    If:
      types: $ALL_TYPES
      notes: [It takes no sequences.]
    InstanceNormalization: {types: $WIDE_FLOATS}
    IsInf: {types: $FLOATS}
    IsNaN: {types: $FLOATS}
    LayerNormalization:
      types: $FLOATS
      limits:
        - require: {attr.stash_type: 1}
          errata:
            - The vendor says that `stash_type` is not supported, but [a change from July 2025](https://github.com/ROCm/AMDMIGraphX/pull/4147) added handling for it.
    LeakyRelu: {types: $FLOATS}
    Less: {types: $NUMBERS}
    LessOrEqual: {types: $NUMBERS}
    Log: {types: $FLOATS}
    LogSoftmax: {types: $FLOATS}
    Loop:
      types: $NUMBERS
      notes: [It takes no sequences.]
      limits:
        - use: bounded-iterations
    LpNormalization: {types: $FLOATS}
    LpPool:
      types: [float32, float16, float8e4m3fnuz, int8]
      limits:
        - text: On a GPU, MIOpen lacks this kind of pooling.
    LRN: {types: $FLOATS}
    LSTM:
      types: [float32, float16]
      limits:
        - use: activations
    MatMul: {types: $FLOATS_AND_WIDE_INTEGERS}
    MatMulInteger:
      types: [int8, uint8]
      limits:
        - use: fixed-shapes
    Max: {types: $NUMBERS}
    MaxPool:
      types: [float32, float16, float8e4m3fnuz, int8]
      limits:
        - {require: {attr.storage_order: 0, output.Indices.present: false}, versions: 8+}
        - when: {attr.dilations: {some: {above: 1}}}
          text: On a GPU, MIOpen handles only some dilated windows.
          versions: 10+
    MaxRoiPool: unsupported
    MaxUnpool: unsupported
    Mean: {types: $FLOATS}
    MeanVarianceNormalization: {types: $FLOATS}
    MelWeightMatrix: unsupported
    Min: {types: $NUMBERS}
    Mish: unsupported
    Mod:
      types: [float64, float32, float16, float8e4m3fnuz, int64, int16, uint64, uint32, uint16, uint8]
      notes:
        - On a GPU, `int8` and `int32` have [a known fault](https://github.com/ROCm/AMDMIGraphX/issues/2268).
    Mul:
      types: [float64, float32, float16, float8e4m3fnuz, int64, int16, uint64, uint32, uint16, uint8]
      errata:
        - The vendor says that its types are ONNX's, but leaves out `int8` and `int32`. The list is that of `Mod`, one row up, so this is probably a slip.
    Multinomial: {types: $FLOATS}
    Neg: {types: [float64, float32, float16, float8e4m3fnuz, int64, int32, int8]}
    NegativeLogLikelihoodLoss: unsupported
    NonMaxSuppression:
      types: $FLOATS
      notes: ["Without the option `use_dyn_output`, the result always has the same size."]
    NonZero:
      types: $FLOATS
      notes: ["Without the option `use_dyn_output`, the result always has the same size."]
    Not: {types: [bool]}
    OneHot:
      types: {T3: [float64, float32, float16, float8e4m3fnuz, int64, int16, uint64, uint32, uint16, uint8]}
      limits:
        - use: fixed-shapes
    Optional: unsupported
    OptionalGetElement: unsupported
    OptionalHasElement: unsupported
    Or: {types: [bool]}
    Pad:
      types: $ALL_TYPES
      limits:
        - require: {attr.mode: {not: [edge, wrap]}}
          errata:
            - The vendor writes `warp`; ONNX calls this mode `wrap`.
        - {require: {input.pads.constant: true}, versions: 11+}
    Pow: {types: $NUMBERS}
    PRelu: {types: $FLOATS_AND_WIDE_INTEGERS}
    QLinearConv: {types: [int8, uint8]}
    QLinearMatMul:
      types: [int8, uint8]
      limits:
        - require:
            input.a_scale.shape.product: 1
            input.a_zero_point.shape.product: 1
            input.b_scale.shape.product: 1
            input.b_zero_point.shape.product: 1
            input.y_scale.shape.product: 1
            input.y_zero_point.shape.product: 1
          says: Each scale and each zero point must be a single number.
          errata:
            - The vendor rules out every input that is not a scalar, which can only mean the scales and zero points.
    QuantizeLinear:
      types: [float32, float16, float8e4m3fnuz, int32]
      limits:
        - use: default-saturate
    RandomNormal: {types: $WIDE_FLOATS}
    RandomNormalLike: {types: $WIDE_FLOATS}
    RandomUniform: {types: $WIDE_FLOATS}
    RandomUniformLike: {types: $WIDE_FLOATS}
    Range:
      types: [float64, float32, float16, int64, int32, int16]
      limits:
        - require: {input.*.constant: true}
    Reciprocal: {types: $FLOATS}
    ReduceL1:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceL2:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSum:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSumExp:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMax:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMean:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMin:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceProd:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceSum:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 13+}
    ReduceSumSquare:
      types: $REDUCE_TYPES
      limits:
        - {use: constant-axes, versions: 18+}
    Relu: {types: [float64, float32, float16, int64, int32, int16, int8]}
    Reshape:
      types: [float32, float16, float8e4m3fnuz, int64, int32, int8, bool]
      limits:
        - {require: {attr.allowzero: 0}, versions: 14+}
        - use: fixed-shapes
    Resize:
      types: $NUMBERS
      limits:
        - forbid: {attr.mode: cubic}
          versions: 11+
        - require:
            attr.coordinate_transformation_mode: {not: [half_pixel_symmetric, tf_crop_and_resize]}
            attr.exclude_outside: 0
            attr.extrapolation_value: 0
          versions: 11+
        - when: {attr.mode: linear}
          require: {input.scales.constant: true}
        - when: {attr.mode: linear}
          require: {input.sizes.constant: true}
          versions: 11+
        - {require: {attr.antialias: 0, attr.keep_aspect_ratio_policy: stretch}, versions: 18+}
    ReverseSequence:
      types: $ALL_TYPES
      limits:
        - require: {input.sequence_lens.constant: true}
    RNN:
      types: [float32, float16]
      limits:
        - use: activations
    RoiAlign: {types: $FLOATS}
    Round: {types: $FLOATS}
    Scan:
      - {versions: 8, status: unsupported}
      - types: $NUMBERS
        versions: 9+
        notes: [It takes no sequences.]
        limits:
          - use: bounded-iterations
    Scatter:
      types: $ALL_TYPES
      notes: [ONNX has deprecated it.]
    ScatterElements: {types: $ALL_TYPES}
    ScatterND: {types: $ALL_TYPES}
    Selu: {types: $FLOATS}
    SequenceAt: unsupported
    SequenceConstruct: unsupported
    SequenceEmpty: unsupported
    SequenceErase: unsupported
    SequenceInsert: unsupported
    SequenceLength: unsupported
    SequenceMap: unsupported
    Shape: {types: $ALL_TYPES}
    Shrink: {types: $NUMBERS}
    Sigmoid: {types: $FLOATS}
    Sign: {types: $NUMBERS}
    Sin: {types: $FLOATS}
    Sinh: {types: $FLOATS}
    Size: {types: $ALL_TYPES}
    Slice:
      types: $ALL_TYPES
      limits:
        - {require: {input.@parameter.constant: true}, versions: 10+}
    Softmax: {types: $FLOATS}
    SoftmaxCrossEntropyLoss: unsupported
    Softplus: {types: $FLOATS}
    Softsign: {types: $FLOATS}
    SpaceToDepth: {types: $ALL_TYPES}
    Split:
      types: $ALL_TYPES
      limits:
        - use: fixed-shapes
    SplitToSequence: unsupported
    Sqrt: {types: $FLOATS}
    Squeeze:
      types: $ALL_TYPES
      limits:
        - {use: constant-axes, versions: 13+}
    STFT: unsupported
    StringNormalizer: unsupported
    Sub: {types: $NUMBERS}
    Sum: {types: $FLOATS}
    Tan: {types: $FLOATS}
    Tanh: {types: $FLOATS}
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {types: $FLOATS}
    Tile:
      types: $ALL_TYPES
      limits:
        - use: fixed-shapes
    TopK:
      types: $NUMBERS
      limits:
        - {require: {input.K.constant: true}, versions: 10+}
        - {require: {attr.sorted: 1}, versions: 11+}
    Transpose: {types: $ALL_TYPES}
    Trilu:
      types: $ALL_TYPES
      limits:
        - require: {input.k.constant: true}
    Unique:
      limits:
        - require: {attr.axis.present: true, attr.axis: 0}
    Unsqueeze:
      types: $ALL_TYPES
      limits:
        - {use: constant-axes, versions: 13+}
    Upsample:
      types: $ALL_TYPES
      notes: [ONNX has deprecated it.]
    Where:
      types: $ALL_TYPES
      limits:
        - forbid: {all: [{input.*.static: {some: true}}, {input.*.static: {some: false}}]}
          says: Either all three inputs have fixed shapes, or none has.
    Xor: {types: [bool]}
  com.microsoft:
    BiasGelu: {types: $FLOATS}
    FastGelu: {types: [float32, float16, float8e4m3fnuz]}
    QLinearAdd: {types: [int8, uint8]}
    QLinearAveragePool: {types: [int8, uint8]}
    QLinearConcat: {types: {T8: [int8, uint8]}}
    QLinearGlobalAveragePool: {types: [int8, uint8]}
    QLinearLeakyRelu: {types: [int8, uint8]}
    QLinearMul: {types: [int8, uint8]}
    QLinearSigmoid: {types: [int8, uint8]}
