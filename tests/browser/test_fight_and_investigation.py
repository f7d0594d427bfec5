from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, chip, roll


def three_screens(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    return seats, visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], PHONE), visitors.sit(seats["Ben"])


def waiting(page):
    return page.locator("[data-waiting]")


def test_a_fight(visitors):
    _, mc, ana, ben = three_screens(visitors)
    button(ben, "Help toward Vera: one more").click()

    # The table sees the roll being built: Ben helps, and the MC strikes a tag.
    for name in ("glow", "flare", "nosy"):
        chip(ana, name).tap()
    button(ben, "Help +1").click()
    button(mc, "+1 nosy").click()
    expect(ana.locator("#terms")).to_contain_text("struck by the MC")
    expect(ana.locator("#terms")).to_contain_text("Help from Max")
    roll(ana, "Hit With All You've Got", dice="3 4")

    ana.reload()
    expect(ana).to_have_title("(1) Vera · Lamplight")
    waiting(ana).get_by_label("Status, tier 3").fill("dazzled")
    waiting(ana).get_by_label("or name one").fill("Gunman")
    waiting(ana).get_by_label("Hit hard").check()
    waiting(ana).get_by_label("Seize an edge").check()
    button(ana, "Do it").tap()
    expect(ben.locator("[data-slot=scene]")).to_contain_text("dazzled-4")

    waiting(mc).get_by_label("The status").fill("shot-3")
    button(mc, "Strike").click()
    expect(waiting(ana)).to_contain_text("shot-3 from Gunman")
    button(waiting(ana), "Face Danger").tap()
    roll(ana, "Face Danger", "undertow", dice="6")
    expect(mc.get_by_role("article", name="Vera")).to_contain_text("shot-2")

    # Wait, that van should have counted against her.
    button(mc, "Amend").first.click()
    mc.get_by_label("roomy hinders").check()
    button(mc, "Work it out again").click()
    expect(ben.locator("[data-slot=others]")).to_contain_text("shot-3")

    button(ana, "Spend").tap()
    ana.get_by_label("Reduce a status").check()
    button(ana, "Spend it").tap()
    expect(ben.locator("[data-slot=others]")).to_contain_text("shot-2")
    for page in (mc, ana, ben):
        expect(waiting(page)).to_have_count(0)


def test_an_investigation(visitors):
    _, mc, ana, ben = three_screens(visitors)
    roll(ana, "Investigate", "nosy", "press pass", dice="23")
    button(waiting(mc), "Asking puts them in danger").click()
    expect(ana.locator(".batch")).to_contain_text("2 Clues · nosy, press pass")

    button(ana.locator(".moment"), "Ask aloud").tap()
    expect(waiting(mc)).to_contain_text("by “nosy, press pass”")
    waiting(mc).get_by_label("The answer").fill("The harbour master paid.")
    button(mc, "Answered").click()

    ana.locator(".batch button").first.tap()
    ana.get_by_label("Your question").fill("Where were you last night?")
    ana.locator("[name=asked_of]").select_option(label="the player of Max")
    button(ana, "Spend a Clue").tap()
    waiting(ben).get_by_label("The answer").fill("At the docks.")
    button(ben, "Privately").click()

    button(ana, "Menu").tap()
    ana.get_by_role("link", name="Case board").tap()
    expect(ana.locator(".is-answer:visible")).to_have_count(2)
    ana.get_by_label("Search the case board").fill("harbour")
    expect(ana.locator(".is-answer:visible")).to_have_count(1)


def test_the_mc_reviews_tags_and_the_player_still_rolls(visitors):
    seats, mc, ana, _ = three_screens(visitors)
    visitors.server.call("PATCH", "house-rules", seats["mc"], review_tags=True)
    chip(ana, "glow").tap()
    button(ana, "Sneak Around").tap()
    button(ana, "Ask MC").tap()
    button(waiting(mc), "add moths").click()
    expect(ana.locator("#sum")).to_contain_text("Power +0")
    button(mc, "Let them roll").click()
    button(ana, "Roll").tap()
    expect(mc.locator("[data-slot=log] .working")).to_contain_text("+1 glow −1 moths")
