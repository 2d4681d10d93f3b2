# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ethos-u85
name: Arm Ethos-U85
release: "5.2.0"
description: Arm's Ethos-U85 NPU, as the Vela compiler targets it. An operator counts as running only if Vela places it on the NPU.
vendor: Arm
hardware: NPU
fallback: host
source:
  title: Vela 5.2.0, its report of supported operators, corrected by compiling probes
  url: https://gitlab.arm.com/artificial-intelligence/ethos-u/ethos-u-vela
  date: "2026-12-25"
  states: nothing
target: ethos-u85-256
unlisted: unsupported
folds_constants: false
lowering: {shapes: drop, dynamic_batch: 1, compiled: [tflite.custom/ethos-u]}
notes:
  - The release is Vela's. The limits were measured by compiling, and no result was computed on hardware.
  - Vela leaves an operator that breaks a limit to the CPU. Where a crash is mentioned, it compiles nothing at all.
  - Vela takes a dynamic first dimension to be 1.

errata:
  - The report gives most operators more data types than they compile with. A type that it allows and the table leaves out stops Vela with an error or a crash.

opsets:
  tflite: {}
  tflite.custom: {custom: true}

values:
  NARROW_TYPES: [int8, uint8, int16]
  FEATURE_MAP_TYPES: [int8, uint8, int16, int32, int64, bool]
  UP_TO_32_BITS: [int8, uint8, int16, int32]
  UP_TO_32_BITS_OR_BOOL: [int8, uint8, int16, int32, bool]


