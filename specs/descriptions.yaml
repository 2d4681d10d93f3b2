# The default category and summary of each built-in operator. Both are model-labelled.
# Under each category: a summary, and the operators of which it is true.

Activation:
  Replaces negative values with zero.: {ai.onnx: Relu, tflite: RELU, openvino: Relu}
  Limits each value to the range 0 to 6.: {tflite: RELU6}
  Limits each value to the range 0 to 1.: {tflite: RELU_0_TO_1}
  Limits each value to the range -1 to 1.: {tflite: RELU_N1_TO_1}
  Limits each value to a given range.: {ai.onnx: Clip, tflite: STABLEHLO_CLAMP, openvino: Clamp}
  Scales negative values by a fixed slope.: {ai.onnx: LeakyRelu, tflite: LEAKY_RELU}
  Scales negative values by slopes that a second tensor gives.: {ai.onnx: PRelu, tflite: PRELU, openvino: PRelu}
  Replaces values up to a threshold with zero.: {ai.onnx: ThresholdedRelu}
  Keeps positive values, and bends negative ones along an exponential curve.: {ai.onnx: Elu, tflite: ELU, openvino: Elu}
  An ELU whose slope is continuous at zero.: {ai.onnx: Celu}
  An ELU multiplied by a constant, for self-normalising networks.: {ai.onnx: Selu, openvino: Selu}
  Weights each value by the normal distribution's probability of being below it.: {ai.onnx: Gelu, tflite: GELU, openvino: Gelu}
  Multiplies one tensor by the GELU of another.: {ai.onnx: GeGLU}
  Multiplies one tensor by the Swish of another.: {ai.onnx: SwiGLU}
  Squashes each value to between 0 and 1 along an S-curve.: {ai.onnx: Sigmoid, tflite: [LOGISTIC, STABLEHLO_LOGISTIC], openvino: Sigmoid}
  Approximates the sigmoid by a clipped straight line.: {ai.onnx: HardSigmoid, openvino: [HardSigmoid, HSigmoid]}
  Multiplies each value by its hard sigmoid.: {ai.onnx: HardSwish, tflite: HARD_SWISH, openvino: HSwish}
  Multiplies each value by the sigmoid of a multiple of it.: {ai.onnx: Swish, openvino: Swish}
  Multiplies each value by the tanh of its softplus.: {ai.onnx: Mish, openvino: Mish}
  Squashes each value to between -1 and 1 with the hyperbolic tangent.: {ai.onnx: Tanh, tflite: [TANH, STABLEHLO_TANH], openvino: Tanh}
  A smooth ReLU, log(1 + exp(x)).: {ai.onnx: Softplus, openvino: SoftPlus}
  Divides each value by one more than its magnitude.: {ai.onnx: Softsign, openvino: SoftSign}
  Zeroes small values, and moves the others by a bias.: {ai.onnx: Shrink}
  Turns scores into probabilities that sum to 1.: {ai.onnx: Softmax, tflite: SOFTMAX, openvino: Softmax}
  Gives the logarithm of the softmax.: {ai.onnx: LogSoftmax, tflite: LOG_SOFTMAX, openvino: LogSoftmax}
  Marks the first largest value along an axis with 1, and the rest with 0.: {ai.onnx: Hardmax}

