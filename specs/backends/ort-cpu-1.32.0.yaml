# yaml-language-server: $schema=../schema/backend.schema.json
# `opmatrix extract onnxruntime` rewrites versions, types, TYPES_* and kernel-types-*.
# It keeps the rest, which `opmatrix verify` holds against the runtime.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.32.0
description: The default execution provider of ONNX Runtime, as its Python package ships it.
vendor: Microsoft
hardware: CPU

source:
  title: The kernel registry of onnxruntime 1.32.0
  url: https://github.com/microsoft/onnxruntime
  date: "2026-12-25"
  states: operators
matching: kernel
unlisted: unsupported

computes_as:
  float16: float32
# It folds constants with its own kernels, so a node of constants needs one like any other.
folds_constants: false
lowering: {qdq: keep}

notes:
  - A model runs if a session with default options loads it and computes a result. Some limits show only at the first run.

derived:
  total_keys:
    sum: [input.past_key.shape.-2, input.K.shape.-2]
    called: the number of past and new keys
  rows_stepped: {difference: [output.0.shape.-2, 1]}
  columns_stepped: {difference: [output.0.shape.-1, 1]}
  last_row: {product: [derived.rows_stepped, attr.strides.-2], called: the last window's first row}
  last_column: {product: [derived.columns_stepped, attr.strides.-1], called: the last window's first column}
  pooled_height: {sum: [derived.last_row, attr.kernel_shape.-2], called: the height that the windows span}
  pooled_width: {sum: [derived.last_column, attr.kernel_shape.-1], called: the width that the windows span}

opsets:
  ai.onnx:
    through: 28
    accepts: 1-28
    functions: expand-unchanged
    additions: onnxruntime-additions
    ir_versions: 1-14
  ai.onnx.ml:
    through: 5
    accepts: 1-5
    functions: expand-unchanged
  com.microsoft: {}
  com.microsoft.nchwc: {}

values:
  FLOAT8: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
  TYPES_6_FLOAT_INT: [float64, float32, int64, int32, int8, uint8]
  TYPES_6_FLOAT_INT_V2: [float64, float32, int64, int32, uint64, uint32]
  TYPES_8_INT: [int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_9_FLOAT_INT: [float64, float32, float16, int64, int32, int8, uint64, uint32, uint8]
  TYPES_10_FLOAT_INT: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_11_FLOAT_INT: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8]
  TYPES_12_FLOAT_INT_BOOL_STRING: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string]
  TYPES_13_FLOAT_INT_BOOL_STRING: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string]
  TYPES_13_SEQ: [seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
  TYPES_14_FLOAT_INT_BOOL_STRING: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string]
  TYPES_18_FLOAT_INT_BOOL_STRING: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string]
  TYPES_20_FLOAT_INT_BOOL_STRING: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, int4, uint64, uint32, uint16, uint8, uint4, bool, string]
  TYPES_26_FLOAT_INT_BOOL_STRING_SEQ: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
  TYPES_26_OPTIONAL: [optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string))]

