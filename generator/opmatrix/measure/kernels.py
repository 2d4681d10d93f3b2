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
    """By version."""
    kernels = {}
    for version in sorted({one.version for one in observations}):
        ran: dict[str, frozenset[str]] = {}
        tried: dict[str, frozenset[str]] = {}
        seen = [one for one in observations if one.version == version]
        for observation in seen:
            for variable, name in _types(observation):
                tried[variable] = tried.get(variable, frozenset()) | {name}
                if observation.is_accepted:
                    ran[variable] = ran.get(variable, frozenset()) | {name}
        kernels[version] = Kernel(ran, tried, any(one.is_accepted for one in seen))
    return kernels


def has_kernel(observation: Observation, kernels: dict[int, Kernel]) -> bool:
    """Whether each of its types ran in its version, so that a refusal has another cause."""
    kernel = kernels[observation.version]
    return kernel.is_supported and all(
        name in kernel.ran.get(variable, (name,)) for variable, name in _types(observation)
    )


def _types(observation: Observation) -> Iterator[tuple[str, str]]:
    definition, signature = observation.facts.definition, signature_of(observation.facts.node)
    for variable in definition.types if definition and definition.types else (PRINCIPAL,):
        for operand in operands_of(variable, signature, definition) or ():
            if operand.type:
                yield variable, operand.type
