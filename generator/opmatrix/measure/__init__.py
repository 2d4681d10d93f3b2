"""A spec from what a runtime does: first observations, and then the statements that explain them.

May import: verify, runtimes, project, check, lower, spec, formats, limits, graph, core.
"""
