"""How much of a small screen is left for the sheet."""

import re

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


def test_a_browser_with_no_popovers_and_no_check_of_visibility(visitors):
    """As Safari 16. Under another name, Chromium knows popovers no better."""

    def renamed(route):
        answer = route.fetch(
            url=route.request.url.replace(visitors.url, visitors.server.url), headers=route.request.all_headers()
        )
        route.fulfill(response=answer, body=answer.text().replace("popover", "popunder"))

    page = visitors.sit(visitors.table("Ana:Vera")["Ana"], PHONE)
    page.add_init_script("delete Element.prototype.checkVisibility")
    page.route(re.compile(r"\.(js|css)\?"), renamed)
    page.reload()
    page.evaluate("""for (const name of ["popover", "popovertarget"]) for (const each of document.querySelectorAll(`[${name}]`)) {
      each.setAttribute(name.replace("over", "under"), each.getAttribute(name));
      each.removeAttribute(name);
    }""")  # noqa: E501
    flashback = button(page.locator("[popunder]"), "Flashback", exact=False)
    expect(flashback).to_be_hidden()
    button(page, "Other moves").tap()
    expect(flashback).to_be_in_viewport()
    flashback.tap()
    expect(page.locator("#dialog-title")).to_be_focused()
    page.keyboard.press("Escape")
    expect(flashback).to_be_hidden()
