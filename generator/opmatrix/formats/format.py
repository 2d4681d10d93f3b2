"""What a model format says of itself."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from opmatrix.core.datatypes import TypeCodes
from opmatrix.core.definitions import ImpliedDefault

if TYPE_CHECKING:
    from opmatrix.formats.extraction import Extractor
    from opmatrix.formats.probe import ProbeBuilder
    from opmatrix.graph.model import Model, Node


@dataclass(frozen=True, eq=False, kw_only=True)
class Format:
    """One model format. Its functions import the framework only when they are called."""

    id: str
    """As in `Model.framework`, an operator set's `framework`, and `opmatrix extract ID`."""
    title: str
    main_set: str
    """The id of its standard operator set."""
    suffixes: tuple[str, ...]
    """Probes are saved under the first."""
    recognises: Callable[[bytes], bool]
    """Whether a file that starts with these bytes is in this format."""
    read: Callable[[Path], Model]
    """Raises BadModelError."""
    packages: tuple[str, ...] = ()
    """The modules that the reader and the probe builder need."""
    lookalike: Callable[[bytes], str | None] = lambda head: None
    """Says what a file is, if it is of a related kind that cannot be read."""
    declarations: frozenset[tuple[str, str]] = frozenset()
    """The (operator set, operator) pairs that only declare a constant, an input or an output."""
    implied_defaults: Mapping[str, ImpliedDefault] = field(default_factory=dict)
    """By the word that an operator set gives under `implied`."""
    type_codes: TypeCodes | None = None
    """What a number means where a type is due. None takes those of the default format."""
    extractor: Extractor | None = None
    probe_builder: Callable[[], ProbeBuilder] | None = None
    example: Callable[[], bytes] | None = None
    """Makes a small model, for the site's reader to try."""
    multiply_accumulates: Callable[[Node], int | None] = lambda node: None
    """Those of one node; None where its shapes do not tell."""
    is_misfit: Callable[[Node], bool] = lambda node: False
    """Whether a node's shapes are known not to go together."""
    conversions: tuple[str, str] | None = None
    """The operators that quantise and dequantise, if quantised models put them around others."""
    other_names: tuple[str, ...] = ()
    """Other words for its id, in lower case."""
    mention_pattern: str | None = None
    """A regular expression for its name in a vendor's page."""
    prefix_pattern: str | None = None
    """A regular expression for what its own sources put before an operator, in lower case."""


def opening_text(head: bytes) -> str:
    """A file's first bytes as text, in lower case and without leading space."""
    return head.decode(json.detect_encoding(head), "ignore").lstrip().lower()


def is_web_page(head: bytes) -> bool:
    """Whether a file that starts with these bytes is HTML."""
    return opening_text(head).startswith(("<!doctype html", "<html"))
