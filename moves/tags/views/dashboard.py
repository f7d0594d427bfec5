"""The MC's dashboard."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.errors import NotFound
from campaigns.live.regions import Part, Region, fills, live_page, mc_alone, render_in
from campaigns.views.routing import seat_page
from moves.models import Roll
from moves.spotlight import last_moves
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import SheetView, ThemeView
from sheets.views.sheet import only, player_of, purse, theme_region, tracks_of

# With more characters than this, those that nobody plays and nothing has happened to share one card.
CARDS_THAT_FIT = 6

live_page("dashboard", "tags/dashboard.html", "tools case_bar prompts drafts cards scene log private", guard=mc_alone)


@kept
def _levers(sight: Sight, theme: ThemeView) -> dict[str, Any]:
    """What the MC plays on: a theme's weaknesses, its Mystery or Identity, and how near it is to changing."""
    weaknesses = [tag["name"] for tag in theme["tags"] if tag["kind"] == "weakness"]
    words = sight.campaign.game.theme_words[theme["kind"]]
    values = {"weaknesses": weaknesses, "kind_word": words["kind"], "tracks": tracks_of(sight, theme)}
    return only(theme, "id kind title motivation") | values


@kept
def _card(sight: Sight, view: SheetView, moved: str, overdue: bool, online: bool) -> Region:
    tags = view["story_tags"] + [tag for theme in view["themes"] for tag in theme["tags"] if tag["burnt"]]
    header = Part(
        sight,
        "tags/card.html#header",
        sheet=only(view, "url portrait") | purse(view),
        tags=tags,
        themes=[_levers(sight, theme) for theme in view["themes"]],
        player=player_of(sight, view),
        has_clues=sight.campaign.game.has("clues"),
        online=online,
        moved=moved,
        overdue=overdue,
        edit=True,
    )
    values = {"sheet": only(view, "id name condition statuses"), "header": header}
    values["carried"] = Part(sight, "tags/card.html#carried", tags=tags)
    return Region(sight, f"card-{view['id']}", "tags/card.html", edit=True, **values)


@fills("cards")
def cards(sight: Sight, subject: str) -> Iterator[Region]:
    characters = of_kind(sight, "character")
    moved = last_moves(sight.table, Roll, "character")
    played = [view["id"] for view in characters if view["owner"]] or [view["id"] for view in characters]
    overdue = min(played, key=lambda each: moved.get(each, "")) if len(played) > 1 and moved else None
    idle = [view for view in characters if not (view["owner"] or view["statuses"] or view["id"] in moved)]
    benched = idle if len(characters) > CARDS_THAT_FIT else []
    for view in sorted((view for view in characters if view not in benched), key=lambda view: not view["owner"]):
        yield _card(sight, view, moved.get(view["id"], ""), view["id"] == overdue, view["owner"] in sight.table.online)
    if benched:
        yield Region(sight, "bench", "tags/dashboard.html#bench", cast=[only(view, "name url") for view in benched])


@fills("tools", order=70, feature="tags")
def crew_tools(sight: Sight, subject: str) -> Iterator[Region]:
    for crew in of_kind(sight, "crew"):
        yield Region(sight, "crew-tools", "tags/dashboard.html#tools", url=crew["url"])


@seat_page("theme-card/<slug:theme_id>", feature="tags")
def theme_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    """A whole theme, to be changed without leaving the dashboard."""
    sight.seat.require_mc()
    for view in of_kind(sight, "character"):
        for theme in view["themes"]:
            if theme["id"] == theme_id:
                values = theme_region(sight, theme, edit=True, pick=False).values
                return render_in(request, sight, "sheets/character.html#theme_card", name=view["name"], **values)
    raise NotFound(_("That theme is gone."))


@fills("private", feature="tags")
def private_notes(sight: Sight, subject: str) -> Iterator[Region]:
    for crew in of_kind(sight, "crew") if sight.seat.sees_secrets else ():
        yield Region(sight, "private", "tags/dashboard.html#private", sheet=only(crew, "id mc_notes"), edit=True)
