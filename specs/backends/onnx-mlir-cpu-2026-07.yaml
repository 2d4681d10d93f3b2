# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: onnx-mlir-cpu
name: ONNX-MLIR CPU
release: "2026-07"
description: The ONNX project's compiler built on MLIR, generating code for CPUs.
vendor: ONNX project
hardware: CPU
source:
  title: onnx-mlir, docs/SupportedONNXOps-cpu.md
  url: https://github.com/onnx/onnx-mlir/blob/main/docs/SupportedONNXOps-cpu.md
  date: "2026-07-01"

opsets:
  ai.onnx: {through: 22}

values:
  FLOATS: [float64, float32, float16]
  SHORT_INTEGERS: [int16, int8, uint16, uint8]
  UNSIGNED: [uint64, uint32, uint16, uint8]
  INTEGERS: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  SEQUENCES: [seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string), seq(complex64), seq(complex128)]
  PLAIN_TENSORS: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, complex64, complex128]

shared_limits:
  no-short-integers:
    require: {input.0.type: {not: $SHORT_INTEGERS}}
  no-unsigned:
    require: {input.0.type: {not: $UNSIGNED}}
  no-4-bit-input:
    require: {input.0.type: {not: [int4, uint4]}}
  no-4-bit-output:
    require: {output.0.type: {not: [int4, uint4]}}
  no-4-bit-tensors:
    require: {input.*.type: {not: [int4, uint4]}, output.*.type: {not: [int4, uint4]}}
  float-cast:
    require: {input.0.type: $FLOATS, output.0.type: $FLOATS}
  float16-platforms:
    when: {any: [{input.*.type: {some: float16}}, {output.*.type: {some: float16}}]}
    text: The target has to be macOS or ppc64le.
  constant-weights:
    require: {input.W.constant: true, input.R.constant: true, input.B.constant: true}
  keep-dimensions:
    require: {attr.keepdims: 1}
  static-inputs:
    require: {input.*.static: true}
  unclear-shapes:
    text: Some shapes have been disabled since ONNX 1.8.1, and the vendor does not make clear which.
    errata:
      - The vendor rules out fixed and dynamic shapes alike, which would leave nothing, yet lists the operator as supported.

notes:
  - Where the vendor speaks of short integers, this spec takes those of 8 and 16 bits.

errata:
  - text: The vendor's one list also holds operators of other ONNX domains. `Adagrad`, `Adam`, `Gradient` and `Momentum` belong to `ai.onnx.preview.training`; `Binarizer`, `ZipMap` and the other classical machine-learning operators belong to `ai.onnx.ml`.
    suppress: unknown-operator

