# Measured by opmatrix. This renews its operators, and keeps the rest:
#
format: 1
kind: backend
id: opencv-dnn
name: OpenCV DNN
release: 5.1.0
description: OpenCV's DNN module on the CPU, with its default engine, given an ONNX model.
vendor: OpenCV
hardware: CPU

source:
  title: x
  url: https://github.com/opencv/opencv
  date: "2026-12-29"

opsets:
  ai.onnx:
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - A model runs if it loads, and a forward pass gives the right result. Most refusals come only at that pass.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.
