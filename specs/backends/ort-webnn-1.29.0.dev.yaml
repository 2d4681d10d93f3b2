# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-webnn
name: ONNX Runtime WebNN
release: 1.29.0.dev
description: The WebNN execution provider of ONNX Runtime Web, which hands operators to the browser's neural-network API.
vendor: Microsoft
hardware: mixed
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, js/web/docs/webnn-operators.md
  url: https://github.com/microsoft/onnxruntime/blob/main/js/web/docs/webnn-operators.md
  date: "2026-07-20"

opsets:
  ai.onnx: {through: 27, additions: onnxruntime-additions}
  com.microsoft: {}

shared_limits:
  4d-input:
    require: {input.X.rank: 4}
  2d-window:
    require: {input.X.rank: 4, attr.kernel_shape.length: 2}
  1d-or-2d-convolution:
    require: {input.0.rank: [3, 4], input.1.rank: [3, 4]}
  l2-only:
    require: {attr.p: 2}
  constant-axes:
    require: {input.axes.constant: true}
  no-reduction:
    require: {attr.reduction: none}
    versions: 16+
  recurrent:
    - {require: {attr.layout: 0}, versions: 14+}
    - require: {attr.clip.present: false}
    - require: {attr.activations: [Relu, Sigmoid, Tanh]}
    - when: {attr.direction: bidirectional}
      require: {attr.activations.first_half: {same_as: attr.activations.second_half}}
    - require:
        input.sequence_lens.constant: true
        input.sequence_lens.value: {same_as: input.X.shape.0}

