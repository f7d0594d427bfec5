"""What Power World keeps in JSON columns."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Entry, HouseRules
from campaigns.operations.inputs import Line
from campaigns.stored import Empty, Misfit, holds, rule
from moves.models import HeroRoll, PlaybookMove
from moves.power_world.rules.rolls import Fall, Term
from moves.power_world.selectors.playbook import GAME
from moves.power_world.services.playbook import MoveChanges, MovePicks, MoveResults, SettingValues
from sheets.models.heroes import MOST_PP

# Terms become counts of dice, and the exact odds of a million dice would take the server hours.
MOST_DICE = 5000


holds(HouseRules, game=GAME, values=SettingValues)
holds(Entry, game=GAME, detail=Fall | Empty)
holds(PlaybookMove, results=MoveResults, picks=MovePicks, options=list[Line])
holds(HeroRoll, move=MoveChanges, terms=list[Term], result=Fall | Empty)
holds(HeroRoll, waived=list[str], choices=list[str], vetoed=list[str])


@rule(HeroRoll)
def _dice_are_few(roll: HeroRoll, find: Callable[[str], Any]) -> None:
    if roll.spend_pp > MOST_PP:
        raise Misfit("spend_pp", _("it is beyond the limit of {le:,}.").format(le=MOST_PP))
    for column, terms in (("terms", roll.terms), ("result", roll.result.get("terms", ()))):
        if sum(abs(each["value"]) for each in terms) > MOST_DICE:
            raise Misfit(column, _("its numbers add up to more than the limit of {most:,}.").format(most=MOST_DICE))
