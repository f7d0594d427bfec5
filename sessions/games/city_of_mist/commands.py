"""What the command line does in City of Mist alone."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from moves.city_of_mist import GAME
from moves.city_of_mist.services.downtime import call_montage
from sessions.command_line.grammar import number
from sessions.command_line.offers import Offer, command, step
from sessions.command_line.stage import Stage
from sheets.services.holdings import adjust_clues, adjust_juice

COUNTED: dict[str, Any] = {"example": {"amount": "+2"}, "kinds": ("character",), "game": GAME, "order": 45}


def _adjusting(stage: Stage, who: str, amount: str, service: Callable[..., Any], what: str) -> Iterator[Offer]:
    for party in stage.parties(who, "character"):
        steps = [step(service, sheet=sheet, amount=number(amount)) for sheet in party.sheets]
        yield Offer(party.titled(what), party.fit, steps, icon="sparkles")


@command(gettext_noop("{who} {amount} clues|clue"), gettext_lazy("Give or cross off Clues"), **COUNTED)
@command(gettext_noop("{who} clues|clue {amount}"), game=GAME)
def clues(stage: Stage, who: str, amount: str) -> Iterator[Offer]:
    return _adjusting(stage, who, amount, adjust_clues, _("Clues"))


@command(gettext_noop("{who} {amount} juice"), gettext_lazy("Give or cross off Juice"), **COUNTED)
@command(gettext_noop("{who} juice {amount}"), game=GAME)
def juice(stage: Stage, who: str, amount: str) -> Iterator[Offer]:
    return _adjusting(stage, who, amount, adjust_juice, _("Juice"))


@command(gettext_noop("montage"), gettext_lazy("Call a Montage"), game=GAME, order=75)
def montage(stage: Stage) -> Iterator[Offer]:
    yield Offer(_("Call a Montage"), steps=[step(call_montage)], icon="clapperboard")
