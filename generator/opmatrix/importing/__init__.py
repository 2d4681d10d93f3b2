"""A vendor's table to a spec."""
