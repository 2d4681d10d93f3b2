format: 1
kind: backend
id: claims
name: Claims
release: "1.0"
devices: [C1]
operators:
  tflite:
    ABS: {types: [float32]}
    NEG:
      limits: [{text: Only on small tensors.}]
