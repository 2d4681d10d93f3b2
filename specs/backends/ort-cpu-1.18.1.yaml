# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.18.1
extends: ort-cpu@1.19.2

source:
  title: The kernel registry of onnxruntime 1.18.1

operators:
  ai.onnx:
    Clip:
      - {versions: 6-11, types: [float32]}
      - {versions: 12-13, types: [float64, float32, int64, int32, int8, uint64, uint32, uint8]}
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - versions: 19-20
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int8, uint8]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
      - versions: 21-22
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, uint16, uint8]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
    QuantizeLinear:
      - {versions: 10-18, types: [float32]}
      - {versions: 19-20, types: [float32, float16]}
      - versions: 21-22
        types:
          T1: [float32, float16]
          T2: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int8, uint16, uint8]
    Transpose:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-22, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Trilu: {versions: 14, types: [float64, float32, int64]}
  com.microsoft:
    DequantizeLinear: {versions: 1, types: {T1: [int32, int16, int8, uint16, uint8], T2: [float32]}}
    QuantizeLinear: {versions: 1, types: {T1: [float32], T2: [int16, int8, uint16, uint8]}}
    SparseAttention: remove
