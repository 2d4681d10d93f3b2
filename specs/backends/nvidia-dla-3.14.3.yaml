# yaml-language-server: $schema=../schema/backend.schema.json
format: 1
kind: backend
id: nvidia-dla
name: NVIDIA DLA
release: "3.14.3"
description: The Deep Learning Accelerator in NVIDIA's Orin chips, as reached through TensorRT 8.6.12.
vendor: NVIDIA
hardware: NPU
fallback: tensorrt
lowering: {shapes: fold, qdq: keep}
source:
  title: Deep-Learning-Accelerator-SW, operators/README.md
  url: https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/README.md
  date: "2024-06-10"

opsets:
  ai.onnx: {through: 17}

notes:
  - The release is that of the DLA software in DRIVE OS 6.0.9.1. JetPack 6 has 3.14.1 with TensorRT 8.6.2, and so lacks the operators that need 8.6.12.
  - Each status is that through TensorRT. An operator that you must rebuild from others yourself counts as unsupported, and has a workaround.
  - "[NVIDIA's guide](https://docs.nvidia.com/deeplearning/tensorrt/developer-guide/index.html#dla-lay-supp-rest) has restrictions on all layers, and more on each kind. They are not entered here, so a model that passes a check may still break one."
  - The other nodes run on the GPU only if GPU fallback is allowed when the engine is built. A check takes it to be, and judges them by the newest `tensorrt` spec.

