# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: openvino-nvidia
name: OpenVINO NVIDIA plugin
release: "2023-09"
description: The OpenVINO plugin that runs IR models on NVIDIA GPUs through CUDA.
vendor: Intel
hardware: GPU
source:
  title: openvino_contrib, cuda_opset.md
  url: https://github.com/openvinotoolkit/openvino_contrib/blob/master/modules/nvidia_plugin/docs/cuda_opset.md
  date: "2023-09-01"
lowering: {shapes: fold}

opsets:
  openvino: {through: 12}

errata:
  - The vendor's table is based on opset12, but leaves out 31 of its 178 operators.
  - The vendor writes `GatherND_5`, `PReLU`, `ReLU` and `SoftMax`. The registered names are `GatherND`, `PRelu`, `Relu` and `Softmax`.

derived:
  gathered_length:
    pick: [input.data.shape, input.axis.value]
    called: the length of the gathered axis

shared_limits:
  broadcast-modes:
    require: {attr.auto_broadcast: [none, numpy]}
  recurrent-defaults:
    - require: {attr.activations_alpha: 1.0}
    - require: {attr.activations_beta: 0.0}
    - require: {attr.clip: [0.0, .inf]}
      note: Both mean no clipping.
    - forbid: {attr.hidden_size: 1, input.X.shape.-1: 1}
      effect: crash
      links:
        - title: the report of a crash in cuDNN 8.1
          url: https://forums.developer.nvidia.com/t/cudnn-crash-in-v8-1-x/194346

limits:
  - require: {input.*.static: true, output.*.static: true}

operators:
  openvino:
    Abs: supported
    Acos: unsupported
    Acosh: unsupported
    Add:
      limits:
        - use: broadcast-modes
    Asin: unsupported
    Asinh: unsupported
    Assign: unsupported
    Atan: unsupported
    Atanh: unsupported
    AvgPool: supported
    BatchNormInference: unsupported
    BatchToSpace: unsupported
    BinaryConvolution: unsupported
    Broadcast:
      status: unsupported
      errata:
        - The vendor's table says that it is not supported, though the plugin registers it.
    Bucketize: unsupported
    CTCGreedyDecoder: unsupported
    CTCGreedyDecoderSeqLen: unsupported
    CTCLoss: unsupported
    Ceiling: unsupported
    Clamp: supported
    Concat: supported
    Constant: supported
    Convert: supported
    ConvertLike: unsupported
    Convolution: supported
    ConvolutionBackpropData:
      limits:
        - require: {attr.pads_begin: {same_as: attr.pads_end}}
    Cos: supported
    Cosh: supported
    CumSum: unsupported
    DeformableConvolution: unsupported
    DeformablePSROIPooling: unsupported
    DepthToSpace: unsupported
    DetectionOutput: supported
    Divide: supported
    Elu: supported
    EmbeddingBagOffsetsSum: unsupported
    EmbeddingBagPackedSum: unsupported
    EmbeddingSegmentsSum: unsupported
    Equal: supported
    Erf: unsupported
    Exp: supported
    ExtractImagePatches: unsupported
    FakeQuantize: supported
    Floor: supported
    FloorMod: supported
    Gather:
      limits:
        - require: {input.indices.value: {min: 0, below: derived.gathered_length}}
          effect: crash
          note: The CUDA runtime fails in a later operation, not in this one.
    GatherElements: unsupported
    GatherND: unsupported
    GatherTree: unsupported
    Gelu: supported
    Greater: supported
    GreaterEqual: supported
    GRN: unsupported
    GroupConvolution: supported
    GroupConvolutionBackpropData: supported
    GRUCell:
      versions: 3+
      limits:
        - require: {attr.activations: [[sigmoid, tanh]]}
        - use: recurrent-defaults
    GRUSequence:
      limits:
        - limits_of: GRUCell
        - forbid: {attr.direction: [reverse, bidirectional]}
      errata:
        - The vendor gives it all of the cell's limits, even that the cell must be v3. That one cannot apply to a sequence.
    HardSigmoid: unsupported
    HSigmoid: unsupported
    HSwish: supported
    Interpolate:
      limits:
        - require: {attr.mode: [nearest, linear, cubic]}
        - require: {attr.pads_begin: 0, attr.pads_end: 0}
        - when: {attr.antialias: true}
          require: {attr.mode: linear}
        - when: {attr.mode: nearest}
          require: {input.data.rank: 4}
      errata:
        - The vendor lists this operator's limits in two entries. The second only repeats the modes.
    Less: supported
    LessEqual: supported
    Log: supported
    LogicalAnd: unsupported
    LogicalNot: supported
    LogicalOr: unsupported
    LogicalXor: unsupported
    LogSoftmax: unsupported
    Loop: unsupported
    LRN: unsupported
    LSTMCell:
      - {versions: 1-3, status: unsupported}
      - versions: 4+
        limits:
          - require: {attr.activations: [[sigmoid, tanh, tanh]]}
          - use: recurrent-defaults
    LSTMSequence:
      limits:
        - limits_of: LSTMCell
        - forbid: {attr.direction: reverse}
      errata:
        - The vendor gives it all of the cell's limits, even that the cell must be v4. That one cannot apply to a sequence.
    MatMul: supported
    MaxPool: supported
    Maximum: supported
    Minimum: supported
    Mish: supported
    Mod: supported
    MVN: supported
    Multiply:
      limits:
        - use: broadcast-modes
    Negative: unsupported
    NonMaxSuppression: unsupported
    NonZero: unsupported
    NormalizeL2: unsupported
    NotEqual: supported
    OneHot: unsupported
    Pad:
      limits:
        - require: {attr.pad_mode: constant}
    Parameter: supported
    Power: supported
    PRelu: supported
    PriorBoxClustered: unsupported
    PriorBox: unsupported
    Proposal: unsupported
    PSROIPooling: unsupported
    Range:
      limits:
        - text: Support is limited, but the vendor does not state how.
      errata:
        - The vendor's table gives it an asterisk, and its list of limitations has no entry for it.
    Relu: supported
    ReadValue: unsupported
    ReduceL1: unsupported
    ReduceL2: unsupported
    ReduceLogicalAnd: unsupported
    ReduceLogicalOr: unsupported
    ReduceMax: supported
    ReduceMean: supported
    ReduceMin: supported
    ReduceProd: supported
    ReduceSum: supported
    RegionYolo: unsupported
    ReorgYolo: unsupported
    Reshape: supported
    Result: supported
    ReverseSequence: unsupported
    RNNCell: unsupported
    RNNSequence: unsupported
    ROIAlign: unsupported
    ROIPooling: unsupported
    Round: supported
    ScatterElementsUpdate: unsupported
    ScatterNDUpdate: supported
    ScatterUpdate: unsupported
    Select: supported
    Selu: unsupported
    ShapeOf: unsupported
    ShuffleChannels: unsupported
    Sigmoid: supported
    Sign: unsupported
    Sin: supported
    Sinh: supported
    Softmax: supported
    SoftPlus: unsupported
    SpaceToBatch: unsupported
    SpaceToDepth: unsupported
    Split:
      limits:
        - text: The kernel has not been tuned.
          effect: slow
    Sqrt: supported
    SquaredDifference: supported
    Squeeze: supported
    StridedSlice: supported
    Subtract: supported
    Swish: supported
    Tan: unsupported
    Tanh: supported
    TensorIterator: supported
    Tile: unsupported
    TopK: supported
    Transpose: supported
    Unsqueeze: supported
    VariadicSplit: supported
