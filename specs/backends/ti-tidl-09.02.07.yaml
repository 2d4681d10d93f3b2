# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ti-tidl
name: TI TIDL-RT
release: "09.02.07"
description: Texas Instruments' deep-learning runtime, which imports ONNX and TFLite operators as its own layers.
vendor: Texas Instruments
hardware: NPU
fallback: host
lowering: {shapes: fold, qdq: fuse}
source:
  title: edgeai-tidl-tools, supported_ops_rts_versions.md
  url: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/master/docs/supported_ops_rts_versions.md
  date: "2024-07-03"
devices: [AM62A, AM67A, AM68A, AM68PA, AM69A]

opsets:
  ai.onnx: {through: 18}
  tflite: {}

values:
  UPSCALE_FACTORS: [2, 4, 8]

derived:
  height_factor: {ratio: [output.0.shape.1, input.0.shape.1], called: the height factor}
  width_factor: {ratio: [output.0.shape.2, input.0.shape.2], called: the width factor}
  update_rank:
    difference: [input.data.rank, input.indices.shape.-1]
    called: the rank of each update

shared_limits:
  tflite-convolution:
    - when: {any: [{attr.stride_h: 4}, {attr.stride_w: 4}]}
      require: {input.filter.shape.1: 11, input.filter.shape.2: 11}
      says: A stride of 4 needs an 11x11 kernel.
    - when: {any: [{attr.stride_h: 2}, {attr.stride_w: 2}]}
      require: {input.filter.shape.1: [1, 3, 5], input.filter.shape.2: [1, 3, 5]}
      says: A stride of 2 needs a kernel whose sides are 1, 3 or 5.
    - when: {any: [{attr.dilation_h_factor: {above: 1}}, {attr.dilation_w_factor: {above: 1}}]}
      require: {attr.stride_h: 1, attr.stride_w: 1}
      says: A dilated convolution must have a stride of 1.
  signed-variable-input:
    when: {input.1.constant: false}
    forbid: {input.0.type: [uint8, uint16]}
    devices: [TDA4VM]
    says: On TDA4VM, if the second input is computed at run time, the first must not be `uint8` or `uint16`.
    errata:
      - text: The vendor names `TDA4VM` in a limit, but not among its devices.
        suppress: unknown-device
  no-16-bit-deconvolution:
    forbid: {output.0.type: [int16, uint16]}
    devices: [AM62A, AM67A]
    says: On AM62A and AM67A, it does not run in 16 bits.
  concat-axis:
    require: {attr.axis: [-3, -2, -1]}
    says: The axis must be the channels, the height or the width (one of the last three).
  tflite-resize:
    - require: {derived.height_factor: {power_of: 2}}
      says: The height and the width must be scaled by the same power of 2.
    - require: {derived.width_factor: {same_as: derived.height_factor}}
      says: The height and the width must be scaled by the same power of 2.
  up-to-4d:
    require: {input.0.rank: {max: 4}}
    says: The input must have at most 4 dimensions.
  width-axis:
    - require: {attr.axes: [[-1]]}
      versions: 1-17
      says: It must reduce the width (the last axis) alone.
    - require: {input.axes.present: true, input.axes.value: [[-1]]}
      versions: 18+
      says: It must reduce the width (the last axis) alone.

layers:
  TIDL_ConvolutionLayer:
    notes:
      - Both regular and depthwise convolutions become this layer.
      - A ReLU or batch normalisation next to a convolution is merged into it, for speed.
      - The validated kernels are NxN, 1xN and Nx1, where N is 1, 3, 5 or 7.
      - A stride that differs between height and width runs as an unstrided convolution and a 1x1 max pooling with that stride.
      - An NxN kernel with stride N is rewritten as a transpose and an inner product.
      - The MMALIB release notes in the SDK (`mmalib_{version}/docs/user_guide/index.html`) list every supported configuration, and the kernels that are not tuned yet.
  TIDL_BatchNormLayer:
    notes:
      - A scale, a bias, and the activations ELU, GELU, hard sigmoid, leaky ReLU, PReLU, ReLU and tanh all become this layer.
      - So does any operation that broadcasts channel by channel.
  TIDL_PoolingLayer:
    notes:
      - The validated kernels are 1x1, 2x2 and 3x3, with stride 1 or 2 in both directions.
      - Max pooling also takes a 1x1 kernel whose strides differ.
      - It takes 1x2 and 1x3 kernels with a horizontal stride of 2, and 2x1 and 3x1 kernels with a vertical one.
  TIDL_EltWiseLayer:
    notes:
      - Two inputs are well validated; more than two, only a little.
      - Dimensions above the width can be broadcast.
  TIDL_InnerProductLayer:
    notes:
      - For a product of higher rank, reshape the dimensions above the third into the third.
  TIDL_SoftMaxLayer:
    notes:
      - The same holds for a quantised ONNX `Softmax`.
  TIDL_Deconv2DLayer:
    notes:
      - Resize or Upsample is faster, and TI recommends it instead.
  TIDL_ConcatLayer:
  TIDL_SliceLayer:
    notes:
      - Strided slices that merge patches are rewritten as a transpose.
  TIDL_CropLayer:
  TIDL_FlattenLayer:
  TIDL_ArgMaxLayer:
    notes:
      - It is meant for semantic segmentation.
  TIDL_DetectionOutputLayer:
  TIDL_ShuffleChannelLayer:
  TIDL_ResizeLayer:
    notes:
      - A factor above 4 runs as a chain of 4x4 and 2x2 resizes; 8x8, for one, is a 4x4 and then a 2x2.
  TIDL_DepthToSpaceLayer:
    notes:
      - It works together with a convolution that has no stride.
  TIDL_SigmoidLayer:
  TIDL_PadLayer:
  TIDL_ColorConversionLayer:
    notes:
      - It converts YUV420 NV12 to RGB or BGR, and nothing else.
  TIDL_BatchReshapeLayer:
  TIDL_DataConvertLayer:
  TIDL_ReshapeLayer:
  TIDL_ScatterElementsLayer:
  TIDL_GatherLayer:
  TIDL_TransposeLayer:
    notes:
      - Batch, channel, height and width can be put in any order.
  TIDL_LayernormLayer:

