# yaml-language-server: $schema=../schema/backend.schema.json
# An example to edit. To start from a table that you have, see `opmatrix import --help`.
format: 1
kind: backend
id: my-backend
name: My backend
release: "1.0"

opsets:
  ai.onnx: {through: 21}

operators:
  ai.onnx:
    Add: supported
    Relu: {versions: 13+, types: [float32, int8]}
    Conv:
      limits:
        - require: {input.X.rank: 4}
        - require: {input.W.constant: true}
    Resize:
      limits:
        - require: {attr.mode: [nearest, linear]}
    Loop: unsupported
