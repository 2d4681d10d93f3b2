"""The outcomes so far, kept on disk so that an interrupted run can go on."""

from __future__ import annotations

import hashlib
import json
import pickle
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from opmatrix.formats.probe import Probe
from opmatrix.runtimes.adapter import Outcome

_MOST_DETAIL = 300
# A line that a kill or a full disk has cut short does not match.
_JSON_TEXT = r'"(?:[ !#-\[\]-~]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"'
_LINE = re.compile(rf'(?m)^([0-9a-f]{{24}}) (\["[a-z-]+", {_JSON_TEXT}\])$')


def digest_of(probe: Probe) -> str:
    """Names a model, with the values that it is run on and those that it should give."""
    values = pickle.dumps([probe.inputs, probe.expected], protocol=4)
    return hashlib.blake2b(probe.data + values, digest_size=12).hexdigest()


class Journal:
    """Outcomes by the digests of their probes."""

    def __init__(self, earlier: str = "", file: TextIO | None = None) -> None:
        self.outcomes = {
            digest: Outcome(*json.loads(data)) for digest, data in _LINE.findall(earlier)
        }
        self._file = file

    def record(self, digest: str, outcome: Outcome) -> None:
        """A fault of the machine may be mended, so that is not kept for a later run."""
        self.outcomes[digest] = outcome._replace(detail=outcome.detail[-_MOST_DETAIL:])
        if self._file and outcome.kind != "machine":
            print(f"{digest} {json.dumps(self.outcomes[digest])}", file=self._file, flush=True)


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """Goes on from what the file holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+", encoding="ascii", errors="replace") as file:
        file.seek(0)
        earlier = file.read()
        if not earlier.endswith("\n"):
            print(file=file)
        yield Journal(earlier, file)
