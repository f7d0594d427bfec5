"""A Hero's sheet, with its roll bar."""

from collections.abc import Iterator
from typing import Any

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page
from moves.models import Attribute
from moves.power_world.rules import dice
from moves.power_world.selectors.heroes import HeroView, hero_by_id, heroes
from moves.power_world.selectors.playbook import GAME, heroes_moves, settings_of, starter_notice
from moves.power_world.selectors.rolls import holding_rolls
from moves.power_world.selectors.starter_words import about_as_read, attribute_as_read, scores_as_read
from moves.power_world.views.forecasts import reason_buttons
from sheets.selectors.notes import notes_on
from sheets.selectors.sheets import may_edit, sheet_by_id
from sheets.views.sheet import only, player_of

SLOTS = "board_tab nameplate standing hero hero_moves hero_story about scene teammates log hero_rolls hero_roller"
live_page("hero", "power_world/hero.html", SLOTS, guard=hero_by_id)

# How often one reason can be tapped in the roll bar.
MOST_OF_A_REASON = 3


def summary(sight: Sight, hero: HeroView) -> dict[str, Any]:
    """A Hero as a card shows them."""
    fields = only(hero, "id url name portrait pp injuries") | {
        "scores": scores_as_read(sight.table, hero["attributes"])
    }
    return {"sheet": fields, "player": player_of(sight, sheet_by_id(sight, hero["id"]))}


@fills("nameplate", game=GAME)
def nameplate(sight: Sight, sheet_id: str) -> Iterator[Region]:
    hero = only(hero_by_id(sight, sheet_id), "name portrait pp")
    yield Region(sight, "nameplate", "power_world/hero.html#nameplate", sheet=hero)


@fills("hero", game=GAME)
def top_of_sheet(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view, hero = sheet_by_id(sight, sheet_id), hero_by_id(sight, sheet_id)
    edit, about = may_edit(sight, view), {row.name: about_as_read(row) for row in sight.table.rows(Attribute)}
    if sight.seat.is_player and not (view["owner"] or view["retired"]):
        yield Region(sight, "hero-claim", "power_world/hero.html#claim", id=sheet_id)
    yield Region(
        sight,
        "hero-scores",
        "power_world/hero.html#scores",
        id=sheet_id,
        scores=[
            (attribute_as_read(sight.table, name), value, about[name]) for name, value in hero["attributes"].items()
        ],
        former=list(hero["former_attributes"].items()),
        edit=edit,
    )
    yield Region(sight, "hero-injuries", "power_world/hero.html#injuries", sheet=only(hero, "id injuries"), edit=edit)


@fills("hero_moves", game=GAME)
def move_lists(sight: Sight, sheet_id: str) -> Iterator[Region]:
    groups = sight.table.once(
        "move lists",
        lambda: [
            {**group, "moves": [only(move, "id name trigger attribute") for move in group["moves"]]}
            for group in heroes_moves(sight.table)
        ],
    )
    values = {"groups": groups, "notice": starter_notice(sight.table)}
    edit = may_edit(sight, sheet_by_id(sight, sheet_id))
    powers = [only(power, "name text") for power in hero_by_id(sight, sheet_id)["powers"]]
    yield Region(sight, "hero-powers-in-play", "power_world/hero.html#powers_in_play", powers=powers)
    yield Region(sight, "hero-moves", "power_world/hero.html#moves", edit=edit, **values)


@fills("hero_story", game=GAME)
def story(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view, hero = sheet_by_id(sight, sheet_id), hero_by_id(sight, sheet_id)
    edit, head = may_edit(sight, view), only(hero, "id name pronouns portrait pp")
    yield Region(sight, "hero-head", "power_world/hero.html#head", sheet=head, player=player_of(sight, view), edit=edit)
    yield Region(sight, "hero-powers", "power_world/hero.html#powers", sheet=only(hero, "id powers"), edit=edit)
    values = {"sheet": only(hero, "id notes mc_notes"), "secrets": sight.seat.sees_secrets}
    yield Region(sight, "hero-notes", "power_world/hero.html#notes", edit=edit, written=notes_on(sight, view), **values)


@fills("teammates", game=GAME)
def teammates(sight: Sight, sheet_id: str) -> Iterator[Region]:
    for hero in heroes(sight):
        if hero["id"] != sheet_id:
            yield Region(sight, f"teammate-{hero['id']}", "power_world/hero.html#teammate", **summary(sight, hero))


@fills("hero_roller", game=GAME)
def roll_bar(sight: Sight, sheet_id: str) -> Iterator[Region]:
    if not may_edit(sight, sheet_by_id(sight, sheet_id)):
        return
    hero, settings, waiting = hero_by_id(sight, sheet_id), settings_of(sight.table), holding_rolls(sight.table)
    yield Region(
        sight,
        "hero-roller",
        "power_world/bar.html",
        sheet=only(hero, "id injuries"),
        penalty=sum(injury["penalty"] for injury in hero["injuries"]),
        scores=scores_as_read(sight.table, hero["attributes"]),
        reasons=reason_buttons(),
        most_of_a_reason=MOST_OF_A_REASON,
        # One tap on "more": the PP that it spends, the dice that they buy, and how many such taps the Hero can afford.
        purchase={
            "points": settings.pp_cost,
            "worth": dice.dice_bought(settings.pp_cost, settings),
            "most": hero["pp"] // settings.pp_cost,
        },
        low_double_six=settings.low_double_six,
        faces=list(dice.FACES.values()),
        narrator=sight.seat.is_mc,
        # The Hero's own open roll takes the bar's place.
        busy=any(roll.sheet_id == sheet_id for roll in waiting),
        waits=bool(waiting),
        warns=settings.open_roll_warns,
    )
