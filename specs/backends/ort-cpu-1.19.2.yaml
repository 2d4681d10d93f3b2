# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.19.2
extends: ort-cpu@1.20.1

source:
  title: The kernel registry of onnxruntime 1.19.2

operators:
  ai.onnx:
    ArgMax:
      - {versions: 1-10, types: [float32, int32, int8, uint8]}
      - {versions: 11-13, types: [float64, float32, int32, int8, uint8]}
    ArgMin:
      - {versions: 1-10, types: [float32, int32]}
      - {versions: 11-13, types: [float64, float32, int32]}
    LayerNormalization:
      - versions: 1-16
        types: {T: [float64, float32], V: [float64, float32]}
        limits:
          - use: kernel-types-LayerNormalization-1
      - {versions: 17, types: {T: [float64, float32], U: [float32]}}
    QLinearMatMul:
      versions: 10-20
      types: [int8, uint8]
      limits:
        - use: kernel-types-QLinearMatMul-10
        - require: {input.a_zero_point.shape.product: 1, input.y_zero_point.shape.product: 1}
    ReduceL1: {versions: 1-18, types: [float32, int64, int32]}
    ReduceL2: {versions: 1-18, types: [float32, int64, int32]}
    ReduceLogSum: {versions: 1-27, types: [float32, int64, int32]}
    ReduceMean: {versions: 1-18, types: [float64, float32, int32]}
    ReduceProd: {versions: 1-18, types: [float32, int64, int32]}
    SimplifiedLayerNormalization:
      versions: 1
      types: {T: [float64, float32], V: [float64, float32]}
      limits:
        - use: kernel-types-SimplifiedLayerNormalization-1
  com.microsoft:
    DecoderMaskedMultiHeadAttention: remove
    DynamicTimeWarping: remove
    GatherBlockQuantized: remove
    GroupQueryAttention: {versions: 1, types: [float32]}
    MatMulNBits: {versions: 1, types: {T1: [float32], T3: [float32, uint8]}}
    RotaryEmbedding: {versions: 1, types: [float32]}
    SkipLayerNormalization: {versions: 1, types: [float32]}
    SkipSimplifiedLayerNormalization: {versions: 1, types: [float32]}
    UnfoldTensor: remove
