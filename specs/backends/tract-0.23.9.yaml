# Measured by opmatrix. This renews its operators, and keeps the rest:
#
format: 1
kind: backend
id: tract
name: tract
release: 0.23.9
description: Sonos's inference engine in Rust, given an ONNX model.
vendor: Sonos
hardware: CPU

source:
  title: x
  url: https://github.com/sonos/tract
  date: "2026-12-29"

opsets:
  ai.onnx:
    through: 29
    tried_types: [float32, float16, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool]

notes:
  - A model runs if it is optimised for the shapes of its inputs, and gives the right result. Sizes that stay symbolic meet more limits.
  - Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand elements along one. Larger nodes, and whole models, may meet limits that these did not.
