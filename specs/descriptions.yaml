Activation:
  Replaces negative values with zero.: {ai.onnx: Relu, tflite: RELU, openvino: Relu}