notes:
  - ONNX Runtime makes no promise for models older than opset 7.
  - Chrome and Edge offer WebNN once a flag is set, and what it runs differs by platform; see the [status page](https://webmachinelearning.github.io/webnn-status/).

operators:
  ai.onnx:
    Abs: {versions: "7-12, 13+", layer: abs}
    Add: {versions: "7-12, 13, 14+", layer: add}
    And: {versions: 7+, layer: logicalAnd}
    ArgMax: {versions: "7-10, 11, 12, 13+", layer: argMax}
    ArgMin: {versions: "7-10, 11, 12, 13+", layer: argMin}
    AveragePool:
      versions: 7-9, 10, 11, 12-18, 19+
      layer: averagePool2d
      limits:
        - use: 2d-window
    BatchNormalization:
      versions: 7-8, 9-13, 14, 15+
      layer: batchNormalization
      limits:
        - {require: {attr.training_mode: 0}, versions: 14+}
        - require: {output.count: 1}
    Cast: {versions: "7-8, 9-12, 13-18, 19-20, 21+", layer: cast}
    Ceil: {versions: "7-12, 13+", layer: ceil}
    Clip: {versions: "7-10, 11, 12, 13+", layer: clamp}
    Concat: {versions: "7-10, 11-12, 13+", layer: concat}
    Conv:
      versions: 7-10, 11+
      layer: conv2d
      limits:
        - use: 1d-or-2d-convolution
    ConvInteger:
      versions: 10+
      how: decomposed
      layer: [cast, conv2d, dequantizeLinear]
      limits:
        - use: 1d-or-2d-convolution
    ConvTranspose:
      versions: 7-10, 11+
      layer: convTranspose2d
      limits:
        - use: 1d-or-2d-convolution
    Cos: {versions: 7+, layer: cos}
    CumSum:
      versions: 11-13, 14+
      layer: cumulativeSum
      limits:
        - require: {input.axis.constant: true}
    Div: {versions: "7-12, 13, 14+", layer: div}
    DepthToSpace: {versions: "7-10, 11-12, 13+", how: decomposed, layer: [reshape, transpose]}
    DequantizeLinear:
      versions: 10-12, 13-18, 19-20, 21-22, 23+
      how: decomposed
      layer: [dequantizeLinear, reshape]
    Dropout:
      versions: 7-9, 10-11, 12, 13-21, 22+
      layer: identity
      limits:
        - {require: {input.training_mode.value: false}, versions: 12+}
    DynamicQuantizeLinear:
      versions: 11+
      how: decomposed
      layer: [cast, clamp, div, max, min, quantizeLinear, reduceMax, reduceMin, reshape, roundEven, sub]
    Einsum:
      versions: 12+
      how: decomposed
      layer: [reshape, transpose, matmul, reduceSum, mul, triangular]
    Elu: {versions: 7+, layer: elu}
    Equal: {versions: "7-10, 11-12, 13-18, 19+", layer: equal}
    Erf:
      versions: 7-9, 10-12, 13+
      layer: erf
      errata:
        - text: The vendor's ranges start at opset 7, but ONNX added `Erf` in opset 9.
          suppress: loose-range
    Exp: {versions: "7-12, 13+", layer: exp}
    Expand:
      versions: 8-12, 13+
      layer: expand
      limits:
        - require: {input.shape.constant: true}
    Flatten: {versions: "7-8, 9-10, 11-12, 13-20, 21+", layer: reshape}
    Floor: {versions: "7-12, 13+", layer: floor}
    Gather: {versions: "7-10, 11-12, 13+", layer: gather}
    GatherElements: {versions: "11-12, 13+", layer: gatherElements}
    GatherND:
      versions: 11, 12, 13+
      layer: gatherND
      limits:
        - {require: {attr.batch_dims: 0}, versions: 12+}
    Gelu: {versions: 20+, layer: gelu}
    Gemm: {versions: "7-8, 9-10, 11-12, 13+", layer: gemm}
    GlobalAveragePool:
      versions: 7+
      layer: averagePool2d
      limits:
        - use: 4d-input
    GlobalMaxPool:
      versions: 7+
      layer: maxPool2d
      limits:
        - use: 4d-input
    GlobalLpPool:
      versions: 7+
      layer: l2Pool2d
      limits:
        - use: 4d-input
        - use: l2-only
    Greater: {versions: "7-8, 9-12, 13+", layer: greater}
    GreaterOrEqual: {versions: "12-15, 16+", layer: greaterOrEqual}
    GRU:
      versions: 7-13, 14-21, 22+
      layer: gru
      limits:
        - use: recurrent
    HardSigmoid: {versions: 7+, layer: hardSigmoid}
    HardSwish: {versions: 14+, layer: hardSwish}
    Identity: {versions: "7-13, 14-15, 16-18, 19-20, 21+", layer: identity}
    InstanceNormalization: {versions: 7+, layer: instanceNormalization}
    IsNaN: {versions: "9-12, 13-19, 20+", layer: isNaN}
    IsInf: {versions: "10-19, 20+", how: decomposed, layer: [isInfinite, equal, greater]}
    LayerNormalization:
      versions: 7-16, 17+
      layer: layerNormalization
      errata:
        - ONNX added `LayerNormalization` in opset 17; before that, it is ONNX Runtime's own operator.
    LeakyRelu: {versions: "7-15, 16+", layer: leakyRelu}
    Less: {versions: "7-8, 9-12, 13+", layer: lesser}
    LessOrEqual: {versions: "12-15, 16+", layer: lesserOrEqual}
    Log: {versions: "7-12, 13+", layer: log}
    LpPool:
      versions: 7-10, 11-17, 18+
      layer: l2Pool2d
      limits:
        - use: 2d-window
        - use: l2-only
    LRN:
      versions: 7-12, 13+
      how: decomposed
      layer: [pad, averagePool2d, transpose, add, mul, pow, div]
    LSTM:
      versions: 7-13, 14-21, 22+
      layer: lstm
      limits:
        - use: recurrent
        - require: {attr.input_forget: 0}
    MatMul: {versions: "7-8, 9-12, 13+", layer: matmul}
    MatMulInteger: {versions: 10+, how: decomposed, layer: [cast, dequantizeLinear, matmul]}
    Max: {versions: "7, 8-11, 12, 13+", layer: max}
    MaxPool:
      versions: 7, 8-9, 10, 11, 12+
      layer: maxPool2d
      limits:
        - use: 2d-window
        - {forbid: {attr.storage_order: 1}, versions: 8+}
        - require: {output.count: 1}
    Min: {versions: "7, 8-11, 12, 13+", layer: min}
    Mul: {versions: "7-12, 13, 14+", layer: mul}
    Neg: {versions: "7-12, 13+", layer: neg}
    Not: {versions: 7+, layer: logicalNot}
    Or: {versions: 7+, layer: logicalOr}
    Pad:
      versions: 7-10, 11-12, 13-17, 18, 19-20, 21+
      layer: pad
      limits:
        - {forbid: {attr.mode: wrap}, versions: 19+}
    Pow: {versions: "7-11, 12, 13-14, 15+", layer: pow}
    PRelu: {versions: "7-8, 9-15, 16+", layer: prelu}
    QuantizeLinear:
      versions: 10-12, 13-18, 19-20, 21-22, 23+
      how: decomposed
      layer: [quantizeLinear, reshape]
    Reciprocal: {versions: "7-12, 13+", layer: reciprocal}
    Round: {versions: "11-21, 22+", layer: roundEven}
    ReduceL1:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceL1
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceL2:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceL2
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSum:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceLogSum
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceLogSumExp:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceLogSumExp
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMax:
      versions: 7-10, 11, 12, 13-17, 18-19, 20+
      layer: reduceMax
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMean:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceMean
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceMin:
      versions: 7-10, 11, 12, 13-17, 18-19, 20+
      layer: reduceMin
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceProd:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceProduct
      limits:
        - {use: constant-axes, versions: 18+}
    ReduceSum:
      versions: 7-10, 11-12, 13+
      layer: reduceSum
      limits:
        - {use: constant-axes, versions: 13+}
    ReduceSumSquare:
      versions: 7-10, 11-12, 13-17, 18+
      layer: reduceSumSquare
      limits:
        - {use: constant-axes, versions: 18+}
    Relu: {versions: "7-12, 13, 14+", layer: relu}
    Reshape:
      versions: 7-12, 13, 14-18, 19-20, 21+
      layer: reshape
      limits:
        - require: {input.shape.constant: true, input.shape.value: {not: 0}}
    Resize:
      versions: 11-12, 13-17, 18, 19+
      layer: resample2d
      limits:
        - use: 4d-input
        - require: {attr.mode: [nearest, linear]}
        - require: {attr.exclude_outside: 0}
        - {require: {attr.antialias: 0, attr.keep_aspect_ratio_policy: stretch}, versions: 18+}
        - require: {input.scales.constant: true, input.sizes.constant: true}
    RotaryEmbedding:
      versions: 23+
      how: decomposed
      layer: [add, concat, gather, mul, reshape, slice, split]
    ScatterElements:
      versions: 11-12, 13-15, 16-17, 18+
      layer: scatterElements
      limits:
        - use: no-reduction
    ScatterND:
      versions: 11-12, 13-15, 16-17, 18+
      layer: scatterND
      limits:
        - use: no-reduction
    Shape: {versions: "7-12, 13-14, 15-18, 19-20, 21+", layer: slice}
    SimplifiedLayerNormalization:
      versions: 1+
      how: decomposed
      layer: [pow, reduceMean, add, sqrt, div, mul]
      errata:
        - It is listed under `ai.onnx`, but is ONNX Runtime's own operator.
    Sigmoid: {versions: "7-12, 13+", layer: sigmoid}
    Sign: {versions: "9-12, 13+", layer: sign}
    Softplus: {versions: 7+, layer: softplus}
    Softsign: {versions: 7+, layer: softsign}
    Sin: {versions: 7+, layer: sin}
    Slice:
      versions: 7-9, 10, 11-12, 13+
      how: decomposed
      layer: [slice, reverse]
      limits:
        - require:
            input.starts.constant: true
            input.ends.constant: true
            input.axes.constant: true
            input.steps.constant: true
          versions: 10+
    Softmax: {versions: "7-10, 11-12, 13+", layer: softmax}
    Split:
      versions: 7-10, 11-12, 13-17, 18+
      layer: split
      limits:
        - {require: {input.split.constant: true}, versions: 13+}
    Sqrt: {versions: "7-12, 13+", layer: sqrt}
    Squeeze:
      versions: 7-10, 11-12, 13-20, 21+
      layer: reshape
      limits:
        - {use: constant-axes, versions: 13+}
    Sub: {versions: "7-12, 13, 14+", layer: sub}
    Tan: {versions: 7+, layer: tan}
    Tanh: {versions: "7-12, 13+", layer: tanh}
    Tile:
      versions: 7-12, 13+
      layer: tile
      limits:
        - require: {input.repeats.constant: true}
    Transpose: {versions: "7-12, 13-20, 21+", layer: transpose}
    Trilu:
      versions: 14+
      layer: triangular
      limits:
        - require: {input.k.constant: true}
    Unsqueeze: {versions: "7-10, 11-12, 13-20, 21+", layer: reshape}
    Where:
      versions: 7-8, 9-15, 16+
      layer: where
      errata:
        - text: The vendor's ranges start at opset 7, but ONNX added `Where` in opset 9.
          suppress: unknown-version
    Xor: {versions: 7+, layer: logicalXor}
  com.microsoft:
    GatherBlockQuantized: {versions: 1+, how: decomposed, layer: [dequantizeLinear, gather]}
    GroupQueryAttention:
      versions: 1+
      how: decomposed
      layer: [add, cast, concat, constant, cumulativeSum, div, expand, lesser, matmul, reshape, scatterND, softmax, transpose, where]
      limits:
        - {require: {input.6.constant: true}, note: That input is `total_sequence_length`.}
        - require:
            input.3.shape.2: {same_as: output.1.shape.2}
            input.4.shape.2: {same_as: output.2.shape.2}
          note: That is, the key and value caches keep their length from past to present.
    MatMulNBits:
      versions: 1+
      how: decomposed
      layer: [add, dequantizeLinear, matmul, reshape, transpose]
      limits:
        - require: {input.1.constant: true, input.3.constant: true}
          note: These are `B` and `zero_points`.
        - {require: {input.4.present: false}, note: That input is `g_idx`.}
        - {when: {attr.bits.present: true}, require: {attr.bits: [4, 8]}}
    MultiHeadAttention:
      versions: 1+
      how: decomposed
      layer: [add, cast, concat, constant, div, matmul, reshape, softmax, transpose]
      limits:
        - require:
            input.3.present: false
            input.4.present: false
            input.8.present: false
            input.9.present: false
          note: These are `bias`, `key_padding_mask`, `past_sequence_length` and `cache_indirection`.
        - {require: {output.3.present: false}, note: That output is `qk`.}
    RotaryEmbedding:
      versions: 1+
      how: decomposed
      layer: [add, concat, gather, mul, reshape, slice, split]
    SkipSimplifiedLayerNormalization:
      versions: 1+
      how: decomposed
      layer: [pow, reduceMean, add, sqrt, div, mul]
