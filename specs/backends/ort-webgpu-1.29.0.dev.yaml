# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-webgpu
name: ONNX Runtime WebGPU
release: 1.29.0.dev
description: The WebGPU execution provider of ONNX Runtime Web. What it lacks falls back to the CPU.
vendor: Microsoft
hardware: GPU
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, js/web/docs/webgpu-operators.md
  url: https://github.com/microsoft/onnxruntime/blob/main/js/web/docs/webgpu-operators.md
  date: "2026-07-20"
matching: kernel
unlisted: unsupported

opsets:
  ai.onnx: {through: 27, additions: onnxruntime-additions}
  com.ms.internal.nhwc: {custom: true}
  com.microsoft: {}

shared_limits:
  untuned:
    text: The kernel has not been tuned.
    effect: slow
  no-3d:
    require: {input.0.rank: {max: 4}}
    note: That rules out 3D convolution.
  no-aligned-downsampling:
    when: {attr.coordinate_transformation_mode: align_corners}
    require: {output.0.shape: {min: input.0.shape}}
    note: That rules out downsampling.
  no-ceil-mode:
    require: {attr.ceil_mode: 0}
    versions: 10+
    effect: crash
    errata:
      - The vendor's table does not give this limit. The provider takes the node, and [throws an error](https://github.com/microsoft/onnxruntime/issues/29070) when it runs.

errata:
  - text: The vendor's legend reads `11+` as 11 and above, but such a kernel matches that one version of its operator. Many operators have had newer versions since, such as Conv-22 and Reshape-23, and those have no kernel.
    suppress: overtaken-kernel

