# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime opencv --opset ai.onnx --id opencv-dnn --release 5.1.0 -o THIS_FILE
format: 1
kind: backend
id: opencv-dnn
name: OpenCV DNN
release: 5.1.0
description: OpenCV's DNN module on the CPU, with its default engine, given an ONNX model.
vendor: OpenCV
hardware: CPU

source:
  title: Measured on opencv 5.1.0.95
  url: https://github.com/opencv/opencv
  date: "2026-12-29"
  states: nothing

opsets:
  ai.onnx:
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - A model runs if it loads, and a forward pass gives the right result. Most refusals come only at that pass.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_6_FLOAT_INT: [float64, float32, float16, int64, int8, uint8]
  TYPES_7_FLOAT_INT: [float64, float32, float16, int64, int32, uint64, uint32]
  TYPES_8_INT: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_10_FLOAT_INT_BOOL: [float64, float32, float16, int64, int32, int16, int8, uint16, uint8, bool]
  TYPES_11_FLOAT_INT: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT_BOOL: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]

# Each was found in a whole model. Its nodes run alone, and fail once OpenCV has fused them.
patterns:
  convolution-with-group-normalisation:
    nodes:
      - Conv
      - operator: GroupNormalization
        limits:
          - require: {input.X.rank: 4}
            effect: crash
  gelu-halved-in-the-middle:
    nodes:
      - {operator: Div, inputs: [x]}
      - Erf
      - Add
      - {operator: Mul, id: half}
      - operator: Mul
        inputs: [x, half]
        limits:
          - forbid: {input.A.type: float32}
            effect: crash
            says: GELU written as `x * (0.5 * (1 + erf))` in `float32` ends the process. It runs if the half is applied first or last.
  quantised-gemm:
    nodes:
      - DequantizeLinear
      - operator: Gemm
        limits:
          - when: {input.C.present: true}
            text: It is refused if its weights and bias are quantised too.
            effect: crash
      - QuantizeLinear

