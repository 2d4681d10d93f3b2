"""What the fuzzer found stays found. A file in `findings/` is named TARGET-WHAT."""

from pathlib import Path

import pytest

from fuzz.fuzz_targets import TARGETS, seeds

FINDINGS = sorted(Path(__file__).with_name("findings").iterdir())


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: path.name)
def test_a_finding_is_read_or_refused_cleanly(path):
    assert TARGETS[path.name.partition("-")[0]](path.read_bytes()) is None


@pytest.mark.parametrize("name", TARGETS)
def test_every_truncation_of_a_seed_is_read_or_refused_cleanly(name):
    for seed in seeds(name)[:5]:
        for length in range(0, len(seed) + 1, 3):
            assert TARGETS[name](seed[:length]) is None