Arithmetic:
  Adds two tensors.: {ai.onnx: Add, tflite: [ADD, STABLEHLO_ADD], openvino: Add}
  Subtracts one tensor from another.: {ai.onnx: Sub, tflite: [SUB, STABLEHLO_SUBTRACT], openvino: Subtract}
  Multiplies two tensors, element by element.: {ai.onnx: Mul, tflite: [MUL, STABLEHLO_MULTIPLY], openvino: Multiply}
  Divides one tensor by another.: {ai.onnx: Div, tflite: [DIV, STABLEHLO_DIVIDE], openvino: Divide}
  Divides, and rounds the quotient down.: {tflite: FLOOR_DIV}
  Gives the remainder of a division.: {ai.onnx: Mod, tflite: STABLEHLO_REMAINDER, openvino: Mod}
  Gives the remainder of a division that rounds down.: {tflite: FLOOR_MOD, openvino: FloorMod}
  Raises each value to a power.: {ai.onnx: Pow, tflite: [POW, STABLEHLO_POWER], openvino: Power}
  Squares the difference of two tensors.: {tflite: SQUARED_DIFFERENCE, openvino: SquaredDifference}
  Adds any number of tensors.: {ai.onnx: Sum, tflite: ADD_N}
  Averages any number of tensors, element by element.: {ai.onnx: Mean}
  Takes the largest of its inputs at each position.: {ai.onnx: Max, tflite: [MAXIMUM, STABLEHLO_MAXIMUM], openvino: Maximum}
  Takes the smallest of its inputs at each position.: {ai.onnx: Min, tflite: [MINIMUM, STABLEHLO_MINIMUM], openvino: Minimum}
  Drops the sign of each value.: {ai.onnx: Abs, tflite: [ABS, STABLEHLO_ABS], openvino: Abs}
  Flips the sign of each value.: {ai.onnx: Neg, tflite: [NEG, STABLEHLO_NEGATE], openvino: Negative}
  Gives -1, 0 or 1 by the sign of each value.: {ai.onnx: Sign, tflite: SIGN, openvino: Sign}
  Rounds each value up.: {ai.onnx: Ceil, tflite: CEIL, openvino: Ceiling}
  Rounds each value down.: {ai.onnx: Floor, tflite: [FLOOR, STABLEHLO_FLOOR], openvino: Floor}
  Rounds each value to the nearest whole number.: {ai.onnx: Round, tflite: ROUND, openvino: Round}
  Divides 1 by each value.: {ai.onnx: Reciprocal}
  Multiplies each value by itself.: {tflite: SQUARE}
  Takes the square root of each value.: {ai.onnx: Sqrt, tflite: SQRT, openvino: Sqrt}
  Divides 1 by the square root of each value.: {tflite: [RSQRT, STABLEHLO_RSQRT]}
  Takes the cube root of each value.: {tflite: STABLEHLO_CBRT}
  Raises e to each value.: {ai.onnx: Exp, tflite: [EXP, STABLEHLO_EXPONENTIAL], openvino: Exp}
  Gives exp(x) - 1, accurately near zero.: {ai.onnx: Expm1}
  Takes the natural logarithm of each value.: {ai.onnx: Log, tflite: [LOG, STABLEHLO_LOG], openvino: Log}
  Gives log(1 + x), accurately near zero.: {ai.onnx: Log1p}
  Applies the Gauss error function to each value.: {ai.onnx: Erf, openvino: Erf}
  Takes the magnitude of each complex value.: {tflite: COMPLEX_ABS}
  Takes the real part of each complex value.: {tflite: REAL}
  Takes the imaginary part of each complex value.: {tflite: IMAG}

Trigonometry:
  Takes the sine of each value.: {ai.onnx: Sin, tflite: SIN, openvino: Sin}
  Takes the cosine of each value.: {ai.onnx: Cos, tflite: [COS, STABLEHLO_COSINE], openvino: Cos}
  Takes the tangent of each value.: {ai.onnx: Tan, openvino: Tan}
  Gives the angle that has each value as its sine.: {ai.onnx: Asin, openvino: Asin}
  Gives the angle that has each value as its cosine.: {ai.onnx: Acos, openvino: Acos}
  Gives the angle that has each value as its tangent.: {ai.onnx: Atan, openvino: Atan}
  Gives the angle of each point, from its y and x.: {tflite: ATAN2}
  Takes the hyperbolic sine of each value.: {ai.onnx: Sinh, openvino: Sinh}
  Takes the hyperbolic cosine of each value.: {ai.onnx: Cosh, openvino: Cosh}
  Undoes the hyperbolic sine.: {ai.onnx: Asinh, openvino: Asinh}
  Undoes the hyperbolic cosine.: {ai.onnx: Acosh, openvino: Acosh}
  Undoes the hyperbolic tangent.: {ai.onnx: Atanh, openvino: Atanh}

Comparison:
  Tells where two tensors are equal.: {ai.onnx: Equal, tflite: EQUAL, openvino: Equal}
  Tells where two tensors differ.: {tflite: NOT_EQUAL, openvino: NotEqual}
  Tells where the first tensor is greater than the second.: {ai.onnx: Greater, tflite: GREATER, openvino: Greater}
  Tells where the first tensor is at least the second.: {ai.onnx: GreaterOrEqual, tflite: GREATER_EQUAL, openvino: GreaterEqual}
  Tells where the first tensor is less than the second.: {ai.onnx: Less, tflite: LESS, openvino: Less}
  Tells where the first tensor is at most the second.: {ai.onnx: LessOrEqual, tflite: LESS_EQUAL, openvino: LessEqual}
  Compares two tensors by a chosen relation.: {tflite: STABLEHLO_COMPARE}
  Tells which values are infinite.: {ai.onnx: IsInf, openvino: IsInf}
  Tells which values are NaN.: {ai.onnx: IsNaN, openvino: IsNaN}
  Tells which values are neither infinite nor NaN.: {openvino: IsFinite}

Logical and bitwise:
  Is true where both inputs are.: {ai.onnx: And, tflite: LOGICAL_AND, openvino: LogicalAnd}
  Is true where either input is.: {ai.onnx: Or, tflite: LOGICAL_OR, openvino: LogicalOr}
  Is true where just one of two inputs is.: {ai.onnx: Xor, openvino: [LogicalXor, Xor]}
  Swaps true and false.: {ai.onnx: Not, tflite: LOGICAL_NOT, openvino: LogicalNot}
  Keeps the bits that are set in both inputs.: {ai.onnx: BitwiseAnd, tflite: STABLEHLO_AND, openvino: BitwiseAnd}
  Keeps the bits that are set in either input.: {ai.onnx: BitwiseOr, tflite: STABLEHLO_OR, openvino: BitwiseOr}
  Keeps the bits that are set in just one of two inputs.: {ai.onnx: BitwiseXor, tflite: BITWISE_XOR, openvino: BitwiseXor}
  Flips every bit.: {ai.onnx: BitwiseNot, openvino: BitwiseNot}
  Shifts the bits of each value left or right.: {ai.onnx: BitShift}
  Shifts the bits of each value left.: {tflite: STABLEHLO_SHIFT_LEFT, openvino: BitwiseLeftShift}
  Shifts the bits of each value right.: {tflite: RIGHT_SHIFT, openvino: BitwiseRightShift}
  Picks from one of two tensors, by a condition.: {ai.onnx: Where, tflite: [SELECT, SELECT_V2, STABLEHLO_SELECT], openvino: Select}

