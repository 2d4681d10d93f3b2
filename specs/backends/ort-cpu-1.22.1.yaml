# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.22.1
extends: ort-cpu@1.23.2

source:
  title: The kernel registry of onnxruntime 1.22.1

opsets:
  ai.onnx:
    through: 22
    accepts: 1-22
    ir_versions: 1-10

shared_limits:
  kernel-types-Attention-23: remove
  kernel-types-RMSNormalization-23: remove
  kernel-types-MatMulNBits-1: remove
  kernel-types-QMoE-1: remove

operators:
  ai.onnx:
    Attention: remove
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
        types: {T1: $TYPES_18_FLOAT_INT_BOOL_STRING, T2: $TYPES_18_FLOAT_INT_BOOL_STRING}
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
    ConstantOfShape:
      - versions: 9-19
        types: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      - versions: 20-22
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
        limits:
          - forbid: {output.output.type: $FLOAT8}
            errata:
              - The registry lists these types. The kernel refuses them when the model loads.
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
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, uint16, uint8, uint4]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
    Flatten:
      - {versions: 1-8, types: [float64, float32, float16]}
      - {versions: 9-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-22, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Identity:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - versions: 14-15
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-22
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    If:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-22
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    Loop:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-22
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    MemcpyFromHost: remove
    MemcpyToHost: remove
    Pad:
      - versions: 2-10
        types: [float64, float32]
        limits:
          - use: narrow-reflection
      - versions: 11-12
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8]
        limits:
          - use: narrow-reflection
      - versions: 13-22
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8, bool]
        limits:
          - use: narrow-reflection
    QuantizeLinear:
      - {versions: 10-18, types: [float32]}
      - {versions: 19-22, types: [float32, float16]}
    Reshape:
      - {versions: 1-4, types: [float64, float32, float16]}
      - {versions: 5-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-22, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    RMSNormalization: remove
    RotaryEmbedding: remove
    Scan:
      - {versions: 8-15, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 16-18, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 19-22, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    Shape:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - versions: 13-20
        types: $TYPES_14_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
      - versions: 21-22
        types: $TYPES_18_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
    Size: {versions: 1-22, types: $TYPES_12_FLOAT_INT_BOOL_STRING}
    SplitToSequence:
      versions: 11-23
      types: {S: $TYPES_13_SEQ, T: [float64, float32, float16, int64, int32, string]}
    Squeeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-22, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Transpose:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-22, types: $TYPES_20_FLOAT_INT_BOOL_STRING}
    Unsqueeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-22, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
  com.microsoft:
    MatMulNBits:
      versions: 1
      types: {T1: [float32, float16], T3: [float32, float16, uint8]}
      suppress: {lost-inheritance: The limits are those of kernels that came later.}
    MoE: remove
    QMoE: remove
