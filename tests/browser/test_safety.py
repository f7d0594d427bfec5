"""The X-card on every screen, and what it leaves in the browser that sent it."""

from playwright.sync_api import expect

from tests.browser.inspecting import assert_faultless, faults
from tests.browser.line import Line
from tests.browser.visitors import PHONE, button, live

# The tests' own note of the last tap is no part of the product.
STORED = """() => JSON.stringify([{ ...localStorage }, { ...sessionStorage, tapped: 0 }, document.cookie])"""


def test_two_taps_stop_every_screen_and_the_phone_keeps_no_trace(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    spectators = next(s for s in visitors.server.call("GET", "seats", seats["mc"])["seats"] if s["role"] == "spectator")
    ana, ben = (visitors.sit(seats[name], PHONE) for name in ("Ana", "Ben"))
    everyone = [ana, ben, visitors.sit(seats["mc"]), visitors.sit(spectators["link"].split("/")[-1])]
    # Ben is far down his sheet, behind a dialog.
    button(ben, "Retire…").tap()
    ben.get_by_label("Epilogue").fill("Gone north")

    line = Line(ana)
    line.lose_the_next_answer()
    button(ana, "Menu").tap()
    button(ana, "X-card: stop the scene").tap()
    for page in everyone:
        expect(page.locator(".x-card")).to_be_in_viewport(ratio=1)
    expect(ben.locator("#dialog")).to_be_hidden()
    expect(button(ana, "Try again")).to_be_visible()
    assert "safety" not in ana.evaluate(STORED)
    ana.reload()
    assert "safety" not in live(ana).evaluate(STORED)
    assert_faultless({"sheet": faults(ana), "screen": faults(everyone[3])})

    button(ana, "Lines and veils").tap()
    ana.get_by_label("What don't you want in this story?").fill("Spiders")
    assert "Spiders" not in ana.evaluate(STORED)
    button(ana, "Add as a veil", exact=False).tap()
    expect(ana.locator("#dialog li")).to_have_text("Spiders")

    button(ben, "We're ready to go on").tap()
    for page in everyone:
        expect(page.locator(".x-card")).to_have_count(0)
    button(ben, "Retire…").tap()
    expect(ben.get_by_label("Epilogue")).to_have_value("Gone north")


def test_the_x_card_is_two_taps_away_from_behind_a_dialog(visitors):
    ana = visitors.sit(visitors.table("Ana:Vera")["Ana"], PHONE)
    menu = button(ana, "Menu").bounding_box()
    button(ana, "Lantern", exact=False).tap()
    expect(ana.get_by_role("dialog")).to_be_visible()
    ana.touchscreen.tap(menu["x"] + menu["width"] / 2, menu["y"] + menu["height"] / 2)
    button(ana, "X-card: stop the scene").tap()
    expect(ana.locator(".x-card")).to_be_visible()
