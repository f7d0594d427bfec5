"""What amending a roll takes, in any game with tags: the same dice, with other picks."""

from collections.abc import Callable, Collection
from copy import deepcopy
from typing import Any, NamedTuple, TypedDict

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import NotAllowed, NotYours
from campaigns.history import log
from campaigns.history.events import EVENTS, event, text_of
from campaigns.models import Entry, HouseRules, Seat
from campaigns.operations.act import Act
from campaigns.services.undo import take_back
from moves.models import Prompt, Roll
from moves.tags.selectors.picks import Weights
from moves.tags.selectors.pieces import Piece, audience_of
from moves.tags.services.incoming import still_in_play, waiting_statuses
from moves.tags.services.recording import require_rolled
from sheets.models import Sheet
from sheets.permissions import require_target

TARGET, FACED = {"target", "target_name"}, {"incoming", "facing"}
AMENDED = event("roll-amended", gettext_lazy("Amended:"))


class Preview(TypedDict):
    # As in the log entry that the amendment would make.
    text: str
    detail: dict[str, Any]
    # What that entry would say beside its detail.
    rest: str


class Spared(NamedTuple):
    """What an amended roll must leave alone, by id: waiting statuses, and those of the roller's that came after it."""

    unfaced: Collection[str] = ()
    unjudged: Collection[str] = ()


def _amended_picks(
    old: dict[str, Any], given: dict[str, Any], fixed: tuple[str, ...], *, replace: bool
) -> dict[str, Any]:
    kept = {"move", *FACED, *fixed} if replace else set(old)
    for ways_to_say_it in (TARGET, FACED):
        if given.keys() & ways_to_say_it:
            kept -= ways_to_say_it
    return {name: value for name, value in old.items() if name in kept} | given


def _with_the_unseen(seat: Seat, pieces: dict[str, Piece], old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """What this seat can't see of a roll, it can neither add nor drop."""
    unseen = {row_id for row_id, piece in pieces.items() if not seat.may_see(audience_of(piece))}
    if not unseen:
        return new
    lists = {
        name: [
            *(each for each in new.get(name, []) if each not in unseen),
            *(e for e in old.get(name, []) if e in unseen),
        ]
        for name in Weights.__annotations__
        if name in old or name in new
    }
    return new | lists | ({"burn": old.get("burn")} if unseen & {old.get("burn"), new.get("burn")} else {})


def _overruled(ruling: dict[str, Any], given: dict[str, Any], *, replace: bool) -> dict[str, Any]:
    """The MC's new lists outrank their earlier ruling, on what those lists cover."""
    named = {each for name in Weights.__annotations__ for each in given.get(name, [])}
    return ruling | {
        "struck": [each for each in ruling.get("struck", []) if each not in named],
        "added": [] if replace or "tags" in given else ruling.get("added", []),
    }


def standing_entries_of(roll: Roll) -> QuerySet[Entry]:
    """The roll and all that has followed from it: what an amendment takes back."""
    return Entry.objects.filter(campaign_id=roll.campaign_id, roll_id=roll.id, undone=False).exclude(kind="undo")


def _unwind(act: Act, roll: Roll) -> None:
    """Take back, newest first, until the roll itself is gone. Taking back an amendment revives what it had struck."""
    standing = standing_entries_of(roll)
    while Roll.objects.filter(id=roll.id).exists():
        newest = standing.order_by("-seq").first()
        if newest is None:
            raise NotAllowed(_("That roll is too old to amend."))
        take_back(act, newest)


def require_amendable(act: Act, roll: Roll, picks: Any) -> None:
    require_rolled(act, roll)
    if not act.seat.is_mc and HouseRules.of(act.campaign.id).get("review_tags"):
        raise NotYours(_("At this table the MC reviews tags, so the MC amends rolls too."))
    if aimed_at := picks.get("target"):
        require_target(act.find(Sheet, aimed_at))
    if (facing := picks.get("facing")) and facing != roll.picks.get("facing"):
        act.find(Prompt, facing)
    if (typed := picks.get("incoming")) and not (typed["name"] or typed.get("tier")):
        del picks["incoming"]


def repick(
    act: Act, roll: Roll, pieces: dict[str, Piece], picks: dict[str, Any], *fixed: str, replace: bool, faced: bool
) -> Spared:
    """Take back the roll and all that followed, and leave the row in hand with its new picks.

    `fixed` are picks that `replace` leaves alone, and `faced` says that its move was one that faces a status.
    """
    # The status that it faced comes back with the unwinding. Dice that are known must not pick up another unasked.
    unfaced = [prompt.id for prompt in waiting_statuses(roll.sheet)] if faced and not picks.keys() & FACED else []
    amended = _with_the_unseen(act.seat, pieces, roll.picks, _amended_picks(roll.picks, picks, fixed, replace=replace))
    aimed = still_in_play(act, roll.picks.get("target"))
    if aimed and not act.seat.may_see(aimed.audience()) and not any(map(amended.get, TARGET)):
        amended["target"] = aimed.id
    # A status that counts now, and is in neither set of picks, came after the roll. Its absence is no verdict on it.
    named = {
        each for lists in (roll.picks, amended) for way in ("helpful", "detrimental") for each in lists.get(way, [])
    }
    unjudged = [status.id for status in roll.sheet.status_set.exclude(stance="neutral") if status.id not in named]
    roll.picks = amended
    if act.seat.is_mc:
        roll.ruling = _overruled(roll.ruling, picks, replace=replace)

    target = still_in_play(act, roll.picks.get("target"))
    _unwind(act, roll)
    if target and not still_in_play(act, target.id):
        # It was named on the spot, by this very roll.
        roll.picks |= {"target": None, "target_name": target.name}
    return Spared(unfaced, unjudged)


def previewed(act: Act, amend: Callable[[Act], object]) -> Preview:
    # The amendment itself, rolled back: only that meets all that it would undo, spend and land.
    with transaction.atomic():
        trial = Act(deepcopy(act.seat))
        amend(trial)
        entry = trial.finish()
        transaction.set_rollback(True)
    events = log.events_for(act.seat, entry)
    rest = [each for each in events if not EVENTS[each["code"]].headline and each["code"] != AMENDED.code]
    return Preview(text=text_of(events), detail=entry.detail, rest=text_of(rest))
