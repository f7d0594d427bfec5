"""The dashboard's sizes and tap counts."""

from playwright.sync_api import expect

from tests.browser.inspecting import layout_faults
from tests.browser.test_taps import counted, taps
from tests.browser.visitors import button, card, chip, profile, status_box, undo

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
NAMES = ("Bartholomew Okonkwo", "Marguerite St. Clair", "Detective Ishikawa")
NOTES = "The purser wants a memory, not money.\nIf they stall, the ferry leaves with Juno's brother aboard."
SPILLS = """all => all.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map(e => `${e.className} ${e.ariaLabel}`)"""


def full_table(server, characters):
    """The demo in mid-fight: everyone has statuses and a story tag, and the scene has notes and four dangers."""
    call = server.call
    token = call("POST", "demo")["token"]
    call("POST", "sessions", token)

    def sheets(kind):
        return [each for each in call("GET", "table", token)["sheets"] if each["kind"] == kind]

    for sheet, name in zip(sheets("character"), NAMES[: characters - 3], strict=False):
        call("POST", f"sheets/{sheet['id']}/duplicate", token, name=name)
    for sheet in sheets("character"):
        for effect in ("bruised-2", "a crowbar"):
            call("POST", f"sheets/{sheet['id']}/effects", token, effect=effect)
    scene = next(each for each in sheets("scene") if not each["hidden"])
    call("PATCH", f"sheets/{scene['id']}", token, notes=NOTES)
    for danger in [each for each in sheets("danger") if each["scene"] == scene["id"]]:
        call("POST", f"dangers/{danger['id']}/copies", token, scene=scene["id"])
    return token


def spills(page, boxes):
    page.evaluate("document.fonts.ready")
    return page.locator(boxes).evaluate_all(SPILLS)


def test_five_characters_four_dangers_and_a_scene_fit_a_laptop(visitors):
    mc = visitors.sit(full_table(visitors.server, 5))
    expect(mc.locator(".card")).to_have_count(5)
    expect(mc.locator(".set.danger")).to_have_count(4)
    assert NOTES in card(mc, "Pier Nine").inner_text()
    assert spills(mc, "html, .card > .chips, .stage, .set") == []
    assert mc.locator("section:is(.crew, .stage) input:visible").count() == 0


def test_six_characters_fit_a_tablet_and_take_a_status_in_two_taps(visitors):
    mc = counted(visitors.sit(full_table(visitors.server, 6), TABLET))
    assert len({each.bounding_box()["y"] for each in mc.locator(".card").all()}) == 1
    assert spills(mc, "html, .card > .chips") + layout_faults(mc) == []
    mc.get_by_label(f"Give {NAMES[2]} a status").tap()
    mc.keyboard.type("soaked-2")
    expect(button(mc, "Aim it: they may Face Danger")).to_be_in_viewport(ratio=1)
    button(mc, "Give").tap()
    expect(card(mc, NAMES[2]).locator(".chip.status").last).to_have_text("soaked-2")
    expect(mc.locator(".flap[open]")).to_have_count(0)
    assert taps(mc) == 2


def test_a_roll_opens_the_rollers_weaknesses_and_moves_nothing(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    mc, ana = visitors.sit(seats["mc"], reduced_motion="reduce"), visitors.sit(seats["Ana"])
    expect(button(mc, "moths", exact=False)).to_have_count(0)
    expect(button(profile(mc, "Vera"), "moths", exact=False)).to_be_visible()
    box = status_box(mc, "Max")
    mc.keyboard.type("bru")

    def places():
        return [each.bounding_box() for each in (box, card(mc, "Vera"), mc.locator(".stage"), button(mc, "Whisper"))]

    before = places()
    chip(ana, "glow").click()
    weakness = button(mc, "add moths")
    expect(weakness).to_be_in_viewport()
    expect(card(mc, "Vera").get_by_text("rolling")).to_be_visible()
    assert places() == before
    expect(box).to_be_focused()
    expect(box).to_have_value("bru")

    dynamite = button(mc, "Dynamite").bounding_box()
    weakness.click()
    expect(button(mc, "−1 ▾ moths")).to_be_visible()
    assert button(mc, "Dynamite").bounding_box() == dynamite

    mc.keyboard.press("2")
    expect(box).to_be_focused()
    mc.keyboard.press("Escape")
    expect(box).to_be_hidden()
    expect(mc.get_by_label("Give Max a status")).to_be_focused()


def test_a_question_is_answered_with_a_prepared_clue_in_one_tap(visitors):
    call = visitors.server.call
    token = call("POST", "demo")["token"]
    asker = next(each for each in call("GET", "table", token)["sheets"] if each["clues"])
    mc = counted(visitors.sit(token))
    call("POST", f"clues/{asker['clues'][0]['id']}/spend", token, question="Who was aboard?")
    # The bell is for what the character has to answer, and this is the MC's.
    bell = card(mc, asker["name"]).get_by_text("to answer")
    expect(button(mc, "Answer with The passenger list")).to_be_visible()
    expect(bell).to_be_hidden()
    button(mc, "Answer with The passenger list").click()
    expect(mc.locator(".entry").first).to_contain_text("“Who was aboard?”: The passenger list")
    expect(button(mc, "Hide The passenger list")).to_be_visible()
    assert taps(mc) == 1
    undo(mc)
    expect(button(mc, "Answer with The passenger list")).to_be_visible()
    call("POST", "statuses", token, targets=[asker["id"]], name="shot-2")
    expect(bell).to_be_visible()
