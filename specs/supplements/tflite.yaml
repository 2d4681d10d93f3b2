# Facts that the tflite package does not hold. `opmatrix extract tflite` merges them in.
sets:
  tflite:
    name: TFLite
    group: builtin_ops
  tflite.custom:
    name: TFLite custom
    group: custom_ops

# A list under `inputs` gives the operator's inputs; a mapping amends them.
amend:
  - url: https://www.tensorflow.org/mlir/tfl_ops#:~:text=tfl.{lower}
  # The dialect that this page describes has none of these.
  - operators: [BIDIRECTIONAL_SEQUENCE_RNN, CALL, CONCAT_EMBEDDINGS, DELEGATE, EMBEDDING_LOOKUP_SPARSE, HASHTABLE_LOOKUP, L2_POOL_2D, LSH_PROJECTION, REDUCE_WINDOW, RNN, SKIP_GRAM]
    url: null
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
  # These kernels take four dimensions only, or five for CONV_3D.
  - operators: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, AVERAGE_POOL_2D, MAX_POOL_2D, L2_POOL_2D, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, DEPTH_TO_SPACE, SPACE_TO_DEPTH]
    inputs: {input: {layout: NHWC}}
    outputs: {output: {layout: NHWC}}
  - {operators: [CONV_2D, TRANSPOSE_CONV], inputs: {filter: {layout: OHWI}}}
  - {operators: [DEPTHWISE_CONV_2D], inputs: {filter: {layout: "?HWO"}}}
  - operators: [CONV_3D, CONV_3D_TRANSPOSE]
    inputs: {input: {layout: NDHWC}}
    outputs: {output: {layout: NDHWC}}
  - {operators: [CONV_3D], inputs: {filter: {layout: DHWIO}}}
  - {operators: [CONV_3D_TRANSPOSE], inputs: {filter: {layout: DHWOI}}}
  - operators: [PACK, ONE_HOT]
    attributes: {axis: {axis_of: output}}
  - operators: [ADD, MUL, MAXIMUM, MINIMUM, SQUARED_DIFFERENCE, EQUAL, NOT_EQUAL, LOGICAL_AND, LOGICAL_OR]
    commutative: true

pages:
  url: https://openxla.org/stablehlo/spec#{page}
  of:
    STABLEHLO_ABS: {1: abs}
    STABLEHLO_ADD: {1: add}
    STABLEHLO_AND: {1: and}
    STABLEHLO_BROADCAST_IN_DIM: {1: broadcast_in_dim}
    STABLEHLO_CBRT: {1: cbrt}
    STABLEHLO_CLAMP: {1: clamp}
    STABLEHLO_COMPARE: {1: compare}
    STABLEHLO_COMPOSITE: {1: composite}
    STABLEHLO_CONCATENATE: {1: concatenate}
    STABLEHLO_CONVERT: {1: convert}
    STABLEHLO_CONVOLUTION: {1: convolution}
    STABLEHLO_COSINE: {1: cosine}
    STABLEHLO_CUSTOM_CALL: {1: custom_call}
    STABLEHLO_DIVIDE: {1: divide}
    STABLEHLO_DOT_GENERAL: {1: dot_general}
    STABLEHLO_DYNAMIC_SLICE: {1: dynamic_slice}
    STABLEHLO_DYNAMIC_UPDATE_SLICE: {1: dynamic_update_slice}
    STABLEHLO_EXPONENTIAL: {1: exponential}
    STABLEHLO_FLOOR: {1: floor}
    STABLEHLO_GATHER: {1: gather}
    STABLEHLO_IOTA: {1: iota}
    STABLEHLO_LOG: {1: log}
    STABLEHLO_LOGISTIC: {1: logistic}
    STABLEHLO_MAXIMUM: {1: maximum}
    STABLEHLO_MINIMUM: {1: minimum}
    STABLEHLO_MULTIPLY: {1: multiply}
    STABLEHLO_NEGATE: {1: negate}
    STABLEHLO_OR: {1: or}
    STABLEHLO_PAD: {1: pad}
    STABLEHLO_POWER: {1: power}
    STABLEHLO_REDUCE: {1: reduce}
    STABLEHLO_REDUCE_WINDOW: {1: reduce_window}
    STABLEHLO_REMAINDER: {1: remainder}
    STABLEHLO_RESHAPE: {1: reshape}
    STABLEHLO_RNG_BIT_GENERATOR: {1: rng_bit_generator}
    STABLEHLO_RSQRT: {1: rsqrt}
    STABLEHLO_SCATTER: {1: scatter}
    STABLEHLO_SELECT: {1: select}
    STABLEHLO_SHIFT_LEFT: {1: shift_left}
    STABLEHLO_SLICE: {1: slice}
    STABLEHLO_SORT: {1: sort}
    STABLEHLO_SUBTRACT: {1: subtract}
    STABLEHLO_TANH: {1: tanh}
    STABLEHLO_TRANSPOSE: {1: transpose}
    STABLEHLO_WHILE: {1: while}
