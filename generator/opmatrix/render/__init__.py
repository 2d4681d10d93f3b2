"""A resolved spec to text, with one writer for each markup.

May import `spec` and the layers below it.
"""
