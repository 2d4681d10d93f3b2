"""The lint rules, by the part of a spec that they look at."""
