# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.24.4
extends: ort-cpu@1.25.1

source:
  title: The kernel registry of onnxruntime 1.24.4

opsets:
  ai.onnx:
    through: 25
    accepts: 1-25

operators:
  ai.onnx:
    BitCast: remove
    CumProd: remove
    DeformConv: remove
    LpNormalization: {versions: 1-21, types: [float64, float32]}
    TensorScatter: remove
  com.microsoft:
    CausalConvWithState: remove
    LinearAttention: remove
