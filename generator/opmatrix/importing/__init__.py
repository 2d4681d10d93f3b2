"""A vendor's table to a spec: read the page, interpret its rows, and assemble the entries.

May import `spec` and the layers below it.
"""