operators:
  ai.onnx:
    Abs: {versions: "6-12, 13+"}
    Acos: {versions: 7+}
    Acosh: {versions: 9+}
    Add: {versions: "7-12, 13, 14+"}
    ArgMax: {versions: "1-10, 11-12, 13+"}
    ArgMin: {versions: "1-10, 11-12, 13+"}
    Asin: {versions: 7+}
    Asinh: {versions: 9+}
    Atan: {versions: 7+}
    Atanh: {versions: 9+}
    AveragePool:
      versions: 7-9, 10, 11-18, 19+
      limits:
        - use: untuned
      notes:
        - Fused activations are not implemented yet.
    BatchNormalization: {versions: "7-8, 9-13, 14, 15+"}
    Cast: {versions: "6-8, 9-12, 13-18, 19-20, 21+"}
    Ceil: {versions: "6-12, 13+"}
    Clip: {versions: "6-10, 11, 12, 13+"}
    Concat: {versions: "1-3, 4-10, 11-12, 13+"}
    Conv:
      versions: 1-10, 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    ConvTranspose:
      versions: 1-10, 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    Cos: {versions: 7+}
    Cosh: {versions: 9+}
    CumSum: {versions: "11-13, 14+"}
    DepthToSpace: {versions: "11-12, 13+"}
    DequantizeLinear: {versions: "10-12, 13-18, 19-20, 21+"}
    Div: {versions: "7-12, 13, 14+"}
    Einsum: {versions: 12+}
    Elu: {versions: 6+}
    Equal: {versions: "7-10, 11-12, 13-18, 19+"}
    Erf: {versions: "9-12, 13+"}
    Exp: {versions: "6-12, 13+"}
    Expand: {versions: "8-12, 13+"}
    Flatten: {versions: "1-8, 9-10, 11-12, 13-20, 21+"}
    Floor: {versions: "6-12, 13+"}
    Gather: {versions: "1-10, 11-12, 13+"}
    GatherElements: {versions: "11-12, 13+"}
    GatherND: {versions: "11, 12, 13+"}
    Gelu: {versions: 20+}
    Gemm: {versions: "7-8, 9-10, 11-12, 13+"}
    GlobalAveragePool: {versions: 1+}
    GlobalMaxPool: {versions: 1+}
    Greater: {versions: "7-8, 9-12, 13+"}
    GreaterOrEqual: {versions: "12-15, 16+"}
    GridSample: {versions: 16-19}
    HardSigmoid: {versions: 6+}
    If: {versions: "1-10, 11-12, 13-18, 19-20, 21+"}
    InstanceNormalization: {versions: 6+}
    LayerNormalization:
      versions: 1-16, 17+
      errata:
        - ONNX added `LayerNormalization` in opset 17; before that, it is ONNX Runtime's own operator.
    LeakyRelu: {versions: "6-15, 16+"}
    Less: {versions: "7-8, 9-12, 13+"}
    LessOrEqual: {versions: "12-15, 16+"}
    Log: {versions: "6-12, 13+"}
    MatMul: {versions: "1-12, 13+"}
    MaxPool:
      versions: 1-7, 8-9, 10, 11, 12+
      limits:
        - use: untuned
        - use: no-ceil-mode
      notes:
        - Fused activations are not implemented yet.
    MemcpyFromHost:
      versions: 1+
      errata:
        - It is listed under `ai.onnx`, but is ONNX Runtime's own operator.
    MemcpyToHost:
      versions: 1+
      errata:
        - It is listed under `ai.onnx`, but is ONNX Runtime's own operator.
    Mul: {versions: "7-12, 13, 14+"}
    Neg: {versions: "6-12, 13+"}
    Not: {versions: 1+}
    Pad: {versions: "2-10, 11-12, 13-17, 18, 19-20, 21+"}
    Pow: {versions: "7-11, 12, 13-14, 15+"}
    Range: {versions: 11+}
    Reciprocal: {versions: "6-12, 13+"}
    ReduceL1: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceL2: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceLogSum: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceLogSumExp: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceMax: {versions: "1-10, 11, 12, 13-17, 18-19, 20+"}
    ReduceMean: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceMin: {versions: "1-10, 11, 12, 13-17, 18-19, 20+"}
    ReduceProd: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceSum: {versions: "1-10, 11-12, 13+"}
    ReduceSumSquare: {versions: "1-10, 11-12, 13-17, 18+"}
    Relu: {versions: "6-12, 13, 14+"}
    Reshape:
      versions: 5-12, 13, 14-18, 19-20, 21+
      notes:
        - It needs no GPU kernel, and has none.
    Resize:
      versions: 10, 11-12, 13-17, 18, 19+
      limits:
        - {use: no-aligned-downsampling, versions: 11+}
    ScatterND: {versions: "11-12, 13-15, 16-17, 18+"}
    Shape:
      versions: 1-12, 13-14, 15-18, 19-20, 21+
      notes:
        - It has no GPU kernel, and makes ONNX Runtime log a warning.
    Sigmoid: {versions: "6-12, 13+"}
    SimplifiedLayerNormalization:
      versions: 1+
      errata:
        - It is listed under `ai.onnx`, but is ONNX Runtime's own operator.
    Sin: {versions: 7+}
    Sinh: {versions: 9+}
    Slice: {versions: "1-9, 10, 11-12, 13+"}
    Softmax: {versions: "1-10, 11-12, 13+"}
    Split: {versions: "1, 2-10, 11-12, 13-17, 18+"}
    Sqrt: {versions: "6-12, 13+"}
    Squeeze: {versions: "1-10, 11-12, 13-20, 21+"}
    Sub: {versions: "7-12, 13, 14+"}
    Tan: {versions: 7+}
    Tanh: {versions: "6-12, 13+"}
    ThresholdedRelu: {versions: 10+}
    Tile: {versions: "6-12, 13+"}
    Transpose:
      versions: 1-12, 13-20, 21+
      limits:
        - use: untuned
    Unsqueeze: {versions: "1-10, 11-12, 13-20, 21+"}
    Where: {versions: "9-15, 16+"}
  com.microsoft:
    Attention:
      versions: 1+
      limits:
        - require: {input.3.present: false, input.4.present: false, output.1.present: false}
          note: These are `mask_index`, `past` and `present`.
    BiasAdd: {versions: 1+}
    BiasSplitGelu: {versions: 1+}
    FastGelu: {versions: 1+}
    FusedConv: {versions: 1+}
    GatherBlockQuantized: {versions: 1+}
    Gelu: {versions: 1+}
    GroupQueryAttention: {versions: 1+}
    MatMulNBits: {versions: 1+}
    MultiHeadAttention:
      versions: 1+
      limits:
        - require: {input.4.present: false, input.6.present: false, input.7.present: false}
          note: These are `key_padding_mask`, `past_key` and `past_value`.
        - require: {output.1.present: false, output.2.present: false}
          note: These are `present_key` and `present_value`.
    QuickGelu: {versions: 1+}
    RotaryEmbedding: {versions: 1+}
    SkipLayerNormalization: {versions: 1+}
    SkipSimplifiedLayerNormalization: {versions: 1+}
  com.ms.internal.nhwc:
    AveragePool:
      versions: 7-9, 10, 11-18, 19+
      limits:
        - use: untuned
      notes:
        - Fused activations are not implemented yet.
    BatchNormalization: {versions: "7-8, 9-13, 14, 15+"}
    Conv:
      versions: 1-10, 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    ConvTranspose:
      versions: 1-10, 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    DepthToSpace: {versions: "11-12, 13+"}
    GlobalAveragePool: {versions: 1+}
    GlobalMaxPool: {versions: 1+}
    GridSample: {versions: 16-19}
    InstanceNormalization: {versions: 6+}
    MaxPool:
      versions: 1-7, 8-9, 10, 11, 12+
      limits:
        - use: untuned
        - use: no-ceil-mode
      notes:
        - Fused activations are not implemented yet.
    Resize:
      versions: 10, 11-12, 13-17, 18, 19+
      limits:
        - {use: no-aligned-downsampling, versions: 11+}
