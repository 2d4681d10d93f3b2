"""A project: its configuration, its planned outputs, and writing them safely."""
