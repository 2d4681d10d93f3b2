"""Resolved data, arranged as a built-in template needs it."""
