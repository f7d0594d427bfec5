"""Rolling: from the dice to the outcome, and what it does at once."""

from typing import Unpack

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.models import LINE_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Count, OptionalName, fields_of_dict
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks
from moves.city_of_mist.selectors.terms import Reckoning, reckon
from moves.city_of_mist.services.drafts import declare_roll
from moves.city_of_mist.services.effects import Aftermath, ask_choice, carry_out
from moves.city_of_mist.services.spending import spend_terms
from moves.city_of_mist.services.telling import shown_of, tell
from moves.dice import Die
from moves.models import CustomMove, Roll
from moves.tags.selectors.terms import TermView
from moves.tags.services.amending import Spared
from moves.tags.services.dice import DiceTotal, Throw, throw
from moves.tags.services.drafts import require_draft, take_up
from moves.tags.services.incoming import face, still_in_play
from moves.tags.services.recording import name_the_target, record
from moves.tags.services.using import remember_stances
from sheets.models import Sheet
from sheets.permissions import require_control

PICKS = fields_of_dict(Picks)


@operation("POST rolls", kind="roll", created=True, game=GAME, more_fields=PICKS)
def make_move(
    act: Act,
    *,
    sheet: Sheet,
    dice: list[Die] | None = None,
    dice_total: DiceTotal | None = None,
    dice_typed: OptionalName = "",
    draft: Count | None = None,
    **picks: Unpack[Picks],
) -> Roll:
    """Declare a move and roll it. Where the MC reviews tags first, a player's roll stays `declared` until then.

    `dice_typed` is real dice as a person would type them: `3 4`, `34` or `7`.
    """
    roll = declare_roll(act, sheet=sheet, draft=draft, **picks)
    return _roll(act, roll, throw(dice, dice_total, dice_typed))


@operation("POST rolls/{roll}/roll", kind="roll", game=GAME)
def throw_dice(act: Act, *, roll: Roll, dice: list[Die] | None = None, dice_total: DiceTotal | None = None) -> Roll:
    """Roll a move that has been declared."""
    require_control(act, roll.sheet)
    require_draft(roll)
    return _roll(act, roll, throw(dice, dice_total))


def _roll(act: Act, roll: Roll, thrown: Throw) -> Roll:
    table = Table(act.campaign)
    reckoning = reckon(table, act.seat, roll.sheet, roll.picks, roll.ruling, rolled=thrown["rolled"])
    require_sound(table, roll, reckoning)
    return play(act, table, roll, reckoning, thrown, Spared()) if take_up(act, roll) else roll


def require_sound(table: Table, roll: Roll, reckoning: Reckoning) -> None:
    if reckoning.move is None:
        keys = ", ".join([*rulebook.BUILT_IN, *(move.key for move in rulebook.custom_moves(table))])
        unknown = _("The move must be one of: {keys}.").format(keys=keys)
        raise BadInput.on("move", unknown if roll.picks.get("move") else _("Pick a move."))
    reckoning.require_sound()


def _method(terms: list[TermView], move: Move) -> str:
    """How Clues and Juice were come by, so that nobody has to type it."""
    used = [t["label"] for t in terms if t["kind"] in ("tag", "burn") and t["value"] > 0 and not t["void"]]
    return ", ".join(used)[:LINE_LENGTH] or worded(move.name)


def play(act: Act, table: Table, draft: Roll, reckoning: Reckoning, thrown: Throw, spared: Spared) -> Roll:
    """Record a roll and apply it."""
    move, tally = reckoning.move, reckoning.tally
    assert move
    assert tally.landing
    faced = face(act, draft.sheet, draft.picks, spared.unfaced) if move.faces_a_status else {}
    name_the_target(act, draft)
    target = still_in_play(act, draft.picks.get("target") or faced.get("source"))

    shown = shown_of(tally, thrown, by_mc=draft.ruling.get("dynamite", False))
    written = [draft.result.get("custom"), *map(rulebook.written, table.rows(CustomMove))]
    kept = {
        "p": tally.p,
        "method": _method(shown["terms"], move),
        "faced": faced,
        "custom": next((each for each in written if each and each["key"] == move.key), None),
        "record": reckoning.record,
    }
    roll = record(act, draft, {**shown, **kept})
    tell(act, roll, move, shown, target)

    if not move.counts_themes:
        remember_stances(act, table, roll, spared.unjudged)
    spend_terms(act, reckoning)
    if tally.boost and tally.boost["id"] == roll.sheet_id:
        act.use(roll.sheet, "moments")
    after = Aftermath(act, roll, target)
    for effect in tally.landing.effects:
        carry_out(effect, after)
    ask_choice(after, 0)
    return roll
