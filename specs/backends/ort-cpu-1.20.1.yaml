# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.20.1
extends: ort-cpu@1.21.1

source:
  title: The kernel registry of onnxruntime 1.20.1

opsets:
  ai.onnx:
    through: 21
    accepts: 1-21

operators:
  ai.onnx:
    Acos: {versions: 7-21, types: [float32]}
    Acosh: {versions: 9-21, types: [float32]}
    Add: {versions: 7-14, types: [float64, float32, int64, int32]}
    Asin: {versions: 7-21, types: [float32]}
    Asinh: {versions: 9-21, types: [float32]}
    Atan: {versions: 7-21, types: [float32]}
    Atanh: {versions: 9-21, types: [float32]}
    AveragePool:
      versions: 7-21
      types: [float32]
      limits:
        - use: pooling-window
        - {use: no-negative-padding, versions: 7-18}
        - when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER], attr.ceil_mode: 1}
          text: Some such nodes are refused, where the stride is larger than the kernel.
          versions: 19+
    Conv:
      versions: 1-21
      types: [float32]
      limits:
        - use: same-padding-undilated
    ConvTranspose: {versions: 1-21, types: [float32]}
    Cos: {versions: 7-21, types: [float32]}
    Cosh: {versions: 9-21, types: [float32]}
    DepthToSpace: {versions: 1-27, types: [float64, float32]}
    Det: {versions: 11-21, types: [float32]}
    Div: {versions: 7-14, types: [float64, float32, int64, int32]}
    Dropout:
      - {versions: 7-11, types: [float64, float32, float16]}
      - {versions: 12-21, types: {T: [float64, float32], T1: [float64, float32]}}
    Elu: {versions: 6-21, types: [float32]}
    Equal:
      - {versions: 7-10, types: [int64, int32, bool]}
      - {versions: 11-18, types: [float64, float32, int64, int32, bool]}
      - {versions: 19, types: [float64, float32, int64, int32, bool, string]}
    EyeLike:
      versions: 9-21
      types:
        T1: [float64, float32, int64, int32, uint64]
        T2: [float64, float32, int64, int32, uint64]
    GlobalAveragePool:
      versions: 1-21
      types: [float32]
      limits:
        - use: global-pooling-rank
    GlobalMaxPool:
      versions: 1-21
      types: [float32]
      limits:
        - use: global-pooling-rank
    Greater:
      - {versions: 7-8, types: [float64, float32]}
      - {versions: 9-13, types: [float64, float32, int64, int32]}
    GreaterOrEqual: {versions: 12-16, types: [float64, float32, int64, int32]}
    GridSample:
      - {versions: 16-19, types: {T1: [float32], T2: [float32]}}
      - versions: 20-21
        types: {T1: [float64, float32], T2: [float64, float32]}
        limits:
          - use: kernel-types-GridSample-20
          - require: {input.X.rank: [4, 5]}
          - {when: {attr.mode: cubic}, require: {input.X.rank: 4}}
    GRU:
      versions: 7-21
      types: [float64, float32]
      limits:
        - use: [sequence-first, no-float64-recurrence, stated-hidden-size]
    HardSigmoid: {versions: 6-21, types: [float32]}
    InstanceNormalization: {versions: 6-21, types: [float32]}
    Less:
      - {versions: 7-8, types: [float64, float32]}
      - {versions: 9-13, types: [float64, float32, int64, int32]}
    LessOrEqual: {versions: 12-16, types: [float64, float32, int64, int32]}
    LpPool:
      versions: 2-21
      types: [float32]
      limits:
        - use: pooling-window
    LSTM:
      versions: 7-21
      types: [float64, float32]
      limits:
        - use: [sequence-first, no-float64-recurrence, stated-hidden-size]
    MaxPool:
      - versions: 1-7
        types: [float32]
        limits:
          - use: [pooling-window, no-negative-padding]
      - versions: 8-11
        types: [float64, float32]
        limits:
          - use: [pooling-window, same-padding-of-dilated-pools]
          - require: {attr.storage_order: [0, 1]}
          - use: no-negative-padding
            when: {input.X.type: [float32, float16], output.count: 1, attr.storage_order: 0}
      - versions: 12-21
        types: [float64, float32, int8, uint8]
        limits:
          - use: [pooling-window, same-padding-of-dilated-pools]
          - require: {attr.storage_order: [0, 1]}
          - use: no-negative-padding
            when: {input.X.type: [float32, float16], output.count: 1, attr.storage_order: 0}
    MaxUnpool:
      versions: 9-21
      types: [float32]
      limits:
        - require: {attr.kernel_shape.length: {max: 3}}
    Mul: {versions: 7-14, types: [float64, float32, int64, int32]}
    Neg: {versions: 6-13, types: [float64, float32, int64, int32, int8]}
    RNN:
      versions: 7-21
      types: [float32]
      limits:
        - use: [sequence-first, stated-hidden-size]
    Round: {versions: 11-21, types: [float64, float32, float16]}
    Selu: {versions: 6-21, types: [float32]}
    Sin: {versions: 7-21, types: [float64, float32]}
    Sinh: {versions: 9-21, types: [float32]}
    Softplus: {versions: 1-21, types: [float32]}
    Softsign: {versions: 1-21, types: [float32]}
    Sub: {versions: 7-14, types: [float64, float32, int64, int32]}
    Tan: {versions: 7-21, types: [float32]}
    ThresholdedRelu: {versions: 1-21, types: [float32]}
  ai.onnx.ml:
    TreeEnsemble: remove