patterns:
  channel-shuffle:
    layer: TIDL_ShuffleChannelLayer
    nodes:
      - Reshape
      - operator: Transpose
        when: {attr.perm: [[0, 2, 1, 3, 4], [0, 2, 1, 3]]}
        waives: [limits]
      - Reshape
  layer-norm:
    layer: TIDL_LayernormLayer
    nodes:
      - {operator: ReduceMean, id: mean, inputs: [x], limits: [{use: width-axis}]}
      - {operator: Sub, id: centred, inputs: [x, mean]}
      - {operator: Pow, inputs: [centred, _], when: {input.Y.value: {every: 2}}}
      - {operator: ReduceMean, limits: [{use: width-axis}]}
      - Add
      - {operator: Sqrt, id: deviation}
      - {operator: Div, inputs: [centred, deviation]}

operators:
  ai.onnx:
    Add: {layer: TIDL_EltWiseLayer}
    ArgMax:
      layer: TIDL_ArgMaxLayer
      limits:
        - require: {attr.axis: 1}
    AveragePool: {layer: TIDL_PoolingLayer}
    BatchNormalization: {layer: TIDL_BatchNormLayer}
    Clip:
      how: folded
      notes: [It serves as the threshold of a parametric activation (PACT).]
    Concat: {layer: TIDL_ConcatLayer, limits: [{use: concat-axis}]}
    Conv:
      layer: TIDL_ConvolutionLayer
      limits:
        - when: {attr.strides: {some: 4}}
          require: {attr.kernel_shape: [[11, 11]]}
          says: A stride of 4 needs an 11x11 kernel.
        - when: {attr.strides: {some: 2}}
          require: {attr.kernel_shape: {below: 7, not: {multiple_of: 2}}}
          says: A stride of 2 needs a kernel whose sides are 1, 3 or 5.
          errata:
            - TI's page of 2025 allows a side of 7 too, as in ResNet's first convolution, so this limit is probably a slip.
        - when: {attr.group: {above: 1}, input.W.shape.1: 1}
          require:
            any:
              - {attr.kernel_shape: [[3, 3], [5, 5], [7, 7]], attr.strides: 1}
              - {attr.kernel_shape: [[3, 3]], attr.strides: 2}
          says: A depthwise kernel must be 3x3, 5x5 or 7x7 at stride 1, or 3x3 at stride 2.
        - when: {attr.dilations: {some: {above: 1}}}
          require: {attr.strides: 1}
          says: A dilated convolution must have a stride of 1.
    ConvTranspose:
      layer: TIDL_Deconv2DLayer
      limits:
        - require: {attr.kernel_shape: [[2, 2], [4, 4], [8, 8]], attr.strides: [[2, 2]]}
          says: The kernel must be 2x2, 4x4 or 8x8, and the stride 2 in both directions.
        - use: no-16-bit-deconvolution
    DepthToSpace:
      - devices: [AM68A, AM68PA, AM69A]
        layer: TIDL_DepthToSpaceLayer
        limits:
          - require: {attr.blocksize: $UPSCALE_FACTORS}
            says: The block size must be 2, 4 or 8.
      - {devices: [AM62A, AM67A], status: unsupported}
    Div: {how: fused}
    Elu: {layer: TIDL_BatchNormLayer}
    Flatten:
      layer: TIDL_FlattenLayer
      limits:
        - forbid: {input.0.type: [int16, uint16]}
          effect: slow
          says: Avoid 16 bits.
    Gather:
      layer: TIDL_GatherLayer
      limits:
        - text: Only whole lines (vectors) can be gathered.
        - require: {input.indices.rank: 1}
      notes: [PyTorch's `index_select` exports to this operator.]
    Gemm: {layer: TIDL_InnerProductLayer, limits: [{use: signed-variable-input}]}
    GlobalAveragePool: {layer: TIDL_PoolingLayer}
    HardSigmoid: {layer: TIDL_BatchNormLayer}
    LeakyRelu: {layer: TIDL_BatchNormLayer}
    Logistic:
      layer: TIDL_SigmoidLayer
      errata:
        - text: ONNX has no `Logistic`; its name for this is `Sigmoid`.
          suppress: unknown-operator
    MatMul:
      layer: TIDL_InnerProductLayer
      limits:
        - when: {input.A.rank: 4, input.B.rank: 4}
          require: {input.A.shape.0: {same_as: input.B.shape.0}}
          says: Two 4D inputs must have the same batch size; only the channels can be broadcast.
        - use: signed-variable-input
    MaxPool: {layer: TIDL_PoolingLayer}
    Mul: {layer: TIDL_EltWiseLayer}
    Pad: {layer: TIDL_PadLayer}
    Pow: {how: fused}
    PRelu: {layer: TIDL_BatchNormLayer}
    ReduceMean: {how: fused}
    Relu: {layer: TIDL_BatchNormLayer}
    Reshape: {layer: TIDL_ReshapeLayer}
    ScatterND:
      layer: TIDL_ScatterElementsLayer
      limits:
        - require: {input.data.value: 0}
          effect: wrong-result
          says: "`data` is taken to be all zeros."
        - require: {input.indices.value: {min: -2147483648, max: 2147483647}}
          says: "`indices` must fit in `int32`, though the model holds them as `int64`."
        - require: {input.updates.type: [int8, int16, uint8, uint16]}
        - require: {input.updates.type: {same_as: input.data.type}}
        - require: {derived.update_rank: {max: 1}}
          says: Each update must be one element or one line.
      notes: [PyTorch's `index_put` exports to this operator.]
    Sigmoid:
      layer: [TIDL_BatchNormLayer, TIDL_SigmoidLayer]
      errata:
        - text: The vendor maps `Sigmoid` to two layers, and does not say when each is used.
          suppress: several-layers
    Slice:
      layer: TIDL_SliceLayer
      limits:
        - require: {attr.starts.length: 1, attr.axes.present: true, attr.axes: {not: 0}}
          versions: 1-9
          says: One axis is sliced at a time. It must be given, and must not be the batch axis.
        - require: {input.starts.shape.0: 1, input.axes.present: true, input.axes.value: {not: 0}}
          versions: 10+
          says: One axis is sliced at a time. It must be given, and must not be the batch axis.
    Softmax:
      layer: TIDL_SoftMaxLayer
      limits:
        - require: {attr.axis: -1}
          says: The axis must be the width (the last) of an NxCxHxW tensor.
    Split:
      how: folded
      layer: TIDL_SliceLayer
      limits:
        - forbid: {attr.axis: 0}
          says: The axis must not be the batch axis.
      errata:
        - text: The vendor lists `Split` both as a layer and as removed after import.
          suppress: folded-layer
    Sqrt: {how: fused}
    Sub: {how: fused}
    Tanh: {layer: TIDL_BatchNormLayer}
    Transpose: {layer: TIDL_TransposeLayer, limits: [{use: up-to-4d}]}
    Upsample:
      layer: TIDL_ResizeLayer
      limits:
        - require: {attr.height_scale: {power_of: 2}, attr.width_scale: {same_as: attr.height_scale}}
          versions: 1-6
          says: The height and the width must be scaled by the same power of 2.
        - require: {attr.scales: {power_of: 2}, attr.scales.-1: {same_as: attr.scales.-2}}
          versions: 7-8
          says: The height and the width must be scaled by the same power of 2.
        - require:
            input.scales.value: {power_of: 2}
            input.scales.value.-1: {same_as: input.scales.value.-2}
          versions: 9+
          says: The height and the width must be scaled by the same power of 2.
      errata:
        - The vendor writes `UpSample`; ONNX spells it `Upsample`.
  tflite:
    ADD: {layer: TIDL_EltWiseLayer}
    ARG_MAX:
      layer: TIDL_ArgMaxLayer
      limits:
        - require: {input.axis.value: 1}
    AVERAGE_POOL_2D: {layer: TIDL_PoolingLayer}
    CONCATENATION: {layer: TIDL_ConcatLayer, limits: [{use: concat-axis}]}
    CONV_2D: {layer: TIDL_ConvolutionLayer, limits: [{use: tflite-convolution}]}
    DEPTH_TO_SPACE:
      - devices: [AM68A, AM68PA, AM69A]
        layer: TIDL_DepthToSpaceLayer
        limits:
          - require: {attr.block_size: $UPSCALE_FACTORS}
            says: The block size must be 2, 4 or 8.
      - {devices: [AM62A, AM67A], status: unsupported}
    DEPTHWISE_CONV_2D:
      layer: TIDL_ConvolutionLayer
      limits:
        - use: tflite-convolution
        - when: {input.input.shape.-1: {above: 1}}
          require: {attr.depth_multiplier: 1}
          says: With more than one input channel, `depth_multiplier` must be 1.
        - require: {input.filter.shape.1: {same_as: input.filter.shape.2}}
          says: A depthwise kernel must be 3x3, 5x5 or 7x7 at stride 1, or 3x3 at stride 2.
        - require:
            any:
              - {input.filter.shape.1: [3, 5, 7], attr.stride_h: 1, attr.stride_w: 1}
              - {input.filter.shape.1: 3, attr.stride_h: 2, attr.stride_w: 2}
          says: A depthwise kernel must be 3x3, 5x5 or 7x7 at stride 1, or 3x3 at stride 2.
    ELU: {layer: TIDL_BatchNormLayer}
    FULLY_CONNECTED: {layer: TIDL_InnerProductLayer, limits: [{use: signed-variable-input}]}
    HARDSIGMOID:
      layer: TIDL_BatchNormLayer
      errata:
        - text: TFLite has no builtin `HARDSIGMOID`.
          suppress: unknown-operator
    LEAKY_RELU: {layer: TIDL_BatchNormLayer}
    LOGISTIC: {layer: TIDL_SigmoidLayer}
    MAX_POOL_2D: {layer: TIDL_PoolingLayer}
    MEAN: {layer: TIDL_PoolingLayer}
    MINIMUM:
      how: folded
      notes: [It serves as the upper bound of ReLU6 and ReLU8.]
    MUL: {layer: TIDL_EltWiseLayer}
    PAD: {layer: TIDL_PadLayer}
    RELU: {layer: TIDL_BatchNormLayer}
    RESHAPE: {layer: TIDL_ReshapeLayer}
    RESIZE_BILINEAR: {layer: TIDL_ResizeLayer, limits: [{use: tflite-resize}]}
    RESIZE_NEAREST_NEIGHBOR: {layer: TIDL_ResizeLayer, limits: [{use: tflite-resize}]}
    SIGMOID:
      layer: TIDL_SigmoidLayer
      errata:
        - text: TFLite has no builtin `SIGMOID`; its name for this is `LOGISTIC`.
          suppress: unknown-operator
    SOFTMAX:
      layer: TIDL_SoftMaxLayer
      limits:
        - when: {input.0.type: [int8, uint8]}
          require: {output.0.type: [int8, uint8, float32]}
          says: An 8-bit or 16-bit input needs an output of the same width, or a `float32` one.
        - when: {input.0.type: [int16, uint16]}
          require: {output.0.type: [int16, uint16, float32]}
          says: An 8-bit or 16-bit input needs an output of the same width, or a `float32` one.
        - when: {input.0.type: [int8, uint8, int16, uint16], output.0.type: float32}
          require: {input.0.shape.product: {same_as: input.0.shape.-1}}
          says: From integers to `float32`, every dimension but the last must be 1.
    TANH: {layer: TIDL_BatchNormLayer}
    TRANSPOSE: {layer: TIDL_TransposeLayer, limits: [{use: up-to-4d}]}
    TRANSPOSE_CONV:
      layer: TIDL_Deconv2DLayer
      limits:
        - require:
            input.filter.shape.1: [2, 4, 8]
            input.filter.shape.2: {same_as: input.filter.shape.1}
          says: The kernel must be 2x2, 4x4 or 8x8, and the stride 2 in both directions.
        - require: {attr.stride_h: 2, attr.stride_w: 2}
          says: The kernel must be 2x2, 4x4 or 8x8, and the stride 2 in both directions.
        - use: no-16-bit-deconvolution

validated:
  - {name: ONNX, version: 1.13.0}
  - {name: ONNX Runtime, version: 1.14.0, note: Opset 18.}
  - {name: TFLite, version: 2.12.0, note: As shipped with TensorFlow.}

notes:
  - TI validates pre-trained models with the listed versions of ONNX and TFLite. Core operators change little, so it expects most models from newer versions to work too.

features:
  - name: Asymmetric, per-channel quantisation
    devices: [AM62A, AM67A, AM68A, AM69A]
  - name: Non-linear activations accelerated by lookup table
    devices: [AM68A, AM68PA, AM69A]
    footnote: These are ELU, GELU, hard sigmoid, sigmoid, softmax and tanh.
