format: 1
kind: backend
id: warning
name: Warning
release: "1.0"
operators:
  ai.onnx:
    Abs: {suppress: {unknown-operator: It silences nothing.}}
