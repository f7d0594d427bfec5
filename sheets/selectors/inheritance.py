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


def template_called(table: Table, reference: str) -> Sheet | None:
    """By its id, or by the id that it had in the file that it came from. The latest import wins."""

    def index() -> dict[str, Sheet]:
        sheets = every_template(table).sheets
        return {sheet.origin: sheet for sheet in sheets.values() if sheet.origin} | dict(sheets)

    return table.once("templates by reference", index).get(reference)


def inheritance(table: Table, danger: Sheet, references: list[str], own: list[Spectrum]) -> Inheritance:
    """Templates may have templates. Of spectrums with one name, the nearest to the danger holds."""
    found = Inheritance([], [])
    names, met, waiting = {spectrum.name.casefold() for spectrum in own}, {danger.id}, list(references)
    while waiting:
        template = template_called(table, waiting.pop(0))
        if template is None or template.id in met:
            continue
        met.add(template.id)
        waiting += template.templates
        found.moves.extend(every_template(table).parts(DangerMove, template.id))
        for spectrum in every_template(table).parts(Spectrum, template.id):
            if spectrum.name.casefold() not in names:
                names.add(spectrum.name.casefold())
                found.spectrums.append(spectrum)
    return found
