# Measured by opmatrix. This renews its operators, and keeps the rest:
#   opmatrix measure --runtime onnxruntime --opset ai.onnx --id probed --release 1.0 --effort 0.5 --operator MaxPool --operator Pad --operator Relu -o THIS_FILE
format: 1
kind: backend
id: probed
name: probed
release: "1.0"
source:
  title: Measured on onnxruntime 1.32.0
  states: nothing

opsets:
  ai.onnx:
    accepts: 1-28
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.

operators:
  ai.onnx:
    MaxPool:
      - versions: 7
        types: [float32, float16]
        limits:
          - when: {attr.auto_pad: {not: NOTSET}, output.count: {not: 2}}
            text: Some such nodes were refused, and no rule was found that tells which.
      - versions: 8+
        types: [float64, float32, float16, int8, uint8]
        limits:
          - when: {attr.dilations: {some: {above: 1}}}
            require: {attr.pads: {max: 1}}
            effect: wrong-result
            versions: 10+
          - when: {attr.auto_pad: {not: NOTSET}, output.count: {not: 2}}
            text: Some such nodes were refused, and no rule was found that tells which.
    Pad:
      versions: 7+
      types: [float64, float32, float16, int64, int32, int8, uint64, uint32, uint8, bool]
      limits:
        - when: {input.axes.type: [int32]}
          text: Such nodes were not tried.
          versions: 18+
    Relu: {versions: 7+, types: [float64, float32, float16, int32, int8]}
