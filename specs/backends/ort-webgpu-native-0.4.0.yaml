# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime onnxruntime-webgpu --opset ai.onnx --id ort-webgpu-native --release 0.4.0 -o THIS_FILE
format: 1
kind: backend
id: ort-webgpu-native
name: ONNX Runtime WebGPU plugin
release: 0.4.0
description: The native WebGPU execution provider, as a plugin of ONNX Runtime 1.32. It is not the one that ONNX Runtime Web documents.
vendor: Microsoft
hardware: GPU
fallback: ort-cpu

lowering:
  shapes: fold
  qdq: keep

source:
  title: Measured on onnxruntime-webgpu 0.4.0
  url: https://github.com/microsoft/onnxruntime
  date: "2026-12-29"
  states: nothing

opsets:
  ai.onnx:
    accepts: 1-28
    through: 29
    tried_types: [float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]
    additions: onnxruntime-additions
  com.microsoft: {}
  com.microsoft.nchwc: {unlisted: unsupported}

notes:
  - ONNX Runtime's own operators cannot be probed. Those that are listed were seen in whole models, in float32.
  - A node runs if it is not left to the CPU, and gives the right result. It was measured on software Vulkan, which has no float16.
  - ONNX Runtime also moves small computations on shapes to the CPU by choice, which is no refusal.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_11_FLOAT_INT_BOOL: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]

