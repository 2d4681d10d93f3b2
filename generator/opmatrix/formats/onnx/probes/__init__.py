"""ONNX probes."""
