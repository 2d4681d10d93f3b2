# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime tflite-micro --opset tflite --id tflite-micro --release 2026-10-23 --effort 1.5 -o THIS_FILE
format: 1
kind: backend
id: tflite-micro
name: LiteRT for Microcontrollers
release: "2026-10-23"
description: TensorFlow Lite Micro with its reference kernels, as its Python package ships it.
vendor: Google
hardware: MCU
folds_constants: false

source:
  title: Measured on tflite-micro 0.dev20261023182759
  url: https://github.com/tensorflow/tflite-micro
  date: "2026-12-29"
  states: nothing

opsets:
  tflite: {tried_types: [float32, int8, uint8, int16, int32, int64, bool, float16, resource]}

notes:
  - A model runs if it is loaded and invoked with ample memory. A vendor's optimised kernels may take less.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

values:
  TYPES_8_FLOAT_INT_BOOL: [float32, float16, int64, int32, int16, int8, uint8, bool]

operators:
  tflite:
    ABS: {types: [float32, int16, int8]}
    ADD:
      types: [float32, int32, int16, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    ADD_N: {types: [float32, int8]}
    ARG_MAX:
      types: [float32, int8]
      limits:
        - require: {attr.output_type: {not: int64}}
        - require: {input.axis.type: {not: int64}}
    ARG_MIN:
      types: [float32, int8]
      limits:
        - require: {attr.output_type: {not: int64}}
        - require: {input.axis.type: {not: int64}}
    ASSIGN_VARIABLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    ATAN2: unsupported
    AVERAGE_POOL_2D:
      types: [float32, int16, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    BATCH_MATMUL: {types: [float32, int16, int8]}
    BATCH_TO_SPACE_ND: {types: [float32, int8]}
    BITWISE_XOR: unsupported
    BROADCAST_TO:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 5}}
        - require: {input.shape.constant: true}
    CALL_ONCE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    CAST:
      types: [float32, int32, int16, int8, bool]
      limits:
        - require: {output.0.type: {not: [int64, uint8]}}
    CEIL: {types: [float32]}
    CONCATENATION:
      types: [float32, int64, int32, int16, int8, bool]
      limits:
        - require: {attr.fused_activation_function: NONE}
        - require: {output.0.zero_point: {same_as: input.0.zero_point}}
        - when: {input.0.type: int8, output.0.scale: {not: {same_as: input.0.scale}}}
          text: Some such nodes were refused, and no rule was found that tells which.
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    CONV_2D:
      types: [float32, int16, int8]
      limits:
        - {when: {input.input.type: float32}, require: {input.filter.type: {not: int8}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    COS: {types: [float32]}
    CUMSUM: {types: [float32, int8]}
    DEPTH_TO_SPACE: {types: [float32, int8]}
    DEPTHWISE_CONV_2D:
      types: [float32, int16, int8]
      limits:
        - {require: {input.bias.present: true}, effect: crash}
        - {when: {input.input.type: float32}, require: {input.filter.type: {not: int8}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DEQUANTIZE: {types: [int16, int8, uint8]}
    DIV:
      types: [float32, int32, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DYNAMIC_UPDATE_SLICE: {types: [float32, int32, int16, int8]}
    ELU: {types: [float32, int8]}
    EMBEDDING_LOOKUP: {types: [float32, int8]}
    EQUAL: {types: [float32, int64, int32, int8, bool]}
    EXP: {types: [float32]}
    EXPAND_DIMS:
      types: [float32, int16, int8]
      limits:
        - require: {input.axis.constant: true}
    FILL:
      types: [float32, int32, int8]
      limits:
        - require: {input.dims.constant: true}
    FLOOR: {types: [float32]}
    FLOOR_DIV: {types: [float32]}
    FLOOR_MOD: {types: [float32]}
    FULLY_CONNECTED:
      types: [float32, int16, int8]
      limits:
        - {when: {input.input.type: float32}, require: {input.filter.type: {not: int8}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
        - when: {attr.weights_format: [SHUFFLED4x16INT8]}
          text: Such nodes were not tried.
    GATHER:
      types: [float32, int8]
      limits:
        - require: {input.indices.type: int32}
    GATHER_ND:
      types: [float32, int8]
      limits:
        - require: {input.indices.type: {not: int64}}
    GELU: unsupported
    GREATER: {types: [float32, int64, int32, int16, int8]}
    GREATER_EQUAL: {types: [float32, int64, int32, int8]}
    HARD_SWISH: {types: [float32, int8]}
    L2_NORMALIZATION:
      types: [float32, int8]
      limits:
        - require: {input.input.rank: {max: 4}}
        - when: {attr.fused_activation_function: [RELU, RELU_N1_TO_1, RELU6, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    L2_POOL_2D:
      types: [float32]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    LEAKY_RELU: {types: [float32, int16, int8]}
    LESS: {types: [float32, int64, int32, int8]}
    LESS_EQUAL: {types: [float32, int64, int32, int8]}
    LOCAL_RESPONSE_NORMALIZATION: unsupported
    LOG: {types: [float32]}
    LOG_SOFTMAX: {types: [float32, int8]}
    LOGICAL_AND: {types: [bool]}
    LOGICAL_NOT: {types: [bool]}
    LOGICAL_OR: {types: [bool]}
    LOGISTIC: {types: [float32, int16, int8]}
    MAX_POOL_2D:
      types: [float32, int16, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    MAXIMUM: {types: [float32, int64, int32, int16, int8]}
    MEAN: {types: [float32, int16, int8]}
    MINIMUM: {types: [float32, int64, int32, int16, int8]}
    MIRROR_PAD: {types: [float32, int8]}
    MUL:
      types: [float32, int32, int16, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    NEG: {types: [float32]}
    NOT_EQUAL: {types: [float32, int64, int32, int8, bool]}
    ONE_HOT: unsupported
    PACK: {types: [float32, int64, int32, int16, int8]}
    PAD:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.paddings.constant: true}
        - require: {input.paddings.type: {not: int64}}
        - require: {input.input.rank: {max: 5}}
    PADV2:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.input.rank: {max: 5}}
        - require: {input.paddings.constant: true}
        - {when: {input.paddings.type: int64}, require: {input.paddings.value: {max: 0}}}
    POW: unsupported
    PRELU:
      types: [float32, int8]
      limits:
        - {when: {input.input.type: float32}, require: {input.input.rank: {max: 4}}, effect: crash}
    QUANTIZE:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - {when: {input.input.type: float32}, require: {output.0.type: [int16, int8]}}
        - {when: {input.input.type: uint8}, require: {output.0.type: int8}}
        - {when: {input.input.type: {not: int8}}, require: {output.0.type: {not: uint8}}}
        - {when: {input.input.type: int32}, require: {output.0.type: {not: int32}}}
    RANGE: unsupported
    RANK: unsupported
    READ_VARIABLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    REDUCE_ALL: {types: [bool]}
    REDUCE_ANY: unsupported
    REDUCE_MAX: {types: [float32, int8]}
    REDUCE_MIN: {types: [float32, int8]}
    REDUCE_PROD: unsupported
    RELU: {types: [float32, int16, int8]}
    RELU6: {types: [float32, int16, int8]}
    RELU_0_TO_1: unsupported
    RELU_N1_TO_1: unsupported
    RESHAPE: {types: $TYPES_8_FLOAT_INT_BOOL}
    RESIZE_BILINEAR:
      types: [float32, int8]
      limits:
        - require: {input.size.constant: true}
    RESIZE_NEAREST_NEIGHBOR:
      types: [float32, int16, int8]
      limits:
        - require: {input.size.constant: true}
    REVERSE_V2:
      types: [float32, int64, int32, int16, int8, uint8, bool]
      limits:
        - {when: {input.input.rank: {above: 2}}, require: {input.axis.value.length: 1}}
    RIGHT_SHIFT: unsupported
    ROUND: {types: [float32]}
    RSQRT: {types: [float32, int16, int8]}
    SCATTER_ND: unsupported
    SELECT: unsupported
    SELECT_V2: {types: [float32, int16, int8]}
    SHAPE:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - require: {attr.out_type: {not: int64}}
    SIGN: unsupported
    SIN: {types: [float32]}
    SLICE:
      types: [float32, int32, int16, int8, bool]
      limits:
        - {require: {input.input.rank: {max: 5}}, effect: crash}
    SOFTMAX:
      types: [float32, int16, int8]
      limits:
        - when: {input.0.type: int8, attr.beta: 1}
          require: {input.0.scale: {above: 1.49e-8}}
          effect: crash
          note: An untrained model can have so small a scale.
    SPACE_TO_BATCH_ND: {types: [float32, int8]}
    SPACE_TO_DEPTH: {types: [float32, int8]}
    SPLIT:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.axis.constant: true}
    SPLIT_V:
      types: [float32, int32, int16, int8]
      limits:
        - require: {input.axis.constant: true}
    SQRT: {types: [float32]}
    SQUARE: {types: [float32]}
    SQUARED_DIFFERENCE: {types: [float32, int32, int16, int8]}
    SQUEEZE: {types: $TYPES_8_FLOAT_INT_BOOL}
    STRIDED_SLICE:
      types: [float32, int32, int16, int8, bool]
      limits:
        - require:
            input.begin.constant: true
            input.end.constant: true
            input.strides.constant: true
        - require: {input.input.rank: {max: 4}}
    SUB:
      types: [float32, int32, int16, int8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    SUM: {types: [float32, int16, int8]}
    SVDF:
      types: [float32, int8]
      limits:
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, RELU6, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    TANH: {types: [float32, int16, int8]}
    TILE: unsupported
    TOPK_V2: unsupported
    TRANSPOSE:
      types: [float32, int16, int8]
      limits:
        - require: {input.input.rank: {max: 5}}
        - require: {input.perm.constant: true}
    TRANSPOSE_CONV:
      types: [float32, int16, int8]
      limits:
        - {when: {input.filter.type: int8}, require: {input.input.type: {not: float32}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      types: [float32, int16, int8]
      limits:
        - require: {input.count: 15}
        - require: {input.input_to_input_weights.present: true}
        - when: {attr.fused_activation_function: [NONE, RELU, RELU_N1_TO_1, RELU6, SIGN_BIT]}
          text: Such nodes were not tried.
    UNPACK: {types: [float32, int32, int16, int8]}
    VAR_HANDLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    WHERE: unsupported
    ZEROS_LIKE: {types: [float32, int64, int32, int8]}
