"""What a danger takes on from its templates."""

from typing import NamedTuple

from campaigns.access.visibility import Table, kept
from sheets.models import DangerMove, Sheet, Spectrum
from sheets.selectors.loading import Folder


class Inheritance(NamedTuple):
    spectrums: list[Spectrum]
    moves: list[DangerMove]


@kept
def every_template(table: Table) -> Folder:
    return Folder(table.rows(Sheet, kind="danger", is_template=True))


@kept
def _by_reference(table: Table) -> dict[str, Sheet]:
    sheets = every_template(table).sheets
    return {sheet.origin: sheet for sheet in sheets.values() if sheet.origin} | dict(sheets)


def template_called(table: Table, reference: str) -> Sheet | None:
    """By its id, or by the id that it had in the file that it came from. The latest import wins."""
    return _by_reference(table).get(reference)


def templates_of(table: Table, danger_id: str, references: list[str]) -> list[Sheet]:
    """Those named, and theirs in turn, nearest first."""
    found: dict[str, Sheet] = {}
    waiting = list(references)
    while waiting:
        template = template_called(table, waiting.pop(0))
        if template and template.id != danger_id and template.id not in found:
            found[template.id] = template
            waiting += template.templates
    return list(found.values())


def inheritance(table: Table, danger: Sheet, references: list[str], own: list[Spectrum]) -> Inheritance:
    """Of spectrums with one name, the nearest to the danger holds."""
    found, names = Inheritance([], []), {spectrum.name.casefold() for spectrum in own}
    for template in templates_of(table, danger.id, references):
        found.moves.extend(every_template(table).parts(DangerMove, template.id))
        for spectrum in every_template(table).parts(Spectrum, template.id):
            if spectrum.name.casefold() not in names:
                names.add(spectrum.name.casefold())
                found.spectrums.append(spectrum)
    return found
