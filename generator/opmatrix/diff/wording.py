"""Words that several kinds of change share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from opmatrix.core.definitions import Definition
from opmatrix.limits.limit import Limit
from opmatrix.limits.prose.sentences import describe
from opmatrix.render.naming import naming_definition
from opmatrix.spec.answers import Answer, TypeBasis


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


class Sentences:
    """Words each limit of one operator once, though it is compared in each version."""

    def __init__(self) -> None:
        # Limits that are equal may differ in `says`, so they are told apart by identity.
        self._said: dict[tuple[int, bool], tuple[Limit, str]] = {}

    def of(self, limits: Iterable[Limit], answer: Answer | None) -> str:
        """With the names that the documents use; without an answer, as limits on any operator."""
        return " ".join(self._one(limit, answer) for limit in limits)

    def _one(self, limit: Limit, answer: Answer | None) -> str:
        key = (id(limit), answer is None)
        if key not in self._said:
            definition = None
            if answer and answer.coverage:
                definition = naming_definition(limit, answer.coverage, answer.operator)
            self._said[key] = (limit, sentences([limit], definition))
        return self._said[key][1]


def sentences(limits: Iterable[Limit], definition: Definition | None) -> str:
    """The limits in English."""
    return " ".join(describe(unscoped(limit), definition).source for limit in limits)