Convolution:
  Slides learned filters over the input.: {ai.onnx: Conv, tflite: STABLEHLO_CONVOLUTION, openvino: Convolution}
  Slides learned filters over an image.: {tflite: CONV_2D}
  Slides learned filters over a volume.: {tflite: CONV_3D}
  Convolves each channel with filters of its own.: {tflite: DEPTHWISE_CONV_2D}
  Convolves groups of channels apart from each other.: {openvino: GroupConvolution}
  A transposed convolution, which spreads each value over a window of the output.: {ai.onnx: ConvTranspose, tflite: TRANSPOSE_CONV, openvino: ConvolutionBackpropData}
  A transposed convolution of a volume.: {tflite: CONV_3D_TRANSPOSE}
  A transposed convolution on groups of channels.: {openvino: GroupConvolutionBackpropData}
  A convolution whose sampling points are moved by given offsets.: {ai.onnx: DeformConv, openvino: DeformableConvolution}
  A convolution of 8-bit integers that gives 32-bit sums.: {ai.onnx: ConvInteger}
  A convolution whose input, weights and output are quantised.: {ai.onnx: QLinearConv}
  A convolution of one-bit values.: {openvino: BinaryConvolution}
  A depthwise convolution over past steps only, which carries its state between calls.: {ai.onnx: CausalConvWithState}

Pooling:
  Averages each window of the input.: {ai.onnx: AveragePool, tflite: AVERAGE_POOL_2D, openvino: AvgPool}
  Takes the largest value in each window of the input.: {ai.onnx: MaxPool, tflite: MAX_POOL_2D, openvino: MaxPool}
  Takes the Lp norm of each window of the input.: {ai.onnx: LpPool}
  Takes the root mean square of each window of the input.: {tflite: L2_POOL_2D}
  Averages each channel to one value.: {ai.onnx: GlobalAveragePool}
  Takes the largest value of each channel.: {ai.onnx: GlobalMaxPool}
  Takes the Lp norm of each channel.: {ai.onnx: GlobalLpPool}
  Averages windows that are sized to give a chosen output shape.: {openvino: AdaptiveAvgPool}
  Takes the maxima of windows that are sized to give a chosen output shape.: {openvino: AdaptiveMaxPool}
  Puts pooled maxima back where they came from, with zeros between.: {ai.onnx: MaxUnpool}
  Reduces each window of the input with a given function.: {tflite: [REDUCE_WINDOW, STABLEHLO_REDUCE_WINDOW]}

Normalisation:
  Normalises each channel by a mean and variance taken over batches.: {ai.onnx: BatchNormalization, openvino: BatchNormInference}
  Normalises each channel of each sample by its own mean and variance.: {ai.onnx: InstanceNormalization}
  Normalises groups of channels by their own mean and variance.: {ai.onnx: GroupNormalization, openvino: GroupNormalization}
  Normalises the last axes by their own mean and variance.: {ai.onnx: LayerNormalization}
  Divides the last axes by their root mean square, and scales them.: {ai.onnx: RMSNormalization}
  Brings the mean along given axes to 0, and the variance to 1.: {ai.onnx: MeanVarianceNormalization, openvino: MVN}
  Divides values by their L1 or L2 norm along an axis.: {ai.onnx: LpNormalization}
  Divides values by their L2 norm.: {tflite: L2_NORMALIZATION, openvino: NormalizeL2}
  Divides each position by its L2 norm across channels.: {openvino: GRN}
  Damps each value by the squares of its neighbours.: {ai.onnx: LRN, tflite: LOCAL_RESPONSE_NORMALIZATION, openvino: LRN}

