"""Preparing dangers."""

from typing import Annotated, NotRequired, TypedDict

from campaigns.games import DEFAULT_GAME
from campaigns.inputs import Name, OptionalName, Text, between
from campaigns.operations import operation
from campaigns.writing import Act
from sheets.models import Sheet, Spectrum


class NewSpectrum(TypedDict):
    name: Name
    limit: NotRequired[Annotated[int, between(1, 99)] | None]


@operation("POST dangers", kind="danger", created=True, mc_only=True, game=DEFAULT_GAME)
def create_danger(
    act: Act,
    *,
    name: Name,
    alias: OptionalName = "",
    notes: Text = "",
    hidden: bool = True,
    spectrums: list[NewSpectrum] | None = None,
) -> Sheet:
    """A danger. A spectrum with no limit is one that it is immune on."""
    danger = act.create(Sheet, kind="danger", name=name, alias=alias, notes=notes, hidden=hidden)
    for spectrum in spectrums or ():
        act.create(Spectrum, sheet=danger, **spectrum)
    act.say(f"{name} is prepared." if hidden else f"{danger.shown_name} appears.", danger)
    return danger


def name_a_target(act: Act, name: str) -> Sheet:
    """Anyone can name a target on the spot. It is a danger with nothing prepared, or the one already so called."""
    in_play = Sheet.objects.filter(campaign=act.campaign, in_library=False, ended=False, hidden=False).order_by("-id")
    for sheet in in_play:
        if sheet.shown_name.casefold() == name.casefold() and sheet.audience() is None:
            return sheet
    open_scenes = [sheet for sheet in in_play if sheet.kind == "scene"]
    return act.create(Sheet, kind="danger", name=name, scene=open_scenes[0] if len(open_scenes) == 1 else None)
