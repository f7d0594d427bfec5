"""One intent acts once, through a changed page and a reload. `test_every_control.py` has the plain case."""

import pytest
from playwright.sync_api import expect

from tests.browser.line import DoubleTap, Line
from tests.browser.visitors import LAPTOP, PHONE, button, chip, live, take_box


def entries(visitors, seats):
    return visitors.server.call("GET", "table", seats["mc"])["seq"]


@pytest.mark.parametrize(
    ("using", "then"), [("a burn", "try again"), ("a burn", "reload"), ("a rope", "try again"), ("a blow", "try again")]
)
def test_a_roll_whose_answer_is_lost_is_rolled_once(visitors, using, then):
    """The roll uses up one of its picks, so the page could no longer build the same request."""
    seats, call = visitors.table("Ana:Vera"), visitors.server.call
    vera = seats["Vera"]["id"]
    if using == "a rope":
        call("POST", f"sheets/{vera}/tags", seats["mc"], name="rope", duration="temporary")
    if using == "a blow":
        call("POST", "statuses", seats["mc"], targets=[vera], name="shot-2")
    ana = visitors.sit(seats["Ana"], PHONE)
    line, before = Line(ana), entries(visitors, seats)
    picked = chip(ana, "rope" if using == "a rope" else "glow")
    used_up = ana.locator("[data-blow]") if using == "a blow" else picked.and_(ana.locator(":not(.burnt)"))
    for control in (used_up, picked) if using == "a blow" else (picked, button(ana, "Sneak Around")):
        control.tap()
    if using == "a burn":
        button(ana, "Options").tap()
        button(ana, "Burn glow for a hit").tap()
    line.lose_the_next_answer()
    ana.locator("#roll").tap()
    expect(button(ana, "Try again")).to_be_visible()
    expect(used_up).to_have_count(0)
    if then == "reload":
        ana.reload()
    button(ana, "Try again").tap()
    expect(ana.get_by_text("had gone through after all")).to_be_visible()
    expect(ana.locator("#roller.open")).to_have_count(0)
    assert (entries(visitors, seats), call("GET", "rolls", seats["mc"])["rolls"]) == (before + 1, [])


def test_text_whose_answer_was_lost_is_offered_again_only_if_it_never_arrived(visitors):
    seats = visitors.table("Ana:Vera")
    ana = visitors.sit(seats["Ana"], PHONE)
    line, box = Line(ana), take_box(ana)
    line.lose_the_next_answer()
    box.fill("bruised-2")
    box.press("Enter")
    expect(button(ana, "Try again")).to_be_visible()
    line.down = False
    ana.reload()
    expect(ana.get_by_text("had gone through after all")).to_be_visible()
    expect(box).to_have_value("")

    ana.context.set_offline(True)
    take_box(ana).fill("cut-1")
    box.press("Enter")
    expect(button(ana, "Try again")).to_be_visible()
    address, context = ana.url, ana.context
    ana.close()
    context.set_offline(False)
    ana = context.new_page()
    ana.goto(address)
    button(ana, "Try again").tap()
    expect(ana.get_by_label("New status")).to_have_value("")
    statuses = visitors.server.call("GET", f"sheets/{seats['Vera']['id']}", seats["mc"])["statuses"]
    assert [(each["name"], each["tier"], each["pips"]) for each in statuses] == [("bruised", 2, 0), ("cut", 1, 0)]


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=["finger", "mouse"])
def test_the_second_half_of_a_double_tap_misses_what_took_the_first_ones_place(visitors, device):
    seats = visitors.table("Ana:Vera")
    call = visitors.server.call
    doorman = call("POST", "dangers", seats["mc"], name="Doorman", hidden=True)
    mc = visitors.sit(seats["mc"], device)
    line, before = Line(mc), entries(visitors, seats)

    def double_tap(control, becomes):
        control.scroll_into_view_if_needed()
        mc.wait_for_timeout(520)
        taps = DoubleTap(line, control).first()
        expect(becomes).to_be_visible()
        # Wherever the layout has put it, it is now under the finger.
        becomes.evaluate(
            "(each, {x, y}) => (each.style.cssText = `position:fixed;z-index:99;left:${x - 9}px;top:${y - 9}px`)",
            taps.spot,
        )
        taps.second()
        becomes.evaluate("each => (each.style.cssText = '')")

    revealed = mc.locator(f"#more-{doorman['id']}:has([hx-post$='/hide']) > summary")
    double_tap(mc.locator(f"[hx-post$='{doorman['id']}/reveal']"), revealed)
    expect(mc.locator(".flap[open]")).to_have_count(0)
    double_tap(button(mc, "Undo").first, button(mc, "Undo it"))
    expect(button(mc, "Undo it")).to_be_visible()
    double_tap(button(mc, "Undo it"), mc.locator("#redo"))
    assert (len(line.writes), entries(visitors, seats)) == (2, before + 2)


def test_a_counter_takes_both_halves_and_ask_only_one(visitors):
    seats = visitors.table("Ana:Vera")
    ana = visitors.sit(seats["Ana"], PHONE)
    line = Line(ana)
    for name, left in (("Clues: one more", "2 Clues"), ("Ask aloud", "1 Clue")):
        button(ana, name).scroll_into_view_if_needed()
        taps = DoubleTap(line, button(ana, name)).first()
        if name == "Ask aloud":
            expect(ana.locator(".batch")).to_contain_text(left)
        taps.second()
        expect(live(ana).locator(".batch")).to_contain_text(left)
        ana.wait_for_timeout(750)
    assert len(line.writes) == 3


def test_undoing_together_is_done_once(visitors):
    """A script makes this button, so `test_every_control.py` can't find it."""
    seats = visitors.table("Ana:Vera")
    sheet = f"sheets/{seats['Vera']['id']}"
    for name in ("Vee", "Vesper"):
        visitors.server.call("PATCH", sheet, seats["mc"], name=name)
    mc = visitors.sit(seats["mc"])
    line, before = Line(mc), entries(visitors, seats)
    mc.locator(f"[data-slot=log] [hx-post$='/log/{before - 1}/undo']").dispatch_event("click")
    together = mc.locator("dialog [hx-vals*=together]")
    expect(together).to_be_visible()
    line.lose_the_next_answer()
    together.dblclick()
    expect(button(mc, "Try again")).to_be_visible()
    after_one = entries(visitors, seats)
    button(mc, "Try again").click()
    expect(together).to_be_hidden()
    assert (len(line.writes), entries(visitors, seats)) == (2, after_one)
    assert visitors.server.call("GET", sheet, seats["mc"])["name"] == "Vera"
