format: 1
kind: backend
id: measured
name: Measured
release: "1.0"

opsets:
  ai.onnx: {through: 28, accepts: 1-28}

derived:
  spatial: {difference: [input.X.rank, 2], called: the number of spatial axes}

limits:
  - require: {input.0.type: {not: int16}}

operators:
  ai.onnx:
    Relu:
      - {versions: 7-12, types: [float16, float32, float64]}
      - {versions: 14+, types: [float16, float32, float64, int8, int16, int32, int64]}
    LRN:
      versions: 13+
      types: [float16, float32]
      limits:
        - require: {any: [{attr.size: 1}, {attr.size: {not: {multiple_of: 2}}}]}
        - require: {derived.spatial: 2}
    MaxPool:
      versions: 12-21
      types: [float16, float32, float64, int8, uint8]
      limits:
        - when: {attr.kernel_shape: {every: {max: 3}}}
          forbid: {attr.pads: {some: {above: 2}}}
