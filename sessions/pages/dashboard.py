"""The MC's dashboard, and the spectators' screen."""

from collections.abc import Iterator

from django.db.models import OuterRef, Subquery

from campaigns.errors import NotYours
from campaigns.regions import Region, fills, live_page
from campaigns.sight import Sight, Table
from moves.models import Roll
from sheets.models import Sheet
from sheets.pages.sheet import only, player_of, purse
from sheets.reading import of_kind


def require_mc(sight: Sight, subject: str) -> None:
    if not sight.seat.is_mc:
        raise NotYours(f"That page is the {sight.campaign.game.mc}'s.")


live_page("dashboard", "sessions/dashboard.html", "tools prompts drafts cards scene log private", guard=require_mc)
live_page("screen", "sessions/screen.html", "drafts cards scene log")


def _last_moves(table: Table) -> dict[str, str]:
    """When each character last rolled. One index lookup each, however long the campaign."""
    newest = Roll.objects.filter(sheet=OuterRef("id"), rolled_at__isnull=False).order_by("-rolled_at")
    characters = Sheet.objects.filter(campaign_id=table.campaign.id, kind="character")
    times = characters.values_list("id", Subquery(newest.values("rolled_at")[:1]))
    return {sheet_id: at.isoformat(timespec="microseconds") if at else "" for sheet_id, at in times}


@fills("cards")
def cards(sight: Sight, subject: str) -> Iterator[Region]:
    characters = of_kind(sight, "character")
    moved = sight.table.once("last moves", lambda: _last_moves(sight.table))
    played = [view["id"] for view in characters if view["owner"]] or [view["id"] for view in characters]
    overdue = min(played, key=lambda each: moved.get(each, "")) if len(played) > 1 and any(moved.values()) else None
    for view in sorted(characters, key=lambda view: not view["owner"]):
        tags = [tag for theme in view["themes"] for tag in theme["tags"]]
        yield Region(
            sight,
            f"card-{view['id']}",
            "sessions/card.html",
            sheet=only(view, "url portrait condition statuses story_tags") | purse(view),
            weaknesses=[tag for tag in tags if tag["kind"] == "weakness"],
            burnt=[tag for tag in tags if tag["burnt"]],
            themes=[only(theme, "id kind motivation") for theme in view["themes"] if theme["motivation"]],
            player=player_of(sight, view),
            online=view["owner"] in sight.table.online,
            moved=moved.get(view["id"], ""),
            overdue=view["id"] == overdue,
            edit=sight.seat.is_mc,
        )


@fills("private")
def private_notes(sight: Sight, subject: str) -> Iterator[Region]:
    for crew in of_kind(sight, "crew") if sight.seat.sees_secrets else ():
        yield Region(sight, "private", "sessions/dashboard.html#private", sheet=only(crew, "id mc_notes"), edit=True)
