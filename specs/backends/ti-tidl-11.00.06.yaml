# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ti-tidl
name: TI TIDL-RT
release: "11.00.06"
description: Texas Instruments' deep-learning runtime, which imports ONNX and TFLite operators as its own layers.
vendor: Texas Instruments
hardware: NPU
fallback: host
lowering: {shapes: fold, qdq: fuse}
source:
  title: edgeai-tidl-tools, supported_ops_rts_versions.md
  url: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/master/docs/supported_ops_rts_versions.md
  date: "2025-05-21"
devices: [AM62A, AM67A, AM68A, AM68PA, AM69A]
unlisted: unsupported

opsets:
  ai.onnx: {through: 19}
  tflite: {}

values:
  SIGNED: [int8, int16]
  UNSIGNED: [uint8, uint16]
  # No limit of this release uses it, but programs import it from the constants.
  UPSCALE_FACTORS: [2, 4, 8]

derived:
  height_factor: {ratio: [output.0.shape.-2, input.0.shape.-2], called: the height factor}
  width_factor: {ratio: [output.0.shape.-1, input.0.shape.-1], called: the width factor}
  block_area: {product: [attr.blocksize, attr.blocksize], called: the square of the block size}
  tflite_block_area: {product: [attr.block_size, attr.block_size], called: the square of the block size}
  # TFLite states no padding, so it is worked out: what the windows span, less the input.
  row_steps: {difference: [output.0.shape.1, 1]}
  row_travel: {product: [derived.row_steps, attr.stride_h]}
  row_gaps: {difference: [input.filter.shape.1, 1]}
  row_reach: {product: [derived.row_gaps, attr.dilation_h_factor]}
  row_span: {sum: [derived.row_travel, derived.row_reach, 1]}
  row_padding: {difference: [derived.row_span, input.0.shape.1], called: the total vertical padding}
  column_steps: {difference: [output.0.shape.2, 1]}
  column_travel: {product: [derived.column_steps, attr.stride_w]}
  column_gaps: {difference: [input.filter.shape.2, 1]}
  column_reach: {product: [derived.column_gaps, attr.dilation_w_factor]}
  column_span: {sum: [derived.column_travel, derived.column_reach, 1]}
  column_padding: {difference: [derived.column_span, input.0.shape.2], called: the total horizontal padding}
  double_width: {product: [input.0.shape.2, 2], called: twice the input's width}

shared_limits:
  # At most N dimensions exceed 1 if the next largest is 1.
  four-dimensions:
    when: {input.0.constant: false, input.0.rank: {above: 4}}
    require: {input.0.shape.sorted.-5: 1}
    says: An input that is computed at run time may have at most 4 dimensions larger than 1.
  four-dimensions-second:
    when: {input.1.constant: false, input.1.rank: {above: 4}}
    require: {input.1.shape.sorted.-5: 1}
    says: An input that is computed at run time may have at most 4 dimensions larger than 1.
  six-dimensions:
    when: {input.0.constant: false, input.0.rank: {above: 6}}
    require: {input.0.shape.sorted.-7: 1}
    says: An input that is computed at run time may have at most 6 dimensions larger than 1.
  six-dimensions-second:
    when: {input.1.constant: false, input.1.rank: {above: 6}}
    require: {input.1.shape.sorted.-7: 1}
    says: An input that is computed at run time may have at most 6 dimensions larger than 1.
  constant-kernel:
    - require: {input.W.constant: true, input.B.constant: true}
    - require: {attr.kernel_shape: {same_as: input.W.shape.from_2}}
      says: "`kernel_shape` must agree with the shape of `W`."
  tflite-convolution:
    - require: {input.filter.constant: true, input.bias.constant: true}
    - require: {attr.stride_h: {same_as: attr.stride_w}}
      says: The stride must be equal in both directions.
    - forbid: {input.filter.shape.1: 3, input.filter.shape.2: 3, attr.stride_h: 3, attr.stride_w: 3}
      devices: [AM62A, AM67A]
      says: On AM62A and AM67A, a 3x3 kernel must not have a stride of 3.
    - when: {any: [{attr.stride_h: 2}, {attr.stride_w: 2}]}
      require: {input.filter.shape.1: {max: 7}, input.filter.shape.2: {max: 7}}
      says: A stride of 2 needs a kernel whose sides are at most 7.
    - when: {any: [{attr.stride_h: 4}, {attr.stride_w: 4}]}
      require: {input.filter.shape.1: 11, input.filter.shape.2: 11}
      says: A stride of 4 needs an 11x11 kernel.
    - when: {attr.padding: SAME}
      require: {derived.column_padding: {max: derived.double_width}}
      says: Neither the left nor the right padding may exceed the input's width.
    - when: {attr.padding: SAME}
      require: {derived.row_padding: {max: derived.double_width}}
      devices: [AM62A, AM67A]
      says: On AM62A and AM67A, no padding may exceed the input's width.
  pooling:
    - require: {input.0.constant: false}
    - use: four-dimensions
  same-batch:
    when: {input.0.rank: 4, input.1.rank: 4}
    require: {input.0.shape.0: {same_as: input.1.shape.0}}
    says: Two 4D inputs must have the same batch size; any other dimension can be broadcast.
  subtraction:
    - forbid: {input.0.constant: false, input.1.constant: false}
      says: One of the two inputs must be a constant.
    - when: {input.0.constant: true, input.0.rank: {min: 2}}
      require: {input.0.shape.sorted.-2: 1}
      says: A constant may have at most one dimension larger than 1.
    - when: {input.1.constant: true, input.1.rank: {min: 2}}
      require: {input.1.shape.sorted.-2: 1}
      says: A constant may have at most one dimension larger than 1.
  matrix-weights:
    require: {input.1.rank: {min: 2}}
  bias-vector:
    when: {input.2.present: true}
    require:
      input.2.rank: [1, 2]
      input.2.shape.product: {same_as: output.0.shape.-1}
      any: [{input.2.rank: 1}, {input.2.shape.0: 1}]
    says: A bias must have the shape [N] or [1, N], where N is the output's last dimension.
  concatenation:
    - require: {attr.axis: [-3, -2, -1]}
      says: The axis must be the channels, the height or the width (one of the last three), and so not the batch.
    - when: {output.0.rank: {above: 6}}
      require: {input.*.shape.sorted.-7: 1}
      says: An input may have at most 6 dimensions larger than 1.
  slicing:
    - require: {input.0.constant: false, input.0.rank: {max: 4}}
    - when: {input.0.rank: 4}
      require: {input.0.shape.0: 1}
      says: A 4D input must have a batch size of 1.
  plane-only:
    - when: {input.0.rank: {min: 3}}
      require: {output.0.shape.-3: {same_as: input.0.shape.-3}}
      says: Only the height and the width (the last two axes) may change in size.
    - when: {input.0.rank: {min: 4}}
      require: {output.0.shape.-4: {same_as: input.0.shape.-4}}
      says: Only the height and the width (the last two axes) may change in size.
    - when: {input.0.rank: {min: 5}}
      require: {output.0.shape.-5: {same_as: input.0.shape.-5}}
      says: Only the height and the width (the last two axes) may change in size.
    - when: {input.0.rank: {min: 6}}
      require: {output.0.shape.-6: {same_as: input.0.shape.-6}}
      says: Only the height and the width (the last two axes) may change in size.
  scaling:
    require: {derived.height_factor: {power_of: 2}, derived.width_factor: {same_as: derived.height_factor}}
    says: The height and the width must be scaled by the same power of 2, and not down.
  scattering:
    - use: four-dimensions
    - require: {input.data.value: 0}
      says: "`data` must be a constant that holds only zeros."
    - when: {input.updates.rank: {min: 3}}
      require: {input.updates.shape.-3: 1}
      says: "`updates` must have a single channel (the third axis from last)."
  not-alone:
    text: It does not run by itself, and the vendor names no pattern that holds it.

layers:
  TIDL_ConvolutionLayer:
  TIDL_PoolingLayer:
    notes:
      - For average and max pooling, the validated kernels are 1x1, 2x2 and 3x3, with stride 1 or 2 in both directions.
  TIDL_ReLULayer:
  TIDL_PReLULayer:
  TIDL_EltWiseLayer:
    notes:
      - Addition, subtraction, multiplication and division take two inputs. If one is a constant, the model must state the shapes, so run shape inference on it first.
      - Inputs that are computed at run time must have shapes that agree or broadcast.
  TIDL_InnerProductLayer:
  TIDL_SoftMaxLayer:
  TIDL_BatchNormLayer:
  TIDL_Deconv2DLayer:
  TIDL_ConcatLayer:
  TIDL_SliceLayer:
  TIDL_FlattenLayer:
  TIDL_DropOutLayer:
  TIDL_ArgMaxLayer:
  TIDL_ResizeLayer:
  TIDL_DepthToSpaceLayer:
  TIDL_SigmoidLayer:
  TIDL_PadLayer:
  TIDL_ReduceLayer:
  TIDL_ScatterElementsLayer:
  TIDL_SqueezeLayer:
  TIDL_TanhLayer:
  TIDL_HardSigmoidLayer:
  TIDL_ELULayer:
  TIDL_ReshapeLayer:
    notes:
      - The number of elements must stay the same.
  TIDL_GatherLayer:
  TIDL_TransposeLayer:
  TIDL_LayerNormLayer:
  TIDL_GridSampleLayer:
  TIDL_TopKLayer:
  TIDL_DeformableConvLayer:
  TIDL_ClipLayer:
  TIDL_LeakyReluLayer:
  TIDL_IdentityLayer:
  TIDL_DequantizeLayer:
  TIDL_QuantizeLayer:
  TIDL_SqrtLayer:
  TIDL_ReduceMeanLayer:
  TIDL_PowLayer:
  TIDL_CastLayer:
  TIDL_AsinLayer:
  TIDL_AsinhLayer:
  TIDL_HardSwishLayer:
  TIDL_MishLayer:
  TIDL_LogLayer:
  TIDL_UnsqueezeLayer:
  TIDL_AbsLayer:
  TIDL_FloorLayer:
  TIDL_ExpLayer:
  TIDL_SinLayer:
  TIDL_InstanceNormLayer:
  TIDL_SpaceToDepthLayer:
  TIDL_AcosLayer:
  TIDL_AtanLayer:
  TIDL_SinhLayer:
  TIDL_NegLayer:
  TIDL_CosLayer:
  TIDL_CoshLayer:
  TIDL_TanLayer:
  TIDL_DataConvertLayer:
  TIDL_BatchToSpaceLayer:
  TIDL_SpaceToBatchLayer:
  TIDL_PackLayer:
  TIDL_GELULayer:

patterns:
  layer-norm:
    layer: TIDL_LayerNormLayer
    nodes:
      - {operator: ReduceMean, id: mean, inputs: [x], limits: &width [{require: {param.axes: [[-1]]}, says: It must reduce the width (the last axis) alone.}]}
      - {operator: Sub, id: centred, inputs: [x, mean], waives: [limits]}
      - {operator: Pow, inputs: [centred, _], when: {input.Y.value: {every: 2}}}
      - {operator: ReduceMean, limits: *width}
      - Add
      - {operator: Sqrt, id: deviation}
      - {operator: Div, inputs: [centred, deviation]}
  gelu:
    layer: TIDL_GELULayer
    notes: [The multiplications by the input and by one half may come in either order.]
    nodes:
      - {operator: Div, inputs: [x, _], when: &root {input.B.value: {every: {min: 1.41, max: 1.42}}}}
      - Erf
      - {operator: Add, id: gate}
      - {operator: Mul, inputs: [x, gate]}
      - Mul
  gelu-halved-gate:
    layer: TIDL_GELULayer
    notes: [The multiplications by the input and by one half may come in either order.]
    nodes:
      - {operator: Div, inputs: [x, _], when: *root}
      - Erf
      - Add
      - {operator: Mul, id: gate}
      - {operator: Mul, inputs: [x, gate]}

validated:
  - {name: ONNX, version: 1.14.0}
  - {name: ONNX Runtime, version: 1.15.0, note: Opset 19.}
  - {name: TFLite, version: 2.12.0, note: As shipped with TensorFlow.}

notes:
  - TI validates pre-trained models with the listed versions of ONNX and TFLite. Core operators change little, so it expects most models from newer versions to work too.
  - What TIDL-RT does not take is left to the open-source runtime, on the Cortex-A core.
  - The page names the fused patterns, but not their nodes. Those given here are the forms that PyTorch exports.

features:
  - name: Asymmetric, per-channel quantisation
    devices: [AM62A, AM67A, AM68A, AM69A]
  - name: Non-linear activations accelerated by lookup table
    devices: [AM67A, AM68A, AM68PA, AM69A]
    footnote: These are ELU, GELU, hard sigmoid, sigmoid, softmax and tanh.

operators:
  ai.onnx:
    Abs: {layer: TIDL_AbsLayer, limits: [{use: six-dimensions}]}
    Acos: {layer: TIDL_AcosLayer, limits: [{use: six-dimensions}]}
    Add:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, same-batch]
    ArgMax:
      layer: TIDL_ArgMaxLayer
      limits:
        - use: four-dimensions
        - require: {attr.axis: -3}
          says: The axis must be the channels (the third from last).
        - require: {attr.keepdims: 1}
        - {require: {attr.select_last_index: 0}, versions: 12+}
    Asin: {layer: TIDL_AsinLayer, limits: [{use: six-dimensions}]}
    Asinh: {layer: TIDL_AsinhLayer, limits: [{use: six-dimensions}]}
    Atan: {layer: TIDL_AtanLayer, limits: [{use: six-dimensions}]}
    AveragePool:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
        - {require: {attr.dilations: 1}, versions: 19+}
    BatchNormalization:
      layer: TIDL_BatchNormLayer
      limits:
        - use: six-dimensions
        - {require: {attr.training_mode: 0}, versions: 14+}
    Cast:
      layer: TIDL_CastLayer
      limits:
        - text: It must read an input of the model, or write one of its outputs.
    Clip:
      layer: TIDL_ClipLayer
      limits:
        - use: six-dimensions
        - require: {param.min: {max: 0}, param.max: {above: 0}}
    Concat:
      layer: TIDL_ConcatLayer
      limits:
        - use: concatenation
    Conv:
      layer: TIDL_ConvolutionLayer
      limits:
        - use: [four-dimensions, constant-kernel]
        - require: {attr.strides.distinct.length: 1}
          says: The stride must be equal in both directions.
        - forbid: {attr.kernel_shape: [[3, 3]], attr.strides: {every: 3}}
          devices: [AM62A, AM67A]
          says: On AM62A and AM67A, a 3x3 kernel must not have a stride of 3.
        - when: {attr.strides: {some: 2}}
          require: {attr.kernel_shape: {max: 7}}
          says: A stride of 2 needs a kernel whose sides are at most 7.
        - when: {attr.strides: {some: 4}}
          require: {attr.kernel_shape: [[11, 11]]}
          says: A stride of 4 needs an 11x11 kernel.
        - when: {attr.group: {above: 1}, input.W.shape.1: 1}
          require: {attr.kernel_shape: [[3, 3], [5, 5], [7, 7]], attr.strides: [1, 2]}
          says: A depthwise kernel must be 3x3, 5x5 or 7x7, at stride 1 or 2.
          errata:
            - The vendor names 5x5 at stride 2 twice. One is taken to mean stride 1, which release 09.02.07 has too.
        - when: {input.X.rank: 4}
          require: {attr.pads.1: {max: input.X.shape.3}, attr.pads.3: {max: input.X.shape.3}}
          says: In a 2D convolution, neither the left nor the right padding may exceed the input's width.
        - require: {attr.pads: {max: input.X.shape.-1}}
          devices: [AM62A, AM67A]
          says: On AM62A and AM67A, no padding may exceed the input's width.
    ConvTranspose:
      layer: TIDL_Deconv2DLayer
      limits:
        - use: [four-dimensions, constant-kernel]
        - require: {attr.kernel_shape: [[2, 2], [4, 4]], attr.strides: [[2, 2]]}
          says: The kernel must be 2x2 or 4x4, and the stride 2 in both directions.
        - require: {attr.group: 1}
        - forbid: {output.0.type: [int16, uint16]}
          devices: [AM62A, AM67A]
          says: On AM62A and AM67A, it does not run in 16 bits.
      notes: ["`Resize` or `Upsample` is faster, and TI recommends it instead."]
    Cos: {layer: TIDL_CosLayer, limits: [{use: six-dimensions}]}
    Cosh: {layer: TIDL_CoshLayer, limits: [{use: six-dimensions}]}
    DeformConv:
      layer: TIDL_DeformableConvLayer
      limits:
        - require: {attr.kernel_shape: [[3, 3]], attr.strides: 1}
          says: The kernel must be 3x3, and the stride 1.
    DepthToSpace:
      layer: TIDL_DepthToSpaceLayer
      layouts: {input.input: NCHW}
      limits:
        - require: {input.input.rank: 4}
        - require: {input.input.shape.1: {multiple_of: derived.block_area}}
    DequantizeLinear:
      layer: TIDL_DequantizeLayer
      limits:
        - {require: {attr.axis.as_written: 1}, versions: 13+}
      notes: [It runs only in a model of the QDQ form.]
    Div:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second]
    Dropout:
      layer: TIDL_DropOutLayer
      limits:
        - use: not-alone
      errata:
        - The vendor writes `DropOut`; ONNX spells it `Dropout`.
    Elu: {layer: TIDL_ELULayer, limits: [{use: six-dimensions}]}
    Erf:
      layer: TIDL_IdentityLayer
      how: fused
    Exp: {layer: TIDL_ExpLayer, limits: [{use: six-dimensions}]}
    Flatten: {layer: TIDL_FlattenLayer, limits: [{use: six-dimensions}]}
    Floor: {layer: TIDL_FloorLayer, limits: [{use: six-dimensions}]}
    Gather:
      layer: TIDL_GatherLayer
      limits:
        - require: {input.data.rank: {min: 2}, input.data.constant: false}
        - require: {input.indices.rank: 1}
        - when: {attr.axis: {above: 0}}
          require: {input.data.shape.0: 1}
          says: Every dimension of `data` before `axis` must be 1.
        - when: {attr.axis: {above: 1}}
          require: {input.data.shape.1: 1}
          says: Every dimension of `data` before `axis` must be 1.
        - when: {attr.axis: {above: 2}}
          require: {input.data.shape.2: 1}
          says: Every dimension of `data` before `axis` must be 1.
        - when: {attr.axis: {above: 3}}
          require: {input.data.shape.3: 1}
          says: Every dimension of `data` before `axis` must be 1.
        - when: {attr.axis: {above: 4}}
          require: {input.data.shape.4: 1}
          says: Every dimension of `data` before `axis` must be 1.
    Gemm:
      layer: TIDL_InnerProductLayer
      limits:
        - use: [four-dimensions, matrix-weights, bias-vector]
        - require: {attr.transA: 0, attr.alpha: 1, attr.beta: 1}
      notes: ["For a bias of another shape, TI's model optimiser can split the node into `MatMul` and `Add`."]
    GlobalAveragePool:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
        - when: {input.X.shape.from_2.product: {above: 1024}}
          text: TI asks you to rewrite it with the rule `convert_large_global_avg_pooling_to_matmul` of its model optimiser.
    GridSample:
      layer: TIDL_GridSampleLayer
      limits:
        - require: {attr.mode: [nearest, bilinear], attr.padding_mode: zeros}
        - require: {input.grid.shape.-1: 2}
          says: The grid must hold 2D coordinates.
    HardSigmoid: {layer: TIDL_HardSigmoidLayer, limits: [{use: six-dimensions}]}
    HardSwish: {layer: TIDL_HardSwishLayer, limits: [{use: six-dimensions}]}
    Identity:
      layer: TIDL_IdentityLayer
      limits:
        - use: not-alone
    InstanceNormalization: {layer: TIDL_InstanceNormLayer, limits: [{use: six-dimensions}]}
    LayerNormalization:
      layer: TIDL_LayerNormLayer
      limits:
        - use: [six-dimensions, bias-vector]
        - require: {attr.axis: -1}
          says: The axis must be the width (the last).
        - require: {any: [{input.Scale.rank: 1}, {input.Scale.rank: 2, input.Scale.shape.0: 1}]}
          says: The scale must have the shape [N] or [1, N].
    LeakyRelu: {layer: TIDL_LeakyReluLayer, limits: [{use: six-dimensions}]}
    Log: {layer: TIDL_LogLayer, limits: [{use: six-dimensions}]}
    Logistic:
      layer: TIDL_SigmoidLayer
      limits:
        - use: six-dimensions
      errata:
        - text: ONNX has no `Logistic`; its name for this is `Sigmoid`.
          suppress: unknown-operator
    MatMul:
      layer: TIDL_InnerProductLayer
      limits:
        - use: [four-dimensions, four-dimensions-second, matrix-weights]
        - forbid: {input.A.type: $SIGNED, input.B.type: $SIGNED, output.Y.type: $UNSIGNED}
          says: Signed inputs must not give an unsigned output.
        - forbid: {all: [{input.*.type: {some: $SIGNED}}, {input.*.type: {some: $UNSIGNED}}]}
          devices: [TDA4VM]
          says: On TDA4VM, one input must not be signed while the other is unsigned.
          errata:
            - text: The vendor names `TDA4VM` in a limit, but not among its devices.
              suppress: unknown-device
    Max: {layer: TIDL_EltWiseLayer}
    MaxPool:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
        - {require: {attr.storage_order: 0}, versions: 8+}
        - {require: {attr.dilations: 1}, versions: 10+}
    Mish: {layer: TIDL_MishLayer, limits: [{use: six-dimensions}]}
    Mul:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, same-batch]
    Neg: {layer: TIDL_NegLayer, limits: [{use: six-dimensions}]}
    Pad:
      layer: TIDL_PadLayer
      limits:
        - require: {input.data.rank: {max: 6}}
        - require: {attr.mode: constant}
        - use: plane-only
    Pow: {layer: TIDL_PowLayer, limits: [{use: six-dimensions}]}
    PRelu:
      layer: TIDL_PReLULayer
      limits:
        - use: six-dimensions
        - require: {input.slope.constant: true}
    QuantizeLinear:
      layer: TIDL_QuantizeLayer
      limits:
        - {require: {attr.axis.as_written: 1}, versions: 13+}
      notes: [It runs only in a model of the QDQ form.]
    ReduceMax:
      layer: TIDL_ReduceLayer
      limits:
        - require: {param.axes: [[-2]]}
          says: It must reduce the height (the last axis but one) alone.
        - require: {attr.keepdims: 1}
    ReduceMean:
      layer: TIDL_ReduceMeanLayer
      how: fused
      workaround: Outside a layer normalisation, let TI's model optimiser replace it with operators that run.
    ReduceMin:
      layer: TIDL_ReduceLayer
      limits:
        - require: {param.axes: [[-2]]}
          says: It must reduce the height (the last axis but one) alone.
        - require: {attr.keepdims: 1}
    Relu: {layer: TIDL_ReLULayer, limits: [{use: six-dimensions}]}
    Reshape:
      layer: TIDL_ReshapeLayer
      limits:
        - use: six-dimensions
        - {require: {input.shape.constant: true}, versions: 5+}
        - {require: {attr.allowzero: 0}, versions: 14+}
    Resize:
      layer: TIDL_ResizeLayer
      limits:
        - use: [four-dimensions, plane-only, scaling]
        - require: {attr.mode: [nearest, linear]}
        - require:
            attr.coordinate_transformation_mode: [asymmetric, half_pixel, pytorch_half_pixel]
            attr.exclude_outside: 0
          versions: 11+
        - when: {attr.mode: nearest, attr.coordinate_transformation_mode: [half_pixel, pytorch_half_pixel]}
          require: {attr.nearest_mode: round_prefer_ceil}
          versions: 11+
        - when: {attr.coordinate_transformation_mode: asymmetric}
          require: {attr.mode: nearest, attr.nearest_mode: floor}
          versions: 11+
        - when: {attr.coordinate_transformation_mode: pytorch_half_pixel}
          require: {output.Y.shape.-2: {above: 1}, output.Y.shape.-1: {above: 1}}
          versions: 11+
        - {require: {attr.antialias: 0, attr.keep_aspect_ratio_policy: stretch}, versions: 18+}
    ScatterElements:
      layer: TIDL_ScatterElementsLayer
      limits:
        - use: scattering
        - require: {attr.axis: -1}
          says: The axis must be the width (the last).
        - {require: {attr.reduction: none}, versions: 16+}
    ScatterND:
      layer: TIDL_ScatterElementsLayer
      limits:
        - use: scattering
        - text: It can scatter only along the width.
        - {forbid: {attr.reduction: mul}, versions: 16+}
    Sigmoid: {layer: TIDL_SigmoidLayer, limits: [{use: six-dimensions}]}
    Sin: {layer: TIDL_SinLayer, limits: [{use: six-dimensions}]}
    Sinh: {layer: TIDL_SinhLayer, limits: [{use: six-dimensions}]}
    Slice:
      layer: TIDL_SliceLayer
      limits:
        - use: slicing
        - require: {input.axes.present: true, input.@parameter.constant: true}
          versions: 10+
          errata:
            - For `Slice` the vendor asks for exactly four inputs, yet speaks of strides, which need a fifth. `steps` is allowed here.
        - when: {input.steps.value: {some: {not: 1}}}
          text: It runs only as part of patch merging.
          versions: 10+
    Softmax:
      layer: TIDL_SoftMaxLayer
      limits:
        - use: six-dimensions
        - require: {attr.axis: [-2, -1]}
          says: The axis must be the height or the width (one of the last two).
    SpaceToDepth:
      layer: TIDL_SpaceToDepthLayer
      layouts: {input.input: NCHW}
      limits:
        - require: {input.input.rank: 4}
        - require: {input.input.shape.2: {multiple_of: attr.blocksize}, input.input.shape.3: {multiple_of: attr.blocksize}}
    Split:
      layer: TIDL_SliceLayer
      limits:
        - use: slicing
        - {require: {input.split.constant: true}, versions: 13+}
      errata:
        - The vendor's row, shared with `Slice`, asks for four inputs. `Split` has at most two.
    Sqrt: {layer: TIDL_SqrtLayer, limits: [{use: six-dimensions}]}
    Squeeze: {layer: TIDL_SqueezeLayer, limits: [{use: six-dimensions}]}
    Sub:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, subtraction]
        - when: {input.B.constant: true, input.B.shape.product: {above: 1}}
          require: {any: [{input.B.shape.product: {same_as: input.A.shape.-1}}, {input.B.shape.product: {same_as: input.A.shape.-3}}]}
          says: A constant vector must be as long as the other input's width, or its number of channels.
        - when: {input.A.constant: true, input.A.shape.product: {above: 1}}
          require: {any: [{input.A.shape.product: {same_as: input.B.shape.-1}}, {input.A.shape.product: {same_as: input.B.shape.-3}}]}
          says: A constant vector must be as long as the other input's width, or its number of channels.
    Sum: {layer: TIDL_EltWiseLayer}
    Tan: {layer: TIDL_TanLayer, limits: [{use: six-dimensions}]}
    Tanh: {layer: TIDL_TanhLayer, limits: [{use: six-dimensions}]}
    TopK:
      layer: TIDL_TopKLayer
      limits:
        - require: {attr.axis: -2}
          says: The axis must be the height (the last but one).
        - {require: {input.K.constant: true}, versions: 10+}
        - {require: {attr.sorted: 1}, versions: 11+}
      notes: [The emulator and the device may put equal values in different orders.]
    Transpose: {layer: TIDL_TransposeLayer, limits: [{use: six-dimensions}]}
    Unsqueeze:
      layer: TIDL_UnsqueezeLayer
      limits:
        - require: {output.0.rank: {max: 6}}
    Upsample:
      layer: TIDL_ResizeLayer
      limits:
        - use: [four-dimensions, plane-only, scaling]
      errata:
        - The vendor's row, shared with `Resize`, also limits attributes that `Upsample` does not have.
  tflite:
    ADD:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, same-batch]
    ARG_MAX:
      layer: TIDL_ArgMaxLayer
      limits:
        - use: four-dimensions
        - require: {input.axis.value: -3}
          errata:
            - The limit on `ARG_MAX` repeats that for ONNX, where axis -3 is the channels. In TFLite's layout it is the height, so the channels were probably meant.
    AVERAGE_POOL_2D:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
    BATCH_TO_SPACE_ND: {layer: TIDL_BatchToSpaceLayer}
    CAST: {layer: TIDL_CastLayer}
    CONCATENATION:
      layer: TIDL_ConcatLayer
      limits:
        - use: concatenation
    CONV_2D:
      layer: TIDL_ConvolutionLayer
      limits:
        - use: [four-dimensions, tflite-convolution]
    DEPTH_TO_SPACE:
      layer: TIDL_DepthToSpaceLayer
      limits:
        - require: {input.0.rank: 4}
        - require: {input.0.shape.3: {multiple_of: derived.tflite_block_area}}
    DEPTHWISE_CONV_2D:
      layer: TIDL_ConvolutionLayer
      limits:
        - use: [four-dimensions, tflite-convolution]
        - require:
            input.filter.shape.1: [3, 5, 7]
            input.filter.shape.2: {same_as: input.filter.shape.1}
            attr.stride_h: [1, 2]
          says: A depthwise kernel must be 3x3, 5x5 or 7x7, at stride 1 or 2.
          errata:
            - The vendor names 5x5 at stride 2 twice. One is taken to mean stride 1, which release 09.02.07 has too.
    DEQUANTIZE: {layer: TIDL_DataConvertLayer}
    DIV:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second]
    ELU: {layer: TIDL_ELULayer, limits: [{use: six-dimensions}]}
    FULLY_CONNECTED:
      layer: TIDL_InnerProductLayer
      limits:
        - use: [four-dimensions, matrix-weights, bias-vector]
      notes: [The shapes of the input and the weights must agree or broadcast.]
    HARDSIGMOID:
      status: unsupported
      notes: [The page of release 09.02.07 listed it.]
      suppress: {unknown-operator: "The earlier page had this name, though TFLite has no such builtin."}
    LEAKY_RELU: {layer: TIDL_LeakyReluLayer, limits: [{use: six-dimensions}]}
    LOGISTIC: {layer: TIDL_SigmoidLayer, limits: [{use: six-dimensions}]}
    MAX_POOL_2D:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
    MEAN:
      layer: TIDL_PoolingLayer
      limits:
        - use: pooling
    MINIMUM:
      status: unsupported
      notes: [The page of release 09.02.07 listed it.]
    MUL:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, same-batch]
    PACK: {layer: TIDL_PackLayer}
    PAD:
      layer: TIDL_PadLayer
      limits:
        - require: {input.paddings.shape.product: 8}
          says: "`paddings` must hold 8 values, so the input must have 4 dimensions."
          errata:
            - For `PAD` the vendor also allows up to 6 dimensions, which would take 12 values.
        - require: {output.0.shape.0: {same_as: input.0.shape.0}, output.0.shape.-1: {same_as: input.0.shape.-1}}
          says: Only the height and the width may be padded.
    PRELU: {layer: TIDL_ReLULayer, limits: [{use: six-dimensions}]}
    QUANTIZE: {layer: TIDL_DataConvertLayer}
    RELU: {layer: TIDL_ReLULayer, limits: [{use: six-dimensions}]}
    RESHAPE:
      layer: TIDL_ReshapeLayer
      limits:
        - use: six-dimensions
        - require: {input.shape.constant: true}
    RESIZE_BILINEAR: {layer: TIDL_ResizeLayer, limits: [{use: four-dimensions}]}
    RESIZE_NEAREST_NEIGHBOR: {layer: TIDL_ResizeLayer, limits: [{use: four-dimensions}]}
    SIGMOID:
      status: unsupported
      notes: [The page of release 09.02.07 listed it.]
      suppress: {unknown-operator: "The earlier page had this name, though TFLite has no such builtin."}
    SOFTMAX: {layer: TIDL_SoftMaxLayer, limits: [{use: six-dimensions}]}
    SPACE_TO_BATCH_ND: {layer: TIDL_SpaceToBatchLayer}
    SPACE_TO_DEPTH:
      layer: TIDL_SpaceToDepthLayer
      limits:
        - require: {input.0.rank: 4}
        - require: {input.0.shape.1: {multiple_of: attr.block_size}, input.0.shape.2: {multiple_of: attr.block_size}}
    SQUEEZE: {layer: TIDL_SqueezeLayer}
    STRIDED_SLICE:
      layer: TIDL_SliceLayer
      limits:
        - use: slicing
        - require: {input.@parameter.constant: true}
    SUB:
      layer: TIDL_EltWiseLayer
      limits:
        - use: [six-dimensions, six-dimensions-second, subtraction]
        - when: {input.rhs.constant: true, input.rhs.shape.product: {above: 1}}
          require: {any: [{input.rhs.shape.product: {same_as: input.lhs.shape.-1}}, {input.rhs.shape.product: {same_as: input.lhs.shape.-2}}]}
          says: A constant vector must be as long as the other input's width, or its number of channels.
        - when: {input.lhs.constant: true, input.lhs.shape.product: {above: 1}}
          require: {any: [{input.lhs.shape.product: {same_as: input.rhs.shape.-1}}, {input.lhs.shape.product: {same_as: input.rhs.shape.-2}}]}
          says: A constant vector must be as long as the other input's width, or its number of channels.
    TANH: {layer: TIDL_TanhLayer, limits: [{use: six-dimensions}]}
    TRANSPOSE: {layer: TIDL_TransposeLayer, limits: [{use: six-dimensions}]}
    TRANSPOSE_CONV:
      status: unsupported
      notes: [The page of release 09.02.07 listed it.]
