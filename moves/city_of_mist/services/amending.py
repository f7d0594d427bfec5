"""Amending a roll: the same dice, with other picks."""

from typing import Any, Unpack, cast

from django.db.models import QuerySet

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed, NotYours
from campaigns.models import Entry, HouseRules
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.services.undo import take_back
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.terms import Picks, Weights
from moves.city_of_mist.services.effects import still_in_play
from moves.city_of_mist.services.rolls import PICKS, Throw, play, reckon_strictly
from moves.models import Prompt, Roll
from moves.tags.services.incoming import waiting_statuses
from sheets.models import Sheet
from sheets.permissions import require_control, require_target

TARGET, FACED = {"target", "target_name"}, {"incoming", "facing"}


def _amended_picks(old: dict[str, Any], given: dict[str, Any], *, replace: bool) -> dict[str, Any]:
    kept = {"move", *FACED} if replace else set(old)
    for ways_to_say_it in (TARGET, FACED):
        if given.keys() & ways_to_say_it:
            kept -= ways_to_say_it
    return {name: value for name, value in old.items() if name in kept} | given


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
            raise NotAllowed("That roll is too old to amend.")
        take_back(act, newest)


@operation("POST rolls/{roll}/amend", kind="roll", game=GAME, more_fields=PICKS)
def amend_roll(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Roll:
    """Same dice, other picks. All that followed from the roll is taken back, and worked out again.

    Picks that are left out stay as they were, unless `replace` is set.
    """
    require_control(act, roll.sheet)
    if roll.rolled_at is None:
        raise NotAllowed("That move hasn't been rolled yet.")
    if not act.seat.is_mc and rulebook.house_rules(HouseRules.of(act.campaign.id)).review_tags:
        raise NotYours("At this table the MC reviews tags, so the MC amends rolls too.")
    if aimed_at := picks.get("target"):
        require_target(act.find(Sheet, aimed_at))
    if (facing := picks.get("facing")) and facing != roll.picks.get("facing"):
        act.find(Prompt, facing)
    # The status that it faced comes back with the unwinding. Dice that are known must not pick up another unasked.
    settled = rulebook.move_of(roll).faces_a_status and not picks.keys() & FACED
    unfaced = [prompt.id for prompt in waiting_statuses(roll.sheet)] if settled else []
    amended = _amended_picks(roll.picks, dict(picks), replace=replace)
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
    reckoning = reckon_strictly(act, table, roll)
    if reckoning.burns != roll.result["burn"]:
        raise NotAllowed("A burn has no dice, so it can't become a roll, nor a roll a burn. The MC can undo it.")
    act.say("Amended:")
    throw = cast(Throw, {name: roll.result[name] for name in Throw.__annotations__})
    return play(act, table, roll, reckoning, throw, unfaced=unfaced, unjudged=unjudged)
