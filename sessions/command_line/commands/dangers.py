"""Bringing dangers on, showing them, and taking them off."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from moves.tags.services.dangers import dismiss_danger, hide_danger, move_danger, reveal_danger
from sessions.command_line.names import WHOLE, Fit
from sessions.command_line.offers import Offer, Step, command, step
from sessions.command_line.stage import Stage, named
from sheets.models import Sheet
from sheets.services.dangers import MOST_COPIES, create_danger, numbered, put_in_play


def entrances(stage: Stage, fit: Fit, title: str, steps: Callable[[Sheet | None, bool], list[Step]]) -> list[Offer]:
    """One for each open scene. `steps` takes the scene, and whether they come hidden, as they do unless asked."""
    scenes: list[tuple[Sheet | None, str]] = [*stage.in_each_scene(title)]
    return [
        Offer(
            where,
            fit,
            steps(scene, True),
            icon="skull",
            variants=[Offer(_("In plain sight"), steps=steps(scene, False))],
        )
        for scene, where in scenes or [(None, title)]
    ]


def copies(stage: Stage, fit: Fit, danger: Sheet, count: int) -> list[Offer]:
    def steps(scene: Sheet | None, hidden: bool) -> list[Step]:
        return [step(put_in_play, danger=danger, scene=scene, count=count, hidden=hidden)]

    title = _("{name} ×{count}, from the library") if danger.in_library else _("{name} ×{count}, copied as it stands")
    return entrances(stage, fit, title.format(name=danger.name, count=count), steps)


def returning(stage: Stage, fit: Fit, danger: Sheet) -> list[Offer]:
    def steps(scene: Sheet | None, hidden: bool) -> list[Step]:
        back = step(move_danger, danger=danger, scene=scene)
        return [back] if hidden else [back, step(reveal_danger, danger=danger)]

    return entrances(stage, fit, _("Bring back {name}").format(name=danger.name), steps)


@command(
    gettext_noop("{text} x{count}"),
    gettext_lazy("Add dangers, from the library or new"),
    example={"text": gettext_lazy("thug"), "count": "3"},
    order=20,
    feature="tags",
)
def add_dangers(stage: Stage, text: str, count: str) -> Iterator[Offer]:
    many = int(count)
    library = [each for each in stage.everything if each.kind == "danger" and each.in_library and not each.is_template]
    found = named(text, library) or named(text, stage.present("danger"))
    for fit, danger in found:
        yield from copies(stage, fit, danger, many)
    if any(fit.closeness == WHOLE for fit, _danger in found):
        return
    title = _("{name} ×{count}, new").format(name=capfirst(text), count=many)
    if not 1 <= many <= MOST_COPIES:
        yield Offer(title, problem=_("Add from 1 to {most} at a time.").format(most=MOST_COPIES), icon="skull")
        return

    def steps(scene: Sheet | None, hidden: bool) -> list[Step]:
        names = (numbered(capfirst(text), number + 1) for number in range(many))
        return [step(create_danger, name=name, scene=scene, hidden=hidden) for name in names]

    yield from entrances(stage, Fit(), title, steps)


@command(gettext_noop("reveal {thing}"), order=29, feature="tags")
def reveal(stage: Stage, thing: str) -> Iterator[Offer]:
    yield from _each_or_all(stage, thing, True, reveal_danger, _("Reveal {name}"), "eye")


@command(gettext_noop("hide {thing}"), order=29, feature="tags")
def hide(stage: Stage, thing: str) -> Iterator[Offer]:
    yield from _each_or_all(stage, thing, False, hide_danger, _("Hide {name}"), "eye-off")


def _each_or_all(
    stage: Stage, thing: str, hidden: bool, service: Callable[..., Any], title: str, icon: str
) -> Iterator[Offer]:
    """`reveal thug` may mean one of three, or the three."""
    found = named(thing, (each for each in stage.present("danger") if each.hidden == hidden))
    for fit, danger in found:
        yield Offer(title.format(name=danger.name), fit, [step(service, danger=danger)], icon=icon)
    if len(found) > 1:
        names = ", ".join(danger.name for _fit, danger in found)
        steps = [step(service, danger=danger) for _fit, danger in found]
        yield Offer(title.format(name=names), found[-1][0], steps, icon=icon)


@command(
    gettext_noop("{who} leaves|leave"),
    gettext_lazy("Take a danger out of play"),
    kinds=("danger",),
    order=35,
    feature="tags",
)
def leave(stage: Stage, who: str) -> Iterator[Offer]:
    for party in stage.parties(who, "danger"):
        gone, beaten = ([step(dismiss_danger, danger=d, overcome=won) for d in party.sheets] for won in (False, True))
        yield Offer(party.name, party.fit, gone, icon="skull", variants=[Offer(_("It is overcome"), steps=beaten)])
