# `opmatrix extract onnxruntime` rewrites all of this file, from that release.
format: 1
kind: backend
id: ort-cpu
name: ONNX Runtime CPU
release: 1.29.0
extends: ort-cpu@1.30.0

source:
  title: The kernel registry of onnxruntime 1.29.0

shared_limits:
  kernel-types-LayerNormalization-1:
    require:
      any:
        - {input.X.type: float64, output.Mean.type: float64, input.Scale.type: [float64]}
        - {input.X.type: float32, output.Mean.type: float32, input.Scale.type: [float32]}
  kernel-types-SimplifiedLayerNormalization-1:
    require:
      any:
        - {input.X.type: float64, output.inv_std_var.type: float64, input.scale.type: [float64]}
        - {input.X.type: float32, output.inv_std_var.type: float32, input.scale.type: [float32]}

operators:
  ai.onnx:
    Gemm: {versions: 7-28, types: [float64, float32, float16]}
    LayerNormalization:
      - versions: 1-16
        types: {T: [float64, float32, float16], V: [float64, float32, float16]}
        limits:
          - use: kernel-types-LayerNormalization-1
      - {versions: 17, types: {T: [float64, float32, float16], U: [float32]}}
    MatMul:
      - {versions: 1-8, types: [float64, float32, float16]}
      - {versions: 9-13, types: [float64, float32, float16, int64, int32, uint64, uint32]}
    SimplifiedLayerNormalization:
      versions: 1
      types: {T: [float64, float32, float16], V: [float64, float32, float16]}
      limits:
        - use: kernel-types-SimplifiedLayerNormalization-1
  com.microsoft:
    EngramGate: remove
    GatedAdd: remove
    GatedRMSNorm: remove
    LinearAttentionGate: remove
    NGramHashMapping: remove
    SkipLayerNormalization: {versions: 1, types: [float32, float16]}
    SkipSimplifiedLayerNormalization: {versions: 1, types: [float32, float16]}