Matrix:
  Multiplies matrices, or batches of them.: {ai.onnx: MatMul, tflite: BATCH_MATMUL, openvino: MatMul}
  Multiplies two matrices and adds a third, with optional scaling and transposing.: {ai.onnx: Gemm}
  Multiplies the input by a matrix of weights, and adds a bias.: {tflite: FULLY_CONNECTED}
  Multiplies matrices of 8-bit integers, and gives 32-bit sums.: {ai.onnx: MatMulInteger}
  Multiplies quantised matrices, and quantises the product.: {ai.onnx: QLinearMatMul}
  Multiplies each row by the weight matrices that are chosen for it.: {ai.onnx: GroupedMatMul}
  Sums the products of two tensors over chosen axes.: {tflite: STABLEHLO_DOT_GENERAL}
  Multiplies and sums tensors as an Einstein-notation equation says.: {ai.onnx: Einsum, openvino: Einsum}
  Gives the determinant of each square matrix.: {ai.onnx: Det}
  Inverts each square matrix.: {openvino: Inverse}
  Keeps the upper or lower triangle of each matrix.: {ai.onnx: Trilu}
  Makes matrices that have given values on the diagonal.: {tflite: MATRIX_DIAG}
  Replaces the diagonal of each matrix.: {tflite: MATRIX_SET_DIAG}

Attention:
  Mixes values by how well their keys match each query.: {ai.onnx: Attention, openvino: ScaledDotProductAttention}
  Attention that keeps a running state, so that its cost grows linearly with length.: {ai.onnx: LinearAttention}
  Attention whose scores and probabilities pass through graphs of the model's own.: {ai.onnx.preview: FlexAttention}
  Encodes positions by rotating pairs of features.: {ai.onnx: RotaryEmbedding}

Recurrent:
  Runs a simple recurrent layer over a sequence.: {ai.onnx: RNN, tflite: UNIDIRECTIONAL_SEQUENCE_RNN, openvino: RNNSequence}
  Runs a simple recurrent layer over a sequence in both directions.: {tflite: BIDIRECTIONAL_SEQUENCE_RNN}
  Computes one step of a simple recurrent layer.: {tflite: RNN, openvino: RNNCell}
  Runs a gated recurrent unit over a sequence.: {ai.onnx: GRU, openvino: GRUSequence}
  Computes one step of a gated recurrent unit.: {openvino: GRUCell}
  Runs a long short-term memory layer over a sequence.: {ai.onnx: LSTM, tflite: UNIDIRECTIONAL_SEQUENCE_LSTM, openvino: LSTMSequence}
  Runs a long short-term memory layer over a sequence in both directions.: {tflite: BIDIRECTIONAL_SEQUENCE_LSTM}
  Computes one step of a long short-term memory layer.: {tflite: LSTM, openvino: LSTMCell}
  Filters over features and then over time, as a low-rank layer with memory.: {tflite: SVDF}
  Decodes CTC scores by taking the likeliest label at each step.: {openvino: [CTCGreedyDecoder, CTCGreedyDecoderSeqLen]}
  Traces the sequences of a beam search back through their parents.: {openvino: GatherTree}

Reduction:
  Sums along given axes.: {ai.onnx: ReduceSum, tflite: SUM, openvino: ReduceSum}
  Averages along given axes.: {ai.onnx: ReduceMean, tflite: MEAN, openvino: ReduceMean}
  Takes the largest value along given axes.: {ai.onnx: ReduceMax, tflite: REDUCE_MAX, openvino: ReduceMax}
  Takes the smallest value along given axes.: {ai.onnx: ReduceMin, tflite: REDUCE_MIN, openvino: ReduceMin}
  Multiplies the values along given axes.: {ai.onnx: ReduceProd, tflite: REDUCE_PROD, openvino: ReduceProd}
  Sums magnitudes along given axes.: {ai.onnx: ReduceL1, openvino: ReduceL1}
  Takes the Euclidean length along given axes.: {ai.onnx: ReduceL2, openvino: ReduceL2}
  Sums squares along given axes.: {ai.onnx: ReduceSumSquare}
  Takes the logarithm of the sum along given axes.: {ai.onnx: ReduceLogSum}
  Takes the logarithm of the sum of exponentials along given axes.: {ai.onnx: ReduceLogSumExp}
  Tells whether all values along given axes are true.: {tflite: REDUCE_ALL, openvino: ReduceLogicalAnd}
  Tells whether any value along given axes is true.: {tflite: REDUCE_ANY, openvino: ReduceLogicalOr}
  Reduces along given axes with a given function.: {tflite: STABLEHLO_REDUCE}
  Finds where the largest value along an axis is.: {ai.onnx: ArgMax, tflite: ARG_MAX}
  Finds where the smallest value along an axis is.: {ai.onnx: ArgMin, tflite: ARG_MIN}
  Gives running totals along an axis.: {ai.onnx: CumSum, tflite: CUMSUM, openvino: CumSum}
  Gives running products along an axis.: {ai.onnx: CumProd}
  Gives the logarithm of running totals of exponentials along an axis.: {ai.onnx: LogCumSumExp}
  Sums the rows that share a segment number.: {tflite: [SEGMENT_SUM, UNSORTED_SEGMENT_SUM]}
  Takes the maximum of the rows that share a segment number.: {tflite: UNSORTED_SEGMENT_MAX, openvino: SegmentMax}
  Takes the minimum of the rows that share a segment number.: {tflite: UNSORTED_SEGMENT_MIN}
  Multiplies the rows that share a segment number.: {tflite: UNSORTED_SEGMENT_PROD}

