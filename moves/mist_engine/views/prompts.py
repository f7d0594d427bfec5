"""What a roll, a camp or downtime asks of a player."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, render_in
from campaigns.status_track import TOP_TIER
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.mist_engine import ENGINE, LEGEND, OTHERSCAPE
from moves.mist_engine.rules import effects
from moves.mist_engine.rules.stakes import PRICES, TAGS_PAID
from moves.mist_engine.selectors.stakes import tags_to_give, themes_to_pay_with
from moves.mist_engine.services.camping import carried, expiring
from moves.mist_engine.services.pools import consequence_of, may_push, only_lessens
from moves.mist_engine.views.roller import move_name
from moves.models import Prompt
from moves.tags.selectors.prompts import prompt_kind, waiting_for
from moves.tags.selectors.themes import ThemeBrief, brief, burnt_tags
from sheets.models import Tag
from sheets.selectors.sheets import names_of, of_kind, sheet_by_id, sight_of_stage
from sheets.selectors.values import SheetView
from sheets.views.sheet import only
from sheets.views.stage import name_to_read, on_stage

About = dict[str, Any]


def _growing(sight: Sight, view: SheetView) -> list[ThemeBrief]:
    return [brief(sight, each) for each in view["themes"] if sight.campaign.game.theme_words[each["kind"]]["growth"]]


# The effects that change what a sheet already holds, with the list of that.
HELD: dict[effects.Effect, str] = {"reduce": "statuses", "scratch": "tags", "recover": "burnt"}


@kept
def _changeable(sight: Sight, view: SheetView) -> dict[str, Any]:
    return only(view, "id kind") | {
        "name": str(name_to_read(view)),
        "statuses": [only(each, "id name tier") for each in view["statuses"] if each["duration"] != "permanent"],
        "tags": [only(each, "id name") for each in view["story_tags"] if each["duration"] != "permanent"],
        "burnt": burnt_tags(view),
    }


@kept
def _in_reach(sight: Sight) -> list[dict[str, Any]]:
    """Every sheet that Power can be spent on, with what it holds that Power can change."""
    return [_changeable(sight, view) for view in (*on_stage(sight), *of_kind(sight, "character", "crew"))]


def _holding(sight: Sight, effect: effects.Effect, sheet_id: str) -> list[dict[str, Any]]:
    return [each for each in _in_reach(sight_of_stage(sight)) if each[HELD[effect]] and sheet_id in ("", each["id"])]


# A prompt reads only these two, which seldom change, so that it stands while statuses and tags come and go.
@kept
def _targets(sight: Sight) -> list[dict[str, Any]]:
    """The likeliest first, since a phone shows only a few."""
    targets = [only(each, "id kind name") for each in _in_reach(sight)]
    return sorted(targets, key=lambda each: (each["kind"] != "danger", each["kind"] != "character"))


@kept
def _can_change(sight: Sight, effect: effects.Effect, sheet_id: str) -> bool:
    return bool(_holding(sight, effect, sheet_id))


@prompt_kind("spend", "mist_engine/spending.html#spend")
def _spend(sight: Sight, prompt: Prompt) -> About:
    assert prompt.roll
    roll, left, blow = prompt.roll, prompt.data["left"], consequence_of(prompt)
    move, lessens = roll.picks["move"], only_lessens(roll)
    about = {"move": move_name(sight, move), "to_spend": left, "may_push": may_push(roll), "quick": move == "quick"}
    if not left:
        return about
    reach, within = [] if lessens else _targets(sight_of_stage(sight)), prompt.sheet_id if lessens else ""
    offered = [
        {"key": key, "label": worded(label), "short": worded(short), "cost": price, "picks": key in HELD}
        for key, (label, short) in effects.LABELS.items()
        if (price := effects.cost(key, left=left, downtime=move == "downtime")) <= left
        if (not lessens or (key == "reduce" and not blow)) and (key not in HELD or _can_change(sight, key, within))
    ]
    foes = [each["id"] for each in reach if each["kind"] == "danger"]
    aimed = [each["id"] for each in reach if each["id"] == roll.picks.get("target")]
    return about | {
        "only_lessens": lessens,
        "facing": blow and {"name": blow.name, "tier": blow.capped},
        "effects": offered,
        "tiers": list(range(1, min(left, TOP_TIER) + 1)),
        "reach": reach,
        "aimed": next(iter(aimed or foes * (move == "detailed")), prompt.sheet_id),
    }


@seat_page("spending/<slug:prompt_id>/<slug:key>", feature=ENGINE)
def spend_dialog(request: HttpRequest, sight: Sight, prompt_id: str, key: str) -> HttpResponse:
    """The statuses or tags that one effect can be spent on."""
    effect = next((each for each in HELD if each == key), None)
    prompt = next((each for each in waiting_for(sight) if each.id == prompt_id and each.kind == "spend"), None)
    if not (effect and prompt and prompt.roll and (left := prompt.data["left"])):
        raise NotFound(_("That roll has no Power left to spend."))
    holders = _holding(sight, effect, prompt.sheet_id if only_lessens(prompt.roll) else "")
    return render_in(
        request,
        sight,
        "mist_engine/spending.html#spend_dialog",
        roll=prompt.roll_id,
        on=effect,
        title=worded(effects.LABELS[effect][0]),
        tiers=range(1, min(left, TOP_TIER) + 1),
        holders=sorted(holders, key=lambda each: effect != "scratch" and each["id"] != prompt.sheet_id),
    )


@prompt_kind("stakes", "mist_engine/spending.html#stakes")
def _stakes(sight: Sight, prompt: Prompt) -> About:
    price = prompt.data["price"]
    themes = [
        {**brief(sight, theme), "tags": [only(tag, "id name") for tag in tags_to_give(theme)]}
        for theme in themes_to_pay_with(sight, prompt.sheet_id, price)
    ]
    return {"price": price, "text": worded(PRICES[price]), "count": TAGS_PAID.get(price), "themes": themes}


@prompt_kind("camp", "mist_engine/resting.html#camp")
def _camp(sight: Sight, prompt: Prompt) -> About:
    view = sheet_by_id(sight, prompt.sheet_id)
    return only(prompt.data, "periods bonus rest_tiers done") | {
        "themes": _growing(sight, view),
        "spent": [tag for each in (view, *of_kind(sight, "crew")) for tag in burnt_tags(each, "relationships", "crew")],
        "companions": [
            {"id": key, "name": name} for key, name in names_of(sight, "character").items() if key != view["id"]
        ],
    }


@prompt_kind("downtime", "mist_engine/resting.html#downtime")
def _downtime(sight: Sight, prompt: Prompt) -> About:
    return {"power": effects.DOWNTIME_POWER, "themes": _growing(sight, sheet_by_id(sight, prompt.sheet_id))}


@fills("tools", order=20, game=LEGEND)
def camp_button(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "camp-tool", "mist_engine/resting.html#camp_button")


@fills("tools", order=20, game=OTHERSCAPE)
def downtime_button(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "downtime-tool", "mist_engine/resting.html#downtime_button")


@seat_page("camp", mc_only=True, game=LEGEND)
def camp_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    things = [
        {
            "id": each.id,
            "name": each.name if isinstance(each, Tag) else worded(each.label),
            "who": worded(each.sheet.shown_name),
            "kept": carried(each),
        }
        for each in expiring(sight.table)
    ]
    return render_in(request, sight, "mist_engine/resting.html#camp_dialog", things=things)
