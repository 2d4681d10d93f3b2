"""Structured limits to offer in place of prose ones."""
