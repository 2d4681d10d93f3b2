"""A model as nodes and tensors, whatever file format it came from.

May import: core.
"""
