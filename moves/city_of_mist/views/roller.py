"""The roll bar, and other people's rolls as they are being built."""

from collections.abc import Iterator
from typing import Any, TypedDict

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Region, fills
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.catalogue import CORE_MOVES
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.rules.stacking import TOP_TIER
from moves.city_of_mist.rules.tally import Tally
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.terms import reckon, why_not_burnable
from moves.city_of_mist.selectors.words import OUTCOME_MARKS, OUTCOME_WORDS
from moves.models import Roll
from moves.tags.selectors.drafts import drafts, reckon_bar, reckon_draft, targets
from moves.tags.views.rolling import begun, draft_region, others_drafts, readied, sum_region
from sheets.models import Tag
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.views.sheet import can_roll


class MoveButton(TypedDict):
    key: str
    name: str
    short: str
    trigger: str
    faces: bool


class Forecast(TypedDict):
    power: int
    # Of a strike back.
    tier: int
    dynamite: bool
    # The outcome of a burn, which has no odds.
    certain: str
    odds: list[tuple[str, int]]


def move_button(move: Move) -> MoveButton:
    return MoveButton(
        key=move.key,
        name=worded(move.name),
        short=worded(move.short),
        trigger=worded(move.trigger),
        faces=move.faces_a_status,
    )


def move_buttons(sight: Sight) -> list[MoveButton]:
    moves = [*CORE_MOVES, *rulebook.custom_moves(sight.table)]
    return sight.table.once(("move buttons", get_language()), lambda: list(map(move_button, moves)))


@kept
def _moves_to_pick(sight: Sight, sheet_id: str) -> Region:
    buttons, core = move_buttons(sight), len(CORE_MOVES)
    values = {"core": buttons[:core], "custom": buttons[core:], "targets": targets(sight, sheet_id)}
    return Region(sight, "roll-moves", "city_of_mist/roller.html#moves", **values)


def _forecast(tally: Tally) -> Forecast:
    certain, marks = "", OUTCOME_MARKS | {"dynamite": "12+"}
    if landing := tally.landing:
        outcome = worded(OUTCOME_WORDS[landing.outcome])
        certain = _("No dice: {total}, {outcome}").format(total=landing.total, outcome=outcome)
    ways = [(name, count) for name, count in (tally.odds or {}).items() if tally.dynamite or name != "dynamite"]
    odds = [(worded(marks[name]), round(count * 100 / 36)) for name, count in ways]
    return Forecast(power=tally.power, tier=min(tally.p, TOP_TIER), dynamite=tally.dynamite, certain=certain, odds=odds)


def _overuse(tally: Tally) -> str:
    if tally.boost and tally.boost["spent"]:
        return _("“{name}” has no uses left in this session.").format(name=tally.boost["name"])
    return ""


@fills("roller", game=GAME)
def roller(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    if not can_roll(sight, view):
        return
    yield _moves_to_pick(sight, sheet_id)
    draft, reckoning = reckon_bar(sight, view, reckon)
    move, themes = reckoning.move, reckoning.themes
    burnable = [
        row.id
        for row in reckoning.rows.values()
        if isinstance(row, Tag) and not why_not_burnable(row, sheet_id, themes, move)
    ]
    values = {"move": move and move_button(move), "forecast": _forecast(reckoning.tally), "burns_for_a_hit": True}
    template = "city_of_mist/roller.html"
    yield sum_region(sight, view, draft, reckoning, burnable, template, _overuse(reckoning.tally), **values)


def _points_held(sight: Sight, roll: Roll) -> list[dict[str, Any]]:
    """The Help and Hurt that this seat's characters hold toward the roller."""
    offered = roll.ruling.get("help", {})
    return [
        {"sheet": view["id"], "name": view["name"], "offered": offered.get(view["id"], 0), **bond}
        for view in of_kind(sight, "character")
        if view["owner"] == sight.seat.id or sight.seat.is_mc
        for bond in view["bonds"]
        if bond["toward"] == roll.sheet_id
    ]


@fills("drafts", game=GAME)
def rolls_being_built(sight: Sight, sheet_id: str) -> Iterator[Region]:
    for roll in others_drafts(sight, sheet_id):
        reckoning = reckon_draft(sight, roll, reckon)
        move = worded(reckoning.move.name) if reckoning.move else _("a move")
        values = {"move": move, "warning": _overuse(reckoning.tally), "held": _points_held(sight, roll)}
        yield draft_region(sight, roll, reckoning, "city_of_mist/drafts.html", page=sheet_id, **values)


@fills("readied", game=GAME)
def readied_rolls(sight: Sight, subject: str) -> Iterator[Region]:
    for roll in filter(begun, drafts(sight.public)):
        reckoning = reckon_draft(sight.public, roll, reckon)
        yield readied(sight, roll, worded(reckoning.move.name) if reckoning.move else "", reckoning.tally)
