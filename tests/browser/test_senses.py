"""Nothing needs a hover, a turn of the card or prior knowledge; motion and sound are the user's to choose."""

import pytest
from playwright.sync_api import expect

from campaigns.games import GAMES
from tests.browser.visitors import PHONE, button, live, roll
from tests.cast import ids


def test_tracks_are_on_the_front_notes_a_tap_away_and_a_term_explains_itself(visitors):
    seats = visitors.table("Ana:Vera")
    vera, call = seats["Vera"], visitors.server.call
    call("PATCH", f"tags/{ids(vera, 'glow')[0]}", seats["Ana"], note="Only after dark.")
    call("PATCH", f"themes/{vera['themes'][0]['id']}", seats["Ana"], nascent=True, attention=2)
    page = visitors.sit(seats["Ana"], PHONE)
    button(page, "Lantern Attention 2 of 3", exact=False).tap()
    expect(page.get_by_role("dialog").get_by_text("Only after dark.", exact=True)).to_be_visible()
    button(page, "Nascent").tap()
    expect(page.get_by_role("dialog")).to_contain_text("replaced a lost one")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_and_stacking_move_unless_asked_not_to(visitors, motion, moves):
    seats = visitors.table("Ana:Vera")
    page = visitors.sit(seats["Ana"], reduced_motion=motion)
    visitors.server.call("POST", f"sheets/{seats['Vera']['id']}/statuses", seats["mc"], name="cut-2")
    roll(page, "Sneak Around")
    page.locator(".status-row").click()
    for part in (".log .die", ".track .on"):
        assert page.locator(part).first.evaluate("part => getComputedStyle(part).animationName != 'none'") == moves


def test_the_chime_sounds_only_once_it_is_turned_on(visitors):
    seats = visitors.table("Ana:Vera")
    page = visitors.sit(seats["Ana"])
    page.add_init_script(
        "window.chimes = 0; OscillatorNode.prototype.start = () => chimes++; OscillatorNode.prototype.stop = () => {}"
    )
    page.reload()

    def chimes_when_something_waits(count):
        before = live(page).evaluate("chimes")
        visitors.server.call("POST", "statuses", seats["mc"], name="cut-1", targets=[seats["Vera"]["id"]])
        expect(page).to_have_title(f"({count}) Vera · Lamplight")
        return page.evaluate("chimes") - before

    assert chimes_when_something_waits(1) == 0
    button(page, "Menu").click()
    page.get_by_label("Chime when something waits").check()
    page.wait_for_function("() => chimes == 1")
    assert chimes_when_something_waits(2) == 1

    # As on an iPhone, where each page is silent until it is tapped.
    page.add_init_script("""
      let tapped = false;
      addEventListener("pointerdown", () => (tapped = true));
      const { resume, suspend } = AudioContext.prototype;
      AudioContext.prototype.resume = function () { return (tapped ? resume : suspend).call(this); };
    """)
    page.reload()
    page.get_by_text("Tap anywhere to let the chime sound").wait_for()
    page.locator("#signal").click()
    expect(page.get_by_text("Tap anywhere")).to_have_count(0)
    assert chimes_when_something_waits(3) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_light_and_stays_on_this_server(visitors, game):
    seats = visitors.server.call("GET", "seats", visitors.server.call("POST", "demo", game=game)["token"])
    link = next(seat["link"] for seat in seats["seats"] if seat["role"] == "player")
    # English needs no catalogue, and so is the lightest.
    page = visitors.sit(link.rpartition("/")[2], PHONE, locale="de")
    page.evaluate("document.fonts.ready")
    entries = page.evaluate("performance.getEntries().map((each) => [each.name, each.encodedBodySize])")
    fetched = {address: size for address, size in entries if size}
    assert all(address.startswith(visitors.url) for address in fetched)
    fonts = sum(size for address, size in fetched.items() if ".woff2" in address)
    assert 0 < fonts <= 100_000
    assert 0 < sum(fetched.values()) - fonts <= 100_000
