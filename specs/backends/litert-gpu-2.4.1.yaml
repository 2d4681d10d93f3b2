# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime litert-gpu --opset tflite --id litert-gpu --release 2.4.1 --effort 1.5 -o THIS_FILE
format: 1
kind: backend
id: litert-gpu
name: LiteRT GPU
release: 2.4.1
description: LiteRT's GPU accelerator, by way of WebGPU.
vendor: Google
hardware: GPU
fallback: litert-cpu

source:
  title: Measured on litert-gpu 2.4.1
  url: https://github.com/google-ai-edge/LiteRT
  date: "2026-12-29"
  states: nothing

opsets:
  tflite: {tried_types: [float32, int8, uint8, int16, int32, int64, bool, float16]}

notes:
  - A node runs if it compiles wholly for the GPU. It was measured on software Vulkan, and no result was computed. A real GPU may have lower limits on sizes.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_6_FLOAT_INT: [float32, float16, int32, int16, int8, uint8]
  TYPES_7_FLOAT_INT_BOOL: [float32, float16, int32, int16, int8, uint8, bool]

operators:
  tflite:
    ABS:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
    ADD:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {output.0.rank: {max: 4}}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when: {input.lhs.type: int8, input.lhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    ADD_N:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.count: {max: 2}}
        - require: {input.0.rank: {max: 4}}
    ARG_MAX:
      types: [float32, int32, int8, uint8, bool]
      limits:
        - require: {attr.output_type: {not: int64}}
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
        - require: {input.axis.type: {not: int64}}
    ARG_MIN: unsupported
    ATAN2:
      types: [float32, float16]
      limits:
        - require: {input.lhs.rank: {max: 4}}
    AVERAGE_POOL_2D:
      types: [float32, float16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    BATCH_MATMUL:
      types: [float32, int8]
      limits:
        - require: {input.lhs.rank: {max: 4}}
    BATCH_TO_SPACE_ND: unsupported
    BITWISE_XOR: unsupported
    BROADCAST_TO: unsupported
    CAST:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {output.0.type: {not: int64}}
    CEIL:
      types: [float32]
      limits:
        - require: {input.input.rank: {max: 4}}
    CONCATENATION:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.0.rank: {max: 4}}
        - require: {attr.fused_activation_function: NONE}
        - require: {output.0.zero_point: {same_as: input.0.zero_point}}
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    CONV_2D:
      types: [float32, int8, uint8]
      limits:
        - require: {input.bias.present: true}
        - {require: {input.bias.constant: true}, effect: crash}
        - {when: {input.filter.constant: false}, require: {input.bias.per_axis: false}}
        - when: {input.filter.type: {not: {same_as: input.input.type}}}
          require: {input.filter.shape.-1: {same_as: input.input.shape.-1}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    COS:
      types: [float32, float16]
      limits:
        - require: {input.input.rank: {max: 4}}
    CUMSUM:
      types: [float32]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
        - when: {input.input.rank: {above: 3}}
          require: {input.axis.value: {not: -1}}
          effect: crash
    DEPTH_TO_SPACE: {types: [float32, int8, uint8]}
    DEPTHWISE_CONV_2D:
      types: [float32, int8, uint8]
      limits:
        - {require: {input.bias.constant: true}, effect: crash}
        - require: {input.bias.present: true}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DEQUANTIZE:
      types: [int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    DIV:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - require: {input.lhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DYNAMIC_UPDATE_SLICE:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.start_indices.constant: false}
        - require: {input.input.rank: {max: 4}}
        - require: {input.start_indices.type: {not: int64}}
    ELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    EMBEDDING_LOOKUP:
      types: [float32, int8]
      limits:
        - require: {input.value.constant: true}
        - require: {input.value.rank: 2}
    EQUAL:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
    EXP:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    EXPAND_DIMS: unsupported
    FILL: unsupported
    FLOOR:
      types: [float32, float16]
      limits:
        - require: {input.input.rank: {max: 4}}
    FLOOR_DIV:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - require: {input.lhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
    FLOOR_MOD:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - when: {input.lhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    FULLY_CONNECTED:
      types: [float32, int8]
      limits:
        - {require: {input.bias.constant: true}, effect: crash}
        - require: {input.input.rank: {max: 4}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
        - when: {attr.weights_format: [SHUFFLED4x16INT8]}
          text: Such nodes were not tried.
    GATHER:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.indices.rank: 1}
        - require: {input.params.rank: {max: 4}}
        - require: {input.indices.type: int32}
    GATHER_ND: unsupported
    GELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    GREATER:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.lhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - when: {input.lhs.type: bool, input.rhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {input.rhs.rank: {above: 4}}
          text: Some such nodes were refused, and no rule was found that tells which.
    GREATER_EQUAL:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when: {input.lhs.type: int16, input.lhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    HARD_SWISH:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    L2_NORMALIZATION: unsupported
    L2_POOL_2D: unsupported
    LEAKY_RELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    LESS:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when: {input.lhs.type: bool, input.rhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    LESS_EQUAL:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when: {input.lhs.rank: {below: 1}}
          text: Some such nodes were refused, and no rule was found that tells which.
    LOCAL_RESPONSE_NORMALIZATION: unsupported
    LOG:
      types: [float32, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
    LOG_SOFTMAX: unsupported
    LOGICAL_AND:
      types: [bool]
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - require: {input.rhs.rank: {min: 1}}
        - require: {input.lhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.rhs.shape.product: {min: 2}}}
    LOGICAL_NOT:
      types: [bool]
      limits:
        - require: {input.input.rank: {max: 4}}
    LOGICAL_OR:
      types: [bool]
      limits:
        - require: {output.0.rank: {max: 4}}
        - require: {input.rhs.rank: {min: 1}}
        - require: {input.lhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.rhs.shape.product: {min: 3}}}
    LOGISTIC:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    MAX_POOL_2D:
      types: [float32, float16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    MAXIMUM:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {output.0.rank: {max: 4}}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
    MEAN:
      types: [float32, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    MINIMUM:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
    MIRROR_PAD:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {attr.mode: REFLECT}
        - require: {input.paddings.type: {not: int64}}
        - require: {input.paddings.constant: true}
        - require: {input.input.rank: [3, 4]}
    MUL:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    NEG:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.input.rank: {max: 4}}
    NOT_EQUAL:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {output.0.rank: {max: 4}}
        - require: {input.lhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
    ONE_HOT:
      types: [float32, int8, uint8]
      limits:
        - text: Some such nodes were refused, and no rule was found that tells which.
    PACK:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - require: {input.0.rank: {max: 3}}
    PAD:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: [3, 4]}
        - require: {input.paddings.constant: true}
        - require: {input.paddings.type: {not: int64}}
    PADV2:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: [3, 4]}
        - require: {input.paddings.constant: true, input.constant_values.constant: true}
        - require: {input.paddings.type: {not: int64}}
    POW:
      types: [float32]
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.lhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
    PRELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.alpha.constant: true}
        - require: {input.alpha.shape.-1: {same_as: input.input.shape.-1}}
        - require: {input.alpha.rank: {min: 1}}
        - {when: {input.input.static: true}, require: {input.input.shape.0: {max: 1}}}
    QUANTIZE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {output.0.type: [int8, uint8]}
        - require: {input.input.rank: {max: 4}}
    RANGE: unsupported
    RANK: unsupported
    REDUCE_ALL:
      types: [bool]
      limits:
        - require: {input.axis.constant: true}
        - require: {input.input.rank: {max: 4}}
    REDUCE_ANY:
      types: [bool]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    REDUCE_MAX:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    REDUCE_MIN:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    REDUCE_PROD:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    RELU:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    RELU6:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    RELU_0_TO_1: unsupported
    RELU_N1_TO_1:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    RESHAPE:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {output.0.rank: {max: 4}}
        - require: {input.shape.constant: true}
    RESIZE_BILINEAR:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.size.constant: true}
    RESIZE_NEAREST_NEIGHBOR:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.size.constant: true}
    REVERSE_V2:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    RIGHT_SHIFT:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - require: {input.rhs.rank: {min: 1}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
    ROUND:
      types: [float32, float16]
      limits:
        - require: {input.input.rank: {max: 4}}
    RSQRT:
      types: [float32, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
    SCATTER_ND: unsupported
    SELECT:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.x.rank: {max: 4}}
        - {when: {input.x.constant: true}, require: {input.x.type: {not: int16}}, effect: crash}
    SELECT_V2:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.x.rank: {max: 4}}
        - when: {input.x.rank: {not: {same_as: input.condition.rank}}}
          require: {input.x.shape.0: {min: 2}}
        - when: {input.x.constant: true, input.x.type: int16}
          text: Some such nodes crashed the runtime, and no rule was found that tells which.
    SHAPE: unsupported
    SIGN:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.input.rank: {max: 4}}
    SIN:
      types: [float32, float16]
      limits:
        - require: {input.input.rank: {max: 4}}
    SLICE:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.size.constant: true, input.begin.constant: true}
        - require: {input.input.static: true}
        - require: {input.begin.type: {not: int64}}
    SOFTMAX:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {attr.beta: 1.0}
    SPACE_TO_BATCH_ND: unsupported
    SPACE_TO_DEPTH: {types: [float32, int8, uint8]}
    SPLIT:
      types: [float32, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    SPLIT_V:
      types: [float32, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.size_splits.constant: true, input.axis.constant: true}
    SQRT:
      types: [float32, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
    SQUARE:
      types: [float32]
      limits:
        - require: {input.input.rank: {max: 4}}
    SQUARED_DIFFERENCE:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - when:
            input.rhs.rank: {not: 1}
            all:
              - input.rhs.rank: {not: {same_as: input.lhs.rank}}
          require: {input.rhs.constant: true}
    SQUEEZE: unsupported
    STRIDED_SLICE:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {attr.shrink_axis_mask: 0}
        - require:
            input.strides.constant: true
            input.begin.constant: true
            input.end.constant: true
        - require: {input.input.rank: {max: 4}}
        - require: {input.strides.value: {min: 1}}
    SUB:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.lhs.rank: {max: 4}}
        - {when: {input.rhs.constant: true}, require: {input.lhs.type: {not: int16}}, effect: crash}
        - {when: {input.rhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - {when: {input.lhs.rank: {below: 1}}, require: {input.rhs.constant: true}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    SUM:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.axis.constant: true}
    SVDF: unsupported
    TANH:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    TILE:
      types: $TYPES_6_FLOAT_INT
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.multiples.constant: true}
    TOPK_V2:
      types: [float32, float16, int8, uint8]
      limits:
        - {require: {input.input.shape.-1: {min: 4}}, effect: crash}
        - require: {input.k.constant: true}
        - require: {input.input.rank: {max: 4}}
        - require: {input.input.static: true}
    TRANSPOSE:
      types: $TYPES_7_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 4}}
        - require: {input.perm.constant: true}
    TRANSPOSE_CONV:
      types: [float32, int8, uint8]
      limits:
        - require: {input.input.constant: false}
        - require: {input.output_shape.constant: true, input.bias.constant: true}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    UNIDIRECTIONAL_SEQUENCE_LSTM: unsupported
    UNPACK:
      types: [float32, float16, int8, uint8]
      limits:
        - require: {input.input.rank: {max: 4}}
    WHERE: unsupported
    ZEROS_LIKE: unsupported
