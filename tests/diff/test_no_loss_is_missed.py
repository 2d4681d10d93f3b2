"""Whenever `check` goes from `runs` to anything else, `diff` reports a loss.

OPMATRIX_DIFF_ROUNDS=100 tries a hundred times as many specs, and `-s` shows the counts.
"""

import os
from collections import Counter
from random import Random

import pytest

import opmatrix
from random_specs import edited, load, new_spec, write_models

ROUNDS = int(os.environ.get("OPMATRIX_DIFF_ROUNDS", "1"))
SPECS_A_ROUND, EDITS_A_SPEC = 10, 12


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return write_models(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="module")
def counts():
    found = Counter()
    yield found
    print("", *(f"{count:7,} {what}" for what, count in sorted(found.items())), sep="\n")


def running(paths, spec):
    """Each model, with each device on which it runs."""
    results = ((path, opmatrix.check_model(path, spec)) for path in paths)
    return {
        (path, item.device) for path, some in results for item in some if item.verdict == "runs"
    }


def valid(draw):
    while True:
        note, data = draw()
        if (spec := load(data)) is not None:
            return note, data, spec


@pytest.mark.parametrize("seed", range(ROUNDS * SPECS_A_ROUND))
def test_without_a_loss_every_model_that_ran_still_runs(models, counts, seed):
    random = Random(seed)
    _, data, old = valid(lambda: ("", new_spec(random)))
    ran = running(models, old)
    assert opmatrix.diff_specs(old, load(data)).changes == ()
    for _ in range(EDITS_A_SPEC):
        edit, changed, new = valid(lambda: edited(random, data))
        has_loss = opmatrix.diff_specs(old, new).has_loss
        is_loosening = edit.startswith("loosen")
        counts["changes"] += 1
        counts["changes that only loosen"] += is_loosening
        counts["changes with a loss"] += has_loss
        if has_loss and not is_loosening:
            continue
        stopped = ran - running({path for path, _ in ran}, new)
        counts["verdicts compared"] += len(ran)
        if has_loss:
            counts[f"{edit} with a loss, {'and a' if stopped else 'but no'} model stops"] += 1
        else:
            assert not stopped, (edit, data, changed)
