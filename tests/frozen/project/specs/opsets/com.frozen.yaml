format: 1
kind: opset
id: com.frozen
name: Frozen operators
release: "3"
source: frozen-sdk
framework: onnx
newest: 2
custom: false
group: own_ops
url: https://example.org/ops/{name}
aliases: {SCALE: Scale}
errata:
  - {text: The guide calls it SCALE., operators: [Scale], opsets: 1-2}
operators:
  Scale:
    - version: 1
      opsets: 1-2
      label: v1
      url: https://example.org/scale
      deprecated: false
      function: false
      commutative: false
      attributes:
        mode: {type: string, default: fast, values: [fast, exact]}
        axes: {type: ints, implied: all_axes, axis_of: input}
        factor: {type: float, required: true}
      inputs:
        - {name: X, type: T}
        - {name: axis, optional: true, scalar: true, role: parameter, axis_of: input}
      outputs: [{name: Y, type: T, variadic: true}]
      types: {T: [float32, int8]}
