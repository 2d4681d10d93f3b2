format: 1
kind: backend
id: my-backend
name: My backend
release: "2.0"
extends: my-backend@1.0
vendor: Acme
hardware: NPU
fallback: host
extra: {chip: A2}
lowering: {qdq: fuse, shapes: fold}
model_types: {inputs: [float32, int8]}

opsets:
  ai.onnx: {ir_versions: 3-10}

operators:
  ai.onnx:
    Conv:
      amend:
        set: {category: Convolutions, workaround: Split the groups.}
        add:
          limits:
            - require: {attr.group: 1}
              says: No grouped convolutions.
