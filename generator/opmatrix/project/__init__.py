"""A project: its configuration, its planned outputs, and writing them safely.

May import `diff`, `lint`, `render` and the layers below them.
"""
