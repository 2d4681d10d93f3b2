# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime litert-xnnpack --opset tflite --id litert-xnnpack --release 2.4.1 --effort 1.5 -o THIS_FILE
format: 1
kind: backend
id: litert-xnnpack
name: LiteRT XNNPACK
release: 2.4.1
description: LiteRT's default CPU delegate. What it does not take is left to the built-in kernels.
vendor: Google
hardware: CPU
fallback: litert-cpu

source:
  title: Measured on litert-xnnpack 2.4.1
  url: https://github.com/google-ai-edge/LiteRT
  date: "2026-12-29"
  states: nothing

opsets:
  tflite: {tried_types: [float32, int8, uint8, int16, int32, int64, bool, float16]}

notes:
  - A node runs if it is delegated, with default options, and the model is then invoked without an error.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

operators:
  tflite:
    ABS: {types: [float32, float16]}
    ADD:
      types: [float32, float16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    ADD_N: unsupported
    ARG_MAX: unsupported
    ARG_MIN: unsupported
    ATAN2: unsupported
    AVERAGE_POOL_2D:
      types: [float32, float16]
      limits:
        - require: {attr.stride_h: {max: attr.filter_height}}
        - require: {attr.stride_w: {max: attr.filter_width}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    BATCH_MATMUL:
      types: [float32, float16, int8]
      limits:
        - require: {input.rhs.zero_point: 0}
    BATCH_TO_SPACE_ND: unsupported
    BITWISE_XOR: unsupported
    BROADCAST_TO: unsupported
    CAST: unsupported
    CEIL: {types: [float32, float16]}
    CONCATENATION:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {output.0.zero_point: {same_as: input.0.zero_point}}
        - require: {output.0.scale: {same_as: input.0.scale}}
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    CONV_2D:
      types: [float32, int8, uint8]
      limits:
        - require: {input.bias.present: true}
        - require: {input.filter.constant: true, input.bias.constant: true}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    COS: {types: [float32, float16]}
    CUMSUM: unsupported
    DEPTH_TO_SPACE: {types: [float32, float16, int8, uint8]}
    DEPTHWISE_CONV_2D:
      types: [float32, int8, uint8]
      limits:
        - require: {input.filter.constant: true, input.bias.constant: true}
        - require: {input.bias.present: true}
        - require: {input.filter.type: {same_as: input.input.type}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DEQUANTIZE: {types: [int8, uint8]}
    DIV:
      types: [float32, float16]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DYNAMIC_UPDATE_SLICE: unsupported
    ELU: {types: [float32, float16, int8]}
    EMBEDDING_LOOKUP: unsupported
    EQUAL: unsupported
    EXP: {types: [float32, float16]}
    EXPAND_DIMS: unsupported
    FILL: unsupported
    FLOOR: {types: [float32, float16]}
    FLOOR_DIV: unsupported
    FLOOR_MOD: unsupported
    FULLY_CONNECTED:
      types: [float32, int8, uint8]
      limits:
        - require: {input.filter.constant: true, input.bias.constant: true}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
        - when: {attr.weights_format: [SHUFFLED4x16INT8]}
          text: Such nodes were not tried.
    GATHER: unsupported
    GATHER_ND: unsupported
    GELU: {types: [float32, float16]}
    GREATER: unsupported
    GREATER_EQUAL: unsupported
    HARD_SWISH: {types: [float32, float16]}
    L2_NORMALIZATION: unsupported
    L2_POOL_2D: unsupported
    LEAKY_RELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {attr.alpha: {not: 0.0}}
    LESS: unsupported
    LESS_EQUAL: unsupported
    LOCAL_RESPONSE_NORMALIZATION: unsupported
    LOG: {types: [float32, float16]}
    LOG_SOFTMAX: unsupported
    LOGICAL_AND: unsupported
    LOGICAL_NOT: unsupported
    LOGICAL_OR: unsupported
    LOGISTIC: {types: [float32, float16, int8, uint8]}
    MAX_POOL_2D:
      types: [float32, int8, uint8]
      limits:
        - require: {attr.stride_h: {max: attr.filter_height}}
        - require: {attr.stride_w: {max: attr.filter_width}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    MAXIMUM: {types: [float32, float16]}
    MEAN:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.axis.constant: true}
    MINIMUM: {types: [float32, float16]}
    MIRROR_PAD: unsupported
    MUL:
      types: [float32, float16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    NEG: {types: [float32, float16]}
    NOT_EQUAL: unsupported
    ONE_HOT: unsupported
    PACK: unsupported
    PAD:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.paddings.constant: true}
        - require: {input.paddings.type: {not: int64}}
    PADV2: unsupported
    POW: unsupported
    PRELU:
      types: [float32, float16]
      limits:
        - require: {input.alpha.constant: true}
    QUANTIZE:
      types: [float32, float16, int8]
      limits:
        - require: {output.0.type: [int8, uint8]}
        - {when: {input.input.type: int8}, require: {output.0.type: {not: uint8}}}
    RANGE: unsupported
    RANK: unsupported
    REDUCE_ALL: unsupported
    REDUCE_ANY: unsupported
    REDUCE_MAX:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.axis.constant: true}
    REDUCE_MIN:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.axis.constant: true}
    REDUCE_PROD: unsupported
    RELU: {types: [float32, float16]}
    RELU6: {types: [float32, float16]}
    RELU_0_TO_1: unsupported
    RELU_N1_TO_1: {types: [float32, float16]}
    RESHAPE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.shape.constant: true}
        - require: {input.shape.value: {some: {not: -1}}}
    RESIZE_BILINEAR:
      types: [float32, int8, uint8]
      limits:
        - require: {input.size.constant: true}
    RESIZE_NEAREST_NEIGHBOR: unsupported
    REVERSE_V2: unsupported
    RIGHT_SHIFT: unsupported
    ROUND: {types: [float32, float16]}
    RSQRT: {types: [float32, float16]}
    SCATTER_ND: unsupported
    SELECT: unsupported
    SELECT_V2: unsupported
    SHAPE: unsupported
    SIGN: unsupported
    SIN: {types: [float32, float16]}
    SLICE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.size.constant: true, input.begin.constant: true}
    SOFTMAX:
      types: [float32, float16]
      limits:
        - require: {attr.beta: 1.0}
    SPACE_TO_BATCH_ND: unsupported
    SPACE_TO_DEPTH: {types: [float32, int8, uint8]}
    SPLIT:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.axis.constant: true}
    SPLIT_V: unsupported
    SQRT: {types: [float32, float16]}
    SQUARE: {types: [float32, float16]}
    SQUARED_DIFFERENCE: {types: [float32, float16]}
    SQUEEZE: unsupported
    STRIDED_SLICE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.strides.value: 1}
        - require: {attr.shrink_axis_mask: 0}
        - require:
            input.strides.constant: true
            input.end.constant: true
            input.begin.constant: true
    SUB:
      types: [float32, float16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    SUM:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.axis.constant: true}
    SVDF: unsupported
    TANH: {types: [float32, float16, int8, uint8]}
    TILE: unsupported
    TOPK_V2: unsupported
    TRANSPOSE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.perm.constant: true}
    TRANSPOSE_CONV:
      types: [float32, int8, uint8]
      limits:
        - require:
            input.output_shape.constant: true
            input.filter.constant: true
            input.bias.constant: true
        - {when: {attr.padding: SAME}, require: {attr.stride_h: {max: input.filter.shape.1}}}
        - {when: {attr.padding: SAME}, require: {attr.stride_w: {max: input.filter.shape.2}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    UNIDIRECTIONAL_SEQUENCE_LSTM: unsupported
    UNPACK: unsupported
    WHERE: unsupported
    ZEROS_LIKE: unsupported
