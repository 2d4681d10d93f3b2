# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.23.2
extends: ort-cpu@1.24.4

source:
  title: The kernel registry of onnxruntime 1.23.2

opsets:
  ai.onnx:
    through: 23
    accepts: 1-23
    ir_versions: 1-11

shared_limits:
  kernel-types-MatMulInteger-10:
    require:
      any:
        - {input.A.type: int8, input.B.type: [int8]}
        - {input.A.type: uint8, input.B.type: [int8, uint8]}

operators:
  ai.onnx:
    Attention:
      versions: 23
      types: {T1: [float32, float16], T2: [float32, float16], U: [float32, float16, bool]}
      limits:
        - use: kernel-types-Attention-23
        - when:
            input.Q.type: [float32, float16]
            input.attn_mask.type: [float32, float16, bool]
            input.past_key.present: false
            input.attn_mask.shape.-1.static: true
            input.K.shape.-2.static: true
          require: {input.attn_mask.shape.-1: {same_as: input.K.shape.-2}}
          note: The kernel does not pad a short mask.
        - when:
            input.Q.type: [float32, float16]
            input.attn_mask.type: [float32, float16, bool]
            input.past_key.shape.-2.static: true
            input.attn_mask.shape.-1.static: true
            input.K.shape.-2.static: true
          require: {input.attn_mask.shape.-1: {same_as: derived.total_keys}}
        - require: {input.attn_mask.rank: {min: 2}}
        - when:
            input.Q.type: [float32, float16]
            input.attn_mask.type: [float32, float16, bool]
            input.attn_mask.rank: {min: 2}
            input.attn_mask.shape.-2.static: true
            input.Q.shape.-2.static: true
          require: {input.attn_mask.shape.-2: {same_as: input.Q.shape.-2}}
          note: The kernel does not broadcast a mask over the queries.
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
    ConstantOfShape:
      - versions: 9-19
        types: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      - versions: 20-23
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
        limits:
          - forbid: {output.output.type: $FLOAT8}
            errata:
              - The registry lists these types. The kernel refuses them when the model loads.
    ConvInteger:
      versions: 10
      types: {T1: [uint8], T2: [uint8]}
      limits:
        - use: same-padding-undilated
        - require: {input.w_zero_point.shape.product: 1}
    DequantizeLinear:
      - {versions: 10-18, types: [int32, int8, uint8]}
      - versions: 19-20
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int8, uint8]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
      - versions: 21-23
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, uint16, uint8, uint4]
          T2: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
    Flatten:
      - {versions: 1-8, types: [float64, float32, float16]}
      - {versions: 9-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-23, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Identity:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - versions: 14-15
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-23
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    If:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-23
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    Loop:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-23
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    MatMulInteger:
      versions: 10
      types: [int8, uint8]
      limits:
        - use: kernel-types-MatMulInteger-10
        - require: {input.a_zero_point.shape.product: 1}
    Max:
      - {versions: 6-7, types: [float32]}
      - {versions: 8-11, types: [float64, float32]}
      - {versions: 12-13, types: [float64, float32, float16, int64, int32, uint64, uint32]}
    Min:
      - {versions: 6-7, types: [float32]}
      - {versions: 8-11, types: [float64, float32]}
      - {versions: 12-13, types: [float64, float32, float16, int64, int32, uint64, uint32]}
    Pad:
      - versions: 2-10
        types: [float64, float32]
        limits:
          - use: narrow-reflection
      - versions: 11-12
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8]
        limits:
          - use: narrow-reflection
      - versions: 13-23
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8, bool]
        limits:
          - use: narrow-reflection
    QuantizeLinear:
      - {versions: 10-18, types: [float32]}
      - {versions: 19-23, types: [float32, float16]}
    Reshape:
      - {versions: 1-4, types: [float64, float32, float16]}
      - {versions: 5-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-23, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    Scan:
      - {versions: 8-15, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 16-18, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 19-23, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    Shape:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - versions: 13-20
        types: $TYPES_14_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
      - versions: 21-23
        types: $TYPES_18_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
    Size: {versions: 1-23, types: $TYPES_12_FLOAT_INT_BOOL_STRING}
    SplitToSequence:
      versions: 11-23
      types: {S: $TYPES_13_SEQ, T: [float64, float32, float16, int64, int32, bool, string]}
    Squeeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-23, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    TopK:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-23, types: [float64, float32, int64, int32]}
    Transpose:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-23, types: $TYPES_20_FLOAT_INT_BOOL_STRING}
    Unsqueeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-23, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
