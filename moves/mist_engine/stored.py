"""What Legend in the Mist and :Otherscape keep in JSON columns."""

from collections.abc import Callable
from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _

from campaigns.models import Entry, HouseRules
from campaigns.operations.inputs import between
from campaigns.stored import Empty, Misfit, holds, require_one_of, rule
from moves.mist_engine.rules.growth import ESSENCES
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.rules.stakes import Price
from moves.mist_engine.selectors.picks import Picks, Record, Ruling
from moves.mist_engine.services.telling import Shown
from moves.models import Makeup, Prompt, Roll
from moves.tags.blows import Blow
from moves.tags.selectors.terms import TermView
from moves.tags.stored import Reminding

Small = Annotated[int, between(0, 6)]


class Result(Shown):
    record: Record
    pushed: bool


class Detail(TypedDict, total=False):
    """What a page words for itself."""

    dice: list[int]
    terms: list[TermView]
    shift: int
    move_name: str


class Rules(TypedDict, total=False):
    review_tags: bool


class Pool(TypedDict):
    left: Annotated[int, between(0, 9999)]
    blow: Blow | None


class Paying(TypedDict):
    price: Price


class Camping(TypedDict):
    periods: Small
    bonus: Small
    rest_tiers: Small
    done: list[str]


def _declare(game: str) -> None:
    holds(HouseRules, game=game, values=Rules)
    holds(Entry, game=game, detail=Detail)
    holds(Roll, game=game, picks=Picks, ruling=Ruling, result=Result | Empty)

    @rule(Roll, game=game)
    def _move_is_known(roll: Roll, find: Callable[[str], Any]) -> None:
        if roll.result and roll.picks.get("move") not in RULESETS[game].moves:
            raise Misfit("picks.move", _("this Lamplight has no such move."))


for key in RULESETS:
    _declare(key)
holds(Prompt, kind="spend", data=Pool)
holds(Prompt, kind="stakes", data=Paying)
holds(Prompt, kind="camp", data=Camping)
holds(Prompt, kind="owed", data=Reminding)
holds(Prompt, kind="moment", data=Reminding)


@rule(Prompt)
def _pool_has_its_roll(prompt: Prompt, find: Callable[[str], Any]) -> None:
    if prompt.kind == "spend" and not getattr(find(prompt.roll_id or ""), "result", {}).get("record"):
        raise Misfit("roll_id", _("it must name a roll whose dice have fallen."))


@rule(Makeup)
def _essence_is_known(makeup: Makeup, find: Callable[[str], Any]) -> None:
    if makeup.essence:
        require_one_of("essence", makeup.essence, ESSENCES)
