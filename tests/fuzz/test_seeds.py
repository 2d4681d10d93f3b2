"""The fuzz targets on damaged seeds, so that CI keeps them working. Each asserts for itself."""

from random import Random

import pytest

from fuzz.fuzz_targets import TARGETS, seeds


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_seed_is_read_or_refused_cleanly(name):
    random = Random(0)
    for seed in seeds(name):
        for _ in range(40):
            cut = random.randrange(len(seed))
            TARGETS[name](seed[:cut])
            TARGETS[name](seed[:cut] + random.randbytes(1) + seed[cut + 1 :])
