"""TFLite probes."""