operators:
  ai.onnx:
    Abs: {versions: 7+, types: [float32]}
    Acos:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Acosh:
      - {versions: 9-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Add: {versions: 7+, types: [float32, int32, uint32]}
    AffineGrid: unsupported
    And:
      versions: 7+
      types: [bool]
      limits:
        - when: {output.0.shape: {not: {same_as: input.A.shape}}, input.B.shape.-1: {above: 33}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
        - when: {input.A.shape.-1: {above: 1100}, input.B.shape.product: {above: 10000}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    ArgMax: {versions: 7+, types: [float32, int32, uint32]}
    ArgMin: {versions: 7+, types: [float32, int32, uint32]}
    Asin:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Asinh:
      - {versions: 9-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Atan:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Atanh:
      - {versions: 9-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Attention: unsupported
    AveragePool: {versions: 7+, types: [float32]}
    BatchNormalization:
      - {versions: 7-13, types: [float32]}
      - {versions: 14, types: {T: [float32], U: [float32]}}
      - {versions: 15+, types: {T: [float32], T1: [float32], T2: [float32]}}
    Bernoulli: unsupported
    BitCast: unsupported
    BitShift: unsupported
    BitwiseAnd: unsupported
    BitwiseNot: unsupported
    BitwiseOr: unsupported
    BitwiseXor: unsupported
    BlackmanWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    Cast:
      - versions: 7-27
        types:
          T1: [float32, int32, uint32, uint8, bool]
          T2: [float32, int64, int32, uint32, uint8, bool]
      - {versions: 28+, status: unsupported}
    CastLike:
      types:
        T1: [float32, int32, uint32, uint8, bool]
        T2: [float32, int64, int32, uint32, uint8, bool]
      limits:
        - when: {attr.round_mode: [down, nearest]}
          text: Such nodes were not tried.
          versions: 24+
    CausalConvWithState: unsupported
    Ceil: {versions: 7+, types: [float32]}
    Celu: unsupported
    CenterCropPad: unsupported
    Clip:
      - {versions: 7-10, status: unsupported}
      - {versions: 11+, types: [float32, int32, uint32]}
    Col2Im: unsupported
    Compress: unsupported
    Concat: {versions: 7+, types: [float32, int32, uint32]}
    ConstantOfShape:
      types: $TYPES_11_FLOAT_INT_BOOL
      limits:
        - require: {input.input.constant: true}
    Conv:
      versions: 7+
      types: [float32]
      limits:
        - {when: {attr.auto_pad: SAME_UPPER}, require: {attr.dilations: {max: 1}}}
        - {when: {input.X.rank: {above: 4}}, require: {attr.group: {max: 1}}}
    ConvInteger: unsupported
    ConvTranspose:
      - versions: 7-21
        types: [float32]
        limits:
          - require: {input.X.rank: {max: 4}}
      - {versions: 22+, status: unsupported}
    Cos:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Cosh:
      - {versions: 9-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    CumProd: unsupported
    CumSum: {types: [float32, int32, uint32]}
    DeformConv: unsupported
    DepthToSpace:
      - {versions: 7-10, status: unsupported}
      - {versions: 11-27, types: [float32]}
      - {versions: 28+, status: unsupported}
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - {versions: 19-23, types: [int32, int8, uint8]}
      - {versions: 24+, status: unsupported}
    Det: unsupported
    DFT: {types: [float32]}
    Div: {versions: 7+, types: [float32, int32, uint32]}
    Dropout: {versions: 7+, status: unsupported}
    DynamicQuantizeLinear: unsupported
    Einsum:
      - {versions: 12-27, types: [float32]}
      - {versions: 28+, status: unsupported}
    Elu:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Equal: {versions: 7+, types: [float32, int32, uint32]}
    Erf: {types: [float32]}
    Exp: {versions: 7+, types: [float32]}
    Expand: {types: [float32, int32, uint32, uint8, bool]}
    EyeLike: unsupported
    Flatten:
      - {versions: 7-22, types: [float32, int32, uint32, bool]}
      - {versions: 23+, status: unsupported}
    Floor: {versions: 7+, types: [float32]}
    Gather: {versions: 7+, types: [float32, int32, uint32, uint8, bool]}
    GatherElements: {types: [float32]}
    GatherND: {types: [float32, int32, uint32]}
    Gelu: {types: [float32]}
    Gemm: {versions: 7+, types: [float32, int32, uint32]}
    GlobalAveragePool:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    GlobalLpPool: {versions: 7+, status: unsupported}
    GlobalMaxPool:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Greater: {versions: 7+, types: [float32, int32, uint32]}
    GreaterOrEqual: {types: [float32, int32, uint32]}
    GridSample:
      - {versions: 16-19, types: {T1: [float32], T2: [float32]}}
      - {versions: 20+, status: unsupported}
    GroupNormalization: {versions: 21+, status: unsupported}
    GRU:
      - versions: 7-21
        types: [float32]
        limits:
          - require: {attr.activations: {not: Softsign}}
          - require: {attr.hidden_size.present: true}
      - {versions: 22+, status: unsupported}
    HammingWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    HannWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    Hardmax: {versions: 7+, status: unsupported}
    HardSigmoid:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    HardSwish:
      - {versions: 14-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Identity:
      - {versions: 7-13, types: [float32, int32, uint32]}
      - {versions: 14+, types: [float32, int32, uint32]}
    If:
      - versions: 7-22
        types: $TYPES_11_FLOAT_INT_BOOL
        limits:
          - when: {output.0.type: [int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]}
            text: Such nodes were not tried.
            versions: 7-10
      - {versions: 23+, status: unsupported}
    InstanceNormalization:
      versions: 7+
      types: [float32]
      limits:
        - when: {input.input.static: true, input.input.shape.product: {above: 35640}}
          text: Some such nodes crashed the runtime, and no rule was found that tells which.
        - when: {input.input.rank: {below: 4}, input.input.shape: {some: {above: 1100}}}
          text: Some such nodes crashed the runtime, and no rule was found that tells which.
        - when: {attr.epsilon: {above: 1.0e-05}, input.input.shape.1: {above: 1100}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    IsInf: unsupported
    IsNaN: unsupported
    LayerNormalization:
      types: [float32]
      limits:
        - require: {input.Scale.shape.-1: {same_as: input.X.shape.-1}}
        - when: {attr.axis: {not: -1}, input.Scale.shape.0: {above: 33}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {attr.axis: 0, input.X.shape.-1: {below: 2}}
          text: Some such nodes were refused, and no rule was found that tells which.
    LeakyRelu: {versions: 7+, types: [float32]}
    Less: {versions: 7+, types: [float32, int32, uint32]}
    LessOrEqual: {types: [float32, int32, uint32]}
    LinearAttention: unsupported
    Log: {versions: 7+, types: [float32]}
    LogSoftmax: {versions: 7+, status: unsupported}
    Loop: {versions: 7+, status: unsupported}
    LpNormalization: {versions: 7+, types: [float32]}
    LpPool: {versions: 7+, status: unsupported}
    LRN: {versions: 7+, status: unsupported}
    LSTM:
      - versions: 7-21
        types: [float32]
        limits:
          - require: {attr.hidden_size.present: true}
          - require: {attr.activations: {not: Softsign}}
      - {versions: 22+, status: unsupported}
    MatMul: {versions: 7+, types: [float32]}
    MatMulInteger: unsupported
    Max:
      - {versions: 7, status: unsupported}
      - {versions: 8+, types: [float32, int32, uint32]}
    MaxPool:
      - versions: 7-21
        types: [float32]
        limits:
          - {require: {attr.storage_order: 0}, versions: 8-21}
          - require: {output.count: 1}
          - when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER]}
            require: {attr.dilations: {max: 1}}
            effect: wrong-result
            versions: 10-21
      - {versions: 22+, status: unsupported}
    MaxUnpool: unsupported
    Mean: {versions: 7+, status: unsupported}
    MeanVarianceNormalization: unsupported
    MelWeightMatrix: unsupported
    Min:
      - {versions: 7, status: unsupported}
      - {versions: 8+, types: [float32, int32, uint32]}
    Mish: {types: [float32]}
    Mod: unsupported
    Mul: {versions: 7+, types: [float32, int32, uint32]}
    Neg: {versions: 7+, types: [float32]}
    NegativeLogLikelihoodLoss:
      types: {T: [float32], Tind: [int32]}
      limits:
        - require: {attr.ignore_index.present: false}
    NonMaxSuppression: unsupported
    NonZero: unsupported
    Not: {versions: 7+, types: [bool]}
    OneHot: unsupported
    OptionalGetElement: {versions: 18+, status: unsupported}
    Or: {versions: 7+, status: unsupported}
    Pad:
      - versions: 7-23
        types: [float32, int32, uint32]
        limits:
          - when: {input.axes.type: [int32]}
            text: Such nodes were not tried.
            versions: 18-23
      - {versions: 24+, status: unsupported}
    Pow:
      - {versions: 7-11, types: [float32]}
      - {versions: 12+, types: {T: [float32, int32], T1: [float32, int32, uint32]}}
    PRelu:
      - {versions: 7-15, types: [float32]}
      - {versions: 16+, types: [float32, int32, uint32]}
    QLinearConv: unsupported
    QLinearMatMul: unsupported
    QuantizeLinear: unsupported
    RandomNormalLike: {versions: 7+, status: unsupported}
    RandomUniformLike: {versions: 7+, status: unsupported}
    Range:
      - {versions: 11-26, types: [float32, int32]}
      - {versions: 27+, status: unsupported}
    Reciprocal: {versions: 7+, types: [float32]}
    ReduceL1: {versions: 7+, types: [float32, int32, uint32]}
    ReduceL2: {versions: 7+, types: [float32, int32, uint32]}
    ReduceLogSum: {versions: 7+, types: [float32, int32, uint32]}
    ReduceLogSumExp:
      - {versions: 7-27, types: [float32, int32, uint32]}
      - {versions: 28+, status: unsupported}
    ReduceMax: {versions: 7+, types: [float32, int32, uint32]}
    ReduceMean: {versions: 7+, types: [float32, int32, uint32]}
    ReduceMin: {versions: 7+, types: [float32, int32, uint32]}
    ReduceProd: {versions: 7+, types: [float32, int32, uint32]}
    ReduceSum: {versions: 7+, types: [float32, int32, uint32]}
    ReduceSumSquare: {versions: 7+, types: [float32, int32, uint32]}
    Relu: {versions: 7+, types: [float32]}
    Reshape: {versions: 7+, types: [float32, int32, uint32, uint8, bool]}
    Resize:
      - versions: 10
        types: [float32, int32, uint32]
        limits:
          - require: {input.X.rank: {min: 2}}
          - require: {input.X.rank: {max: 4}}
          - when: {attr.mode: [linear, cubic], input.scales.value.length: {above: 3}}
            require: {input.scales.value.0: 1.0}
          - when: {input.scales.constant: true, attr.mode: linear, input.X.rank: {above: 3}}
            require: {output.0.shape.1: {same_as: input.X.shape.1}}
            effect: wrong-result
      - versions: 11-18
        types: [float32, int32, uint32]
        limits:
          - require: {input.X.rank: {min: 2}}
          - {require: {attr.antialias: 0}, versions: 18}
          - {when: {input.X.type: {not: float32}}, require: {attr.mode: [nearest, linear]}}
          - {when: {attr.mode: cubic}, require: {input.X.rank: {not: 3}}}
          - {when: {attr.mode: linear}, require: {input.sizes.value.0: {not: 4}}}
          - when: {attr.mode: [linear, cubic], input.scales.value.length: {above: 3}}
            require: {input.scales.value.0: 1.0}
          - {when: {attr.mode: cubic}, require: {input.X.rank: {max: 4}}}
          - {when: {attr.mode: linear}, require: {input.sizes.value.0: {min: 2}}}
          - when: {input.scales.constant: true, attr.mode: linear, input.X.rank: {above: 3}}
            require: {output.0.shape.1: {same_as: input.X.shape.1}}
            effect: wrong-result
          - when: {attr.axes.as_written: {every: 0}}
            text: Some such nodes were refused, and no rule was found that tells which.
            versions: 18
          - when: {input.sizes.value: {some: {below: 2}}, attr.extrapolation_value: 0.5}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.roi.constant: true, attr.mode: cubic}
            text: Some such nodes gave a wrong result, and no rule was found that tells which.
          - when: {attr.coordinate_transformation_mode: [tf_half_pixel_for_nn]}
            text: Such nodes were not tried.
            versions: 11-12
          - when: {input.roi.type: [float64]}
            text: Such nodes were not tried.
            versions: 13-18
      - versions: 19+
        types: {T1: [float32, int32, uint32], T2: [float32]}
        limits:
          - require: {input.X.rank: {min: 2}}
          - require: {attr.antialias: 0}
          - {when: {input.X.type: {not: float32}}, require: {attr.mode: [nearest, linear]}}
          - {when: {attr.mode: cubic}, require: {input.X.rank: {not: 3}}}
          - {when: {attr.mode: linear}, require: {input.sizes.value.0: {not: 4}}}
          - when: {attr.mode: [linear, cubic], input.scales.value.length: {above: 3}}
            require: {input.scales.value.0: 1.0}
          - {when: {attr.mode: cubic}, require: {input.X.rank: {max: 4}}}
          - {when: {attr.mode: linear}, require: {input.sizes.value.0: {min: 2}}}
          - when: {input.scales.constant: true, attr.mode: linear, input.X.rank: {above: 3}}
            require: {output.0.shape.1: {same_as: input.X.shape.1}}
            effect: wrong-result
          - when: {attr.axes.as_written: {every: 0}}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.sizes.value: {some: {below: 2}}, attr.extrapolation_value: 0.5}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.roi.constant: true, attr.mode: cubic}
            text: Some such nodes gave a wrong result, and no rule was found that tells which.
    ReverseSequence: unsupported
    RMSNormalization:
      types: {T: [float32], V: [float32]}
      limits:
        - when: {input.X.static: true}
          require: {input.scale.shape.-1: {same_as: input.X.shape.-1}}
    RNN: {versions: 7+, status: unsupported}
    RoiAlign: {versions: 16+, status: unsupported}
    RotaryEmbedding: {types: [float32]}
    Round: unsupported
    Scan: {versions: 9+, status: unsupported}
    ScatterElements: {types: [float32, int32, uint32]}
    ScatterND: {types: [float32, int32, uint32]}
    Selu: {versions: 7+, status: unsupported}
    Shape:
      versions: 7+
      types: $TYPES_11_FLOAT_INT_BOOL
      limits:
        - {require: {input.data.static: true}, versions: 24+}
        - {when: {input.data.type: bool}, require: {input.data.static: true}}
        - when: {input.data.type: {not: float32}, input.data.static: false}
          text: Some such nodes were refused, and no rule was found that tells which.
    Shrink: unsupported
    Sigmoid: {versions: 7+, types: [float32]}
    Sign: unsupported
    SimplifiedLayerNormalization: supported
    Sin:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Sinh:
      - {versions: 9-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Size: {versions: 7+, status: unsupported}
    Slice: {versions: 7+, types: [float32]}
    Softmax:
      versions: 7+
      types: [float32]
      limits:
        - when: {attr.axis: {not: -1}}
          text: Some such nodes were refused, and no rule was found that tells which.
          versions: 7-12
    SoftmaxCrossEntropyLoss: unsupported
    Softplus: {versions: 7+, types: [float32]}
    Softsign: {versions: 7+, status: unsupported}
    SpaceToDepth: {versions: 7+, status: unsupported}
    Split: {versions: 7+, types: [float32, int32, uint32]}
    Sqrt: {versions: 7+, types: [float32]}
    Squeeze:
      - {versions: 7-24, types: [float32, int32, uint32]}
      - {versions: 25+, status: unsupported}
    STFT: unsupported
    Sub: {versions: 7+, types: [float32, int32, uint32]}
    Sum: {versions: 7+, status: unsupported}
    SwiGLU: unsupported
    Swish: {types: [float32]}
    Tan:
      - {versions: 7-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Tanh: {versions: 7+, types: [float32]}
    TensorScatter: unsupported
    TfIdfVectorizer: unsupported
    ThresholdedRelu:
      - {versions: 10-21, types: [float32]}
      - {versions: 22+, status: unsupported}
    Tile: {versions: 7+, types: [float32, int32, uint32]}
    TopK: {versions: 7+, types: [float32]}
    Transpose:
      - {versions: 7-24, types: [float32, int32, uint32]}
      - {versions: 25+, status: unsupported}
    Trilu: {types: [float32, int32, uint32]}
    Unique: unsupported
    Unsqueeze: {versions: 7+, types: [float32, int32, uint32, bool]}
    Upsample: {versions: 9+, status: unsupported}
    Where:
      types: [float32, int32, uint32, bool]
      limits:
        - {when: {input.X.type: bool}, require: {input.Y.shape: {same_as: input.condition.shape}}}
    Xor: {versions: 7+, status: unsupported}
  com.microsoft:
    Attention: {limits: [{text: In one model it was left to the CPU.}]}
    BiasGelu: supported
    DynamicQuantizeMatMul: unsupported
    EmbedLayerNormalization: unsupported
    FusedMatMul: unsupported
    GatherBlockQuantized: supported
    Gelu: supported
    GroupQueryAttention: supported
    MatMulIntegerToFloat: unsupported
    MatMulNBits: supported
    SkipLayerNormalization: supported
    SkipSimplifiedLayerNormalization: supported
