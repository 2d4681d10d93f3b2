# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: rknn
name: Rockchip RKNN-Toolkit2
release: "1.6.0"
description: Rockchip's converter of models for its NPUs, as reached from ONNX.
vendor: Rockchip
hardware: NPU
lowering: {shapes: fold, qdq: fuse}
source:
  title: rknn-toolkit2, doc/RKNN-Toolkit2_OP_Support-1.6.0.md
  url: https://github.com/rockchip-linux/rknn-toolkit2/blob/master/doc/RKNN-Toolkit2_OP_Support-1.6.0.md
  date: "2024-03-25"

opsets:
  ai.onnx: {through: 19}

shared_limits:
  single-batch:
    when: {input.0.rank: {min: 2}}
    require: {input.0.shape.0: 1}
    says: If the input has 2 or more dimensions, the first (the batch) must be 1.

notes:
  - Rockchip keeps further limits in [a PDF on its compiler](https://github.com/airockchip/rknpu2/tree/master/doc). They are not entered here, so a model that passes a check may still break one.
  - The page also has tables for PyTorch, Caffe, TensorFlow and Darknet, which are not entered here.

operators:
  ai.onnx:
    Abs: unsupported
    Acos: unsupported
    Acosh: unsupported
    Add: supported
    And: unsupported
    ArgMax: supported
    ArgMin: supported
    Asin: unsupported
    Asinh: unsupported
    Atan: unsupported
    Atanh: unsupported
    AveragePool: supported
    BatchNormalization: supported
    Bernoulli: unsupported
    BitShift: unsupported
    BitwiseAnd: unsupported
    BitwiseNot: unsupported
    BitwiseOr: unsupported
    BitwiseXor: unsupported
    BlackmanWindow: unsupported
    Cast: supported
    CastLike: unsupported
    Ceil: unsupported
    Celu: unsupported
    CenterCropPad: unsupported
    Clip: supported
    Col2Im: unsupported
    Compress: unsupported
    Concat: supported
    ConcatFromSequence: unsupported
    Constant: supported
    ConstantOfShape: supported
    Conv: supported
    ConvInteger: unsupported
    ConvTranspose: supported
    Cos: supported
    Cosh: unsupported
    CumSum: unsupported
    DeformConv: unsupported
    DepthToSpace: supported
    DequantizeLinear: supported
    Det: unsupported
    DFT: unsupported
    Div: supported
    Dropout: supported
    DynamicQuantizeLinear: unsupported
    Einsum: unsupported
    Elu: supported
    Equal: supported
    Erf: unsupported
    Exp: supported
    Expand: unsupported
    EyeLike:
      limits:
        - require: {input.input.constant: true}
    Flatten: supported
    Floor: unsupported
    Gather: supported
    GatherElements: unsupported
    GatherND: unsupported
    Gemm: supported
    GlobalAveragePool: supported
    GlobalLpPool: unsupported
    GlobalMaxPool: supported
    Greater: supported
    GreaterOrEqual: supported
    GridSample: unsupported
    GroupNormalization: unsupported
    GRU:
      limits:
        - {require: {input.X.shape.1: 1}, versions: 1-13, says: The batch size must be 1.}
        - require:
            any:
              - {attr.layout: 0, input.X.shape.1: 1}
              - {attr.layout: 1, input.X.shape.0: 1}
          versions: 14+
          says: The batch size must be 1.
    HammingWindow: unsupported
    HannWindow: unsupported
    Hardmax: unsupported
    HardSigmoid: supported
    HardSwish: supported
    Identity: supported
    If:
      limits:
        - require: {input.cond.constant: true}
    InstanceNormalization: supported
    IsInf: unsupported
    IsNaN: unsupported
    LayerNormalization: unsupported
    LeakyRelu: supported
    Less: supported
    LessOrEqual: supported
    Log: unsupported
    LogSoftmax:
      limits:
        - use: single-batch
    Loop: unsupported
    LpNormalization: supported
    LpPool: unsupported
    LRN: supported
    LSTM: supported
    MatMul: supported
    MatMulInteger: unsupported
    Max: supported
    MaxPool: supported
    MaxRoiPool: supported
    MaxUnpool: supported
    Mean: unsupported
    MeanVarianceNormalization: unsupported
    MelWeightMatrix: unsupported
    Min: supported
    Mish: unsupported
    Mod: unsupported
    Mul: supported
    Multinomial: unsupported
    Neg: unsupported
    NegativeLogLikelihoodLoss: unsupported
    NonMaxSuppression: unsupported
    NonZero: unsupported
    Not: unsupported
    OneHot: unsupported
    Optional: unsupported
    OptionalGetElement: unsupported
    OptionalHasElement: unsupported
    Or: unsupported
    Pad: supported
    Pow: supported
    PRelu: supported
    QLinearConv: unsupported
    QLinearMatMul: unsupported
    QuantizeLinear: supported
    RandomNormal: unsupported
    RandomNormalLike: unsupported
    RandomUniform: unsupported
    RandomUniformLike: unsupported
    Range: unsupported
    Reciprocal: unsupported
    ReduceL1: unsupported
    ReduceL2: unsupported
    ReduceLogSum: unsupported
    ReduceLogSumExp: unsupported
    ReduceMax: supported
    ReduceMean: supported
    ReduceMin: supported
    ReduceProd: unsupported
    ReduceSum: supported
    ReduceSumSquare: unsupported
    Relu: supported
    Reshape: supported
    Resize:
      limits:
        - require: {attr.mode: [nearest, linear]}
        - require: {input.X.rank: 4}
          note: The vendor names only the two-dimensional form of each mode.
    ReverseSequence: supported
    RNN: unsupported
    RoiAlign:
      limits:
        - require: {attr.mode: avg}
        - use: single-batch
    Round: unsupported
    Scan: unsupported
    ScatterElements: unsupported
    ScatterND: supported
    Selu: unsupported
    SequenceAt: unsupported
    SequenceConstruct: unsupported
    SequenceEmpty: unsupported
    SequenceErase: unsupported
    SequenceInsert: unsupported
    SequenceLength: unsupported
    SequenceMap: unsupported
    Shape: supported
    Shrink: unsupported
    Sigmoid: supported
    Sign: unsupported
    Sin: supported
    Sinh: unsupported
    Size: supported
    Slice:
      limits:
        - use: single-batch
    Softmax:
      limits:
        - use: single-batch
    SoftmaxCrossEntropyLoss: unsupported
    Softplus: supported
    Softsign: unsupported
    SpaceToDepth: supported
    Split: supported
    SplitToSequence: unsupported
    Sqrt: supported
    Squeeze: supported
    STFT: unsupported
    StringNormalizer: unsupported
    Sub: supported
    Sum: unsupported
    Tan: unsupported
    Tanh: supported
    TfIdfVectorizer: unsupported
    ThresholdedRelu: unsupported
    Tile:
      limits:
        - use: single-batch
        - text: It cannot broadcast.
    TopK: unsupported
    Transpose: supported
    Trilu: unsupported
    Unique: unsupported
    Unsqueeze: supported
    Where: supported
    Xor: unsupported
