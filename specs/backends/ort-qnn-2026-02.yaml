# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-qnn
name: ONNX Runtime QNN
release: "2026-02"
description: ONNX Runtime's execution provider for Qualcomm Snapdragon chips, with the HTP backend, which drives the NPU.
vendor: Qualcomm
hardware: NPU
fallback: ort-cpu
lowering: {shapes: fold, qdq: fuse}
source:
  title: onnxruntime-qnn, docs/execution-providers/QNN-ExecutionProvider.md
  url: https://github.com/onnxruntime/onnxruntime-qnn/blob/bfeb7aba9014eac78e30f6510311da3021839465/docs/execution-providers/QNN-ExecutionProvider.md
  date: "2026-02-04"

opsets:
  ai.onnx: {}
  com.microsoft: {}

limits:
  - require: {input.*.static: true}
    note: That includes the batch size.

validated:
  - {name: QNN SDK, version: 2.22.x, note: "On SC8280, SM8350 and Snapdragon X, under Android and Windows."}

notes:
  - The page leaves each operator's data types to [Qualcomm's own reference](https://docs.qualcomm.com/bundle/publicresource/topics/80-63442-50/operations.html), so a check tests only those of `MatMul`. Most operators take `uint8` and `uint16`.
  - By default, the CPU provider quantises the model's inputs and dequantises its outputs.
  - With `session.disable_cpu_ep_fallback` set, a node that QNN declines is an error.

errata:
  - The page says that HTP runs nothing but quantised models, and also that by default it runs a `float32` model in half precision. No limit here demands quantisation, except on `MatMul`.
  - The table lacks `HardSigmoid`, though the page cites the [change that added it](https://github.com/microsoft/onnxruntime/pull/20956). Others may be missing too; `Reshape`, for one, has no row.

operators:
  ai.onnx:
    Abs: supported
    Add: supported
    And: supported
    ArgMax: supported
    ArgMin: supported
    Asin: supported
    Atan: supported
    AveragePool: supported
    BatchNormalization:
      notes: [Release 1.18.0 added `float16`.]
    Cast: supported
    Clip:
      notes: [Release 1.18.0 added `float16`.]
    Concat: supported
    Conv:
      notes: [Release 1.18.0 added the 3D form.]
    ConvTranspose:
      notes: [Release 1.18.0 added the 3D form.]
    Cos: supported
    DepthToSpace: supported
    DequantizeLinear: supported
    Div: supported
    Elu: supported
    Equal: supported
    Exp: supported
    Expand: supported
    Flatten: supported
    Floor: supported
    Gather:
      limits:
        - require: {input.indices.value: {min: 0}}
          note: The vendor's word is "positive", which is taken here to include 0.
    Gelu: supported
    Gemm: supported
    GlobalAveragePool: supported
    Greater: supported
    GreaterOrEqual: supported
    GridSample: supported
    HardSwish: supported
    If: unsupported
    InstanceNormalization: supported
    LayerNormalization: supported
    LeakyRelu: supported
    Less: supported
    LessOrEqual: supported
    Log: supported
    LogSoftmax: supported
    Loop: unsupported
    LpNormalization:
      limits:
        - require: {attr.p: 2}
    LRN: supported
    MatMul:
      limits:
        - require: {input.A.type: [uint8, uint16], input.B.type: [uint8, uint16]}
        - forbid: {input.A.type: uint16, input.B.type: uint16}
    Max: supported
    MaxPool: supported
    Min: supported
    Mul: supported
    Neg: supported
    Not: supported
    Or: supported
    Pad: supported
    Pow: supported
    PRelu:
      notes: [Release 1.18.0 added `float16` and `int32`.]
      errata:
        - The vendor writes `Prelu`; ONNX spells it `PRelu`.
    QuantizeLinear: supported
    ReduceMax: supported
    ReduceMean: supported
    ReduceMin: supported
    ReduceProd: supported
    ReduceSum: supported
    Relu: supported
    Resize: supported
    Round: supported
    Sigmoid: supported
    Sign: supported
    Sin: supported
    Slice: supported
    Softmax: supported
    SpaceToDepth: supported
    Split: supported
    Sqrt: supported
    Squeeze: supported
    Sub: supported
    Tanh: supported
    Tile: supported
    TopK: supported
    Transpose: supported
    Unsqueeze: supported
    Where: supported
  com.microsoft:
    DequantizeLinear:
      notes: [This form handles 16-bit integers.]
    Gelu: supported
    QuantizeLinear:
      notes: [This form handles 16-bit integers.]
