format: 1
kind: backend
id: acme
name: Acme
release: "1.0"
description: A small backend.
source: {title: A guide, url: "https://example.org/guide", date: "2026-12-01"}
devices: [A1]

opsets:
  ai.onnx: {through: 21}

values:
  BOUNDS: [0, .inf]

patterns:
  swish:
    nodes:
      - {operator: Sigmoid, id: gate, inputs: [x]}
      - {operator: Mul, inputs: [x, gate]}

operators:
  ai.onnx:
    Abs: {types: [float32, int8]}
    Neg: unsupported
    Sigmoid: {how: fused}
    Mul: supported
    Relu:
      limits:
        - require: {input.X.rank: 2}
    Softmax:
      limits:
        - {require: {input.0.rank: 2}, effect: slow}
    Tanh:
      limits:
        - text: Keep `a|b` <small> *and* see [the_guide](https://example.org/a_b).
      notes: ["Uses `lut_8` & [tables](https://example.org/t)."]
      errata: [The guide says `TanH`.]
