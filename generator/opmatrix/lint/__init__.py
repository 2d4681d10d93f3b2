"""Checks on a resolved spec, one per file."""
