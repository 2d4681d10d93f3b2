# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime tract --opset ai.onnx --id tract --release 0.23.9 -o THIS_FILE
format: 1
kind: backend
id: tract
name: tract
release: 0.23.9
description: Sonos's inference engine in Rust, given an ONNX model.
vendor: Sonos
hardware: CPU
lowering: {shapes: fold-any}

source:
  title: Measured on tract 0.23.9
  url: https://github.com/sonos/tract
  date: "2026-12-29"
  states: nothing

opsets:
  ai.onnx:
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - A model runs if it is optimised for the shapes of its inputs, and gives the right result. Sizes that stay symbolic meet more limits.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_8_INT: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_11_FLOAT_INT: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT_BOOL: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]

# It was found in a whole model. Each of its nodes is right alone.
patterns:
  quantised-softmax:
    nodes:
      - DequantizeLinear
      - operator: Softmax
        limits:
          - forbid: {input.input.type: float32}
            effect: wrong-result
            says: A `Softmax` between a dequantise and a quantise node gives a wrong result.
      - QuantizeLinear

operators:
  ai.onnx:
    Abs: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Acos: {types: [float64, float32, float16]}
    Acosh: {types: [float64, float32, float16]}
    Add: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    AffineGrid: unsupported
    And: {versions: 7+, types: [bool]}
    ArgMax:
      versions: 7+
      types: [float64, float32, float16, int64, int32, int16, int8, uint16, uint8]
    ArgMin:
      versions: 7+
      types: [float64, float32, float16, int64, int32, int16, int8, uint16, uint8]
    Asin: {types: [float64, float32, float16]}
    Asinh: {types: [float64, float32, float16]}
    Atan: {types: [float64, float32, float16]}
    Atanh: {types: [float64, float32, float16]}
    Attention:
      types: [float64, float32, float16]
      limits:
        - require: {input.attn_mask.present: false}
        - require: {attr.softcap: {max: 0.0}}
    AveragePool: {versions: 7+, types: [float64, float32, float16]}
    BatchNormalization:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - require: {input.input_mean.constant: true, input.input_var.constant: true}
          versions: 14+
        - require: {input.B.constant: true, input.scale.constant: true}
        - {require: {input.var.constant: true, input.mean.constant: true}, versions: 7-13}
        - {require: {input.input_mean.type: {same_as: input.X.type}}, versions: 14+}
        - require: {input.scale.type: {same_as: input.X.type}}
    Bernoulli: unsupported
    BitCast: unsupported
    BitShift: {types: $TYPES_8_INT}
    BitwiseAnd: {types: $TYPES_8_INT}
    BitwiseNot: {types: $TYPES_8_INT}
    BitwiseOr: {types: $TYPES_8_INT}
    BitwiseXor: {types: $TYPES_8_INT}
    BlackmanWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    Cast: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    CastLike:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - when: {attr.round_mode: [down, nearest]}
          text: Such nodes were not tried.
          versions: 24+
    CausalConvWithState: unsupported
    Ceil: {versions: 7+, types: [float64, float32, float16]}
    Celu:
      types: [float64, float32, float16]
      limits:
        - {require: {attr.alpha: 1.0}, effect: wrong-result}
    CenterCropPad: unsupported
    Clip: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Col2Im: unsupported
    Compress: unsupported
    Concat: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    ConstantOfShape:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.input.constant: true}
    Conv: {versions: 7+, types: [float64, float32, float16]}
    ConvInteger: {types: [int8, uint8]}
    ConvTranspose:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - {when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER]}, require: {attr.pads: {some: {not: 0}}}}
        - when: {attr.auto_pad: SAME_LOWER, attr.pads.1: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    Cos: {types: [float64, float32, float16]}
    Cosh: {types: [float64, float32, float16]}
    CumProd: unsupported
    CumSum:
      types: [float64, float32, float16, int64, int32, uint64, uint32]
      limits:
        - require: {input.axis.constant: true}
    DeformConv: unsupported
    DepthToSpace: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    DequantizeLinear:
      - versions: 10-18
        types: [int32, int8, uint8]
        limits:
          - require: {input.x_scale.constant: true, input.x_zero_point.constant: true}
      - versions: 19-22
        types: {T1: [int32, int8, uint8], T2: [float32]}
        limits:
          - require: {input.x_scale.constant: true, input.x_zero_point.constant: true}
      - versions: 23+
        types: {T1: [int32, int8, uint8], T2: [float32], T3: [float32]}
        limits:
          - require: {input.x_scale.constant: true, input.x_zero_point.constant: true}
    DequantizePacked: unsupported
    Det: unsupported
    DFT:
      types: [float64, float32, float16]
      limits:
        - {require: {input.axis.constant: true}, versions: 20+}
    Div: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Dropout: {versions: 7+, types: [float64, float32, float16]}
    DynamicQuantizeLinear: {types: [float32]}
    Einsum: {types: [float64, float32, float16, int32, int8]}
    Elu: {versions: 7+, types: [float64, float32, float16]}
    Equal: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Erf: {types: [float32, float16]}
    Exp: {versions: 7+, types: [float64, float32, float16]}
    Expand:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.shape.constant: true}
    Expm1: unsupported
    EyeLike: {types: {T1: $TYPES_11_FLOAT_INT, T2: $TYPES_11_FLOAT_INT}}
    Flatten: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Floor: {versions: 7+, types: [float64, float32, float16]}
    Gather: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    GatherElements: {types: $TYPES_12_FLOAT_INT_BOOL}
    GatherND:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.indices.value: {min: 0}}
    GeGLU: unsupported
    Gelu: {types: [float32, float16]}
    Gemm: {versions: 7+, types: [float32]}
    GlobalAveragePool: {versions: 7+, types: [float64, float32, float16]}
    GlobalLpPool:
      versions: 7+
      types: [float64, float32, float16]
      limits:
        - {require: {output.0.shape: {same_as: input.X.shape}}, effect: wrong-result}
        - {require: {input.X.static: true}, effect: wrong-result}
    GlobalMaxPool: {versions: 7+, types: [float64, float32, float16]}
    Greater: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    GreaterOrEqual: {types: $TYPES_11_FLOAT_INT}
    GridSample:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {when: {attr.mode: cubic}, require: {input.X.rank: 4}, effect: crash, versions: 20+}
    GroupedMatMul: unsupported
    GroupNormalization: {versions: 21+, types: [float64, float32, float16]}
    GRU:
      versions: 7+
      types: [float32]
      limits:
        - require: {input.sequence_lens.constant: true}
    HammingWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    HannWindow:
      types: [int64, int32]
      limits:
        - require: {input.size.constant: true}
    Hardmax: {versions: 7+, types: [float64, float32, float16]}
    HardSigmoid: {versions: 7+, types: [float64, float32, float16]}
    HardSwish: {types: [float32, float16]}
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
    IsInf: {types: [float32, float16]}
    IsNaN: {types: [float32, float16]}
    LayerNormalization: {types: [float64, float32, float16]}
    LeakyRelu: {versions: 7+, types: [float32, float16]}
    Less: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    LessOrEqual: {types: $TYPES_11_FLOAT_INT}
    LinearAttention: unsupported
    Log: {versions: 7+, types: [float64, float32, float16]}
    Log1p: unsupported
    LogCumSumExp: unsupported
    LogSoftmax: {versions: 7+, types: [float64, float32, float16]}
    Loop: {versions: 7+, status: unsupported}
    LpNormalization: {versions: 7+, types: [float64, float32, float16]}
    LpPool: {versions: 7+, status: unsupported}
    LRN: {versions: 7+, types: [float64, float32, float16]}
    LSTM:
      - versions: 7-13
        types: [float32]
        limits:
          - require: {input.sequence_lens.constant: true}
          - when: {input.X.constant: true, input.W.shape.product: {below: 16}}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.X.type: float16, input.initial_c.present: false}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {output.count: {above: 2}}
            text: Some such nodes were refused, and no rule was found that tells which.
      - versions: 14-21
        types: [float32, float16]
        limits:
          - require: {input.sequence_lens.constant: true}
          - when: {input.X.constant: true, input.W.shape.product: {below: 16}}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.X.type: float16, input.initial_c.present: false}
            text: Some such nodes were refused, and no rule was found that tells which.
      - versions: 22+
        types: [float32]
        limits:
          - require: {input.sequence_lens.constant: true}
          - when: {input.X.constant: true, input.W.shape.product: {below: 16}}
            text: Some such nodes were refused, and no rule was found that tells which.
          - when: {input.X.type: float16, input.initial_c.present: false}
            text: Some such nodes were refused, and no rule was found that tells which.
    MatMul: {versions: 7+, types: [float64, float32, float16, int32]}
    MatMulInteger:
      types: [int8, uint8]
      limits:
        - when: {input.B.rank: {below: 2}}
          text: Some such nodes were refused, and no rule was found that tells which.
    Max: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    MaxPool: {versions: 7+, types: [float64, float32, float16, int8, uint8]}
    MaxUnpool: unsupported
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
    Mod:
      types: $TYPES_11_FLOAT_INT
      limits:
        - when: {attr.fmod: 1, output.0.shape: {not: {same_as: input.A.shape}}}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
    Mul: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Neg: {versions: 7+, types: [float64, float32, float16, int64, int32, int16, int8]}
    NegativeLogLikelihoodLoss: unsupported
    NonMaxSuppression:
      types: [float32]
      limits:
        - require: {input.max_output_boxes_per_class.rank: 1}
    NonZero: {types: $TYPES_12_FLOAT_INT_BOOL}
    Not: {versions: 7+, types: [bool]}
    OneHot:
      types: $TYPES_11_FLOAT_INT
      limits:
        - require: {input.depth.constant: true, input.values.constant: true}
    OptionalGetElement: {versions: 18+, status: unsupported}
    Or: {versions: 7+, types: [bool]}
    Pack: unsupported
    Pad:
      versions: 7+
      types: $TYPES_11_FLOAT_INT
      limits:
        - {require: {input.pads.constant: true}, versions: 11+}
        - {require: {attr.mode: {not: wrap}}, versions: 19+}
        - when: {input.axes.type: [int32]}
          text: Such nodes were not tried.
          versions: 18+
    Pow:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - {when: {input.X.type: [float32, float16]}, require: {input.Y.type: {not: float64}}}
        - {when: {input.X.type: float16}, require: {input.Y.type: {not: float32}}}
    PRelu: {versions: 7+, types: [float64, float32, float16, int64, int32, uint64, uint32]}
    QLinearConv: {types: [int8, uint8]}
    QLinearMatMul:
      - versions: 10-20
        types: [int8, uint8]
        limits:
          - require: {output.0.rank: {min: 2}}
          - require: {input.b.rank: {min: 2}}
      - versions: 21+
        types: {T1: [int8, uint8], TS: [float32]}
        limits:
          - require: {output.0.rank: {min: 2}}
          - require: {input.b.rank: {min: 2}}
    QuantizeLinear:
      - versions: 10-18
        types: [float32, int32]
        limits:
          - require: {input.y_scale.constant: true, input.y_zero_point.constant: true}
      - versions: 19-22
        types: {T1: [float32], T2: [int8, uint8]}
        limits:
          - require: {input.y_scale.constant: true, input.y_zero_point.constant: true}
      - versions: 23+
        types: {T1: [float32, float16, int32], T2: [float32], T3: [int8, uint8]}
        limits:
          - require: {input.y_scale.constant: true, input.y_zero_point.constant: true}
    RandomNormalLike: {versions: 7+, status: unsupported}
    RandomUniformLike: {versions: 7+, status: unsupported}
    Range:
      types: [float64, float32, float16, int64, int32, int16]
      limits:
        - when: {input.delta.constant: true, input.limit.constant: true}
          text: Some such nodes were refused, and no rule was found that tells which.
    Reciprocal: {versions: 7+, types: [float64, float32, float16]}
    ReduceL1:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceL2:
      versions: 7+
      types: [float64, float32, float16, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceLogSum:
      versions: 7+
      types: [float64, float32, float16, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceLogSumExp:
      versions: 7+
      types: [float64, float32, float16, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceMax:
      versions: 7+
      types: [float64, float32, float16, int64, int32, int8, uint8]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceMean:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceMin:
      versions: 7+
      types: [float64, float32, float16, int64, int32, int8, uint8]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceProd:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    ReduceSum:
      versions: 7+
      types: [float64, float32, float16, int64, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 13+}
    ReduceSumSquare:
      versions: 7+
      types: [float64, float32, float16, int32]
      limits:
        - {require: {input.axes.constant: true}, versions: 18+}
    Relu: {versions: 7+, types: [float64, float32, float16, int64, int32, int16, int8]}
    Reshape:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.shape.constant: true}
    Resize:
      - versions: 10
        types: $TYPES_12_FLOAT_INT_BOOL
        limits:
          - require: {input.scales.constant: true}
      - versions: 11+
        types: $TYPES_12_FLOAT_INT_BOOL
        limits:
          - require: {input.scales.constant: true, input.sizes.constant: true}
          - when: {attr.nearest_mode: round_prefer_ceil, attr.axes: {some: 0}}
            require: {attr.axes.present: false}
            versions: 18+
          - when: {input.scales.value: {some: {below: 1.5}}, attr.axes.present: true}
            require: {output.0.shape.-1: {max: input.X.shape.-1}}
            versions: 18+
          - when: {attr.coordinate_transformation_mode: [tf_half_pixel_for_nn]}
            text: Such nodes were not tried.
            versions: 11-12
          - when: {input.roi.type: [float64, float16]}
            text: Such nodes were not tried.
            versions: 13-17
          - when: {input.roi.type: [float16]}
            text: Such nodes were not tried.
            versions: 18
    ReverseSequence: unsupported
    RMSNormalization:
      types: [float64, float32, float16]
      limits:
        - require: {input.scale.type: {same_as: input.X.type}}
    RNN: {versions: 7+, types: [float32]}
    RoiAlign: {versions: 16+, status: unsupported}
    RotaryEmbedding: {types: [float32, float16]}
    Round: {types: [float32, float16]}
    Scan: {versions: 9+, types: $TYPES_12_FLOAT_INT_BOOL}
    ScatterElements:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
    ScatterND:
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {attr.reduction: {not: mean}}, versions: 29+}
        - {when: {input.indices.constant: true}, require: {input.indices.value: {min: 0}}}
        - {when: {input.data.type: bool}, require: {attr.reduction: none}, versions: 16+}
    Selu: {versions: 7+, types: [float64, float32, float16]}
    Shape: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Shrink: {types: $TYPES_11_FLOAT_INT}
    Sigmoid: {versions: 7+, types: [float32, float16]}
    Sign: {types: $TYPES_11_FLOAT_INT}
    Sin: {types: [float64, float32, float16]}
    Sinh: {types: [float64, float32, float16]}
    Size: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Slice:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {input.steps.constant: true, input.axes.constant: true}, versions: 10+}
        - {require: {input.starts.constant: true}, effect: wrong-result, versions: 10+}
        - {when: {input.ends.constant: false}, require: {input.steps.present: true}, versions: 10+}
        - when: {input.ends.constant: false}
          text: Some such nodes gave a wrong result, and no rule was found that tells which.
          versions: 10+
    Softmax: {versions: 7+, types: [float64, float32, float16]}
    SoftmaxCrossEntropyLoss: unsupported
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
        - {require: {input.split.constant: true}, versions: 13+}
    Sqrt: {versions: 7+, types: [float64, float32, float16]}
    Squeeze:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {param.axes.present: true}, versions: 7-12}
        - {require: {input.axes.constant: true}, versions: 13+}
        - when: {input.axes.constant: true, param.axes: {some: 1}, all: [{param.axes: {some: -1}}]}
          require: {param.axes.length: {min: 3}}
          effect: crash
          versions: 13+
    STFT:
      types: {T1: [float64, float32, float16], T2: [int64]}
      limits:
        - text: Some such nodes were refused, and no rule was found that tells which.
    Sub: {versions: 7+, types: $TYPES_11_FLOAT_INT}
    Sum: {versions: 7+, types: [float64, float32, float16]}
    SwiGLU: unsupported
    Swish:
      types: [float32, float16]
      limits:
        - {require: {attr.alpha: 1.0}, effect: wrong-result}
    Tan: {types: [float64, float32, float16]}
    Tanh: {versions: 7+, types: [float64, float32, float16]}
    TensorScatter: unsupported
    TfIdfVectorizer: unsupported
    ThresholdedRelu: {types: [float64, float32, float16]}
    Tile:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - require: {input.repeats.constant: true}
    TopK:
      - {versions: 7-9, status: unsupported}
      - {versions: 10+, types: $TYPES_11_FLOAT_INT}
    Transpose: {versions: 7+, types: $TYPES_12_FLOAT_INT_BOOL}
    Trilu: {types: $TYPES_12_FLOAT_INT_BOOL}
    Unique: unsupported
    Unpack: unsupported
    Unsqueeze:
      versions: 7+
      types: $TYPES_12_FLOAT_INT_BOOL
      limits:
        - {require: {input.axes.constant: true}, versions: 13+}
    Upsample: {versions: 9+, status: unsupported}
    Where: {types: $TYPES_12_FLOAT_INT_BOOL}
    Xor: {versions: 7+, types: [bool]}
