# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: armnn-cortex-a
name: Arm NN on Cortex-A
release: "23.05"
description: The TFLite operators that the Arm NN delegate runs on Cortex-A processors.
vendor: Arm
hardware: CPU
fallback: host
source:
  title: Arm MLIA 0.7.0, armnn_tflite_delegate/ops/v23_05.py
  url: https://github.com/arm/mlia
  date: "2023-05"
unlisted: unsupported

opsets:
  tflite: {}
  tflite.custom: {}

values:
  SUPPORTED_FUSED_ACTIVATION_FUNCTIONS: [NONE, RELU, RELU6, RELU_N1_TO_1, SIGMOID, TANH]

shared_limits:
  # The constants module uses this name as a key, and MLIA reads that key.
  supported_fused_activation:
    require: {attr.fused_activation_function: $SUPPORTED_FUSED_ACTIVATION_FUNCTIONS}
    suppress:
      unknown-value: Arm's list holds SIGMOID, as the errata say.

errata:
  - Arm lists `SIGMOID` among the fused activations. TFLite has no such fused activation.

operators:
  tflite:
    ABS: supported
    ADD: {limits: [{use: supported_fused_activation}]}
    ARG_MAX: supported
    ARG_MIN: supported
    AVERAGE_POOL_2D: {limits: [{use: supported_fused_activation}]}
    BATCH_MATMUL: supported
    BATCH_TO_SPACE_ND: supported
    CAST: supported
    CEIL: supported
    CONCATENATION: {limits: [{use: supported_fused_activation}]}
    CONV_2D: {limits: [{use: supported_fused_activation}]}
    CONV_3D: {limits: [{use: supported_fused_activation}]}
    DEPTH_TO_SPACE: supported
    DEPTHWISE_CONV_2D: {limits: [{use: supported_fused_activation}]}
    DEQUANTIZE: supported
    DIV: {limits: [{use: supported_fused_activation}]}
    ELU: supported
    EQUAL: supported
    EXP: supported
    EXPAND_DIMS: supported
    FILL: supported
    FLOOR: supported
    FLOOR_DIV:
      limits: [{use: supported_fused_activation}]
      errata:
        - text: Arm limits its fused activation, but in TFLite it has no such option.
          suppress: unknown-attribute
    FULLY_CONNECTED: {limits: [{use: supported_fused_activation}]}
    GATHER: supported
    GATHER_ND: supported
    GREATER: supported
    GREATER_EQUAL: supported
    HARD_SWISH: supported
    L2_NORMALIZATION: supported
    L2_POOL_2D: {limits: [{use: supported_fused_activation}]}
    LESS: supported
    LESS_EQUAL: supported
    LOCAL_RESPONSE_NORMALIZATION: supported
    LOG: supported
    LOGICAL_AND: supported
    LOGICAL_NOT: supported
    LOGICAL_OR: supported
    LOGISTIC: supported
    LOG_SOFTMAX: supported
    LSTM: supported
    MAX_POOL_2D: {limits: [{use: supported_fused_activation}]}
    MAXIMUM:
      limits: [{use: supported_fused_activation}]
      errata:
        - text: Arm limits its fused activation, but in TFLite it has no such option.
          suppress: unknown-attribute
    MEAN: supported
    MINIMUM:
      limits: [{use: supported_fused_activation}]
      errata:
        - text: Arm limits its fused activation, but in TFLite it has no such option.
          suppress: unknown-attribute
    MIRROR_PAD: supported
    MUL: {limits: [{use: supported_fused_activation}]}
    NEG: supported
    NOT_EQUAL: supported
    PACK: supported
    PAD: supported
    PADV2: supported
    PRELU: supported
    QUANTIZE: supported
    REDUCE_MAX: supported
    REDUCE_MIN: supported
    REDUCE_PROD: supported
    RELU: supported
    RELU_N1_TO_1: supported
    RELU6: supported
    RESHAPE: supported
    RESIZE_BILINEAR: supported
    RESIZE_NEAREST_NEIGHBOR: supported
    RSQRT: supported
    SHAPE: supported
    SIN: supported
    SLICE: supported
    SOFTMAX: supported
    SPACE_TO_BATCH_ND: supported
    SPACE_TO_DEPTH: supported
    SPLIT: supported
    SPLIT_V: supported
    SQRT: supported
    SQUEEZE: supported
    STRIDED_SLICE: supported
    SUB: {limits: [{use: supported_fused_activation}]}
    SUM: supported
    TANH: supported
    TRANSPOSE: supported
    TRANSPOSE_CONV: supported
    UNIDIRECTIONAL_SEQUENCE_LSTM: supported
    UNPACK: supported
  tflite.custom:
    AveragePool3D: {limits: [{use: supported_fused_activation}]}
    MaxPool3D: {limits: [{use: supported_fused_activation}]}
