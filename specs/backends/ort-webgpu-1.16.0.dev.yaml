# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-webgpu
name: ONNX Runtime WebGPU
release: 1.16.0.dev
description: The WebGPU execution provider of ONNX Runtime Web. What it lacks falls back to the CPU.
vendor: Microsoft
hardware: GPU
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, js/web/docs/webgpu-operators.md
  url: https://github.com/microsoft/onnxruntime/blob/0df2e14038/js/web/docs/webgpu-operators.md
  date: "2023-08-02"
matching: kernel
unlisted: unsupported

opsets:
  ai.onnx: {through: 19, additions: onnxruntime-additions}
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
      versions: 7-9, 10, 11+
      limits:
        - use: untuned
      notes:
        - Fused activations are not implemented yet.
      errata:
        - text: The vendor's legend reads `11+` as 11 and above, but that kernel does not match AveragePool-19, which existed.
          suppress: overtaken-kernel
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
    Div: {versions: "7-12, 13, 14+"}
    Elu: {versions: 6+}
    Erf: {versions: "9-12, 13+"}
    Exp: {versions: "6-12, 13+"}
    Expand: {versions: "8-12, 13+"}
    Flatten: {versions: "1-8, 9-10, 11-12, 13+"}
    Floor: {versions: "6-12, 13+"}
    Gemm:
      versions: 7-8, 9-10, 11+
      errata:
        - text: The vendor's legend reads `11+` as 11 and above, but that kernel does not match Gemm-13, which existed.
          suppress: overtaken-kernel
    GlobalAveragePool: {versions: 1+}
    GlobalMaxPool: {versions: 1+}
    LeakyRelu: {versions: "6-15, 16+"}
    MatMul: {versions: "1-12, 13+"}
    MaxPool:
      versions: 1-7, 8-9, 10, 11, 12+
      limits:
        - use: untuned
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
    Pow: {versions: "7-11, 12, 13-14, 15+"}
    Reciprocal: {versions: "6-12, 13+"}
    ReduceL1: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceL2: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceLogSum: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceLogSumExp: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceMax: {versions: "1-10, 11, 12, 13-17, 18+"}
    ReduceMean: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceMin: {versions: "1-10, 11, 12, 13-17, 18+"}
    ReduceProd: {versions: "1-10, 11-12, 13-17, 18+"}
    ReduceSum: {versions: "1-10, 11-12, 13+"}
    ReduceSumSquare: {versions: "1-10, 11-12, 13-17, 18+"}
    Relu: {versions: "6-12, 13, 14+"}
    Reshape:
      versions: 5-12, 13, 14+
      notes:
        - It needs no GPU kernel, and has none.
      errata:
        - text: The vendor's legend reads `14+` as 14 and above, but that kernel does not match Reshape-19, which existed.
          suppress: overtaken-kernel
    Resize:
      versions: 10, 11-12, 13-17, 18, 19+
      limits:
        - use: no-aligned-downsampling
          versions: 11+
    Shape:
      versions: 1-12, 13-14, 15+
      notes:
        - It has no GPU kernel, and makes ONNX Runtime log a warning.
      errata:
        - text: The vendor's legend reads `15+` as 15 and above, but that kernel does not match Shape-19, which existed.
          suppress: overtaken-kernel
    Sigmoid: {versions: "6-12, 13+"}
    Sin: {versions: 7+}
    Sinh: {versions: 9+}
    Slice: {versions: "1-9, 10, 11-12, 13+"}
    Softmax: {versions: "1-10, 11-12, 13+"}
    Split: {versions: "1, 2-10, 11-12, 13-17, 18+"}
    Sqrt: {versions: "6-12, 13+"}
    Squeeze: {versions: "1-10, 11-12, 13+"}
    Sub: {versions: "7-12, 13, 14+"}
    Tan: {versions: 7+}
    ThresholdedRelu: {versions: 10+}
    Transpose:
      versions: 1-12, 13+
      limits:
        - use: untuned
    Unsqueeze: {versions: "1-10, 11-12, 13+"}
  com.ms.internal.nhwc:
    AveragePool:
      versions: 11+
      limits:
        - use: untuned
      notes:
        - Fused activations are not implemented yet.
    Conv:
      versions: 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    ConvTranspose:
      versions: 11+
      limits:
        - use: untuned
        - use: no-3d
      notes:
        - Fused activations are not implemented yet.
    GlobalAveragePool: {versions: 1+}
    GlobalMaxPool: {versions: 1+}
    MaxPool:
      versions: 11, 12+
      limits:
        - use: untuned
      notes:
        - Fused activations are not implemented yet.
    Resize:
      versions: 10, 11-12, 13-17, 18, 19+
      limits:
        - use: no-aligned-downsampling
          versions: 11+
  com.microsoft:
    Gelu: {versions: 1+}
