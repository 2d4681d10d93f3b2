# yaml-language-server: $schema=schema/counterparts.schema.json
# Model-labelled. A group's operators do the same job, though not always with the same options.
format: 1
kind: counterparts
groups:
  - {ai.onnx: Abs, tflite: ABS, openvino: Abs}
  - {ai.onnx: Acos, openvino: Acos}
  - {ai.onnx: Acosh, openvino: Acosh}
  - {ai.onnx: Add, tflite: ADD, openvino: Add}
  - {ai.onnx: And, tflite: LOGICAL_AND, openvino: LogicalAnd}
  - {ai.onnx: ArgMax, tflite: ARG_MAX}
  - {ai.onnx: ArgMin, tflite: ARG_MIN}
  - {ai.onnx: Asin, openvino: Asin}
  - {ai.onnx: Asinh, openvino: Asinh}
  - {tflite: ASSIGN_VARIABLE, openvino: Assign}
  - {ai.onnx: Atan, openvino: Atan}
  - {ai.onnx: Atanh, openvino: Atanh}
  - {ai.onnx: Attention, openvino: ScaledDotProductAttention}
  - {ai.onnx: AveragePool, tflite: AVERAGE_POOL_2D, openvino: AvgPool}
  - {ai.onnx: BatchNormalization, openvino: BatchNormInference}
  - {tflite: BATCH_TO_SPACE_ND, openvino: BatchToSpace}
  - {ai.onnx: BitCast, tflite: BITCAST}
  - {ai.onnx: BitShift, tflite: RIGHT_SHIFT, openvino: [BitwiseLeftShift, BitwiseRightShift]}
  - {ai.onnx: BitwiseAnd, openvino: BitwiseAnd}
  - {ai.onnx: BitwiseNot, openvino: BitwiseNot}
  - {ai.onnx: BitwiseOr, openvino: BitwiseOr}
  - {ai.onnx: BitwiseXor, tflite: BITWISE_XOR, openvino: BitwiseXor}
  - {tflite: BUCKETIZE, openvino: Bucketize}
  - {ai.onnx: Cast, tflite: CAST, openvino: Convert}
  - {ai.onnx: CastLike, openvino: ConvertLike}
  - {ai.onnx: Ceil, tflite: CEIL, openvino: Ceiling}
  - {ai.onnx: Clip, tflite: [RELU6, RELU_N1_TO_1, RELU_0_TO_1], openvino: Clamp}
  - {ai.onnx: Col2Im, openvino: Col2Im}
  - {ai.onnx: Concat, tflite: CONCATENATION, openvino: Concat}
  - {ai.onnx: Constant, openvino: Constant}
  - {ai.onnx: ConstantOfShape, tflite: FILL}
  - {ai.onnx: Conv, tflite: [CONV_2D, CONV_3D, DEPTHWISE_CONV_2D], openvino: [Convolution, GroupConvolution]}
  - {ai.onnx: ConvTranspose, tflite: [TRANSPOSE_CONV, CONV_3D_TRANSPOSE], openvino: [ConvolutionBackpropData, GroupConvolutionBackpropData]}
  - {ai.onnx: Cos, tflite: COS, openvino: Cos}
  - {ai.onnx: Cosh, openvino: Cosh}
  - {ai.onnx: CumSum, tflite: CUMSUM, openvino: CumSum}
  - {ai.onnx: DeformConv, openvino: DeformableConvolution}
  - {ai.onnx: DepthToSpace, tflite: DEPTH_TO_SPACE, openvino: DepthToSpace}
  - {ai.onnx: DequantizeLinear, tflite: DEQUANTIZE}
  - {ai.onnx: DFT, tflite: RFFT2D, openvino: [DFT, IDFT, RDFT, IRDFT]}
  - {ai.onnx: Div, tflite: DIV, openvino: Divide}
  - {ai.onnx: Einsum, openvino: Einsum}
  - {ai.onnx: Elu, tflite: ELU, openvino: Elu}
  - {ai.onnx: Equal, tflite: EQUAL, openvino: Equal}
  - {ai.onnx: Erf, openvino: Erf}
  - {ai.onnx: Exp, tflite: EXP, openvino: Exp}
  - {ai.onnx: Expand, tflite: BROADCAST_TO, openvino: Broadcast}
  - {ai.onnx: EyeLike, openvino: Eye}
  - {tflite: FAKE_QUANT, openvino: FakeQuantize}
  - {ai.onnx: Floor, tflite: FLOOR, openvino: Floor}
  - {tflite: FLOOR_MOD, openvino: FloorMod}
  - {ai.onnx: Gather, tflite: GATHER, openvino: Gather}
  - {ai.onnx: GatherElements, openvino: GatherElements}
  - {ai.onnx: GatherND, tflite: GATHER_ND, openvino: GatherND}
  - {ai.onnx: Gelu, tflite: GELU, openvino: Gelu}
  - {ai.onnx: Gemm, tflite: FULLY_CONNECTED, openvino: MatMul}
  - {ai.onnx: GlobalAveragePool, tflite: MEAN, openvino: AdaptiveAvgPool}
  - {ai.onnx: GlobalMaxPool, tflite: REDUCE_MAX, openvino: AdaptiveMaxPool}
  - {ai.onnx: Greater, tflite: GREATER, openvino: Greater}
  - {tflite: GREATER_EQUAL, openvino: GreaterEqual}
  - {ai.onnx: GreaterOrEqual, tflite: GREATER_EQUAL, openvino: GreaterEqual}
  - {ai.onnx: GridSample, openvino: GridSample}
  - {ai.onnx: GroupNormalization, openvino: GroupNormalization}
  - {ai.onnx: GRU, openvino: [GRUSequence, GRUCell]}
  - {ai.onnx: HardSigmoid, openvino: [HardSigmoid, HSigmoid]}
  - {ai.onnx: HardSwish, tflite: HARD_SWISH, openvino: HSwish}
  - {ai.onnx: Identity, openvino: Identity}
  - {ai.onnx: If, tflite: IF, openvino: If}
  - {ai.onnx: IsInf, openvino: IsInf}
  - {ai.onnx: IsNaN, openvino: IsNaN}
  - {ai.onnx: LeakyRelu, tflite: LEAKY_RELU, openvino: PRelu}
  - {ai.onnx: Less, tflite: LESS, openvino: Less}
  - {tflite: LESS_EQUAL, openvino: LessEqual}
  - {ai.onnx: LessOrEqual, tflite: LESS_EQUAL, openvino: LessEqual}
  - {ai.onnx: Log, tflite: LOG, openvino: Log}
  - {tflite: LOGICAL_AND, openvino: LogicalAnd}
  - {tflite: LOGICAL_NOT, openvino: LogicalNot}
  - {tflite: LOGICAL_OR, openvino: LogicalOr}
  - {ai.onnx: LogSoftmax, tflite: LOG_SOFTMAX, openvino: LogSoftmax}
  - {ai.onnx: Loop, tflite: WHILE, openvino: Loop}
  - {ai.onnx: LpNormalization, tflite: L2_NORMALIZATION, openvino: NormalizeL2}
  - {ai.onnx: LpPool, tflite: L2_POOL_2D}
  - {ai.onnx: LRN, tflite: LOCAL_RESPONSE_NORMALIZATION, openvino: LRN}
  - {ai.onnx: LSTM, tflite: [UNIDIRECTIONAL_SEQUENCE_LSTM, BIDIRECTIONAL_SEQUENCE_LSTM, LSTM], openvino: [LSTMSequence, LSTMCell]}
  - {ai.onnx: MatMul, tflite: BATCH_MATMUL, openvino: MatMul}
  - {ai.onnx: Max, tflite: MAXIMUM, openvino: Maximum}
  - {tflite: MAXIMUM, openvino: Maximum}
  - {ai.onnx: MaxPool, tflite: MAX_POOL_2D, openvino: MaxPool}
  - {ai.onnx: MaxRoiPool, openvino: ROIPooling}
  - {ai.onnx: Mean, tflite: MEAN}
  - {ai.onnx: MeanVarianceNormalization, openvino: MVN}
  - {ai.onnx: Min, tflite: MINIMUM, openvino: Minimum}
  - {tflite: MINIMUM, openvino: Minimum}
  - {ai.onnx: Mish, openvino: Mish}
  - {ai.onnx: Mod, tflite: FLOOR_MOD, openvino: [Mod, FloorMod]}
  - {ai.onnx: Mul, tflite: MUL, openvino: Multiply}
  - {ai.onnx: Multinomial, tflite: MULTINOMIAL, openvino: Multinomial}
  - {ai.onnx: Neg, tflite: NEG, openvino: Negative}
  - {ai.onnx: NonMaxSuppression, tflite: [NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5], openvino: NonMaxSuppression}
  - {ai.onnx: NonZero, tflite: WHERE, openvino: NonZero}
  - {ai.onnx: Not, tflite: LOGICAL_NOT, openvino: LogicalNot}
  - {tflite: NOT_EQUAL, openvino: NotEqual}
  - {ai.onnx: OneHot, tflite: ONE_HOT, openvino: OneHot}
  - {ai.onnx: Or, tflite: LOGICAL_OR, openvino: LogicalOr}
  - {ai.onnx: Pad, tflite: [PAD, PADV2, MIRROR_PAD], openvino: Pad}
  - {ai.onnx: Pow, tflite: POW, openvino: Power}
  - {ai.onnx: PRelu, tflite: PRELU, openvino: PRelu}
  - {ai.onnx: QuantizeLinear, tflite: QUANTIZE}
  - {ai.onnx: RandomNormal, tflite: RANDOM_STANDARD_NORMAL}
  - {ai.onnx: RandomUniform, tflite: RANDOM_UNIFORM, openvino: RandomUniform}
  - {ai.onnx: Range, tflite: RANGE, openvino: Range}
  - {tflite: READ_VARIABLE, openvino: ReadValue}
  - {tflite: REDUCE_ALL, openvino: ReduceLogicalAnd}
  - {tflite: REDUCE_ANY, openvino: ReduceLogicalOr}
  - {ai.onnx: ReduceL1, openvino: ReduceL1}
  - {ai.onnx: ReduceL2, openvino: ReduceL2}
  - {ai.onnx: ReduceMax, tflite: REDUCE_MAX, openvino: ReduceMax}
  - {ai.onnx: ReduceMean, tflite: MEAN, openvino: ReduceMean}
  - {ai.onnx: ReduceMin, tflite: REDUCE_MIN, openvino: ReduceMin}
  - {ai.onnx: ReduceProd, tflite: REDUCE_PROD, openvino: ReduceProd}
  - {ai.onnx: ReduceSum, tflite: SUM, openvino: ReduceSum}
  - {ai.onnx: Relu, tflite: RELU, openvino: Relu}
  - {ai.onnx: Reshape, tflite: RESHAPE, openvino: Reshape}
  - {ai.onnx: [Resize, Upsample], tflite: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR], openvino: Interpolate}
  - {ai.onnx: ReverseSequence, tflite: REVERSE_SEQUENCE, openvino: ReverseSequence}
  - {tflite: REVERSE_V2, openvino: Reverse}
  - {ai.onnx: RNN, tflite: [UNIDIRECTIONAL_SEQUENCE_RNN, BIDIRECTIONAL_SEQUENCE_RNN, RNN], openvino: [RNNSequence, RNNCell]}
  - {ai.onnx: RoiAlign, openvino: ROIAlign}
  - {ai.onnx: Round, tflite: ROUND, openvino: Round}
  - {ai.onnx: Scan, openvino: TensorIterator}
  - {ai.onnx: [ScatterElements, Scatter], openvino: ScatterElementsUpdate}
  - {ai.onnx: ScatterND, tflite: SCATTER_ND, openvino: ScatterNDUpdate}
  - {ai.onnx: Selu, openvino: Selu}
  - {ai.onnx: Shape, tflite: SHAPE, openvino: ShapeOf}
  - {ai.onnx: Sigmoid, tflite: LOGISTIC, openvino: Sigmoid}
  - {ai.onnx: Sign, tflite: SIGN, openvino: Sign}
  - {ai.onnx: Sin, tflite: SIN, openvino: Sin}
  - {ai.onnx: Sinh, openvino: Sinh}
  - {ai.onnx: Slice, tflite: [SLICE, STRIDED_SLICE], openvino: [Slice, StridedSlice]}
  - {ai.onnx: Softmax, tflite: SOFTMAX, openvino: Softmax}
  - {ai.onnx: Softplus, openvino: SoftPlus}
  - {ai.onnx: Softsign, openvino: SoftSign}
  - {tflite: SPACE_TO_BATCH_ND, openvino: SpaceToBatch}
  - {ai.onnx: SpaceToDepth, tflite: SPACE_TO_DEPTH, openvino: SpaceToDepth}
  - {ai.onnx: Split, tflite: [SPLIT, SPLIT_V], openvino: [Split, VariadicSplit]}
  - {ai.onnx: Sqrt, tflite: SQRT, openvino: Sqrt}
  - {tflite: SQUARED_DIFFERENCE, openvino: SquaredDifference}
  - {ai.onnx: Squeeze, tflite: SQUEEZE, openvino: Squeeze}
  - {ai.onnx: STFT, openvino: STFT}
  - {tflite: STRIDED_SLICE, openvino: StridedSlice}
  - {ai.onnx: Sub, tflite: SUB, openvino: Subtract}
  - {ai.onnx: Sum, tflite: ADD_N}
  - {ai.onnx: Swish, openvino: Swish}
  - {ai.onnx: Tan, openvino: Tan}
  - {ai.onnx: Tanh, tflite: TANH, openvino: Tanh}
  - {ai.onnx: Tile, tflite: TILE, openvino: Tile}
  - {ai.onnx: TopK, tflite: TOPK_V2, openvino: TopK}
  - {ai.onnx: Transpose, tflite: TRANSPOSE, openvino: Transpose}
  - {ai.onnx: Unique, tflite: UNIQUE, openvino: Unique}
  - {ai.onnx: Unsqueeze, tflite: EXPAND_DIMS, openvino: Unsqueeze}
  - {ai.onnx: Where, tflite: [SELECT, SELECT_V2], openvino: Select}
  - {ai.onnx: Xor, openvino: LogicalXor}

