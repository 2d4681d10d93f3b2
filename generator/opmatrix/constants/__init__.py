"""Generated operator constants, one module for each backend.

May import nothing else of opmatrix, so that a module still works when it is copied out.
"""
