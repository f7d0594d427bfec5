"""Going from scene to scene, and what waits in one."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from campaigns.routes import route
from sessions.command_line.names import WHOLE, WORDS, Fit, matches
from sessions.command_line.offers import Offer, command, step
from sessions.command_line.stage import Stage, named
from sessions.services.scene_endings import end_scene
from sessions.services.screen import clear_screen, show_on_screen
from sessions.services.visits import visit_place
from sheets.models import Handout, Sheet
from sheets.services.prepared import edit_handout
from sheets.services.scenes import create_scene, open_scene

TITLE_LENGTH = 60


def _keeping(stage: Stage, scene: Sheet) -> Offer:
    url = route("ending_dialog", stage.sight.campaign.id, scene.id)
    return Offer(_("Choose what to keep first"), url=url, dialog=True)


def going_to(stage: Stage, fit: Fit, scene: Sheet) -> list[Offer]:
    """With one scene open, the story moves on from it. With a split party, nothing ends unasked."""
    opening = [step(visit_place, place=scene, beside=True) if scene.case_id else step(open_scene, scene=scene)]
    match stage.present("scene"):
        case [current]:
            variants = [Offer(_("Open it beside this scene"), steps=opening), _keeping(stage, current)]
            steps = [step(visit_place, place=scene) if scene.case_id else step(end_scene, scene=current, next=scene)]
            return [
                Offer(_("Go on to {name}").format(name=scene.called), fit, steps, icon="map-pin", variants=variants)
            ]
        case _:
            return [Offer(_("Open {name}").format(name=scene.called), fit, opening, icon="map-pin")]


def _within_reach(stage: Stage, thing: str) -> list[tuple[Fit, Sheet]]:
    waiting = [each for each in stage.everything if each.kind == "scene" and (each.hidden or (each.ended and thing))]
    return named(thing, waiting)


@command(gettext_noop("go {thing}"), order=40)
@command(gettext_noop("go to {thing}"), order=40)
def go(stage: Stage, thing: str) -> Iterator[Offer]:
    """The word on a place's button. It makes no new scene, which the shorter form would call "to the rooftop"."""
    for fit, scene in _within_reach(stage, thing):
        yield from going_to(stage, fit, scene)


@command(
    gettext_noop("next {thing}"),
    gettext_lazy("End the scene, and go on to another"),
    example={"thing": gettext_lazy("the rooftop")},
    order=40,
)
def next_scene(stage: Stage, thing: str) -> Iterator[Offer]:
    found = _within_reach(stage, thing)
    for fit, scene in found:
        yield from going_to(stage, fit, scene)
    if any(fit.closeness == WHOLE for fit, _scene in found):
        return
    fit = Fit() if thing else Fit(WORDS)
    title = _("A new scene: {name}").format(name=thing)
    for current in stage.present("scene"):
        steps = [step(end_scene, scene=current, next_name=thing)]
        ending = title if thing else _("End {name}").format(name=current.called)
        yield Offer(ending, fit, steps, icon="map-pin", variants=[_keeping(stage, current)])
    if thing and not stage.present("scene"):
        yield Offer(title, fit, [step(create_scene, name=thing)], icon="map-pin")


def _handouts(stage: Stage, thing: str, *, hidden: bool) -> Iterator[tuple[Fit, Handout, str]]:
    handouts = [each for each in stage.parts(Handout, stage.present("scene")) if each.hidden == hidden]
    for fit, handout in matches(thing, handouts, lambda each: [each.name or each.text]):
        yield fit, handout, handout.name or Truncator(handout.text).chars(TITLE_LENGTH)


@command(gettext_noop("reveal {thing}"), gettext_lazy("Show the players something hidden"), order=30)
def reveal_handout(stage: Stage, thing: str) -> Iterator[Offer]:
    for fit, handout, name in _handouts(stage, thing, hidden=True):
        steps = [step(edit_handout, handout=handout, hidden=False)]
        both = Offer(_("And put it on the shared screen"), steps=[*steps, step(show_on_screen, handout=handout)])
        yield Offer(_("Reveal {name}").format(name=name), fit, steps, icon="eye", variants=[both])


@command(gettext_noop("hide {thing}"), gettext_lazy("Hide something again"), order=70)
def hide_handout(stage: Stage, thing: str) -> Iterator[Offer]:
    for fit, handout, name in _handouts(stage, thing, hidden=False):
        steps = [step(edit_handout, handout=handout, hidden=True)]
        yield Offer(_("Hide {name}").format(name=name), fit, steps, icon="eye-off")


@command(gettext_noop("show {thing}"), gettext_lazy("Put something on the shared screen"), order=71)
def show(stage: Stage, thing: str) -> Iterator[Offer]:
    for fit, handout, name in _handouts(stage, thing, hidden=False):
        yield Offer(name, fit, [step(show_on_screen, handout=handout)], icon="image")
    others = {_("Just the scene"): step(clear_screen), _("Previously…"): step(show_on_screen, what="previously")}
    if stage.sight.campaign.game.has("clues"):
        others[_("The case board")] = step(show_on_screen, what="board")
    for fit, name in matches(thing, others, lambda name: [name]):
        yield Offer(name, fit, [others[name]], icon="image")
