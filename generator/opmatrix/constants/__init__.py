"""Generated operator constants, one module per backend."""
