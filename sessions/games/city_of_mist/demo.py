"""A table to try City of Mist on, written in the visitor's language."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations.act import Act
from moves.tags.blows import Blow
from moves.tags.services.statuses import land
from sessions.games.city_of_mist.cast import CAST
from sessions.games.city_of_mist.demo_case import open_the_case
from sessions.services.demo_case import Danger, add_danger
from sheets.models import Bond, Sheet, Tag, Theme
from sheets.services.holdings import gain
from sheets.services.themes import make_theme

BEGINS = event("demo-ferry", gettext_lazy("A ferry has come in with nobody aboard, and the crew is first on the pier."))


def _set_the_scene(act: Act) -> None:
    scene = open_the_case(act)["pier"]
    for name in (_("rolling fog"), _("slick planks")):
        act.create(Tag, sheet=scene, name=name)
    hurt = pgettext("a spectrum: one way to overcome a danger", "hurt")
    purser = Danger(_("Charon's purser"), {hurt: 4, _("outwit"): 3, _("scare"): None}, _("a brass ticket punch"), [
        ("soft", "", _("$name asks for a fare that nobody remembers owing. {It is a memory.}")),
        ("hard", "", _("Punches a hole in your shadow: [hollow-2]")),
        ("hard", "", _("Calls the river up: [s: black water] and [a,t: sure-footed-2]")),
    ])  # fmt: skip
    deckhands = Danger(_("Drowned deckhands"), {hurt: 3, _("lay to rest"): 2}, _("boat hooks"), [
        ("entrance", "", _("Wet footprints cross the deck, with nobody in them.")),
        ("hard", "", _("Drag someone to the rail: [held-1] or [soaked-1]")),
    ])  # fmt: skip
    patrol = Danger(_("Harbour patrol"), {hurt: 2, _("bribe"): 2}, _("a searchlight"), [
        ("soft", "", _("Wants names, and writes them down.")),
        ("hard", "", _("Reaches for the cuffs: [restrained-2]")),
    ])  # fmt: skip
    alias, notes = _("The ticket collector"), _("He is one passenger short, and any will do.")
    add_danger(act, purser, scene=scene, rating=3, alias=alias, notes=notes)
    add_danger(act, deckhands, scene=scene, rating=2, collective_size=1, hidden=True)
    add_danger(act, patrol, rating=1, hidden=True, in_library=True)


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
            make_theme(act, sheet, each.as_new())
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
