"""How to make a valid node of each ONNX operator whose inputs and attributes must agree."""
