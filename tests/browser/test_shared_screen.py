"""The shared screen, the pages that follow the table, and the way back from the home page."""

from playwright.sync_api import expect

from tests.browser.visitors import LAPTOP, PHONE, button, live
from tests.cast import THEMES

TV = {"width": 1920, "height": 1080}
SPILLS = """all => all.filter(e => e.scrollWidth > e.clientWidth + 1
  || (e.dataset.fit !== 'width' && e.scrollHeight > e.clientHeight + 1)).map(e => e.className || e.textContent)"""
TYPE = "all => Math.min(...all.map(e => parseFloat(getComputedStyle(e).fontSize))) / innerHeight"


def test_six_characters_a_fight_and_a_roll_fit_a_tv(visitors):
    call = visitors.server.call
    token = call("POST", "demo")["token"]
    for name in ("Bartholomew Featherstone", "Dr. Imogen Achterberg", "Wu"):
        call("POST", "characters", token, name=name, themes=THEMES)
    sheets = call("GET", "table", token)["sheets"]
    cast = [sheet for sheet in sheets if sheet["kind"] == "character"]
    for sheet in cast:
        for effect in ("bruised-2", "rattled-1", "t: a crowbar"):
            call("POST", f"sheets/{sheet['id']}/effects", token, effect=effect)
    seat = next(seat for seat in call("GET", "seats", token)["seats"] if seat["role"] == "spectator")
    tv = visitors.sit(seat["link"].split("/")[-1], reduced_motion="reduce")
    tv.clock.install()
    expect(tv.locator(".player")).to_have_count(6)
    expect(tv.locator(".threat")).to_have_count(1)
    expect(tv.locator(".middle")).to_be_hidden()
    expect(tv.get_by_role("button")).to_have_count(1)

    call("POST", "rolls/declare", token, sheet=cast[0]["id"], move="investigate")
    expect(tv.locator(".building")).to_contain_text("Investigate")
    call("POST", "rolls", token, sheet=cast[0]["id"], move="investigate", dice=[6, 6])
    expect(tv.locator(".middle").get_by_role("img", name="a 6")).to_have_count(2)
    for size in (TV, LAPTOP["viewport"]):
        tv.set_viewport_size(size)
        tv.evaluate("document.fonts.ready.then(() => dispatchEvent(new Event('resize')))")
        assert tv.locator("html, [data-fit]").evaluate_all(SPILLS) == []
        # At least 20 px of a TV's 1080.
        assert tv.locator(".mark, .outcome-told, .lines p").evaluate_all(TYPE) >= 20 / 1080
    tv.clock.fast_forward(41_000)
    expect(tv.locator(".middle")).to_be_hidden()

    mc = visitors.sit(token)
    button(mc, "Shared screen").click()
    button(mc.locator("#dialog"), "Case board").click()
    expect(tv.locator(".exhibit")).to_contain_text("Forty Fares")
    tv.context.set_offline(True)
    expect(tv.locator("#signal")).to_be_visible()


def test_pages_to_read_follow_the_table_and_keep_what_is_typed(visitors):
    seats, call = visitors.table("Ana:Vera"), visitors.server.call
    token = seats["mc"]
    session = call("POST", "sessions", token)
    mc = visitors.sit(token)
    root = mc.url

    def follows(address, field, path, **body):
        mc.goto(address)
        live(mc).get_by_label(field).fill("Half a th")
        call("POST", path, token, **body)
        expect(mc.locator("main")).to_contain_text(body["name"])
        expect(mc.get_by_label(field)).to_have_value("Half a th")
        expect(mc.get_by_label(field)).to_be_focused()

    follows(f"{root}dangers", "New danger's name", "dangers", name="Gunman", in_library=True)
    follows(f"{root}log", "A note for the log", "scenes", name="The docks")
    follows(session["url"], "Summary", "scenes", name="The morgue")
    mc.goto(f"{root}rules")
    expect(live(mc).locator("#signal")).to_have_text("not live")

    ana = visitors.sit(seats["Ana"], PHONE)
    ana.goto("/")
    way_back = ana.get_by_role("link", name="Vera")
    expect(way_back).to_be_in_viewport(ratio=1)
    way_back.tap()
    expect(ana).to_have_url(visitors.url + seats["Vera"]["url"])


def test_the_latest_line_is_shown_whole(visitors):
    call = visitors.server.call
    token = call("POST", "demo")["token"]
    seat = next(seat for seat in call("GET", "seats", token)["seats"] if seat["role"] == "spectator")
    tv = visitors.sit(seat["link"].split("/")[-1], reduced_motion="reduce")
    tv.set_viewport_size(TV)
    call("POST", "notes", token, text="The harbourmaster rings a sunken bell to pay his debt. " * 3)
    latest = tv.locator(".lines p").last
    expect(latest).to_contain_text("harbourmaster")
    assert latest.evaluate_all(SPILLS) == []
