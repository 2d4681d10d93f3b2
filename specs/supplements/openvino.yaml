# Facts that the openvino package does not expose. `opmatrix extract openvino` merges them in.
sets:
  openvino:
    name: OpenVINO
    aliases: {Const: Constant, GatherND_5: GatherND, PReLU: PRelu, ReLU: Relu, SoftMax: Softmax}
    errata:
      - text: OpenVINO's page for opset5 lists `Reverse`, which is not registered in that opset.
        operators: [Reverse]
        opsets: 5
      - text: OpenVINO's page for opset5 writes `GatherND_5`, `PReLU`, `ReLU` and `SoftMax`. The registered names are `GatherND`, `PRelu`, `Relu` and `Softmax`.
        operators: [GatherND, PRelu, Relu, Softmax]
        opsets: 5

# OpenVINO crashes or refuses when asked for the attributes of a blank node of these.
not_instantiable:
  Constant: {element_type: {type: type, required: true}, shape: {type: ints, required: true}}
  Assign: {variable_id: {type: string, required: true}}
  ReadValue: {variable_id: {type: string, required: true}}

# The C++ constructors' names for inputs that the specification calls `data`.
data_names: [arg, image, data_batch, input, input_data, params, node]

amend:
  - attributes:
      auto_broadcast: {values: [none, explicit, numpy, pdpd], default: numpy}
      auto_pad: {values: [explicit, notset, same_upper, same_lower, valid], default: explicit}
      rounding_type: {values: [floor, ceil, ceil_torch], default: floor}
      direction: {values: [forward, reverse, bidirectional]}
      pad_mode: {values: [constant, edge, reflect, symmetric]}
      padding_mode: {values: [zeros, border, reflection]}
      box_encoding: {values: [corner, center]}
      approximation_mode: {values: [erf, tanh]}
      shape_calculation_mode: {values: [sizes, scales]}
      nearest_mode: {values: [round_prefer_floor, round_prefer_ceil, floor, ceil, simple]}
      coordinate_transformation_mode: {values: [half_pixel, pytorch_half_pixel, asymmetric, tf_half_pixel_for_nn, align_corners]}
      activations: {type: strings, values: [relu, sigmoid, tanh]}
      activations_alpha: {type: floats, default: []}
      activations_beta: {type: floats, default: []}
      clip: {default: 0.0}
      strides: &ints {type: ints}
      dilations: *ints
      kernel: *ints
      pads_begin: *ints
      pads_end: *ints
      output_padding: {type: ints, default: []}
      axis: {axis_of: input}
      destination_type: &type {type: type}
      element_type: *type
      output_type: *type
      index_element_type: *type
      count_element_type: *type
      classes_index_type: *type
      sequence_length_type: *type
      convert_type: *type
      roi_num_type: *type
    inputs:
      axis: {role: parameter, axis_of: input, scalar: true}
      axes: {role: parameter, axis_of: input}
      reduction_axes: {role: parameter, axis_of: input}
      filters: {role: weights}
      W: {role: weights}
      R: {role: weights}
      indices: &parameter {role: parameter}
      output_shape: *parameter
      scales: *parameter
      scales_or_sizes: *parameter
      pads_begin: *parameter
      pads_end: *parameter
      shape_pattern: *parameter
      input_order: *parameter
      sequence_lengths: *parameter
  - operators: [Unsqueeze, OneHot]
    attributes: {axis: {axis_of: output}}
    inputs: {axes: {axis_of: output}}
  - operators: [Interpolate]
    attributes:
      mode: {values: [nearest, linear, linear_onnx, cubic, bilinear_pillow, bicubic_pillow]}
      antialias: {default: false}
      pads_begin: {default: [0]}
      pads_end: {default: [0]}
  - operators: [Interpolate]
    versions: 1
    attributes: {mode: {values: [nearest, linear, cubic, area]}}
  - operators: [LSTMCell, LSTMSequence]
    attributes: {activations: {default: [sigmoid, tanh, tanh]}}
    inputs: {B: {role: bias}}
  - operators: [GRUCell, GRUSequence]
    attributes: {activations: {default: [sigmoid, tanh]}}
    inputs: {B: {role: bias}}
  - operators: [RNNCell, RNNSequence]
    attributes: {activations: {default: [tanh]}}
    inputs: {B: {role: bias}}
  - operators: [Broadcast]
    attributes: {mode: {values: [none, explicit, numpy, pdpd, bidirectional], default: numpy}}
  - operators: [DepthToSpace, SpaceToDepth]
    attributes: {mode: {values: [blocks_first, depth_first]}}
  - operators: [TopK]
    attributes: {mode: {values: [max, min]}, sort: {values: [value, index, none]}}
  - operators: [GridSample]
    attributes: {mode: {values: [bilinear, bicubic, nearest]}}
  - operators: [Round]
    attributes: {mode: {values: [half_to_even, half_away_from_zero]}}
  - operators: [Add, Multiply, Maximum, Minimum, Equal, NotEqual, LogicalAnd, LogicalOr, LogicalXor]
    commutative: true

