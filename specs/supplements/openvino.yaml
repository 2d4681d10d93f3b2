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
