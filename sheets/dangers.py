"""What a seat may see of a danger or a scene."""

from typing import Any

from campaigns.operations import presents
from campaigns.sight import Sight
from sheets.folder import Folder
from sheets.models import DangerMove, Handout, Sheet, Spectrum, Status
from sheets.reading import describes, seen
from sheets.shapes import PreparedView, SpectrumView


def without_braces(text: str) -> str:
    """Text in {braces} is the MC's. A brace left open hides the rest, since a slip must not give a secret away."""
    kept, depth = [], 0
    for letter in text:
        depth += letter == "{"
        if depth == 0:
            kept.append(letter)
        depth -= letter == "}" and depth > 0
    return "".join(kept).strip()


def _readable(sight: Sight, text: str) -> str:
    return text if sight.seat.sees_secrets else without_braces(text)


@presents(Spectrum)
def spectrum_view(sight: Sight, spectrum: Spectrum) -> SpectrumView:
    statuses = seen(sight, Folder.holding(sight.table, spectrum.sheet_id), Status, spectrum.sheet)
    tier = max((status.tier for status in statuses if status.spectrum_id == spectrum.id), default=0)
    return {
        "id": spectrum.id,
        "name": spectrum.name,
        "limit": spectrum.limit,
        "tier": tier,
        "overcome": spectrum.limit is not None and tier >= spectrum.limit,
        "hidden": spectrum.hidden,
    }


@presents(DangerMove)
@presents(Handout)
def prepared_view(sight: Sight, part: DangerMove | Handout) -> PreparedView:
    return {
        "id": part.id,
        "kind": part.kind,
        "name": _readable(sight, part.name),
        "text": _readable(sight, part.text),
        "hidden": part.hidden,
    }


@describes("danger", "scene")
def _danger_or_scene(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    secrets = sight.seat.sees_secrets
    fields: dict[str, Any] = {
        "description": _readable(sight, sheet.description) if secrets or sheet.description_shown else "",
        # A danger is overcome by its spectrums, not by tiers 5 and 6.
        "condition": "",
    }
    if sheet.kind == "scene":
        fields["handouts"] = [prepared_view(sight, each) for each in seen(sight, folder, Handout, sheet)]
    else:
        fields["scene"] = sheet.scene_id
        fields["spectrums"] = [spectrum_view(sight, each) for each in seen(sight, folder, Spectrum, sheet)]
        fields["moves"] = [prepared_view(sight, each) for each in seen(sight, folder, DangerMove, sheet)]
    if secrets:
        fields |= {
            "hidden": sheet.hidden,
            "ended": sheet.ended,
            "alias": sheet.alias,
            "shown_name": sheet.shown_name,
            "name_shown": sheet.name_shown,
            "description_shown": sheet.description_shown,
            "mythos": sheet.mythos,
            "logos": sheet.logos,
            "rating": sheet.rating,
            "collective_size": sheet.collective_size,
            "is_template": sheet.is_template,
            "templates": sheet.templates,
            "in_library": sheet.in_library,
        }
    return fields
