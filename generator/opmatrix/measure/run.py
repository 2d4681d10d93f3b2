"""One run of `measure`: each operator is studied, and the spec is written and then tried."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.versions import parse_versions
from opmatrix.core.words import counted, slug
from opmatrix.measure.accuracy import Accuracy, fresh_observations
from opmatrix.measure.corrections import Corrector, in_place_of, with_additions
from opmatrix.measure.entries import EntryWriter
from opmatrix.measure.initial import InitialProbes
from opmatrix.measure.journal import open_journal
from opmatrix.measure.observations import Observation, Observer
from opmatrix.measure.opsets import accepted_text, loaded_versions, refused_opsets
from opmatrix.measure.setup import Setup
from opmatrix.measure.study import Study, study
from opmatrix.project.files import remove_file, write_files
from opmatrix.runtimes.pool import runner_pool
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.model import Backend
from opmatrix.verify.judging import Judge
from opmatrix.verify.reproducers import save_evidence

_FRESH_PROBES = 15


@dataclass
class Measurement:
    """A measured spec, and what else the run found."""

    runtime: str
    version: str
    yaml: str = ""
    backend: Backend | None = None
    evidence: Evidence | None = None
    probes: int = 0
    operators: list[str] = field(default_factory=list)
    not_probed: list[str] = field(default_factory=list)
    """The operators of which no valid probe could be made."""
    timed_out: list[str] = field(default_factory=list)
    """The operators of which no probe ran, and some ran out of time."""
    left_open: list[str] = field(default_factory=list)
    """The operators that the spec it started from keeps unknown, as a limit in prose does."""
    unexplained: list[str] = field(default_factory=list)
    """The operators that have refusals for which no rule was found."""
    disagreements: dict[str, list[str]] = field(default_factory=dict)
    """With the spec that it started from, by operator."""
    accuracy: Accuracy = field(default_factory=Accuracy)


def measure(setup: Setup, catalogue: Catalogue, progress: Progress) -> Measurement:
    """Goes on from the journal of an earlier run that did not end."""
    options, runtime, operator_set = setup.options, setup.runtime, setup.operator_set
    found = Measurement(runtime.name, setup.version)
    with ExitStack() as stack:
        journal = stack.enter_context(open_journal(journal_path(setup)))
        pool = stack.enter_context(runner_pool(runtime, options.jobs, options.timeout))

        refused: set[int] = set()

        def observer_of(name: str) -> Observer:
            observer = Observer(operator_set, name, setup.sampler, pool, journal)
            observer.versions = loaded_versions(observer.versions, refused, operator_set.newest)
            return observer

        progress("Finding the opsets that it loads", 0, 1)
        witnesses = map(observer_of, (*setup.names, *setup.controls))
        refused.update(refused_opsets(operator_set, witnesses))
        _enter_opsets(refused, setup, found)
        studies = list(_studied(setup, map(observer_of, setup.names), found, progress))
        _require_acceptance(studies, map(observer_of, setup.controls), setup)
        found.yaml, found.backend = setup.finished_spec(catalogue)
        for number, name in enumerate(found.operators):
            progress("Trying the spec on fresh probes", number, len(found.operators))
            fresh = fresh_observations(observer_of(name), options.seed, _FRESH_PROBES)
            found.accuracy.add(name, fresh, found.backend, setup.device)
    found.evidence = _evidence(studies, found, setup)
    return found


def save(found: Measurement, setup: Setup) -> None:
    """Writes the spec and its evidence. The journal is then of no more use."""
    options = setup.options
    if options.output and found.backend and found.evidence:
        write_files({options.output: found.yaml.encode()})
        is_partial = bool(options.operators or options.start)
        save_evidence(found.backend, found.evidence, is_partial, "measure")
    if options.journal is None:
        remove_file(journal_path(setup), Path())


def journal_path(setup: Setup) -> Path:
    """An outcome holds only for one runtime, so each has a journal of its own."""
    options = setup.options
    if options.journal:
        return options.journal
    about = repr((options.runtime, options.python, setup.version, setup.target, options.release))
    name = f"{slug(options.id)}-{hashlib.sha256(about.encode()).hexdigest()[:8]}.journal"
    return Path("build", "measure", name)


def _enter_opsets(refused: set[int], setup: Setup, found: Measurement) -> None:
    """What a vendor's spec says of them is only ever narrowed."""
    set_id, newest = setup.operator_set.id, setup.operator_set.newest
    if not refused or not newest:
        return
    accepted = parse_versions(accepted_text(refused, newest))
    if setup.start:
        stated = setup.start.opsets[set_id].accepts
        if stated and not any(map(stated.holds, refused)):
            return
        found.disagreements[set_id] = [f"The runtime loads only opsets {accepted}."]
        if len(setup.start.devices) > 1:
            return
        accepted = (accepted.common(stated) if stated else None) or accepted
    setup.document.set_accepted(set_id, str(accepted))


