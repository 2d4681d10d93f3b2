"""Planning and writing every output that a project keeps in git."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from opmatrix.core.definitions import Opset
from opmatrix.core.diagnostics import Diagnostic, OnWarning, no_warning
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place, place_of
from opmatrix.core.resources import builtin
from opmatrix.core.textfiles import display_path, read_bytes
from opmatrix.core.words import slug
from opmatrix.project.categories import unknown_categories
from opmatrix.project.config import OutputRule, Project, RegionFile
from opmatrix.project.documents import Request, Spec, empty_output, render_document
from opmatrix.project.files import inside
from opmatrix.project.regions import Region, refresh_regions, syntax_of
from opmatrix.project.styles import style_of
from opmatrix.project.sync import FileChange, apply_changes, find_changes
from opmatrix.render.python_source import module_name
from opmatrix.render.style import Style
from opmatrix.spec.model import Backend

LEDGER = ".opmatrix-outputs"


def generate(
    project: Project, check: bool = False, on_warning: OnWarning = no_warning
) -> list[FileChange]:
    """Returns what differed. Nothing is written if `check` is set, or if anything has an error."""
    project.need_specs()
    shown: list[Spec] = list(project.catalogue.own_backends())
    planned = _plan(project, shown, on_warning)
    changes: list[FileChange] = []
    for file in project.regions:
        changes += _region_changes(project, file, planned, shown, on_warning)
    for warning in unknown_categories(project, shown):
        on_warning(warning)
    changes += find_changes(project.root, LEDGER, planned)
    if not check:
        apply_changes(project.root, changes)
    return changes


def _plan(project: Project, shown: list[Spec], on_warning: OnWarning) -> dict[Path, bytes]:
    """The content of each output. Their specs are added to `shown`."""
    backends = project.catalogue.own_backends()
    planned: dict[Path, bytes] = {}
    owners: dict[str, str] = {}
    for rule in project.outputs:
        with _blaming(rule.place):
            for request in _requests(project, rule, backends):
                shown += request.specs
                spec = request.specs[0]
                path = _inside(project, _fill(rule.path, spec))
                owner = spec.reference if isinstance(spec, Backend) else spec.operator_set.id
                # Letter case does not tell two files apart on every system.
                if other := owners.get(str(path).lower()):
                    raise OpmatrixError(
                        f"{other} and {owner} would both be written to {display_path(path)}",
                        "put {id} and {release} in the path, or rename one of them",
                    )
                owners[str(path).lower()] = owner
                text = _output_text(project, rule, request, path)
                if not text.strip():
                    on_warning(empty_output(rule.place, display_path(path)))
                planned[path] = text.encode()
    return planned


def _requests(project: Project, rule: OutputRule, backends: list[Backend]) -> list[Request]:
    named = _request(project, rule.specs, rule.template, rule.since)
    if rule.each is None:
        return [named]
    if rule.each == "backend":
        backends = list({backend.id: backend for backend in backends}.values())
    return [named._replace(specs=[backend]) for backend in backends]


def _request(
    project: Project, specs: Sequence[str], template: str | None, since: str | None
) -> Request:
    loaded = [project.catalogue.load(spec, project.root) for spec in specs]
    return Request(loaded, template, project.catalogue.load(since, project.root) if since else None)


def _output_text(project: Project, rule: OutputRule, request: Request, path: Path) -> str:
    if markup := rule.choices.markup:
        template = request.chosen_template
        project.renderer.require_markup(request.specs[0], template, project.root, markup)
    style = style_of(project.choices, rule.choices, path)
    return render_document(request, project.renderer, project.catalogue, style, project.root)


def _fill(pattern: str, spec: Backend | Opset) -> str:
    if isinstance(spec, Backend):
        name, release = spec.id, spec.release
    else:
        name, release = spec.operator_set.id, str(spec.number or "all")
    fields = {"id": slug(name), "release": slug(release), "module": module_name(name)}

    def field(match: re.Match[str]) -> str:
        if match[1] not in fields:
            raise OpmatrixError(f"a path cannot hold {match[0]}", "use {id}, {release} or {module}")
        return fields[match[1]]

    return re.sub(r"\{(\w*)\}", field, pattern.replace("\\", "/"))


def _inside(project: Project, relative: str) -> Path:
    path = inside(project.root, relative)
    if path is None or not relative.isprintable():
        raise OpmatrixError(f'"{relative}" is not a file inside the project')
    return path


def _region_changes(
    project: Project,
    file: RegionFile,
    planned: dict[Path, bytes],
    shown: list[Spec],
    on_warning: OnWarning,
) -> Iterator[FileChange]:
    def render(region: Region, style: Style) -> str:
        with _blaming(region.place):
            request = _request(project, region.specs, region.template, region.since)
            shown.extend(request.specs)
            renderer, catalogue = project.renderer, project.catalogue
            text = render_document(request, renderer, catalogue, style, project.root, "region")
        if not text.strip():
            on_warning(empty_output(region.place, "this region"))
        return text

    with _blaming(place_of(file.path)):
        path = _inside(project, file.path)
        if path in planned:
            raise OpmatrixError(f"{file.path} is an output, so it cannot also hold regions")
        old = read_bytes(path)
    style = style_of(project.choices, file.choices, path)
    new = refresh_regions(old, display_path(path), style, render)
    if new is None and _is_starter_readme(old):
        return
    if new is None:
        message = f"{display_path(path)} has no region marker, so nothing in it is kept current"
        hint = syntax_of(style.markup).form
        on_warning(Diagnostic.at(place_of(file.path), "no-region", message, hint, "warning"))
    elif new != old:
        yield FileChange(path, "stale", old, new)


def _is_starter_readme(content: bytes) -> bool:
    """The README from `init` only shows how a region is marked, and nobody has mistaken that."""
    return content.splitlines() == read_bytes(builtin("templates") / "init/README.md").splitlines()


@contextmanager
def _blaming(place: Place) -> Iterator[None]:
    """Gives an error that has no place of its own the line that asked for the work."""
    try:
        yield
    except SpecError:
        raise
    except OpmatrixError as error:
        raise OpmatrixError(f"{place}: {error.message}", error.hint) from error
