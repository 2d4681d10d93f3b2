"""What one release says of one operator: the text of a matrix cell, and of a row on its page."""

from __future__ import annotations

from opmatrix.site.content import Section
from opmatrix.site.limit_lists import limit_list
from opmatrix.site.paths import HOME
from opmatrix.site.release import Release, range_text
from opmatrix.site.templating import SiteTemplates
from opmatrix.spec.summary import opsets_of

# They differ between operators of which the same is said, and are not shown here.
_NOT_SHOWN = ("category", "summary", "definition_url", "aliases")


class Details:
    """Each is made once."""

    def __init__(self, templates: SiteTemplates) -> None:
        self._templates = templates
        self._by_name: dict[tuple[Release, Section], dict[str, str]] = {}

    def html(self, release: Release, section: Section, name: str) -> str:
        """One line, with links for the site's root. Empty if the operator is not listed."""
        if (release, section) not in self._by_name:
            self._by_name[release, section] = self._of_all(release, section.id)
        return self._by_name[release, section].get(name, "")

    def _of_all(self, release: Release, set_id: str) -> dict[str, str]:
        opset = release.spec["opsets"][set_id]
        by_name: dict[str, str] = {}
        # A release says the same of many of its operators.
        by_facts: dict[str, str] = {}
        for name, operator in release.spec["operators"][set_id].items():
            facts = {
                "operator": {key: item for key, item in operator.items() if key not in _NOT_SHOWN},
                "runs_in": range_text(opsets_of(release.summary(set_id, name).running)),
                "standing": release.cell(set_id, name).standing,
            }
            if (key := repr(facts)) not in by_facts:
                limits = limit_list(release.backend.opsets[set_id], name)
                html = self._templates.render(
                    "details.html", HOME, release=release, opset=opset, limits=limits, **facts
                )
                by_facts[key] = html.replace("\n", "")
            by_name[name] = by_facts[key]
        return by_name
