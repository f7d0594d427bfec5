"""Every page and dialog, with awkward names and questions waiting: accessible, thumb-sized, and never too wide."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import assert_faultless, faults, layout_faults, walk
from tests.browser.visitors import LAPTOP, PHONE, button, chip, live
from tests.languages import TRANSLATED

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}, "screen": {"width": 320, "height": 640}}
AWKWARD = "Zoë 🕯️ Łukasiewicz-Featherstonehaughcholmondeleywolfeschlegelstein مرحبا بالعالم"
SPILLS = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => `${e.innerText} spills`)"
# The walk of each size has a game in the language whose words are longest.
LONGEST = "de"


def furnish_city_of_mist(call, mc, player, mine):
    """One of each thing that can wait for someone."""
    tags = [tag["id"] for theme in mine["themes"] for tag in theme["tags"]]
    spectrums = [{"name": AWKWARD, "limit": 3}, {"name": "bribe", "limit": None}]
    danger = call("POST", "dangers", mc, name=AWKWARD, hidden=False, spectrums=spectrums)
    call("PATCH", f"tags/{tags[0]}", mc, name=AWKWARD, note=AWKWARD)
    call("PATCH", f"themes/{mine['themes'][0]['id']}", mc, title=AWKWARD, motivation=AWKWARD, attention=3)
    call("POST", f"themes/{mine['themes'][0]['id']}/improvements", mc, name=AWKWARD, uses_per_session=2)
    call("POST", f"sheets/{mine['id']}/statuses", mc, name=AWKWARD, tier=5)
    call("POST", "statuses", mc, name=AWKWARD, tier=2, targets=[mine["id"], danger["id"]])
    great = {"sheet": mine["id"], "dice": [6, 6], "dynamite": True, "target": danger["id"], "tags": tags[:2]}
    call("POST", "rolls", player, move="change-the-game", **great)
    call("POST", "rolls", player, move="hit-with-all-youve-got", **great)
    struggle = call("POST", "rolls", player, move="go-toe-to-toe", **great | {"dice": [4, 4]})
    call("POST", f"rolls/{struggle['id']}/resolve", player, choices=["goal", "status"])
    call("POST", "rolls", player, move="investigate", sheet=mine["id"], burn=tags[2])
    clues = call("GET", f"sheets/{mine['id']}", mc)["clues"]
    call("POST", f"clues/{clues[0]['id']}/spend", player, question=AWKWARD)
    call("POST", "rolls/declare", player, sheet=mine["id"], move="convince", tags=tags[:2])
    call("POST", "moves", mc, name=AWKWARD)


def demo(visitors, game):
    call = visitors.server.call
    mc = call("POST", "demo", game=game)["token"]
    seats = call("GET", "seats", mc)["seats"]
    tokens = {seat["role"]: seat["link"].split("/")[-1] for seat in reversed(seats)}
    me = tokens["player"][:18]
    mine = next(sheet for sheet in call("GET", "table", mc)["sheets"] if sheet["owner"] == me)
    call("POST", "sessions", mc)
    call("POST", "notes", mc, text=AWKWARD, to=me)
    call("POST", "notes", tokens["player"], text=AWKWARD, private=True)
    call("PATCH", "campaign", mc, name=AWKWARD)
    call("PATCH", f"seats/{me}", mc, name=AWKWARD)
    call("PATCH", f"sheets/{mine['id']}", mc, name=AWKWARD, notes=AWKWARD)
    if "promise" in mine or "loadout" in mine:
        call("POST", f"sheets/{mine['id']}/statuses", mc, name=f"{AWKWARD[:30]}-3")
        call("POST", "rolls", tokens["player"], sheet=mine["id"], move="detailed", modifier=4, dice=[6, 6])
        call("POST", "camp" if "promise" in mine else "downtime", mc)
    elif mine["themes"]:
        furnish_city_of_mist(call, mc, tokens["player"], mine)
    else:
        call("POST", "rolls", tokens["player"], sheet=mine["id"], attribute=next(iter(mine["attributes"])))
    return tokens, {sheet["id"]: sheet["kind"] for sheet in call("GET", "table", mc)["sheets"]}


@pytest.mark.parametrize("game", ["city-of-mist", "power-world", "legend-in-the-mist"])
def test_every_screen_on_a_narrow_phone(visitors, game):
    locale = LONGEST if game == "legend-in-the-mist" else "en-US"
    tokens, kinds = demo(visitors, game)
    seen, found = set(), {}
    for role in ("player", "mc", "spectator"):
        page = visitors.sit(tokens[role], NARROW, locale=locale)
        for name in walk(page, page.locator("body").get_attribute("data-root"), kinds, seen):
            found[f"{role} {name}"] = faults(page)
    assert len(found) > 20
    assert_faultless(found)


@pytest.mark.parametrize("game", ["city-of-mist", "power-world"])
def test_every_screen_on_a_laptop(visitors, game):
    """The phone's walk has put the same markup through axe, so here only each seat's main page takes that time."""
    tokens, kinds = demo(visitors, game)
    seen, found = set(), {}
    for role in ("player", "mc", "spectator"):
        page = visitors.sit(tokens[role], LAPTOP, locale=LONGEST if game == "city-of-mist" else "en-US")
        found[role] = faults(page)
        for name in walk(page, page.locator("body").get_attribute("data-root"), kinds, seen):
            found[f"{role} {name}"] = layout_faults(page)
    assert_faultless(found)


def test_otherscapes_own_colours_and_cards(visitors):
    """Its other screens are Legend in the Mist's."""
    tokens, _ = demo(visitors, "otherscape")
    assert_faultless({role: faults(visitors.sit(token, NARROW)) for role, token in tokens.items()})


@pytest.mark.parametrize("game", ["city-of-mist", "legend-in-the-mist"])
def test_the_tabs_and_the_roll_bar_in_every_language(visitors, game):
    token = visitors.server.call("POST", "demo", game=game)["token"]
    seats = visitors.server.call("GET", "seats", token)["seats"]
    page = visitors.sit(next(seat["link"] for seat in seats if seat["role"] == "player").rpartition("/")[2], NARROW)
    page.locator(".played [data-pick]").first.tap()
    expect(page.locator(".term-of")).to_have_count(1)
    found = {}
    for language in TRANSLATED:
        page.context.add_cookies([{"name": "django_language", "value": language, "url": visitors.url}])
        page.reload()
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator("#roller.open")).to_be_visible()
        page.evaluate("document.fonts.ready")
        found[language] = layout_faults(page) + page.locator(".tabs, .tabs button, [data-move]").evaluate_all(SPILLS)
    assert_faultless(found)


def test_the_ways_in_and_the_open_roll_bar(visitors):
    seats = visitors.table("Ana:Vera")
    page = visitors.sit(seats["Ana"], NARROW)
    for name in ("glow", "moths"):
        chip(page, name).tap()
    button(page, "Convince").tap()
    button(page, "Options").tap()
    button(live(page), "Burn glow for a hit").wait_for()
    found = {"roll bar": faults(page)}
    for path in ("/", "/restore", f"/join/{seats['invite']}", f"/s/{seats['mc']}", "/nowhere"):
        page.goto(path)
        found[path] = faults(page)
    assert_faultless(found)
