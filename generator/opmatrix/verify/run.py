"""`opmatrix verify`: plan, build, ask the runtime, and compare."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.resources import need_extra
from opmatrix.core.words import listing, slug, suggestion
from opmatrix.formats.probe import Plan, Probe
from opmatrix.runtimes.pool import runner_pool
from opmatrix.runtimes.registry import find_runtime
from opmatrix.runtimes.runtime import Runtime
from opmatrix.spec.model import Backend
from opmatrix.verify.judging import Judge
from opmatrix.verify.plans import format_of, plan_probes, probed_sets
from opmatrix.verify.reproducers import keep_reproducer
from opmatrix.verify.results import Verification


@dataclass(frozen=True)
class VerifyOptions:
    """The options of `opmatrix verify`."""

    runtime: str
    runtime_version: str | None = None
    target: str | None = None
    device: str | None = None
    operators: Sequence[str] = ()
    sample: int | None = None
    random: int = 0
    all_cases: bool = False
    seed: int = 0
    jobs: int | None = None
    timeout: float = 60
    reproducers: Path | None = None
    python: str | None = None

    def command(self, found: Verification) -> str:
        """What repeats the run. It holds no path of this machine."""
        words = ["opmatrix", "verify", found.spec, "--runtime", found.runtime]
        for flag, value in (
            ("--target", self.target),
            ("--device", self.device),
            ("--sample", self.sample),
            ("--random", self.random),
            ("--seed", self.seed),
        ):
            words += [flag, str(value)] if value else []
        return shlex.join(words + (["--all-cases"] if self.all_cases else []))


def verify(backend: Backend, options: VerifyOptions, progress: Progress) -> Verification:
    """Puts each probe to the runtime and to `check`, and compares their answers."""
    runtime = find_runtime(options.runtime, options.target or backend.target, options.python)
    device = _device(backend, options.device)
    progress("Planning probes", 0, 1)
    plans = _plans(backend, runtime, device, options)
    found = Verification(
        backend.reference, runtime.name, options.runtime_version or runtime.version, device
    )
    judge = Judge(backend, device)
    folder = options.reproducers or Path("build", "verify", slug(backend.reference))
    with runner_pool(runtime, options.jobs, options.timeout) as pool:
        for plan, probe, (outcome, seconds) in pool.answers(_built(plans, progress)):
            result = judge.record(
                probe.model, outcome, plan.operator_set, plan.operator, plan.family, plan.label
            )
            if result.finding in ("false-claim", "missed-support") or result.broke_down:
                result = replace(result, reproducer=keep_reproducer(folder, result.name, probe))
            found.probes.append(replace(result, seconds=seconds))
    found.evidence = judge.evidence(found.runtime, found.version, options.command(found))
    for unprobed in judge.unsettled(is_sample=options.sample is not None):
        if not options.operators or unprobed.operator in options.operators:
            found.not_probed.append(unprobed)
    return found


def _device(backend: Backend, wanted: str | None) -> str | None:
    if wanted is not None and wanted not in backend.devices:
        hint = suggestion(wanted, backend.devices, "leave out --device")
        raise OpmatrixError(f'"{wanted}" is not a device of {backend.reference}', hint)
    return wanted or next(map(str, backend.devices), None)


def _plans(
    backend: Backend, runtime: Runtime, device: str | None, options: VerifyOptions
) -> list[Plan]:
    coverages = probed_sets(backend, runtime.formats)
    if not coverages:
        formats = listing(runtime.formats, "or")
        raise OpmatrixError(
            f"{backend.reference} lists no {formats} operators to probe on {runtime.name}"
        )
    for coverage in coverages:
        need_extra("verify", "building probes", *format_of(coverage).packages)
    known = [name for coverage in coverages for name in coverage.operator_set.held_in]
    for name in options.operators:
        if name not in known:
            raise OpmatrixError(f'there is no operator "{name}" to probe', suggestion(name, known))
    random = Random(options.seed)
    plans = list(
        plan_probes(
            backend, coverages, device, options.operators, options.random, random, options.all_cases
        )
    )
    if not plans:
        subject = listing(options.operators, "or") or "any operator that can be probed"
        raise OpmatrixError(f"{backend.reference} says nothing of {subject}")
    if options.sample is None or options.sample >= len(plans):
        return plans
    return [plans[index] for index in sorted(random.sample(range(len(plans)), options.sample))]


def _built(plans: list[Plan], progress: Progress) -> Iterator[tuple[Plan, Probe]]:
    seen: set[int] = set()
    for number, plan in enumerate(plans):
        progress("Probing", number, len(plans))
        probe = plan.build()
        # Many boundaries give the same model. Published and random cases count as drawn.
        if probe and (plan.family in ("case", "random") or hash(probe.data) not in seen):
            seen.add(hash(probe.data))
            yield plan, probe
    progress("Probing", len(plans), len(plans))
