"""Holding a spec against a real runtime: plan probes, run them, and record the evidence.

It names no format and no runtime. May import `runtimes` and the layers below it.
"""
