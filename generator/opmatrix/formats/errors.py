"""The exception that readers raise."""


class BadModelError(Exception):
    """A reader's complaint, to which the file's name is added."""
