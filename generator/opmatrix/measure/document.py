"""The spec file that a measurement starts from, and the one that it leaves."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import SpecError
from opmatrix.core.located import plain
from opmatrix.core.textfiles import read_text
from opmatrix.spec.documents import FORMAT, parse_document
from opmatrix.spec.rewrite import rewrite
from opmatrix.spec.write import name_type_lists, to_yaml

NOTICE = "# Measured by opmatrix. This renews its operators, and keeps the rest:"
_OUTPUT = " -o THIS_FILE"
_METHOD = (
    "Each statement was measured on single valid nodes, with up to 6 dimensions and a few thousand "
    "elements along one. Larger nodes, and whole models, may meet limits that these did not."
)


class Document:
    """A spec as data that can be changed, and that keeps the comments of its text."""

    def __init__(self, text: str, label: str) -> None:
        problems = Problems()
        tree = parse_document(text, label, problems)
        if problems:
            raise SpecError(problems)
        self.data: dict[str, Any] = plain(tree)
        self._text, self._tree = text, tree

    @classmethod
    def read(cls, path: Path) -> Document:
        """From a spec's file."""
        return cls(read_text(path), str(path))

    @classmethod
    def new(
        cls, backend_id: str, operator_set: OperatorSet, tried_types: Sequence[str]
    ) -> Document:
        """With no operator yet."""
        coverage: dict[str, Any] = {"tried_types": list(tried_types)}
        if operator_set.newest:
            coverage = {"through": operator_set.newest, **coverage}
        head = {"format": FORMAT, "kind": "backend", "id": backend_id, "name": backend_id}
        rest = {
            "release": "",
            "source": {},
            "opsets": {operator_set.id: coverage},
            "notes": [_METHOD],
        }
        return cls(to_yaml({**head, **rest}), backend_id)

    def operators(self, set_id: str) -> dict[str, Any]:
        """Those that the file itself writes of one set, to read and to change."""
        sets = self.data["operators"] = self.data.get("operators") or {}
        operators: dict[str, Any] = sets.get(set_id) or {}
        sets[set_id] = operators
        return operators

    def set_accepted(self, set_id: str, opsets: str) -> None:
        """The opsets that the runtime loads."""
        sets = self.data.setdefault(
            "opsets", {name: {} for name in self.data.get("operators") or ()}
        )
        sets[set_id] = {"accepts": opsets, **(sets.get(set_id) or {})} | {"accepts": opsets}

    def forget_opsets(self, operator_set: OperatorSet) -> None:
        """For a renewal of every operator, which finds them out again."""
        coverage = self.data.get("opsets", {}).get(operator_set.id)
        if coverage and operator_set.newest:
            coverage.pop("accepts", None)
            coverage["through"] = operator_set.newest

    def tidy(self, set_id: str) -> None:
        """Sorts one set's operators, and names the lists of types that recur."""
        sets = self.data.pop("operators")
        sets[set_id] = dict(sorted(sets[set_id].items(), key=lambda item: item[0].lower()))
        if values := name_type_lists(sets, self.data.get("values")):
            self.data["values"] = values
        self.data["operators"] = sets

    @property
    def command(self) -> str | None:
        """The one at the head of the text that it was read from, if there is one."""
        if not self._text.startswith(NOTICE):
            return None
        return self._text.split("\n", 2)[1].lstrip("# ").removesuffix(_OUTPUT)

    def text(self, command: str | None) -> str:
        """With the command that renews it at its head, if there is one."""
        text = rewrite(self._text, self._tree, self.data)
        if text.startswith(NOTICE):
            text = text.split("\n", 2)[2]
        if command is None:
            return text
        return f"{NOTICE}\n#   {' '.join(command.splitlines())}{_OUTPUT}\n{text}"
