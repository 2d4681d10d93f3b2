"""One spec against another."""
