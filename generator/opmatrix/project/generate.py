"""Planning and writing every output that a project keeps in git."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opmatrix.core.definitions import Opset
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place, place_of
from opmatrix.core.textfiles import display_path, read_bytes
from opmatrix.core.words import slug
from opmatrix.project.config import OutputRule, Project
from opmatrix.project.files import inside
from opmatrix.project.regions import Region, refresh_regions
from opmatrix.project.sync import FileChange, apply_changes, find_changes
from opmatrix.render.python_source import module_name
from opmatrix.spec.model import Backend

LEDGER = ".opmatrix-outputs"


def generate(project: Project, check: bool = False) -> list[FileChange]:
    """Returns what differed. Nothing is written if `check` is set, or if anything has an error."""
    project.need_specs()
    planned = _plan(project, project.catalogue.own_backends())
    changes = [*_region_changes(project, planned), *find_changes(project.root, LEDGER, planned)]
    if not check:
        apply_changes(project.root, changes)
    return changes


def _plan(project: Project, backends: list[Backend]) -> dict[Path, bytes]:
    planned: dict[Path, bytes] = {}
    owners: dict[str, str] = {}
    for rule in project.outputs:
        with _blaming(rule.place):
            for spec in _specs(project, rule, backends):
                path = _inside(project, _fill(rule.path, spec))
                owner = spec.reference if isinstance(spec, Backend) else spec.operator_set.id
                # Letter case does not tell two files apart on every system.
                if other := owners.get(str(path).lower()):
                    raise OpmatrixError(
                        f"{other} and {owner} would both be written to {display_path(path)}",
                        "put {id} and {release} in the path, or rename one of them",
                    )
                owners[str(path).lower()] = owner
                planned[path] = project.renderer.render(spec, rule.template, project.root).encode()
    return planned


def _specs(project: Project, rule: OutputRule, backends: list[Backend]) -> list[Backend | Opset]:
    if rule.spec is not None:
        return [project.catalogue.load(rule.spec, project.root)]
    if rule.each == "backend":
        return list({backend.id: backend for backend in backends}.values())
    return list(backends)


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


def _region_changes(project: Project, planned: dict[Path, bytes]) -> Iterator[FileChange]:
    def render(region: Region) -> str:
        with _blaming(region.place):
            spec = project.catalogue.load(region.spec, project.root)
            return project.renderer.render(spec, region.template, project.root, "region")

    for name in project.regions:
        with _blaming(place_of(name)):
            path = _inside(project, name)
            if path in planned:
                raise OpmatrixError(f"{name} is an output, so it cannot also hold regions")
            old = read_bytes(path)
        if (new := refresh_regions(old, display_path(path), render)) != old:
            yield FileChange(path, "stale", old, new)


@contextmanager
def _blaming(place: Place) -> Iterator[None]:
    """Gives an error that has no place of its own the line that asked for the work."""
    try:
        yield
    except SpecError:
        raise
    except OpmatrixError as error:
        raise OpmatrixError(f"{place}: {error.message}", error.hint) from error
