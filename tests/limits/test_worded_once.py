"""A limit's words are kept for the next output, and never given to another limit."""

from dataclasses import replace

from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe


def test_equal_limits_keep_their_own_notes():
    plain = Limit("text", text="It must be small.")
    noted = replace(plain, note="See the guide.")
    assert plain == noted
    assert describe(plain).source == "It must be small."
    assert describe(noted).source == "It must be small. See the guide."
