"""ONNX Runtime's kernel registry, as the spec `ort-cpu`."""
