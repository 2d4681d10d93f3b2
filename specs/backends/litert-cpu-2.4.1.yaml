# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime litert --opset tflite --id litert-cpu --release 2.4.1 --effort 1.5 -o THIS_FILE
format: 1
kind: backend
id: litert-cpu
name: LiteRT CPU
release: 2.4.1
description: The built-in kernels of LiteRT, formerly TensorFlow Lite, with no delegate.
vendor: Google
hardware: CPU
folds_constants: false

source:
  title: Measured on litert 2.4.1
  url: https://github.com/google-ai-edge/LiteRT
  date: "2026-12-29"
  states: nothing

opsets:
  tflite: {tried_types: [float32, int8, uint8, int16, int32, int64, bool, float16, resource]}
  tflite.custom:
    custom: true
    unlisted: unsupported

notes:
  - A model runs if the interpreter allocates its tensors and is invoked without an error.
  - The custom operators are those that its Python interpreter resolves. An application can register more.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

limits:
  - when: {input.*.per_axis: {some: true}}
    require: {input.@bias.quantized_axis: 0}
    note: Early converters gave a bias its filter's axis. Such a file is refused as it is loaded.

values:
  TYPES_6_FLOAT_INT: [float32, int64, int32, int16, int8, uint8]
  TYPES_6_FLOAT_INT_BOOL: [float32, int64, int32, int8, uint8, bool]
  TYPES_7_FLOAT_INT: [float32, float16, int64, int32, int16, int8, uint8]
  TYPES_8_FLOAT_INT_BOOL: [float32, float16, int64, int32, int16, int8, uint8, bool]

