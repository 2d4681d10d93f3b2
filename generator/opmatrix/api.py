"""The functions behind the commands. Those that `opmatrix` itself offers are the public ones.

`project` is a folder inside a project; by default the working folder. Outside any project, only
the built-in catalogue is known by name. Bad input raises OpmatrixError.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import OnWarning, no_warning
from opmatrix.core.errors import OpmatrixError
from opmatrix.core.progress import Progress, no_progress
from opmatrix.core.textfiles import display_path
from opmatrix.core.words import suggestion
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.project.config import Project, find_catalogue, find_project, need_project
from opmatrix.project.styles import NO_CHOICES, style_of
from opmatrix.render.markup import MARKUPS, Markup
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.model import Backend

# Each function imports the package that does its work, so that none pays for the others.
if TYPE_CHECKING:
    from opmatrix.check.results import CheckResult
    from opmatrix.core.diagnostics import Diagnostic
    from opmatrix.diff.changes import Diff
    from opmatrix.importing.result import ImportResult
    from opmatrix.measure.run import Measurement
    from opmatrix.project.sync import FileChange
    from opmatrix.verify.results import Verification

AnyPath = str | PathLike[str]


def load_spec(spec: AnyPath, *, project: AnyPath | None = None) -> Backend | Opset:
    """A path or a catalogue name, resolved. Raises SpecError if the spec has errors."""
    return _catalogue(project).load(_reference(spec))


def load_backend(spec: AnyPath, *, project: AnyPath | None = None) -> Backend:
    """Like `load_spec`, where an opset would be a mistake."""
    return _catalogue(project).backend(_reference(spec))


def list_backends(*, project: AnyPath | None = None) -> list[Backend]:
    """Every release of every backend, by id, oldest first."""
    return _catalogue(project).backends()


def list_references(*, project: AnyPath | None = None) -> list[tuple[str, str]]:
    """The id and release of each of `list_backends`, without loading any."""
    return [(header.id, header.release) for header in _catalogue(project).loader.headers()]


def choose_backends(*specs: AnyPath | Backend, project: AnyPath | None = None) -> list[Backend]:
    """These backends; with none given, the newest release of every one."""
    return _chosen(specs, _catalogue(project))


def lint_specs(*specs: AnyPath, project: AnyPath | None = None) -> list[Diagnostic]:
    """The problems in these specs; with none given, in the project's."""
    if specs:
        return _catalogue(project).lint_given(map(_reference, specs))
    found = _project(project)
    found.need_specs()
    return found.catalogue.lint_own()


def render_spec(
    spec: AnyPath | Backend | Opset,
    template: AnyPath | None = None,
    *,
    markup: Markup | None = None,
    since: AnyPath | Backend | Opset | None = None,
    beside: Sequence[AnyPath | Backend] = (),
    project: AnyPath | None = None,
) -> str:
    """One output. The template is a name or a path; by default, the one that suits the spec.

    `since` gives the changes since that spec, and `beside` a comparison with those backends.
    """
    from opmatrix.project.documents import Request, render_document
    from opmatrix.render.renderer import Renderer

    found = find_project(_path(project))
    catalogue = found.catalogue if found else linting_catalogue()
    renderer = found.renderer if found else Renderer()
    request = Request(
        [_spec(one, catalogue) for one in (spec, *beside)],
        None if template is None else _reference(template),
        None if since is None else _spec(since, catalogue),
    )
    style = style_of(found.choices if found else NO_CHOICES)
    if markup is not None:
        if markup not in MARKUPS:
            raise OpmatrixError(f'there is no markup "{markup}"', suggestion(markup, MARKUPS))
        renderer.require_markup(request.specs[0], request.chosen_template, None, markup)
        style = style._replace(markup=markup)
    return render_document(request, renderer, catalogue, style)


def generate(
    *, check: bool = False, on_warning: OnWarning = no_warning, project: AnyPath | None = None
) -> list[FileChange]:
    """Writes the project's outputs and returns those that differed. `check` writes nothing."""
    from opmatrix.project import generate as generation

    return generation.generate(_project(project), check, on_warning)


def init_project(
    folder: AnyPath = ".", *, on_advice: Callable[[str], None] = lambda advice: None
) -> list[Path]:
    """Starts a project, and returns the files written. `on_advice` hears what is left to do."""
    from opmatrix.project.scaffold import init

    return init(Path(folder), on_advice)


