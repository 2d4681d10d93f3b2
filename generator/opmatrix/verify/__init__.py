"""Running probes on a real runtime, and holding the spec to the outcome."""