Shape:
  Gives the same values another shape.: {ai.onnx: Reshape, tflite: [RESHAPE, STABLEHLO_RESHAPE], openvino: Reshape}
  Reshapes a tensor to a matrix, split at an axis.: {ai.onnx: Flatten}
  Removes axes of size 1.: {ai.onnx: Squeeze, tflite: SQUEEZE, openvino: Squeeze}
  Inserts axes of size 1.: {ai.onnx: Unsqueeze, openvino: Unsqueeze}
  Inserts an axis of size 1.: {tflite: EXPAND_DIMS}
  Gives a tensor's dimensions.: {ai.onnx: Shape, tflite: SHAPE, openvino: ShapeOf}
  Counts a tensor's elements.: {ai.onnx: Size}
  Counts a tensor's axes.: {tflite: RANK}
  Gives the shape that two shapes broadcast to.: {tflite: BROADCAST_ARGS}

Data movement:
  Passes its input on unchanged.: {ai.onnx: Identity, openvino: Identity}
  Reorders the axes.: {ai.onnx: Transpose, tflite: [TRANSPOSE, STABLEHLO_TRANSPOSE], openvino: Transpose}
  Joins tensors along an axis.: {ai.onnx: Concat, tflite: [CONCATENATION, STABLEHLO_CONCATENATE], openvino: Concat}
  Stacks tensors along a new axis.: {tflite: PACK}
  Takes a tensor apart along an axis, which the parts lack.: {tflite: UNPACK}
  Cuts a tensor into parts along an axis.: {ai.onnx: Split}
  Cuts a tensor into equal parts along an axis.: {tflite: SPLIT, openvino: Split}
  Cuts a tensor into parts of given sizes along an axis.: {tflite: SPLIT_V, openvino: VariadicSplit}
  Takes a range of positions along each axis, in given steps.: {ai.onnx: Slice, tflite: [STRIDED_SLICE, STABLEHLO_SLICE], openvino: [Slice, StridedSlice]}
  Takes a block of a given size from a given position.: {tflite: [SLICE, STABLEHLO_DYNAMIC_SLICE]}
  Adds a border around a tensor.: {ai.onnx: Pad, tflite: STABLEHLO_PAD, openvino: Pad}
  Adds a border of zeros.: {tflite: PAD}
  Adds a border of a given value.: {tflite: PADV2}
  Adds a border that mirrors the values beside it.: {tflite: MIRROR_PAD}
  Crops or pads about the centre, to a given shape.: {ai.onnx: CenterCropPad}
  Puts padding between the elements.: {tflite: DILATE}
  Broadcasts a tensor to a larger shape.: {ai.onnx: Expand, tflite: [BROADCAST_TO, STABLEHLO_BROADCAST_IN_DIM], openvino: Broadcast}
  Repeats a whole tensor along each axis.: {ai.onnx: Tile, tflite: TILE, openvino: Tile}
  Reverses the order along given axes.: {tflite: REVERSE_V2, openvino: Reverse}
  Reverses each sequence of a batch up to its own length.: {ai.onnx: ReverseSequence, tflite: REVERSE_SEQUENCE, openvino: ReverseSequence}
  Shifts values along axes, wrapping round at the end.: {openvino: Roll}
  Interleaves groups of channels.: {openvino: ShuffleChannels}
  Moves values from channels into spatial blocks.: {ai.onnx: DepthToSpace, tflite: DEPTH_TO_SPACE, openvino: DepthToSpace}
  Moves spatial blocks into channels.: {ai.onnx: SpaceToDepth, tflite: SPACE_TO_DEPTH, openvino: SpaceToDepth}
  Moves values from the batch into spatial blocks, and crops.: {tflite: BATCH_TO_SPACE_ND, openvino: BatchToSpace}
  Pads, and moves spatial blocks into the batch.: {tflite: SPACE_TO_BATCH_ND, openvino: SpaceToBatch}
  Builds an image from columns of patches, adding where they overlap.: {ai.onnx: Col2Im, openvino: Col2Im}
  Copies the patches of an image into channels.: {openvino: ExtractImagePatches}

Indexing:
  Picks slices along an axis by index.: {ai.onnx: Gather, tflite: GATHER, openvino: Gather}
  Picks slices that start at given indices.: {tflite: STABLEHLO_GATHER}
  Picks single elements along an axis by index.: {ai.onnx: GatherElements, openvino: GatherElements}
  Picks elements or slices by tuples of indices.: {ai.onnx: GatherND, tflite: GATHER_ND, openvino: GatherND}
  Writes single elements along an axis, into a copy of a tensor.: {ai.onnx: [ScatterElements, Scatter], openvino: ScatterElementsUpdate}
  Writes at tuples of indices, into a copy of a tensor.: {ai.onnx: ScatterND, openvino: ScatterNDUpdate}
  Adds values at tuples of indices, into a tensor of zeros.: {tflite: SCATTER_ND}
  Writes slices along an axis, into a copy of a tensor.: {openvino: ScatterUpdate}
  Combines updates with the slices at given indices, by a given function.: {tflite: STABLEHLO_SCATTER}
  Overwrites one slice, in a copy of a tensor.: {tflite: [DYNAMIC_UPDATE_SLICE, STABLEHLO_DYNAMIC_UPDATE_SLICE], openvino: SliceScatter}
  Writes new steps into a cache, such as one of keys or values.: {ai.onnx: TensorScatter}
  Keeps the slices for which a condition is true.: {ai.onnx: Compress}
  Lists the positions of the values that are not zero.: {ai.onnx: NonZero, tflite: WHERE, openvino: NonZero}
  Turns each index into a vector that marks that position.: {ai.onnx: OneHot, tflite: ONE_HOT, openvino: OneHot}

