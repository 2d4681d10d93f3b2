"""All that a measurement needs, checked before the first probe, since a run takes minutes."""

from __future__ import annotations

from opmatrix.core.definitions import OperatorSet
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.resources import need_extra
from opmatrix.core.textfiles import display_path
from opmatrix.core.words import listing, suggestion
from opmatrix.formats.probe import Sampler
from opmatrix.formats.registry import FORMATS
from opmatrix.measure.document import NOTICE, Document
from opmatrix.measure.options import MeasureOptions
from opmatrix.measure.typed_sampler import TypedSampler
from opmatrix.project.files import existing_bytes
from opmatrix.runtimes.registry import find_runtime
from opmatrix.spec.catalogue import Catalogue, require_valid
from opmatrix.spec.model import Backend
from opmatrix.verify.reproducers import evidence_destination

_MOST_CONTROLS = 30


class Setup:
    """Raises OpmatrixError for anything that would stop the run at its end."""

    def __init__(self, options: MeasureOptions, catalogue: Catalogue) -> None:
        self.options = options
        self.operator_set = _operator_set(options.opset, catalogue)
        self.start = None if options.start is None else catalogue.backend(options.start)
        self.target = options.target or (self.start.target if self.start else None)
        self.runtime = find_runtime(options.runtime, self.target, options.python)
        self.version = options.runtime_version or self.runtime.version
        self.sampler = self._sampler()
        self.names = self._names()
        others = sorted(set(self.operator_set.members()) - {*self.names}, key=str.lower)
        self.controls = others[:_MOST_CONTROLS]
        """Other operators, to tell what the runtime does whatever the operator."""
        self.document = self._document()
        _, empty = self.finished_spec(catalogue)
        self.device = self._device(empty)
        self.sampler = TypedSampler(self.sampler, empty.opsets[self.operator_set.id].tried_types)
        if options.output:
            evidence_destination(empty)

    def written_name(self, name: str) -> str:
        """An operator's key in the spec that the run started from, which may be an alias."""
        coverage = self.start.opsets.get(self.operator_set.id) if self.start else None
        return coverage.operators[name].written if coverage and name in coverage.operators else name

    def finished_spec(self, catalogue: Catalogue) -> tuple[str, Backend]:
        """The document as it stands, as text and resolved."""
        options, set_id = self.options, self.operator_set.id
        self.document.operators(set_id)
        if self.start is None:
            self.document.tidy(set_id)
        text = self.document.text(self._command())
        path = options.output or (self.start.path if self.start else None)
        spec = require_valid(catalogue.inspect_text(text, str(options.output or options.id), path))
        assert isinstance(spec, Backend)
        return text, spec

    def _command(self) -> str | None:
        """For the head of the file. A spec of some operators names them all."""
        options, earlier = self.options, self.document.command
        if self.start:
            return earlier if self._is_in_place else None
        if not options.operators or (earlier and " --operator " not in earlier):
            return options.command(())
        return options.command(list(self.document.operators(self.operator_set.id)))

    @property
    def _is_in_place(self) -> bool:
        source, output = self.start.path if self.start else None, self.options.output
        return bool(source and output and source.resolve() == output.resolve())

    def _device(self, backend: Backend) -> str | None:
        wanted, devices = self.options.device, list(map(str, backend.devices))
        if wanted is not None and wanted not in devices:
            hint = suggestion(wanted, devices, "leave out --device")
            raise OpmatrixError(f'"{wanted}" is not a device of {backend.reference}', hint)
        if wanted is None and self.start and len(devices) > 1:
            hint = f"say with --device which the runtime stands for: {listing(devices)}"
            raise OpmatrixError(f"{backend.reference} has several devices", hint)
        return wanted or next(iter(devices), None)

    def _sampler(self) -> Sampler:
        known = FORMATS.get(self.operator_set.framework or "")
        if known is None or known.probe_builder is None or self.operator_set.custom:
            raise OpmatrixError(
                f"probes cannot be built of the operator set {self.operator_set.id}"
            )
        if known.id not in self.runtime.formats:
            takes = listing(FORMATS[one].title for one in self.runtime.formats)
            raise OpmatrixError(f"{self.runtime.name} takes {takes} models, not {known.title} ones")
        need_extra("models", "building probes", *known.packages)
        sampler = known.probe_builder().sampler
        if sampler is None:
            raise OpmatrixError(f"{known.title} probes cannot be varied, so cannot measure a spec")
        return sampler(self.operator_set)

    def _names(self) -> list[str]:
        known, names = self.operator_set, []
        for given in self.options.operators:
            name = known.aliases.get(given, given)
            if name not in known.operators:
                raise OpmatrixError(
                    f'{known.id} has no operator "{given}"', suggestion(given, known.operators)
                )
            names.append(name)
        return sorted(set(names or known.members()) - known.declarations, key=str.lower)

    def _document(self) -> Document:
        options = self.options
        old = existing_bytes(options.output) if options.output else None
        is_renewal = bool(old and old.startswith(NOTICE.encode()))
        source = self.start.path if self.start else None
        if options.output and old and not (is_renewal or self._is_in_place or options.force):
            hint = "choose another path, start from it with --from, or pass --force"
            raise OpmatrixError(f"{display_path(options.output)} exists", hint)
        if source:
            document = Document.read(source)
            if self.start and self.operator_set.id not in self.start.opsets:
                raise OpmatrixError(
                    f"{self.start.reference} does not speak of {self.operator_set.id}"
                )
        elif options.output and is_renewal:
            document = Document.read(options.output)
            self._prepare_renewal(document)
        else:
            document = Document.new(options.id, self.operator_set, self.sampler.tried_types)
        data = document.data
        data.update(id=options.id, release=options.release, name=options.name or data["name"])
        if not source:
            ours = {"title": self._title, "states": "nothing"}
            data["source"] = {**(data.get("source") or {}), **ours}
        if self.target:
            data["target"] = self.target
        return document

    @property
    def _title(self) -> str:
        return " ".join(filter(None, ("Measured on", self.runtime.name, self.version)))

    def _prepare_renewal(self, document: Document) -> None:
        options, data = self.options, document.data
        if not options.operators:
            document.forget_opsets(self.operator_set)
            return
        earlier = (data.get("source") or {}).get("title"), str(data.get("release"))
        if earlier != (self._title, options.release) and not options.force:
            message = f"the other operators are those of release {earlier[1]} ({earlier[0]})"
            raise OpmatrixError(message, "leave out --operator to renew them all, or pass --force")


def _operator_set(set_id: str, catalogue: Catalogue) -> OperatorSet:
    found = catalogue.loader.operator_set(set_id)
    if found is None:
        hint = suggestion(set_id, catalogue.loader.operator_set_ids())
        raise OpmatrixError(f'there is no operator set "{set_id}"', hint)
    return found
