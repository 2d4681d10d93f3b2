"""A model against a spec: judges each unit, places those that run, and reports.

May import: lower, render, spec, formats, limits, graph, core.
"""