def _require_acceptance(studies: list[Study], controls: Iterator[Observer], setup: Setup) -> None:
    """A runtime that takes no node at all is broken, and says nothing of its operators."""
    seen = [one for learned in studies for one in learned.observations]
    if any(one.is_accepted for one in seen):
        return
    for observer in controls:
        InitialProbes(observer, Random(0), setup.options.effort).try_each_type()
        if any(one.is_accepted for one in observer.observations):
            return
    hint = "mend the runtime or its options, and run again"
    if setup.options.journal:
        hint += " without this journal"
    else:
        remove_file(journal_path(setup), Path())
    [(detail, _)] = Counter(one.outcome.detail for one in seen).most_common(1)
    raise OpmatrixError(f"{setup.runtime.name} ran no probe: {detail}", hint)


def _studied(
    setup: Setup, observers: Iterator[Observer], found: Measurement, progress: Progress
) -> Iterator[Study]:
    """Each operator's entries go into the document as it is done."""
    options, fault = setup.options, ""
    for number, observer in enumerate(observers):
        name = observer.name
        progress(f"Measuring {name}", number, len(setup.names))
        corrector = None
        if setup.start:
            corrector = Corrector(setup.start, setup.operator_set.id, setup.device)
        is_listed = corrector and corrector.is_listed_as_running(name)
        is_predicted = corrector.predicts_refusal if corrector and is_listed else None
        learned = study(observer, options.seed, options.effort, is_predicted)
        fault = observer.machine_fault or fault
        if not learned.observations:
            found.not_probed.append(name)
            continue
        if not learned.kernels:
            found.timed_out.append(name)
            yield learned
            continue
        found.operators.append(name)
        if corrector and is_listed and all(map(corrector.is_open, _running(learned))):
            found.left_open.append(name)
        found.probes += len(learned.observations)
        if not all(rule.is_firm for rule in learned.rules):
            found.unexplained.append(name)
        if said := _enter(learned, observer.versions, setup, corrector):
            found.disagreements[name] = said
        yield learned
    if not found.operators and found.timed_out:
        raise OpmatrixError("every operator ran out of time", "give a longer --timeout")
    if not found.operators:
        raise OpmatrixError(f"no probe could be tried: {fault or 'no valid one could be made'}")


def _running(learned: Study) -> list[Observation]:
    return [one for one in learned.observations if one.runs] or learned.observations


def _enter(
    learned: Study, versions: list[int], setup: Setup, corrector: Corrector | None
) -> list[str]:
    """Writes one operator. Gives where the runtime disagrees with the spec that it started from."""
    writer = EntryWriter(learned, setup.operator_set, versions, setup.sampler.tried_types)
    operators = setup.document.operators(setup.operator_set.id)
    if corrector is None:
        operators[learned.name] = writer.operator()
        return []
    key = setup.written_name(learned.name)
    errata = corrector.errata(learned)
    if corrector.is_listed_as_running(learned.name):
        limits = corrector.marked(writer.limits(sorted(learned.kernels)))
        if limits or errata:
            operators[key] = with_additions(operators.get(key), limits, errata)
        refusals = sum(not one.runs and corrector.allows(one) for one in learned.observations)
        if refusals:
            return [
                *errata,
                f"The runtime refused {counted(refusals, 'probe')} that the source allows.",
            ]
        return errata
    # One device's answer must not replace what the spec says of the others.
    if not corrector.agrees_with(learned) and not corrector.has_other_devices:
        operators[key] = in_place_of(operators.get(key), writer, errata)
    return errata


def _evidence(studies: list[Study], found: Measurement, setup: Setup) -> Evidence:
    assert found.backend is not None
    judge = Judge(found.backend, setup.device)
    for learned in studies:
        for seen in learned.observations:
            judge.record(seen.model, seen.outcome, setup.operator_set.id, learned.name)
    command = setup.options.command(setup.options.operators)
    return judge.evidence(found.runtime, found.version, command)
