import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.visitors import LAPTOP, PHONE, button, card, live, profile, roll, undo
from tests.pictures import picture

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def dialog(page):
    return page.locator("#dialog")


def test_a_danger_is_prepared_fought_and_left_behind(visitors):
    seats = visitors.table("Ana:Vera", "Ben:Max")
    mc, ana = visitors.sit(seats["mc"]), visitors.sit(seats["Ana"])
    table, seen = mc.url, ana.locator("[data-slot=scene]")

    mc.goto(f"{table}dangers")
    mc.get_by_label("New danger's name").fill("Poseidon")
    button(mc, "New danger").click()
    mc.get_by_label("Alias", exact=True).fill("The harbour master")
    mc.get_by_label("Collective size").fill("1")
    for name, limit in (("hurt", "3"), ("scare", "")):
        mc.get_by_label("New spectrum").fill(name)
        mc.get_by_label("Its limit").fill(limit)
        mc.keyboard.press("Enter")
        expect(card(mc, "Poseidon")).to_contain_text(name)
    mc.get_by_label("New move", exact=True).fill(
        "$name floods it: [wet-2] [s: black water] [flotsam] {He is bluffing.}"
    )
    button(mc, "Add the move").click()
    expect(card(mc, "Poseidon")).to_contain_text("The harbour master floods it")
    button(mc, "Portrait").click()
    mc.get_by_label("Choose a picture").set_input_files({"name": "p.png", "mimeType": "image/png", "buffer": picture()})
    expect(card(mc, "Poseidon").locator("img")).to_be_visible()

    live(mc.goto(table) and mc)
    button(mc, "Scenes").click()
    mc.get_by_label("A new scene").fill("The docks")
    button(mc, "Prepare it in secret").click()
    mc.get_by_label("New text").fill("A wet ticket")
    button(mc, "Add a clue").click()
    button(mc, "Add a danger").click()
    button(mc, "Add Poseidon hidden").click()
    expect(card(mc, "Poseidon")).to_be_visible()
    button(mc, "Open it").click()
    expect(mc).to_have_url(table)
    expect(seen).to_have_text("The docks Its tags and statuses will show here, to pick for a roll.")

    button(mc, "Reveal A wet ticket").click()
    button(mc, "Reveal Poseidon").click()
    expect(seen).to_contain_text("A wet ticket")
    expect(card(ana, "The harbour master").locator("img")).to_have_js_property("naturalWidth", 40)
    button(card(mc, "Poseidon"), "black water", exact=False).click()
    button(card(mc, "Poseidon"), "flotsam").click()
    button(mc, "Make it").click()
    expect(card(ana, "The docks")).to_contain_text("flotsam")
    button(card(mc, "Poseidon"), "wet-2").click()
    for name in ("Vera", "Max"):
        dialog(mc).get_by_label(name).check()
    button(mc, "They may Face Danger").click()
    expect(ana.locator("[data-waiting]")).to_contain_text("wet-3 from The harbour master")
    button(ana, "Take it").click()
    # Nobody has Max open, so the MC answers for him.
    button(mc.locator("[data-waiting]", has_text="Max"), "Take it").click()
    expect(card(mc, "Max")).to_contain_text("wet-3")

    roll(
        ana, "Go Toe to Toe", "glow", "flare", "nosy", "black water", "flotsam", dice="6 6", target="The harbour master"
    )
    for option in ana.locator("[data-waiting] [name=choices]:not([value=goal])").all():
        option.check()
    button(ana, "Do it").click()
    mc.get_by_label("Tier", exact=True).select_option("2")
    button(mc.locator("[data-waiting]"), "hurt", exact=False).click()
    button(card(mc, "Poseidon"), "hurt 2 of 3").click()
    button(mc, "Give tier 2").click()
    expect(card(mc, "Poseidon")).to_contain_text("overcome")
    expect(seen).not_to_contain_text("overcome")

    button(mc, "Next scene").click()
    mc.get_by_label("Keep flotsam").check()
    mc.get_by_label("The new scene's name").fill("The morgue")
    button(mc, "End the scene").click()
    expect(seen).to_have_text("The morgue flotsam", use_inner_text=True, ignore_case=True)
    undo(mc)
    expect(card(ana, "The harbour master")).to_be_visible()
    expect(card(ana, "The docks")).to_contain_text("black water")


