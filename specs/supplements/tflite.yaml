# Facts that the tflite package does not hold. `opmatrix extract tflite` merges them in.
sets:
  tflite:
    name: TFLite
    group: builtin_ops
    url: https://www.tensorflow.org/mlir/tfl_ops#:~:text=tfl.{lower}
  tflite.custom:
    name: TFLite custom
    group: custom_ops

# A list under `inputs` gives the operator's inputs; a mapping amends them.
amend:
  - operators: [ABS, CAST, CEIL, COS, DENSIFY, DEPTH_TO_SPACE, DEQUANTIZE, ELU, EXP, FAKE_QUANT, FLOOR, GELU, HARD_SWISH, L2_NORMALIZATION, LEAKY_RELU, LOCAL_RESPONSE_NORMALIZATION, LOG, LOGICAL_NOT, LOGISTIC, LOG_SOFTMAX, NEG, QUANTIZE, RANK, RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1, ROUND, RSQRT, SHAPE, SIGN, SIN, SOFTMAX, SPACE_TO_DEPTH, SQRT, SQUARE, SQUEEZE, TANH, ZEROS_LIKE, AVERAGE_POOL_2D, MAX_POOL_2D, L2_POOL_2D, UNPACK, UNIQUE, BITCAST, BUCKETIZE, COMPLEX_ABS, IMAG, REAL, MATRIX_DIAG, WHERE]
    inputs: [input]
    outputs: [output]
  - operators: [ADD, SUB, MUL, DIV, POW, FLOOR_DIV, FLOOR_MOD, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, ATAN2, EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, LOGICAL_AND, LOGICAL_OR, BITWISE_XOR, RIGHT_SHIFT, BATCH_MATMUL]
    inputs: [lhs, rhs]
    outputs: [output]
  - operators: [CONV_2D, DEPTHWISE_CONV_2D, CONV_3D, FULLY_CONNECTED]
    inputs: [input, {name: filter, role: weights}, {name: bias, role: bias, optional: true}]
    outputs: [output]
  - operators: [TRANSPOSE_CONV, CONV_3D_TRANSPOSE]
    inputs: [output_shape, {name: filter, role: weights}, input, {name: bias, role: bias, optional: true}]
    outputs: [output]
  - operators: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, REDUCE_ANY, REDUCE_ALL, REVERSE_V2]
    inputs: [input, {name: axis, axis_of: input}]
    outputs: [output]
  - operators: [ARG_MAX, ARG_MIN, CUMSUM]
    inputs: [input, {name: axis, axis_of: input, scalar: true}]
    outputs: [output]
  - operators: [EXPAND_DIMS]
    inputs: [input, {name: axis, axis_of: output, scalar: true}]
    outputs: [output]
  - operators: [CONCATENATION, PACK, ADD_N]
    inputs: [{name: values, variadic: true}]
    outputs: [output]
  - {operators: [PRELU], inputs: [input, alpha], outputs: [output]}
  - {operators: [PAD, MIRROR_PAD], inputs: [input, paddings], outputs: [output]}
  - {operators: [PADV2], inputs: [input, paddings, {name: constant_values, scalar: true}], outputs: [output]}
  - {operators: [RESHAPE], inputs: [input, {name: shape, optional: true}], outputs: [output]}
  - {operators: [BROADCAST_TO], inputs: [input, shape], outputs: [output]}
  - {operators: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], inputs: [input, size], outputs: [output]}
  - {operators: [SLICE], inputs: [input, begin, size], outputs: [output]}
  - {operators: [STRIDED_SLICE], inputs: [input, begin, end, strides], outputs: [output]}
  - {operators: [SPLIT], inputs: [{name: axis, axis_of: output, scalar: true}, input], outputs: [output]}
  - {operators: [SPLIT_V], inputs: [input, size_splits, {name: axis, axis_of: input, scalar: true}], outputs: [output]}
  - {operators: [TRANSPOSE], inputs: [input, perm], outputs: [output]}
  - {operators: [TILE], inputs: [input, multiples], outputs: [output]}
  - {operators: [GATHER, GATHER_ND], inputs: [params, indices], outputs: [output]}
  - {operators: [SCATTER_ND], inputs: [indices, updates, shape], outputs: [output]}
  - {operators: [SELECT, SELECT_V2], inputs: [condition, x, "y"], outputs: [output]}
  - {operators: [BATCH_TO_SPACE_ND], inputs: [input, block_shape, crops], outputs: [output]}
  - {operators: [SPACE_TO_BATCH_ND], inputs: [input, block_shape, paddings], outputs: [output]}
  - {operators: [TOPK_V2], inputs: [input, {name: k, scalar: true}], outputs: [output]}
  - {operators: [VAR_HANDLE], inputs: [], outputs: [{name: resource_id, role: parameter}]}
  - {operators: [READ_VARIABLE], inputs: [{name: resource_id, role: parameter}], outputs: [output]}
  - {operators: [ASSIGN_VARIABLE], inputs: [{name: resource_id, role: parameter}, value], outputs: []}
  - {operators: [FILL], inputs: [dims, value], outputs: [output]}
  - {operators: [RANGE], inputs: [start, limit, delta], outputs: [output]}
  - {operators: [ONE_HOT], inputs: [indices, depth, on_value, off_value], outputs: [output]}
  - {operators: [EMBEDDING_LOOKUP], inputs: [lookup, value], outputs: [output]}
  - {operators: [DYNAMIC_UPDATE_SLICE], inputs: [input, update, start_indices], outputs: [output]}
  - operators: [LSTM, UNIDIRECTIONAL_SEQUENCE_LSTM]
    inputs:
      - input
      - {name: input_to_input_weights, role: weights, optional: true}
      - {name: input_to_forget_weights, role: weights}
      - {name: input_to_cell_weights, role: weights}
      - {name: input_to_output_weights, role: weights}
      - {name: recurrent_to_input_weights, role: weights, optional: true}
      - {name: recurrent_to_forget_weights, role: weights}
      - {name: recurrent_to_cell_weights, role: weights}
      - {name: recurrent_to_output_weights, role: weights}
      - {name: cell_to_input_weights, role: weights, optional: true}
      - {name: cell_to_forget_weights, role: weights, optional: true}
      - {name: cell_to_output_weights, role: weights, optional: true}
      - {name: input_gate_bias, role: bias, optional: true}
      - {name: forget_gate_bias, role: bias}
      - {name: cell_bias, role: bias}
      - {name: output_gate_bias, role: bias}
      - {name: projection_weights, role: weights, optional: true}
      - {name: projection_bias, role: bias, optional: true}
      - output_state
      - cell_state
      - {name: layer_norm_coefficients, role: weights, optional: true, variadic: true}
  - {operators: [SPLIT, SPLIT_V, UNPACK], outputs: [{name: outputs, variadic: true}]}
  - {operators: [TOPK_V2, UNIQUE], outputs: [values, {name: indices, role: parameter}]}
  - attributes: {axis: {axis_of: input}}
    inputs:
      axis: &parameter {role: parameter}
      output_shape: *parameter
      paddings: *parameter
      constant_values: *parameter
      shape: *parameter
      size: *parameter
      begin: *parameter
      end: *parameter
      strides: *parameter
      size_splits: *parameter
      perm: *parameter
      multiples: *parameter
      indices: *parameter
      start_indices: *parameter
      block_shape: *parameter
      crops: *parameter
      k: *parameter
      dims: *parameter
      depth: *parameter
      lookup: *parameter
  - operators: [PACK, ONE_HOT]
    attributes: {axis: {axis_of: output}}
  - operators: [ADD, MUL, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, EQUAL, NOT_EQUAL, LOGICAL_AND, LOGICAL_OR]
    commutative: true
