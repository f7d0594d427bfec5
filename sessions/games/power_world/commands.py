"""What the command line does in Power World alone."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from moves.power_world.selectors.playbook import GAME, heroes_moves, moves_of
from moves.power_world.selectors.starter_words import attributes_as_read
from moves.power_world.services.declaring import declare_hero_roll
from moves.power_world.services.heroes import add_injury, heal_injury, set_pp
from sessions.command_line.grammar import number
from sessions.command_line.names import matches
from sessions.command_line.offers import Offer, command, step
from sessions.command_line.stage import ALL, Party, Stage
from sheets.models import Injury
from sheets.notation import split_status

HEROES: dict[str, Any] = {"kinds": ("hero",), "game": GAME}


@command(
    gettext_noop("{who} {status}"),
    gettext_lazy("Give an Injury, with its penalty"),
    example={"status": gettext_lazy("burned-2")},
    order=10,
    **HEROES,
)
def injure(stage: Stage, who: str, status: str) -> Iterator[Offer]:
    name, penalty = split_status(status)
    for party in stage.parties(who, "hero"):
        steps = [step(add_injury, sheet=sheet, name=name, penalty=penalty) for sheet in party.sheets]
        yield Offer(party.titled(name), party.fit, steps)


@command(gettext_noop("{who} +{text}"), game=GAME)
def injure_plainly(stage: Stage, who: str, text: str) -> Iterator[Offer]:
    return injure(stage, who, text)


@command(
    gettext_noop("all {status}"),
    gettext_lazy("Give every Hero an Injury"),
    example={"status": gettext_lazy("dazed-1")},
    order=11,
    game=GAME,
)
def injure_everyone(stage: Stage, status: str) -> Iterator[Offer]:
    return injure(stage, ALL, status)


@command(
    gettext_noop("{who} -{thing}"),
    gettext_lazy("Heal an Injury"),
    example={"thing": gettext_lazy("burned")},
    order=12,
    **HEROES,
)
def heal(stage: Stage, who: str, thing: str) -> Iterator[Offer]:
    for party in stage.parties(who, "hero"):
        injuries: dict[str, dict[str, Injury]] = {}
        for injury in stage.parts(Injury, party.sheets):
            injuries.setdefault(injury.name, {}).setdefault(injury.sheet_id, injury)
        for fit, name in matches(thing, injuries, lambda name: [name]):
            title = Party(fit, [each.sheet for each in injuries[name].values()]).titled(name)
            steps = [step(heal_injury, injury=each) for each in injuries[name].values()]
            yield Offer(title, party.fit.plus(fit), steps, icon="minus")


@command(
    gettext_noop("{who} {amount} pp"), gettext_lazy("Give or take PP"), example={"amount": "+1"}, order=14, **HEROES
)
@command(gettext_noop("{who} pp {amount}"), game=GAME)
def perseverance(stage: Stage, who: str, amount: str) -> Iterator[Offer]:
    for party in stage.parties(who, "hero"):
        steps = [step(set_pp, sheet=sheet, by=number(amount)) for sheet in party.sheets]
        yield Offer(party.titled(_("PP")), party.fit, steps, icon="star")


@command(gettext_noop("{who} rolls|roll {thing}"), gettext_lazy("Call for a move or an Attribute"), order=13, **HEROES)
def call(stage: Stage, who: str, thing: str) -> Iterator[Offer]:
    table = stage.table
    stored = {move["id"]: move["name"] for move in moves_of(table)}
    moves = [move for group in heroes_moves(table) for move in group["moves"]]
    calls = [([move["name"], stored[move["id"]]], {"move": move["id"]}) for move in moves]
    calls += [([read, name], {"attribute": name}) for name, read in attributes_as_read(table).items()]
    for party in (each for each in stage.parties(who, "hero") if len(each.sheets) == 1):
        for fit, (names, what) in matches(thing, calls, lambda each: each[0]):
            steps = [step(declare_hero_roll, sheet=party.sheets[0], **what)]
            yield Offer(party.titled(names[0]), party.fit.plus(fit), steps, icon="dices")
