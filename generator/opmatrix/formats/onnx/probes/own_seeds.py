"""Valid nodes, in ONNX's text format, for operators that onnx has no plain node case for."""

_STANDARD = (
    "(float[1,2,6,6] x, float[1,5] r) => (y) { y = MaxRoiPool<pooled_shape=[2,2]>(x, r) }",
    "(float[2,3] x) => (y) { y = Multinomial(x) }",
    "(float[2,3] x) => (y) { y = RandomNormalLike(x) }",
    "(float[2,3] x) => (y) { y = RandomUniformLike(x) }",
    "(float[2,3] x) => (y) { y = Optional(x) }",
    "(float[2,3] a, float[2,3] b) => (y) { y = SequenceConstruct(a, b) }",
    "() => (y) { y = RandomNormal<shape=[2,3]>() }",
    "() => (y) { y = RandomUniform<shape=[2,3]>() }",
    "() => (y) { y = SequenceEmpty() }",
    "(seq(float[2,3]) s, int64 i) => (y) { y = SequenceAt(s, i) }",
    "(seq(float[2,3]) s) => (y) { y = SequenceErase(s) }",
    "(seq(float[2,3]) s) => (y) { y = SequenceLength(s) }",
    "(seq(float[2,3]) s) => (y) { y = ConcatFromSequence<axis=0>(s) }",
    "(float[1,2,6,6] x, float[2,2,3,3] w, float[2] b) => (y) { y = Conv(x, w, b) }",
    "(float[1,2,6,6] x, float[2,2,3,3] w, float[2] b) => (y) { y = ConvTranspose(x, w, b) }",
    "(float[1,2,8,8] x) => (y) { y = MaxPool<kernel_shape=[2,2]>(x) }",
    "(float[1,2,8,8] x) => (y) { y = AveragePool<kernel_shape=[2,2]>(x) }",
    "(float[1,2,8,8] x) => (y) { y = LpPool<kernel_shape=[2,2]>(x) }",
    "(float[1,2,8,8] x) => (y) { y = GlobalLpPool(x) }",
    "(float[1,4,2,2] x) => (y) { y = DepthToSpace<blocksize=2>(x) }",
)

_TREE = (
    "nodes_treeids=[0,0,0], nodes_nodeids=[0,1,2], nodes_featureids=[0,0,0], "
    'nodes_modes=["BRANCH_LEQ","LEAF","LEAF"], nodes_values=[0.5,0.0,0.0], '
    "nodes_truenodeids=[1,0,0], nodes_falsenodeids=[2,0,0]"
)
_CLASSES = "class_treeids=[0,0], class_nodeids=[1,2], class_ids=[0,1], class_weights=[1.0,1.0]"
_TARGETS = "target_treeids=[0,0], target_nodeids=[1,2], target_ids=[0,0], target_weights=[1.0,2.0]"
_LINE = "coefficients=[1.0,2.0]"
_PLANES = "coefficients=[1.0,2.0,3.0,4.0]"
_CATEGORIES = 'cats_int64s=[0,1], cats_strings=["0","1"]'

# The input's type, the outputs, and the operator with its attributes.
_TRADITIONAL = (
    ("map(int64, float[])", "y", "CastMap"),
    ("int64[2]", "y", f"CategoryMapper<{_CATEGORIES}>"),
    ("map(int64, float[])", "y", "DictVectorizer<int64_vocabulary=[0,1]>"),
    ("float[1,2]", "y", "FeatureVectorizer<inputdimensions=[2]>"),
    ("float[1,2]", "y", "Imputer<imputed_value_floats=[1.0]>"),
    ("int64[1,2]", "y", "Imputer<imputed_value_int64s=[1]>"),
    ("int64[2]", "y", 'LabelEncoder<classes_strings=["0","1"], default_string="0">'),
    (
        "float[1,2]",
        "y, z",
        f"LinearClassifier<{_PLANES}, intercepts=[0.0,0.0], classlabels_ints=[0,1]>",
    ),
    ("float[1,2]", "y", f"LinearRegressor<{_LINE}, intercepts=[0.0]>"),
    ("float[1,2]", "y", 'Normalizer<norm="L2">'),
    ("int64[2]", "y", "OneHotEncoder<cats_int64s=[0,1]>"),
    ("string[2]", "y", 'OneHotEncoder<cats_strings=["0","1"]>'),
    ("float[1,2]", "y", "Scaler<offset=[0.0], scale=[2.0]>"),
    (
        "float[1,2]",
        "y, z",
        f"SVMClassifier<{_PLANES}, rho=[0.0], kernel_params=[1.0,0.0,1.0], classlabels_ints=[0,1]>",
    ),
    (
        "float[1,2]",
        "y",
        f"SVMRegressor<{_LINE}, rho=[0.0], kernel_params=[1.0,0.0,1.0], n_supports=0>",
    ),
    (
        "float[1,2]",
        "y, z",
        f"TreeEnsembleClassifier<{_TREE}, {_CLASSES}, classlabels_int64s=[0,1]>",
    ),
    ("float[1,2]", "y", f"TreeEnsembleRegressor<{_TREE}, {_TARGETS}, n_targets=1>"),
    ("float[1,2]", "y", "ZipMap<classlabels_int64s=[0,1]>"),
)

OPSETS = {"": 22, "ai.onnx.ml": 1}
GRAPHS = (
    *_STANDARD,
    *(
        f"({given} x) => ({made}) {{ {made} = ai.onnx.ml.{call}(x) }}"
        for given, made, call in _TRADITIONAL
    ),
)