operators:
  ai.onnx:
    Abs: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Acos: {types: [float64, float32, float16]}
    Acosh: {types: [float64, float32, float16]}
    Add: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    AffineGrid: {types: [float64, float32, float16]}
    And: {versions: 7+, types: [bool]}
    ArgMax: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    ArgMin: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Asin: {types: [float64, float32, float16]}
    Asinh: {types: [float64, float32, float16]}
    Atan: {types: [float64, float32, float16]}
    Atanh: {types: [float64, float32, float16]}
    Attention:
      types:
        T1: [float32, float16]
        T2: [float32, float16]
        U: [float32, float16, int64, int32, int16, int8, uint64, uint16, uint8, bool]
      limits:
        - {when: {input.K.constant: true, input.V.constant: true}, require: {input.count: {min: 4}}}
        - when: {input.K.constant: true, input.V.constant: true}
          require: {input.attn_mask.constant: false}
    AveragePool: {versions: 7+, types: [float32, float16]}
    BatchNormalization:
      - {versions: 7-13, types: [float32, float16]}
      - {versions: 14, types: {T: [float32, float16], U: [float32, float16]}}
      - versions: 15+
        types: {T: [float32, float16], T1: [float32, float16], T2: [float32, float16]}
    Bernoulli: unsupported
    BitCast:
      types:
        T1: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
        T2: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
    BitShift:
      types: $TYPES_8_INT
      limits:
        - {require: {input.X.rank: {min: 1}}, effect: wrong-result}
        - when: {input.Y.shape: {not: {same_as: input.X.shape}}}
          require: {input.Y.shape: {max: 1}}
        - {when: {input.X.type: uint64}, require: {input.Y.rank: {same_as: input.X.rank}}}
        - when: {input.X.type: uint64, input.Y.shape.1: {not: {same_as: input.X.shape.1}}}
          text: Some such nodes were refused, and no rule was found that tells which.
    BitwiseAnd: {types: $TYPES_8_INT}
    BitwiseNot: {types: $TYPES_8_INT}
    BitwiseOr: {types: $TYPES_8_INT}
    BitwiseXor: {types: $TYPES_8_INT}
    BlackmanWindow: {types: [int64, int32]}
    Cast: {versions: 7+, types: {T1: $TYPES_12_FLOAT_INT_BOOL, T2: $TYPES_10_FLOAT_INT_BOOL}}
    CastLike:
      types: {T1: $TYPES_12_FLOAT_INT_BOOL, T2: $TYPES_10_FLOAT_INT_BOOL}
      limits:
        - when: {attr.round_mode: [down, nearest]}
          text: Such nodes were not tried.
          versions: 24+
    CausalConvWithState:
      types: [float32, float16]
      limits:
        - {require: {attr.dilation: {not: 2}}, versions: 29+}
    Ceil: {versions: 7+, types: [float64, float32, float16]}
    Celu: {types: [float64, float32, float16]}
    CenterCropPad: {types: $TYPES_12_FLOAT_INT_BOOL}
    Clip:
      versions: 7+
      types: $TYPES_11_FLOAT_INT
      limits:
        - when: {input.max.type: {not: float32}, input.input.rank: {below: 1}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
          versions: 11+
        - when: {input.input.type: uint64, input.max.present: false}
          text: Some such nodes were refused, and no rule was found that tells which.
          versions: 11+
    Col2Im: unsupported
    Compress: {types: $TYPES_12_FLOAT_INT_BOOL}
    Concat: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    ConstantOfShape: {types: $TYPES_12_FLOAT_INT_BOOL}
    Conv: {versions: 7+, types: [float32, float16]}
    ConvInteger: {types: [int8, uint8]}
    ConvTranspose: {versions: 7+, types: [float32, float16]}
    Cos: {types: [float64, float32, float16]}
    Cosh: {types: [float64, float32, float16]}
    CumProd: {types: $TYPES_7_FLOAT_INT}
    CumSum: {types: $TYPES_7_FLOAT_INT}
    DeformConv: unsupported
    DepthToSpace: {versions: 7+, types: $TYPES_6_FLOAT_INT}
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - {versions: 19+, types: [int32, int16, int8, uint16, uint8]}
    DequantizePacked: unsupported
    Det: {types: [float64, float32, float16]}
    DFT: {types: [float64, float32, float16]}
    Div: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Dropout: {versions: 7+, types: [float64, float32, float16]}
    DynamicQuantizeLinear: {types: [float32]}
    Einsum:
      types: [float64, float32, float16]
      limits:
        - require: {attr.equation: {not: "ij,jk"}}
    Elu: {versions: 7+, types: [float64, float32, float16]}
    Equal: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Erf: {types: [float64, float32, float16]}
    Exp: {versions: 7+, types: [float64, float32, float16]}
    Expand: {types: $TYPES_12_FLOAT_INT_BOOL}
    Expm1: unsupported
    EyeLike: {types: {T1: $TYPES_10_FLOAT_INT_BOOL, T2: $TYPES_10_FLOAT_INT_BOOL}}
    Flatten: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Floor: {versions: 7+, types: [float64, float32, float16]}
    Gather: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    GatherElements:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.data.constant: false}
        - when: {input.indices.value.length: {below: 10}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {input.data.rank: {above: 4}, input.indices.value.length: {below: 72}}
          text: Some such nodes were refused, and no rule was found that tells which.
    GatherND:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {output.0.rank: {min: 1}}
        - when: {input.indices.constant: true, input.indices.value: {some: {below: 0}}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
        - when: {input.indices.constant: false}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    GeGLU: unsupported
    Gelu: {types: [float64, float32, float16]}
    Gemm: {versions: 7+, types: [float64, float32, float16]}
    GlobalAveragePool:
      versions: 7+
      types: [float32, float16]
      limits:
        - require: {input.X.rank: {max: 5}}
    GlobalLpPool: {versions: 7+, status: unsupported}
    GlobalMaxPool:
      versions: 7+
      types: [float32, float16]
      limits:
        - require: {input.X.rank: {max: 5}}
    Greater: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    GreaterOrEqual: {types: $TYPES_11_FLOAT_INT}
    GridSample:
      types: [float32, float16, uint8]
      limits:
        - require: {input.X.rank: {min: 4}}
        - {when: {attr.mode: cubic}, require: {input.X.rank: 4}, versions: 20+}
    GroupedMatMul: unsupported
    GroupNormalization: {versions: 21+, types: [float64, float32, float16]}
    GRU:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {attr.activations: {not: [Relu, Softsign]}}
        - {when: {attr.layout: 1}, require: {input.X.shape.0: {max: 1}}, versions: 14+}
    HammingWindow: {types: [int64, int32]}
    HannWindow: {types: [int64, int32]}
    Hardmax: {versions: 7+, types: [float64, float32, float16]}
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
    IsInf:
      types: [float64, float32, float16]
      limits:
        - {when: {attr.detect_negative: 0}, require: {attr.detect_positive: 1}}
        - when: {input.X.rank: {below: 1}, attr.detect_positive: 1}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    IsNaN:
      types: [float64, float32, float16]
      limits:
        - {require: {input.X.rank: {min: 1}}, effect: wrong-result}
    LayerNormalization:
      types: [float64, float32]
      limits:
        - require: {input.Scale.shape.-1: {same_as: input.X.shape.-1}}
        - {require: {output.count: {not: 2}}, effect: wrong-result}
        - {when: {input.Scale.rank: {below: 2}}, require: {attr.axis: -1}}
    LeakyRelu: {versions: 7+, types: [float64, float32, float16]}
    Less: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    LessOrEqual: {types: $TYPES_11_FLOAT_INT}
    LinearAttention:
      types: [float32, float16]
      limits:
        - {require: {attr.v_num_heads: 0}, versions: 29+}
    Log: {versions: 7+, types: [float64, float32, float16]}
    Log1p: unsupported
    LogCumSumExp: unsupported
    LogSoftmax: {versions: 7+, types: [float32, float16]}
    Loop: {versions: 7+, status: unsupported}
    LpNormalization:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - {require: {input.input.type: {not: float64}}, effect: wrong-result}
    LpPool: {versions: 7+, types: [float32, float16]}
    LRN:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {input.X.rank: 4}
        - require: {attr.size: {not: {multiple_of: 2}}}
    LSTM:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {attr.activations: {not: [Relu, Softsign]}}
        - {require: {attr.hidden_size.present: true}, effect: wrong-result}
    MatMul: {versions: 7+, types: $TYPES_7_FLOAT_INT}
    MatMulInteger: {types: [int8, uint8]}
    Max: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    MaxPool:
      versions: 7+
      types: [float64, float32, float16, int8, uint8]
      limits:
        - {when: {input.X.rank: {not: 4}}, require: {output.count: 1}}
    MaxUnpool:
      types: [float64, float32, float16]
      limits:
        - require: {input.X.rank: 4}
        - require: {input.output_shape.present: false}
    Mean: {versions: 7+, types: [float64, float32, float16]}
    MeanVarianceNormalization: unsupported
    MelWeightMatrix: unsupported
    Min: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Mish: {types: [float64, float32, float16]}
    Mod: {types: $TYPES_11_FLOAT_INT}
    Mul: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Neg: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    NegativeLogLikelihoodLoss: {types: [float64, float32, float16]}
    NonMaxSuppression: {types: [float32]}
    NonZero: {types: $TYPES_12_FLOAT_INT_BOOL}
    Not: {versions: 7+, types: [bool]}
    OneHot:
      types:
        T1: $TYPES_11_FLOAT_INT
        T2: [float64, float32, float16, int64, int32, int16, int8, uint32, uint16, uint8]
        T3: [float64, float32, float16, int64, int32, int16, int8, uint16, uint8]
    OptionalGetElement: {versions: 18+, status: unsupported}
    Or: {versions: 7+, types: [bool]}
    Pack: unsupported
    Pad:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.data.rank: {max: 5}}
        - when: {input.axes.type: [int32]}
          text: Such nodes were not tried.
          versions: 18+
    Pow: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    PRelu:
      versions: 7+
      types: $TYPES_7_FLOAT_INT
      limits:
        - when: {input.X.type: {not: float32}, input.slope.shape.product: {below: 8}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {input.X.type: uint32, input.X.rank: {below: 2}}
          text: Some such nodes were refused, and no rule was found that tells which.
    QLinearConv:
      types: [int8, uint8]
      limits:
        - when: {input.w_scale.constant: false}
          require: {input.B.shape.-1: {max: 4}}
          effect: wrong-result
        - when: {input.x_scale.constant: false}
          require: {attr.kernel_shape.0: {same_as: attr.kernel_shape.-1}}
          effect: wrong-result
        - when: {input.B.constant: false, attr.kernel_shape: {some: {not: 3}}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
        - when: {input.w_scale.constant: false, input.x.shape.-1: {below: 5}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
        - when: {input.x.type: uint8, input.B.present: true}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    QLinearMatMul: {types: [int8, uint8]}
    QuantizeLinear:
      types: {T1: [float32, float16], T2: [float32, float16, int16, int8, uint16, uint8]}
    RandomNormalLike:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {input.input.type: [int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]}
          text: Such nodes were not tried.
    RandomUniformLike: {versions: 7+, status: unsupported}
    Range: {types: [float64, float32, float16, int64, int32, int16]}
    Reciprocal: {versions: 7+, types: [float64, float32, float16]}
    ReduceL1: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceL2: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceLogSum: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceLogSumExp: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceMax: {versions: 7+, types: [float64, float32, float16, int64, int32, int8, uint8, bool]}
    ReduceMean: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceMin: {versions: 7+, types: [float64, float32, float16, int64, int32, int8, uint8, bool]}
    ReduceProd: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceSum: {versions: 7+, types: [float64, float32, float16, int64, int32]}
    ReduceSumSquare:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - when: {attr.noop_with_empty_axes: 1}
          require: {input.axes.present: true}
          effect: wrong-result
          versions: 18+
    Relu: {versions: 7+, types: [float64, float32, float16]}
    Reshape: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Resize:
      - versions: 10
        types: [float64, float32, float16, int64, int32, int8, uint8]
        limits:
          - require: {attr.mode.present: true}
          - require: {input.X.rank: 4}
          - when: {input.scales.constant: true}
            require: {input.scales.value.1: {max: 1.0}}
            effect: wrong-result
          - when: {input.scales.constant: true}
            require: {input.scales.value.0: {max: 1.0}}
            effect: wrong-result
      - versions: 11+
        types: [float64, float32, float16, int64, int32, int8, uint8]
        limits:
          - require: {attr.mode.present: true}
          - {require: {attr.axes.length: 4}, versions: 18+}
          - require: {input.X.rank: 4}
          - require: {attr.coordinate_transformation_mode: {not: tf_crop_and_resize}}
          - require: {attr.keep_aspect_ratio_policy: [stretch, not_larger]}
            effect: wrong-result
            versions: 18+
          - when: {input.scales.constant: true}
            require: {input.scales.value.1: {max: 1.0}}
            effect: wrong-result
          - when: {input.sizes.constant: true}
            require: {output.0.shape.1: {same_as: input.X.shape.1}}
            effect: wrong-result
          - when: {input.scales.constant: true}
            require: {input.scales.value.0: {max: 1.0}}
            effect: wrong-result
          - when: {attr.coordinate_transformation_mode: [tf_half_pixel_for_nn]}
            text: Such nodes were not tried.
            versions: 11-12
    ReverseSequence: unsupported
    RMSNormalization:
      types: [float64, float32, float16]
      limits:
        - when: {input.X.type: {not: float16}, input.scale.type: {not: float16}}
          require: {input.scale.type: {same_as: input.X.type}}
        - {when: {input.scale.rank: {below: 2}}, require: {attr.axis: -1}}
        - when: {input.X.shape.-1.static: true}
          require: {input.scale.shape.-1: {same_as: input.X.shape.-1}}
        - when: {input.X.type: {not: float32}, input.scale.type: {not: float32}}
          require: {input.scale.type: {same_as: input.X.type}}
    RNN: {versions: 7+, types: [float32, float16]}
    RoiAlign: {versions: 16+, types: [float64, float32, float16]}
    RotaryEmbedding: {types: [float32, float16]}
    Round: {types: [float64, float32, float16]}
    Scan: {versions: 9+, types: $TYPES_12_FLOAT_INT_BOOL}
    ScatterElements:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {attr.axis.as_written: {min: 0}}
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
    ScatterND:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
    Selu: {versions: 7+, types: [float64, float32, float16]}
    Shape: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Shrink: {types: [float64, float32, float16]}
    Sigmoid: {versions: 7+, types: [float64, float32, float16]}
    Sign: {types: $TYPES_11_FLOAT_INT}
    Sin: {types: [float64, float32, float16]}
    Sinh: {types: [float64, float32, float16]}
    Size: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Slice: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Softmax: {versions: 7+, types: [float32, float16]}
    SoftmaxCrossEntropyLoss: {types: [float64, float32, float16]}
    Softplus: {versions: 7+, types: [float64, float32, float16]}
    Softsign: {versions: 7+, types: [float64, float32, float16]}
    SpaceToDepth: {versions: 7+, types: $TYPES_6_FLOAT_INT}
    Split:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {when: {attr.axis: {not: -1}}, require: {attr.axis.present: true}, effect: wrong-result}
    Sqrt: {versions: 7+, types: [float64, float32, float16]}
    Squeeze: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    STFT: unsupported
    Sub: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Sum: {versions: 7+, types: [float64, float32, float16]}
    SwiGLU: unsupported
    Swish: {types: [float64, float32, float16]}
    Tan: {types: [float64, float32, float16]}
    Tanh: {versions: 7+, types: [float64, float32, float16]}
    TensorScatter: unsupported
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {types: [float64, float32, float16]}
    Tile: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    TopK: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Transpose: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Trilu:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {attr.upper: 1}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    Unique: {types: $TYPES_11_FLOAT_INT}
    Unpack: unsupported
    Unsqueeze: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Upsample:
      versions: 9+
      types: $TYPES_6_FLOAT_INT
      limits:
        - when: {attr.mode: [linear]}
          text: Such nodes were not tried.
    Where: {types: $TYPES_11_FLOAT_INT}
    Xor: {versions: 7+, types: [bool]}
