# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.31.1
extends: ort-cpu@1.32.0

source:
  title: The kernel registry of onnxruntime 1.31.1
  date: "2026-12-29"

opsets:
  ai.onnx:
    through: 26
    accepts: 1-26
    ir_versions: 1-13

shared_limits:
  kernel-types-QMoE-1:
    require:
      any:
        - {input.input.type: float32, input.fc1_scales.type: [float32]}
        - {input.input.type: float16, input.fc1_scales.type: [float16]}
  kernel-types-OneHot-28: remove

operators:
  ai.onnx:
    BitShift: {versions: 11-27, types: [uint64, uint32, uint8]}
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
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, uint64, uint32, uint16, uint8, uint4, bool, string]
          T2: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, uint64, uint32, uint16, uint8, uint4, bool, string]
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
          - {when: {attr.round_mode: [down, nearest]}, require: {attr.to: float8e8m0}}
      - versions: 25-27
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]
          T2: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
          - {when: {attr.round_mode: [down, nearest]}, require: {attr.to: float8e8m0}}
    Celu: {versions: 12-27, types: [float32]}
    Compress: {versions: 9-27, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    DepthToSpace:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-27, types: [float64, float32, int8, uint8]}
    Einsum: {versions: 12-27, types: [float64, float32, int64, int32]}
    Mod:
      versions: 10-27
      types: $TYPES_11_FLOAT_INT
      limits:
        - when: {input.A.type: [float64, float32, float16]}
          require: {attr.fmod: 1}
          versions: 10-27
    OneHot:
      versions: 9-27
      types:
        T1: [float32, int64, int32]
        T2: [float32, int64, int32]
        T3: [float32, int64, int32, string]
      limits:
        - use: kernel-types-OneHot-9
    Pad:
      - versions: 2-10
        types: [float64, float32]
        limits:
          - use: narrow-reflection
      - versions: 11-12
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8]
        limits:
          - use: narrow-reflection
      - versions: 13-25
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8, bool]
        limits:
          - use: narrow-reflection
    ReverseSequence: {versions: 10-27, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    SpaceToDepth: {versions: 1-27, types: [float64, float32, int8, uint8]}
    Unique: {versions: 11-27, types: [float64, float32, int64, int8, string]}
  com.microsoft:
    GatedDeltaNet: remove
    GatedRMSNorm: {versions: 1, types: [float32, float16]}
    GatherPacked: remove
    LinearAttentionGate: {versions: 1, types: [float32, float16]}
    MoEGroupRouter: remove
    QMoE:
      versions: 1
      types: {T: [float32, float16], T1: [uint8], T2: [float32, float16]}
      limits:
        - use: kernel-types-QMoE-1
    VarlenCausalConvWithState: remove
