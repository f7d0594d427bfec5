"""What City of Mist keeps in JSON columns."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NotRequired, TypedDict, final

from django.utils.translation import gettext as _

from campaigns.models import Entry, HouseRules
from campaigns.operations.inputs import Line, OptionalName, between
from campaigns.stored import Empty, Misfit, holds, require_one_of, rule
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.sacrifice import PRICES
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks, Ruling
from moves.city_of_mist.selectors.record import Record
from moves.city_of_mist.services.rulebook import HouseRuleValues, WrittenOption, WrittenOutcomes
from moves.models import CustomMove, Prompt, Roll
from moves.tags.selectors.terms import TermView
from moves.tags.services.recording import Fall
from moves.tags.stored import Faced, Reminding

Whole = Annotated[int, between(0, 999)]


@final
class KeptMove(TypedDict):
    key: str
    name: OptionalName
    trigger: str
    outcomes: WrittenOutcomes
    options: list[WrittenOption]


class RollResult(Fall):
    outcome: Literal["miss", "partial", "success", "dynamite"]
    burn: bool
    dynamite: str
    p: Whole
    method: Line
    faced: NotRequired[Faced | Empty]
    custom: NotRequired[KeptMove | None]
    record: NotRequired[Record]


class Detail(TypedDict, total=False):
    """What a page words for itself."""

    dice: list[int]
    terms: list[TermView]
    outcome: str
    move: str
    dynamite: str


class Choosing(TypedDict):
    step: Whole
    target: str | None
    status: OptionalName
    second_status: OptionalName
    stack_with: str


class Countering(TypedDict):
    known: bool


class Asking(TypedDict):
    finding: str


class Recalling(TypedDict):
    text: str


class Paying(TypedDict):
    price: str


holds(HouseRules, game=GAME, values=HouseRuleValues)
holds(Entry, game=GAME, detail=Detail)
holds(Roll, game=GAME, picks=Picks, ruling=Ruling, result=RollResult | Empty)
holds(CustomMove, outcomes=WrittenOutcomes, options=list[WrittenOption])
holds(Prompt, kind="choice", data=Choosing)
holds(Prompt, kind="counter", data=Countering)
holds(Prompt, kind="question", data=Asking)
holds(Prompt, kind="flashback", data=Recalling)
holds(Prompt, kind="price", data=Paying)
for reminder in ("improvement", "loss", "evolution"):
    holds(Prompt, kind=reminder, data=Reminding)


@rule(Roll, game=GAME)
def _move_is_known(roll: Roll, find: Callable[[str], Any]) -> None:
    if roll.result and not roll.result.get("custom") and roll.picks.get("move") not in rulebook.BUILT_IN:
        raise Misfit("picks.move", _("this Lamplight has no such move."))


@rule(Prompt, game=GAME)
def _prompt_can_be_answered(prompt: Prompt, find: Callable[[str], Any]) -> None:
    if prompt.kind == "price":
        require_one_of("data.price", prompt.data["price"], PRICES)
    if prompt.kind not in ("choice", "counter"):
        return
    if not (roll := find(prompt.roll_id or "")) or not roll.result:
        raise Misfit("roll_id", _("it must name a roll whose dice have fallen."))
    # Only a count of themes can be 0. For any other move, that would give a status of no tier.
    counted = roll.result["p"] or rulebook.move_of(roll).counts_themes
    if prompt.kind == "choice" and not (counted and prompt.data["step"] < len(rulebook.choices_of(roll))):
        raise Misfit("data.step", _("its roll offers no such choice."))
