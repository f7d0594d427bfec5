"""What arrives while a player is busy is noticed, and moves nothing under their finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspecting import faults
from tests.browser.visitors import PHONE, button, live, status_box


@pytest.fixture
def table(visitors):
    seats = visitors.table("Ana:Vera")
    ana = visitors.sit(seats["Ana"], PHONE)
    # As in a browser that has no scroll anchoring of its own.
    ana.evaluate("document.documentElement.style.overflowAnchor = document.body.style.overflowAnchor = 'none'")

    def aim(status, **more):
        visitors.server.call("POST", "statuses", seats["mc"], name=status, targets=[seats["Vera"]["id"]], **more)

    return ana, aim


def top(locator):
    return pytest.approx(locator.bounding_box()["y"], abs=1.5)


def test_a_question_comes_into_sight_and_moves_nothing(table):
    ana, aim = table
    tag = ana.locator(".theme [data-pick]").last
    tag.evaluate("tag => tag.scrollIntoView({block: 'start'})")
    before = top(tag)
    aim("shot-3")
    aim("bruised-1", outright=True)
    expect(ana.locator(".status-row")).to_have_count(1)
    expect(button(ana, "Take it")).to_be_in_viewport(ratio=1)
    assert tag.bounding_box()["y"] == before


def test_while_tags_are_picked_a_question_rings_and_covers_nothing(table):
    ana, aim = table
    tag, dock = ana.locator(".theme [data-pick]").first, ana.locator(".dock")
    tag.tap()
    before = top(tag), top(dock)
    aim("shot-3")
    bell = button(ana, "Waiting for you 1")
    expect(bell).to_be_in_viewport(ratio=1)
    assert (tag.bounding_box()["y"], dock.bounding_box()["y"]) == before
    bell.tap()
    expect(button(ana, "Take it")).to_be_in_viewport(ratio=1)


def test_the_moves_stay_put_and_a_new_term_comes_into_view(table):
    ana, aim = table
    button(ana, "Make a move").tap()
    move = button(ana, "Convince")
    before = top(move)
    for status in ("bruised-1", "frightened-1", "soaked to the skin-1"):
        aim(status, outright=True)
    expect(ana.locator("[data-pick=own]")).to_have_count(3)
    assert move.bounding_box()["y"] == before
    ana.locator(".theme [data-pick]").first.tap()
    expect(ana.locator("#terms [data-burn]")).to_be_in_viewport(ratio=0.9)


def test_face_danger_from_the_bar_faces_the_status_that_waits(table):
    ana, aim = table
    aim("shot-3")
    expect(ana.locator(".prompt")).to_have_count(1)
    button(ana, "Make a move").tap()
    button(ana.locator("#roller"), "Face Danger").tap()
    expect(ana.locator("#terms")).to_have_attribute("data-against", "shot-3")
    button(ana, "Options").tap()
    ana.get_by_label("Real dice").fill("44")
    ana.locator("#roll").tap()
    expect(ana.locator(".status-row")).to_contain_text("shot-2")
    expect(ana.locator(".prompt")).to_have_count(0)


def test_the_other_moves_are_two_taps_from_anywhere(table):
    ana, _ = table
    button(ana, "Other moves").tap()
    button(ana.locator("#other-moves"), "Make a Hard Choice").tap()
    expect(ana.get_by_role("dialog", name="Make a Hard Choice")).to_be_visible()
    expect(ana.locator("#other-moves")).to_be_hidden()
    assert ana.evaluate("scrollY") == 0


def test_a_tap_on_the_news_dismisses_it_and_reaches_nothing_beneath(table):
    ana, aim = table
    aim("bruised-1", outright=True)
    news = ana.locator(".toast.news.armed")
    expect(news).to_contain_text("bruised-1")
    box = news.bounding_box()
    ana.locator("main").evaluate("main => main.addEventListener('click', () => (window.reached = true))")
    ana.touchscreen.tap(box["x"] + 40, box["y"] + box["height"] / 2)
    expect(news).to_have_count(0)
    assert ana.evaluate("window.reached") is not True


def test_the_opening_bar_does_not_bury_the_tag_that_opened_it(table):
    ana, _ = table
    tag = ana.locator(".theme [data-pick]").last
    tag.evaluate("tag => tag.scrollIntoView({block: 'end'})")
    tag.tap()
    expect(ana.locator("#terms .term-of")).to_have_count(1)
    box = tag.bounding_box()
    assert box["y"] + box["height"] <= ana.locator(".dock").bounding_box()["y"]


@pytest.mark.parametrize("path", ["log", "sessions", "rules", "people", "import", "build"])
def test_a_player_on_another_page_is_still_at_the_table_and_is_called_back(visitors, path):
    seats = visitors.table("Ana:Vera")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE)
    ana.goto(ana.evaluate("document.body.dataset.root") + path)
    live(ana)
    for status in ("shot-3", "cut-1"):
        visitors.server.call("POST", "statuses", seats["mc"], name=status, targets=[seats["Vera"]["id"]])
    expect(mc.get_by_text("Waiting on\xa0Ana")).to_have_count(2)
    expect(ana).to_have_title(re.compile(r"^\(2\) "))
    ana.get_by_role("link", name="2 things are waiting for you").tap()
    expect(button(ana, "Take it")).to_have_count(2)


def test_a_hero_is_called_back_to_roll_and_the_narrator_to_answer(visitors):
    seats = visitors.table("Ana", game="power-world")
    call = visitors.server.call
    hero = call("POST", "heroes", seats["Ana"], name="Volt")
    narrator, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE)
    for page, path in ((narrator, "playbook"), (ana, "lobby")):
        page.goto(page.evaluate("document.body.dataset.root") + path)
        live(page)
    called = call("POST", "rolls/declare", seats["mc"], sheet=hero["id"], attribute=next(iter(hero["attributes"])))
    expect(ana.locator(".summons")).to_be_in_viewport()
    expect(narrator.locator(".summons")).to_have_count(0)
    call("POST", f"rolls/{called['id']}/roll", seats["Ana"], dice=[1, 1])
    expect(narrator.locator(".summons")).to_be_in_viewport()
    expect(ana.locator(".summons")).to_have_count(0)


def test_a_reload_keeps_the_tab(table):
    ana, _ = table
    button(ana, "Log").tap()
    ana.reload()
    expect(button(ana, "Log")).to_have_attribute("aria-pressed", "true")
    expect(ana.get_by_label("A note for the log")).to_be_in_viewport()


def test_a_scrolled_log_hides_no_news(visitors):
    seats = visitors.table("Ana:Vera")

    def note(text):
        visitors.server.call("POST", "notes", seats["Ana"], text=text)

    for number in range(20):
        note(f"Note {number}")
    mc = visitors.sit(seats["mc"])
    newest = mc.locator("[data-slot=log] .entry").first
    mc.get_by_role("link", name="Older entries").hover()
    note("While it is being read")
    expect(mc.locator(".toast.news:not(.sr)")).to_contain_text("While it is being read")
    expect(newest).not_to_be_in_viewport()
    button(mc, "New entries").click()
    expect(newest).to_be_in_viewport()
    expect(button(mc, "New entries")).to_be_hidden()

    mc.get_by_role("link", name="Older entries").hover()
    status_box(mc, "Vera")
    note("Once it is left")
    expect(newest).to_contain_text("Once it is left")
    expect(newest).to_be_in_viewport()


def test_a_whisper_to_a_sleeping_phone_waits_to_be_read(visitors):
    seats = visitors.table("Ana:Vera")
    ana = visitors.sit(seats["Ana"], PHONE)
    ana.context.set_offline(True)
    visitors.server.call("POST", "notes", seats["mc"], text="Look behind you.", to=seats["Ana"][:18])
    visitors.server.call("POST", "notes", seats["mc"], text="Meanwhile.")
    ana.context.set_offline(False)
    expect(ana).to_have_title(re.compile(r"^\(1\)"))
    assert faults(ana) == []
    button(ana, "1 unread whisper").tap()
    expect(ana.locator("dialog")).to_contain_text("Look behind you.")
    expect(ana.locator("[data-unread]")).to_have_count(0)
    assert faults(ana) == []
    button(ana, "Got it").tap()
    expect(ana).not_to_have_title(re.compile(r"^\("))


def test_face_danger_keeps_the_stacking_that_was_chosen_beside_it(table):
    ana, aim = table
    aim("bruised-2", outright=True)
    aim("cut-3")
    ana.get_by_label("Which status it stacks with").select_option(label="stacked on bruised-2")
    button(ana.locator(".prompt"), "Face Danger").tap()
    button(ana, "Options").tap()
    ana.get_by_label("Real dice").fill("5 5")
    ana.locator("#roll").tap()
    expect(ana.locator("[data-slot=statuses] .chip")).to_have_text(["bruised-3"])
