"""What of a sheet is in sight, at each size of screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import faults, layout_faults
from tests.browser.visitors import PHONE, button, chip, roll

UPRIGHT = PHONE | {"viewport": {"width": 390, "height": 740}}
# Those of which a corner is off the screen, or under something else.
OUT_OF_REACH = """(all) => all.filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return [[left + 8, top + 8], [right - 8, bottom - 3]].some((spot) => !each.contains(document.elementFromPoint(...spot)));
}).map((each) => each.textContent)"""  # noqa: E501


def out_of_reach(page, selector):
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(OUT_OF_REACH)


def seat_with(visitors, tags_a_theme):
    """Every tag has 20 letters."""
    seats, call = visitors.table("Ana", "Ben:Max"), visitors.server.call
    themes = [
        {
            "title": f"Twelve Years of Night Fares {n}",
            "kind": kind,
            "motivation": "Who is holding the other end of it?",
            "power_tags": [f"knows whom to ask {n}{each}" for each in range(tags_a_theme - 1)],
            "weakness_tags": [f"drawn to a monster {n}"],
        }
        for n, kind in enumerate(("mythos", "mythos", "logos", "logos"))
    ]
    sheet = call("POST", "characters", seats["Ana"], name="Odile Marsh-Okonkwo", themes=themes)
    for name in ("frightened-2", "soaked through-1"):
        call("POST", f"sheets/{sheet['id']}/statuses", seats["mc"], name=name)
    return seats["Ana"]


def test_a_new_character_is_played_without_scrolling(visitors):
    token = seat_with(visitors, 4)
    page, played = visitors.sit(token, UPRIGHT), ".played .chip, .status-row"
    tags = page.locator(".played .chip")
    sizes = tags.evaluate_all("all => all.map((e) => [e.offsetHeight, parseFloat(getComputedStyle(e).fontSize)])")
    assert len(sizes) == 16
    assert all(height >= 36 and size >= 14 for height, size in sizes)
    tags.first.tap()
    tags.nth(14).tap()
    expect(page.locator(".term-of")).to_have_count(2)
    assert out_of_reach(page, f"{played}, [data-move], #roll") == []

    page.set_viewport_size({"width": 740, "height": 360})
    assert out_of_reach(page, f"{played}, [data-move], #roll, .tabs :is(a, button)") == []
    sheet = page.locator("main").bounding_box()
    assert sheet["y"] == 0
    assert sheet["width"] >= 740 * 2 / 3
    assert layout_faults(page) == []

    page.set_viewport_size(UPRIGHT["viewport"])
    button(page, "Sneak Around").tap()
    button(page, "Roll").tap()
    expect(page.locator(".moment .outcome")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0

    laptop = visitors.sit(token)
    assert (
        out_of_reach(laptop, f"{played}, .played .motive, .crewmates h2, [data-slot=scene], .log > :first-child p")
        == []
    )


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (390, "200%")])
def test_a_veteran_scrolls_and_nothing_covers_a_control(visitors, width, text):
    page = visitors.sit(seat_with(visitors, 8), PHONE | {"viewport": {"width": width, "height": 640}})
    page.evaluate("size => (document.documentElement.style.fontSize = size)", text)
    for name in ("ask 00", "ask 36"):
        chip(page, name).tap()
    button(page, "Take the Risk").tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    button(page, "Roll").tap()
    expect(page.locator("[data-slot=log]")).to_contain_text("+1 knows whom to ask 00 +1 knows whom to ask 36")


def test_a_long_press_opens_a_theme_and_the_crews_tags_keep_the_picks(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    visitors.server.call("POST", f"sheets/{seats['Max']['id']}/statuses", seats["mc"], name="alert-1")
    page = visitors.sit(seats["Ana"], UPRIGHT)
    chip(page, "glow").tap()
    chip(page, "nosy").click(delay=700)
    expect(page.get_by_role("dialog").get_by_label("Theme title")).to_have_value("Reporter")
    assert faults(page) == []
    button(page, "Close").tap()
    button(page, "Crew").tap()
    chip(page, "alert").tap()
    expect(page.locator(".term-of")).to_have_text(["+1glow", "+1alert-1"])
    expect(page.locator("[data-show=crew] small")).to_have_attribute("data-offers", "1/1")
    button(page, "Sheet").tap()
    assert faults(page) == []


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


def test_a_result_carries_the_button_for_what_it_gave(visitors):
    page = visitors.sit(visitors.table("Ana:Vera")["Ana"], UPRIGHT)
    result = page.locator(".toast.moment")
    roll(page, "Investigate", "glow", "nosy", dice="5 5")
    button(result, "Ask aloud").tap()
    expect(page.locator("#tally-clues b")).to_have_text("1")
    expect(result).to_have_count(0)
    roll(page, "Change the Game", "glow", dice="5 5")
    button(result, "Spend").tap()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("2 Juice")


def test_a_roll_begins_at_the_sheet_and_a_typed_target_outranks_the_likely_one(visitors):
    seats = visitors.table("Ana:Vera")
    visitors.server.call("POST", "dangers", seats["mc"], name="Gunman", hidden=False)
    page = visitors.sit(seats["Ana"], UPRIGHT)
    button(page, "Log").tap()
    button(page, "Make a move").tap()
    expect(chip(page, "glow")).to_be_visible()
    roll(page, "Convince", "glow", dice="5 5")
    waiting = page.locator("#waits")
    expect(waiting.locator("[name=target] :checked")).to_have_text("Gunman")
    waiting.get_by_label("or name one").fill("The doorman")
    button(waiting, "Do it").tap()
    expect(page.locator("[data-slot=log] .entry").first).to_contain_text("presses The doorman")
