"""What is in sight of a Hero's sheet, the Narrator's dashboard and the shared screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import faults, layout_faults
from tests.browser.test_dashboard import NAMES, TABLET, spills
from tests.browser.test_phone import UPRIGHT, out_of_reach
from tests.browser.test_shared_screen import SPILLS, TV
from tests.browser.test_taps import counted, taps
from tests.browser.visitors import LAPTOP, PHONE, button
from tests.power_world import GAME, named

ON_ITS_SIDE = {"width": 740, "height": 360}
PLAYED = ".splash .score, .splash .wound, .gifts b, [data-move]"


def six_heroes(server):
    """The demo, with three more Heroes and two more Injuries each. Gives the seats' tokens, and a player's Hero."""
    call = server.call
    narrator = call("POST", "demo", game=GAME)["token"]
    for name in NAMES:
        call("POST", "heroes", narrator, name=name, attributes={"Might": 2})
    heroes = [each for each in call("GET", "table", narrator)["sheets"] if each["kind"] == "hero"]
    for hero in heroes:
        for name in ("cracked ribs", "ringing ears"):
            call("POST", f"sheets/{hero['id']}/injuries", narrator, name=name)
    hero = named(heroes, "Kilowatt Kid")
    seats = [
        seat
        for seat in call("GET", "seats", narrator)["seats"]
        if seat["role"] != "player" or seat["id"] == hero["owner"]
    ]
    return {seat["role"]: seat["link"].split("/")[-1] for seat in seats} | {"mc": narrator}, hero


def test_a_hero_is_played_without_scrolling(visitors):
    seats, _ = six_heroes(visitors.server)
    page = counted(visitors.sit(seats["player"], UPRIGHT, reduced_motion="reduce"))
    expect(page.locator("[data-move]")).to_have_count(10)
    page.locator("[data-move]", has_text="Throw Down").tap()
    assert out_of_reach(page, f"{PLAYED}, #roll") == []

    page.set_viewport_size(ON_ITS_SIDE)
    assert out_of_reach(page, f"{PLAYED}, [data-reason], #roll, .tabs :is(a, button)") == []
    assert page.locator("main").bounding_box()["width"] >= 740 * 2 / 3
    assert layout_faults(page) == []

    page.get_by_label("Real dice").fill("5 4")
    button(page, "Roll").tap()
    expect(page.locator(".moment .verdict")).to_have_text("Complication")
    assert taps(page) == 2
    for size in (ON_ITS_SIDE, UPRIGHT["viewport"]):
        page.set_viewport_size(size)
        assert out_of_reach(page, ".dock [name=choices], .tabs :is(a, button)") == []
        expect(page.locator(".moment .verdict")).to_be_in_viewport(ratio=1)

    laptop = visitors.sit(seats["player"], reduced_motion="reduce")
    assert out_of_reach(laptop, f"{PLAYED}, .gifts i, .dock [name=choices], [data-slot=scene]") == []


def test_an_injury_moves_no_move(visitors):
    seats = visitors.table("Ana", game=GAME)
    hero = visitors.server.call("POST", "heroes", seats["Ana"], name="Marguerite St. Clair")
    page = visitors.sit(seats["Ana"], UPRIGHT)
    before = page.locator("[data-move]").first.bounding_box()
    for name in ("a dislocated shoulder", "cracked ribs", "ringing ears"):
        visitors.server.call("POST", f"sheets/{hero['id']}/injuries", seats["mc"], name=name)
    expect(page.locator(".splash .wound")).to_have_count(3)
    page.locator("summary", has_text="Injuries").tap()
    assert page.locator("[data-move]").first.bounding_box() == before
    button(page, "Heal cracked ribs").tap()
    expect(page.locator(".splash .wound")).to_have_count(2)
    page.locator("summary", has_text="Injuries").tap()
    page.locator("[data-move]", has_text="Throw Down").tap()
    expect(page.locator("#roller .what")).to_contain_text("Might 0 · Injuries −2")
    expect(page.locator("#roller .pool")).to_contain_text("2")
    assert faults(page) == []


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (390, "200%")])
def test_a_veteran_scrolls_and_nothing_covers_a_control(visitors, width, text):
    seats, hero = six_heroes(visitors.server)
    for n in range(8):
        visitors.server.call("POST", f"sheets/{hero['id']}/powers", seats["mc"], name=f"Thunder in a bottle {n}")
    page = visitors.sit(seats["player"], PHONE | {"viewport": {"width": width, "height": 640}})
    page.evaluate("size => (document.documentElement.style.fontSize = size)", text)
    for name in ("Throw Down", "Last Light"):
        page.locator("[data-move]", has_text=name).tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    button(page, "Roll").tap()
    expect(page.locator(".dock .roll-card")).to_contain_text("Last Light")


def test_six_heroes_and_a_roll_fit_the_dashboard_and_the_tv(visitors):
    seats, hero = six_heroes(visitors.server)
    narrators = [visitors.sit(seats["mc"], device, reduced_motion="reduce") for device in (LAPTOP, TABLET)]
    stages = [page.locator(".stage").bounding_box() for page in narrators]
    visitors.server.call("POST", "rolls", seats["player"], sheet=hero["id"], move="throw-down", dice=[5, 4])
    for page, stage in zip(narrators, stages, strict=True):
        expect(button(page, "Veto: You draw them off a friend")).to_be_in_viewport(ratio=1)
        assert page.locator(".stage").bounding_box() == stage
        assert stage["width"] > page.viewport_size["width"] * 0.6
        assert spills(page, "html, .card > .chips") + layout_faults(page) == []

    tv = visitors.sit(seats["spectator"], {"viewport": TV}, reduced_motion="reduce")
    expect(tv.locator(".middle .verdict")).to_have_text("Complication")
    tv.evaluate("document.fonts.ready.then(() => dispatchEvent(new Event('resize')))")
    assert tv.locator("html, [data-fit]").evaluate_all(SPILLS) == []
