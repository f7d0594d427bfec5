"""A table to try City of Mist on, written in the visitor's language."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations.act import Act
from moves.tags.blows import Blow
from moves.tags.services.statuses import land
from sessions.games.city_of_mist.cast import CAST, DANGERS, DemoTheme
from sessions.games.city_of_mist.demo_case import open_the_case
from sheets.models import Bond, DangerMove, Sheet, Spectrum, Tag, Theme
from sheets.services.holdings import gain
from sheets.services.themes import NewTheme, make_theme

BEGINS = event("demo-ferry", gettext_lazy("A ferry has come in with nobody aboard, and the crew is first on the pier."))


def _set_the_scene(act: Act) -> None:
    scene = open_the_case(act)["pier"]
    for name in (_("rolling fog"), _("slick planks")):
        act.create(Tag, sheet=scene, name=name)
    for fields, spectrums, tags, moves in DANGERS:
        written = {name: _(value) if isinstance(value, str) else value for name, value in fields.items()}
        danger = act.create(Sheet, kind="danger", scene=None if fields.get("in_library") else scene, **written)
        for name, limit in spectrums.items():
            act.create(Spectrum, sheet=danger, name=_(name), limit=limit)
        for name in tags:
            act.create(Tag, sheet=danger, name=_(name))
        for kind, text in moves:
            act.create(DangerMove, sheet=danger, kind=kind, text=_(text))


def _theme(theme: DemoTheme) -> NewTheme:
    *powers, weakness = map(_, theme.tags)
    return NewTheme(
        kind=theme.kind,
        themebook=_(theme.themebook),
        title=_(theme.title),
        motivation=_(theme.motivation),
        power_tags=powers,
        weakness_tags=[weakness],
    )


def set_up_demo(act: Act, players: list[Seat]) -> None:
    crew = Sheet.objects.get(campaign=act.campaign, kind="crew")
    act.update(crew, name=_("The Late Fares"))
    theme = Theme.objects.get(sheet=crew)
    act.update(theme, title=_("The all-night diner"), motivation=_("Who keeps paying our tab?"))
    for kind, name in (
        ("power", _("the corner booth")),
        ("power", _("a waitress who hears all")),
        ("weakness", _("everyone knows where we sit")),
    ):
        act.create(Tag, sheet=crew, theme=theme, kind=kind, name=name)

    cast = []
    for seat, (name, pronouns, mythos, logos, themes) in zip(players, CAST, strict=True):
        sheet = act.create(
            Sheet, kind="character", name=name, pronouns=_(pronouns), mythos=_(mythos), logos=_(logos), owner=seat
        )
        for each in themes:
            make_theme(act, sheet, _theme(each))
        cast.append(sheet)
    odile, tobias, juno = cast
    act.create(Bond, sheet=odile, toward=juno, help=1)
    act.create(Bond, sheet=tobias, toward=odile, help=2)
    act.create(Bond, sheet=juno, toward=tobias, hurt=1)
    act.create(Tag, sheet=odile, name=_("a borrowed flashlight"))

    _set_the_scene(act)

    act.say(BEGINS())
    gain(act, odile, "clue", 2, method=_("people talk in cabs"), source=_("a dock worker's fare"))
    land(act, juno, Blow(_("winded"), 2))