# Each version's page, by the opset that introduced it. A version without one links to its header.
pages:
  url: https://docs.openvino.ai/2025/documentation/openvino-ir-format/operation-sets/operation-specs/{page}.html
  of:
    Abs: {1: arithmetic/abs-1}
    Acos: {1: arithmetic/acos-1}
    Acosh: {4: arithmetic/acosh-3}
    AdaptiveAvgPool: {8: pooling/adaptive-avg-pool-8}
    AdaptiveMaxPool: {8: pooling/adaptive-max-pool-8}
    Add: {1: arithmetic/add-1}
    Asin: {1: arithmetic/asin-1}
    Asinh: {4: arithmetic/asinh-3}
    Assign: {3: infrastructure/assign-3, 6: infrastructure/assign-6}
    Atan: {1: arithmetic/atan-1}
    Atanh: {4: arithmetic/atanh-3}
    AvgPool: {1: pooling/avg-pool-1, 14: pooling/avg-pool-14, 16: pooling/avg-pool-16}
    BatchNormInference: {1: normalization/batch-norm-inference-1, 5: normalization/batch-norm-inference-5}
    BatchToSpace: {2: movement/batch-to-space-2}
    BinaryConvolution: {1: convolution/binary-convolution-1}
    BitwiseAnd: {13: bitwise/bitwise-and-13}
    BitwiseLeftShift: {15: bitwise/bitwise-left-shift-15}
    BitwiseNot: {13: bitwise/bitwise-not-13}
    BitwiseOr: {13: bitwise/bitwise-or-13}
    BitwiseRightShift: {15: bitwise/bitwise-right-shift-15}
    BitwiseXor: {13: bitwise/bitwise-xor-13}
    Broadcast: {1: movement/broadcast-1, 3: movement/broadcast-3}
    Bucketize: {3: condition/bucketize-3}
    CTCGreedyDecoder: {1: sequence/ctc-greedy-decoder-1}
    CTCGreedyDecoderSeqLen: {6: sequence/ctc-greedy-decoder-seq-len-6}
    CTCLoss: {4: sequence/ctc-loss-4}
    Ceiling: {1: arithmetic/ceiling-1}
    Clamp: {1: activation/clamp-1}
    Col2Im: {15: movement/col2im-15}
    Concat: {1: movement/concat-1}
    Constant: {1: infrastructure/constant-1}
    Convert: {1: type/convert-1}
    ConvertLike: {1: type/convert-like-1}
    ConvertPromoteTypes: {14: type/convert-promote-types-14}
    Convolution: {1: convolution/convolution-1}
    ConvolutionBackpropData: {1: convolution/convolution-backprop-data-1}
    Cos: {1: arithmetic/cos-1}
    Cosh: {1: arithmetic/cosh-1}
    CumSum: {3: arithmetic/cumsum-3}
    DFT: {7: signals/dft-7}
    DeformableConvolution: {1: convolution/deformable-convolution-1, 8: convolution/deformable-convolution-8}
    DeformablePSROIPooling: {1: detection/deformable-psroi-pooling-1}
    DepthToSpace: {1: movement/depth-to-space-1}
    DetectionOutput: {1: detection/detectionoutput-1, 8: detection/detectionoutput-8}
    Divide: {1: arithmetic/divide-1}
    Einsum: {7: matrix/einsum-7}
    Elu: {1: activation/elu-1}
    EmbeddingBagOffsets: {15: sparse/embedding-bag-offsets-15}
    EmbeddingBagOffsetsSum: {3: sparse/embedding-bag-offsets-sum-3}
    EmbeddingBagPacked: {15: sparse/embedding-bag-packed-15}
    EmbeddingBagPackedSum: {3: sparse/embedding-bag-packed-sum-3}
    EmbeddingSegmentsSum: {3: sparse/embedding-segments-sum-3}
    Equal: {1: comparison/equal-1}
    Erf: {1: arithmetic/erf-1}
    Exp: {1: activation/exp-1}
    ExperimentalDetectronDetectionOutput: {6: detection/experimental-detectron-detection-output-6}
    ExperimentalDetectronGenerateProposalsSingleImage: {6: detection/experimental-detectron-generate-proposals-single-image-6}
    ExperimentalDetectronPriorGridGenerator: {6: detection/experimental-detectron-prior-grid-generator-6}
    ExperimentalDetectronROIFeatureExtractor: {6: detection/experimental-detectron-roi-feature-extractor-6}
    ExperimentalDetectronTopKROIs: {6: sort/experimental-detectron-top-krois-6}
    ExtractImagePatches: {3: movement/extract-image-patches-3}
    Eye: {9: generation/eye-9}
    FakeConvert: {13: quantization/fake-convert-13}
    FakeQuantize: {1: quantization/fake-quantize-1}
    Floor: {1: arithmetic/floor-1}
    FloorMod: {1: arithmetic/floormod-1}
    GRN: {1: normalization/grn-1}
    GRUCell: {3: sequence/gru-cell-3}
    GRUSequence: {5: sequence/gru-sequence-5}
    Gather: {1: movement/gather-1, 7: movement/gather-7, 8: movement/gather-8}
    GatherElements: {6: movement/gather-elements-6}
    GatherND: {5: movement/gather-nd-5, 8: movement/gather-nd-8}
    GatherTree: {1: movement/gather-tree-1}
    Gelu: {2: activation/gelu-2, 7: activation/gelu-7}
    GenerateProposals: {9: detection/generate-proposals-9}
    Greater: {1: comparison/greater-1}
    GreaterEqual: {1: comparison/greater-equal-1}
    GridSample: {9: image/grid-sample-9}
    GroupConvolution: {1: convolution/group-convolution-1}
    GroupConvolutionBackpropData: {1: convolution/group-convolution-backprop-data-1}
    GroupNormalization: {12: normalization/group-normalization-12}
    HSigmoid: {5: activation/hsigmoid-5}
    HSwish: {4: activation/hswish-4}
    HardSigmoid: {1: activation/hard-sigmoid-1}
    I420toBGR: {8: image/i420-to-bgr-8}
    I420toRGB: {8: image/i420-to-rgb-8}
    IDFT: {7: signals/idft-7}
    IRDFT: {9: signals/irdft-9}
    ISTFT: {16: signals/istft-16}
    Identity: {16: activation/identity-16}
    If: {8: condition/if-8}
    Interpolate: {1: image/interpolate-1, 4: image/interpolate-4, 11: image/interpolate-11}
    Inverse: {14: matrix/inverse-14}
    IsFinite: {10: comparison/isfinite-10}
    IsInf: {10: comparison/isinf-10}
    IsNaN: {10: comparison/isnan-10}
    LRN: {1: normalization/lrn-1}
    LSTMCell: {1: sequence/lstm-cell-1, 4: sequence/lstm-cell-1}
    LSTMSequence: {5: sequence/lstm-sequence-5}
    Less: {1: comparison/less-1}
    LessEqual: {1: comparison/lessequal-1}
    Log: {1: arithmetic/log-1}
    LogSoftmax: {5: activation/log-soft-max-5}
    LogicalAnd: {1: logical/logical-and-1}
    LogicalNot: {1: logical/logical-not-1}
    LogicalOr: {1: logical/logical-or-1}
    LogicalXor: {1: logical/logical-xor-1}
    Loop: {5: infrastructure/loop-5}
    MVN: {2: normalization/mvn-1, 6: normalization/mvn-6}
    MatMul: {1: matrix/matmul-1}
    MatrixNms: {8: sort/matrix-non-max-suppression-8}
    MaxPool: {1: pooling/max-pool-1, 8: pooling/max-pool-8, 14: pooling/max-pool-14}
    Maximum: {1: arithmetic/maximum-1}
    Minimum: {1: arithmetic/minimum-1}
    Mish: {4: activation/mish-4}
    Mod: {1: arithmetic/mod-1}
    MulticlassNms: {8: sort/multiclass-non-max-suppression-8, 9: sort/multiclass-non-max-suppression-9}
    Multinomial: {13: generation/multinomial-13}
    Multiply: {1: arithmetic/multiply-1}
    NMSRotated: {13: sort/nms-rotated-13}
    NV12toBGR: {8: image/nv12-to-bgr-8}
    NV12toRGB: {8: image/nv12-to-rgb-8}
    Negative: {1: arithmetic/negative-1}
    NonMaxSuppression: {1: sort/non-max-suppression-1, 3: sort/non-max-suppression-3, 4: sort/non-max-suppression-4, 5: sort/no-max-suppression-5, 9: sort/non-max-suppression-9}
    NonZero: {3: condition/nonzero-3}
    NormalizeL2: {1: normalization/normalize-l2-1}
    NotEqual: {1: comparison/notequal-1}
    OneHot: {1: sequence/one-hot-1, 16: sequence/one-hot-16}
    PRelu: {1: activation/prelu-1}
    PSROIPooling: {1: detection/psroi-pooling-1}
    Pad: {1: movement/pad-1, 12: movement/pad-12}
    Parameter: {1: infrastructure/parameter-1}
    Power: {1: arithmetic/power-1}
    PriorBox: {1: detection/prior-box-1, 8: detection/prior-box-8}
    PriorBoxClustered: {1: detection/prior-box-clustered-1}
    Proposal: {1: detection/proposal-1, 4: detection/proposal-4}
    RDFT: {9: signals/rdft-9}
    RNNCell: {1: sequence/rnn-cell-3}
    RNNSequence: {5: sequence/rnn-sequence-5}
    ROIAlign: {3: detection/roi-align-3, 9: detection/roi-align-9}
    ROIAlignRotated: {15: detection/roi-align-rotated-15}
    ROIPooling: {2: detection/roi-pooling-1}
    RandomUniform: {8: generation/random-uniform-8}
    Range: {1: generation/range-1, 4: generation/range-4}
    ReadValue: {3: infrastructure/read-value-3, 6: infrastructure/read-value-6}
    ReduceL1: {4: reduction/reduce-l1-4}
    ReduceL2: {4: reduction/reduce-l2-4}
    ReduceLogicalAnd: {1: reduction/reduce-logical-and-1}
    ReduceLogicalOr: {1: reduction/reduce-logical-or-1}
    ReduceMax: {1: reduction/reduce-max-1}
    ReduceMean: {1: reduction/reduce-mean-1}
    ReduceMin: {1: reduction/reduce-min-1}
    ReduceProd: {1: reduction/reduce-prod-1}
    ReduceSum: {1: reduction/reduce-sum-1}
    RegionYolo: {1: detection/region-yolo-1}
    Relu: {1: activation/relu-1}
    ReorgYolo: {2: detection/reorg-yolo-1}
    Reshape: {1: shape/reshape-1}
    Result: {1: infrastructure/result-1}
    Reverse: {1: movement/reverse-1}
    ReverseSequence: {1: movement/reverse-sequence-1}
    Roll: {7: movement/roll-7}
    Round: {5: arithmetic/round-5}
    STFT: {15: signals/stft-15}
    ScaledDotProductAttention: {13: sequence/scaled-dot-product-attention}
    ScatterElementsUpdate: {3: movement/scatter-elements-update-3, 12: movement/scatter-elements-update-12}
    ScatterNDUpdate: {4: movement/scatter-nd-update-3, 15: movement/scatter-nd-update-15}
    ScatterUpdate: {3: movement/scatter-update-3}
    SearchSorted: {15: sort/search-sorted-15}
    SegmentMax: {16: arithmetic/segment-max-16}
    Select: {1: condition/select-1}
    Selu: {1: activation/selu-1}
    ShapeOf: {1: shape/shape-of-1, 3: shape/shape-of-3}
    ShuffleChannels: {1: movement/shuffle-channels-1}
    Sigmoid: {1: activation/sigmoid-1}
    Sign: {1: arithmetic/sign-1}
    Sin: {1: arithmetic/sin-1}
    Sinh: {1: arithmetic/sinh-1}
    Slice: {8: movement/slice-8}
    SliceScatter: {15: movement/slice-scatter-15}
    SoftPlus: {4: activation/softplus-4}
    SoftSign: {9: activation/softsign-9}
    Softmax: {1: activation/softmax-1, 8: activation/softmax-8}
    SpaceToBatch: {2: movement/space-to-batch-2}
    SpaceToDepth: {1: movement/space-to-depth-1}
    SparseFillEmptyRows: {16: sparse/fill-empty-rows-16}
    Split: {1: movement/split-1}
    Sqrt: {1: arithmetic/sqrt-1}
    SquaredDifference: {1: arithmetic/squared-difference-1}
    Squeeze: {1: shape/squeeze-1, 15: shape/squeeze-15}
    StridedSlice: {1: movement/strided-slice-1}
    StringTensorPack: {15: type/string-tensor-pack-15}
    StringTensorUnpack: {15: type/string-tensor-unpack-15}
    Subtract: {1: arithmetic/subtract-1}
    Swish: {4: activation/swish-4}
    Tan: {1: arithmetic/tan-1}
    Tanh: {1: arithmetic/tanh-1}
    TensorIterator: {1: infrastructure/tensor-iterator-1}
    Tile: {1: movement/tile-1}
    TopK: {1: sort/top-k-1, 3: sort/top-k-3, 11: sort/top-k-11}
    Transpose: {1: movement/transpose-1}
    Unique: {10: movement/unique-10}
    Unsqueeze: {1: shape/unsqueeze-1}
    VariadicSplit: {1: movement/variadic-split-1}