shared_limits:
  sequence-first:
    require: {attr.layout: 0}
    versions: 14+
  no-float64-recurrence:
    forbid: {input.X.type: float64}
    errata:
      - The registry lists a `float64` kernel. It loads, and fails when it runs.
  same-padding-undilated:
    when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER]}
    require: {attr.dilations: 1}
  pooling-window:
    - require: {attr.kernel_shape.length: {max: 3}}
    - when: {attr.pads.present: true}
      require:
        attr.pads.first_half: {below: attr.kernel_shape}
        attr.pads.second_half: {below: attr.kernel_shape}
  no-negative-padding:
    - when:
        attr.auto_pad: [SAME_UPPER, SAME_LOWER]
        attr.strides.-1: {above: attr.kernel_shape.-1}
      require: {derived.pooled_width: {min: input.X.shape.-1}}
    - when:
        attr.auto_pad: [SAME_UPPER, SAME_LOWER]
        input.X.rank: {min: 4}
        attr.strides.-2: {above: attr.kernel_shape.-2}
      require: {derived.pooled_height: {min: input.X.shape.-2}}
  same-padding-of-dilated-pools:
    when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER]}
    require: {attr.dilations: 1}
    effect: wrong-result
    versions: 10+
  stated-hidden-size:
    require: {attr.hidden_size.present: true}
  narrow-reflection:
    - when: {attr.mode: reflect, input.data.static: true}
      require:
        attr.pads.first_half: {below: input.data.shape}
        attr.pads.second_half: {below: input.data.shape}
      versions: 2-10
    - when: {attr.mode: reflect, input.data.static: true, input.pads.constant: true}
      require:
        input.pads.value.first_half: {below: input.data.shape}
        input.pads.value.second_half: {below: input.data.shape}
      versions: 11-17
    - when: {attr.mode: reflect, input.data.static: true, input.pads.constant: true, input.axes.present: false}
      require:
        input.pads.value.first_half: {below: input.data.shape}
        input.pads.value.second_half: {below: input.data.shape}
      note: A dynamic shape meets the same limit when it runs, which a model check cannot see.
      versions: 18+
    - when: {attr.mode: reflect, input.axes.present: true}
      text: Each pad must be smaller than the axis that it pads.
      versions: 18+
  global-pooling-rank:
    require: {input.X.rank: {max: 5}}
  no-empty-bool-reduction:
    when: {input.data.type: bool, input.data.static: true, input.data.shape.product: 0}
    require: {output.reduced.shape.product: 0}
    note: The kernel has no value to give for an empty set.
    versions: 20+
  scatter-reductions:
    - {when: {input.data.type: bfloat16}, require: {attr.reduction: none}, versions: 16+}
    - {when: {input.data.type: string}, require: {attr.reduction: [none, add]}, versions: 16+}
    - {when: {input.data.type: bool}, require: {attr.reduction: [none, add, mul]}, versions: 18+}
  interpolated-axes:
    - {when: {attr.mode: linear}, require: {input.X.rank: {min: 2, max: 5}}}
    - when:
        attr.mode: {not: nearest}
        attr.axes.present: false
        input.scales.constant: true
        input.scales.value.length: 4
      suppress: {subject-not-in-all-versions: A version without `axes` scales them all.}
      require:
        input.scales.value.0: 1
        any:
          - input.scales.value.1: 1
          - input.scales.value.3: 1
    - when:
        attr.mode: linear
        attr.axes.present: false
        input.scales.constant: true
        input.scales.value.length: 5
      suppress: {subject-not-in-all-versions: A version without `axes` scales them all.}
      require: {input.scales.value.0: 1, input.scales.value.1: 1}
    - when: {attr.mode: {not: nearest}, input.sizes.constant: true, input.X.static: true, input.X.rank: 4}
      require:
        output.Y.shape.0: {same_as: input.X.shape.0}
        any:
          - output.Y.shape.1: {same_as: input.X.shape.1}
          - output.Y.shape.3: {same_as: input.X.shape.3}
      versions: 11+
    - when: {attr.mode: linear, input.sizes.constant: true, input.X.static: true, input.X.rank: 5}
      require:
        output.Y.shape.0: {same_as: input.X.shape.0}
        output.Y.shape.1: {same_as: input.X.shape.1}
      versions: 11+
  kernel-types-Attention-23:
    require:
      any:
        - {input.Q.type: float32, input.V.type: float32, input.attn_mask.type: [float32, bool]}
        - {input.Q.type: float16, input.V.type: float16, input.attn_mask.type: [float16, bool]}
  kernel-types-BatchNormalization-14:
    require:
      any:
        - {input.X.type: float64, input.input_mean.type: [float64]}
        - {input.X.type: float32, input.input_mean.type: [float32]}
  kernel-types-BatchNormalization-15:
    require:
      any:
        - {input.X.type: float64, input.scale.type: float64, input.input_mean.type: [float64]}
        - {input.X.type: float32, input.scale.type: float32, input.input_mean.type: [float32]}
  kernel-types-GridSample-20:
    require:
      any:
        - {input.X.type: float64, input.grid.type: [float64]}
        - {input.X.type: float32, input.grid.type: [float32]}
  kernel-types-OneHot-9:
    require:
      any:
        - {input.indices.type: float32, input.depth.type: float32, input.values.type: [float32]}
        - {input.indices.type: float32, input.depth.type: int64, input.values.type: [int64, string]}
        - input.indices.type: int64
          input.depth.type: float32
          input.values.type: [float32, int32]
        - input.indices.type: int64
          input.depth.type: int64
          input.values.type: [float32, int64, string]
        - {input.indices.type: int64, input.depth.type: int32, input.values.type: [float32]}
        - {input.indices.type: int32, input.depth.type: float32, input.values.type: [float32]}
        - {input.indices.type: int32, input.depth.type: int32, input.values.type: [float32]}
  kernel-types-OneHot-28:
    require:
      any:
        - {input.indices.type: float32, input.depth.type: float32, input.values.type: [float32]}
        - {input.indices.type: float32, input.depth.type: int64, input.values.type: [int64, string]}
        - input.indices.type: int64
          input.depth.type: float32
          input.values.type: [float32, int32]
        - input.indices.type: int64
          input.depth.type: int64
          input.values.type: [float32, bfloat16, int64, string]
        - {input.indices.type: int64, input.depth.type: int32, input.values.type: [float32]}
        - {input.indices.type: int32, input.depth.type: float32, input.values.type: [float32]}
        - input.indices.type: int32
          input.depth.type: int32
          input.values.type: [float32, bfloat16]
  kernel-types-QLinearConv-10:
    require:
      any:
        - {input.x.type: int8, input.w.type: int8, input.y_zero_point.type: [int8]}
        - {input.x.type: uint8, input.w.type: int8, input.y_zero_point.type: [uint8]}
        - {input.x.type: uint8, input.w.type: uint8, input.y_zero_point.type: [uint8]}
  kernel-types-QLinearMatMul-10:
    require:
      any:
        - {input.a.type: int8, input.b.type: int8, input.y_zero_point.type: [int8]}
        - {input.a.type: uint8, input.b.type: int8, input.y_zero_point.type: [uint8]}
        - {input.a.type: uint8, input.b.type: uint8, input.y_zero_point.type: [uint8]}
  kernel-types-RMSNormalization-23:
    require:
      any:
        - {input.X.type: float64, input.scale.type: [float64]}
        - {input.X.type: float32, input.scale.type: [float32]}
        - {input.X.type: float16, input.scale.type: [float16]}
  kernel-types-DictVectorizer-1:
    require:
      any:
        - {input.X.type: "map(int64,float32)", output.Y.type: [float32]}
        - {input.X.type: "map(int64,float64)", output.Y.type: [float64]}
        - {input.X.type: "map(int64,string)", output.Y.type: [string]}
        - {input.X.type: "map(string,float32)", output.Y.type: [float32]}
        - {input.X.type: "map(string,float64)", output.Y.type: [float64]}
        - {input.X.type: "map(string,int64)", output.Y.type: [int64]}
  kernel-types-LabelEncoder-4:
    require:
      any:
        - {input.X.type: float64, output.Y.type: [float64, int64, string]}
        - {input.X.type: float32, output.Y.type: [float32, int64, string]}
        - {input.X.type: int64, output.Y.type: [float64, float32, int64, string]}
        - {input.X.type: string, output.Y.type: [float64, float32, int64, int16, string]}
  kernel-types-LayerNormalization-1:
    require:
      any:
        - {input.X.type: float64, input.Scale.type: [float64]}
        - {input.X.type: float32, input.Scale.type: [float32]}
        - {input.X.type: float16, input.Scale.type: [float16]}
        - {input.X.type: bfloat16, input.Scale.type: [bfloat16]}
  kernel-types-SimplifiedLayerNormalization-1:
    require:
      any:
        - {input.X.type: float64, input.scale.type: [float64]}
        - {input.X.type: float32, input.scale.type: [float32]}
        - {input.X.type: float16, input.scale.type: [float16]}
        - {input.X.type: bfloat16, input.scale.type: [bfloat16]}
  kernel-types-GroupQueryAttention-1:
    require:
      any:
        - {input.query.type: float32, input.past_key.type: [float32, int8, uint8]}
        - {input.query.type: float16, input.past_key.type: [float16, int8, uint8]}
  kernel-types-MatMulIntegerToFloat-1:
    require:
      any:
        - {input.A.type: int8, input.B.type: [int8]}
        - {input.A.type: uint8, input.B.type: [int8, uint8]}
  kernel-types-MatMulNBits-1:
    require:
      any:
        - {input.A.type: float32, input.zero_points.type: [float32, uint8]}
        - {input.A.type: float16, input.zero_points.type: [float16, uint8]}
  kernel-types-QGemm-1:
    require:
      any:
        - input.A.type: int8
          input.B.type: int8
          input.y_zero_point.type: int8
          output.Y.type: [float32, int8]
        - input.A.type: uint8
          input.B.type: int8
          input.y_zero_point.type: uint8
          output.Y.type: [float32, uint8]
        - input.A.type: uint8
          input.B.type: uint8
          input.y_zero_point.type: uint8
          output.Y.type: [float32, uint8]
  kernel-types-QMoE-1:
    require:
      any:
        - {input.input.type: float32, input.fc1_scales.type: [float32, float8e4m3fn, float8e8m0]}
        - {input.input.type: float16, input.fc1_scales.type: [float16, float8e4m3fn, float8e8m0]}
        - {input.input.type: bfloat16, input.fc1_scales.type: [bfloat16, float8e4m3fn, float8e8m0]}

