from playwright.sync_api import expect

from tests.browser.inspecting import faults
from tests.browser.visitors import PHONE, button, live


def test_a_player_types_and_is_led_to_the_thing_itself(visitors):
    seats, call = visitors.table("Ana:Vera"), visitors.server.call
    scene = call("POST", "scenes", seats["mc"], name="Café Noir", description="Steam and old talk.\n\n" * 40)
    clue = call("POST", f"scenes/{scene['id']}/handouts", seats["mc"], name="A receipt", text="Two cafés. {Poisoned.}")
    page = visitors.sit(seats["Ana"], PHONE)
    button(page, "Menu").click()
    page.get_by_role("link", name="Search").click()
    live(page).get_by_role("searchbox").press_sequentially("cafe")
    expect(page.locator("#results b")).to_have_text(["Café Noir"])

    call("PATCH", f"handouts/{clue['id']}", seats["mc"], hidden=False)
    expect(page.locator("#results b")).to_have_text(["Café Noir", "A receipt"])
    assert not faults(page)
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(f"#handout-{clue['id']}")).to_be_in_viewport()
