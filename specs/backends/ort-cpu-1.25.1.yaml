# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.25.1
extends: ort-cpu@1.26.0

source:
  title: The kernel registry of onnxruntime 1.25.1

operators:
  ai.onnx:
    TopK:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-24, types: [float64, float32, int64, int32]}
  com.microsoft:
    FusedMatMul: {versions: 1, types: [float32]}
