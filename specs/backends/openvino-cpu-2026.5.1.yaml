# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime openvino --opset ai.onnx --id openvino-cpu --release 2026.5.1 -o THIS_FILE
format: 1
kind: backend
id: openvino-cpu
name: OpenVINO CPU
release: 2026.5.1
description: OpenVINO's CPU plugin, given an ONNX model.
vendor: Intel
hardware: CPU
lowering: {shapes: fold}

source:
  title: Measured on openvino 2026.5.1
  url: https://github.com/openvinotoolkit/openvino
  date: "2026-12-29"
  states: nothing

opsets:
  ai.onnx:
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - A model runs if it is read and compiled, computing in float32, and gives the right result.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_7_FLOAT_INT: [float64, float32, float16, int64, int32, int8, uint8]
  TYPES_7_FLOAT_INT_V2: [float64, float32, float16, int64, int32, uint64, uint32]
  TYPES_8_INT: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_11_FLOAT_INT: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT_BOOL: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]

operators:
  ai.onnx:
    Abs: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Acos: {types: [float64, float32, float16]}
    Acosh: {types: [float64, float32, float16]}
    Add: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    AffineGrid: {types: [float32]}
    And: {versions: 7+, types: [bool]}
    ArgMax: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    ArgMin: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Asin: {types: [float64, float32, float16]}
    Asinh: {types: [float64, float32, float16]}
    Atan: {types: [float64, float32, float16]}
    Atanh: {types: [float64, float32, float16]}
    Attention:
      types: {T1: [float64, float32, float16], U: [float32, bool]}
      limits:
        - require: {input.V.type: {same_as: input.Q.type}}
        - when: {attr.is_causal: 1}
          require: {input.attn_mask.shape.-2: {same_as: input.Q.shape.-2}}
          effect: wrong-result
    AveragePool: {versions: 7+, types: [float64, float32, float16]}
    BatchNormalization:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - {require: {input.input_mean.type: {same_as: input.X.type}}, versions: 14+}
        - require: {input.scale.type: {same_as: input.X.type}}
    Bernoulli: unsupported
    BitCast: unsupported
    BitShift: {types: $TYPES_8_INT}
    BitwiseAnd: {types: $TYPES_8_INT}
    BitwiseNot: {types: $TYPES_8_INT}
    BitwiseOr: {types: $TYPES_8_INT}
    BitwiseXor: {types: $TYPES_8_INT}
    BlackmanWindow: {types: [int64, int32]}
    Cast: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    CastLike:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {attr.round_mode: [down, nearest]}
          text: Such nodes were not tried.
          versions: 24+
    CausalConvWithState: unsupported
    Ceil: {versions: 7+, types: [float64, float32, float16]}
    Celu: {types: [float32]}
    CenterCropPad: {types: $TYPES_12_FLOAT_INT_BOOL}
    Clip: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Col2Im:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {attr.dilations.length: 2}
    Compress: {types: $TYPES_12_FLOAT_INT_BOOL}
    Concat: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    ConstantOfShape: {types: $TYPES_12_FLOAT_INT_BOOL}
    Conv: {versions: 7+, types: [float64, float32, float16]}
    ConvInteger:
      types: [int8, uint8]
      limits:
        - {when: {input.w_zero_point.present: true}, require: {input.x_zero_point.present: true}}
    ConvTranspose: {versions: 7+, types: [float64, float32, float16]}
    Cos: {types: [float64, float32, float16]}
    Cosh: {types: [float64, float32, float16]}
    CumProd: unsupported
    CumSum: {types: $TYPES_7_FLOAT_INT_V2}
    DeformConv: {types: [float64, float32, float16]}
    DepthToSpace: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - {versions: 19+, types: [int32, int16, int8, uint16, uint8]}
    DequantizePacked: unsupported
    Det: unsupported
    DFT: {types: [float32, float16]}
    Div: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Dropout: {versions: 7+, types: [float64, float32, float16]}
    DynamicQuantizeLinear: {types: [float32]}
    Einsum: {types: $TYPES_11_FLOAT_INT}
    Elu: {versions: 7+, types: [float64, float32, float16]}
    Equal: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Erf: {types: $TYPES_11_FLOAT_INT}
    Exp: {versions: 7+, types: [float64, float32, float16]}
    Expand: {types: $TYPES_12_FLOAT_INT_BOOL}
    Expm1: unsupported
    EyeLike: {types: $TYPES_12_FLOAT_INT_BOOL}
    Flatten: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Floor: {versions: 7+, types: [float64, float32, float16]}
    Gather: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    GatherElements:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {input.data.shape.1.static: true, attr.axis: {not: -1}}
          require: {output.0.shape.-1: {same_as: input.data.shape.-1}}
        - when:
            input.data.shape.1.static: true
            input.indices.value.length: {below: 10}
            input.data.shape.1: {below: 300}
          require: {input.indices.value.length: {not: {multiple_of: 2}}}
        - when: {input.data.shape.from_1.static: false}
          require: {input.indices.value.length: {min: 10}}
          effect: wrong-result
    GatherND: {types: $TYPES_12_FLOAT_INT_BOOL}
    GeGLU: unsupported
    Gelu: {types: [float64, float32, float16]}
    Gemm: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    GlobalAveragePool: {versions: 7+, types: [float64, float32, float16]}
    GlobalLpPool:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {input.X.static: true}
        - when: {input.X.shape.1: {above: 300}}
          text: Some such nodes crashed the runtime, and no rule was found that tells which.
    GlobalMaxPool: {versions: 7+, types: [float64, float32, float16]}
    Greater: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    GreaterOrEqual: {types: $TYPES_11_FLOAT_INT}
    GridSample:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.X.rank: 4}
    GroupedMatMul: unsupported
    GroupNormalization: {versions: 21+, types: [float64, float32, float16]}
    GRU:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {attr.activations: {not: Softsign}}
        - require: {attr.hidden_size.present: true}
    HammingWindow: {types: [int64, int32]}
    HannWindow: {types: [int64, int32]}
    Hardmax:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - when: {attr.axis: {not: 1}, input.input.shape.-1: {above: 16}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    HardSigmoid: {versions: 7+, types: [float64, float32, float16]}
    HardSwish: {types: [float64, float32, float16]}
    Identity:
      - {versions: 7-13, types: $TYPES_12_FLOAT_INT_BOOL}
      - {versions: 14+, types: $TYPES_12_FLOAT_INT_BOOL}
    If:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {output.0.type: [int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]}
          text: Such nodes were not tried.
          versions: 7-10
    InstanceNormalization: {versions: 7+, types: [float64, float32, float16]}
    IsInf: {types: [float64, float32, float16]}
    IsNaN: {types: [float64, float32, float16]}
    LayerNormalization:
      types: [float64, float32, float16]
      limits:
        - {when: {input.B.rank: {below: 2}}, require: {attr.axis: -1}}
        - when: {input.Scale.rank: {below: 2}, attr.axis: {not: -1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    LeakyRelu: {versions: 7+, types: [float64, float32, float16]}
    Less: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    LessOrEqual: {types: $TYPES_11_FLOAT_INT}
    LinearAttention: unsupported
    Log: {versions: 7+, types: [float64, float32, float16]}
    Log1p: unsupported
    LogCumSumExp: unsupported
    LogSoftmax: {versions: 7+, types: [float64, float32, float16]}
    Loop: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    LpNormalization: {versions: 7+, types: [float64, float32, float16]}
    LpPool: {versions: 7+, types: [float64, float32, float16]}
    LRN: {versions: 7+, types: [float64, float32, float16]}
    LSTM:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {attr.hidden_size.present: true}
        - require: {attr.activations: {not: Softsign}}
        - {require: {input.P.present: false}, effect: wrong-result}
    MatMul: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    MatMulInteger:
      types: [int8, uint8]
      limits:
        - {when: {input.b_zero_point.constant: true}, require: {input.a_zero_point.present: true}}
    Max:
      versions: 7+
      types: $TYPES_11_FLOAT_INT
      limits:
        - when: {input.0.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
          versions: 7
    MaxPool: {versions: 7+, types: [float64, float32, float16, int8, uint8]}
    MaxUnpool: {types: [float64, float32, float16]}
    Mean: {versions: 7+, types: [float64, float32, float16]}
    MeanVarianceNormalization:
      types: [float64, float32, float16]
      limits:
        - when: {input.X.type: [float64, float16]}
          text: Such nodes were not tried.
          versions: 9-28
    MelWeightMatrix: unsupported
    Min: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Mish: {types: [float64, float32, float16]}
    Mod: {types: $TYPES_11_FLOAT_INT}
    Mul: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Neg: {versions: 7+, types: [float64, float32, float16, int64, int32, int16, int8]}
    NegativeLogLikelihoodLoss: {types: [float64, float32, float16]}
    NonMaxSuppression: {types: [float32]}
    NonZero: {types: $TYPES_12_FLOAT_INT_BOOL}
    Not: {versions: 7+, types: [bool]}
    OneHot: {types: $TYPES_11_FLOAT_INT}
    OptionalGetElement: {versions: 18+, status: unsupported}
    Or: {versions: 7+, types: [bool]}
    Pack: unsupported
    Pad:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.mode: {not: wrap}}, versions: 19+}
        - when: {input.axes.type: [int32]}
          text: Such nodes were not tried.
          versions: 18+
    Pow: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    PRelu: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    QLinearConv:
      types: [int8, uint8]
      limits:
        - require: {input.w_scale.rank: 0}
    QLinearMatMul:
      types: [int8, uint8]
      limits:
        - require: {input.a.rank: {min: 2}}
        - require: {input.b.rank: {min: 2}}
        - when: {input.b.constant: true, input.b.shape.1: {below: 2}}
          text: Some such nodes were refused, and no rule was found that tells which.
    QuantizeLinear:
      types: [float32, float16, int32]
      limits:
        - {when: {input.x.type: {not: float32}}, require: {input.x.static: true}}
        - when: {input.y_zero_point.type: {not: uint8}}
          require: {input.y_scale.value.length: {max: 1}}
        - when: {input.x.static: false, attr.axis: {not: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
          versions: 13+
    RandomNormalLike:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {input.input.type: [int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]}
          text: Such nodes were not tried.
    RandomUniformLike:
      versions: 7+
      types:
        T1: [float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
        T2: [float32]
      limits:
        - when: {input.input.type: [int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]}
          text: Such nodes were not tried.
    Range: {types: [float64, float32, float16, int64, int32, int16]}
    Reciprocal: {versions: 7+, types: [float64, float32, float16]}
    ReduceL1: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceL2: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceLogSum: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceLogSumExp: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceMax:
      - {versions: 7-12, types: $TYPES_7_FLOAT_INT_V2}
      - versions: 13+
        types: [float64, float32, float16, int64, int32, int8, uint64, uint32, uint8, bool]
    ReduceMean: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceMin:
      - {versions: 7-12, types: $TYPES_7_FLOAT_INT_V2}
      - versions: 13+
        types: [float64, float32, float16, int64, int32, int8, uint64, uint32, uint8, bool]
    ReduceProd:
      versions: 7+
      types: $TYPES_7_FLOAT_INT_V2
      limits:
        - when: {attr.keepdims: 0, input.axes.constant: false}
          require: {param.axes.length: {max: 1}}
          versions: 18+
        - when: {input.data.type: float64, input.data.shape.product: {above: 840}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    ReduceSum: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    ReduceSumSquare: {versions: 7+, types: $TYPES_7_FLOAT_INT_V2}
    Relu: {versions: 7+, types: [float64, float32, float16, int64, int32, int16, int8]}
    Reshape: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Resize:
      - versions: 10
        types: $TYPES_7_FLOAT_INT
        limits:
          - when: {input.scales.constant: true, input.scales.value.length: {above: 3}}
            require: {input.scales.value.0: 1.0}
      - versions: 11+
        types: $TYPES_7_FLOAT_INT
        limits:
          - require:
              attr.coordinate_transformation_mode: {not: [half_pixel_symmetric, tf_crop_and_resize]}
          - when: {input.scales.constant: true, input.scales.value.length: {above: 3}}
            require: {input.scales.value.0: 1.0}
          - when: {input.X.type: {not: float32}}
            require: {input.sizes.value.length: {max: 3}}
            effect: wrong-result
          - when: {input.X.type: float32, input.sizes.value.length: {above: 3}}
            text: Some such nodes gave a wrong result, and no rule was found that tells which.
          - when: {attr.coordinate_transformation_mode: [tf_half_pixel_for_nn]}
            text: Such nodes were not tried.
            versions: 11-12
    ReverseSequence: {types: $TYPES_12_FLOAT_INT_BOOL}
    RMSNormalization:
      types: [float64, float32, float16]
      limits:
        - require: {input.scale.type: {same_as: input.X.type}}
    RNN:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {attr.hidden_size.present: true}
    RoiAlign: {versions: 16+, types: [float64, float32, float16]}
    RotaryEmbedding: {types: [float32, float16]}
    Round: {types: [float64, float32, float16]}
    Scan: {versions: 9+, types: $TYPES_12_FLOAT_INT_BOOL}
    ScatterElements:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
    ScatterND:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
    Selu: {versions: 7+, types: [float64, float32, float16]}
    Shape: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Shrink: {types: $TYPES_11_FLOAT_INT}
    Sigmoid: {versions: 7+, types: [float64, float32, float16]}
    Sign: {types: $TYPES_11_FLOAT_INT}
    Sin: {types: [float64, float32, float16]}
    Sinh: {types: [float64, float32, float16]}
    Size: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Slice:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {param.starts: {some: {above: 0}}}
          require: {input.count: {not: 3}}
          effect: wrong-result
        - when: {input.ends.constant: false}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
          versions: 10+
        - when: {input.ends.constant: true, input.axes.constant: false}
          text: Some such nodes crashed the runtime, and no rule was found that tells which.
          versions: 10+
    Softmax: {versions: 7+, types: [float64, float32, float16]}
    SoftmaxCrossEntropyLoss: {types: [float64, float32, float16]}
    Softplus: {versions: 7+, types: [float64, float32, float16]}
    Softsign: {versions: 7+, types: [float64, float32, float16]}
    SpaceToDepth:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {attr.mode: CRD}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
          versions: 28+
    Split:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {attr.num_outputs.present: true}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
          versions: 18+
    Sqrt: {versions: 7+, types: [float64, float32, float16]}
    Squeeze:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {when: {input.data.static: false}, require: {param.axes.present: true}}
        - {when: {input.data.constant: true}, require: {param.axes.length: {max: 1}}}
        - when: {input.data.constant: true}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    STFT: {types: [float64, float32, float16]}
    Sub:
      versions: 7+
      types: $TYPES_11_FLOAT_INT
    Sum: {versions: 7+, types: [float64, float32, float16]}
    SwiGLU: unsupported
    Swish: {types: [float64, float32, float16]}
    Tan: {types: [float64, float32, float16]}
    Tanh: {versions: 7+, types: [float64, float32, float16]}
    TensorScatter: {types: $TYPES_12_FLOAT_INT_BOOL}
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {types: [float64, float32, float16]}
    Tile: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    TopK: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Transpose: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Trilu: {types: $TYPES_12_FLOAT_INT_BOOL}
    Unique: {types: $TYPES_12_FLOAT_INT_BOOL}
    Unpack: unsupported
    Unsqueeze:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {input.axes.constant: true}, versions: 13+}
    Upsample:
      versions: 9+
      types: $TYPES_7_FLOAT_INT
      limits:
        - when: {attr.mode: [linear]}
          text: Such nodes were not tried.
    Where: {types: $TYPES_12_FLOAT_INT_BOOL}
    Xor: {versions: 7+, types: [bool]}
