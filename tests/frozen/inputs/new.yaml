format: 1
kind: backend
id: pair
name: Pair
release: "2.0"
devices: [P1, P2]
folds_constants: false

opsets:
  ai.onnx: {through: 21, unlisted: unsupported, functions: expand}

patterns:
  other:
    nodes: [{operator: Mul}, {operator: Abs}]

operators:
  ai.onnx:
    Abs: {types: [float32, int8]}
    Add: {versions: 7+}
    Erf: unsupported
    Exp: supported
    Mul: {how: fused}
    Relu: {limits: [{require: {input.X.rank: 4}}]}
    Conv: {limits: [{require: {attr.group: 1}}]}
    Resize: {limits: [{require: {attr.mode: linear}}]}
