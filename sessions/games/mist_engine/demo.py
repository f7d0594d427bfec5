"""A table to try each game on, written in the visitor's language. The stories are our own."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations.act import Act
from campaigns.wording import worded
from moves.mist_engine.services.relationships import relate
from moves.models import Makeup
from moves.tags.blows import Blow
from moves.tags.services.statuses import land
from sessions.games.mist_engine import legend_cast, otherscape_cast
from sessions.ready_made.registry import ReadyCharacter, ReadyCrew
from sessions.services.demo_case import Clue, Danger, Person, Place, add_danger, lay_out
from sheets.models import Case, Sheet, Spectrum, Tag, Theme
from sheets.services.themes import make_theme

BEACON = event("demo-beacon", gettext_lazy("The beacon on Crow Hill is dark, and something is waiting at the ford."))
BLACKOUT = event("demo-blackout", gettext_lazy("The night market has gone dark, and only the crew's van has lights."))


def _seat(act: Act, players: list[Seat], cast: Sequence[ReadyCharacter], group: ReadyCrew) -> list[Sheet]:
    crew = Sheet.objects.get(campaign=act.campaign, kind="crew")
    act.update(crew, name=worded(group.name))
    act.delete(Theme.objects.get(sheet=crew))
    make_theme(act, crew, group.theme.as_new())
    sheets = []
    for seat, each in zip(players, cast, strict=False):
        words = {"name": worded(each.name), "pronouns": worded(each.pronouns), "notes": worded(each.pitch)}
        sheets.append(sheet := act.create(Sheet, kind="character", owner=seat, origin=each.origin, **words))
        for theme in each.themes:
            make_theme(act, sheet, theme.as_new())
    return sheets


def _confront(act: Act, scene: Sheet, tags: list[str], challenge: Danger, progress: str, on_max: str) -> None:
    for tag in tags:
        act.create(Tag, sheet=scene, name=tag)
    sheet = add_danger(act, challenge, scene=scene, rating=2)
    act.create(Spectrum, sheet=sheet, name=progress, limit=4, progress=True, on_max=on_max)


def _open_the_journey(act: Act) -> Sheet:
    journey = act.create(
        Case,
        name=_("The Dark Beacon"),
        state="open",
        hook=_("For three nights the beacon on Crow Hill has not been lit, and the mist is coming down the valley."),
        truth=_(
            "The keeper put it out herself. Her drowned son walks in the mist, and she wants him to find his way home."
        ),
    )
    keeper = Person(
        "keeper",
        _("Annis Crow"),
        _("Grey, upright, and laying the table for two."),
        _("She will light it again if he is given a proper farewell."),
    )
    places = [
        Place(
            "ford", 1, _("Eel Ford"), _("Stepping stones, black water, and mist to the knee."), _("The hound only wants them to turn back."),
            [Clue(_("Small wet footprints"), _("They come out of the river, and go toward the mill."), "mill"),
             Clue(_("An oil cask"), _("Full, and thrown in the reeds. It bears the beacon's mark."), "beacon")],
        ),
        Place(
            "mill", 2, _("The stopped mill"), _("The wheel is chained, and flowers are tied to the chain."), _("A good place to camp."),
            [Clue(_("A name on the wheel"), _("Wat Crow, nine years old, a year ago this week."), "beacon")],
        ),
        Place("beacon", 3, _("Crow Hill"), _("A cold brazier, and one candle in a window."), people=[keeper]),
    ]  # fmt: skip
    clock = [
        _("The mist comes down"),
        _("The sheep won't leave the fold."),
        _("The village bell rings by itself."),
        _("Others come home with the boy."),
    ]
    return lay_out(act, journey, places, clock)["ford"]


def set_up_legend_demo(act: Act, players: list[Seat]) -> None:
    maud, piran, isaude = _seat(act, players, legend_cast.CHARACTERS, legend_cast.CREW)
    hound = Danger(_("The mist hound"), {_("harm"): 4, _("calm"): 3}, _("never quite there"), [
        ("threat", _("Circles, just out of sight"), _("Lunges: [bitten-2]\nDrags someone off the stones: [soaked-1]")),
        ("threat", _("Lifts its head to howl"), _("The cold gets in: [afraid-2]\nThe far bank is gone: [s: no way back]")),
        ("aspect", _("Made of mist"), _("Plain steel is Imperiled against it.")),
    ])  # fmt: skip
    tags = [_("slippery stones"), _("thick mist")]
    _confront(act, _open_the_journey(act), tags, hound, _("the pack gathers"), _("Two more come out of the mist."))
    act.create(Tag, sheet=maud, name=_("a coil of rope"))
    act.say(BEACON())
    relate(act, maud, piran, _("like a little brother"))
    relate(act, piran, isaude, _("knows her secret"))
    relate(act, isaude, maud, _("owes her a crossing"))
    for tier in (2, 1):
        land(act, piran, Blow(_("tired"), tier))


def _open_the_job(act: Act) -> Sheet:
    job = act.create(
        Case,
        name=_("The Sun in a Crate"),
        state="open",
        hook=_("Someone has stolen whatever lights Level 40. The stallholders will pay to have it back by morning."),
        truth=_(
            "It is a firebird's egg, and it is about to hatch. The thief is the engineer who has tended it for years."
        ),
    )
    engineer = Person(
        "engineer",
        _("Dara Mbeki"),
        _("Singed cuffs, and no sleep."),
        _("She wants it to hatch under open sky. The power company wants it not to."),
    )
    places = [
        Place(
            "market", 1, _("The night market"), _("Four hundred stalls, lit by phone screens."), _("The wardens blame whoever is nearest."),
            [Clue(_("A melted cargo tag"), _("Freight lift nine, going up."), "lift"),
             Clue(_("A warm feather"), _("It glows, and drifts toward the roof."), "roof")],
        ),
        Place(
            "lift", 2, _("Freight lift nine"), _("The floor is scorched in the shape of a nest."), _("The company's people are one floor behind."),
            [Clue(_("A staff badge"), _("Dara Mbeki, plant maintenance, with access to the roof."), "roof")],
        ),
        Place("roof", 3, _("The roof"), _("Wind, aerials, and the first real sky in years."), people=[engineer]),
    ]  # fmt: skip
    clock = [
        _("The egg hatches"),
        _("Every screen shows a sunrise."),
        _("The sprinklers boil."),
        _("It hatches, wherever it is."),
    ]
    return lay_out(act, job, places, clock)["market"]


def set_up_otherscape_demo(act: Act, players: list[Seat]) -> None:
    kit, vesna, moth = _seat(act, players, otherscape_cast.CHARACTERS, otherscape_cast.CREW)
    hurt = pgettext("a spectrum: one way to overcome a danger", "hurt")
    wardens = Danger(_("Grid wardens"), {hurt: 4, _("convince"): 3}, _("riot shields"), [
        ("threat", _("Raise their batons"), _("A jolt: [stunned-2]\nA cable tie: [restrained-2]")),
        ("threat", _("Scan every face"), _("A match: [wanted-1]\nThe shutters drop: [s: exits sealed]")),
    ])  # fmt: skip
    tags = [_("pitch dark"), _("a restless crowd")]
    _confront(act, _open_the_job(act), tags, wardens, _("alarm"), _("A gunship comes down the light well."))
    for sheet, essence, gear in (
        (kit, "nexus", _("grapple line")),
        (vesna, "nexus", _("trauma kit")),
        (moth, "cyborg", _("signal jammer")),
    ):
        act.create(Makeup, sheet=sheet, essence=essence, loadout_budget=2)
        make_theme(act, sheet, {"kind": "loadout", "power_tags": [gear]})
    act.say(BLACKOUT())
    relate(act, kit, vesna, _("she fitted my legs"))
    for tier in (2, 1):
        land(act, moth, Blow(_("wired"), tier))
