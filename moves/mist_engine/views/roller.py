"""The roll bar, and other people's rolls as they are being built."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns import phrases
from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Region, fills
from campaigns.wording import worded
from moves.mist_engine import ENGINE
from moves.mist_engine.rules import rolling
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.rules.stakes import LEVELS, PRICES
from moves.mist_engine.selectors.terms import Reckoning, camp_of, reckon, why_not_burnable
from moves.models import Roll
from moves.tags.selectors.drafts import drafts, reckon_bar, reckon_draft, targets
from moves.tags.views.rolling import begun, draft_region, others_drafts, readied, sum_region
from sheets.models import Tag
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.views.sheet import can_roll, only

SHORT = {"blaze": phrases._("Blaze"), "camp": phrases._("Camp roll"), "camp-sure": phrases._("Camp, no roll")}
OUTCOME_MARKS = {"miss": "6−", "partial": "7-9", "success": "10+"}


def move_name(sight: Sight, key: str) -> str:
    return worded(RULESETS[sight.campaign.game_key].moves.get(key, ""))


def move_buttons(sight: Sight, *, camping: bool) -> list[dict[str, Any]]:
    return [
        {
            "key": key,
            "name": worded(name),
            "short": worded(SHORT.get(key, name)),
            "faces": key == "reaction",
            "asks": key in LEVELS,
        }
        for key, name in RULESETS[sight.campaign.game_key].moves.items()
        if key != "downtime" and (camping or key not in rolling.AT_CAMP)
    ]


def settings_of(sight: Sight) -> dict[str, Any]:
    """What this game lets a roller say beside their tags."""
    rules = RULESETS[sight.campaign.game_key]
    return {
        "trades": rules.trades,
        "mights": [(key, worded(name), value) for key, (name, value) in rolling.MIGHTS.items() if rules.has_might],
        "counts": [(kind, worded(name)) for kind, name in (rules.theme_counts or {}).items()],
        "stakes": [
            (key, worded(level.name), worded(PRICES[level.full]))
            for move in rules.moves
            for key, level in LEVELS.get(move, {}).items()
        ],
    }


@kept
def _moves_to_pick(sight: Sight, sheet_id: str) -> Region:
    buttons = move_buttons(sight, camping=bool(camp_of(sight.table, sheet_id)))
    values = {"core": buttons, "targets": targets(sight, sheet_id), **settings_of(sight)}
    return Region(sight, "roll-moves", "mist_engine/roller.html#moves", **values)


def _forecast(reckoning: Reckoning) -> dict[str, Any]:
    tally, diceless = reckoning.tally, reckoning.move in rolling.DICELESS
    odds = [(OUTCOME_MARKS[name], round(count * 100 / 36)) for name, count in tally.odds.items()]
    least, most = tally.to_spend["partial"], tally.to_spend["success"]
    to_spend = most if least == most else f"{least}-{most}"
    return {"power": tally.power, "odds": [] if diceless else odds, "to_spend": to_spend}


@fills("roller", feature=ENGINE)
def roller(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    if not can_roll(sight, view):
        return
    yield _moves_to_pick(sight, sheet_id)
    draft, reckoning = reckon_bar(sight, view, reckon)
    helping = [
        row for key in (draft.picks.get("tags", ()) if draft else ()) if isinstance(row := reckoning.rows.get(key), Tag)
    ]
    burnable = [tag.id for tag in helping if not why_not_burnable(tag, sheet_id, reckoning.themes)]
    yield sum_region(sight, view, draft, reckoning, burnable, "mist_engine/roller.html", forecast=_forecast(reckoning))


def _lenders(sight: Sight, roll: Roll) -> list[dict[str, Any]]:
    """This seat's characters, with the tags that each could lend."""
    together, lenders = roll.picks.get("together"), []
    for view in of_kind(sight, "character"):
        if view["id"] != roll.sheet_id and (view["owner"] == sight.seat.id or sight.seat.is_mc):
            tags = [*(tag for theme in view["themes"] for tag in theme["tags"]), *view["story_tags"]]
            usable = [tag for tag in tags if not (tag["burnt"] or tag["hidden"] or "stowed" in tag)]
            offered = [only(tag, "id name") for tag in usable if together or tag["kind"] != "weakness"]
            loan = roll.ruling.get("help", {}).get(view["id"])
            lenders.append({"sheet": view["id"], "name": view["name"], "tags": offered, "loan": loan})
    return lenders


def _declared_as(sight: Sight, roll: Roll, move: str) -> str:
    """The kind of roll, and what is at stake in it."""
    level = LEVELS.get(move, {}).get(roll.picks.get("stakes", ""))
    return f"{move_name(sight, move)} ({worded(level.name)})" if level else move_name(sight, move)


@fills("drafts", feature=ENGINE)
def rolls_being_built(sight: Sight, sheet_id: str) -> Iterator[Region]:
    for roll in others_drafts(sight, sheet_id):
        reckoning = reckon_draft(sight, roll, reckon)
        takes_tags = reckoning.move not in rolling.COSTLY
        values = {
            "move": _declared_as(sight, roll, reckoning.move) or _("a roll"),
            "takes_tags": takes_tags,
            "together": roll.picks.get("together"),
            "lenders": _lenders(sight, roll) if takes_tags else [],
            "might": roll.ruling.get("might", roll.picks.get("might")),
            "mights": settings_of(sight)["mights"],
        }
        yield draft_region(sight, roll, reckoning, "mist_engine/drafts.html", page=sheet_id, **values)


@fills("readied", feature=ENGINE)
def readied_rolls(sight: Sight, subject: str) -> Iterator[Region]:
    for roll in filter(begun, drafts(sight.public)):
        reckoning = reckon_draft(sight.public, roll, reckon)
        yield readied(sight, roll, _declared_as(sight, roll, reckoning.move), reckoning.tally)
