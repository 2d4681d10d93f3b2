"""`opmatrix verify`: plan, build, ask the runtime, and compare."""

from __future__ import annotations

import os
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from queue import SimpleQueue
from random import Random

from opmatrix.check.model import check_on
from opmatrix.check.results import CheckResult
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress
from opmatrix.core.resources import need_extra
from opmatrix.core.words import listing, slug, suggestion, unique
from opmatrix.formats.probe import Plan, Probe
from opmatrix.runtimes.adapter import Outcome, inputs_path, write_inputs
from opmatrix.runtimes.registry import find_runtime
from opmatrix.runtimes.runtime import Runner, Runtime
from opmatrix.spec.evidence import Evidence
from opmatrix.spec.model import Backend
from opmatrix.verify.plans import format_of, plan_probes, probed_sets
from opmatrix.verify.recorder import EvidenceRecorder
from opmatrix.verify.reproducers import keep_reproducer, suffix_of
from opmatrix.verify.results import ProbeResult, Verification

_Asked = tuple[Plan, Probe, Future[Outcome]]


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


def verify(backend: Backend, options: VerifyOptions, progress: Progress) -> Verification:
    """Puts each probe to the runtime and to `check`, and compares their answers."""
    runtime = find_runtime(options.runtime, options.target or backend.target)
    device = _device(backend, options.device)
    progress("Planning probes", 0, 1)
    plans = _plans(backend, runtime, device, options)
    found = Verification(
        backend.reference, runtime.name, options.runtime_version or runtime.version, device
    )
    recorder = EvidenceRecorder(backend, device)
    folder = options.reproducers or Path("build", "verify", slug(backend.reference))
    for plan, probe, outcome in _outcomes(plans, runtime, options, progress):
        checked = check_on(probe.model, plan.label, backend, device)
        bearing = recorder.bearing(probe.model)
        result = ProbeResult(
            plan.operator_set,
            plan.operator,
            plan.family,
            plan.label,
            checked.verdict,
            _first_reason(checked),
            *outcome,
            bearing.only_wrong_result,
        )
        if result.finding in ("false-claim", "missed-support") or result.broke_down:
            result = replace(result, reproducer=keep_reproducer(folder, result.name, probe))
        recorder.record(bearing, result)
        found.probes.append(result)
    _conclude(found, recorder, options)
    return found


def _first_reason(checked: CheckResult) -> str:
    reasons = (*checked.reasons, *(reason for node in checked.nodes for reason in node.reasons))
    return next((str(r) for r in reasons if r.verdict == checked.verdict != "runs"), "")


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


def _outcomes(
    plans: list[Plan], runtime: Runtime, options: VerifyOptions, progress: Progress
) -> Iterator[tuple[Plan, Probe, Outcome]]:
    """In the order of the plans. Probes are built here while the runners work on earlier ones."""
    jobs = options.jobs or os.cpu_count() or 1
    idle: SimpleQueue[Runner] = SimpleQueue()
    pending: deque[_Asked] = deque()
    seen: set[int] = set()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="opmatrix-")))
        pool = ThreadPoolExecutor(jobs)
        runners = [stack.enter_context(closing(runtime.start())) for _ in range(jobs)]
        for runner in runners:
            idle.put(runner)
        stack.callback(_stop, pool, pending, runners)
        for number, plan in enumerate(plans):
            progress("Probing", number, len(plans))
            probe = plan.build()
            # Many boundaries give the same model. Published and random cases count as drawn.
            if probe and (plan.family in ("case", "random") or hash(probe.data) not in seen):
                seen.add(hash(probe.data))
                path = folder / f"probe{number}{suffix_of(probe)}"
                pending.append((plan, probe, pool.submit(_ask, idle, path, probe, options.timeout)))
            while len(pending) > (4 * jobs if number + 1 < len(plans) else 0):
                # It stays pending while we wait, so that an interrupt stops it too.
                outcome = pending[0][2].result()
                plan, probe, _ = pending.popleft()
                yield plan, probe, outcome
        progress("Probing", len(plans), len(plans))


def _stop(pool: ThreadPoolExecutor, pending: deque[_Asked], runners: list[Runner]) -> None:
    """Ends the probes under way, which would else write to the folder as it is removed."""
    pool.shutdown(wait=False, cancel_futures=True)
    # A thread may start its child just after the runner was closed, so this is repeated.
    while running := [future for _, _, future in pending if not future.done()]:
        for runner in runners:
            runner.close()
        wait(running, timeout=0.05)


def _ask(idle: SimpleQueue[Runner], path: Path, probe: Probe, seconds: float) -> Outcome:
    path.write_bytes(probe.data)
    write_inputs(path, probe.inputs)
    runner = idle.get()
    try:
        return runner.run(path, seconds)
    finally:
        idle.put(runner)
        path.unlink(missing_ok=True)
        inputs_path(path).unlink(missing_ok=True)


def _conclude(found: Verification, recorder: EvidenceRecorder, options: VerifyOptions) -> None:
    by_standing: dict[str, dict[str, list[str]]] = {"confirmed": {}, "contradicted": {}}
    standings = recorder.standings(is_sample=options.sample is not None)
    for (subject, fingerprint), standing, unprobed in unique(standings):
        if standing:
            prints = by_standing[standing].setdefault(subject, [])
            if fingerprint not in prints:
                prints.append(fingerprint)
        elif not options.operators or unprobed.operator in options.operators:
            found.not_probed.append(unprobed)
    found.evidence = Evidence(found.runtime, found.version, found.device, *by_standing.values())