Sorting and searching:
  Finds the k largest or smallest values, and where they are.: {ai.onnx: TopK, openvino: TopK}
  Finds the k largest values, and where they are.: {tflite: TOPK_V2}
  Sorts along an axis, by a given comparison.: {tflite: STABLEHLO_SORT}
  Lists the distinct values.: {ai.onnx: Unique, tflite: UNIQUE, openvino: Unique}
  Finds the interval that each value falls in.: {tflite: BUCKETIZE, openvino: Bucketize}
  Finds where values would go in a sorted sequence.: {openvino: SearchSorted}

Embedding and sparse:
  Looks up rows of a table by id.: {tflite: EMBEDDING_LOOKUP}
  Looks up rows by sparse ids, and combines them by weight.: {tflite: EMBEDDING_LOOKUP_SPARSE}
  Joins looked-up embeddings.: {tflite: CONCAT_EMBEDDINGS}
  Sums bags of table rows, which offsets mark out.: {openvino: EmbeddingBagOffsetsSum}
  Sums or averages bags of table rows, which offsets mark out.: {openvino: EmbeddingBagOffsets}
  Sums equal-sized bags of table rows.: {openvino: EmbeddingBagPackedSum}
  Sums or averages equal-sized bags of table rows.: {openvino: EmbeddingBagPacked}
  Sums the table rows that share a segment number.: {openvino: EmbeddingSegmentsSum}
  Builds a dense tensor from indices and values.: {tflite: SPARSE_TO_DENSE}
  Expands a tensor that is stored sparsely.: {tflite: DENSIFY}
  Gives each empty row of a sparse tensor a default value.: {openvino: SparseFillEmptyRows}
  Hashes the input so that similar inputs get similar codes.: {tflite: LSH_PROJECTION}
  Makes a hash table.: {tflite: HASHTABLE}
  Fills a hash table with keys and values.: {tflite: HASHTABLE_IMPORT}
  Looks up keys in a hash table.: {tflite: HASHTABLE_FIND}
  Counts the entries of a hash table.: {tflite: HASHTABLE_SIZE}
  Looks up rows by sorted keys, and tells which were found.: {tflite: HASHTABLE_LOOKUP}

Image:
  Resamples a tensor to another size.: {ai.onnx: Resize, openvino: Interpolate}
  Enlarges a tensor by given factors.: {ai.onnx: Upsample}
  Resizes images by bilinear interpolation.: {tflite: RESIZE_BILINEAR}
  Resizes images by taking the nearest pixel.: {tflite: RESIZE_NEAREST_NEIGHBOR}
  Samples the input at the coordinates in a grid.: {ai.onnx: GridSample, openvino: GridSample}
  Makes a sampling grid from affine transforms.: {ai.onnx: AffineGrid}
  Turns the bytes of an image file into pixels.: {ai.onnx: ImageDecoder}
  Converts an I420 image to BGR.: {openvino: I420toBGR}
  Converts an I420 image to RGB.: {openvino: I420toRGB}
  Converts an NV12 image to BGR.: {openvino: NV12toBGR}
  Converts an NV12 image to RGB.: {openvino: NV12toRGB}

Object detection:
  Drops boxes that overlap a better-scoring box.: {ai.onnx: NonMaxSuppression, tflite: NON_MAX_SUPPRESSION_V4, openvino: NonMaxSuppression}
  Drops, or lowers the scores of, boxes that overlap a better-scoring box.: {tflite: NON_MAX_SUPPRESSION_V5}
  Drops rotated boxes that overlap a better-scoring box.: {openvino: NMSRotated}
  Drops overlapping boxes class by class, and keeps the best of all classes.: {openvino: MulticlassNms}
  Lowers the scores of overlapping boxes, all at once.: {openvino: MatrixNms}
  Pools each region of interest to a fixed size.: {ai.onnx: MaxRoiPool, openvino: ROIPooling}
  Pools each region of interest to a fixed size, from interpolated samples.: {ai.onnx: RoiAlign, openvino: ROIAlign}
  Pools each rotated region of interest to a fixed size, from interpolated samples.: {openvino: ROIAlignRotated}
  Pools each part of a region from channels of its own.: {openvino: PSROIPooling}
  Pools each part of a region from channels of its own, moved by offsets.: {openvino: DeformablePSROIPooling}
  Makes anchor boxes of given sizes and aspect ratios.: {openvino: PriorBox}
  Makes anchor boxes of given widths and heights.: {openvino: PriorBoxClustered}
  Lays anchor boxes over the cells of a feature map.: {openvino: ExperimentalDetectronPriorGridGenerator}
  Turns anchors, scores and offsets into candidate regions.: {openvino: [Proposal, GenerateProposals, ExperimentalDetectronGenerateProposalsSingleImage]}
  Turns predicted offsets and scores into final detections.: {openvino: [DetectionOutput, ExperimentalDetectronDetectionOutput]}
  Pools each region from the level of a feature pyramid that suits its size.: {openvino: ExperimentalDetectronROIFeatureExtractor}
  Keeps the likeliest regions.: {openvino: ExperimentalDetectronTopKROIs}
  Applies the activations of a YOLO output layer.: {openvino: RegionYolo}
  Moves spatial blocks into channels, as YOLOv2 does.: {openvino: ReorgYolo}

