"""The MC's dashboard, and the spectators' screen."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight, Table
from campaigns.errors import NotFound
from campaigns.games import DEFAULT_GAME
from campaigns.live.regions import Region, fills, live_page, mc_alone, render_in
from campaigns.queries import Statement, marker
from campaigns.views.routing import seat_page
from moves.models import HeroRoll, Roll
from sheets.models import Sheet
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import ThemeView
from sheets.views.sheet import only, player_of, purse, theme_region
from sheets.words import THEME_WORDS

# With more characters than this, those that nobody plays and nothing has happened to share one card.
CARDS_THAT_FIT = 6

live_page("dashboard", "sessions/dashboard.html", "tools prompts drafts cards scene log private", guard=mc_alone)
live_page("screen", "sessions/dashboard.html", "drafts cards scene log")


@cache
def _last_moves_query(rolls: type[Roll | HeroRoll], kind: str) -> Statement:
    """One index lookup for each sheet, however long the campaign."""
    newest = rolls.objects.filter(sheet=OuterRef("id"), rolled_at__isnull=False).order_by("-rolled_at")
    sheets = Sheet.objects.filter(campaign_id=marker(0), kind=kind)
    return Statement(sheets.values_list("id", Subquery(newest.values("rolled_at")[:1])))


def last_moves(table: Table, rolls: type[Roll | HeroRoll], kind: str) -> dict[str, str]:
    """When each sheet of this kind last made one of these rolls. Those that never have are left out."""
    times = table.once(("last moves", rolls), lambda: _last_moves_query(rolls, kind).run(table.campaign.id))
    return {sheet_id: at.isoformat(timespec="microseconds") for sheet_id, at in times if at}


def _levers(theme: ThemeView) -> dict[str, Any]:
    """What the MC plays on: a theme's weaknesses, its Mystery or Identity, and how near it is to changing."""
    weaknesses = [tag["name"] for tag in theme["tags"] if tag["kind"] == "weakness"]
    values = {"weaknesses": weaknesses, "decay_word": THEME_WORDS[theme["kind"]]["decay"]}
    return only(theme, "id kind title motivation attention decay") | values


@fills("cards")
def cards(sight: Sight, subject: str) -> Iterator[Region]:
    characters = of_kind(sight, "character")
    moved = last_moves(sight.table, Roll, "character")
    played = [view["id"] for view in characters if view["owner"]] or [view["id"] for view in characters]
    overdue = min(played, key=lambda each: moved.get(each, "")) if len(played) > 1 and moved else None
    idle = [view for view in characters if not (view["owner"] or view["statuses"] or view["id"] in moved)]
    benched = idle if len(characters) > CARDS_THAT_FIT else []
    for view in sorted((view for view in characters if view not in benched), key=lambda view: not view["owner"]):
        tags = [tag for theme in view["themes"] for tag in theme["tags"]]
        yield Region(
            sight,
            f"card-{view['id']}",
            "sessions/card.html",
            sheet=only(view, "url portrait condition statuses story_tags") | purse(view),
            burnt=[tag for tag in tags if tag["burnt"]],
            themes=[_levers(theme) for theme in view["themes"]],
            player=player_of(sight, view),
            online=view["owner"] in sight.table.online,
            moved=moved.get(view["id"], ""),
            overdue=view["id"] == overdue,
            edit=sight.seat.is_mc,
        )
    if benched and sight.seat.is_mc:
        yield Region(sight, "bench", "sessions/dashboard.html#bench", cast=[only(view, "name url") for view in benched])


@fills("tools", order=70, game=DEFAULT_GAME)
def crew_tools(sight: Sight, subject: str) -> Iterator[Region]:
    for crew in of_kind(sight, "crew"):
        yield Region(sight, "crew-tools", "sessions/dashboard.html#tools", url=crew["url"])


@seat_page("theme-card/<slug:theme_id>", game=DEFAULT_GAME)
def theme_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    """A whole theme, to be changed without leaving the dashboard."""
    sight.seat.require_mc()
    for view in of_kind(sight, "character"):
        for theme in view["themes"]:
            if theme["id"] == theme_id:
                values = theme_region(sight, theme, edit=True, pick=False).values
                return render_in(request, sight, "sessions/dashboard.html#theme", name=view["name"], **values)
    raise NotFound("That theme is gone.")


@fills("private", game=DEFAULT_GAME)
def private_notes(sight: Sight, subject: str) -> Iterator[Region]:
    for crew in of_kind(sight, "crew") if sight.seat.sees_secrets else ():
        yield Region(sight, "private", "sessions/dashboard.html#private", sheet=only(crew, "id mc_notes"), edit=True)