operators:
  tflite:
    ABS: {types: [float32, int32, int16, int8]}
    ADD:
      types: $TYPES_7_FLOAT_INT
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    ADD_N: {types: [float32, int32]}
    ARG_MAX: {types: [float32, int32, int8, uint8, bool]}
    ARG_MIN: {types: [float32, int32, int8, uint8, bool]}
    ASSIGN_VARIABLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    ATAN2: {types: [float32, float16]}
    AVERAGE_POOL_2D:
      types: [float32, int16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    BATCH_MATMUL: {types: [float32, int16, int8]}
    BATCH_TO_SPACE_ND: {types: $TYPES_8_FLOAT_INT_BOOL}
    BITWISE_XOR: {types: [int32, int16, int8, uint8]}
    BROADCAST_TO: {types: $TYPES_8_FLOAT_INT_BOOL}
    CALL_ONCE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    CAST: {types: $TYPES_8_FLOAT_INT_BOOL}
    CEIL: {types: [float32]}
    CONCATENATION:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - require: {attr.fused_activation_function: NONE}
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    CONV_2D:
      types: [float32, int16, int8, uint8]
      limits:
        - require: {input.bias.present: true}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    COS: {types: [float32, float16]}
    CUMSUM: {types: [float32, int64, int32]}
    DEPTH_TO_SPACE: {types: [float32, int64, int32, int8, uint8]}
    DEPTHWISE_CONV_2D:
      types: [float32, int16, int8, uint8]
      limits:
        - require: {input.bias.present: true}
        - {when: {input.input.type: int16}, require: {input.bias.type: {not: int32}}}
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DEQUANTIZE: {types: [float16, int16, int8, uint8]}
    DIV:
      types: [float32, int32, int16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    DYNAMIC_UPDATE_SLICE: {types: $TYPES_8_FLOAT_INT_BOOL}
    ELU: {types: [float32, int8]}
    EMBEDDING_LOOKUP: {types: $TYPES_8_FLOAT_INT_BOOL}
    EQUAL: {types: $TYPES_8_FLOAT_INT_BOOL}
    EXP: {types: [float32, int16, int8]}
    EXPAND_DIMS: {types: $TYPES_8_FLOAT_INT_BOOL}
    FILL: {types: $TYPES_8_FLOAT_INT_BOOL}
    FLOOR: {types: [float32, float16]}
    FLOOR_DIV: {types: [float32, int32, int16, int8]}
    FLOOR_MOD: {types: [float32, int64, int32, int16, int8]}
    FULLY_CONNECTED:
      types: [float32, int16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
        - when: {attr.weights_format: [SHUFFLED4x16INT8]}
          text: Such nodes were not tried.
    GATHER: {types: $TYPES_8_FLOAT_INT_BOOL}
    GATHER_ND: {types: $TYPES_8_FLOAT_INT_BOOL}
    GELU: {types: [float32, float16, int16, int8, uint8]}
    GREATER: {types: $TYPES_7_FLOAT_INT}
    GREATER_EQUAL: {types: $TYPES_7_FLOAT_INT}
    HARD_SWISH: {types: [float32, int8, uint8]}
    L2_NORMALIZATION:
      types: [float32, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [RELU, RELU_N1_TO_1, RELU6, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    L2_POOL_2D:
      types: [float32]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    LEAKY_RELU: {types: [float32, int16, int8, uint8]}
    LESS: {types: $TYPES_7_FLOAT_INT}
    LESS_EQUAL: {types: $TYPES_7_FLOAT_INT}
    LOCAL_RESPONSE_NORMALIZATION: {types: [float32]}
    LOG: {types: [float32, int16, int8]}
    LOG_SOFTMAX: {types: [float32, int8, uint8]}
    LOGICAL_AND: {types: [bool]}
    LOGICAL_NOT: {types: [bool]}
    LOGICAL_OR: {types: [bool]}
    LOGISTIC: {types: [float32, float16, int16, int8, uint8]}
    MAX_POOL_2D:
      types: [float32, int16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    MAXIMUM: {types: $TYPES_7_FLOAT_INT}
    MEAN: {types: $TYPES_6_FLOAT_INT}
    MINIMUM: {types: $TYPES_7_FLOAT_INT}
    MIRROR_PAD: {types: $TYPES_8_FLOAT_INT_BOOL}
    MUL:
      types: $TYPES_7_FLOAT_INT
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    NEG: {types: [float32, float16, int64, int32, int16, int8]}
    NOT_EQUAL: {types: $TYPES_8_FLOAT_INT_BOOL}
    ONE_HOT: {types: $TYPES_6_FLOAT_INT_BOOL}
    PACK: {types: $TYPES_6_FLOAT_INT}
    PAD:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 5}}
    PADV2:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - require: {input.input.rank: {max: 5}}
    POW: {types: [float32, int32]}
    PRELU: {types: [float32, int16, int8, uint8]}
    QUANTIZE:
      types: [float32, float16, int32, int16, int8, uint8]
      limits:
        - {when: {input.input.type: {not: int16}}, require: {output.0.type: {not: int32}}}
        - {when: {input.input.type: [int32, int16]}, require: {output.0.type: {not: uint8}}}
    RANGE: {types: [float32, int64, int32]}
    RANK: {types: $TYPES_8_FLOAT_INT_BOOL}
    READ_VARIABLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    REDUCE_ALL: {types: [bool]}
    REDUCE_ANY: {types: [bool]}
    REDUCE_MAX: {types: $TYPES_6_FLOAT_INT}
    REDUCE_MIN: {types: $TYPES_6_FLOAT_INT}
    REDUCE_PROD: {types: [float32, int64, int32, int16, int8]}
    RELU: {types: [float32, int16, int8, uint8]}
    RELU6: {types: [float32, int16, int8, uint8]}
    RELU_0_TO_1: {types: [float32, int8, uint8]}
    RELU_N1_TO_1: {types: [float32, int8, uint8]}
    RESHAPE: {types: $TYPES_8_FLOAT_INT_BOOL}
    RESIZE_BILINEAR: {types: [float32, int16, int8, uint8]}
    RESIZE_NEAREST_NEIGHBOR: {types: [float32, float16, int32, int16, int8, uint8, bool]}
    REVERSE_V2:
      types: $TYPES_8_FLOAT_INT_BOOL
      limits:
        - {when: {input.input.rank: {above: 2}}, require: {input.axis.value.length: 1}}
    RIGHT_SHIFT: {types: [int32, int16, int8, uint8]}
    ROUND: {types: [float32, float16]}
    RSQRT: {types: [float32, int16, int8]}
    SCATTER_ND: {types: $TYPES_6_FLOAT_INT_BOOL}
    SELECT: {types: $TYPES_8_FLOAT_INT_BOOL}
    SELECT_V2: {types: $TYPES_8_FLOAT_INT_BOOL}
    SHAPE: {types: $TYPES_8_FLOAT_INT_BOOL}
    SIGN: {types: [float32, int32]}
    SIN: {types: [float32, float16]}
    SLICE: {types: $TYPES_8_FLOAT_INT_BOOL}
    SOFTMAX: {types: [float32, float16, int16, int8, uint8]}
    SPACE_TO_BATCH_ND: {types: $TYPES_8_FLOAT_INT_BOOL}
    SPACE_TO_DEPTH: {types: [float32, int64, int32, int8, uint8]}
    SPLIT: {types: $TYPES_6_FLOAT_INT}
    SPLIT_V: {types: $TYPES_6_FLOAT_INT}
    SQRT: {types: [float32, int16, int8]}
    SQUARE: {types: [float32]}
    SQUARED_DIFFERENCE: {types: [float32, int32, int8]}
    SQUEEZE: {types: $TYPES_8_FLOAT_INT_BOOL}
    STRIDED_SLICE: {types: $TYPES_8_FLOAT_INT_BOOL}
    SUB:
      types: $TYPES_6_FLOAT_INT
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    SUM: {types: $TYPES_6_FLOAT_INT}
    SVDF:
      types: [float32, int8]
      limits:
        - {when: {input.0.type: int8}, require: {attr.fused_activation_function: {not: NONE}}}
        - when: {attr.fused_activation_function: [RELU_N1_TO_1, RELU6, TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    TANH: {types: [float32, float16, int16, int8, uint8]}
    TILE: {types: $TYPES_8_FLOAT_INT_BOOL}
    TOPK_V2: {types: $TYPES_6_FLOAT_INT}
    TRANSPOSE: {types: $TYPES_8_FLOAT_INT_BOOL}
    TRANSPOSE_CONV:
      types: [float32, int16, int8, uint8]
      limits:
        - when: {attr.fused_activation_function: [TANH, SIGN_BIT]}
          text: Such nodes were not tried.
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      types: [float32, int8]
      limits:
        - when: {attr.fused_activation_function: [NONE, RELU, RELU_N1_TO_1, RELU6, SIGN_BIT]}
          text: Such nodes were not tried.
    UNPACK: {types: [float32, float16, int32, int16, int8, uint8, bool]}
    VAR_HANDLE:
      notes:
        - It was seen to run in a whole model. No probe was made of it.
    WHERE: {types: $TYPES_6_FLOAT_INT_BOOL}
    ZEROS_LIKE: {types: [float32, int64, int32]}
  tflite.custom:
    AudioSpectrogram:
      limits:
        - text: It is registered, and was not probed.
    Mfcc:
      limits:
        - text: It is registered, and was not probed.
    NumericVerify:
      limits:
        - text: It is registered, and was not probed.
    TFLite_Detection_PostProcess:
      limits:
        - text: It is registered, and was not probed.
