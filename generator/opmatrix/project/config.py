"""The project file, `opmatrix.yaml`."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from opmatrix.core.diagnostics import Problems
from opmatrix.core.errors import OpmatrixError, SpecError
from opmatrix.core.located import Place, place_of
from opmatrix.core.textfiles import display_path
from opmatrix.lint.catalogue import linting_catalogue
from opmatrix.project.styles import NO_CHOICES, Choices, read_choices
from opmatrix.spec.catalogue import Catalogue
from opmatrix.spec.documents import read_document
from opmatrix.spec.tidy import tidy_words
from opmatrix.spec.validate import validate

if TYPE_CHECKING:
    from opmatrix.render.renderer import Renderer

PROJECT_FILE = "opmatrix.yaml"


class OutputRule(NamedTuple):
    """One item of `outputs`."""

    path: str
    specs: tuple[str, ...]
    each: str | None
    template: str | None
    since: str | None
    choices: Choices
    place: Place


class RegionFile(NamedTuple):
    """One item of `regions`."""

    path: str
    choices: Choices


@dataclass(frozen=True)
class Project:
    root: Path
    specs: Path
    templates: Path
    outputs: tuple[OutputRule, ...] = ()
    regions: tuple[RegionFile, ...] = ()
    choices: Choices = NO_CHOICES
    site_shows_catalogue: bool = False
    site_intro: str = ""
    site_folder: str | None = None
    site_checks_models: bool = False

    @cached_property
    def catalogue(self) -> Catalogue:
        return linting_catalogue(self.specs)

    @cached_property
    def renderer(self) -> Renderer:
        from opmatrix.render.renderer import Renderer

        return Renderer(self.templates)

    def need_specs(self) -> None:
        if not self.catalogue.own_paths():
            folder = display_path(self.specs / "backends")
            raise OpmatrixError(
                f"no spec found in {folder}", "a spec is a .yaml or .json file there"
            )


def find_project(start: Path | None = None) -> Project | None:
    """The project that holds this folder, by default the working one."""
    folder = (start or Path()).resolve()
    if not folder.is_dir():
        raise OpmatrixError(f"there is no folder {display_path(folder)}")
    files = (parent / PROJECT_FILE for parent in (folder, *folder.parents))
    file = next(filter(Path.is_file, files), None)
    return _read(file) if file else None


def find_catalogue(start: Path | None = None) -> Catalogue:
    """The project's, or outside any project the built-in one."""
    project = find_project(start)
    return project.catalogue if project else linting_catalogue()


def need_project(start: Path | None = None) -> Project:
    project = find_project(start)
    if project is None:
        message = f"no {PROJECT_FILE} in {(start or Path()).resolve()} or any folder above it"
        raise OpmatrixError(message, "start a project with `opmatrix init`")
    return project


def _read(file: Path) -> Project:
    problems = Problems()
    document = read_document(file, problems)
    tidy_words(document)
    validate(document, "project", problems)
    if problems:
        raise SpecError(problems)
    choices = read_choices(document, problems)
    outputs = tuple(_output(output, problems) for output in document.get("outputs", ()))
    regions = tuple(_region_file(item, problems) for item in document.get("regions", ()))
    if problems:
        raise SpecError(problems)
    site = document.get("site", {})
    return Project(
        root=file.parent,
        specs=file.parent / document.get("specs", "specs"),
        templates=file.parent / document.get("templates", "templates"),
        outputs=outputs,
        regions=regions,
        choices=choices,
        site_shows_catalogue=site.get("catalogue", False),
        site_intro=site.get("intro", ""),
        site_folder=site.get("folder"),
        site_checks_models=site.get("check", False),
    )


def _output(output: dict[str, Any], problems: Problems) -> OutputRule:
    specs = [output["spec"]] if "spec" in output else output.get("specs", ())
    return OutputRule(
        output["path"],
        tuple(specs),
        output.get("each"),
        output.get("template"),
        output.get("since"),
        read_choices(output, problems),
        place_of(output["path"]),
    )


def _region_file(item: str | dict[str, Any], problems: Problems) -> RegionFile:
    if isinstance(item, str):
        return RegionFile(item, NO_CHOICES)
    return RegionFile(item["path"], read_choices(item, problems))
