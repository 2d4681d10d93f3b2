"""The install command that a missing extra is answered with."""

import pytest

from opmatrix.core import resources


@pytest.mark.parametrize(
    ("origin", "named"),
    [
        ("git+https://example.org/opmatrix@abc", "git+https://example.org/opmatrix@abc"),
        ("file:///wheels/opmatrix.whl", "file:///wheels/opmatrix.whl"),
        ("git+file:///src/opmatrix@abc", "git+file://localhost/src/opmatrix@abc"),
    ],
)
def test_it_installs_from_where_opmatrix_came(origin, named, monkeypatch):
    monkeypatch.setattr(resources, "install_origin", lambda: origin)
    assert resources.requirement("models") == f"opmatrix[models] @ {named}"
