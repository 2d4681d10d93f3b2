# Facts that onnx gives only in prose. `opmatrix extract onnx` merges them into the operator sets.
# An `amend` rule changes the attributes and inputs that it names, in the versions that have them.
sets:
  ai.onnx:
    name: ONNX
    url: https://onnx.ai/onnx/operators/onnx__{name}.html#{lower}-{version}
  ai.onnx.ml:
    name: ONNX-ML
    url: https://onnx.ai/onnx/operators/onnx_aionnxml_{name}.html
  ai.onnx.preview:
    name: ONNX preview
    url: https://onnx.ai/onnx/operators/onnx_aionnxpreview_{name}.html
  ai.onnx.preview.training:
    name: ONNX training preview
    url: https://onnx.ai/onnx/operators/onnx_aionnxpreviewtraining_{name}.html

amend:
  # The spatial axes have names only where a limit fixes how many there are.
  - operators: [Conv, ConvInteger, QLinearConv, ConvTranspose, DeformConv, AveragePool, MaxPool, LpPool, GlobalAveragePool, GlobalMaxPool, GlobalLpPool, LRN, InstanceNormalization, GroupNormalization, GridSample]
    attributes:
      kernel_shape: &spatial {layout: ["...", HW, DHW]}
      strides: *spatial
      dilations: *spatial
      output_padding: *spatial
    inputs:
      X: &channels-first {layout: [NC..., NCHW, NCDHW]}
      x: *channels-first
      input: *channels-first
    outputs: {"Y": *channels-first, "y": *channels-first, output: *channels-first}
  - operators: [Conv, ConvInteger, QLinearConv, DeformConv]
    inputs:
      W: &filters {layout: [OI..., OIHW, OIDHW]}
      w: *filters
  - {operators: [ConvTranspose], inputs: {W: {layout: [IO..., IOHW, IODHW]}}}
  - operators: [DepthToSpace, SpaceToDepth, RoiAlign, MaxRoiPool]
    inputs: {input: {layout: NCHW}, X: {layout: NCHW}}
  - {operators: [DepthToSpace, SpaceToDepth], outputs: {output: {layout: NCHW}}}
  - attributes:
      auto_pad: {values: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]}
      approximate: {values: [none, tanh]}
      round_mode: {values: [up, down, nearest]}
      post_transform: {values: [NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT]}
      kernel_type: {values: [LINEAR, POLY, RBF, SIGMOID]}
      axis: {axis_of: input}
      axes: {axis_of: input}
      dtype: {type: type}
      output_dtype: {type: type}
      output_datatype: {type: type}
      stash_type: {type: type}
      softmax_precision: {type: type}
    inputs:
      axis: {axis_of: input, scalar: true, role: parameter}
      axes: {axis_of: input, role: parameter}
      W: {role: weights}
      R: {role: weights}
      w: {role: weights}
      slope: {role: weights}
      bias: {role: bias}
      indices: &parameter {role: parameter}
      scales: *parameter
      roi: *parameter
      rois: *parameter
      starts: *parameter
      ends: *parameter
      steps: *parameter
      shape: *parameter
      sizes: *parameter
      pads: *parameter
      repeats: *parameter
      split: *parameter
      sequence_lens: *parameter
      x_scale: *parameter
      x_zero_point: *parameter
      y_scale: *parameter
      y_zero_point: *parameter
      w_scale: *parameter
      w_zero_point: *parameter
      a_scale: *parameter
      a_zero_point: *parameter
      b_scale: *parameter
      b_zero_point: *parameter
      K: {role: parameter}
      constant_value: &scalar {role: parameter, scalar: true}
      training_mode: *scalar
      ratio: *scalar
      depth: *scalar
      k: *scalar
      min: *scalar
      max: *scalar
      dft_length: *scalar
      frame_step: *scalar
      frame_length: *scalar
      position: *scalar
  - operators: [Attention]
    inputs: {K: {role: data}}
  - operators: [TopK]
    inputs: {K: {replaces: k}}
  - operators: [Pad]
    inputs: {constant_value: {replaces: value}}
  - operators: [DFT]
    inputs: {axis: {default: -2}}
  - operators: [MelWeightMatrix]
    inputs: {num_mel_bins: *scalar, sample_rate: *scalar, lower_edge_hertz: *scalar, upper_edge_hertz: *scalar}
  - operators: [Unsqueeze, OneHot]
    attributes: {axis: {axis_of: output}, axes: {axis_of: output}}
    inputs: {axes: {axis_of: output}}
  - operators: [Conv, ConvTranspose, ConvInteger, QLinearConv, DeformConv, MaxPool, AveragePool, LpPool, MaxUnpool]
    attributes:
      strides: {implied: spatial_ones}
      dilations: {implied: spatial_ones}
      pads: {implied: pads}
      output_padding: {implied: spatial_zeros}
  - operators: [Conv, ConvTranspose, ConvInteger, QLinearConv, DeformConv]
    attributes: {kernel_shape: {implied: weight_kernel}}
    inputs: {B: {role: bias}}
  - operators: [Col2Im]
    attributes: {strides: {implied: spatial_ones}, dilations: {implied: spatial_ones}, pads: {implied: pads}}
    inputs: {image_shape: *parameter, block_shape: *parameter}
  - operators: [RNN, GRU, LSTM]
    attributes:
      direction: {values: [forward, reverse, bidirectional]}
      hidden_size: {implied: hidden_size}
      activations:
        implied: activations
        values: [Relu, Tanh, Sigmoid, Affine, LeakyRelu, ThresholdedRelu, ScaledTanh, HardSigmoid, Elu, Softsign, Softplus]
    inputs: {B: {role: bias}}
  - operators: [RNN]
    attributes: {activations: {default: [Tanh]}}
  - operators: [GRU]
    attributes: {activations: {default: [Sigmoid, Tanh]}}
  - operators: [LSTM]
    attributes: {activations: {default: [Sigmoid, Tanh, Tanh]}}
  - operators: [BatchNormalization, InstanceNormalization, LayerNormalization, GroupNormalization, RMSNormalization]
    inputs: {scale: {role: weights}, Scale: {role: weights}, B: {role: bias}, mean: {role: weights}, var: {role: weights}, input_mean: {role: weights}, input_var: {role: weights}}
  - operators: [Gemm]
    inputs: {C: {role: bias}}
  - operators: [ReduceL1, ReduceL2, ReduceLogSum, ReduceLogSumExp, ReduceMax, ReduceMean, ReduceMin, ReduceProd, ReduceSum, ReduceSumSquare, Resize, CenterCropPad]
    attributes: {axes: {implied: all_axes}}
  - operators: [Squeeze]
    attributes: {axes: {implied: unit_axes}}
  - operators: [Slice]
    attributes: {axes: {implied: leading_axes}}
  - operators: [Split]
    attributes: {split: {implied: equal_parts}}
  - operators: [Attention]
    attributes: {scale: {implied: head_scale}}
  - operators: [Transpose]
    attributes: {perm: {implied: reversed_axes}}
  - operators: [Shape]
    attributes: {start: {axis_of: input}, end: {axis_of: input, implied: input_rank}}
  - operators: [Bernoulli, EyeLike, RandomNormalLike, RandomUniformLike]
    attributes: {dtype: {implied: input_type}}
  - operators: [SequenceEmpty]
    attributes: {dtype: {default: float32}}
  - operators: [Concat]
    versions: 1
    attributes: {axis: {default: 1}}
  - operators: [Cast]
    attributes: {to: {type: type}}
  - operators: [BitShift]
    attributes: {direction: {values: [LEFT, RIGHT]}}
  - operators: [DepthToSpace, SpaceToDepth]
    attributes: {mode: {values: [DCR, CRD]}}
  - operators: [GridSample]
    attributes:
      mode: {values: [linear, nearest, cubic]}
      padding_mode: {values: [zeros, border, reflection]}
  - operators: [GridSample]
    versions: 16
    attributes: {mode: {values: [bilinear, nearest, bicubic]}}
  - operators: [Pad]
    attributes: {mode: {values: [constant, reflect, edge]}}
  - operators: [Pad]
    versions: 19+
    attributes: {mode: {values: [constant, reflect, edge, wrap]}}
  - operators: [Resize, Upsample]
    attributes: {mode: {values: [nearest, linear]}}
  - operators: [Upsample]
    versions: 1
    attributes: {mode: {values: [nearest, bilinear]}}
  - operators: [Resize]
    versions: 11+
    attributes:
      mode: {values: [nearest, linear, cubic]}
      nearest_mode: {values: [round_prefer_floor, round_prefer_ceil, floor, ceil]}
      keep_aspect_ratio_policy: {values: [stretch, not_larger, not_smaller]}
      coordinate_transformation_mode:
        values: [half_pixel, pytorch_half_pixel, align_corners, asymmetric, tf_crop_and_resize]
  - operators: [Resize]
    versions: 11
    attributes:
      coordinate_transformation_mode:
        values: [half_pixel, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn, tf_crop_and_resize]
  - operators: [Resize]
    versions: 19+
    attributes:
      coordinate_transformation_mode:
        values: [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_crop_and_resize]
  - operators: [RoiAlign]
    attributes:
      mode: {values: [avg, max]}
      coordinate_transformation_mode: {values: [half_pixel, output_half_pixel]}
  - operators: [ScatterND, ScatterElements]
    attributes: {reduction: {values: [none, add, mul]}}
  - operators: [ScatterND, ScatterElements]
    versions: 18+
    attributes: {reduction: {values: [none, add, mul, max, min]}}
  - operators: [ScatterND, ScatterElements]
    versions: 29+
    attributes: {reduction: {values: [none, add, mul, max, min, mean]}}
  - operators: [NegativeLogLikelihoodLoss, SoftmaxCrossEntropyLoss]
    attributes: {reduction: {values: [none, sum, mean]}}
  - operators: [ImageDecoder]
    attributes: {pixel_format: {values: [RGB, BGR, Grayscale]}}
  - operators: [StringNormalizer]
    attributes: {case_change_action: {values: [LOWER, UPPER, NONE]}}
  - operators: [TensorScatter]
    attributes: {mode: {values: [linear, circular]}}
  - operators: [TfIdfVectorizer]
    attributes: {mode: {values: [TF, IDF, TFIDF]}}
  - operators: [LinearAttention]
    attributes: {update_rule: {values: [linear, gated, delta, gated_delta]}}
  - operators: [CausalConvWithState]
    attributes: {activation: {values: [none, silu, swish]}}
  - operators: [Normalizer]
    attributes: {norm: {values: [MAX, L1, L2]}}
  - operators: [Add, Mul, And, Or, Xor, Equal, Max, Min, Sum, Mean, BitwiseAnd, BitwiseOr, BitwiseXor]
    commutative: true
