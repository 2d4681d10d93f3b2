"""Proves that every node that keeps some limits keeps another.

It is sound but not complete: what it cannot prove may still be true. `translate` turns limits into
`formulas` over the `scales` of their subjects, and `search` looks for a node that tells them apart.
It takes nodes to be valid for their operator set, with every tensor's type known.
"""
