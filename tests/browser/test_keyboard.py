"""A table with no mouse."""

from playwright.sync_api import expect

from tests.browser.visitors import button, chip


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_by_keyboard_alone(visitors):
    seats = visitors.table("Ana:Vera")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"])

    def tab_to(page, control):
        for _ in range(150):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError("Tab never reached it.")

    mc.keyboard.press("?")
    expect(mc.locator("dialog .shortcuts")).to_contain_text("Undo")
    mc.keyboard.press("Escape")
    mc.keyboard.press("1")
    mc.keyboard.type("shot-3")
    tab_to(mc, button(mc, "Aim it", exact=False))
    expect(ana.get_by_role("log", name="News")).to_contain_text("shot-3 is coming at Vera")

    tab_to(ana, button(ana.locator(".prompt"), "Face Danger"))
    tab_to(ana, chip(ana, "glow"))
    ana.keyboard.press("r")
    expect(ana.get_by_role("log", name="News")).to_contain_text("Vera Face Danger")
    expect(mc.locator("[data-slot=log]")).to_contain_text("+1 glow")
    mc.keyboard.press("u")
    tab_to(mc, button(mc, "Undo it"))
    expect(ana).to_have_title("(1) Vera · Lamplight")


def test_a_roll_takes_a_few_keys_and_its_choice_gets_the_focus(visitors):
    ana = visitors.sit(visitors.table("Ana:Vera")["Ana"])
    press(ana, "t Space ArrowRight Space ArrowDown Space r")
    expect(button(ana, "Investigate")).to_be_focused()
    press(ana, "ArrowRight")
    expect(button(ana, "Look Beyond the Mist")).to_be_focused()
    press(ana, "6")
    button(ana, "Options").press("Enter")
    ana.get_by_label("Real dice").press_sequentially("6 6")
    press(ana, "Escape r")
    expect(ana.locator("[data-slot=log] .entry").first).to_contain_text("Go Toe to Toe")
    expect(ana.locator("[data-slot=log] .entry").first).to_contain_text("+1 glow +1 flare +1 undertow")
    expect(ana.locator("[data-waiting]:focus-within")).to_have_count(1)
    expect(ana.locator(".toast.problem")).to_have_count(0)


def test_the_focus_outlives_the_button_that_it_was_on(visitors):
    seats = visitors.table("Ana:Vera")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"])
    button(mc, "Start session").press("Enter")
    expect(button(mc, "End session")).to_be_visible()
    expect(mc.locator(".toolbar :focus-visible")).to_have_count(1)

    visitors.server.call("POST", "statuses", seats["mc"], name="shot-3", targets=[seats["Vera"]["id"]])
    expect(button(ana, "Take it")).to_be_visible()
    press(ana, "w Tab Enter")
    expect(ana.locator(".status-row")).to_contain_text("shot-3")
    expect(ana.locator(".dock :focus-visible")).to_have_count(1)


def test_a_dialog_that_a_key_opens_is_ready_to_be_typed_in(visitors):
    mc = visitors.sit(visitors.table()["mc"])
    press(mc, "n")
    expect(mc.get_by_label("The new scene's name")).to_be_focused()
    mc.keyboard.type("Morgue\n")
    expect(mc.locator(".stage")).to_contain_text("Morgue")


def test_a_sentence_whose_box_is_taken_away_is_kept_and_sets_off_no_shortcut(visitors):
    seats = visitors.table("Ana", "Ben", game="power-world")
    call = visitors.server.call
    volt, moth = (call("POST", "heroes", seats[who], name=who, attributes={"Might": 1}) for who in ("Ana", "Ben"))
    roll = call("POST", "rolls", seats["Ana"], sheet=volt["id"], attribute="Might", dice=[2])
    narrator = visitors.sit(seats["mc"])
    box = narrator.get_by_label("What happens")
    box.click()
    narrator.keyboard.type("The crane ")
    call("POST", f"rolls/{roll['id']}/team-up", seats["Ben"], sheet=moth["id"], dice=[6])
    expect(narrator.locator(".current .verdict")).to_have_text("Success")
    narrator.keyboard.type("buckles")
    expect(box).to_have_value("The crane buckles")
    press(narrator, "Enter")
    expect(narrator.locator(".narration")).to_have_text("The crane buckles")
    expect(box).to_have_count(0)
    expect(narrator.locator(".entry.undone")).to_have_count(0)


def test_a_dialog_closed_too_soon_keeps_what_was_typed_until_it_is_sent_or_discarded(visitors):
    mc = visitors.sit(visitors.table()["mc"])
    name = mc.get_by_label("A new scene")

    def reopen():
        press(mc, "Escape m")
        expect(mc.locator("dialog .menu")).to_be_visible()
        press(mc, "Escape s")

    press(mc, "s")
    name.fill("The docks")
    reopen()
    expect(name).to_have_value("The docks")
    button(mc, "Discard it").click()
    expect(name).to_have_value("")
    name.fill("The morgue")
    reopen()
    button(mc, "Open it now").click()
    expect(mc.locator(".stage")).to_contain_text("The morgue")
    reopen()
    expect(name).to_have_value("")
