"""Two sessions, with a Montage between them and a theme lost and replaced."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, chip, live, roll

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
NARROW = PHONE | {"viewport": {"width": 320, "height": 740}}


def usable(page):
    size = page.viewport_size
    # Tall enough that nothing is half hidden under the bar or the dock, which axe would count as a small target.
    page.set_viewport_size(size | {"height": 6000})
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, options=WCAG)
        assert found.violations_count == 0, found.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    page.set_viewport_size(size)


def asking(page, words):
    return page.locator("[data-waiting]", has_text=words)


def open_move(page, name):
    button(page.locator("#growth"), name, exact=False).click()
    expect(page.locator("#dialog-title")).to_have_text(name)
    return page.locator("dialog")


def test_two_sessions_with_a_montage_between_and_a_theme_lost(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], NARROW, reduced_motion="reduce")
    log, dialog = ana.locator("[data-slot=log]"), ana.locator("dialog")

    button(mc, "Start session").click()
    expect(mc.locator("#this-session")).to_have_text("Session 1 Vera opens")
    roll(ana, "Take the Risk", "deadline", dice="1 2")
    button(open_move(ana, "Flashback"), "Tell backstory").click()
    button(mc, "Give 1 Clue").click()
    expect(log).to_contain_text("Vera gains 1 Clue")
    for mark in ("first", "second"):
        button(open_move(ana, "Make a Hard Choice").get_by_label("Lantern"), "Pass up", exact=False).click()
        expect(log).to_contain_text(f"“Lantern” takes its {mark} Fade")

    button(mc, "End session").click()
    closing = asking(ana, "Session End")
    closing.get_by_label("A point toward").select_option(label="Max")
    closing.get_by_label("What would replace that theme").fill("Night school")
    button(mc, "Montage").click()
    expect(asking(ana, "Montage")).to_be_visible()
    usable(ana)
    button(closing, "Done").click()
    expect(log).to_contain_text("Vera holds 1 Help and 0 Hurt toward Max")
    button(asking(ana, "Montage"), "Reporter", exact=False).click()
    expect(button(ana, "Reporter Attention 2 of 3", exact=False)).to_have_count(1)
    # Ben has no page open, so the MC chooses for Max.
    asking(mc, "Max, Montage").get_by_text("Choose for them").click()
    button(asking(mc, "Max, Montage"), "Prepare", exact=False).click()
    expect(log).to_contain_text("Max gains 3 Juice")

    button(mc, "Start session").click()
    expect(mc.locator("#this-session")).to_have_text("Session 2 Max opens")
    for page in (mc, ana):
        button(page, "On with the story").click()
    expect(button(ana.locator("#growth"), "Flashback")).to_be_visible()
    roll(ana, "Take the Risk", "deadline", dice="6 6")
    button(ana, "Choose it").click()
    dialog.get_by_label("A new power tag").fill("a source at city hall")
    usable(ana)
    button(dialog, "Take it").click()
    expect(chip(ana, "a source at city hall")).to_be_visible()

    open_move(ana, "Stop. Holding. Back.").get_by_role("radio", name="Significant").check()
    dialog.get_by_label("Total of real dice").fill("11")
    usable(ana)
    button(dialog, "Roll it").click()
    expect(asking(ana, "mark Fade or Crack")).to_be_in_viewport()
    button(asking(ana, "mark Fade or Crack"), "Lantern", exact=False).click()
    button(ana.locator("#waits"), "Lose this theme…").click()
    expect(dialog).to_contain_text("Its flipside Night school")
    dialog.get_by_text("Or write it here").click()
    dialog.get_by_label("Title").fill("Night school")
    dialog.get_by_label("One power tag").fill("studious")
    usable(ana)
    button(dialog, "Lose the theme").click()
    expect(chip(ana, "beacon")).to_have_count(0)
    expect(ana.locator("article.theme.logos", has_text="studious")).to_contain_text("Nascent")
    expect(button(ana, "Build-Up: 1 of 5", exact=False)).to_be_visible()

    button(open_move(ana, "Make a Hard Choice").get_by_label("Night school"), "Sacrifice", exact=False).click()
    button(ana, "Name it").click()
    dialog.get_by_label("A new power tag").fill("study group")
    ana.keyboard.press("Enter")
    expect(chip(ana, "study group")).to_be_visible()

    button(mc, "End session").click()
    mc.get_by_role("link", name="Recap of session 2").click()
    mc.get_by_label("Summary").fill("The lantern went out.")
    mc.keyboard.press("Tab")
    expect(log).to_contain_text("The lantern went out.")
    with mc.expect_download() as saving:
        mc.get_by_role("link", name="Markdown").click()
    recap = saving.value.path().read_text(encoding="utf-8")
    assert all(
        words in recap for words in ("# Session 2", "The lantern went out.", "Vera loses “Lantern”", "| Vera | 2 |")
    )
    assert "Montage" not in recap

    ana.get_by_role("link", name="Timeline and 1 lost theme").click()
    expect(ana.locator("main h2")).to_have_text(["Session 2", "After session 1", "Session 1", "Lost themes"])
    usable(ana)
    ana.goto(mc.url)
    ana.get_by_role("link", name="Before: session 1").click()
    expect(ana.locator("main")).to_contain_text("In the Montage, Max gets ready.")
    usable(ana)


def test_whispers_and_the_whole_log(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    mc, ana, ben = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"], NARROW), visitors.sit(seats["Ben"])
    box = "A note for the log"

    mc.get_by_label(box).fill("The ferryman knows you.")
    button(mc, "Whisper").click()
    button(mc, "To Ana").click()
    expect(mc.get_by_label(box)).to_have_value("")
    button(ana, "Log").click()
    expect(ana.locator("[data-slot=log]")).to_contain_text("whispers to Ana: The ferryman knows you.")
    ana.get_by_label(box).fill("I pay the ferryman.")
    button(ana, "Whisper").click()
    expect(mc.locator("[data-slot=log]")).to_contain_text("Ana whispers to the MC: I pay the ferryman.")
    ben.get_by_label(box).fill("Who runs the boat?")
    ben.keyboard.press("Enter")
    expect(live(ben).locator("[data-slot=log]")).to_contain_text("Ben: Who runs the boat?")
    assert "ferryman" not in ben.content()

    ana.get_by_role("link", name="Search").click()
    ana.get_by_label("Words").fill("ferryman")
    ana.get_by_label("Kind").select_option("note")
    button(ana, "Search").click()
    expect(ana.locator(".entry")).to_have_count(2)
    usable(ana)
    button(ana, "Undo").click()
    expect(ana.locator(".entry.undone")).to_contain_text("I pay the ferryman.")


def test_the_dashboards_log_is_filtered_in_place_and_stays_live(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")

    def give(who, status):
        visitors.server.call("POST", f"sheets/{seats[who]['id']}/statuses", seats["mc"], name=status)

    give("Vera", "cut-1")
    for number in range(25):
        give("Max", f"ache {number}-1")
    mc = visitors.sit(seats["mc"])
    shown = mc.locator(".journal .entry:visible .told")
    mc.keyboard.press("f")
    mc.get_by_role("combobox", name="Character").select_option(label="Vera")
    mc.get_by_role("combobox", name="Kind").select_option(label="Statuses")
    expect(shown).to_have_text(["Vera takes cut-1."])
    give("Max", "dazed-1")
    give("Vera", "wet-1")
    expect(shown).to_have_text(["Vera takes wet-1.", "Vera takes cut-1."])
    button(mc.locator("#sifted"), "Undo").first.click()
    expect(mc.locator("#sifted .entry.undone")).to_contain_text("wet-1")
    button(mc, "Filter", exact=False).click()
    expect(shown).to_have_count(20)
