"""The static site: its pages and the MkDocs run.

May import `verify`, `extracting` and the layers below them.
"""
