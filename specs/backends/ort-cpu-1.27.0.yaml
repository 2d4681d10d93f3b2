# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.27.0
extends: ort-cpu@1.28.0

source:
  title: The kernel registry of onnxruntime 1.27.0

operators:
  ai.onnx:
    DepthToSpace:
      - {versions: 1-10, types: [float64, float32]}
      - {versions: 11-27, types: [float64, float32, uint8]}
    Range: {versions: 11-26, types: [float64, float32, int64, int32, int16]}
    SpaceToDepth: {versions: 1-27, types: [float64, float32]}