Signal processing:
  Takes the discrete Fourier transform, or its inverse.: {ai.onnx: DFT}
  Takes the discrete Fourier transform of complex values.: {openvino: DFT}
  Undoes the discrete Fourier transform.: {openvino: IDFT}
  Takes the discrete Fourier transform of real values.: {openvino: RDFT}
  Takes the two-dimensional Fourier transform of real values.: {tflite: RFFT2D}
  Turns a spectrum back into real values.: {openvino: IRDFT}
  Takes the Fourier transform of each frame of a signal.: {ai.onnx: STFT, openvino: STFT}
  Rebuilds a signal from the spectra of its frames.: {openvino: ISTFT}
  Makes a Blackman window.: {ai.onnx: BlackmanWindow}
  Makes a Hamming window.: {ai.onnx: HammingWindow}
  Makes a Hann window.: {ai.onnx: HannWindow}
  Makes the matrix that maps a spectrum to mel bands.: {ai.onnx: MelWeightMatrix}

Quantisation:
  Maps values to a narrow type, by a scale and a zero point.: {ai.onnx: QuantizeLinear, tflite: QUANTIZE}
  Maps quantised values back to real ones.: {ai.onnx: DequantizeLinear, tflite: DEQUANTIZE}
  Quantises to uint8, with a scale and a zero point found from the data.: {ai.onnx: DynamicQuantizeLinear}
  Decodes the bytes of a block-quantised tensor.: {ai.onnx: DequantizePacked}
  Rounds values to quantisation levels, and keeps their type.: {tflite: FAKE_QUANT, openvino: FakeQuantize}
  Rounds values as an 8-bit float would, and keeps their type.: {openvino: FakeConvert}
  Packs small integer codes into words.: {ai.onnx: Pack}
  Takes small integer codes out of packed words.: {ai.onnx: Unpack}

Type conversion:
  Converts values to another data type.: {ai.onnx: Cast, tflite: [CAST, STABLEHLO_CONVERT], openvino: Convert}
  Converts values to the data type of another tensor.: {ai.onnx: CastLike, openvino: ConvertLike}
  Converts two tensors to a type that they can share.: {openvino: ConvertPromoteTypes}
  Reads the same bits as another data type.: {ai.onnx: BitCast, tflite: BITCAST}

Constants and random:
  Holds a fixed tensor.: {ai.onnx: Constant, openvino: Constant}
  Fills a given shape with one value.: {ai.onnx: ConstantOfShape, tflite: FILL}
  Makes zeros in the shape of another tensor.: {tflite: ZEROS_LIKE}
  Makes a matrix with ones on one diagonal, and zeros elsewhere.: {ai.onnx: EyeLike, openvino: Eye}
  Counts from a start to a limit, in equal steps.: {ai.onnx: Range, tflite: RANGE, openvino: Range}
  Fills a tensor with each element's position along an axis.: {tflite: STABLEHLO_IOTA}
  Draws values from a normal distribution.: {ai.onnx: RandomNormal, tflite: RANDOM_STANDARD_NORMAL}
  Draws normal values in the shape of another tensor.: {ai.onnx: RandomNormalLike}
  Draws values evenly from a range.: {ai.onnx: RandomUniform, tflite: RANDOM_UNIFORM, openvino: RandomUniform}
  Draws values evenly from a range, in the shape of another tensor.: {ai.onnx: RandomUniformLike}
  Draws 0 or 1 by given probabilities.: {ai.onnx: Bernoulli}
  Draws class indices by given probabilities.: {ai.onnx: Multinomial, tflite: MULTINOMIAL, openvino: Multinomial}
  Draws random bits from a generator's state.: {tflite: STABLEHLO_RNG_BIT_GENERATOR}

