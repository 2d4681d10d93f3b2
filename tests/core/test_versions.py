import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opmatrix.core.versions import BackwardRangeError, VersionRange, Versions, parse_versions

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)
numbers = st.integers(0, 30)
ranges = st.builds(lambda first, more: VersionRange(first, first + more), numbers, numbers)
ranges |= st.builds(VersionRange, numbers, st.none())
versions = st.lists(ranges, min_size=1, max_size=5).map(Versions.of)


def members(item, matching="opset"):
    return {number for number in range(70) if item.holds(number, matching)}


@pytest.mark.parametrize(
    "text",
    [
        "7-12, 13, 14+",
        "7-12,13,14+",
        " 7 - 12 , 13 , 14 + ,",
        "14+, 7-12, 13-13",
        "7–12, 13, 14+",
        "7—12, 13, 14+",
        "7−12,\u00a013，14＋",
    ],
)
def test_spellings_of_the_same_ranges(text):
    assert parse_versions(text).ranges == ((7, 12), (13, 13), (14, None))


@pytest.mark.parametrize("text", ["", "7-", "-7", "7..9", "7-9+", "1.5", "v7", "7,,9", "9" * 99])
def test_what_is_not_a_range(text):
    with pytest.raises(ValueError, match="is not a version range"):
        parse_versions(text)


def test_a_backward_range_is_told_apart():
    with pytest.raises(BackwardRangeError, match="12-7"):
        parse_versions("1, 12-7")


def test_an_open_kernel_range_matches_its_first_version_alone():
    assert members(parse_versions("7-9, 11+"), "kernel") == {7, 8, 9, 11}
    assert members(parse_versions("7-9, 11+")) == {7, 8, 9, *range(11, 70)}


@quick
@given(versions, st.sampled_from("-‐–—−"))
def test_ranges_round_trip(item, dash):
    assert parse_versions(str(item).replace("-", dash)) == item


@quick
@given(versions, versions)
def test_ranges_behave_as_sets(one, other):
    assert members(one.common(other)) == members(one) & members(other)
    assert members(one.closed("kernel")) == members(one, "kernel")
    assert members(Versions.covering(members(one))) == members(one)


@quick
@given(versions)
def test_joining_leaves_one_range_for_each_run(item):
    held = members(item)
    assert members(item.joined()) == held
    assert len(item.joined().ranges) == sum(number - 1 not in held for number in held)
