"""What a measurement tells the person who ran it."""

from __future__ import annotations

from collections.abc import Iterator

from opmatrix.core.words import counted, first_few
from opmatrix.measure.run import Measurement
from opmatrix.render.writers.plain import to_plain

_NAMES_SHOWN = 12


def summary(found: Measurement) -> Iterator[str]:
    """Line by line."""
    for name, sentences in found.disagreements.items():
        yield from (f"{name}: {to_plain(sentence)}" for sentence in sentences)
    runtime = " ".join(filter(None, (found.runtime, found.version)))
    operators = counted(len(found.operators), "operator")
    yield f"Measured {operators} on {runtime}, with {counted(found.probes, 'probe')}."
    if found.unexplained:
        names = first_few(found.unexplained, _NAMES_SHOWN)
        yield f"Some refusals stay unexplained, and give unknown: {names}"
    if found.left_open:
        names = first_few(found.left_open, _NAMES_SHOWN)
        yield f"These stay unknown; remove any `text` limit that a measured one replaces: {names}"
    if found.timed_out:
        names = first_few(found.timed_out, _NAMES_SHOWN)
        yield f"Probes ran out of time and none ran, so nothing is said: {names}"
    if found.not_probed:
        names = first_few(found.not_probed, _NAMES_SHOWN)
        yield f"No valid probe could be made, so nothing is said: {names}"
    accuracy = found.accuracy
    if accuracy.probes:
        agreed, false, by_name = (
            f"{100 * count / accuracy.probes:.1f}%"
            for count in (accuracy.agreed, accuracy.false_runs, accuracy.by_name_alone)
        )
        yield (
            f"On {counted(accuracy.probes, 'fresh probe')} the spec agrees with the runtime on "
            f"{agreed}, and wrongly says runs on {false}. Operator names alone would get {by_name}."
        )
