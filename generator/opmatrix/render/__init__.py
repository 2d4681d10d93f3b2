"""A resolved spec to text."""
