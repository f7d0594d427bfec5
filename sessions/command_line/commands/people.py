"""Bringing people into the scene and out of it."""

from collections.abc import Callable, Iterator

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from sessions.command_line.names import WHOLE, Fit, matches
from sessions.command_line.offers import Offer, Step, command, step
from sessions.command_line.stage import Stage, named
from sheets.cases.services.cast import add_to_cast, remove_from_cast
from sheets.cases.services.people import create_person
from sheets.models import Appearance, Sheet


def _arrivals(stage: Stage, fit: Fit, title: str, arrive: Callable[[Sheet, bool], Step]) -> list[Offer]:
    return [
        Offer(
            where,
            fit,
            [arrive(scene, False)],
            icon="contact",
            variants=[Offer(_("Unseen"), steps=[arrive(scene, True)])],
        )
        for scene, where in stage.in_each_scene(title)
    ]


def bringing_in(stage: Stage, fit: Fit, person: Sheet) -> list[Offer]:
    title = _("Bring in {name}").format(name=person.name)
    return _arrivals(
        stage, fit, title, lambda scene, hidden: step(add_to_cast, scene=scene, sheet=person, hidden=hidden)
    )


@command(
    gettext_noop("meet {text}"),
    gettext_lazy("Bring a person into the scene, known or new"),
    example={"text": gettext_lazy("the night porter")},
    order=25,
)
def meet(stage: Stage, text: str) -> Iterator[Offer]:
    known = named(text, (each for each in stage.everything if each.kind == "person"))
    for fit, person in known:
        yield from bringing_in(stage, fit, person)
    if not any(fit.closeness == WHOLE for fit, _person in known):
        name = capfirst(text)
        title = _("A new person: {name}").format(name=name)
        yield from _arrivals(
            stage, Fit(), title, lambda scene, hidden: step(create_person, name=name, scene=scene, hidden=hidden)
        )


def _here(stage: Stage, typed: str) -> list[tuple[Fit, Appearance]]:
    people = (each for each in stage.cast if each.sheet.kind == "person")
    return matches(typed, people, lambda each: (each.sheet.name, each.sheet.alias))


def _showing(stage: Stage, thing: str, title: str, icon: str, *, hidden: bool) -> Iterator[Offer]:
    for fit, each in _here(stage, thing):
        if each.hidden != hidden:
            steps = [step(add_to_cast, scene=each.scene, sheet=each.sheet, hidden=hidden)]
            yield Offer(title.format(name=each.sheet.name), fit, steps, icon=icon)


@command(gettext_noop("reveal {thing}"), order=29)
def reveal(stage: Stage, thing: str) -> Iterator[Offer]:
    return _showing(stage, thing, _("Reveal {name}"), "eye", hidden=False)


@command(gettext_noop("hide {thing}"), order=29)
def hide(stage: Stage, thing: str) -> Iterator[Offer]:
    return _showing(stage, thing, _("Hide {name}"), "eye-off", hidden=True)


@command(
    gettext_noop("{who} leaves|leave"), gettext_lazy("Take a person out of the scene"), kinds=("person",), order=36
)
def leave(stage: Stage, who: str) -> Iterator[Offer]:
    for fit, each in _here(stage, who):
        yield Offer(each.sheet.name, fit, [step(remove_from_cast, scene=each.scene, sheet=each.sheet)], icon="contact")
