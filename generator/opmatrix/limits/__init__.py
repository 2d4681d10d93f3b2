"""One limit: parse it, say it in words, evaluate it on a node, and find its boundaries.

May import `graph` and `core`. What it needs of a format is handed in.
"""
