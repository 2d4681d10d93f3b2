"""A model as one backend sees it: passes, one to a file, that turn nodes into units.

May import: spec, formats, limits, graph, core.
"""
