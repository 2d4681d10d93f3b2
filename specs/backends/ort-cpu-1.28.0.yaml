# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.28.0
extends: ort-cpu@1.29.0

source:
  title: The kernel registry of onnxruntime 1.28.0

operators:
  ai.onnx:
    Cos: {versions: 7-22, types: [float32]}
    Gemm: {versions: 7-28, types: [float64, float32]}
    MatMul:
      - {versions: 1-8, types: [float64, float32]}
      - {versions: 9-13, types: $TYPES_6_FLOAT_INT_V2}
    TensorScatter: {versions: 24, types: $TYPES_14_FLOAT_INT_BOOL_STRING}
    Trilu: {versions: 14, types: [float64, float32, int64, bool]}
  com.microsoft:
    MRotaryEmbedding: remove
