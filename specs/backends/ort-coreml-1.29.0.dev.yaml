# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: ort-coreml
name: ONNX Runtime Core ML
release: 1.29.0.dev
description: The Core ML execution provider of ONNX Runtime, building models in Apple's ML Program format.
vendor: Microsoft
hardware: mixed
fallback: ort-cpu
lowering: {shapes: fold, qdq: keep}
source:
  title: onnxruntime, tools/ci_build/github/apple/coreml_supported_mlprogram_ops.md
  url: https://github.com/microsoft/onnxruntime/blob/main/tools/ci_build/github/apple/coreml_supported_mlprogram_ops.md
  date: "2026-07-20"

opsets:
  ai.onnx: {through: 27, additions: onnxruntime-additions}
  com.microsoft: {}

shared_limits:
  2d-pooling:
    require: {input.X.rank: 4}
    note: That is, it has two spatial axes.
  constant-b:
    require: {input.B.constant: true}

operators:
  ai.onnx:
    Add: supported
    And:
      limits:
        - require: {input.*.type: bool}
          suppress: {unbreakable-limit: "The vendor states it, though ONNX allows no other type."}
    ArgMax:
      status: supported
      errata:
        - The vendor writes `Argmax`; ONNX spells it `ArgMax`.
    AveragePool:
      limits:
        - use: 2d-pooling
    Cast: supported
    Clip: supported
    Concat: supported
    Conv:
      limits:
        - {require: {input.X.rank: [3, 4]}, note: "That is, it has one or two spatial axes."}
        - use: constant-b
    ConvTranspose:
      limits:
        - require: {input.W.constant: true}
        - use: constant-b
        - forbid: {attr.auto_pad: [SAME_UPPER, SAME_LOWER]}
        - require: {attr.kernel_shape: {same_as: input.W.shape.from_2}}
        - require: {attr.output_shape.present: false}
        - require: {attr.output_padding: 0}
      errata:
        - The vendor writes `padding_type`; ONNX calls this attribute `auto_pad`.
    Cos: supported
    DepthToSpace:
      limits:
        - {when: {attr.mode: CRD}, require: {input.input.static: true}, versions: 11+}
    Ceil: supported
    Div: supported
    Elu: supported
    Erf: supported
    Exp: supported
    GatherND:
      limits:
        - {require: {attr.batch_dims: 0}, versions: 12+}
    Gemm:
      limits:
        - use: constant-b
    Gelu: supported
    GlobalAveragePool:
      limits:
        - use: 2d-pooling
    GlobalMaxPool:
      limits:
        - use: 2d-pooling
    GridSample:
      limits:
        - require: {input.X.rank: 4}
        - {require: {attr.mode: bilinear}, versions: 16-19}
        - {require: {attr.mode: linear}, versions: 20+}
        - forbid:
            attr.mode: [linear, bilinear]
            attr.padding_mode: reflection
            attr.align_corners: 0
      errata:
        - The vendor also allows `zeros` for `mode`, but that is a value of `padding_mode`. Its `linear` is spelt `bilinear` before opset 20.
    GroupNormalization: supported
    HardSigmoid: supported
    Identity: supported
    InstanceNormalization: supported
    LayerNormalization: supported
    LeakyRelu: supported
    MatMul:
      limits:
        - require: {attr.transA: 0, attr.alpha: 1.0, attr.beta: 1.0}
          errata:
            - text: These are attributes of `Gemm`, for which the limit was probably meant; `MatMul` has none.
              suppress: unknown-attribute
    MaxPool:
      limits:
        - use: 2d-pooling
    Max: supported
    Mul: supported
    Pow:
      limits:
        - require: {input.*.type: float32}
    PRelu: supported
    Reciprocal:
      notes:
        - Core ML's operation takes an epsilon, 0.0001 by default, that ONNX's does not have.
    ReduceSum: supported
    ReduceMean: supported
    ReduceMax: supported
    Relu: supported
    Reshape: supported
    Resize:
      limits:
        - text: Only some combinations of attributes and inputs run, and the vendor leaves it to the source code to say which.
      links:
        - url: https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/providers/coreml/builders/impl/resize_op_builder.cc
          title: resize_op_builder.cc
    Round: supported
    Shape: supported
    Sin: supported
    Slice:
      limits:
        - require:
            input.starts.constant: true
            input.ends.constant: true
            input.axes.constant: true
            input.steps.constant: true
          versions: 10+
    Softplus: supported
    Split:
      limits:
        - {require: {input.split.constant: true}, versions: "1, 13+"}
      errata:
        - The vendor writes `splits`; ONNX calls this input `split`.
    Sub: supported
    Sigmoid: supported
    Softmax: supported
    Sqrt: supported
    Squeeze: supported
    Tanh: supported
    Tile:
      limits:
        - require: {input.input.rank: {max: 5}}
      notes:
        - The input `repeats` need not be constant.
    Transpose: supported
    Unsqueeze: supported
    Where:
      limits:
        - require: {input.X.type: [float32, float16], input.Y.type: [float32, float16]}
  com.microsoft:
    QuickGelu:
      how: decomposed
      notes:
        - ONNX Runtime's `QuickGeluFusion` creates it, and Core ML runs it as a sigmoid between two multiplications.
    FusedConv:
      how: decomposed
      notes:
        - ONNX Runtime's `ConvActivationFusion` creates it, and Core ML runs it as a convolution followed by `Clip`, `HardSigmoid`, `LeakyRelu`, `Relu`, `Sigmoid` or `Tanh`.