def build_site(
    *,
    strict: bool = True,
    progress: Progress = no_progress,
    on_warning: OnWarning = no_warning,
    project: AnyPath | None = None,
) -> Path:
    """Generates, builds the site, and returns the folder that holds it."""
    from opmatrix.site.build import build

    return build(_project(project), strict, progress, on_warning)


def serve_site(
    address: str = "127.0.0.1:8000",
    *,
    on_rebuild: Callable[[OpmatrixError | None], None] = lambda error: None,
    project: AnyPath | None = None,
) -> None:
    """Serves the site until interrupted. `on_rebuild` hears how each regeneration went."""
    from opmatrix.site.serve import serve

    serve(_project(project), address, on_rebuild)


def check_model(
    model: AnyPath,
    *backends: AnyPath | Backend,
    device: str | None = None,
    project: AnyPath | None = None,
    dims: Mapping[str, int] | None = None,
    shapes: Mapping[str, Sequence[int]] | None = None,
    as_quantized: str | None = None,
) -> list[CheckResult]:
    """A result for each backend and device. With no backend given, all are ranked, best first.

    `dims` and `shapes` fix dynamic dimensions, by name and by input. `as_quantized` is a type.
    """
    from opmatrix.check.request import Request
    from opmatrix.check.run import check_read_model
    from opmatrix.formats.read import read_model

    request, catalogue = Request(dims or {}, shapes or {}, as_quantized), _catalogue(project)
    chosen = _chosen(backends, catalogue)
    path = Path(model)
    return check_read_model(
        read_model(path), str(path), chosen, catalogue, request, device, rank=not backends
    )


def check_models(
    models: Sequence[AnyPath],
    *backends: AnyPath | Backend,
    on_error: Callable[[OpmatrixError], None],
    device: str | None = None,
    project: AnyPath | None = None,
    dims: Mapping[str, int] | None = None,
    shapes: Mapping[str, Sequence[int]] | None = None,
    as_quantized: str | None = None,
) -> Iterator[list[CheckResult]]:
    """`check_model` for each model, with each spec loaded once.

    A model that cannot be checked gives no results: `on_error` hears why, and the rest go on.
    """
    from opmatrix.check.request import Request
    from opmatrix.check.run import check_read_model
    from opmatrix.formats.read import read_model

    request, catalogue = Request(dims or {}, shapes or {}, as_quantized), _catalogue(project)
    chosen = _chosen(backends, catalogue)
    for path in map(Path, models):
        try:
            yield check_read_model(
                read_model(path), str(path), chosen, catalogue, request, device, rank=not backends
            )
        except OpmatrixError as error:
            on_error(error)


def import_table(
    file: AnyPath,
    *,
    opset: str,
    id: str,
    release: str,
    name: str | None = None,
    blank: str | None = None,
    legend: Mapping[str, str] | None = None,
    tables: Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    matching: str | None = None,
    through: int | None = None,
    unlisted: str | None = None,
    encoding: str | None = None,
    listed: Mapping[str, str] | None = None,
    lines: Mapping[str, str] | None = None,
    accept: Sequence[str] = (),
    project: AnyPath | None = None,
) -> ImportResult:
    """A vendor's table as a spec, in the result's `yaml`. The options are those of the command."""
    from opmatrix.importing.options import ImportOptions
    from opmatrix.importing.run import import_file

    options = ImportOptions(
        opset,
        id,
        release,
        name,
        blank,
        legend or {},
        tables,
        columns or {},
        matching,
        through,
        unlisted,
        encoding,
        listed or {},
        lines or {},
        accept,
    )
    return import_file(Path(file), options, _catalogue(project))


def save_import(
    result: ImportResult,
    output: AnyPath | None,
    *,
    force: bool = False,
    review: AnyPath | None = None,
) -> None:
    """Writes the spec and its review page. Only `force` replaces a file of other content."""
    from opmatrix.importing.review import is_review_page
    from opmatrix.project.files import existing_bytes, write_files

    if output and review and Path(output).resolve() == Path(review).resolve():
        raise OpmatrixError("the spec and the review page cannot be one file")
    files = {Path(output): result.yaml.encode()} if output else {}
    if review:
        files[Path(review)] = result.review().encode()
    for path, content in files.items():
        old = existing_bytes(path)
        if old and review and path == Path(review) and is_review_page(old):
            continue
        if not force and old and old != content:
            hint = "choose another path, or pass --force"
            raise OpmatrixError(f"{display_path(path)} exists", hint)
    write_files(files)


