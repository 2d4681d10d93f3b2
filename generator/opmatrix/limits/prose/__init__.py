"""Limits and findings as English, in spans. Imports `core` and the rest of `limits`."""