operators:
  ai.onnx:
    Abs:
      notes:
        - NVIDIA's guide restricts it, under "Unary".
    Acos:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Acosh:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Add:
      notes:
        - NVIDIA's guide restricts it, under "Scale" and "ElementWise".
    And:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [And.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/And.py).
    Asin:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Asinh:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Atan:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Atanh:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "Unary".
    AveragePool:
      notes:
        - NVIDIA's guide restricts it, under "Pooling".
    BatchNormalization:
      notes:
        - NVIDIA's guide restricts it, under "Scale".
    Ceil:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Celu:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Clip:
      notes:
        - NVIDIA's guide restricts it, under "Activation".
    Concat:
      notes:
        - NVIDIA's guide restricts it, under "Concatenation".
    Constant:
      how: folded
      notes:
        - The folding may happen only if GPU fallback is allowed, though the result stays on the DLA.
    ConstantOfShape:
      how: folded
      limits:
        - require: {input.input.constant: true}
          note: It is worked out when the engine is built.
    Conv:
      notes:
        - NVIDIA's guide restricts it, under "Convolution and Fully Connected".
    ConvTranspose:
      notes:
        - NVIDIA's guide restricts it, under "Deconvolution".
    Cos:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "Unary".
    Cosh:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    CumSum:
      status: unsupported
      workaround: If `axis` is 1, use a convolution with a 1x1 kernel.
    DepthToSpace:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [DepthToSpace.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/DepthToSpace.py).
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    DequantizeLinear:
      status: unsupported
      workaround: Turn the pairs of quantise and dequantise nodes into `int8` scales, for implicit quantisation.
    Div:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "ElementWise".
      errata:
        - The vendor lists `Div` twice. The second row stands where `Pow` would, and was probably meant for it.
    Elu:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Equal:
      notes:
        - NVIDIA's guide restricts it, under "Comparison".
    Erf:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Exp:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Expand:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Flatten: unsupported
    Floor:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Gather:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Gather.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Gather.py).
    GatherElements:
      status: unsupported
      workaround: Rebuild it from other operators, along the lines of NVIDIA's [Gather.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Gather.py).
    GatherND:
      status: unsupported
      workaround: Rebuild it from other operators, along the lines of NVIDIA's [Gather.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Gather.py).
    Gemm:
      limits:
        - require: {input.B.constant: true}
      notes:
        - TensorRT may turn it into a 1x1 convolution.
        - NVIDIA's guide restricts it, under "Convolution and Fully Connected".
    GlobalAveragePool:
      status: unsupported
      notes:
        - The DLA software has it, but TensorRT does not offer it.
    GlobalLpPool:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    GlobalMaxPool:
      notes:
        - It needs TensorRT 8.6.12. Before that, use a series of `MaxPool` nodes.
        - NVIDIA's guide restricts it, under "Reduce".
      errata:
        - The vendor lists `GlobalMaxPool` twice. The second row stands among the reductions, and was probably meant for `ReduceMax`.
    Greater:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "Comparison".
    GreaterOrEqual:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    GroupNormalization:
      status: unsupported
      notes:
        - The DLA software can build it from means, a square root and element-wise arithmetic, from 3.14.0 on. TensorRT does not offer that.
    GRU:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [GRU.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/GRU.py).
    HardSigmoid:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    HardSwish:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Identity:
      status: unsupported
      workaround: Use a `BatchNormalization` or a `Slice` that changes nothing.
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    InstanceNormalization:
      status: unsupported
      notes:
        - The DLA software can build it from means, a square root and element-wise arithmetic, from 3.14.0 on. TensorRT does not offer that.
    LayerNormalization:
      status: unsupported
      notes:
        - The DLA software can build it from means, a square root and element-wise arithmetic, from 3.14.0 on. TensorRT does not offer that.
    LeakyRelu:
      notes:
        - NVIDIA's guide restricts it, under "Activation".
    Less:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "Comparison".
    LessOrEqual:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Log:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    LogSoftmax:
      status: unsupported
      notes:
        - The DLA software can build it from `Softmax` and `Log`, from 3.14.0 on. TensorRT does not offer that.
    LpNormalization:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    LpPool:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    LRN:
      notes:
        - NVIDIA's guide restricts it, under "LRN".
    LSTM:
      status: unsupported
      workaround: Rebuild it from other operators, along the lines of NVIDIA's [GRU.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/GRU.py).
    MatMul:
      limits:
        - require: {input.B.constant: true}
      notes:
        - TensorRT may turn it into a 1x1 convolution.
        - NVIDIA's guide restricts it, under "Convolution and Fully Connected".
    Max:
      notes:
        - NVIDIA's guide restricts it, under "ElementWise".
    MaxPool:
      notes:
        - NVIDIA's guide restricts it, under "Pooling".
    Mean:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    MeanVarianceNormalization:
      status: unsupported
      notes:
        - The DLA software can build it from means, a square root and element-wise arithmetic, from 3.14.0 on. TensorRT does not offer that.
    Min:
      status: unsupported
      notes:
        - The DLA software has it, but TensorRT does not offer it.
    Mish:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Mod:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Mul:
      notes:
        - NVIDIA's guide restricts it, under "Scale" and "ElementWise".
    Neg:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Neg.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Neg.py).
    Not:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Not.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Not.py).
    Or:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Or.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Or.py).
    Pad:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    PRelu:
      notes:
        - NVIDIA's guide restricts it, under "Parametric ReLU".
    QuantizeLinear:
      status: unsupported
      workaround: Turn the pairs of quantise and dequantise nodes into `int8` scales, for implicit quantisation.
    Reciprocal:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    ReduceL1:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    ReduceL2:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    ReduceLogSum:
      status: unsupported
      notes:
        - The DLA software can build it from `ReduceSum` and `Log`, from 3.14.0 on. TensorRT does not offer that.
      errata:
        - The vendor has swapped the recipes of `ReduceLogSum` and `ReduceLogSumExp`.
    ReduceLogSumExp:
      status: unsupported
      notes:
        - The DLA software can build it from `Exp`, `ReduceSum` and `Log`, from 3.14.0 on. TensorRT does not offer that.
      errata:
        - The vendor has swapped the recipes of `ReduceLogSum` and `ReduceLogSumExp`.
    ReduceMean:
      status: unsupported
      workaround: Use a series of `AveragePool` or `Conv` nodes.
      notes:
        - The DLA software has it, but TensorRT does not offer it.
    ReduceMin:
      status: unsupported
      notes:
        - The DLA software has it, but TensorRT does not offer it.
    ReduceSum:
      status: unsupported
      workaround: Use `Conv` nodes, or average with `AveragePool` and scale the result back up.
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    ReduceSumSquare:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Relu:
      notes:
        - NVIDIA's guide restricts it, under "Activation".
    Reshape:
      notes:
        - NVIDIA's guide restricts it, under "Shuffle".
    Resize:
      notes:
        - NVIDIA's guide restricts it, under "Resize".
    RNN:
      status: unsupported
      workaround: Rebuild it from other operators, along the lines of NVIDIA's [GRU.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/GRU.py).
    Round:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Scatter:
      status: unsupported
      workaround: Rebuild it from other operators, along the lines of NVIDIA's [ScatterElements.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/ScatterElements.py).
    ScatterElements:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [ScatterElements.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/ScatterElements.py).
    Selu:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Shape:
      how: folded
      limits:
        - require: {input.data.static: true}
          note: It is worked out when the engine is built.
    Shrink:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Sigmoid:
      notes:
        - NVIDIA's guide restricts it, under "Activation".
    Sign:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Sin:
      notes:
        - It needs TensorRT 8.6.12.
        - NVIDIA's guide restricts it, under "Unary".
    Sinh:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Slice:
      notes:
        - NVIDIA's guide restricts it, under "Slice".
    Softmax:
      notes:
        - NVIDIA's guide restricts it, under "SoftMax".
    Softplus:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Softsign:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    SpaceToDepth:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [SpaceToDepth.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/SpaceToDepth.py).
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Split:
      notes:
        - The parser turns it into slices.
        - NVIDIA's guide restricts it, under "Slice".
    Sqrt:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Squeeze: unsupported
    Sub:
      notes:
        - NVIDIA's guide restricts it, under "ElementWise".
    Sum:
      notes:
        - NVIDIA's guide restricts it, under "ElementWise".
    Tan:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Tanh:
      notes:
        - NVIDIA's guide restricts it, under "Activation".
    ThresholdedRelu:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Tile:
      status: unsupported
      notes:
        - The DLA software has it from 3.14.0 on, but TensorRT does not offer it.
    Transpose:
      notes:
        - NVIDIA's guide restricts it, under "Shuffle".
    Unsqueeze: unsupported
    Upsample:
      notes:
        - NVIDIA's guide restricts it, under "Resize".
    Where:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Where.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Where.py).
    Xor:
      status: unsupported
      workaround: Rebuild it from other operators, as in NVIDIA's [Xor.py](https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/operators/op_reconstruction/Xor.py).
