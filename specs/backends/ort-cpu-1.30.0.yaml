# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.30.0
extends: ort-cpu@1.31.1

source:
  title: The kernel registry of onnxruntime 1.30.0

operators:
  ai.onnx:
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - versions: 19-20
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int8, uint8]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
      - versions: 21-24
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, uint16, uint8, uint4]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
      - versions: 25-27
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, int2, uint16, uint8, uint4, uint2]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
    Where: {versions: 9-16, types: [float64, float32, int64, int32, uint8, string]}
  com.microsoft:
    BranchwiseRMSNorm: remove
    GatherBlockQuantized: {versions: 1, types: {T1: [int4, uint8, uint4], T2: [float32, float16]}}
    HyperConnectionPostMix: remove
    HyperConnectionPreMix: remove
    ScaledSiLU: remove
    VarlenNGramHashMapping: remove
