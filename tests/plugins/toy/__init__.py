"""A model format in one folder. A model is a chain of operators, written as YAML."""
