"""The second stage: what each table, list, column, mark and section of a document means.

A meaning needs evidence. Where two readings fit, the module asks, and goes on with what is left,
so that all the questions come at once. `page.interpret` is the way in.
"""
