"""Specs: find, read, validate, resolve and write them, and look up what one says.

May import `formats` and the layers below it.
"""