operators:
  ai.onnx:
    Abs: {versions: 6+}
    Acos: {versions: 7+}
    Acosh: {versions: 9+}
    Adagrad: unsupported
    Adam: unsupported
    Add:
      versions: 6+
      limits:
        - use: no-short-integers
    And: {versions: 7+}
    ArgMax: {versions: 6+}
    ArgMin: {versions: 13+}
    ArrayFeatureExtractor: unsupported
    Asin: {versions: 7+}
    Asinh: {versions: 9+}
    Atan: {versions: 7+}
    Atanh: {versions: 9+}
    AveragePool: {versions: 6+}
    BatchNormalization:
      versions: 6+
      limits:
        - {require: {output.count: 1}, note: The others are for training.}
        - {require: {attr.is_test: {not: 0}}, versions: 6}
        - {require: {attr.training_mode: 0}, versions: 14+}
    Bernoulli: unsupported
    Binarizer:
      versions: 6+
      errata:
        - It belongs to `ai.onnx.ml`, whose opsets do not reach 6.
    BitShift: {versions: 11+}
    BitwiseAnd: {versions: 18+}
    BitwiseNot: {versions: 18+}
    BitwiseOr: {versions: 18+}
    BitwiseXor: {versions: 18+}
    BlackmanWindow: {versions: 17+}
    Cast:
      versions: 6+
      limits:
        - use: float-cast
        - use: float16-platforms
    CastLike:
      versions: 19+
      limits:
        - use: float-cast
        - use: float16-platforms
    CastMap: unsupported
    CategoryMapper: unsupported
    Ceil: {versions: 6+}
    Celu: {versions: 12+}
    CenterCropPad: unsupported
    Clip:
      versions: 6+
      limits:
        - use: no-short-integers
    Col2Im: unsupported
    Compress: {versions: 9+}
    Concat: {versions: 6+}
    ConcatFromSequence: unsupported
    Constant:
      versions: 6+
      limits:
        - use: no-4-bit-output
    ConstantOfShape:
      versions: 9+
      limits:
        - use: no-4-bit-output
    Conv: {versions: 6+}
    ConvInteger: unsupported
    ConvTranspose:
      versions: 6+
      limits:
        - require: {input.W.constant: true, input.W.static: true}
        - {when: {attr.output_shape.present: true}, require: {input.X.static: true}}
    Cos: {versions: 7+}
    Cosh: {versions: 9+}
    CumSum: {versions: 11+}
    DFT: {versions: 17+}
    DeformConv: unsupported
    DepthToSpace: {versions: 13+}
    DequantizeLinear:
      versions: 10+
      limits:
        - require: {input.x_scale.value.length: 1}
          note: That is, one scale serves the whole tensor.
        - use: no-4-bit-input
    Det: unsupported
    DictVectorizer: unsupported
    Div:
      versions: 6+
      limits:
        - use: no-short-integers
    Dropout:
      versions: 6+
      limits:
        - require: {output.mask.present: false}
        - {require: {attr.is_test: {not: 0}}, versions: 6}
        - {require: {input.training_mode.value: false}, versions: 12+}
    DynamicQuantizeLinear: {versions: 11+}
    Einsum:
      versions: 12+
      limits:
        - use: no-short-integers
        - use: static-inputs
      notes:
        - Most equations become `MatMul` and `ReduceSum`, and take the types that those do.
    Elu: {versions: 6+}
    Equal: {versions: 7+}
    Erf: {versions: 9+}
    Exp: {versions: 6+}
    Expand:
      versions: 8+
      limits:
        - require: {input.shape.static: true}
    EyeLike: unsupported
    FeatureVectorizer: unsupported
    Flatten:
      versions: 6+
      limits:
        - use: no-4-bit-input
    Floor: {versions: 6+}
    GRU:
      versions: 7+
      limits:
        - use: constant-weights
    Gather: {versions: 6+}
    GatherElements: {versions: 11+}
    GatherND: {versions: 11+}
    Gelu: {versions: 20+}
    Gemm: {versions: 6+}
    GlobalAveragePool: {versions: 6+}
    GlobalLpPool: unsupported
    GlobalMaxPool: {versions: 6+}
    Gradient: unsupported
    Greater: {versions: 7+}
    GreaterOrEqual: {versions: 12+}
    GridSample:
      versions: 16+
      limits:
        - {require: {input.X.rank: [4, 5]}, note: "That is, it has two or three spatial axes."}
        - require: {attr.padding_mode: [border, zeros]}
    GroupNormalization: {versions: 18+}
    HammingWindow: {versions: 17+}
    HannWindow: {versions: 17+}
    HardSigmoid: {versions: 6+}
    HardSwish: unsupported
    Hardmax: {versions: 6+}
    Identity:
      versions: 16+
      limits:
        - require: {input.0.type: {not: $SEQUENCES}}
        - use: no-4-bit-input
    If:
      versions: 16+
      limits:
        - require: {output.*.type: $PLAIN_TENSORS}
          note: That rules out sequences, optionals and 4-bit integers.
    Imputer: unsupported
    InstanceNormalization: {versions: 6+}
    IsInf:
      versions: 20+
      limits:
        - require: {input.X.type: [float64, float32]}
    IsNaN: {versions: 20+}
    LRN: {versions: 6+}
    LSTM:
      versions: 7+
      limits:
        - use: constant-weights
    LabelEncoder: unsupported
    LayerNormalization: {versions: 17+}
    LeakyRelu: {versions: 6+}
    Less: {versions: 7+}
    LessOrEqual: {versions: 12+}
    LinearClassifier: unsupported
    LinearRegressor: unsupported
    Log: {versions: 6+}
    LogSoftmax:
      versions: 13+
      limits:
        - require: {attr.axis.present: true, attr.axis: {not: [0, 1]}}
      notes:
        - The vendor calls this temporary and traces it to ONNX 1.8.1.
    Loop:
      versions: 6+
      limits:
        - use: static-inputs
        - use: no-4-bit-tensors
    LpNormalization: {versions: 6+}
    LpPool: unsupported
    MatMul: {versions: 6+}
    MatMulInteger: {versions: 10+}
    Max:
      versions: 6+
      limits:
        - use: no-unsigned
        - use: float16-platforms
    MaxPool:
      versions: 6+
      limits:
        - use: no-short-integers
        - {require: {output.Indices.present: false}, versions: 8+}
    MaxRoiPool: unsupported
    MaxUnpool: unsupported
    Mean: {versions: 6+}
    MeanVarianceNormalization: {versions: 13+}
    MelWeightMatrix: unsupported
    Min:
      versions: 6+
      limits:
        - use: no-unsigned
        - use: float16-platforms
    Mish: {versions: 18+}
    Mod:
      versions: 10+
      limits:
        - require: {input.0.type: $FLOATS}
        - use: float16-platforms
    Momentum: unsupported
    Mul:
      versions: 6+
      limits:
        - use: no-short-integers
    Multinomial: unsupported
    Neg: {versions: 6+}
    NegativeLogLikelihoodLoss: unsupported
    NonMaxSuppression: {versions: 10+}
    NonZero: {versions: 9+}
    Normalizer: unsupported
    Not: {versions: 6+}
    OneHot: {versions: 9+}
    OneHotEncoder: unsupported
    Optional: unsupported
    OptionalGetElement: unsupported
    OptionalHasElement: unsupported
    Or: {versions: 7+}
    PRelu: {versions: 6+}
    Pad:
      versions: 6+
      limits:
        - {require: {input.axes.present: false}, versions: 18+}
        - use: no-4-bit-input
    Pow:
      versions: 7+
      limits:
        - require: {input.*.type: {not: $INTEGERS}}
    QLinearConv: unsupported
    QLinearMatMul:
      versions: 10+
      limits:
        - require: {input.*.type: [float32, int8, uint8]}
    QuantizeLinear:
      versions: 10+
      limits:
        - require: {input.y_scale.value.length: 1}
          note: That is, one scale serves the whole tensor.
        - require: {output.y.type: {not: [int8, int4, uint4]}}
    RNN:
      versions: 7+
      limits:
        - use: constant-weights
    RandomNormal: unsupported
    RandomNormalLike: unsupported
    RandomUniform: unsupported
    RandomUniformLike: unsupported
    Range: {versions: 11+}
    Reciprocal: {versions: 6+}
    ReduceL1:
      versions: 13+
      limits:
        - use: keep-dimensions
    ReduceL2:
      versions: 13+
      limits:
        - use: keep-dimensions
    ReduceLogSum:
      versions: 13+
      limits:
        - use: keep-dimensions
    ReduceLogSumExp:
      versions: 13+
      limits:
        - use: keep-dimensions
    ReduceMax:
      versions: 6+
      limits:
        - use: keep-dimensions
    ReduceMean:
      versions: 6+
      limits:
        - use: keep-dimensions
    ReduceMin:
      versions: 6+
      limits:
        - use: keep-dimensions
    ReduceProd:
      versions: 13+
      limits:
        - use: keep-dimensions
    ReduceSum:
      versions: 6+
      limits:
        - use: keep-dimensions
        - require: {param.axes.present: true}
      notes:
        - The vendor calls these limits temporary and traces them to ONNX 1.8.1.
    ReduceSumSquare:
      versions: 13+
      limits:
        - use: keep-dimensions
        - require: {param.axes.present: true}
    Relu: {versions: 6+}
    Reshape:
      versions: 6+
      limits:
        - {require: {attr.allowzero: 0}, versions: 14+}
        - require: {input.shape.static: true}
        - use: no-4-bit-input
    Resize:
      versions: 10+
      limits:
        - require: {attr.mode: [nearest, linear]}
          errata:
            - The vendor's table rules out `linear`, but [the compiler's source](https://github.com/onnx/onnx-mlir/blob/0831202d4c0f0005404303f0c1dc9872d45a3ddc/src/Conversion/ONNXToKrnl/Tensor/Resize.cpp) takes it with `half_pixel` coordinates.
        - when: {attr.mode: linear}
          require: {attr.coordinate_transformation_mode: half_pixel}
          versions: 11+
        - when: {attr.mode: nearest}
          require: {attr.coordinate_transformation_mode: [asymmetric, half_pixel]}
          versions: 11+
          errata:
            - The vendor's table rules out only `pytorch_half_pixel` and cropping, but [that list is incomplete](https://github.com/onnx/onnx-mlir/issues/2399). The compiler also refuses `align_corners`, among others.
        - {require: {attr.nearest_mode: {not: floor}}, versions: 11+}
        - require:
            attr.antialias: 0
            attr.axes.present: false
            attr.keep_aspect_ratio_policy: stretch
          versions: 18+
        - require: {input.scales.static: true}
        - {require: {input.sizes.static: true}, versions: 11+}
    ReverseSequence: {versions: 10+}
    RoiAlign: unsupported
    Round: {versions: 11+}
    STFT: unsupported
    SVMClassifier: unsupported
    SVMRegressor: unsupported
    Scaler: unsupported
    Scan:
      versions: 8+
      limits:
        - use: static-inputs
        - use: no-4-bit-tensors
      notes:
        - The vendor has seen imprecise results at newer opsets, and is unsure that those work.
    Scatter: unsupported
    ScatterElements:
      versions: 11+
      limits:
        - text: No two entries of `indices` may point at the same element.
    ScatterND:
      versions: 11+
      limits:
        - {require: {attr.reduction: {not: [add, mul]}}, versions: 16+}
    Selu: {versions: 6+}
    SequenceAt: unsupported
    SequenceConstruct: unsupported
    SequenceEmpty: unsupported
    SequenceErase: unsupported
    SequenceInsert:
      versions: 11+
      limits:
        - text: The tensors in the sequence need a known rank.
    SequenceLength: unsupported
    SequenceMap: unsupported
    Shape:
      versions: 15+
      limits:
        - require: {attr.start.present: false, attr.end.present: false}
        - use: no-4-bit-input
    Shrink: {versions: 9+}
    Sigmoid: {versions: 6+}
    Sign: {versions: 9+}
    Sin: {versions: 7+}
    Sinh: {versions: 9+}
    Size:
      versions: 13+
      limits:
        - use: no-4-bit-input
    Slice:
      versions: 13+
      limits:
        - require: {input.axes.constant: true}
      notes:
        - The vendor has no tests for it yet.
    Softmax: {versions: 6+}
    SoftmaxCrossEntropyLoss: unsupported
    Softplus: {versions: 6+}
    Softsign: {versions: 6+}
    SpaceToDepth:
      versions: 13+
      notes:
        - One of the vendor's two test cases gives imprecise results, for a reason not yet known.
    Split:
      versions: 6+
      limits:
        - use: unclear-shapes
        - require: {param.split: {not: 0}}
    SplitToSequence: unsupported
    Sqrt: {versions: 6+}
    Squeeze:
      versions: 6+
      limits:
        - use: unclear-shapes
        - use: no-4-bit-input
    StringNormalizer: unsupported
    Sub:
      versions: 6+
      limits:
        - use: no-short-integers
    Sum: {versions: 6+}
    Tan: {versions: 7+}
    Tanh: {versions: 6+}
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {versions: 10+}
    Tile: {versions: 6+}
    TopK:
      versions: 10+
      limits:
        - require: {input.K.static: true}
    Transpose:
      versions: 6+
      limits:
        - use: no-4-bit-input
    TreeEnsembleClassifier: unsupported
    TreeEnsembleRegressor: unsupported
    Trilu: {versions: 14+}
    Unique: {versions: 11+}
    Unsqueeze:
      versions: 6+
      limits:
        - use: unclear-shapes
        - use: no-4-bit-input
    Upsample:
      versions: 7+
      limits:
        - require: {input.X.static: true, output.Y.static: true}
    Where: {versions: 9+}
    Xor: {versions: 7+}
    ZipMap: unsupported
