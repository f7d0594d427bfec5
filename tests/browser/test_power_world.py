"""A Narrator and two Heroes."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.visitors import LAPTOP, PHONE, button, live, undo
from tests.power_world import GAME, named

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}


def table(visitors):
    seats = visitors.table("Ana", "Ben", game=GAME)
    seats["Moth"] = visitors.server.call("POST", "heroes", seats["Ben"], name="Moth", attributes={"Might": 1})
    return seats


def card(page):
    return page.locator(".current .roll-card")


def pick(page, move):
    page.locator("[data-move]", has_text=move).click()


def throw(within, dice):
    within.get_by_label("Real dice").fill(dice)
    button(within, "Roll").click()


def test_a_failure_spent_pp_a_team_up_and_a_zero_score_roll(visitors):
    seats = table(visitors)
    narrator, ana, ben = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE), visitors.sit(seats["Ben"], PHONE)
    ana.get_by_role("link", name="Build a Hero").click()
    ana.get_by_label("Name").fill("Volt")
    ana.get_by_label("Speed").fill("2")
    button(ana, "Create the Hero").click()
    bar, pp = live(ana).locator("#roller"), ana.locator("[data-pp]")

    # A failure earns a PP, and holds the table until the Narrator answers.
    pick(ana, "Beat the Clock")
    expect(bar.locator(".odds")).to_have_text("1-3: 25% 4-5: 44.4% 6: 27.8% 6-6: 2.8%")
    throw(bar, "2 3")
    expect(card(ana).locator(".die.deciding")).to_have_attribute("data-face", "3")
    expect(pp).to_have_text("1")
    expect(card(ana)).to_contain_text("You earn 1 Perseverance Point")
    pick(ben, "Throw Down")
    expect(button(ben, "Spend more PP")).to_be_hidden()
    expect(ben.locator("#roller")).to_contain_text("Ready for when the open roll is over")
    expect(button(ben, "Roll")).to_be_hidden()
    expect(button(ben, "Team Up (+1)")).to_be_in_viewport(ratio=1)
    pick(ben, "Throw Down")
    button(narrator, "Split them up").click()
    expect(card(ana).locator(".narration")).to_have_text("Split them up")

    # The PP buys a die, the Narrator takes one away, and a teammate adds one.
    pick(ana, "Beat the Clock")
    button(bar, "Spend more PP").click()
    expect(bar.locator(".pool")).to_have_text("Score 3: best of 3 dice")
    button(bar, "Declare").click()
    button(narrator, "−1 Outnumbered").click()
    expect(card(ana).locator(".pool")).to_have_text("Score 2: best of 2 dice")
    button(ben, "Team Up (+1)").click()
    expect(card(ana).locator(".pool")).to_have_text("Score 3: best of 3 dice")
    throw(card(ana), "616")
    expect(card(narrator)).to_contain_text("bring someone else through")
    expect(card(ana).locator(".die.deciding")).to_have_count(2)
    expect(pp).to_have_text("0")

    # An Injury takes Moth's score to 0, where the lower die decides.
    narrator.get_by_label("Give Moth an injury").click()
    narrator.get_by_label("Injury for Moth").fill("torn wing")
    narrator.keyboard.press("Enter")
    button(narrator, "Call for a move from Moth").click()
    button(narrator, "Throw Down", exact=False).click()
    expect(card(ben).locator(".pool")).to_have_text("Score 0: lowest of 2 dice")
    expect(card(ben).get_by_label("Spend more PP")).to_be_hidden()
    throw(card(ben), "6 4")
    expect(card(ben).locator(".die.deciding")).to_have_attribute("data-face", "4")
    button(ben, "You take something from them").click()
    expect(card(narrator).locator(".choices li")).to_have_count(1)
    button(narrator, "Veto: You take something from them").click()
    button(ben, "You draw them off a friend").click()
    narrator.get_by_label("The complication").fill("The mask slips.")
    narrator.keyboard.press("Enter")
    expect(card(ben).locator(".narration")).to_have_text("The mask slips.")

    # With the server's dice, a roll is two taps.
    pick(ana, "Beat the Clock")
    button(bar, "Roll").click()
    expect(card(narrator)).to_contain_text("Speed 2 · score 2")
    expect(card(narrator).locator(".die")).to_have_count(2)


def test_picks_outlast_an_update_and_mistyped_dice_are_refused(visitors):
    seats = table(visitors)
    ben = visitors.sit(seats["Ben"], PHONE)
    bar = ben.locator("#roller")
    pick(ben, "Risk It")
    button(bar, "Might 1").click()
    button(bar, "+1 Favourable").click()
    throw(bar, "six")
    expect(ben.locator(".toast.problem")).to_contain_text("Dice")
    visitors.server.call("POST", f"sheets/{seats['Moth']['id']}/attributes", seats["mc"], name="Might", score=3)
    expect(bar.locator(".pool")).to_have_text("Score 4: best of 4 dice")
    expect(bar.get_by_label("Real dice")).to_have_value("six")
    throw(bar, "1, 2, 3, 3")
    narrator = visitors.sit(seats["mc"])
    narrator.get_by_label("What happens").fill("Typed, and not lost.")
    button(narrator, "Wave it on").click()
    expect(card(ben).locator(".narration")).to_have_text("Typed, and not lost.")


def test_the_narrator_rewrites_the_playbook_and_the_sheet_follows(visitors, tmp_path):
    seats = table(visitors)
    narrator, ben = visitors.sit(seats["mc"]), visitors.sit(seats["Ben"], PHONE)
    narrator.get_by_role("link", name="Playbook").click()
    with live(narrator).expect_download() as download:
        narrator.get_by_role("link", name="Export the playbook").click()
    download.value.save_as(tmp_path / "playbook.json")

    narrator.get_by_label("Attribute", exact=True).first.fill("Brawn")
    narrator.keyboard.press("Tab")
    ben.locator("summary", has_text="Scores").click()
    button(ben, "Raise Brawn").click()
    expect(ben.locator(".score").first).to_have_text("Brawn 2")

    button(narrator, "Add to the Mortality moves").click()
    narrator.get_by_label("Name").fill("Cheat Death")
    narrator.get_by_label("Trigger").fill("When the lights go out")
    narrator.get_by_label("Options to pick on a 4-5").select_option("1")
    button(narrator, "Save the move").click()
    expect(narrator.locator("dialog .problem")).to_contain_text("from 0 options")
    narrator.get_by_label("Option 1", exact=True).fill("You owe someone")
    button(narrator, "Save the move").click()
    expect(ben.locator(".mortality i").last).to_have_text("When the lights go out")

    narrator.get_by_label("get only a warning").check()
    button(narrator, "Save the house rules").click()
    expect(narrator.locator("[data-slot=playbook_news]")).to_contain_text("an open roll only warns: on")
    narrator.get_by_label("A file that Lamplight exported").set_input_files(tmp_path / "playbook.json")
    button(narrator, "Replace this playbook").click()
    expect(ben.locator(".former")).to_contain_text("Brawn 2")
    expect(ben.locator(".mortality li")).to_have_count(2)


def check(page):
    page.wait_for_function("document.getAnimations().every((each) => each.playState !== 'running')")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    results = Axe().run(page, options={"runOnly": tags, "resultTypes": ["violations"]})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


@pytest.mark.parametrize(("scheme", "device"), [("dark", NARROW), ("light", LAPTOP)], ids=["dark", "light"])
def test_the_pages_are_accessible_and_fit(visitors, scheme, device):
    seats = table(visitors)
    narrator, ben = (visitors.sit(seats[who], device, color_scheme=scheme, bypass_csp=True) for who in ("mc", "Ben"))
    visitors.server.call("POST", f"sheets/{seats['Moth']['id']}/injuries", seats["mc"], name="torn wing")
    expect(ben.locator(".splash .wound")).to_be_visible()
    pick(ben, "Throw Down")
    check(ben)
    button(ben, "Declare").click()
    expect(card(narrator)).to_be_visible()
    check(narrator)
    throw(card(ben), "1 6")
    for page in (narrator, ben):
        expect(card(page).locator(".verdict")).to_have_text("Failure")
        check(page)
    root = narrator.url
    for path in ("new-hero", "how-to-play", "playbook"):
        narrator.goto(root + path)
        check(narrator)
    button(narrator, "Add to the Core moves").click()
    expect(narrator.get_by_label("Trigger")).to_be_visible()
    check(narrator)


def test_a_roll_being_built_outlasts_anothers_and_follows_the_playbook(visitors):
    seats, call = table(visitors), visitors.server.call
    volt = call("POST", "heroes", seats["Ana"], name="Volt")
    ben = visitors.sit(seats["Ben"], PHONE)
    bar = ben.locator("#roller")
    pick(ben, "Throw Down")
    bar.get_by_label("Real dice").fill("6 6")
    bar.get_by_label("Real dice").blur()
    declared = call("POST", "rolls/declare", seats["Ana"], sheet=volt["id"], attribute="Might")
    expect(bar).to_contain_text("Ready for when")
    call("POST", f"rolls/{declared['id']}/resolve", seats["mc"])
    move = named(call("GET", "playbook", seats["mc"])["moves"], "Throw Down")
    call("PATCH", f"playbook/moves/{move['id']}", seats["mc"], attribute="Speed")
    expect(bar.locator(".what")).to_have_text("Throw Down Speed 0")
    expect(bar.get_by_label("Real dice")).to_have_value("6 6")


def test_an_attribute_on_the_sheet_answers_a_call(visitors):
    seats = table(visitors)
    ben = visitors.sit(seats["Ben"], PHONE)
    visitors.server.call("POST", "rolls/declare", seats["mc"], sheet=seats["Moth"]["id"], move="risk-it")
    expect(card(ben)).to_contain_text("yet to be picked")
    ben.locator(".score[data-attribute=Might]").tap()
    expect(card(ben)).to_contain_text("Score 1")


def test_a_call_keeps_what_was_set_up_and_clearing_keeps_nothing(visitors):
    seats, call = table(visitors), visitors.server.call
    call("POST", f"sheets/{seats['Moth']['id']}/pp", seats["mc"], pp=2)
    ben = visitors.sit(seats["Ben"], PHONE)
    bar = ben.locator("#roller")
    pick(ben, "Throw Down")
    bar.get_by_label("Real dice").fill("1 2")
    button(bar, "Clear the roll").tap()
    pick(ben, "Throw Down")
    expect(bar.get_by_label("Real dice")).to_have_value("")
    button(bar, "Spend more PP").tap()
    bar.get_by_label("Real dice").fill("4 5")
    call("POST", "rolls/declare", seats["mc"], sheet=seats["Moth"]["id"], move="throw-down")
    expect(card(ben)).to_contain_text("Score 2")
    expect(card(ben).get_by_label("Real dice")).to_have_value("4 5")


@pytest.mark.parametrize(("tapped", "kept"), [("Close the roll", "[data-slot=log]"), ("Veto", ".orphaned")])
def test_a_typed_complication_is_sent_or_kept_whatever_is_tapped_next(visitors, tapped, kept):
    seats, call = table(visitors), visitors.server.call
    narrator, moth = visitors.sit(seats["mc"]), seats["Moth"]["id"]
    made = call("POST", "rolls", seats["Ben"], sheet=moth, move="throw-down", dice=[4])
    narrator.get_by_label("The complication").fill("The rope frays")
    button(card(narrator), tapped, exact=False).first.click()
    expect(narrator.locator("[data-slot=log] .entry").first).not_to_contain_text("real dice")
    if tapped == "Veto":
        call("POST", f"rolls/{made['id']}/choices", seats["Ben"], choices=["2"])
    call("POST", "rolls", seats["Ben"], sheet=moth, attribute="Might", dice=[6])
    expect(narrator.locator(kept)).to_contain_text("hasn't been sent" if tapped == "Veto" else "The rope frays")


def test_a_double_tap_on_roll_picks_no_option(visitors):
    ben = visitors.sit(table(visitors)["Ben"], PHONE)
    pick(ben, "Throw Down")
    ben.get_by_label("Real dice").fill("5")
    # Both halves get the same moment, so that the test doesn't depend on how quickly the card arrives.
    ben.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1})")
    box = ben.locator("#roll").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    ben.touchscreen.tap(*spot)
    options = card(ben).locator("[name=choices]")
    expect(options).to_have_count(3)
    assert ben.evaluate("spot => document.elementFromPoint(...spot).closest('button').name", spot) == "choices"
    ben.touchscreen.tap(*spot)
    options.first.tap()
    expect(ben.locator("[data-slot=log]")).to_contain_text("picks “You drive them")


def test_the_narrators_half_written_answer_outlasts_a_rescue(visitors):
    seats, call = table(visitors), visitors.server.call
    volt, narrator = call("POST", "heroes", seats["Ana"], name="Volt"), visitors.sit(seats["mc"])
    made = call("POST", "rolls", seats["Ben"], sheet=seats["Moth"]["id"], attribute="Might", dice=[1])
    narrator.get_by_label("What happens").fill("The rope snaps")
    call("POST", f"rolls/{made['id']}/team-up", seats["Ana"], sheet=volt["id"], dice=[6])
    expect(narrator.get_by_role("group", name="Narrator moves")).to_have_count(0)
    undo(narrator)
    expect(narrator.get_by_role("group", name="Narrator moves")).to_be_visible()
    expect(narrator.get_by_label("What happens")).to_have_value("The rope snaps")


def test_a_hero_prints_on_one_page_of_either_size(visitors):
    narrator = visitors.server.call("POST", "demo", game=GAME)["token"]
    page = visitors.sit(narrator)
    page.goto(named(visitors.server.call("GET", "table", narrator)["sheets"], "Old Granite")["url"] + "/print")
    expect(page.locator(".leaf")).to_contain_text("Last Light")
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 1


def test_a_roll_that_is_over_goes_at_the_next_tap_and_with_its_scene(visitors):
    seats = table(visitors)
    narrator, ben = visitors.sit(seats["mc"]), visitors.sit(seats["Ben"], PHONE)
    for _ in range(2):
        ben.locator("main [data-attribute=Might]").click()
        throw(ben.locator("#roller"), "6")
        expect(ben.locator("#roller.open")).to_have_count(0)
        expect(card(ben)).to_be_visible()
        ben.locator("#roller .idle").click()
        expect(card(ben)).to_be_hidden()
    expect(card(narrator)).to_be_visible()
    visitors.server.call("POST", "scenes", seats["mc"], name="The roof")
    expect(card(narrator)).to_have_count(0)
    expect(card(ben)).to_have_count(0)


def test_a_die_that_was_typed_too_late_goes_with_its_roll(visitors):
    seats = table(visitors)
    call = visitors.server.call
    volt = call("POST", "heroes", seats["Ana"], name="Volt", attributes={"Might": 1})
    ben = visitors.sit(seats["Ben"], PHONE)
    failed = call("POST", "rolls", seats["Ana"], sheet=volt["id"], attribute="Might", dice=[2])
    ben.get_by_label("Real dice for the Team Up").fill("5")
    call("POST", f"rolls/{failed['id']}/resolve", seats["mc"])
    expect(card(ben)).to_have_count(0)


def test_rolling_for_a_player_outlasts_their_phone_coming_and_going(visitors):
    seats = table(visitors)
    visitors.server.call("POST", "heroes", seats["Ana"], name="Volt")
    narrator, ben = visitors.sit(seats["mc"]), visitors.sit(seats["Ben"], PHONE)
    visitors.server.call("POST", "rolls/declare", seats["mc"], sheet=seats["Moth"]["id"], attribute="Might")
    card, sheet = narrator.locator(".roll-card"), ben.url
    card.get_by_text("Roll for them").click()
    card.get_by_label("Real dice").fill("6")
    ben.goto("about:blank")
    expect(card).to_have_attribute("data-waiting", "")
    ben.goto(sheet)
    expect(card).not_to_have_attribute("data-waiting", "")
    expect(card.locator("details[open] > summary")).to_have_text(["Roll for them"])
    button(card, "Roll").click()
    expect(card.locator(".verdict")).to_have_text("Success")


def test_an_unsent_note_goes_below_the_next_roll(visitors):
    seats = table(visitors)
    narrator, moth = visitors.sit(seats["mc"]), {"sheet": seats["Moth"]["id"], "attribute": "Might"}
    visitors.server.call("POST", "rolls", seats["Ben"], dice=[4], **moth)
    narrator.get_by_label("The complication").fill("The rope")
    visitors.server.call("POST", "rolls", seats["Ben"], dice=[1], **moth)
    expect(button(narrator, "Discard it")).to_be_attached()
    note, failure = (narrator.get_by_label(each).bounding_box() for each in ("The complication", "What happens"))
    assert failure["y"] < note["y"]


def test_the_screen_button_can_be_read_while_something_is_shown(visitors):
    seats = table(visitors)
    narrator = visitors.sit(seats["mc"])
    session = visitors.server.call("POST", "sessions", seats["mc"])
    visitors.server.call("POST", f"sessions/{session['id']}/end", seats["mc"])
    visitors.server.call("POST", "screen", seats["mc"], what="previously")
    tool = button(narrator, "Shared screen")
    expect(tool).to_have_class("primary")
    for each in (tool, tool.locator(".icon")):
        expect(each).to_have_css("color", "rgb(255, 255, 255)")


def test_a_roll_being_built_outlasts_a_glance_at_another_page(visitors):
    ben = visitors.sit(table(visitors)["Ben"], PHONE)
    sheet, bar = ben.url, ben.locator("#roller")
    ben.locator("[data-move]", has_text="Throw Down").tap()
    bar.locator("[data-reason=favourable]").tap()
    bar.get_by_label("Real dice").fill("6 6")
    ben.goto(f"{sheet.partition('/sheet/')[0]}/how-to-play")
    ben.goto(sheet)
    live(ben).locator("#roll").tap()
    expect(ben.locator(".dock .verdict")).to_have_text("Double 6!")
    ben.reload()
    expect(live(ben).locator("[data-move][aria-pressed=true]")).to_have_count(0)


def test_the_narrator_is_warned_that_braces_hide_nothing_in_what_the_table_is_told(visitors):
    seats = table(visitors)
    visitors.server.call("POST", "rolls", seats["Ben"], sheet=seats["Moth"]["id"], attribute="Might", dice=[4])
    for box in ("The complication", "A note for the log"):
        narrator = visitors.sit(seats["mc"])
        warning = narrator.get_by_text("Braces hide nothing here")
        narrator.get_by_label(box).fill("A guard sees you")
        expect(warning).to_have_count(0)
        narrator.get_by_label(box).press("{")
        expect(warning).to_be_visible()


def test_a_tap_meant_for_roll_loses_nothing_when_another_roll_gets_in_first(visitors):
    seats = table(visitors)
    volt = visitors.server.call("POST", "heroes", seats["Ana"], name="Volt")
    ben = visitors.sit(seats["Ben"], PHONE)
    ben.locator("[data-move]", has_text="Throw Down").tap()
    roll = ben.locator("#roll").bounding_box()
    visitors.server.call("POST", "rolls", seats["Ana"], sheet=volt["id"], attribute="Might", dice=[1, 1])
    expect(ben.locator("#roller")).to_have_attribute("data-waits", "")
    ben.touchscreen.tap(roll["x"] + roll["width"] - 10, roll["y"] + roll["height"] / 2)
    expect(ben.locator("[data-move][aria-pressed=true]")).to_contain_text("Throw Down")


def test_an_adventure_with_no_places_is_begun_from_the_dashboard(visitors):
    seats = table(visitors)
    visitors.server.call("POST", "cases", seats["mc"], name="The Drowned Bell")
    bar = visitors.sit(seats["mc"]).locator(".case-bar")
    button(bar, "Begin the adventure").click()
    expect(bar).not_to_contain_text("Prepared in secret")
    expect(bar).to_contain_text("The Drowned Bell")
