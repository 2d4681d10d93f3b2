format: 1
kind: backend
id: pair
name: Pair
release: "1.0"
devices: [P1, P2, P3]
computes_as: {float16: float32}
folds_constants: true
features: [{name: Sparsity, devices: [P1]}]

opsets:
  ai.onnx: {through: 20, unlisted: unknown}

patterns:
  pair:
    nodes: [{operator: Abs}, {operator: Mul}]

operators:
  ai.onnx:
    Abs: {types: [float32]}
    Add: {versions: 7-13}
    Cos: supported
    Erf: planned
    Exp: {devices: [P1]}
    Mul: supported
    Relu: supported
    Conv: {limits: [{require: {attr.group: {max: 8}}}]}
    Resize: {limits: [{require: {attr.mode: nearest}}]}
