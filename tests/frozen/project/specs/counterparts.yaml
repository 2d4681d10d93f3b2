format: 1
kind: counterparts
groups:
  - {ai.onnx: [Mul], com.frozen: Scale}
