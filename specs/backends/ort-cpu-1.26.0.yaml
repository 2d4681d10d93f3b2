# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.26.0
extends: ort-cpu@1.27.0

source:
  title: The kernel registry of onnxruntime 1.26.0

values:
  TYPES_22_FLOAT_INT_BOOL_STRING: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]

shared_limits:
  kernel-types-GroupQueryAttention-1: remove

operators:
  ai.onnx:
    Cast:
      - versions: 6-8
        types: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      - {versions: 9-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-18, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - versions: 19-20
        types: $TYPES_18_FLOAT_INT_BOOL_STRING
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
      - versions: 21-22
        types: $TYPES_20_FLOAT_INT_BOOL_STRING
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
      - versions: 23
        types: {T1: $TYPES_20_FLOAT_INT_BOOL_STRING, T2: $TYPES_20_FLOAT_INT_BOOL_STRING}
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
      - versions: 24
        types: {T1: $TYPES_20_FLOAT_INT_BOOL_STRING, T2: $TYPES_20_FLOAT_INT_BOOL_STRING}
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
          - {when: {attr.round_mode: [down, nearest]}, require: {attr.to: float8e8m0}}
      - versions: 25-27
        types: {T1: $TYPES_22_FLOAT_INT_BOOL_STRING, T2: $TYPES_22_FLOAT_INT_BOOL_STRING}
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
          - {when: {attr.round_mode: [down, nearest]}, require: {attr.to: float8e8m0}}
    Transpose:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-24, types: $TYPES_20_FLOAT_INT_BOOL_STRING}
      - {versions: 25, types: $TYPES_22_FLOAT_INT_BOOL_STRING}
  com.microsoft:
    GroupQueryAttention:
      versions: 1
      types: [float32, float16]
      suppress: {lost-inheritance: The limits are those of kernels that came later.}