def test_the_mc_plays_for_someone_without_a_phone(visitors):
    mc = visitors.sit(visitors.table("Ana:Vera")["mc"])
    button(mc, "Add a danger").click()
    mc.get_by_label("Make one up").fill("Ambusher")
    mc.get_by_label("Its spectrums").fill("hurt")
    button(mc, "Add it hidden").click()
    expect(dialog(mc)).to_contain_text("needs a short name and a limit")
    mc.get_by_label("Its spectrums").fill("hurt 3")
    button(mc, "Add it hidden").click()
    expect(card(mc, "Ambusher")).to_be_visible()

    button(profile(mc, "Vera"), "moths", exact=False).click()
    dialog(mc).get_by_label("Mystery", exact=True).fill("Who lit me?")
    mc.keyboard.press("Enter")
    button(mc, "Close").click()
    expect(card(mc, "Vera")).to_contain_text("Who lit me?")
    button(mc, "Aim a status").click()
    dialog(mc).get_by_label("Status", exact=True).fill("a rope")
    dialog(mc).get_by_label("Vera").check()
    button(mc, "It's a story tag").click()
    expect(card(mc, "Vera")).to_contain_text("a rope")

    button(mc, "Hide secrets").click()
    expect(button(mc, "Hide secrets")).to_have_attribute("aria-pressed", "true")
    assert "Ambusher" not in mc.content()
    profile(mc, "Vera").get_by_role("link", name="Roll for Vera").click()
    expect(live(mc).locator("#roller.open")).to_be_visible()
    roll(mc, "Investigate", dice="5 5")
    assert "Ambusher" not in mc.content()
    mc.locator(".brand").click()
    expect(card(mc, "Vera")).to_contain_text("Clues 1")


def crowded_demo(server):
    """Five characters of four themes, each with statuses, a story tag and a burnt tag; a scene and two dangers."""
    token = server.call("POST", "demo")["token"]
    server.call("POST", "sessions", token)
    for sheet in server.call("GET", "table", token)["sheets"][2:4]:
        server.call("POST", f"sheets/{sheet['id']}/duplicate", token)
    sheets = server.call("GET", "table", token)["sheets"]
    for sheet in (each for each in sheets if each["kind"] == "character"):
        for effect in ("bruised-2", "rattled-1", "t: a crowbar"):
            server.call("POST", f"sheets/{sheet['id']}/effects", token, effect=effect)
        server.call("POST", f"tags/{sheet['themes'][0]['tags'][0]['id']}/burn", token)
    seats = server.call("GET", "seats", token)["seats"]
    return token, next(seat["link"].split("/")[-1] for seat in seats if seat["role"] == "spectator"), sheets


@pytest.mark.parametrize(
    ("device", "scheme"), [(LAPTOP, "dark"), (PHONE | {"viewport": {"width": 320, "height": 640}}, "light")]
)
def test_the_mcs_pages_and_dialogs_are_accessible(visitors, device, scheme):
    token, spectator, sheets = crowded_demo(visitors.server)
    mc = visitors.sit(token, device, color_scheme=scheme, reduced_motion="reduce")

    def check(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"], page.url
        results = Axe().run(page, options=WCAG)
        assert results.violations_count == 0, results.generate_report()

    check(mc)
    for name in ("Next scene", "Scenes", "Add a danger", "hollow-2", "hurt 0 of 4"):
        button(mc, name).click()
        expect(dialog(mc)).to_be_visible()
        check(mc)
        button(mc, "Close").click()
    edited = {sheet["kind"]: sheet["url"] for sheet in reversed(sheets)}
    for address in (f"{mc.url}dangers", edited["danger"], edited["scene"]):
        mc.goto(address)
        check(mc)
    check(visitors.sit(spectator, device, color_scheme=scheme))