derived:
  window_area: {product: [attr.filter_height, attr.filter_width], called: the window's area}
  rows_stepped: {difference: [output.0.shape.1, 1]}
  columns_stepped: {difference: [output.0.shape.2, 1]}
  last_row: {product: [derived.rows_stepped, attr.stride_h], called: the last window's first row}
  last_column: {product: [derived.columns_stepped, attr.stride_w], called: the last window's first column}
  pooled_height: {sum: [derived.last_row, attr.filter_height], called: the height that the windows span}
  pooled_width: {sum: [derived.last_column, attr.filter_width], called: the width that the windows span}
  strided_height: {product: [input.input.shape.1, attr.stride_h]}
  strided_width: {product: [input.input.shape.2, attr.stride_w]}
  row_overlap: {difference: [input.filter.shape.1, attr.stride_h]}
  column_overlap: {difference: [input.filter.shape.2, attr.stride_w]}
  added_height: {difference: [output.0.shape.1, derived.strided_height]}
  added_width: {difference: [output.0.shape.2, derived.strided_width]}
  multiplied_depth: {product: [input.0.shape.-1, attr.depth_multiplier]}
  axis_plus_rank: {sum: [input.axis.value.as_written, input.input.rank]}
  matrix_size: {product: [input.filter.shape.0, input.filter.shape.-1]}
  reduced_sizes: {pick: [input.input.shape, input.axis.value], called: the reduced dimensions}
  softmax_rows: {product: [input.0.shape.-3, input.0.shape.-2]}
  height_factor: {ratio: [output.0.shape.1, input.0.shape.1], called: the height factor}
  width_factor: {ratio: [output.0.shape.2, input.0.shape.2], called: the width factor}
  input_row_gaps: {difference: [input.0.shape.1, 1], called: the input's height − 1}
  input_column_gaps: {difference: [input.0.shape.2, 1], called: the input's width − 1}
  aligned_height_factor: {ratio: [derived.rows_stepped, derived.input_row_gaps], called: the corner-to-corner height factor}
  aligned_width_factor: {ratio: [derived.columns_stepped, derived.input_column_gaps], called: the corner-to-corner width factor}

limits:
  - require: {input.@data.type: $FEATURE_MAP_TYPES, output.@data.type: $FEATURE_MAP_TYPES}
  - require: {input.*.shape.from_1.static: true, output.*.shape.from_1.static: true}
  - require: {output.*.rank: {min: 1}}
    except: [VAR_HANDLE]
    errata:
      - The report asks only for constant shapes. Vela also takes a scalar that is not constant to have no shape, and refuses it.
  - when: {input.0.constant: false}
    require: {input.0.rank: {min: 1}}
    except: [ASSIGN_VARIABLE, READ_VARIABLE]
  - when: {input.1.constant: false}
    require: {input.1.rank: {min: 1}}
  - when: {input.@data.type: {some: $NARROW_TYPES}}
    require: {input.@data.quantized: true}
    except: [ARG_MAX, ASSIGN_VARIABLE, EXPAND_DIMS, GATHER, MIRROR_PAD, PAD, PADV2, PRELU, QUANTIZE, READ_VARIABLE, REDUCE_ALL, REDUCE_ANY, SCATTER_ND, SELECT, SELECT_V2, TRANSPOSE]
    errata:
      - The report asks for quantisation on every feature map. Vela does not look for it on `int32`, `int64` or `bool` tensors.
  - when: {output.@data.type: {some: $NARROW_TYPES}}
    require: {output.@data.quantized: true}
    except: &unquantised [ARG_MAX, ASSIGN_VARIABLE, EXPAND_DIMS, GATHER, MIRROR_PAD, PAD, PADV2, QUANTIZE, READ_VARIABLE, REDUCE_ALL, REDUCE_ANY, SCATTER_ND, SELECT, SELECT_V2, TRANSPOSE]
  - require: {input.@data.scale: {below: 4294967296}, output.@data.scale: {below: 4294967296}}
    except: *unquantised
    errata:
      - The report asks for positive scales. Vela takes negative ones, and refuses those from 2³² up.
  - when: {input.@data.quantized: {some: true}}
    require: {output.@data.scale: {not: 0}}
    effect: crash
  - require: {input.*.per_axis: false, output.*.per_axis: false}
    except: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
  - when: {input.@data.type: {some: int8}}
    require: {input.@data.zero_point: {min: -128, max: 127}}
    except: &any-zero-point [AVERAGE_POOL_2D, DIV, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, UNIDIRECTIONAL_SEQUENCE_LSTM]
  - when: {input.@data.type: {some: uint8}}
    require: {input.@data.zero_point: {min: 0, max: 255}}
    except: *any-zero-point
  - when: {input.@data.type: {some: [int16, int32, int64]}}
    require: {input.@data.zero_point: 0}
    except: *any-zero-point
  - when: {output.@data.type: {some: [int8, int16, int32, int64]}}
    require: {output.@data.zero_point: {min: -128, max: 127}}
    except: *any-zero-point
  - when: {output.@data.type: {some: [uint8, bool]}}
    require: {output.@data.zero_point: {min: 0, max: 255}}
    except: *any-zero-point

shared_limits:
  activation:
    - forbid: {attr.fused_activation_function: SIGN_BIT}
    - when: {output.0.type: [int32, int64], output.0.quantized: true}
      require: {attr.fused_activation_function: NONE}
      effect: crash
    - when: {output.0.type: int16, attr.fused_activation_function: {not: NONE}}
      require: {output.0.zero_point: 0}
  constant-parameters:
    require: {input.@parameter.constant: true}
  8-bit-input:
    require: {input.0.type: [int8, uint8]}
    effect: crash
    at_load: true
  same-type:
    require: {output.0.type: {same_as: input.0.type}}
    effect: crash
  weights:
    - require: {input.filter.type: [int8, uint8], input.filter.quantized: true}
    - require: {input.bias.constant: true, input.bias.type: [int32, int64]}
    - require: {input.bias.shape.product: {same_as: input.bias.shape.-1}}
    - when: {input.bias.type: int64}
      require: {input.input.type: int16}
      effect: crash
      errata:
        - The report allows an `int64` bias with any input.
    - when: {input.input.type: int16, input.bias.type: int64, input.bias.constant: true}
      require: {input.bias.value: {max: 281474976710655}}
      errata:
        - The report excludes the largest bias, which Vela accepts.
    - when: {input.filter.constant: true}
      require: {output.0.quantized: true}
      effect: crash
    - require: {input.filter.shape.-1: {max: 65536}}
      effect: crash
      errata:
        - The report sets no limit on the depth of constant weights.
  weight-sum:
    - when: {input.filter.constant: true, input.input.type: [int8, uint8]}
      require: {input.filter.value.abs_sum_0: {max: 8323072}}
      note: Each slice is one output channel, and the zero point is subtracted first.
    - when: {input.filter.constant: true, input.input.type: int16}
      require: {input.filter.value.abs_sum_0: {max: 2130706432}}
  constant-filter:
    require: {input.filter.constant: true}
    effect: crash
    errata:
      - The report does not ask for constant weights.
  variable-filter:
    - when: {input.filter.constant: false}
      require: {attr.dilation_h_factor: {max: 2}, attr.dilation_w_factor: {max: 2}}
      effect: crash
      errata:
        - The report sets no limit on weights that are computed at run time.
  quantised:
    require: {input.0.quantized: true, output.0.quantized: true}
    effect: crash
  arithmetic:
    - use: activation
    - require: {input.rhs.type: {same_as: input.lhs.type}}
      effect: crash
    - when: {output.0.type: bool}
      require: {input.lhs.type: bool}
      effect: crash
    - when: {input.lhs.type: uint8}
      require: {output.0.type: [uint8, int32]}
      effect: crash
    - when: {output.0.type: uint8}
      require: {input.lhs.type: uint8}
      effect: crash
  same-quantisation:
    - require: {input.*.type: {same_as: output.0.type}}
      effect: crash
    - require:
        input.*.scale: {same_as: output.0.scale}
        input.*.zero_point: {same_as: output.0.zero_point}
    - require: {input.*.quantized: {same_as: output.0.quantized}}
  same-scale:
    require: {output.0.scale: {same_as: input.0.scale}}
    effect: crash
  padding:
    - use: constant-parameters
    - require: {input.paddings.type: [int32, int64]}
  pooling:
    - use: [activation, same-type]
    - require: {attr.filter_height: {max: 256}, derived.window_area: {max: 65536}}
    - require: {input.0.shape.-1: {max: 65536}}
      effect: crash
  extreme:
    - use: reduction
    - when: {attr.keep_dims: false, input.axis.value: {some: -1}, output.0.shape.-1.static: true}
      require: {output.0.shape.-1: {max: 65536}}
      effect: crash
    - when: {attr.keep_dims: false, input.axis.value: {some: -2}, output.0.shape.-2.static: true}
      require: {output.0.shape.-2: {max: 65536}}
      effect: crash
    - require: {output.0.type: $UP_TO_32_BITS_OR_BOOL}
      effect: crash
  reduction:
    - require: {input.axis.constant: true}
      effect: crash
  resize:
    - when: {input.0.type: {not: $NARROW_TYPES}}
      require: {output.0.shape.from_1: {same_as: input.0.shape.from_1}, output.0.type: {same_as: input.0.type}}
      effect: crash
    - forbid: {attr.align_corners: true, attr.half_pixel_centers: true}
    - when: {attr.align_corners: true, input.0.shape.1: {above: 1}}
      require: {derived.aligned_height_factor: {above: 0, below: 2049}}
    - when: {attr.align_corners: true, input.0.shape.2: {above: 1}}
      require: {derived.aligned_width_factor: {above: 0, below: 2049}}
    - when: {any: [{attr.align_corners: false}, {input.0.shape.1: 1}]}
      require: {derived.height_factor: {below: 2049}}
    - when: {any: [{attr.align_corners: false}, {input.0.shape.2: 1}]}
      require: {derived.width_factor: {below: 2049}}

patterns:
  dilated-convolution:
    nodes: [SPACE_TO_BATCH_ND, CONV_2D, BATCH_TO_SPACE_ND]
  dilated-depthwise-convolution:
    nodes: [SPACE_TO_BATCH_ND, DEPTHWISE_CONV_2D, BATCH_TO_SPACE_ND]

operators:
  tflite:
    ABS:
      types: $UP_TO_32_BITS
      limits:
        - use: same-type
    ADD:
      types: $UP_TO_32_BITS
      limits:
        - use: arithmetic
    ARG_MAX:
      types: [int8, uint8]
      errata:
        - The report sets no limit on the input's type. Vela stops with an error unless it has 8 bits.
      limits:
        - use: [8-bit-input, reduction]
        - require: {output.0.type: [int32, int64]}
          effect: crash
    ASSIGN_VARIABLE: supported
    AVERAGE_POOL_2D:
      types: $NARROW_TYPES
      limits:
        - use: pooling
        - when:
            any:
              - {derived.pooled_height: {above: input.0.shape.1}}
              - {derived.pooled_width: {above: input.0.shape.2}}
          require: {attr.filter_height: {max: 8}, attr.filter_width: {max: 8}}
          errata:
            - The report limits the window to 8 by 8 for all `SAME` padding. Vela applies it only if something is padded.
    BATCH_MATMUL:
      types: $NARROW_TYPES
      limits:
        - forbid: {output.0.type: bool}
          effect: crash
    BATCH_TO_SPACE_ND: {how: fused}
    CAST:
      types: $UP_TO_32_BITS_OR_BOOL
      limits:
        - forbid: {input.0.type: bool, output.0.type: bool}
          effect: crash
    CONCATENATION:
      limits:
        - use: activation
        - when: {output.0.type: int64}
          require: {attr.fused_activation_function: NONE}
          effect: crash
    CONV_2D:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, weight-sum, variable-filter]
        - when: {input.filter.constant: false}
          require: {input.filter.shape.-1: {same_as: input.input.shape.-1}}
          effect: crash
          note: Grouped convolution needs a constant `filter`.
    DEPTHWISE_CONV_2D:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, variable-filter]
        - when: {input.input.type: [int8, uint8]}
          require: {input.filter.value.abs_sum_3: {max: 8323072}}
          note: Each slice is one output channel, and the zero point is subtracted first.
        - when: {input.input.type: int16}
          require: {input.filter.value.abs_sum_3: {max: 2130706432}}
        - require: {output.0.shape.-1: {same_as: derived.multiplied_depth}}
          effect: crash
        - when:
            input.filter.constant: false
            any:
              - {input.filter.shape.product: {above: 16384}}
              - {input.filter.shape.product: {above: 2048}, attr.depth_multiplier: {above: 1}}
          text: Vela takes so long that it may not finish.
    DIV:
      types: $UP_TO_32_BITS
      limits:
        - use: activation
    ELU:
      types: [int8]
      limits: [{use: same-type}]
    EQUAL:
      types: $UP_TO_32_BITS_OR_BOOL
    EXP:
      types: $NARROW_TYPES
      limits:
        - use: same-type
    EXPAND_DIMS:
      limits: [{use: same-scale}]
    FULLY_CONNECTED:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, weight-sum]
        - require: {input.filter.rank: {min: 2}, input.filter.shape.product: {same_as: derived.matrix_size}}
    GATHER:
      limits:
        - use: same-type
        - require: {attr.axis: {same_as: attr.batch_dims}}
        - require: {input.indices.type: [int16, int32, int64]}
          effect: crash
    GELU:
      types: [int8, uint8]
      limits: [{use: same-type}]
    GREATER:
      types: $UP_TO_32_BITS
    GREATER_EQUAL:
      types: $UP_TO_32_BITS
    HARD_SWISH:
      types: [int8, uint8]
      limits: [{use: [8-bit-input, same-type]}]
      errata:
        - The report allows `int16`. Vela stops with an error unless the input has 8 bits.
    LEAKY_RELU:
      types: $UP_TO_32_BITS
      limits:
        - use: same-type
        - when: {input.0.type: int32}
          require: {attr.alpha: {above: 0}}
          effect: crash
    LESS:
      types: $UP_TO_32_BITS
    LESS_EQUAL:
      types: $UP_TO_32_BITS
    LOG:
      types: [int8, int16]
      limits:
        - require: {output.0.type: {same_as: input.0.type}}
    LOGICAL_AND:
      types: $UP_TO_32_BITS_OR_BOOL
    LOGICAL_NOT:
      types: $UP_TO_32_BITS_OR_BOOL
    LOGICAL_OR:
      types: $UP_TO_32_BITS_OR_BOOL
    LOGISTIC:
      types: $NARROW_TYPES
      limits:
        - use: same-type
    MAXIMUM:
      types: $UP_TO_32_BITS
      limits:
        - use: same-quantisation
    MAX_POOL_2D:
      types: $NARROW_TYPES
      limits:
        - use: pooling
    MEAN:
      types: $NARROW_TYPES
      limits:
        - use: reduction
        - when: {input.input.shape.-4.static: true}
          require: {input.input.shape.-4: 1}
        - when: {input.axis.value: {some: -1}, input.input.shape.-3.static: true}
          require: {any: [{input.input.shape.-3: 1}, {input.input.shape.-2: 1}, {input.input.shape.-1: 1}]}
        - require: {derived.reduced_sizes: {max: 4096}}
          errata:
            - The report excludes a reduced dimension of exactly 4096, which Vela accepts.
        - when: {input.input.type: int8}
          require: {derived.reduced_sizes.product: {max: 16777216}}
        - when: {input.input.type: uint8}
          require: {derived.reduced_sizes.product: {max: 8388608}}
        - when: {input.input.type: int16}
          require: {derived.reduced_sizes.product: {max: 65536}}
        - use: quantised
        - when: {input.input.shape.-1.static: true}
          require: {input.input.shape.-1: {max: 65536}}
          effect: crash
    MINIMUM:
      types: $UP_TO_32_BITS
      limits:
        - use: same-quantisation
    MIRROR_PAD:
      limits: [{use: padding}]
    MUL:
      types: $UP_TO_32_BITS
      limits:
        - use: arithmetic
    NEG:
      types: $UP_TO_32_BITS
    NOT_EQUAL:
      types: $UP_TO_32_BITS_OR_BOOL
    PACK:
      limits:
        - when: {output.0.shape.-4.static: true, output.0.shape.-4: {above: 4096}}
          text: Vela takes so long that it may not finish.
    PAD:
      limits:
        - use: padding
        - use: same-type
    PADV2:
      limits:
        - use: padding
        - use: same-type
    PRELU:
      types: $NARROW_TYPES
      limits:
        - require: {input.input.quantized: true}
        - require: {input.alpha.type: {same_as: input.input.type}, output.0.type: {same_as: input.input.type}}
          effect: crash
        - when: {input.input.type: uint8, input.alpha.constant: true, input.alpha.value.distinct.length: {above: 1}}
          require: {output.0.scale: {same_as: input.input.scale}, output.0.zero_point: {same_as: input.input.zero_point}}
          effect: crash
          errata:
            - The report does not mention that a `uint8` input with several slopes cannot be rescaled.
        - when: {input.alpha.constant: true, input.alpha.value.distinct.length: 1}
          require: {input.alpha.quantized: true}
          effect: crash
    QUANTIZE:
      types: $NARROW_TYPES
    READ_VARIABLE: supported
    REDUCE_ALL:
      types: $UP_TO_32_BITS_OR_BOOL
      limits:
        - use: extreme
        - when: {input.0.type: uint8}
          require: {output.0.type: uint8}
          effect: crash
    REDUCE_ANY:
      types: $UP_TO_32_BITS_OR_BOOL
      limits:
        - use: extreme
        - when: {input.0.type: uint8}
          require: {output.0.type: uint8}
          effect: crash
    REDUCE_MAX:
      types: $UP_TO_32_BITS_OR_BOOL
      limits:
        - use: extreme
    REDUCE_MIN:
      types: $UP_TO_32_BITS_OR_BOOL
      limits:
        - use: extreme
    RELU:
      types: $NARROW_TYPES
    RELU6:
      types: $NARROW_TYPES
    RELU_0_TO_1:
      types: $NARROW_TYPES
    RELU_N1_TO_1:
      types: $NARROW_TYPES
    RESHAPE:
      limits: [{use: same-scale}]
    RESIZE_BILINEAR:
      limits:
        - use: resize
        - when: {attr.half_pixel_centers: true}
          require: {input.0.type: $NARROW_TYPES, derived.height_factor: {below: 1025}, derived.width_factor: {below: 1025}}
          errata:
            - The report stops at 1024 whenever the corners are not aligned. Vela does so only with half-pixel centres.
        - when: {attr.align_corners: false, any: [{input.0.shape.1: {above: 1}}, {input.0.shape.2: {above: 1}}]}
          require: {derived.height_factor: {power_of: 2}, derived.width_factor: {power_of: 2}}
          errata:
            - The report asks for a power of two always. An input of one pixel takes any factor.
        - when: {attr.align_corners: true, input.0.shape.1: {above: 1}}
          require:
            derived.aligned_height_factor: {power_of: 2}
            any: [{input.0.shape.2: {above: 1}}, {output.0.shape.2: {power_of: 2}}]
        - when: {attr.align_corners: true, input.0.shape.2: {above: 1}}
          require:
            derived.aligned_width_factor: {power_of: 2}
            any: [{input.0.shape.1: {above: 1}}, {output.0.shape.1: {power_of: 2}}]
    RESIZE_NEAREST_NEIGHBOR:
      limits:
        - use: resize
        - when: {attr.align_corners: false}
          require: {derived.height_factor: {below: 1025}, derived.width_factor: {below: 1025}}
    REVERSE_V2:
      limits: [{use: constant-parameters}]
    RSQRT:
      types: [int8, int16]
      limits: [{use: same-type}]
    SCATTER_ND:
      limits:
        - use: constant-parameters
        - require: {input.indices.shape.-1: 1}
        - require: {input.indices.value.distinct.length: {same_as: input.indices.value.length}}
          note: No index may occur twice.
    SELECT:
      types: [int8, int16, int32, bool]
      limits:
        - require: {input.y.type: {same_as: input.x.type}, output.0.type: {same_as: input.x.type}}
          effect: crash
    SELECT_V2:
      types: [int8, int16, int32, bool]
      limits:
        - require: {input.y.type: {same_as: input.x.type}, output.0.type: {same_as: input.x.type}}
          effect: crash
    SLICE:
      limits: [{use: constant-parameters}]
    SOFTMAX:
      types: $NARROW_TYPES
      limits:
        - when: {input.0.shape.-3.static: true}
          require: {derived.softmax_rows: {max: 65536}}
          errata:
            - The report excludes a height times width of exactly 65,536, which Vela accepts.
        - when: {input.0.shape.-2.static: true}
          require: {input.0.shape.-2: {max: 65536}}
        - require: {any: [{output.0.type: {same_as: input.0.type}}, {input.0.type: int8, output.0.type: int16}]}
          effect: crash
        - require: {attr.beta: {min: 0}}
          effect: crash
    SPACE_TO_BATCH_ND:
      how: fused
      errata:
        - The report does not list it, but Vela turns it and a `BATCH_TO_SPACE_ND` around a convolution into a dilation.
    SPLIT:
      limits:
        - require: {attr.num_splits: {same_as: output.count}}
        - require: {input.axis.constant: true}
          effect: crash
        - when: {input.axis.constant: true}
          require: {derived.axis_plus_rank: {above: 0}}
          effect: crash
          note: Write the first axis as 0.
          errata:
            - The report does not say that the first axis cannot be counted from the end.
    SPLIT_V:
      limits:
        - require: {attr.num_splits: {same_as: output.count}}
        - require: {input.@parameter.constant: true}
          effect: crash
    SQUARED_DIFFERENCE:
      types: [int8, uint8, int16, int32, int64]
      limits:
        - use: quantised
        - require: {input.rhs.quantized: true}
          effect: crash
    SQUEEZE:
      limits: [{use: same-scale}]
    STRIDED_SLICE:
      limits:
        - use: constant-parameters
        - require: {input.strides.value: {min: 1}}
        - when: {input.strides.value.length: {same_as: input.input.rank}}
          require: {input.strides.value.-1: 1}
          note: Only the height and the width can be strided.
        - when: {input.input.rank: {min: 4}}
          require: {input.strides.value.0: 1}
        - when: {input.input.rank: {min: 5}}
          require: {input.strides.value.1: 1}
        - when: {input.input.rank: {min: 6}}
          require: {input.strides.value.2: 1}
        - when:
            input.strides.value: {some: {above: 1}}
            any: [{attr.ellipsis_mask: {not: 0}}, {attr.new_axis_mask: {not: 0}}, {input.input.rank: {above: 6}}]
          text: The strides must fall on the height and the width.
    SUB:
      types: $UP_TO_32_BITS
      limits:
        - use: arithmetic
    SUM:
      types: $UP_TO_32_BITS
      limits:
        - use: reduction
        - forbid: {output.0.type: bool}
          effect: crash
    TANH:
      types: $NARROW_TYPES
      limits:
        - use: same-type
    TILE:
      limits: [{use: constant-parameters}]
    TRANSPOSE:
      limits:
        - use: constant-parameters
        - require: {input.input.rank: {max: 8}}
        - require: {input.perm.type: int32}
          effect: crash
    TRANSPOSE_CONV:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, weight-sum, constant-filter]
        - when: {any: [{attr.padding: SAME}, {derived.row_overlap: {max: 0}}]}
          require: {output.0.shape.1: {same_as: derived.strided_height}}
        - when: {any: [{attr.padding: SAME}, {derived.column_overlap: {max: 0}}]}
          require: {output.0.shape.2: {same_as: derived.strided_width}}
        - when: {attr.padding: VALID, derived.row_overlap: {above: 0}}
          require: {derived.added_height: {same_as: derived.row_overlap}}
          errata:
            - The report's formula also shrinks the output for a kernel smaller than the stride. Vela's does not.
        - when: {attr.padding: VALID, derived.column_overlap: {above: 0}}
          require: {derived.added_width: {same_as: derived.column_overlap}}
        - forbid: {output.0.type: bool}
          effect: crash
    UNIDIRECTIONAL_SEQUENCE_LSTM:
      types: [int8, int16]
      notes:
        - Vela stops with an error unless the node has all 24 input slots and 5 intermediate tensors, as the TFLite converter writes it. That is not checked here.
      limits:
        - {require: {input.0.type: [int8, int16]}, effect: crash, at_load: true}
        - use: same-type
        - require: {input.input.rank: 3}
          effect: crash
        - require: {input.input_to_input_weights.present: true, input.recurrent_to_input_weights.present: true}
          note: The input and forget gates cannot be coupled.
        - require:
            input.cell_to_input_weights.present: false
            input.cell_to_forget_weights.present: false
            input.cell_to_output_weights.present: false
          note: There are no peepholes.
        - require: {input.projection_weights.present: false, input.projection_bias.present: false}
        - require: {input.layer_norm_coefficients.present: false}
        - require: {input.@weights.constant: true}
          effect: crash
    UNPACK: supported
    VAR_HANDLE:
      how: folded
      errata:
        - The report does not list it. Vela removes it if every read and assignment of the variable runs.