# As PyTorch, Keras and NumPy call them.
other_names:
  ai.onnx:
    Attention: [scaled_dot_product_attention, SDPA, MultiheadAttention]
    AveragePool: [AvgPool1d, AvgPool2d, AvgPool3d, AveragePooling2D]
    BatchNormalization: [BatchNorm1d, BatchNorm2d, BatchNorm3d]
    Cast: [astype]
    Clip: [clamp, Hardtanh, ReLU6]
    Concat: [cat, Concatenate]
    Conv: [Conv1d, Conv2d, Conv3d, DepthwiseConv2D, SeparableConv2D]
    ConvTranspose: [ConvTranspose1d, ConvTranspose2d, Conv2DTranspose, Deconvolution]
    DepthToSpace: [PixelShuffle]
    Expand: [broadcast_to]
    Gather: [Embedding, index_select, take]
    GatherElements: [take_along_axis]
    Gemm: [Linear, Dense, addmm, InnerProduct]
    GlobalAveragePool: [AdaptiveAvgPool2d, GlobalAveragePooling2D]
    GroupNormalization: [GroupNorm]
    InstanceNormalization: [InstanceNorm2d]
    LayerNormalization: [LayerNorm]
    MatMul: [bmm, mm]
    MaxPool: [MaxPool1d, MaxPool2d, MaxPool3d, MaxPooling2D]
    NonMaxSuppression: [NMS]
    Pad: [ZeroPadding2D, ReflectionPad2d]
    Range: [arange]
    Reshape: [view]
    Resize: [interpolate, UpSampling2D]
    RMSNormalization: [RMSNorm]
    RotaryEmbedding: [RoPE]
    SpaceToDepth: [PixelUnshuffle]
    Split: [chunk]
    Swish: [SiLU]
    Tile: [repeat]
    Transpose: [permute]
    Trilu: [tril, triu]
    Where: [masked_fill]
