"""Words that several kinds of change share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe
from opmatrix.spec.answers import TypeBasis


def by_route(basis: TypeBasis) -> str:
    """How a node runs: "by a cast"."""
    match basis:
        case "listed":
            return "by a kernel"
        case "function":
            return "by the function body"
        case "cast":
            return "by a cast"
        case _:
            assert_never(basis)


def unscoped(limit: Limit) -> Limit:
    """What a limit says where it applies. A change names its own opsets, devices and operators."""
    if limit.devices is None and limit.versions is None and not limit.excepted and not limit.note:
        return limit
    return replace(limit, devices=None, versions=None, excepted=(), note="")


def sentences(limits: Iterable[Limit], definition: Definition | None) -> str:
    """The limits in English."""
    return " ".join(describe(unscoped(limit), definition).source for limit in limits)
