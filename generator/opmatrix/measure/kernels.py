"""The versions and data types in which an operator ran at all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from opmatrix.lower.kernels import operands_of, signature_of
from opmatrix.measure.observations import Observation
from opmatrix.spec.support import PRINCIPAL


class Kernel(NamedTuple):
    """What was seen of one version. With no type that ran, it is unsupported."""

    ran: dict[str, frozenset[str]]
    """By type variable."""
    tried: dict[str, frozenset[str]]
    is_supported: bool


def kernels_of(observations: Sequence[Observation]) -> dict[int, Kernel]:
    """By version. A time-out says nothing of a type, and leaves a version open if none ran."""
    kernels = {}
    for version in sorted({one.version for one in observations}):
        ran: dict[str, frozenset[str]] = {}
        tried: dict[str, frozenset[str]] = {}
        seen = [one for one in observations if one.version == version]
        is_supported = any(one.is_accepted for one in seen)
        if not is_supported and any(one.timed_out for one in seen):
            continue
        for observation in seen:
            if observation.timed_out:
                continue
            for variable, name in _types(observation):
                tried[variable] = tried.get(variable, frozenset()) | {name}
                if observation.is_accepted:
                    ran[variable] = ran.get(variable, frozenset()) | {name}
        kernels[version] = Kernel(ran, tried, is_supported)
    return kernels


def has_kernel(observation: Observation, kernels: dict[int, Kernel]) -> bool:
    """Whether each of its types ran in its version, so that a refusal has another cause."""
    kernel = kernels.get(observation.version)
    if kernel is None or not kernel.is_supported:
        return False
    return all(name in kernel.ran.get(variable, (name,)) for variable, name in _types(observation))


def _types(observation: Observation) -> Iterator[tuple[str, str]]:
    definition, signature = observation.facts.definition, signature_of(observation.facts.node)
    for variable in definition.types if definition and definition.types else (PRINCIPAL,):
        for operand in operands_of(variable, signature, definition) or ():
            if operand.type:
                yield variable, operand.type
