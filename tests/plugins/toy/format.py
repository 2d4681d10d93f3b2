"""The toy format, as the registry knows it."""

from opmatrix.formats.extraction import ExtractedSet, Extractor
from opmatrix.formats.format import Format
from opmatrix.formats.probe import ProbeBuilder
from plugins.toy.probes import ToyPlanner
from plugins.toy.reader import MAGIC, from_bytes


def _extract(supplement):
    plain = {"version": 1, "inputs": [{"name": "x"}], "outputs": [{"name": "y"}]}
    operators = {
        "Flip": [{**plain, "attributes": {}}],
        "Shift": [{**plain, "attributes": {"by": {"type": "int", "default": 1}}}],
    }
    return [ExtractedSet("toy", "1.0", operators)]


TOY = Format(
    id="toy",
    title="Toy",
    main_set="toy",
    suffixes=(".toy",),
    recognises=lambda head: head.startswith(MAGIC),
    read=lambda path: from_bytes(path.read_bytes()),
    extractor=Extractor((), _extract),
    probe_builder=lambda: ProbeBuilder(ToyPlanner),
)
