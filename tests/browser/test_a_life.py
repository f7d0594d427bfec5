"""One character on a phone, from the builder's first question to their last scene."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, button, chip, live, roll


def on_to(page, name, step):
    button(page, name, exact=name in ("Next", "Back", "Done")).tap()
    page.wait_for_url(f"**/{step}")
    live(page)


def test_a_character_is_made_grows_loses_a_theme_evolves_and_retires(visitors):
    seats = visitors.table("Ana")
    call, ana = visitors.server.call, visitors.sit(seats["Ana"], PHONE)
    ana.get_by_role("link", name="Build a character").tap()
    live(ana).get_by_label("What is your character called?").fill("Vera")
    on_to(ana, "Next", "1-book")
    on_to(ana, "The Other Skin", "1-powers")
    for field, answer in zip(ana.locator("input.power").all(), ("claws", "heals", "leaps"), strict=False):
        field.fill(answer)

    # The MC sees the answers arrive, and helps.
    mc = visitors.sit(seats["mc"])
    mc.goto(call("GET", "drafts", seats["mc"])["drafts"][0]["url"])
    expect(live(mc).locator("input.power").first).to_have_value("claws")
    mc.get_by_label("Give all this a title.").fill("Wolf")
    mc.keyboard.press("Tab")
    expect(ana.get_by_label("Give all this a title.")).to_have_value("Wolf")
    mc.close()
    on_to(ana, "Next", "1-heart")
    ana.locator("input.weakness").first.fill("silver")
    on_to(ana, "Back", "1-powers")
    expect(ana.locator("input.power").nth(2)).to_have_value("leaps")
    ana.go_back()
    expect(ana.locator("input.weakness").first).to_have_value("silver")

    # Another phone carries on.
    ana = visitors.sit(seats["Ana"], PHONE)
    ana.get_by_role("link", name="Carry on").tap()
    on_to(live(ana), "Next", "1-heart")
    on_to(ana, "Next", "2-book")
    ana.get_by_role("link", name="Skip to the end").tap()
    on_to(live(ana), "Create the character", "sheet/*")
    vera = call("GET", f"sheets/{ana.url.rpartition('/')[2]}", seats["Ana"])
    wolf, dialog = f"themes/{vera['themes'][0]['id']}", ana.locator("#dialog")

    call("PATCH", wolf, seats["mc"], attention=2)
    roll(ana, "Take the Risk", "silver", dice="6 6")
    button(ana, "Choose it").tap()
    expect(dialog.get_by_role("radio").first).to_have_accessible_name(
        "What do you notice before anyone else in the room? e.g. smells fear"
    )
    dialog.get_by_label("A new power tag").fill("keen nose")
    button(dialog, "Take it").tap()
    expect(chip(ana, "keen nose")).to_be_visible()

    call("PATCH", f"sheets/{vera['id']}", seats["mc"], build_up=3, evolutions_due=1)
    call("PATCH", wolf, seats["mc"], decay=2)
    call("POST", f"{wolf}/hard-choice", seats["Ana"])
    button(ana.locator("#waits"), "Lose this theme…").tap()
    on_to(ana, "Lose the theme", "book")
    on_to(ana, "What Pays the Rent", "powers")
    ana.locator("input.power").first.fill("night nurse")
    on_to(ana, "Next", "heart")
    on_to(ana, "Done", "sheet/*")
    expect(ana.locator("main [data-pick]")).to_have_text(["night nurse"])

    button(ana, "Take it").tap()
    dialog.get_by_text("Make a move Dynamite, for good").tap()
    dialog.locator("[name=move]").select_option(label="Convince")
    button(dialog, "Make it Dynamite").tap()
    expect(ana.locator("#growth")).to_contain_text("Convince is Dynamite")
    button(ana, "Take it").tap()
    expect(dialog).to_contain_text("Convince is Dynamite")
    dialog.get_by_text("Retire from the story").tap()
    dialog.get_by_label("Their epilogue").fill("She keeps the night ward.")
    button(dialog, "Retire them").tap()
    expect(ana.locator("main").get_by_text("She keeps the night ward.").first).to_be_visible()
    assert call("GET", f"sheets/{vera['id']}", seats["mc"])["retired"]
