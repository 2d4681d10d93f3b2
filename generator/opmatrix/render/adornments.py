"""The lines that mark headings in RST."""

from typing import NamedTuple


class Adornment(NamedTuple):
    """How one level of heading is marked in RST."""

    character: str
    has_overline: bool = False


ADORNMENTS = tuple(Adornment(character) for character in "=-~^\"'+#*")
