format: 1
kind: backend
id: imported
name: imported
release: "2.0"

source:
  title: operators.md

opsets:
  ai.onnx: {through: 21}

operators:
  ai.onnx:
    Relu: {versions: 6-21, types: [float32, int8]}
    Conv:
      versions: 11+
      types: [float32]
      limits:
        - text: Kernels up to 7x7.
    Relu6:
      errata:
        - text: ai.onnx has no operator "Relu6".
          suppress: unknown-operator
    Erf: planned
    Loop:
      status: unsupported
      notes:
        - Unroll it first.
