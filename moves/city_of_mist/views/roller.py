"""The roll bar, and other people's rolls as they are being built."""

from collections.abc import Iterator
from typing import Any

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.catalogue import CORE_MOVES
from moves.city_of_mist.rules.power import BURN_ROLL, odds, outcome_of
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.rolls import drafts, reckon_draft
from moves.city_of_mist.selectors.terms import Picks, Reckoning, TermView, reckon, term_views
from moves.city_of_mist.services.rolls import OUTCOME_WORDS
from moves.models import Roll
from sheets.models import Tag
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.selectors.values import SheetView
from sheets.views.sheet import can_roll

ODDS_LABELS = {"miss": "miss", "partial": "7-9", "success": "10+", "dynamite": "12+"}


def targets(sight: Sight, but: str = "") -> list[dict[str, str]]:
    views = [*of_kind(sight, "danger"), *of_kind(sight, "character")]
    return [{"id": view["id"], "name": view["name"]} for view in views if view["id"] != but]


def move_buttons(sight: Sight) -> list[dict[str, str]]:
    moves = [*CORE_MOVES, *rulebook.custom_moves(sight.table)]
    return [{"key": move.key, "name": move.name, "short": move.short} for move in moves]


def _forecast(sight: Sight, reckoning: Reckoning) -> dict[str, Any]:
    house, dynamite = rulebook.house_rules(sight.table.house_rules), bool(reckoning.dynamite)
    forecast: dict[str, Any] = {"power": reckoning.power, "dynamite": reckoning.dynamite}
    if reckoning.burns:
        outcome = outcome_of(BURN_ROLL, reckoning.power, dynamite=dynamite, house=house)
        return forecast | {"certain": f"No dice: {BURN_ROLL + reckoning.power}, {OUTCOME_WORDS[outcome]}"}
    ways = odds(reckoning.power, dynamite=dynamite, house=house)
    shown = [
        (ODDS_LABELS[name], round(count * 100 / 36)) for name, count in ways.items() if dynamite or name != "dynamite"
    ]
    return forecast | {"odds": shown}


def _working(terms: list[TermView]) -> list[tuple[int, str]]:
    """The sum in few words, with the tags counted rather than named."""
    counted = [term for term in terms if not term["void"]]
    tags = [term["value"] for term in counted if term["kind"] in ("tag", "weakness")]
    totals = (tags.count(1), -tags.count(-1))
    points = [term["value"] for term in counted if term["kind"] == "help"]
    crew = [(sum(each for each in points if each > 0), "Help"), (sum(each for each in points if each < 0), "Hurt")]
    others = [(term["value"], term["label"]) for term in counted if term["kind"] not in ("tag", "weakness", "help")]
    summed = [(total, "tag" if abs(total) == 1 else "tags") for total in totals] + crew
    return [(total, label) for total, label in summed if total] + others


def _resting_picks(view: SheetView) -> Picks:
    """Before anything is tapped, each status counts as it did last time."""
    return Picks(
        helpful=[status["id"] for status in view["statuses"] if status["stance"] == "helpful"],
        detrimental=[status["id"] for status in view["statuses"] if status["stance"] == "detrimental"],
    )


@fills("roller", game=GAME)
def roller(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    if not can_roll(sight, view):
        return
    buttons, core = move_buttons(sight), len(CORE_MOVES)
    values = {"core": buttons[:core], "custom": buttons[core:], "targets": targets(sight, sheet_id)}
    yield Region(sight, "roll-moves", "city_of_mist/roller.html#moves", **values)

    draft = next((roll for roll in drafts(sight) if roll.sheet_id == sheet_id), None)
    sheet = Folder.in_play(sight.table).sheets[sheet_id]
    reckoning = (
        reckon_draft(sight, draft) if draft else reckon(sight.table, sight.seat, sheet, _resting_picks(view), {})
    )
    own = {status["id"] for status in view["statuses"]}
    seen = term_views(reckoning, sight.seat)
    terms, struck = [dict(term) for term in seen], draft.ruling.get("struck", []) if draft else []
    for term in terms:
        row = reckoning.rows.get(str(term["id"]))
        term["added"] = draft is not None and term["id"] in draft.ruling.get("added", [])
        term["burnable"] = isinstance(row, Tag) and row.id not in struck and not reckoning.why_not_burnable(row, sheet)
    yield Region(
        sight,
        "roll-sum",
        "city_of_mist/roller.html#sum",
        statuses=view["statuses"],
        terms=[term for term in terms if term["id"] not in own],
        struck=[each for each in struck if each in own],
        move=reckoning.move and {"key": reckoning.move.key, "name": reckoning.move.name},
        working=_working(seen),
        set_aside="; ".join(
            dict.fromkeys(
                f"{term['label']} is {term['void']}" if term["id"] in struck else term["void"]
                for term in seen
                if term["void"]
            )
        ),
        forecast=_forecast(sight, reckoning),
        problem=reckoning.problems[0].message
        if reckoning.problems and draft and draft.seat_id == sight.seat.id
        else "",
        picks=draft.picks if draft and draft.seat_id == sight.seat.id else None,
        review=draft.review if draft else "",
        reviewed=rulebook.house_rules(sight.table.house_rules).review_tags and not sight.seat.is_mc,
        condition=view["condition"],
        name=view["name"],
    )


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
    for roll in drafts(sight):
        if roll.sheet_id == sheet_id or not any(roll.picks.get(name) for name in ("move", "tags", "inverted", "burn")):
            continue
        reckoning, view = reckon_draft(sight, roll), sheet_by_id(sight, roll.sheet_id)
        values: dict[str, Any] = {
            "id": roll.id,
            "sheet": roll.sheet_id,
            "who": view["name"],
            "move": reckoning.move.name if reckoning.move else "",
            "against": next((each["name"] for each in targets(sight) if each["id"] == roll.picks.get("target")), ""),
            "power": reckoning.power,
            "terms": term_views(reckoning, sight.seat),
            "held": _points_held(sight, roll),
        }
        if sight.seat.is_mc and not sheet_id:
            tags = [tag for theme in view["themes"] for tag in theme["tags"]]
            values |= {
                "weaknesses": [t for t in tags if t["kind"] == "weakness" and t["id"] not in reckoning.rows],
                "ruling": {"modifier": 0, "dynamite": False, "struck": [], "added": []} | roll.ruling,
                "review": roll.review,
            }
            yield Region(sight, f"draft-{roll.id}", "city_of_mist/drafts.html#review", **values)
        else:
            yield Region(sight, f"draft-{roll.id}", "city_of_mist/drafts.html#glimpse", **values)