Control flow and state:
  Runs one of two graphs, by a condition.: {ai.onnx: If, tflite: IF, openvino: If}
  Runs a graph again and again, while a condition holds.: {ai.onnx: Loop, tflite: [WHILE, STABLEHLO_WHILE], openvino: Loop}
  Runs a graph on each slice of its inputs, and carries state along.: {ai.onnx: Scan, openvino: TensorIterator}
  Runs another graph of the model.: {tflite: CALL}
  Runs a graph the first time only, to set up state.: {tflite: CALL_ONCE}
  Names an operation that another graph of the model spells out.: {tflite: STABLEHLO_COMPOSITE}
  Calls an operation that the runtime provides by name.: {tflite: STABLEHLO_CUSTOM_CALL}
  Stands for nodes that a delegate has taken over.: {tflite: DELEGATE}
  Names a variable that lasts between runs.: {tflite: VAR_HANDLE}
  Reads a variable.: {tflite: READ_VARIABLE, openvino: ReadValue}
  Stores a value in a variable.: {tflite: ASSIGN_VARIABLE, openvino: Assign}
  Declares an input of the model.: {openvino: Parameter}
  Declares an output of the model.: {openvino: Result}

Sequences and optionals:
  Makes a sequence with no tensors.: {ai.onnx: SequenceEmpty}
  Makes a sequence of given tensors.: {ai.onnx: SequenceConstruct}
  Takes one tensor from a sequence.: {ai.onnx: SequenceAt}
  Adds a tensor to a sequence.: {ai.onnx: SequenceInsert}
  Removes a tensor from a sequence.: {ai.onnx: SequenceErase}
  Counts the tensors of a sequence.: {ai.onnx: SequenceLength}
  Runs a graph on each tensor of a sequence.: {ai.onnx: SequenceMap}
  Cuts a tensor into a sequence.: {ai.onnx: SplitToSequence}
  Joins a sequence into one tensor.: {ai.onnx: ConcatFromSequence}
  Wraps a value, or none, as an optional.: {ai.onnx: Optional}
  Tells whether an optional holds a value.: {ai.onnx: OptionalHasElement}
  Takes the value out of an optional.: {ai.onnx: OptionalGetElement}

Text:
  Joins strings in pairs.: {ai.onnx: StringConcat}
  Cuts strings at a delimiter.: {ai.onnx: StringSplit}
  Changes the case of strings, and drops stop words.: {ai.onnx: StringNormalizer}
  Tells which strings match a regular expression from end to end.: {ai.onnx: RegexFullMatch}
  Counts and weights the n-grams of a sequence.: {ai.onnx: TfIdfVectorizer}
  Lists the skip-grams of a sentence.: {tflite: SKIP_GRAM}
  Builds strings from bytes and their offsets.: {openvino: StringTensorPack}
  Takes strings apart into bytes and their offsets.: {openvino: StringTensorUnpack}

Classical machine learning:
  Picks features by index.: {ai.onnx.ml: ArrayFeatureExtractor}
  Gives 1 above a threshold, and 0 otherwise.: {ai.onnx.ml: Binarizer}
  Turns a map with integer keys into a tensor.: {ai.onnx.ml: CastMap}
  Translates between category names and numbers.: {ai.onnx.ml: CategoryMapper}
  Turns a map into a vector, in the order of a vocabulary.: {ai.onnx.ml: DictVectorizer}
  Joins features into one vector.: {ai.onnx.ml: FeatureVectorizer}
  Fills in missing values.: {ai.onnx.ml: Imputer}
  Replaces each key with its value from a table.: {ai.onnx.ml: LabelEncoder}
  Turns each category into a vector that marks it.: {ai.onnx.ml: OneHotEncoder}
  Divides each row by its maximum, L1 norm or L2 norm.: {ai.onnx.ml: Normalizer}
  Subtracts an offset from each feature, and scales it.: {ai.onnx.ml: Scaler}
  Predicts classes with a linear model.: {ai.onnx.ml: LinearClassifier}
  Predicts numbers with a linear model.: {ai.onnx.ml: LinearRegressor}
  Predicts classes with a support vector machine.: {ai.onnx.ml: SVMClassifier}
  Predicts numbers with a support vector machine.: {ai.onnx.ml: SVMRegressor}
  Predicts classes with decision trees.: {ai.onnx.ml: TreeEnsembleClassifier}
  Predicts numbers with decision trees.: {ai.onnx.ml: [TreeEnsemble, TreeEnsembleRegressor]}
  Pairs class labels with their scores.: {ai.onnx.ml: ZipMap}

Training:
  Zeroes values at random in training, and otherwise passes them on.: {ai.onnx: Dropout}
  Measures loss from the log-probabilities of the right classes.: {ai.onnx: NegativeLogLikelihoodLoss}
  Measures cross-entropy loss from raw scores.: {ai.onnx: SoftmaxCrossEntropyLoss}
  Measures the loss of a sequence of labels that is not aligned in time.: {openvino: CTCLoss}
  Differentiates one tensor of the graph with respect to others.: {ai.onnx.preview.training: Gradient}
  Updates weights by one step of Adagrad.: {ai.onnx.preview.training: Adagrad}
  Updates weights by one step of Adam.: {ai.onnx.preview.training: Adam}
  Updates weights by one step of gradient descent with momentum.: {ai.onnx.preview.training: Momentum}
