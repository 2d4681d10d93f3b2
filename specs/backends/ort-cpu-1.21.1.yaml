# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.21.1
extends: ort-cpu@1.22.1

source:
  title: The kernel registry of onnxruntime 1.21.1

operators:
  com.microsoft:
    GatherBlockQuantized: {versions: 1, types: {T1: [int4, uint4], T2: [float32, float16]}}
    SparseAttention: {versions: 1, types: [float32]}
