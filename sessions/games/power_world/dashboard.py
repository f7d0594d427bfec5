"""Power World's dashboard for the Narrator."""

from collections.abc import Iterator

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, mc_alone
from moves.models import HeroRoll
from moves.power_world.selectors.heroes import heroes
from moves.power_world.selectors.playbook import GAME
from moves.power_world.services.notes import read_narrator_notes
from moves.power_world.views.hero import summary
from moves.spotlight import last_moves

live_page(
    "narrator", "power_world/dashboard.html", "tools case_bar private hero_rolls hero_cards scene log", guard=mc_alone
)


@fills("hero_cards", game=GAME)
def hero_cards(sight: Sight, subject: str) -> Iterator[Region]:
    moved = last_moves(sight.table, HeroRoll, "hero")
    for hero in sorted(heroes(sight), key=lambda hero: not hero["owner"]):
        yield Region(
            sight,
            f"card-{hero['id']}",
            "power_world/dashboard.html#card",
            powers=[power["name"] for power in hero["powers"]],
            online=hero["owner"] in sight.table.online,
            moved=moved.get(hero["id"], ""),
            edit=True,
            **summary(sight, hero),
        )


@fills("private", game=GAME)
def narrator_notes(sight: Sight, subject: str) -> Iterator[Region]:
    for notes in read_narrator_notes(sight)["notes"]:
        yield Region(sight, f"notes-{notes['id']}", "power_world/dashboard.html#notes", notes=notes, edit=True)
