# yaml-language-server: $schema=../schema/backend.schema.json
# This measures it again:
#   opmatrix measure --runtime vela --opset tflite --id ethos-u65 --release 5.2.0 --from ethos-u65 -o THIS_FILE
format: 1
kind: backend
id: ethos-u65
name: Arm Ethos-U65
release: "5.2.0"
extends: ethos-u55@5.2.0
description: Arm's Ethos-U65 NPU, as the Vela compiler targets it. An operator counts as running only if Vela places it on the NPU.
source:
  date: "2026-12-29"
target: ethos-u65-256

operators:
  tflite:
    MEAN: {amend: {add: {limits: [{require: {input.input.rank: {max: 5}}, effect: crash}]}}}
    MIRROR_PAD:
      amend:
        add:
          limits:
            - when: {input.input.static: true, input.input.shape.0: {above: 300}}
              text: Some such nodes crashed the runtime, and no rule was found that tells which.
    SPLIT:
      amend:
        add:
          limits:
            - when: {input.input.rank: {above: 5}, attr.num_splits: {not: 2}}
              text: Some such nodes crashed the runtime, and no rule was found that tells which.
    TILE:
      amend:
        add:
          limits:
            - when: {input.input.static: true, input.input.shape.0: {above: 300}}
              text: Some such nodes crashed the runtime, and no rule was found that tells which.
