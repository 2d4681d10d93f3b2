# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ethos-u55
name: Arm Ethos-U55
release: "5.2.0"
description: Arm's Ethos-U55 NPU, as the Vela compiler targets it. An operator counts as running only if Vela places it on the NPU.
vendor: Arm
hardware: NPU
fallback: host
source:
  title: Vela 5.2.0, its report of supported operators, corrected by compiling probes
  url: https://gitlab.arm.com/artificial-intelligence/ethos-u/ethos-u-vela
  date: "2026-12-25"
  states: nothing
target: ethos-u55-128
unlisted: unsupported
folds_constants: false
lowering: {shapes: drop, dynamic_batch: 1, compiled: [tflite.custom/ethos-u]}
model_types: {inner_only: [bool]}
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
  FEATURE_MAP_TYPES: [int8, uint8, int16, int32]
  SCALE_FACTORS: [2, 4, 8]


derived:
  window_area: {product: [attr.filter_height, attr.filter_width], called: the window's area}
  rows_stepped: {difference: [output.0.shape.1, 1]}
  columns_stepped: {difference: [output.0.shape.2, 1]}
  last_row: {product: [derived.rows_stepped, attr.stride_h], called: the last window's first row}
  last_column: {product: [derived.columns_stepped, attr.stride_w], called: the last window's first column}
  pooled_height: {sum: [derived.last_row, attr.filter_height], called: the height that the windows span}
  pooled_width: {sum: [derived.last_column, attr.filter_width], called: the width that the windows span}
  stacked_rows: {product: [input.0.shape.0, input.0.shape.1]}
  all_but_two: {product: [input.0.shape.sorted.from_2], called: the product of all but the two smallest dimensions}
  all_but_batch_and_one: {product: [input.0.shape.from_1.sorted.from_1], called: the product of all but the first and the smallest other dimension}
  convolved_height: {sum: [derived.last_row, input.filter.shape.1], called: the height that the windows span}
  convolved_width: {sum: [derived.last_column, input.filter.shape.2], called: the width that the windows span}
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
    except: [ARG_MAX]
  - require: {input.@data.type: $NARROW_TYPES, output.@data.type: $NARROW_TYPES}
    except: [ADD, ARG_MAX, BATCH_MATMUL, EXPAND_DIMS, FULLY_CONNECTED, MIRROR_PAD, MUL, NEG, RESHAPE, SQUEEZE, SUB, SUM, TRANSPOSE]
  - require: {input.*.shape.from_1.static: true, output.*.shape.from_1.static: true}
  - require: {output.*.rank: {min: 1}}
    errata:
      - The report asks only for constant shapes. Vela also takes a scalar that is not constant to have no shape, and refuses it.
  - when: {input.0.constant: false}
    require: {input.0.rank: {min: 1}}
  - when: {input.1.constant: false}
    require: {input.1.rank: {min: 1}}
  - when: {input.@data.type: {some: $NARROW_TYPES}}
    require: {input.@data.quantized: true}
    except: [ARG_MAX, EXPAND_DIMS, MIRROR_PAD, PAD, PADV2, PRELU, QUANTIZE, TRANSPOSE]
    errata:
      - The report asks for quantisation on every feature map. Vela does not look for it on `int32` tensors.
  - when: {output.@data.type: {some: $NARROW_TYPES}}
    require: {output.@data.quantized: true}
    except: &unquantised [ARG_MAX, EXPAND_DIMS, MIRROR_PAD, PAD, PADV2, QUANTIZE, TRANSPOSE]
  - require: {input.@data.scale: {below: 4294967296}, output.@data.scale: {below: 4294967296}}
    except: *unquantised
    errata:
      - The report asks for positive scales. Vela takes negative ones, and refuses those from 2³² up.
  - when: {input.@data.quantized: {some: true}}
    require: {output.@data.scale: {not: 0}}
    effect: crash
  - require: {input.*.per_axis: false, output.*.per_axis: false}
    except: [CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
  - when: {input.@data.type: {some: int32}}
    require: {input.@data.zero_point: 0}
    except: &any-zero-point [AVERAGE_POOL_2D, RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR, UNIDIRECTIONAL_SEQUENCE_LSTM]
  - when: {output.@data.type: {some: int32}}
    require: {output.@data.zero_point: 0}
    except: *any-zero-point
  - when: {input.@data.type: {some: uint8}}
    require: {input.@data.zero_point: {min: 0}}
    except: *any-zero-point
  - when: {output.@data.type: {some: uint8}}
    require: {output.@data.zero_point: {min: 0}}
    except: *any-zero-point

shared_limits:
  activation:
    - forbid: {attr.fused_activation_function: SIGN_BIT}
    - when: {output.0.type: int32}
      require: {attr.fused_activation_function: NONE}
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
    - when: {input.bias.type: int64, input.bias.constant: true}
      require: {input.bias.value: {max: 1099511627775}}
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
    when: {input.filter.constant: true}
    require: {input.filter.value.abs_sum_0: {max: 8323072}}
    note: Each slice is one output channel, and the zero point is subtracted first.
  constant-filter:
    require: {input.filter.constant: true}
    effect: crash
    errata:
      - The report does not ask for constant weights.
  arithmetic:
    - use: activation
    - require: {input.rhs.type: {same_as: input.lhs.type}}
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
    - when:
        any:
          - {attr.stride_h: {above: 3}, output.0.shape.1: {above: 1}}
          - {attr.stride_w: {above: 3}, output.0.shape.2: {above: 1}}
      require:
        derived.pooled_height: {max: input.0.shape.1}
        derived.pooled_width: {max: input.0.shape.2}
      note: That is, nothing is padded.
      errata: &strides
        - The report allows a stride above 3 only with `VALID` padding. `SAME` does too if it pads nothing, and any stride does along an axis where the output has size 1.
  single-batch:
    - when: {input.0.shape.-4.static: true}
      require: {input.0.shape.-4: 1}
      effect: crash
      errata:
        - The report sets no limit on the batch.
    - when: {input.0.shape.-5.static: true}
      require: {input.0.shape.-5: 1}
      effect: crash
    - when: {input.0.shape.-6.static: true}
      require: {input.0.shape.-6: 1}
      effect: crash
  extreme:
    - use: reduction
    - use: same-type
    - when: {attr.keep_dims: false, input.axis.value: {some: -1}, output.0.shape.-1.static: true}
      require: {output.0.shape.-1: {max: 65536}}
      effect: crash
    - when: {attr.keep_dims: false, input.axis.value: {some: -2}, output.0.shape.-2.static: true}
      require: {output.0.shape.-2: {max: 65536}}
      effect: crash
  reduction:
    - require: {input.axis.constant: true}
      effect: crash
  resize:
    - when: {input.0.shape.0.static: true, input.0.shape.0: {above: 1}}
      require: {any: [{input.0.shape.1: 1, input.0.shape.2: 1}, {output.0.shape: {same_as: input.0.shape}}]}
      effect: crash
      errata:
        - The report sets no limit on the batch.
    - when: {attr.align_corners: false}
      require:
        any:
          - {input.0.shape.1: 1, input.0.shape.2: 1}
          - {derived.height_factor: [1, 2, 4, 8], derived.width_factor: {same_as: derived.height_factor}}
          - {input.0.shape.1: 1, output.0.shape.1: 1, derived.width_factor: $SCALE_FACTORS}
          - {input.0.shape.2: 1, output.0.shape.2: 1, derived.height_factor: $SCALE_FACTORS}
    - when: {attr.align_corners: true}
      require:
        any:
          - {input.0.shape.1: 1, input.0.shape.2: 1}
          - {derived.height_factor: 1, derived.width_factor: 1}
          - input.0.shape.1: {above: 1}
            input.0.shape.2: {above: 1}
            derived.aligned_height_factor: $SCALE_FACTORS
            derived.aligned_width_factor: {same_as: derived.aligned_height_factor}
          - {input.0.shape.1: 1, output.0.shape.1: 1, input.0.shape.2: {above: 1}, derived.aligned_width_factor: $SCALE_FACTORS}
          - {input.0.shape.2: 1, output.0.shape.2: 1, input.0.shape.1: {above: 1}, derived.aligned_height_factor: $SCALE_FACTORS}

patterns:
  dilated-convolution:
    nodes: [SPACE_TO_BATCH_ND, CONV_2D, BATCH_TO_SPACE_ND]
  dilated-depthwise-convolution:
    nodes: [SPACE_TO_BATCH_ND, DEPTHWISE_CONV_2D, BATCH_TO_SPACE_ND]

operators:
  tflite:
    ABS:
      limits:
        - use: same-type
    ADD:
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
        - require: {input.input.shape.-1: {max: 127}}
        - require: {input.axis.value: -1}
        - use: single-batch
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
      types: [int8]
      limits:
        - require: {output.0.shape.-1: {max: 65536}}
        - when: {attr.adj_x: false}
          require: {input.lhs.shape.-1: {max: 65536}}
        - when: {attr.adj_x: true}
          require: {input.lhs.shape.-2: {max: 65536}}
    BATCH_TO_SPACE_ND: {how: fused}
    CONCATENATION:
      limits:
        - use: activation
    CONV_2D:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, weight-sum, constant-filter]
        - when:
            any:
              - {attr.stride_h: {above: 3}, output.0.shape.1: {above: 1}}
              - {attr.stride_w: {above: 3}, output.0.shape.2: {above: 1}}
          require:
            attr.dilation_h_factor: 1
            attr.dilation_w_factor: 1
            derived.convolved_height: {max: input.0.shape.1}
            derived.convolved_width: {max: input.0.shape.2}
          note: That is, nothing is dilated or padded.
          errata: *strides
    DEPTHWISE_CONV_2D:
      types: $NARROW_TYPES
      limits:
        - use: [activation, weights, constant-filter]
        - when: {input.filter.constant: true}
          require: {input.filter.value.abs_sum_3: {max: 8323072}}
          note: Each slice is one output channel, and the zero point is subtracted first.
        - require: {attr.stride_h: {max: 3}, attr.stride_w: {max: 3}}
        - require: {output.0.shape.-1: {same_as: derived.multiplied_depth}}
          effect: crash
    ELU:
      types: [int8]
      limits: [{use: same-type}]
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
        - when: {input.filter.constant: false}
          require: {input.input.type: int8, input.input.shape.-1: {max: 65536}, output.0.shape.-1: {max: 65536}}
    GELU:
      types: [int8, uint8]
      limits: [{use: same-type}]
    HARD_SWISH:
      types: [int8, uint8]
      limits: [{use: [8-bit-input, same-type]}]
      errata:
        - The report allows `int16`. Vela stops with an error unless the input has 8 bits.
    LEAKY_RELU:
      types: $NARROW_TYPES
      limits:
        - use: same-type
    LOG:
      types: [int8, int16]
      limits:
        - require: {output.0.type: {same_as: input.0.type}}
    LOGISTIC:
      types: $NARROW_TYPES
    MAXIMUM:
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
        - when: {input.input.shape.-1.static: true}
          require: {input.input.shape.-1: {max: 65536}}
          effect: crash
    MINIMUM:
      limits:
        - use: same-quantisation
    MIRROR_PAD:
      limits: [{use: padding}]
    MUL:
      limits:
        - use: arithmetic
    NEG: supported
    PACK:
      limits:
        - when: {output.0.shape.-4.static: true, output.0.shape.-4: {above: 4096}}
          text: Vela takes so long that it may not finish.
    PAD:
      limits:
        - use: padding
    PADV2:
      limits:
        - use: padding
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
    REDUCE_MAX:
      limits:
        - use: extreme
    REDUCE_MIN:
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
          require:
            any:
              - {input.0.shape.1: 1, input.0.shape.2: 1}
              - {derived.height_factor: 2, derived.width_factor: 2}
          errata:
            - The report exempts an output of the input's size from its limits. With half-pixel centres, Vela refuses it.
    RESIZE_NEAREST_NEIGHBOR:
      limits:
        - use: resize
    REVERSE_V2:
      status: unsupported
      errata:
        - The report lists it, with a limit that no axis meets.
    RSQRT:
      types: [int8, int16]
      limits: [{use: same-type}]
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
        - when: {input.0.type: int16}
          require: {input.0.zero_point: 0, output.0.zero_point: 0}
          effect: crash
        - require: {input.0.shape.-1: {max: 65536}}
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
    SQUARED_DIFFERENCE: supported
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
      limits:
        - use: arithmetic
    SUM:
      limits:
        - use: reduction
        - when: {input.axis.value: {some: {not: -1}}}
          require: {input.input.shape.from_1: {max: 65536}}
          effect: crash
          errata:
            - The report sets no limit on sizes. To sum along any axis but the last, Vela transposes, which fails if that axis, all before it or all after it hold over 65,536 elements.
        - when: {input.axis.value: {some: {not: -1}}, input.input.shape.0.static: true}
          require: {input.input.shape.0: {max: 65536}}
          effect: crash
        - when: {input.axis.value: {some: 0}, input.input.rank: {min: 3}}
          require: {input.input.shape.from_1.product: {max: 65536}}
          effect: crash
        - when: {input.axis.value: {some: 1}, input.input.rank: {min: 4}}
          require: {input.input.shape.from_2.product: {max: 65536}}
          effect: crash
        - when: {input.axis.value: {some: 2}, input.input.rank: {min: 4}, input.input.static: true}
          require: {derived.stacked_rows: {max: 65536}}
          effect: crash
        - when: {input.axis.value: {some: {not: -1}}, input.input.rank: {min: 5}, input.input.static: true, input.input.shape.product: {above: 65536}}
          text: The dimensions before a summed axis, and those after it, may each hold at most 65,536 elements.
          effect: crash
    TANH:
      types: $NARROW_TYPES
    TILE:
      limits: [{use: constant-parameters}]
    TRANSPOSE:
      limits:
        - use: constant-parameters
        - require: {input.input.rank: {max: 8}}
        - require: {input.perm.type: int32}
          effect: crash
        - when: {input.input.type: int32}
          require: {input.perm.value: [[0], [0, 1], [1, 0], [0, 1, 2], [1, 0, 2], [0, 2, 1], [0, 1, 2, 3], [0, 2, 1, 3], [0, 1, 3, 2]]}
        - when: {input.input.type: int32, input.perm.value: [[0], [0, 1], [0, 1, 2], [0, 1, 2, 3]]}
          require: {input.input.shape.-1: {max: 32768}}
          errata:
            - The report allows an `int32` identity permutation a depth of 65,536. Vela stops at 32,768.
        - when: {input.input.type: int32, input.perm.value: [[1, 0, 2], [0, 2, 1, 3]]}
          require: {input.input.shape.-1: {max: 16384}}
        - when: {input.input.type: int32, input.perm.value: [[0, 2, 1, 3]], input.input.shape.0.static: true}
          require: {input.input.shape.0: 1}
        - when: {input.input.type: int32, input.perm.value: [[0, 1, 3, 2]], input.input.static: true}
          require: {derived.stacked_rows: {max: 65536}}
        - when: {input.perm.value: {not: {same_as: input.perm.value.sorted}}, input.input.static: true}
          require: {input.input.shape: {max: 65536}}
        - when: {input.perm.value: {not: {same_as: input.perm.value.sorted}}, input.input.static: false}
          require: {input.input.shape.from_1: {max: 65536}}
        - when: {input.perm.value: {not: {same_as: input.perm.value.sorted}}, input.input.rank: {min: 4}, input.input.static: true}
          require:
            any:
              - {derived.all_but_two: {max: 65536}}
              - {input.input.rank: 4, input.input.shape.0: 1, input.perm.value.0: 0}
              - {input.input.rank: 5, input.input.shape.0: 1, input.input.shape.1: 1, input.perm.value.0: 0, input.perm.value.1: 1}
        - when:
            input.perm.value: {not: {same_as: input.perm.value.sorted}}
            input.input.rank: {min: 4}
            input.input.static: false
          require:
            any:
              - {derived.all_but_batch_and_one: {max: 65536}}
              - {input.input.rank: 4, input.perm.value.0: 0}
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
        - require: {attr.stride_h: [1, 2], attr.stride_w: [1, 2]}
        - when: {attr.stride_h: 1, attr.stride_w: 2}
          require: {input.input.shape.1: 1, input.filter.shape.1: 1}
        - when: {attr.stride_h: 2, attr.stride_w: 1}
          require: {input.input.shape.2: 1, input.filter.shape.2: 1}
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