operators:
  ai.onnx:
    Abs: {versions: 6-13, types: $TYPES_10_FLOAT_INT}
    Acos: {versions: 7-22, types: [float32]}
    Acosh: {versions: 9-22, types: [float32]}
    Add:
      - {versions: 7-13, types: $TYPES_6_FLOAT_INT_V2}
      - {versions: 14, types: $TYPES_10_FLOAT_INT}
    Affine:
      versions: 1
      types: [float32]
    AffineGrid: {versions: 20, types: [float64, float32]}
    And: {versions: 7, types: [bool]}
    ArgMax: {versions: 1-13, types: $TYPES_6_FLOAT_INT}
    ArgMin: {versions: 1-13, types: $TYPES_6_FLOAT_INT}
    Asin: {versions: 7-22, types: [float32]}
    Asinh: {versions: 9-22, types: [float32]}
    Atan: {versions: 7-22, types: [float32]}
    Atanh: {versions: 9-22, types: [float32]}
    Attention:
      versions: 23-24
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
    AveragePool:
      versions: 7-22
      types: [float32]
      limits:
        - use: pooling-window
        - {use: no-negative-padding, versions: 7-18}
        - when: {attr.auto_pad: [SAME_UPPER, SAME_LOWER], attr.ceil_mode: 1}
          text: Some such nodes are refused, where the stride is larger than the kernel.
          versions: 19+
    BatchNormalization:
      - {versions: 7-13, types: [float64, float32]}
      - versions: 14
        types: {T: [float64, float32], U: [float64, float32]}
        limits:
          - use: kernel-types-BatchNormalization-14
      - versions: 15
        types: {T: [float64, float32], T1: [float64, float32], T2: [float64, float32]}
        limits:
          - use: kernel-types-BatchNormalization-15
    BitCast: {versions: 26, types: {T1: $TYPES_12_FLOAT_INT, T2: $TYPES_12_FLOAT_INT}}
    BitShift:
      - {versions: 11-27, types: [uint64, uint32, uint16, uint8]}
      - {versions: 28, types: $TYPES_8_INT}
    BitwiseAnd: {versions: 18, types: $TYPES_8_INT}
    BitwiseNot: {versions: 18, types: $TYPES_8_INT}
    BitwiseOr: {versions: 18, types: $TYPES_8_INT}
    BitwiseXor: {versions: 18, types: $TYPES_8_INT}
    BlackmanWindow: {versions: 17, types: {T1: [int64, int32], T2: $TYPES_10_FLOAT_INT}}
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
      - versions: 25-28
        types:
          T1: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]
          T2: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]
        limits:
          - when: {attr.saturate: 0}
            require:
              attr.to: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0]
          - {when: {attr.round_mode: [down, nearest]}, require: {attr.to: float8e8m0}}
    Ceil: {versions: 6-13, types: [float64, float32]}
    Celu:
      - {versions: 12-27, types: [float32]}
      - {versions: 28, types: [float64, float32, float16, bfloat16]}
    Clip:
      - {versions: 6-11, types: [float32]}
      - {versions: 12-13, types: $TYPES_9_FLOAT_INT}
    Col2Im: {versions: 18, types: [float32]}
    Compress:
      - {versions: 9-27, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 28, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Concat:
      - {versions: 4-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    ConcatFromSequence: {versions: 11, types: $TYPES_13_SEQ}
    Constant:
      how: folded
      limits:
        - {forbid: {output.output.type: [complex64, complex128]}, versions: 9+}
    ConstantOfShape:
      - versions: 9-19
        types: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      - versions: 20-25
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
        limits:
          - forbid: {output.output.type: $FLOAT8}
            errata:
              - The registry lists these types. The kernel refuses them when the model loads.
    Conv:
      versions: 1-22
      types: [float32]
      limits:
        - use: same-padding-undilated
    ConvInteger:
      versions: 10
      types: [int8, uint8]
      limits:
        - use: same-padding-undilated
        - require: {input.w_zero_point.shape.product: 1}
    ConvTranspose: {versions: 1-22, types: [float32]}
    Cos: {versions: 7-22, types: [float64, float32]}
    Cosh: {versions: 9-22, types: [float32]}
    Crop:
      versions: 1
      types: [float32]
    CumProd: {versions: 26, types: $TYPES_6_FLOAT_INT_V2}
    CumSum: {versions: 11-14, types: [float64, float32, int64, int32]}
    DeformConv:
      versions: 19-22
      types: [float64, float32]
      limits:
        - require: {input.X.rank: 4}
    DepthToSpace:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-28, types: [float64, float32, int8, uint8]}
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
      - versions: 23-24
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, uint16, uint8, uint4]
          T2: [float32, float16]
          T3: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
      - versions: 25-27
        types:
          T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32, int16, int8, int4, int2, uint16, uint8, uint4, uint2]
          T2: [float32, float16]
          T3: [float32, float16]
        limits:
          - when: {input.x.type: $FLOAT8, input.x_zero_point.constant: true}
            require: {input.x_zero_point.value: 0}
    Det: {versions: 11-22, types: [float32]}
    DFT: {versions: 17-20, types: [float64, float32]}
    Div:
      - {versions: 7-13, types: $TYPES_6_FLOAT_INT_V2}
      - {versions: 14, types: $TYPES_10_FLOAT_INT}
    Dropout:
      - {versions: 7-11, types: [float64, float32, float16]}
      - {versions: 12-22, types: {T: [float64, float32], T1: [float64, float32]}}
    DynamicQuantizeLinear: {versions: 11}
    DynamicSlice:
      versions: 1-9
      types: $TYPES_13_FLOAT_INT_BOOL_STRING
    Einsum:
      - {versions: 12-27, types: [float64, float32, int64, int32]}
      - {versions: 28, types: [float64, float32, bfloat16, int64, int32]}
    Elu: {versions: 6-22, types: [float32]}
    Equal:
      - {versions: 7-10, types: [int64, int32, bool]}
      - versions: 11-18
        types: [float64, float32, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      - {versions: 19, types: $TYPES_12_FLOAT_INT_BOOL_STRING}
    Erf: {versions: 9-13, types: [float32]}
    Exp: {versions: 6-13, types: [float64, float32]}
    Expand: {versions: 8-13, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    EyeLike:
      versions: 9-22
      types:
        T1: [float64, float32, int64, int32, uint64]
        T2: [float64, float32, int64, int32, uint64]
    Flatten:
      - {versions: 1-8, types: [float64, float32, float16]}
      - {versions: 9-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-25, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Floor: {versions: 6-13, types: [float64, float32]}
    Gather:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    GatherElements:
      - {versions: 11-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    GatherND:
      - {versions: 11-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-28, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Gelu: {versions: 20, types: [float32]}
    Gemm: {versions: 7-28, types: [float64, float32]}
    GlobalAveragePool:
      versions: 1-22
      types: [float32]
      limits:
        - use: global-pooling-rank
    GlobalLpPool:
      versions: 2-21
      types: [float32]
      limits:
        - use: global-pooling-rank
    GlobalMaxPool:
      versions: 1-22
      types: [float32]
      limits:
        - use: global-pooling-rank
    Greater:
      - {versions: 7-8, types: [float64, float32]}
      - {versions: 9-13, types: $TYPES_10_FLOAT_INT}
    GreaterOrEqual: {versions: 12-16, types: $TYPES_10_FLOAT_INT}
    GridSample:
      - {versions: 16-19, types: {T1: [float32], T2: [float32]}}
      - versions: 20-22
        types: {T1: [float64, float32], T2: [float64, float32]}
        limits:
          - use: kernel-types-GridSample-20
          - require: {input.X.rank: [4, 5]}
          - {when: {attr.mode: cubic}, require: {input.X.rank: 4}}
    GRU:
      versions: 7-22
      types: [float64, float32]
      limits:
        - use: [sequence-first, no-float64-recurrence, stated-hidden-size]
    HammingWindow: {versions: 17-28, types: {T1: [int64, int32], T2: $TYPES_10_FLOAT_INT}}
    HannWindow: {versions: 17, types: {T1: [int64, int32], T2: $TYPES_10_FLOAT_INT}}
    Hardmax: {versions: 1-13, types: [float32]}
    HardSigmoid: {versions: 6-22, types: [float32]}
    Identity:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - versions: 14-15
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-25
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    If:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-25
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    ImageScaler:
      versions: 1
      types: [float32]
    InstanceNormalization: {versions: 6-22, types: [float32]}
    IsInf:
      - {versions: 10-19, types: [float64, float32]}
      - versions: 20
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
    IsNaN:
      - {versions: 9-19, types: [float64, float32, float16]}
      - versions: 20
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
    LayerNormalization:
      - versions: 1-16
        types: {T: [float64, float32, float16, bfloat16], U: [float32]}
        limits:
          - use: kernel-types-LayerNormalization-1
      - {versions: 17, types: {T: [float64, float32, float16, bfloat16], U: [float32]}}
    LeakyRelu: {versions: 6-16, types: [float32]}
    Less:
      - {versions: 7-8, types: [float64, float32]}
      - {versions: 9-13, types: $TYPES_10_FLOAT_INT}
    LessOrEqual: {versions: 12-16, types: $TYPES_10_FLOAT_INT}
    Log: {versions: 6-13, types: [float64, float32]}
    LogSoftmax: {versions: 1-13, types: [float64, float32]}
    Loop:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-15, types: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
      - versions: 16-18
        types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
      - versions: 19-25
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(bfloat16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(bfloat16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(float8e4m3fn), seq(float8e4m3fnuz), seq(float8e5m2), seq(float8e5m2fnuz), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    LpNormalization: {versions: 1-22, types: [float64, float32]}
    LpPool:
      versions: 2-22
      types: [float32]
      limits:
        - use: pooling-window
    LRN:
      versions: 1-13
      types: [float32]
      limits:
        - require: {input.X.rank: 4}
        - forbid: {attr.size: {multiple_of: 2}}
    LSTM:
      versions: 7-22
      types: [float64, float32]
      limits:
        - use: [sequence-first, no-float64-recurrence, stated-hidden-size]
    MatMul:
      - {versions: 1-8, types: [float64, float32]}
      - {versions: 9-13, types: $TYPES_6_FLOAT_INT_V2}
    MatMulInteger:
      versions: 10
      types: [int8, uint8]
      limits:
        - require: {input.a_zero_point.shape.product: 1}
    Max:
      - {versions: 6-7, types: [float32]}
      - {versions: 8-11, types: [float64, float32]}
      - {versions: 12-13, types: $TYPES_9_FLOAT_INT}
    MaxPool:
      - versions: 1-7
        types: [float32]
        limits:
          - use: [pooling-window, no-negative-padding]
      - versions: 8-11
        types: [float64, float32]
        limits:
          - use: [pooling-window, same-padding-of-dilated-pools]
          - require: {attr.storage_order: [0, 1]}
          - use: no-negative-padding
            when: {input.X.type: [float32, float16], output.count: 1, attr.storage_order: 0}
      - versions: 12-22
        types: [float64, float32, int8, uint8]
        limits:
          - use: [pooling-window, same-padding-of-dilated-pools]
          - require: {attr.storage_order: [0, 1]}
          - use: no-negative-padding
            when: {input.X.type: [float32, float16], output.count: 1, attr.storage_order: 0}
    MaxRoiPool: {versions: 1-21, types: [float32]}
    MaxUnpool:
      versions: 9-22
      types: [float32]
      limits:
        - require: {attr.kernel_shape.length: {max: 3}}
    Mean: {versions: 6-13, types: [float32]}
    MeanVarianceNormalization: {versions: 1-28, types: [float32]}
    MelWeightMatrix:
      versions: 17
      types: {T1: [int64, int32], T2: [float32], T3: $TYPES_10_FLOAT_INT}
    MemcpyFromHost:
      versions: 1
      types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
    MemcpyToHost:
      versions: 1
      types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool)]
    Min:
      - {versions: 6-7, types: [float32]}
      - {versions: 8-11, types: [float64, float32]}
      - {versions: 12-13, types: $TYPES_9_FLOAT_INT}
    Mod:
      versions: 10-28
      types: $TYPES_11_FLOAT_INT
      limits:
        - when: {input.A.type: [float64, float32, float16]}
          require: {attr.fmod: 1}
          versions: 10-27
    Mul:
      - {versions: 7-13, types: $TYPES_6_FLOAT_INT_V2}
      - {versions: 14, types: $TYPES_10_FLOAT_INT}
    Multinomial: {versions: 7-21, types: [float32]}
    Neg: {versions: 6-13, types: [float64, float32, int64, int32, int16, int8]}
    NonMaxSuppression: {versions: 10-11}
    NonZero: {versions: 9-13, types: [float32, int64, int32, uint8, bool]}
    Not: {versions: 1, types: [bool]}
    OneHot:
      - versions: 9-27
        types:
          T1: [float32, int64, int32]
          T2: [float32, int64, int32]
          T3: [float32, int64, int32, string]
        limits:
          - use: kernel-types-OneHot-9
      - versions: 28
        types:
          T1: [float32, int64, int32]
          T2: [float32, int64, int32]
          T3: [float32, bfloat16, int64, int32, string]
        limits:
          - use: kernel-types-OneHot-28
    Optional:
      versions: 15-27
      types: {O: $TYPES_26_OPTIONAL, V: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}
    OptionalGetElement:
      - {versions: 15-17, types: {O: $TYPES_26_OPTIONAL, V: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ}}
      - versions: 18-27
        types:
          O: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
          V: $TYPES_26_FLOAT_INT_BOOL_STRING_SEQ
    OptionalHasElement:
      - {versions: 15-17, types: $TYPES_26_OPTIONAL}
      - versions: 18-27
        types: [float64, float32, float16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool, string, optional(float64), optional(float32), optional(float16), optional(int64), optional(int32), optional(int16), optional(int8), optional(uint64), optional(uint32), optional(uint16), optional(uint8), optional(bool), optional(string), optional(seq(float64)), optional(seq(float32)), optional(seq(float16)), optional(seq(int64)), optional(seq(int32)), optional(seq(int16)), optional(seq(int8)), optional(seq(uint64)), optional(seq(uint32)), optional(seq(uint16)), optional(seq(uint8)), optional(seq(bool)), optional(seq(string)), seq(float64), seq(float32), seq(float16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
    Or: {versions: 7, types: [bool]}
    Pad:
      - versions: 2-10
        types: [float64, float32]
        limits:
          - use: narrow-reflection
      - versions: 11-12
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8]
        limits:
          - use: narrow-reflection
      - versions: 13-20
        types: [float64, float32, int64, int32, int8, uint64, uint32, uint8, bool]
        limits:
          - use: narrow-reflection
      - versions: 21-25
        types: [float64, float32, bfloat16, int64, int32, int8, uint64, uint32, uint8, bool]
        limits:
          - use: narrow-reflection
    ParametricSoftplus:
      versions: 1
      types: [float32]
    Pow:
      - {versions: 7-11, types: [float64, float32]}
      - versions: 12-15
        types: {T: [float64, float32, int64, int32], T1: [float64, float32, int64, int32]}
    PRelu: {versions: 7-16, types: [float32]}
    QLinearConv:
      versions: 10
      types: [int8, uint8]
      limits:
        - use: kernel-types-QLinearConv-10
        - use: same-padding-undilated
    QLinearMatMul:
      - versions: 10-20
        types: [int8, uint8]
        limits:
          - use: kernel-types-QLinearMatMul-10
          - require: {input.a_zero_point.shape.product: 1, input.y_zero_point.shape.product: 1}
      - versions: 21
        types: {T1: [int8, uint8], T2: [int8, uint8], T3: [int8, uint8], TS: [float32]}
        limits:
          - use: kernel-types-QLinearMatMul-10
          - require: {input.a_zero_point.shape.product: 1, input.y_zero_point.shape.product: 1}
    QuantizeLinear:
      - {versions: 10-18, types: [float32]}
      - {versions: 19-22, types: [float32, float16]}
      - versions: 23-24
        types:
          T1: [float32, float16]
          T2: [float32, float16]
          T3: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int8, int4, uint16, uint8, uint4]
      - versions: 25-27
        types:
          T1: [float32, float16]
          T2: [float32, float16]
          T3: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int8, int4, int2, uint16, uint8, uint4, uint2]
    RandomNormal: {versions: 1-21, types: [float64, float32]}
    RandomNormalLike:
      versions: 1-21
      types: {T1: $TYPES_13_FLOAT_INT_BOOL_STRING, T2: [float64, float32]}
    RandomUniform: {versions: 1-21, types: [float64, float32]}
    RandomUniformLike:
      versions: 1-21
      types: {T1: $TYPES_13_FLOAT_INT_BOOL_STRING, T2: [float64, float32]}
    Range: {versions: 11-27, types: [float64, float32, int64, int32, int16]}
    Reciprocal: {versions: 6-13, types: [float64, float32]}
    ReduceL1: {versions: 1-18, types: [float64, float32, int64, int32]}
    ReduceL2: {versions: 1-18, types: [float64, float32, int64, int32]}
    ReduceLogSum: {versions: 1-27, types: [float64, float32, int64, int32]}
    ReduceLogSumExp: {versions: 1-27, types: [float64, float32, int64, int32]}
    ReduceMax:
      - {versions: 1-11, types: [float64, float32, int64, int32]}
      - {versions: 12-19, types: $TYPES_6_FLOAT_INT}
      - versions: 20
        types: [float64, float32, int64, int32, int8, uint8, bool]
        limits:
          - use: no-empty-bool-reduction
    ReduceMean: {versions: 1-18, types: [float64, float32, int64, int32]}
    ReduceMin:
      - {versions: 1-11, types: [float64, float32, int64, int32]}
      - {versions: 12-19, types: $TYPES_6_FLOAT_INT}
      - versions: 20
        types: [float64, float32, int64, int32, int8, uint8, bool]
        limits:
          - use: no-empty-bool-reduction
    ReduceProd: {versions: 1-18, types: [float64, float32, int64, int32]}
    ReduceSum: {versions: 1-13, types: [float64, float32, int64, int32]}
    ReduceSumSquare: {versions: 1-18, types: [float64, float32, int64, int32]}
    RegexFullMatch: {versions: 20, types: [string]}
    Relu:
      - {versions: 6-13, types: [float64, float32]}
      - {versions: 14, types: [float64, float32, int32, int8]}
    Reshape:
      - {versions: 1-4, types: [float64, float32, float16]}
      - {versions: 5-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-25, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    Resize:
      versions: 10-19
      types: [float32, int32, int8, uint8]
      limits:
        - use: interpolated-axes
        - when: {attr.mode: {not: nearest}, input.X.rank: 4, attr.axes.present: true, attr.axes: {some: [0, 1]}}
          require:
            output.Y.shape.0: {same_as: input.X.shape.0}
            any:
              - output.Y.shape.1: {same_as: input.X.shape.1}
              - output.Y.shape.3: {same_as: input.X.shape.3}
          versions: 18+
        - when: {attr.mode: linear, input.X.rank: 5, attr.axes.present: true, attr.axes: {some: [0, 1]}}
          require:
            output.Y.shape.0: {same_as: input.X.shape.0}
            output.Y.shape.1: {same_as: input.X.shape.1}
          versions: 18+
        - {when: {attr.mode: cubic}, require: {input.X.rank: [2, 4]}, versions: 11+}
        - when: {attr.mode: cubic, attr.antialias: 0, input.X.rank: 4, input.X.static: true}
          require: {output.Y.shape.1: {min: input.X.shape.1}}
          versions: 18+
        - {when: {attr.mode: cubic}, require: {input.X.type: float32}, versions: 11-17}
        - when: {attr.mode: cubic, attr.antialias: 0}
          require: {input.X.type: float32}
          versions: 18+
        - when: {attr.coordinate_transformation_mode: tf_crop_and_resize}
          require: {input.roi.type: float32}
          versions: 11+
        - {when: {attr.exclude_outside: 1}, require: {attr.mode: cubic}, versions: 11-17}
        - when: {attr.exclude_outside: 1, attr.antialias: 0}
          require: {attr.mode: cubic}
          versions: 18+
        - {forbid: {attr.mode: nearest, attr.antialias: 1}, versions: 18+}
      notes:
        - The same axes may be scaled when the factors or the sizes are known only at run time. A model check cannot see those, and lets them pass.
    ReverseSequence:
      - {versions: 10-27, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 28, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    RMSNormalization:
      versions: 23
      types: {T: [float64, float32, float16], V: [float64, float32, float16]}
      limits:
        - use: kernel-types-RMSNormalization-23
        - require: {input.scale.type: {same_as: input.X.type}}
          note: The runtime's own copy of the function body fails on any other mix.
    RNN:
      versions: 7-22
      types: [float32]
      limits:
        - use: [sequence-first, stated-hidden-size]
    RoiAlign: {versions: 10-21, types: [float64, float32]}
    RotaryEmbedding: {versions: 23, types: [float32, float16]}
    Round: {versions: 11-22, types: [float64, float32, float16]}
    Scale:
      versions: 1
      types: [float32]
    ScaledTanh:
      versions: 1
      types: [float32]
    Scan:
      - {versions: 8-15, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 16-18, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 19-25, types: $TYPES_18_FLOAT_INT_BOOL_STRING}
    Scatter: {versions: 9-10, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    ScatterElements:
      - {versions: 11-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - versions: 13-28
        types: $TYPES_14_FLOAT_INT_BOOL_STRING
        limits:
          - use: scatter-reductions
          - {forbid: {input.data.type: float16, attr.reduction: [add, mul]}, versions: 16+}
    ScatterND:
      - {versions: 11-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - versions: 13-28
        types: $TYPES_14_FLOAT_INT_BOOL_STRING
        limits:
          - use: scatter-reductions
          - {when: {input.data.type: float16}, require: {attr.reduction: none}, versions: 16+}
    Selu: {versions: 6-22, types: [float32]}
    SequenceAt: {versions: 11, types: {S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL_STRING}}
    SequenceConstruct: {versions: 11, types: {S: $TYPES_13_SEQ, T: $TYPES_13_FLOAT_INT_BOOL_STRING}}
    SequenceEmpty: {versions: 11, types: $TYPES_13_SEQ}
    SequenceErase: {versions: 11, types: $TYPES_13_SEQ}
    SequenceInsert: {versions: 11, types: $TYPES_13_SEQ}
    SequenceLength: {versions: 11, types: $TYPES_13_SEQ}
    Shape:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - versions: 13-20
        types: $TYPES_14_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
      - versions: 21-25
        types: $TYPES_18_FLOAT_INT_BOOL_STRING
        notes:
          - With graph optimisation on, the shape of a static tensor is worked out at load, whatever its type.
    Shrink: {versions: 9, types: $TYPES_11_FLOAT_INT}
    Sigmoid: {versions: 6-13, types: [float64, float32]}
    Sign:
      - {versions: 9-12, types: $TYPES_11_FLOAT_INT}
      - {versions: 13, types: $TYPES_12_FLOAT_INT}
    SimplifiedLayerNormalization:
      versions: 1
      types:
        T: [float64, float32, float16, bfloat16]
        U: [float32]
      limits:
        - use: kernel-types-SimplifiedLayerNormalization-1
    Sin: {versions: 7-22, types: [float64, float32]}
    Sinh: {versions: 9-22, types: [float32]}
    Size: {versions: 1-25, types: $TYPES_12_FLOAT_INT_BOOL_STRING}
    Slice:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Softmax: {versions: 1-13, types: [float64, float32]}
    Softplus: {versions: 1-22, types: [float32]}
    Softsign: {versions: 1-22, types: [float32]}
    SpaceToDepth: {versions: 1-28, types: [float64, float32, int8, uint8]}
    Split:
      - {versions: 2-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-18, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    SplitToSequence:
      - versions: 11-23
        types: {S: $TYPES_13_SEQ, T: [float64, float32, float16, int64, int32, bool, string]}
      - versions: 24
        types:
          S: [seq(float64), seq(float32), seq(float16), seq(bfloat16), seq(int64), seq(int32), seq(int16), seq(int8), seq(uint64), seq(uint32), seq(uint16), seq(uint8), seq(bool), seq(string)]
          T: [float64, float32, float16, int64, int32, bool, string]
    Sqrt: {versions: 6-13, types: [float64, float32]}
    Squeeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-25, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    STFT: {versions: 17, types: [float64, float32]}
    StringConcat: {versions: 20, types: [string]}
    StringNormalizer:
      versions: 10
      notes:
        - It needs its locale, by default `en_US.UTF-8`, to be installed.
    StringSplit: {versions: 20, types: [string]}
    Sub:
      - {versions: 7-13, types: $TYPES_6_FLOAT_INT_V2}
      - {versions: 14, types: $TYPES_10_FLOAT_INT}
    Sum: {versions: 6-13, types: [float64, float32]}
    Tan: {versions: 7-22, types: [float32]}
    Tanh: {versions: 6-13, types: [float64, float32]}
    TensorScatter:
      versions: 24
      types: [float64, float32, float16, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
    TfIdfVectorizer: {versions: 9, types: [int64, int32, string]}
    ThresholdedRelu: {versions: 1-22, types: [float32]}
    Tile: {versions: 6-13, types: $TYPES_12_FLOAT_INT_BOOL_STRING}
    TopK:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-24, types: [float64, float32, int64, int32, int16, int8, uint8]}
    Transpose:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-20, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
      - {versions: 21-24, types: $TYPES_20_FLOAT_INT_BOOL_STRING}
      - versions: 25
        types: [float64, float32, float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int64, int32, int16, int8, int4, int2, uint64, uint32, uint16, uint8, uint4, uint2, bool, string]
    Trilu: {versions: 14, types: [float64, float32, int64, int32, bool]}
    Unique:
      - {versions: 11-27, types: [float64, float32, int64, int8, string]}
      - {versions: 28, types: [float64, float32, bfloat16, int64, int8, string]}
    Unsqueeze:
      - {versions: 1-12, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
      - {versions: 13-25, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Upsample: {versions: 7-9, types: [float32, int32, int8, uint8]}
    Where: {versions: 9-16, types: [float64, float32, int64, int32, int8, uint32, uint8, string]}
    Xor: {versions: 7, types: [bool]}
  ai.onnx.ml:
    ArrayFeatureExtractor: {versions: 1, types: [float64, float32, int64, int32, string]}
    Binarizer: {versions: 1, types: [float32]}
    CastMap: {versions: 1, types: ["map(int64,float32)", "map(int64,string)"]}
    CategoryMapper: {versions: 1, types: [int64, string]}
    DictVectorizer:
      versions: 1
      types: ["map(int64,float32)", "map(int64,float64)", "map(int64,string)", "map(string,float32)", "map(string,float64)", "map(string,int64)"]
      limits:
        - use: kernel-types-DictVectorizer-1
    FeatureVectorizer: {versions: 1, types: [float64, float32, int64, int32]}
    Imputer: {versions: 1, types: [float32, int64]}
    LabelEncoder:
      - {versions: 1, types: [int64, string]}
      - {versions: 2-3, types: [float32, int64, string]}
      - versions: 4
        types: {T1: [float64, float32, int64, string], T2: [float64, float32, int64, int16, string]}
        limits:
          - use: kernel-types-LabelEncoder-4
    LinearClassifier: {versions: 1, types: [float64, float32, int64, int32]}
    LinearRegressor: {versions: 1, types: [float32]}
    Normalizer: {versions: 1, types: [float64, float32, int64, int32]}
    OneHotEncoder: {versions: 1, types: [float64, float32, int64, string]}
    Scaler: {versions: 1, types: [float64, float32, int64, int32]}
    SVMClassifier: {versions: 1, types: [float64, float32, int64, int32]}
    SVMRegressor: {versions: 1, types: [float32]}
    TreeEnsemble: {versions: 5, types: [float64, float32]}
    TreeEnsembleClassifier: {versions: 1-4, types: [float64, float32, int64, int32]}
    TreeEnsembleRegressor: {versions: 1-4, types: [float64, float32]}
    ZipMap: {versions: 1, types: ["seq(map(int64,float32))", "seq(map(string,float32))"]}
  com.microsoft:
    Attention: {versions: 1, types: [float32]}
    AttnLSTM: {versions: 1, types: [float64, float32]}
    BeamSearch: {versions: 1, types: {T: [float32]}}
    BiasGelu: {versions: 1, types: [float32]}
    BifurcationDetector: {versions: 1, types: [int64]}
    BranchwiseRMSNorm:
      versions: 1
      types: [float32, float16, bfloat16]
    CausalConvWithState: {versions: 1, types: [float32]}
    CDist: {versions: 1, types: [float64, float32]}
    ConvTransposeWithDynamicPads: {versions: 1, types: [float32]}
    CropAndResize: {versions: 1, types: [float32]}
    DecoderMaskedMultiHeadAttention: {versions: 1, types: [float32]}
    DequantizeLinear:
      versions: 1
      types: {T1: [int32, int16, int8, int4, uint16, uint8, uint4], T2: [float32]}
    DynamicQuantizeLSTM: {versions: 1, types: [int8, uint8]}
    DynamicQuantizeMatMul: {versions: 1, types: [int8, uint8]}
    DynamicTimeWarping: {versions: 1, types: [float32]}
    EmbedLayerNormalization: {versions: 1, types: [float32]}
    EngramGate: {versions: 1, types: [float32, float16]}
    ExpandDims: {versions: 1, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    FastGelu: {versions: 1, types: [float32]}
    FusedConv: {versions: 1, types: [float32]}
    FusedGemm: {versions: 1, types: [float32]}
    FusedMatMul: {versions: 1, types: [float64, float32]}
    GatedAdd: {versions: 1, types: [float32, float16]}
    GatedDeltaNet:
      versions: 1
      types: [float32, float16, bfloat16]
    GatedRMSNorm: {versions: 1, types: [float32, float16, bfloat16]}
    GatherBlockQuantized:
      versions: 1
      types:
        T1: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float4e2m1, int4, uint8, uint4]
        T2: [float32, float16]
    GatherND: {versions: 1, types: $TYPES_13_FLOAT_INT_BOOL_STRING}
    GatherPacked:
      versions: 1
      types: [int64, int32]
    Gelu: {versions: 1, types: [float32]}
    GreedySearch: {versions: 1}
    GridSample: {versions: 1, types: {T1: [float32], T2: [float32]}}
    GroupQueryAttention:
      versions: 1
      types:
        T: [float32, float16]
        T_CACHE: [float32, float16, int8, uint8]
      limits:
        - use: kernel-types-GroupQueryAttention-1
    HyperConnectionPostMix:
      versions: 1
      types: [float32, float16, bfloat16]
    HyperConnectionPreMix:
      versions: 1
      types: [float32, float16, bfloat16]
    Inverse: {versions: 1, types: [float64, float32, float16]}
    LinearAttention: {versions: 1, types: [float32]}
    LinearAttentionGate: {versions: 1, types: [float32, float16, bfloat16]}
    MatMulBnb4: {versions: 1, types: [float32]}
    MatMulFpQ4: {versions: 1, types: [float32]}
    MatMulInteger16: {versions: 1, types: {T1: [int16], T2: [int16], T3: [int32]}}
    MatMulIntegerToFloat:
      versions: 1
      types: {T1: [int8, uint8], T3: [float32]}
      limits:
        - use: kernel-types-MatMulIntegerToFloat-1
    MatMulNBits:
      versions: 1
      types: {T1: [float32, float16], T3: [float32, float16, uint8]}
      limits:
        - use: kernel-types-MatMulNBits-1
    MaxpoolWithMask: {versions: 1, types: [float32]}
    MoE: {versions: 1, types: [float32]}
    MoEGroupRouter: {versions: 1, types: [float32, float16, bfloat16]}
    MRotaryEmbedding: {versions: 1, types: [float32, float16]}
    MultiHeadAttention:
      versions: 1
      types: [float32]
      limits:
        - require: {input.query.rank: {max: 3}, input.key.rank: {max: 4}}
          note: That rules out packed queries, keys and values.
    MurmurHash3:
      versions: 1
      types: [float64, float32, int64, int32, uint64, uint32, string]
    NGramHashMapping: {versions: 1, types: [int64, int32]}
    NGramRepeatBlock: {versions: 1, types: [int64]}
    NhwcMaxPool: {versions: 1, types: [int8, uint8]}
    Pad: {versions: 1, types: [float32]}
    QAttention: {versions: 1, types: {T1: [uint8], T3: [float32]}}
    QEmbedLayerNormalization: {versions: 1}
    QGemm:
      versions: 1
      types: [int8, uint8]
      limits:
        - use: kernel-types-QGemm-1
    QLinearAdd: {versions: 1, types: [int8, uint8]}
    QLinearAveragePool: {versions: 1}
    QLinearConcat: {versions: 1}
    QLinearConv:
      versions: 1
      types: [int8, uint8]
      limits:
        - use: kernel-types-QLinearConv-10
    QLinearGlobalAveragePool: {versions: 1}
    QLinearLeakyRelu: {versions: 1, types: [int8, uint8]}
    QLinearMul: {versions: 1, types: [int8, uint8]}
    QLinearSigmoid: {versions: 1, types: [int8, uint8]}
    QLinearSoftmax: {versions: 1, types: [int8, uint8]}
    QLinearWhere: {versions: 1, types: [int8, uint8]}
    QMoE:
      versions: 1
      types:
        T: [float32, float16, bfloat16]
        T1: [uint8]
      limits:
        - use: kernel-types-QMoE-1
    QuantizeLinear:
      versions: 1
      types: [float32]
    QuickGelu: {versions: 1, types: [float32]}
    Range: {versions: 1, types: [float64, float32, int64, int32, int16]}
    RotaryEmbedding: {versions: 1, types: [float32, float16]}
    SampleOp: {versions: 1, types: [float32]}
    Sampling: {versions: 1}
    ScaledSiLU:
      versions: 1
      types: [float32, float16, bfloat16]
    SkipLayerNormalization: {versions: 1, types: [float32, float16, bfloat16]}
    SkipSimplifiedLayerNormalization: {versions: 1, types: [float32, float16, bfloat16]}
    SparseAttention: {versions: 1, types: [float32, float16]}
    SparseToDenseMatMul:
      versions: 1
      types: [sparse_tensor(float64), sparse_tensor(float32), sparse_tensor(int64), sparse_tensor(int32), sparse_tensor(uint64), sparse_tensor(uint32)]
    Tokenizer: {versions: 1, types: [string]}
    TransposeMatMul: {versions: 1, types: [float32]}
    Trilu: {versions: 1, types: [float64, float32, int64]}
    UnfoldTensor: {versions: 1, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Unique: {versions: 1, types: [float32]}
    VarlenCausalConvWithState: {versions: 1, types: [float32, float16, bfloat16]}
    VarlenNGramHashMapping: {versions: 1, types: [int64, int32]}
    WhisperBeamSearch: {versions: 1, types: {T: [float32]}}
    WordConvEmbedding: {versions: 1, types: [int32]}
  com.microsoft.nchwc:
    AveragePool: {versions: 1, types: [float32]}
    Conv: {versions: 1, types: [float32]}
    GlobalAveragePool: {versions: 1, types: [float32]}
    GlobalMaxPool: {versions: 1, types: [float32]}
    MaxPool: {versions: 1, types: [float32]}
    ReorderInput: {versions: 1, types: [float32]}
    ReorderOutput: {versions: 1, types: [float32]}
    Upsample: {versions: 1, types: [float32]}
