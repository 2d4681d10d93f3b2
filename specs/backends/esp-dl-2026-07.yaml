# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: esp-dl
name: Espressif ESP-DL
release: "2026-07"
description: Espressif's inference library for its ESP32 microcontrollers, which runs models quantised from ONNX.
vendor: Espressif
hardware: MCU
source:
  title: esp-dl, operator_support_state.md
  url: https://github.com/espressif/esp-dl/blob/master/operator_support_state.md
  date: "2026-07-30"
devices: [ESP32, ESP32-C2, ESP32-C3, ESP32-C5, ESP32-C6, ESP32-S2, ESP32-S3, ESP32-P4, ESP32-S31]
lowering: {shapes: fold, qdq: fuse}

opsets:
  ai.onnx: {}

shared_limits:
  up-to-4d:
    require: {input.@data.rank: {max: 4}}
  1d-or-2d:
    require: {input.X.rank: [3, 4]}
    note: That is, it has one or two spatial axes.
  no-dilation:
    require: {attr.dilations: 1}
  float-output:
    require: {output.0.type: float32}

limits:
  - require: {input.*.zero_point: 0, output.*.zero_point: 0}
    says: Quantisation must be symmetric, so every zero point is 0.
  - text: Without the PIE instructions, every kernel is plain C.
    devices: [ESP32, ESP32-C2, ESP32-C3, ESP32-C5, ESP32-C6, ESP32-S2]
    effect: slow

notes:
  - Quantisation is to 8 or 16 bits.
  - Espressif advises exporting models at opset 18, though it lists newer operators too.
  - The types are those of the quantised model, so a float model is blocked at `Conv`, `Gemm` and the like until it is quantised.
  - Some operators keep their tensors channels-last, among them `AveragePool`, `Conv`, `GlobalAveragePool`, `MaxPool` and `Resize`. The limits here speak of the ONNX layout.

features:
  - {name: "PIE instructions, version 1", devices: [ESP32-S3]}
  - {name: "PIE instructions, version 2", devices: [ESP32-P4, ESP32-S31]}
  - name: Ties round to the even neighbour
    devices: [ESP32-P4, ESP32-S31]
    footnote: The other chips round ties upwards.

operators:
  ai.onnx:
    Add:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    AveragePool:
      types: [float32, int16, int8]
      limits:
        - use: 1d-or-2d
        - {use: no-dilation, versions: 19+}
    Clip: {types: [float32, int16, int8]}
    Concat: {types: [float32, int16, int8]}
    Conv:
      types: [int16, int8]
      limits:
        - use: 1d-or-2d
        - require: {any: [{attr.group: 1}, {attr.group: {same_as: input.X.shape.1}}]}
    ConvTranspose:
      how: decomposed
      types: [int16, int8]
      notes:
        - It runs as a convolution over an input spread out with zeros.
    DepthToSpace: {types: [float32, int16, int8]}
    Div:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    Elu: {types: [float32, int16, int8]}
    Equal: {types: [int16, int8]}
    Exp: {types: [float32, int16, int8]}
    Flatten: {types: [float32, int16, int8]}
    Gather: {types: [float32, int16, int8]}
    Gemm: {types: [int16, int8]}
    GlobalAveragePool:
      types: [float32, int16, int8]
      limits:
        - use: 1d-or-2d
    Greater: {types: [int16, int8]}
    GreaterOrEqual: {types: [int16, int8]}
    GRU: {types: [float32, int16, int8]}
    HardSigmoid: {types: [float32, int16, int8]}
    HardSwish: {types: [float32, int16, int8]}
    LayerNormalization:
      types: [float32, int16, int8]
      notes:
        - It honours `axis`, `Scale` and `B`.
    LeakyRelu: {types: [float32, int16, int8]}
    Less: {types: [int16, int8]}
    LessOrEqual: {types: [int16, int8]}
    Log: {types: [float32, int16, int8]}
    LogSoftmax:
      types: [float32, int16, int8]
      limits:
        - use: float-output
    LpNormalization: {types: [float32, int16, int8]}
    LSTM: {types: [float32, int16, int8]}
    MatMul:
      types: [int16, int8]
      limits:
        - use: up-to-4d
    MaxPool:
      types: [int16, int8]
      limits:
        - use: 1d-or-2d
        - {use: no-dilation, versions: 10+}
    Mod:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
        - require: {attr.fmod: 1}
      notes:
        - Either input can be broadcast.
    Mul:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    Neg: {types: [float32, int16, int8]}
    Pad:
      types: [float32, int16, int8]
      limits:
        - {forbid: {attr.mode: wrap}, versions: 19+}
    Pow:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
      notes:
        - Either input can be broadcast.
    PRelu: {types: [float32, int16, int8]}
    ReduceL1:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceL2:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceLogSum:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceLogSumExp:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceMax:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceMean:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceMin:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceProd:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceSum:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    ReduceSumSquare:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    Relu: {types: [float32, int16, int8]}
    Reshape: {types: [float32, int16, int8]}
    Resize:
      types: [int8]
      limits:
        - use: 1d-or-2d
        - require: {attr.mode: [nearest, linear]}
        - require: {input.roi.value.length: 0}
          versions: 11+
          note: It may also be omitted.
        - {require: {attr.antialias: 0}, versions: 18+}
    ReverseSequence: {types: [int16, int8]}
    RMSNormalization:
      types: [float32, int16, int8]
      notes:
        - It honours `axis` and `scale`.
    ScatterND:
      types: [float32, int16, int8]
      limits:
        - {require: {attr.reduction: [none, add, mul, max, min]}, versions: 16+}
    Sigmoid: {types: [float32, int16, int8]}
    Slice: {types: [float32, int16, int8]}
    Softmax:
      types: [float32, int16, int8]
      limits:
        - use: float-output
    SpaceToDepth: {types: [float32, int16, int8]}
    Split: {types: [float32, int16, int8]}
    Sqrt: {types: [float32, int16, int8]}
    Squeeze: {types: [float32, int16, int8]}
    Sub:
      types: [float32, int16, int8]
      limits:
        - use: up-to-4d
    Swish: {types: [float32, int16, int8]}
    Tanh: {types: [float32, int16, int8]}
    Transpose: {types: [float32, int16, int8]}
    Unsqueeze: {types: [float32, int16, int8]}
