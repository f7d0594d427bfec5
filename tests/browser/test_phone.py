"""How much of a small screen is left for the sheet."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, chip, live


def test_the_first_tags_are_on_the_opening_screen(visitors):
    page = visitors.arrive(PHONE)
    button(page, "Sit as a player of City of Mist").tap()
    tag = live(page).locator(".theme [data-pick]").nth(1).bounding_box()
    assert tag["y"] + tag["height"] <= page.locator(".dock").bounding_box()["y"]


def test_custom_moves_make_the_roll_bar_no_taller(visitors):
    seats = visitors.table("Ana:Vera")
    page = visitors.sit(seats["Ana"], PHONE)
    chip(page, "glow").tap()
    expect(page.locator(".term-of")).to_have_count(1)
    height = page.locator(".dock").bounding_box()["height"]
    for name in ("Read the Rain", "Call In a Favour That Is Very Old Indeed", "Hail", "Vanish", "Last Call"):
        visitors.server.call("POST", "moves", seats["mc"], name=name, trigger="when", success={"text": "It works."})
    expect(button(page, "Read the Rain")).to_be_in_viewport()
    button(page, "Last Call").tap()
    assert page.locator(".dock").bounding_box()["height"] == height
    button(page, "Roll").tap()
    expect(page.locator("[data-slot=log] .rolled")).to_contain_text("Last Call")
