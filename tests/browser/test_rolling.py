"""The roll bar and Amend show what lands, and a lost answer leaves nothing behind."""

from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.visitors import PHONE, button, chip, roll


def test_a_lost_answer_rolls_once_and_amend_shows_what_will_land(visitors):
    def lose_the_answer(route):
        headers = route.request.all_headers() | {"origin": visitors.server.url}
        route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"), headers=headers)
        route.abort()

    seats, call = visitors.table("Ana:Vera"), visitors.server.call
    limp = call("POST", f"sheets/{seats['Vera']['id']}/statuses", seats["mc"], name="limp-2")
    ana, tablet = visitors.sit(seats["Ana"], PHONE), visitors.sit(seats["Ana"])
    chip(ana, "glow").tap()
    expect(chip(tablet, "glow")).to_have_attribute("aria-pressed", "true")
    chip(tablet, "roomy").click()
    expect(chip(ana, "roomy")).to_have_attribute("aria-pressed", "true")
    button(ana.locator("#roller"), "Investigate").tap()
    ana.route("**/do/rolls", lose_the_answer, times=1)
    ana.locator("#roll").tap()
    for page in (ana, tablet):
        expect(page.locator("[data-slot=log] .rolled")).to_have_count(1)
        expect(page.locator("#roller.open")).to_have_count(0)

    roll(tablet, "Take the Risk", "nosy", dice="65")
    assert call("GET", "rolls", seats["mc"])["rolls"] == []
    call("DELETE", f"statuses/{limp['id']}", seats["mc"])
    button(tablet.locator("[data-slot=log]"), "Amend").first.click()
    total = tablet.locator("[data-previewed] .total")
    expect(total).to_have_text("1010+")
    tablet.locator("label", has=tablet.get_by_label("nosy hinders")).click()
    expect(total).to_have_text("87-9")
    button(tablet, "Work it out again").click()
    expect(tablet.locator("[data-slot=log] .total").first).to_have_text("87-9")
