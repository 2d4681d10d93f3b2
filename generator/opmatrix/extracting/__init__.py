"""Operator sets and kernel lists from installed packages."""
