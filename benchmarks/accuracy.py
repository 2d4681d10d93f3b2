"""How often `check` agrees with the real runtimes: the whole `verify` runs."""

from __future__ import annotations

import tempfile

import opmatrix

_RANDOM_MODELS = 3000
_SEED = 1
# Vela never finishes some models, and each of those costs the whole limit.
_TIMEOUT = 30
# Each spec with its runtime, and the least agreement for each family of probes or for all.
_RUNS = {
    "ort-cpu": ("onnxruntime", {"case": 0.99, "random": 0.99, "all": 0.99}),
    "ethos-u55": ("vela", {"all": 0.97}),
    "ethos-u85": ("vela", {"all": 0.97}),
}


def main() -> None:
    for spec, (runtime, targets) in _RUNS.items():
        with tempfile.TemporaryDirectory() as folder:
            found = opmatrix.verify_spec(
                spec,
                runtime,
                random=_RANDOM_MODELS,
                seed=_SEED,
                all_cases=True,
                timeout=_TIMEOUT,
                reproducers=folder,
            )
        for family, target in targets.items():
            probes = [probe for probe in found.probes if family in (probe.family, "all")]
            agreed = sum(probe.finding == "agrees" for probe in probes)
            share = agreed / len(probes)
            outcome = "met" if share >= target else "MISSED"
            figures = f"{agreed:,} / {len(probes):,} = {share:.2%}"
            print(f"{spec}, {family:<8}{figures:>28}  target {target:.0%}: {outcome}", flush=True)
        print(f"{spec}: {len(found.false_claims)} false claims", flush=True)
