format: 1
kind: backend
id: frozen
name: Frozen NPU
release: 1.9
description: A backend that never changes.
source: {title: A guide, url: "https://example.org/guide", date: "2026-12-01"}
template: layer-table
devices: [F1, F2]
target: frozen-128
through: 21
matching: opset
unlisted: unsupported
computes_as: {float16: float32}
folds_constants: true

opsets:
  ai.onnx: {accepts: 7-21, functions: expand}
  ai.onnx.ml: {through: 3, matching: kernel, unlisted: unknown, functions: expand-unchanged}
  com.frozen: {through: 2}
  com.other: {custom: true, group: other_ops}
  tflite:

values:
  MODES: [nearest, linear]
  FLOATS: [FP32, tensor(float16)]

derived:
  area: {product: [attr.kernel_shape], called: the kernel area}
  padding: {sum: [attr.pads, 0]}
  growth: {ratio: [output.0.shape.2, input.0.shape.2]}
  spare: {difference: [input.0.rank, 2]}
  axis_length: {pick: [input.0.shape, attr.axis]}

shared_limits:
  images: {require: {input.0.rank: 4}}
  modes:
    - require: {attr.mode: $MODES}

limits:
  - require: {input.@data.shape.from_1.static: true}
    except: [Shape, tflite/ADD]

layers:
  ConvLayer: {notes: [The main layer.], links: ["https://example.org/conv"], errata: [Once misnamed.]}
  GateLayer:

patterns:
  swish:
    opset: ai.onnx
    layer: GateLayer
    notes: One pass.
    nodes:
      - {operator: Sigmoid, id: gate, inputs: [x], when: {input.0.rank: 4}}
      - {operator: Mul, inputs: [x, gate], limits: [{use: images}]}

operators:
  ai.onnx:
    Abs: supported
    Erf: planned
    Loop: unsupported
    Shape: {how: folded}
    Sigmoid: {how: fused}
    Mul: {how: decomposed, layer: [ConvLayer, GateLayer]}
    Add:
      - {versions: [7-12, 13], types: $FLOATS}
      - {versions: 14+, types: {T: [float32, int8]}, devices: F1}
    Conv:
      status: supported
      layer: ConvLayer
      limits:
        - use: [images]
        - require: {input.@weights.constant: true, input.B.present: false, input.count: {max: 2}}
        - when: {attr.strides: {some: {above: 1}}}
          require: {derived.area: {below: 50}, attr.pads.first_half: {same_as: attr.pads.second_half}}
          devices: [F2]
          note: Strided only.
        - forbid: {attr.dilations: {every: {not: 1}}, attr.group: {multiple_of: 2}}
          effect: wrong-result
          links: [{url: "https://example.org/bug", title: the bug}]
        - require:
            any: [{attr.kernel_shape: [[1, 1], [3, 3]]}, {derived.padding: 0}]
            all: [{attr.strides.length: 2}, {derived.spare: {min: 1}}]
    ConvTranspose:
      limits: [{limits_of: ai.onnx/Conv}]
    Resize:
      limits:
        - use: modes
        - require: {derived.growth: {power_of: 2}, input.scales.value.-1: {max: 8}}
          versions: 11+
    Softmax:
      limits:
        - require: {derived.axis_length: {max: 1e3}, output.0.static: true}
          effect: slow
    Gather:
      limits: [{text: Indices must be in range., effect: crash}]
    Relu6:
      errata: [{text: ONNX has no Relu6., suppress: unknown-operator}]
    Swish:
      suppress: {operator-not-covered: It is announced early.}
  ai.onnx.ml:
    Binarizer: {versions: 1+}
  com.frozen:
    Scale: {limits: [{require: {attr.mode: fast, attr.factor.present: true}}]}
  com.other:
    Anything: supported
  tflite:
    CONV_2D:
      limits:
        - require:
            input.*.quantized: true
            input.input.per_axis: false
            input.filter.zero_point: 0
            input.filter.scale: {above: 0}
            input.filter.value.abs_sum_0: {max: 1000}
            input.@bias.type: int32
            input.filter.shape.product: {max: 4096}

features:
  - {name: Sparsity, devices: [F2], footnote: Weights only.}
validated:
  - {name: ONNX, version: 1.10, note: Opset 21.}
notes: [A note.]
links: ["https://example.org"]
errata: [The guide has no date.]
