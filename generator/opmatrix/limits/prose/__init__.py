"""Limits as English sentences, in inline Markdown."""
