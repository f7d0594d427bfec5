"""The Narrator's editor for a Power World playbook."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.live.regions import Region, fills, live_page, mc_alone, render_in, render_live
from campaigns.views.frame import MENU, MenuItem, entry_region
from campaigns.views.routing import seat_page
from moves.models import PlaybookMove
from moves.power_world.rules.dice import FACES, OUTCOME_WORDS, OUTCOMES
from moves.power_world.rules.rolls import PLAIN_RESULTS, picks_allowed
from moves.power_world.selectors.playbook import GAME, GROUP_NAMES, attribute_names, by_group, moves_of, read_playbook
from moves.power_world.services.playbook import MOST_OPTIONS
from moves.power_world.views.reference import find_move
from sessions.games.power_world.playbook_file import export_playbook

live_page(
    "playbook", "power_world/playbook.html", "summons playbook_setup playbook_moves playbook_news", guard=mc_alone
)
MENU.append(MenuItem(gettext_lazy("Playbook and house rules"), "playbook_page", "settings", 60, ("mc",), GAME))
ADD_TO = {
    "core": gettext_lazy("Add to the Core moves"),
    "extended": gettext_lazy("Add to the Extended moves"),
    "mortality": gettext_lazy("Add to the Mortality moves"),
    "narrator": gettext_lazy("Add to the Narrator moves"),
}


@seat_page("playbook", mc_only=True, game=GAME)
def playbook_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "playbook")


@seat_page("playbook/export", mc_only=True, game=GAME)
def download_playbook(request: HttpRequest, sight: Sight) -> HttpResponse:
    return export_playbook(sight)


@fills("playbook_setup", game=GAME)
def setup(sight: Sight, subject: str) -> Iterator[Region]:
    playbook = read_playbook(sight)
    values = {"attributes": playbook["attributes"], "notice": playbook["notice"]}
    yield Region(sight, "attributes", "power_world/playbook.html#attributes", edit=True, **values)
    yield Region(sight, "settings", "power_world/playbook.html#settings", settings=playbook["settings"])


@fills("playbook_moves", game=GAME)
def move_lists(sight: Sight, subject: str) -> Iterator[Region]:
    for group in by_group(moves_of(sight.table)):
        yield Region(
            sight, f"moves-{group['key']}", "power_world/playbook.html#moves", group=group, add=ADD_TO[group["key"]]
        )


@fills("playbook_news", game=GAME)
def last_change(sight: Sight, subject: str) -> Iterator[Region]:
    """This page has no log, and an import's warnings are in its entry."""
    if entry := next((entry for entry in log.recent_entries(sight) if entry.kind == "rules"), None):
        yield entry_region(sight, entry)


@seat_page("playbook/move/<slug:move_id>", mc_only=True, game=GAME)
@seat_page("playbook/move", mc_only=True, game=GAME)
def playbook_move_editor(request: HttpRequest, sight: Sight, move_id: str = "") -> HttpResponse:
    group = request.GET.get("group")
    move: dict[str, Any] = {"group": group if group in PlaybookMove.Group.values else "core"}
    if move_id:
        move |= find_move(moves_of(sight.table), move_id)
    outcomes = [
        {
            "key": key,
            "label": f"{FACES[key]}, {_(OUTCOME_WORDS[key])}",
            "plain": _(PLAIN_RESULTS[key]),
            "text": move.get("results", {}).get(key, ""),
            # A double 6 may have those of a 6, and would lose them unnoticed by being given a result.
            "picks": picks_allowed(move, key, []),
        }
        for key in OUTCOMES
    ]
    return render_in(
        request,
        sight,
        "power_world/playbook.html#editor",
        move=move,
        groups=[(key, _(name)) for key, name in GROUP_NAMES.items()],
        attributes=attribute_names(sight.table).values(),
        outcomes=outcomes,
        counts=range(MOST_OPTIONS + 1),
        options=[*move.get("options", []), *[""] * 4][:MOST_OPTIONS],
    )
