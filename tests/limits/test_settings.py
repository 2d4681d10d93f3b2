"""Giving a value to a part of a list, as a boundary probe does."""

import pytest

from opmatrix.limits.settings import applied
from opmatrix.limits.subject import parse_subject


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        ("", 9, (9, 9, 9, 9)),
        ("", (7, 8), (7, 8)),
        (".1", 9, (1, 9, 3, 4)),
        (".-1", 9, (1, 2, 3, 9)),
        (".from_1", (7, 8), (1, 7, 8, 7)),
        (".from_4", 9, (1, 2, 3, 4)),
        (".first_half", 9, (9, 9, 3, 4)),
        (".second_half.0", 9, (1, 2, 9, 4)),
        (".length", 6, (1, 2, 3, 4, 1, 2)),
        (".from_1.length", 1, (1, 2)),
        (".product", 36, (1, 1, 6, 6)),
        (".from_2.product", 36, (1, 2, 6, 6)),
        (".second_half.sum", 9, (1, 2, 4, 5)),
        (".sorted", (7, 8), (7, 8)),
        (".distinct.length", 2, (1, 2)),
        (".as_written.0", -1, (-1, 2, 3, 4)),
    ],
)
def test_only_the_part_that_the_path_leads_to_changes(path, value, expected):
    assert applied((1, 2, 3, 4), parse_subject(f"attr.pads{path}").steps, value) == expected
