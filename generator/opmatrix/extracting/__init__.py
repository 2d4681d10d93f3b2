"""Writing what an installed package defines: a format's operator sets, or a runtime's kernels.

Only a runtime's own folder here knows that runtime. May import `runtimes` and the layers below it.
"""
