"""A MkDocs hook: the only way to hand a plugin to its server, which reads the settings itself."""

from opmatrix.site.plugin import attach

on_config = attach
