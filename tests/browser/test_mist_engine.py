"""An evening of each of the two later games, from their demos: a fight, a rest, and a replaced theme."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import LAPTOP, PHONE, button, card, chip

SCREEN = PHONE | {"viewport": {"width": 390, "height": 740}}
EVENINGS = {
    "legend-in-the-mist": ("Maud Tarn", "Detailed", "Reaction", "The mist hound", "bitten-2", "Abandon"),
    "otherscape": ("Kit Oyelaran", "Tracked", "Mitigate", "Grid wardens", "stunned-2", "Decay"),
}


def throw(page, dice):
    button(page, "Options").tap()
    page.get_by_label("Real dice").fill(dice)
    page.locator("#roll").tap()
    expect(page.locator("#roller.open")).to_have_count(0)


def camp(mc, hero):
    button(mc, "Camp").click()
    button(mc.locator("#dialog"), "Make camp").click()
    waiting = hero.locator("#waits")
    expect(waiting).to_contain_text("2 periods left")
    expect(waiting.locator(".prompt button:visible")).to_have_text(["Rest", "Camp action", "Nothing more"])
    button(waiting, "Rest").tap()
    expect(hero.locator(".held .status")).to_have_count(0)
    expect(waiting).to_contain_text("1 period left")
    waiting.get_by_text("Or reflect").tap()
    waiting.locator("button[name=theme]").last.tap()
    waiting.get_by_label("Relationship tag").fill("saved my life")
    button(waiting, "Write it").tap()
    expect(chip(hero, "saved my life")).to_be_visible()


def downtime(mc, hero):
    button(mc, "Downtime").click()
    waiting = hero.locator("#waits")
    button(waiting, "Spend 3 Power").tap()
    button(waiting, "Recover a tag").tap()
    hero.locator("#dialog .chip").first.tap()
    expect(waiting).to_contain_text("2 Power left")
    button(waiting, "Let the rest go").tap()


def sit_down(visitors, game):
    """Whoever runs the demo, and its first two players."""
    token = visitors.server.call("POST", "demo", game=game)["token"]
    seats = [seat for seat in visitors.server.call("GET", "seats", token)["seats"] if seat["role"] == "player"]
    return visitors.sit(token, LAPTOP), *(visitors.sit(seat["link"].rpartition("/")[2], SCREEN) for seat in seats[:2])


@pytest.mark.parametrize("game", EVENINGS)
def test_a_fight_a_rest_and_a_replaced_theme(visitors, game):
    name, for_effects, against, foe, consequence, decay = EVENINGS[game]
    mc, hero, friend = sit_down(visitors, game)
    tags, waiting = hero.locator("[data-slot=themes] [data-pick]"), hero.locator("#waits")
    last, dock = tags.nth(15).bounding_box(), hero.locator(".dock").bounding_box()
    assert last["y"] + last["height"] <= dock["y"], "The four themes' tags fit the screen."

    for place in (0, 1):
        tags.nth(place).tap()
    button(hero, for_effects).tap()
    hero.locator("#terms [data-burn]:visible").last.tap()
    friend.get_by_label("A tag that").select_option(index=1)
    expect(hero.locator("#sum")).to_contain_text("Power +5")
    throw(hero, "1 2")
    expect(waiting).to_contain_text("5 Power left")
    waiting.get_by_label("The status").fill("cornered")
    button(waiting, "Give tier 4").tap()
    mc.locator("[data-slot=prompts] button[name=spectrum]").first.click()
    expect(card(mc, foe)).to_contain_text("overcome")
    waiting.get_by_label("Extra feat").first.check()
    button(waiting, "Spend 1").tap()
    expect(waiting.locator(".prompt")).to_have_count(0)

    button(card(mc, foe), consequence).click()
    mc.locator("#dialog").get_by_label(name).check()
    mc.locator("#dialog button.primary").click()
    waiting.locator("[data-blow]").tap()
    expect(button(hero.locator("#roller"), against)).to_have_attribute("aria-pressed", "true")
    tags.first.tap()
    throw(hero, "3 3")
    button(waiting, "Lessen it by 1").tap()
    expect(hero.locator(".held .boxes")).to_have_attribute("aria-label", "Marked boxes: 1")

    (camp if game == "legend-in-the-mist" else downtime)(mc, hero)

    hero.locator("[data-slot=themes] [data-opens]").first.tap()
    for marks in range(3):
        button(hero.locator("#dialog"), f"{decay}: {marks} of 3. Mark one").tap()
    button(hero.locator("#dialog"), "Replace this theme…").tap()
    # The card that is still showing has a "Theme title".
    expect(button(hero.locator("#dialog"), "Replace the theme")).to_be_visible()
    hero.locator("#dialog").get_by_label("Title").fill("What is left")
    button(hero.locator("#dialog"), "Replace the theme").tap()
    expect(chip(hero, "What is left")).to_be_visible()
    expect(mc.locator("[data-slot=log]")).to_contain_text("takes its place: What is left")


def test_six_effects_make_two_even_rows_on_a_phone(visitors):
    _, hero, _ = sit_down(visitors, "otherscape")
    for place in (0, 1):
        hero.locator("[data-slot=themes] [data-pick]").nth(place).tap()
    button(hero, "Tracked").tap()
    throw(hero, "5 5")
    effects = hero.locator("#waits .effects > *")
    expect(effects).to_have_count(6)
    tops = effects.evaluate_all("all => all.map(each => each.offsetTop)")
    assert tops.count(tops[0]) == tops.count(tops[-1]) == 3


def test_a_typed_tier_a_harmed_companion_and_the_stakes_of_a_sacrifice(visitors):
    mc, hero, friend = sit_down(visitors, "legend-in-the-mist")
    waiting, log = hero.locator("#waits"), mc.locator("[data-slot=log]")
    for place in range(3):
        hero.locator("[data-slot=themes] [data-pick]").nth(place).tap()
    button(hero, "Detailed").tap()
    expect(hero.locator(".toast.tip")).to_contain_text("gives Power to spend")
    throw(hero, "3 3")
    expect(waiting).to_contain_text("3 Power left")
    expect(waiting.get_by_label("Harmful")).to_be_hidden()
    waiting.get_by_role("radio", name="Piran Ash").check()
    waiting.get_by_label("The status").fill("warm-2")
    waiting.get_by_label("The status").press("Enter")
    expect(log).to_contain_text("Piran Ash takes warm-2.")
    expect(waiting).to_contain_text("1 Power left")
    waiting.get_by_role("radio", name="Piran Ash").check()
    waiting.get_by_label("Harmful").check()
    waiting.get_by_label("The status").fill("shoved")
    button(waiting, "Give tier 1").tap()
    expect(friend.locator("#waits")).to_contain_text("shoved-1")

    button(hero, "Make a roll").tap()
    button(hero, "Sacrifice").tap()
    expect(hero.get_by_label("Trade Power")).to_be_hidden()
    hero.get_by_label("At stake").select_option(label="Scarring (a theme, which is replaced)")
    review = mc.locator("[data-slot=drafts]")
    expect(review).to_contain_text("Sacrifice (Scarring)")
    expect(review.locator("[name=add], .lending")).to_have_count(0)


@pytest.mark.parametrize(("game", "costly"), [("legend-in-the-mist", "Sacrifice"), ("otherscape", "Blaze")])
def test_a_roll_that_takes_no_tags_asks_for_none_and_shows_no_status_as_counting(visitors, game, costly):
    mc, hero, _ = sit_down(visitors, game)
    button(mc, "Aim a status").click()
    dialog, bar = mc.locator("#dialog"), hero.locator("#roller")
    dialog.get_by_label("Status", exact=True).fill("winded-2")
    dialog.get_by_role("checkbox", name=EVENINGS[game][0]).check()
    button(dialog, "It lands outright").click()
    button(hero, "Make a roll").tap()
    winded = bar.locator("[data-pick=own]", has_text="winded")
    expect(winded).to_be_visible()
    bar.get_by_text(costly, exact=True).tap()
    expect(winded).to_be_hidden()
    expect(bar.locator("#terms")).to_be_hidden()
    # The emptied row comes back to hold the bell, which would otherwise cover Options.
    button(mc, "Aim a status").click()
    dialog.get_by_label("Status", exact=True).fill("cut-1")
    dialog.get_by_role("checkbox", name=EVENINGS[game][0]).check()
    dialog.locator("button.primary").click()
    expect(bar.locator("#terms")).to_be_visible()
    assert bar.locator("#terms").evaluate("(row) => getComputedStyle(row, '::after').display") == "none"
    button(bar, "Quick").tap()
    expect(winded).to_be_visible()


def test_the_dashboard_waits_for_power_to_be_spent_but_not_for_a_push(visitors):
    mc, hero, _ = sit_down(visitors, "otherscape")
    waiting, waits = hero.locator("#waits"), mc.locator("[data-slot=prompts] [data-waits-for]")
    hero.locator("[data-slot=themes] [data-pick]").first.tap()
    button(hero, "Tracked").tap()
    throw(hero, "6 6")
    expect(waits).to_have_count(1)
    waiting.get_by_label("Extra feat").first.check()
    button(waiting, "Spend 1").tap()
    expect(waits).to_have_count(0)
    button(waiting, "Push", exact=False).tap()
    expect(waits).to_have_count(1)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_narrators_might_menu_shows_its_choices_whole(visitors, device):
    token = visitors.server.call("POST", "demo", game="legend-in-the-mist")["token"]
    visitors.server.call("PATCH", "house-rules", token, review_tags=True)
    player = next(seat for seat in visitors.server.call("GET", "seats", token)["seats"] if seat["role"] == "player")
    mc, hero = visitors.sit(token, device), visitors.sit(player["link"].rpartition("/")[2], SCREEN)
    hero.locator("[data-slot=themes] [data-pick]").first.tap()
    button(hero, "Detailed").tap()
    hero.locator("#roll").tap()
    expect(button(mc, "Let them roll")).to_be_visible()
    menu = mc.locator("select[name=might]")
    shown = menu.bounding_box()["width"]
    menu.evaluate("menu => Object.assign(menu.style, { flex: 'none', width: 'max-content', maxWidth: 'none' })")
    assert shown >= menu.bounding_box()["width"]


def test_no_line_of_a_themes_kind_and_themebook_starts_or_ends_with_a_dot(visitors):
    _mc, hero, _friend = sit_down(visitors, "legend-in-the-mist")
    hero.locator("[data-slot=themes] [data-opens]").first.tap()
    kicker = hero.locator("#dialog .kicker")
    expect(kicker).not_to_contain_text("·")
    kicker.evaluate("kicker => (kicker.style.width = '9em')")
    first, wrapped = (part.bounding_box() for part in kicker.locator("> *").all())
    assert (wrapped["x"], wrapped["y"] > first["y"]) == (kicker.bounding_box()["x"], True)
    expect(kicker).to_have_css("overflow-x", "clip")


def test_the_dashboard_says_that_a_theme_paid_with_is_being_lost(visitors):
    mc, hero, _ = sit_down(visitors, "legend-in-the-mist")
    button(hero, "Make a roll").tap()
    button(hero, "Sacrifice").tap()
    hero.get_by_label("At stake").select_option(label="Scarring (a theme, which is replaced)")
    hero.get_by_label("Real dice").fill("4 4")
    hero.locator("#roll").tap()
    button(hero.locator("#waits"), "Plain speaker").tap()
    expect(mc.locator("[data-slot=prompts] summary")).to_contain_text("losing “Plain speaker”")


def test_the_flame_stays_in_view_in_a_reaction(visitors):
    mc, hero, _ = sit_down(visitors, "legend-in-the-mist")
    button(card(mc, "The mist hound"), "bitten-2").click()
    mc.locator("#dialog").get_by_label("Maud Tarn").check()
    button(mc, "They may react").click()
    hero.locator("#waits [data-blow]").tap()
    for count, place in enumerate((0, 1, 2, 4), 1):
        hero.locator("[data-slot=themes] [data-pick]").nth(place).tap()
        expect(hero.locator("#terms .term-of")).to_have_count(count)
    # The bar is drawn again, with no new tag to scroll to.
    button(hero, "Options").tap()
    hero.get_by_label("Acting together").check()
    expect(hero.locator("#roller .problem")).to_contain_text("each brings one tag")
    expect(hero.locator("#terms [data-burn]").last).to_be_in_viewport(ratio=0.9)
