"""One spec against another: what was gained, and what was lost.

May import `lint`, `render` and the layers below them.
"""
