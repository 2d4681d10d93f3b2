# Facts that onnxruntime gives only in prose. `opmatrix extract onnxruntime-operators` merges them in.
sets:
  com.microsoft:
    source: onnxruntime
    framework: onnx
    extension: true
    url: https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.{name}
  com.microsoft.nchwc: {source: onnxruntime, framework: onnx, extension: true}
  onnxruntime-additions: {source: onnxruntime, framework: onnx, extension: true, adds_to: ai.onnx}

amend:
  - attributes:
      auto_pad: {values: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]}
      stash_type: {type: type}
    inputs:
      W: &weights {role: weights}
      w: *weights
      weight: *weights
      weights: *weights
      gamma: *weights
      beta: &bias {role: bias}
      bias: *bias
      scales: &parameter {role: parameter}
      zero_points: *parameter
      indices: *parameter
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
  - operators: [Conv, FusedConv, NhwcConv, NhwcFusedConv, QLinearConv, LayerNormalization]
    inputs: {B: *bias, Scale: *weights}
  - operators: [FusedGemm, QGemm]
    inputs: {C: *bias}
  - operators: [LayerNormalization, SimplifiedLayerNormalization, QuantizeLinear, DequantizeLinear, QLinearSoftmax]
    attributes: {axis: {axis_of: input}}
