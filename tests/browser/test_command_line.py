"""The MC's command line, by keyboard and by touch."""

from playwright.sync_api import expect

from tests.browser.inspecting import faults
from tests.browser.test_taps import counted, taps
from tests.browser.visitors import PHONE, card


def line_of(page):
    return page.get_by_role("combobox", name="Command line")


def option(page, words):
    return page.get_by_role("option", name=words).first


def test_a_status_takes_two_taps_and_is_shown_stacked_first(visitors):
    seats = visitors.table("Ana:Odile Marsh")
    visitors.server.call("POST", "commands", seats["mc"], line="odile bruised-1")
    mc = counted(visitors.sit(seats["mc"], PHONE))
    line_of(mc).tap()
    mc.keyboard.type("odile bruised-2")
    option(mc, "bruised-1 becomes bruised-2").tap()
    expect(card(mc, "Odile Marsh").locator(".chip.status")).to_have_text("bruised-2")
    expect(line_of(mc)).to_have_value("")
    expect(mc.get_by_role("listbox")).to_be_hidden()
    assert taps(mc) == 2


def test_a_person_from_ten_sessions_ago_is_back_in_two_taps(visitors):
    seats, call = visitors.table("Ana:Vera"), visitors.server.call
    call("POST", "people", seats["mc"], name="Inès Calloway", notes="Has a harpoon scar.")
    for evening in range(11):
        for line in (
            "start session",
            "ines" if evening == 0 else f"meet witness {evening}",
            "next dawn",
            "end session",
        ):
            call("POST", "commands", seats["mc"], line=line.replace("dawn", f"Night {evening}"))
    mc = counted(visitors.sit(seats["mc"], PHONE))
    expect(card(mc, "Inès Calloway")).to_have_count(0)
    line_of(mc).tap()
    mc.keyboard.type("ines cal")
    mc.wait_for_function("() => !document.querySelector('.command [aria-busy=true]')")
    option(mc, "Bring in Inès Calloway").tap()
    expect(card(mc, "Inès Calloway")).to_be_visible()
    assert taps(mc) == 2

    line_of(mc).fill("harpoon")
    expect(option(mc, "Has a harpoon scar.")).to_be_visible()
    assert not faults(mc)


def test_by_keyboard_it_teaches_asks_and_follows_the_table(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Verne")
    mc = visitors.sit(seats["mc"])
    line, keys = line_of(mc), mc.keyboard
    keys.press("/")
    expect(option(mc, "Vera bruised-2")).to_be_visible()
    assert not faults(mc)
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(line).to_have_value("vera ")
    keys.press("Escape")
    expect(line).to_have_attribute("aria-expanded", "false")

    keys.press("Control+k")
    line.fill("ver wet-2")
    expect(mc.locator(".command-say")).to_have_text("Which one?")
    keys.press("Enter")
    keys.press("ArrowDown")
    picked = mc.get_by_role("option", selected=True)
    expect(picked).to_contain_text("Verne takes wet-2.")
    expect(line).to_have_attribute("aria-activedescendant", picked.get_attribute("id"))
    assert not faults(mc)
    visitors.server.call("POST", "commands", seats["mc"], line="verne wet-2")
    expect(picked).to_contain_text("wet-2 becomes wet-3")
    keys.press("Enter")
    expect(card(mc, "Verne").locator(".chip.status")).to_have_text("wet-3")
    expect(card(mc, "Vera").locator(".chip.status")).to_have_count(0)

    expect(line).to_have_value("")
    keys.type("verne")
    expect(picked).to_contain_text("Character")
    # That may be the list for the first few letters, from which Enter takes nothing.
    expect(mc.locator(".command-shown")).to_have_attribute("aria-busy", "false")
    keys.press("Enter")
    mc.wait_for_url(f"**{seats['Verne']['url']}")


def test_nothing_unseen_runs_and_a_refusal_keeps_the_line(visitors):
    seats = visitors.table("Ana:Vera")
    mc = visitors.sit(seats["mc"])
    line, held = line_of(mc), []
    line.fill("vera wet-1")
    expect(option(mc, "Vera takes wet-1.")).to_be_visible()
    mc.route("**/command", lambda route: held.append(route))
    line.fill("vera wet-2")
    mc.keyboard.press("Enter")
    line.fill("vera wet-1")
    # The list is held still, so it can't follow this.
    visitors.server.call("POST", "commands", seats["mc"], line="vera wet-1")
    expect(card(mc, "Vera").locator(".chip.status")).to_have_text("wet-1")
    mc.keyboard.press("Enter")
    expect(mc.get_by_role("alert")).to_contain_text("The table has changed since that was shown")
    expect(line).to_have_value("vera wet-1")
    expect(card(mc, "Vera").locator(".chip.status")).to_have_text("wet-1")

    held[0].continue_()
    mc.unroute("**/command")
    expect(option(mc, "takes wet-1: wet-1 becomes wet-2")).to_be_visible()
    mc.keyboard.press("Enter")
    expect(card(mc, "Vera").locator(".chip.status")).to_have_text("wet-2")
