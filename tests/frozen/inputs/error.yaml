format: 1
kind: backend
id: error
name: Error
release: "1.0"
operators:
  ai.onnx:
    Rellu: supported
