"""Amending a roll: the same dice, with other picks."""

from copy import deepcopy
from typing import Any, TypedDict, Unpack, cast

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed, NotYours
from campaigns.history import log
from campaigns.history.events import EVENTS, event, text_of
from campaigns.models import Entry, HouseRules, Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.services.undo import take_back
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks, Weights
from moves.city_of_mist.selectors.record import Record, audience_of, record_of
from moves.city_of_mist.selectors.terms import reckon
from moves.city_of_mist.services.dice import Throw
from moves.city_of_mist.services.effects import still_in_play
from moves.city_of_mist.services.rolls import PICKS, play, require_sound
from moves.models import Prompt, Roll
from moves.tags.services.incoming import waiting_statuses
from sheets.models import Sheet
from sheets.permissions import require_control, require_target

TARGET, FACED = {"target", "target_name"}, {"incoming", "facing"}
AMENDED = event("roll-amended", gettext_lazy("Amended:"))


class Preview(TypedDict):
    # As in the log entry that the amendment would make.
    text: str
    detail: dict[str, Any]
    # What that entry would say beside its detail.
    rest: str


def _amended_picks(old: dict[str, Any], given: dict[str, Any], *, replace: bool) -> dict[str, Any]:
    kept = {"move", *FACED} if replace else set(old)
    for ways_to_say_it in (TARGET, FACED):
        if given.keys() & ways_to_say_it:
            kept -= ways_to_say_it
    return {name: value for name, value in old.items() if name in kept} | given


def _with_the_unseen(seat: Seat, record: Record, old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """What this seat can't see of a roll, it can neither add nor drop."""
    unseen = {row_id for row_id, piece in record.get("pieces", {}).items() if not seat.may_see(audience_of(piece))}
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


@operation("POST rolls/{roll}/amend", kind="roll", game=GAME, more_fields=PICKS)
def amend_roll(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Roll:
    """Same dice, other picks. All that followed from the roll is taken back, and worked out again.

    Picks that are left out stay as they were, unless `replace` is set. Whatever the roll already counted is
    counted as the dice found it, even if it has changed or gone since.
    """
    require_control(act, roll.sheet)
    if roll.rolled_at is None:
        raise NotAllowed(_("That move hasn't been rolled yet."))
    if not act.seat.is_mc and rulebook.house_rules(HouseRules.of(act.campaign.id)).review_tags:
        raise NotYours(_("At this table the MC reviews tags, so the MC amends rolls too."))
    if aimed_at := picks.get("target"):
        require_target(act.find(Sheet, aimed_at))
    if (facing := picks.get("facing")) and facing != roll.picks.get("facing"):
        act.find(Prompt, facing)
    if (typed := picks.get("incoming")) and not (typed["name"] or typed.get("tier")):
        del picks["incoming"]
    record, move = record_of(roll), rulebook.move_of(roll)
    # The status that it faced comes back with the unwinding. Dice that are known must not pick up another unasked.
    settled = move.faces_a_status and not picks.keys() & FACED
    unfaced = [prompt.id for prompt in waiting_statuses(roll.sheet)] if settled else []
    amended = _with_the_unseen(act.seat, record, roll.picks, _amended_picks(roll.picks, dict(picks), replace=replace))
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
        roll.ruling = _overruled(roll.ruling, dict(picks), replace=replace)

    target = still_in_play(act, roll.picks.get("target"))
    _unwind(act, roll)
    if target and not still_in_play(act, target.id):
        # It was named on the spot, by this very roll.
        roll.picks |= {"target": None, "target_name": target.name}
    table = Table(act.campaign)
    thrown = Throw(dice=roll.result["dice"], rolled=roll.result["rolled"], real=roll.result["real"])
    same = move if move.key == roll.picks["move"] else None
    reckoning = reckon(
        table,
        act.seat,
        roll.sheet,
        cast(Picks, roll.picks),
        roll.ruling,
        rolled=thrown["rolled"],
        kept=record,
        move=same,
    )
    require_sound(table, roll, reckoning)
    if reckoning.tally.burns != roll.result["burn"]:
        raise NotAllowed(_("A burn has no dice, so it can't become a roll, nor a roll a burn. The MC can undo it."))
    act.say(AMENDED(), roll.sheet)
    return play(act, table, roll, reckoning, thrown, unfaced=unfaced, unjudged=unjudged)


@operation("POST rolls/{roll}/amend/preview", game=GAME, more_fields=PICKS)
def preview_amendment(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Preview:
    """What that amendment would put in the log, or why it would be refused. It changes nothing."""
    # The amendment itself, rolled back: only that meets all that it would undo, spend and land.
    with transaction.atomic():
        trial = Act(deepcopy(act.seat))
        amend_roll(trial, roll=roll, replace=replace, **picks)
        entry = trial.finish()
        transaction.set_rollback(True)
    events = log.events_for(act.seat, entry)
    rest = [each for each in events if not EVENTS[each["code"]].headline and each["code"] != AMENDED.code]
    return Preview(text=text_of(events), detail=entry.detail, rest=text_of(rest))
