"""Amending a roll: the same dice, with other picks."""

from typing import Unpack

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks
from moves.city_of_mist.selectors.record import record_of
from moves.city_of_mist.selectors.terms import reckon
from moves.city_of_mist.services.rolls import PICKS, play, require_sound
from moves.models import Roll
from moves.tags.services.amending import AMENDED, Preview, previewed, repick, require_amendable
from moves.tags.services.dice import throw_of


@operation("POST rolls/{roll}/amend", kind="roll", game=GAME, more_fields=PICKS)
def amend_roll(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Roll:
    """Same dice, other picks. All that followed from the roll is taken back, and worked out again.

    Picks that are left out stay as they were, unless `replace` is set. Whatever the roll already counted is
    counted as the dice found it, even if it has changed or gone since.
    """
    require_amendable(act, roll, picks)
    record, move = record_of(roll), rulebook.move_of(roll)
    spared = repick(act, roll, record.get("pieces", {}), dict(picks), replace=replace, faced=move.faces_a_status)
    table, thrown, same = Table(act.campaign), throw_of(roll), move if move.key == roll.picks["move"] else None
    reckoning = reckon(
        table, act.seat, roll.sheet, roll.picks, roll.ruling, rolled=thrown["rolled"], kept=record, move=same
    )
    require_sound(table, roll, reckoning)
    if reckoning.tally.burns != roll.result["burn"]:
        raise NotAllowed(_("A burn has no dice, so it can't become a roll, nor a roll a burn. The MC can undo it."))
    act.say(AMENDED(), roll.sheet)
    return play(act, table, roll, reckoning, thrown, spared)


@operation("POST rolls/{roll}/amend/preview", game=GAME, more_fields=PICKS)
def preview_amendment(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Preview:
    """What that amendment would put in the log, or why it would be refused. It changes nothing."""
    return previewed(act, lambda trial: amend_roll(trial, roll=roll, replace=replace, **picks))
