"""Model formats: a registry, and one folder for each format, which alone knows its framework.

May import `limits`, `graph` and `core`. What a format needs of a spec is handed in.
"""
