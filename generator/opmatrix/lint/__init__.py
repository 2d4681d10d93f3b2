"""Rules that find mistakes in a resolved spec.

May import `spec` and the layers below it.
"""
