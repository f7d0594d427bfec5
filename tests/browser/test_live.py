"""An update disturbs nobody, and a failure loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, chip, live, roll, take_box
from tests.cast import ids


class Table:
    def __init__(self, visitors):
        self.server, self.seats = visitors.server, visitors.table("Ana:Vera")
        self.vera = self.seats["Vera"]
        self.sheet = f"sheets/{self.vera['id']}"
        self.ana = visitors.sit(self.seats["Ana"], PHONE)

    def mc(self, method, path, **body):
        return self.server.call(method, path, self.seats["mc"], **body)

    def arrived(self):
        expect(self.ana.locator("body")).to_have_attribute("data-seq", str(self.mc("GET", "table")["seq"]))


@pytest.fixture
def table(visitors):
    return Table(visitors)


def test_typing_focus_scroll_picks_and_open_editors_survive_an_update(table):
    ana, theme = table.ana, table.vera["themes"][2]
    chip(ana, "glow").tap()
    button(ana, "Reporter", exact=False).tap()
    ana.get_by_label("Edit Reporter").tap()
    box = ana.locator(f"#add-tag-{theme['id']}").get_by_label("New tag")
    box.tap()
    ana.keyboard.type("short")
    expect(ana.locator("#sum")).to_contain_text("Power +1")
    top = box.bounding_box()["y"]

    table.mc("PATCH", f"themes/{theme['id']}", attention=2)
    table.mc("PATCH", f"themes/{table.vera['themes'][0]['id']}", decay=1)
    table.mc("POST", f"{table.sheet}/statuses", name="bruised-2")
    table.arrived()
    ana.keyboard.type("hand")
    expect(box).to_have_value("shorthand")
    assert abs(box.bounding_box()["y"] - top) < 2
    expect(chip(ana, "glow")).to_have_attribute("aria-pressed", "true")
    expect(ana.locator("#sum")).to_contain_text("Power −1")


def test_an_open_dialog_stays_open_and_follows(table):
    table.mc("POST", f"{table.sheet}/statuses", name="bruised-2")
    table.ana.locator(".status-row").tap()
    table.ana.get_by_label("Cancel it with an opposite").fill("pat")
    table.mc("POST", f"{table.sheet}/statuses", name="bruised-2")
    expect(table.ana.locator("#dialog-title")).to_have_text("bruised-3")
    expect(table.ana.get_by_label("Cancel it with an opposite")).to_have_value("pat")


def test_the_later_of_two_saves_is_told_and_keeps_its_text(table):
    notes = table.ana.get_by_label("Notes", exact=True)
    notes.fill("Ana's version")
    table.mc("PATCH", table.sheet, notes="The MC's version")
    table.arrived()
    notes.blur()
    expect(table.ana.get_by_role("alert")).to_contain_text("The MC's version")
    expect(notes).to_have_value("Ana's version")
    button(table.ana, "Save mine").tap()
    expect(table.ana.get_by_role("alert")).to_have_count(0)
    assert table.mc("GET", table.sheet)["notes"] == "Ana's version"


def test_a_name_that_is_refused_says_why_and_stays(table):
    name = table.ana.get_by_label("Name", exact=True)
    name.fill("V" * 121)
    name.press("Enter")
    expect(table.ana.get_by_role("alert")).to_contain_text("at most 120 characters")
    table.mc("PATCH", table.sheet, mythos="Sphinx")
    expect(table.ana.get_by_role("textbox", name="Mythos")).to_have_value("Sphinx")
    expect(name).to_have_value("V" * 121)
    expect(table.ana.get_by_role("alert")).to_be_visible()
    button(table.ana, "Drop mine").tap()
    expect(name).to_have_value("Vera")


def test_a_write_whose_answer_is_lost_acts_once_when_retried(table):
    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("table.test", "127.0.0.1"),
            headers=route.request.all_headers() | {"origin": table.server.url},
        )
        route.abort()

    table.ana.route("**/statuses", lose_the_answer, times=1)
    box = take_box(table.ana)
    box.fill("bruised-2")
    box.press("Enter")
    expect(table.ana.get_by_role("alert")).to_contain_text("couldn't be reached")
    expect(table.ana.locator(".status-row")).to_have_text("bruised-2")
    box.press("Enter")
    expect(box).to_have_value("")
    assert table.mc("GET", table.sheet)["statuses"][0]["tier"] == 2


def test_offline_a_tag_is_still_picked_and_the_page_heals(table):
    ana = table.ana
    ana.context.set_offline(True)
    expect(ana.locator("#signal")).to_have_text("reconnecting…")
    chip(ana, "glow").tap()
    expect(chip(ana, "glow")).to_have_attribute("aria-pressed", "true")
    table.mc("POST", f"tags/{ids(table.vera, 'flare')[0]}/burn")
    ana.context.set_offline(False)
    expect(live(ana).locator(".chip.burnt")).to_have_text("flare burnt")
    expect(ana.locator("#sum")).to_contain_text("Power +1")


def test_with_no_socket_at_all_the_page_still_follows(table):
    table.ana.route_web_socket("**/live?*", lambda socket: socket.close())
    table.ana.reload()
    table.mc("POST", f"{table.sheet}/statuses", name="bruised-2")
    expect(table.ana.locator(".status-row")).to_have_text("bruised-2")


def test_a_reload_keeps_the_picks(table):
    chip(table.ana, "moths").tap()
    button(table.ana.locator("#terms"), "−1 moths", exact=False).tap()
    expect(table.ana.locator("#sum")).to_contain_text("Power +1")
    table.ana.reload()
    expect(chip(table.ana, "moths")).to_have_attribute("data-sign", "1")


def test_quick_taps_on_a_counter_all_count(table):
    button(table.ana, "Juice: one more").evaluate("plus => { for (let n = 0; n < 5; n++) plus.click() }")
    expect(table.ana.locator(".batch")).to_contain_text("5 Juice")


def test_a_replaced_link_puts_its_open_pages_out(table):
    table.mc("POST", f"seats/{table.vera['owner']}/replace-link")
    expect(table.ana.get_by_text("This browser has no seat at that table")).to_be_visible()


def test_an_out_characters_roll_asks_first(table):
    table.mc("POST", f"{table.sheet}/statuses", name="stabbed-5")
    expect(table.ana.locator(".alarm")).to_contain_text("OUT")
    button(table.ana, "Make a move").tap()
    button(table.ana, "Sneak Around").tap()
    with table.ana.expect_event("dialog") as asked:
        button(table.ana, "Roll").tap()
    assert asked.value.message == "Vera is OUT. Roll anyway?"


def test_a_status_that_is_set_aside_stays_aside_after_the_roll(table):
    table.mc("POST", f"{table.sheet}/statuses", name="wet-2")
    button(table.ana, "Make a move").tap()
    for way in ("hinders", "helps"):
        button(table.ana, f"wet-2 {way}", exact=False).tap()
    roll(table.ana, "Sneak Around")
    button(table.ana, "Make a move").tap()
    expect(button(table.ana, "wet-2 doesn't count", exact=False)).to_be_visible()
