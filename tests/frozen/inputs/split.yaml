format: 1
kind: backend
id: split
name: Split NPU
release: "1"
fallback: host
unlisted: unsupported
operators:
  ai.onnx:
    Abs: supported
    Neg: {types: [int8], workaround: Multiply by -1.}
