"""The shared words: data types, version ranges, definitions, diagnostics, and text as spans.

May import nothing else of opmatrix.
"""