def diff_specs(
    old: AnyPath | Backend | Opset,
    new: AnyPath | Backend | Opset,
    *,
    project: AnyPath | None = None,
) -> Diff:
    """What was gained and lost. Each side may also be a file at a git revision: `REV:PATH`."""
    from opmatrix.diff.run import compare, load_side

    catalogue = _catalogue(project)
    before, after = (
        side if isinstance(side, Backend | Opset) else load_side(_reference(side), catalogue)
        for side in (old, new)
    )
    return compare(before, after)


def verify_spec(
    spec: AnyPath | Backend,
    runtime: str,
    *,
    runtime_version: str | None = None,
    target: str | None = None,
    device: str | None = None,
    operators: Sequence[str] = (),
    sample: int | None = None,
    random: int = 0,
    all_cases: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    timeout: float = 60,
    reproducers: AnyPath | None = None,
    save_evidence: bool = False,
    progress: Progress = no_progress,
    project: AnyPath | None = None,
    python: AnyPath | None = None,
) -> Verification:
    """A spec's claims against a real runtime. The options are those of the command."""
    from opmatrix.verify import reproducers as files
    from opmatrix.verify.run import VerifyOptions, verify

    backend = _backend(spec, _catalogue(project))
    options = VerifyOptions(
        runtime=runtime,
        runtime_version=runtime_version,
        target=target,
        device=device,
        operators=operators,
        sample=sample,
        random=random,
        all_cases=all_cases,
        seed=seed,
        jobs=jobs,
        timeout=timeout,
        reproducers=_path(reproducers),
        python=None if python is None else str(python),
    )
    found = verify(backend, options, progress)
    if save_evidence and found.evidence:
        files.save_evidence(backend, found.evidence, partial=bool(operators or sample))
    return found


def measure_runtime(
    runtime: str,
    *,
    opset: str,
    id: str,
    release: str,
    name: str | None = None,
    output: AnyPath | None = None,
    operators: Sequence[str] = (),
    start: AnyPath | None = None,
    seed: int = 0,
    effort: float = 1,
    python: AnyPath | None = None,
    target: str | None = None,
    device: str | None = None,
    runtime_version: str | None = None,
    jobs: int | None = None,
    timeout: float = 60,
    journal: AnyPath | None = None,
    force: bool = False,
    progress: Progress = no_progress,
    project: AnyPath | None = None,
) -> Measurement:
    """A spec from what a runtime does. The options are those of the command; `start` is --from."""
    from opmatrix.measure.options import MeasureOptions
    from opmatrix.measure.run import measure, save
    from opmatrix.measure.setup import Setup

    options = MeasureOptions(
        runtime=runtime,
        opset=opset,
        id=id,
        release=release,
        name=name,
        output=_path(output),
        operators=operators,
        start=None if start is None else _reference(start),
        seed=seed,
        effort=effort,
        python=None if python is None else str(python),
        target=target,
        device=device,
        runtime_version=runtime_version,
        jobs=jobs,
        timeout=timeout,
        journal=_path(journal),
        force=force,
    )
    catalogue = _catalogue(project)
    setup = Setup(options, catalogue)
    found = measure(setup, catalogue, progress)
    save(found, setup)
    return found


def extract(
    source: str, output: AnyPath | None = None, *, project: AnyPath | None = None
) -> list[Path]:
    """Writes what an installed package defines, by default among the project's specs."""
    from opmatrix.extracting.run import extract_to

    return extract_to(source, _path(output), find_project(_path(project)))


def _path(path: AnyPath | None) -> Path | None:
    return None if path is None else Path(path)


def _reference(name: AnyPath) -> str | Path:
    return name if isinstance(name, str) else Path(name)


def _project(folder: AnyPath | None) -> Project:
    return need_project(_path(folder))


def _catalogue(folder: AnyPath | None) -> Catalogue:
    return find_catalogue(_path(folder))


def _backend(spec: AnyPath | Backend, catalogue: Catalogue) -> Backend:
    return spec if isinstance(spec, Backend) else catalogue.backend(_reference(spec))


def _spec(spec: AnyPath | Backend | Opset, catalogue: Catalogue) -> Backend | Opset:
    return spec if isinstance(spec, Backend | Opset) else catalogue.load(_reference(spec))


def _chosen(specs: Sequence[AnyPath | Backend], catalogue: Catalogue) -> list[Backend]:
    return [_backend(spec, catalogue) for spec in specs] or catalogue.newest()
