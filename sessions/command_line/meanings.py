"""All that a line may mean, the likeliest first."""

import hashlib
from typing import Any, NamedTuple

import orjson

from sessions.command_line.grammar import literals, readings
from sessions.command_line.offers import NAME_ALONE, Command, Offer, commands_of
from sessions.command_line.stage import Stage


class Meanings(NamedTuple):
    offers: list[Offer]
    # How many of them are as likely as the first. With more than one, the MC is asked.
    likeliest: int
    # It is in the form of some command, and no mere name.
    commands: bool


def digest(value: Any) -> str:
    return hashlib.blake2b(orjson.dumps(value, option=orjson.OPT_SORT_KEYS), digest_size=8).hexdigest()


def aim_of(offer: Offer) -> str:
    """The same for as long as it would do the same things to the same rows."""
    return digest([offer.url, [(each.operation.method, each.operation.path, each.inputs) for each in offer.steps]])


def _sureness(offers: list[Offer]) -> tuple[int, int]:
    closest = max(offer.fit.closeness for offer in offers)
    return max(offer.fit.words for offer in offers), -sum(offer.fit.closeness == closest for offer in offers)


def _offers(stage: Stage, command: Command, line: str) -> list[Offer]:
    """A name takes the next word too if that surely belongs to it, or tells two names apart."""
    ways = (list(command.offers(stage, **slots)) for form in command.forms for slots in readings(form, line))
    return max(filter(None, ways), key=_sureness, default=[])


def meanings_of(stage: Stage, line: str) -> Meanings:
    commands = commands_of(stage.sight.campaign.game) if line else []
    found = [(command.form, offer) for command in commands for offer in _offers(stage, command, line)]
    ranked = [((literals(form), offer.fit.closeness), offer) for form, offer in found]
    ranked.sort(key=lambda each: each[0], reverse=True)
    distinct: dict[str, tuple[tuple[int, int], Offer]] = {}
    for rank, offer in ranked:
        distinct.setdefault(aim_of(offer), (rank, offer))
    likeliest = sum(rank == ranked[0][0] for rank, _ in distinct.values())
    return Meanings([offer for _, offer in distinct.values()], likeliest, any(form != NAME_ALONE for form, _ in found))
