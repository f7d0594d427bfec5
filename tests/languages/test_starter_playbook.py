"""Power World's starter playbook is stored in one language, and read in all."""

import re
from html import unescape
from itertools import combinations

import pytest
from django.utils import translation

from moves.power_world.rules.starter import MOVES
from moves.power_world.selectors.starter_words import phrase_of, starter_phrases
from tests.cast import Caller
from tests.languages import TRANSLATED, said, speaking
from tests.power_world import GAME, heroes_table, named, roll

THROW_DOWN = MOVES[0]


@pytest.fixture
def cast(db):
    return heroes_table()


def page(caller, path, language):
    response = caller.browser().get(path, follow=True, headers={"Accept-Language": language})
    assert response.status_code == 200
    return unescape(re.sub('<input type="hidden".*?>', "", response.text))


def test_no_two_starter_phrases_share_a_wording():
    for language in TRANSLATED:
        with translation.override(language):
            assert [phrase_of(translation.gettext(each), True) for each in starter_phrases()] == [*starter_phrases()]
    assert all(one.casefold() != other.casefold() for one, other in combinations(set(starter_phrases()), 2))


def test_no_page_of_play_is_left_in_the_language_that_the_campaign_began_in(cast):
    made = roll(cast.ana, cast.volt, move="Throw Down", dice=[4, 1])
    cast.ana.post(f"rolls/{made['id']}/choices", choices=["1"])
    made = roll(cast.ana, cast.volt, move="Throw Down", dice=[1, 1])
    cast.mc.post(f"rolls/{made['id']}/resolve", narrator_move="Split them up", text="The floor goes")
    cast.ana.post(f"sheets/{cast.volt['id']}/attributes", name="Wits", by=1)
    pages = {
        cast.ana: [cast.volt["url"], cast.campaign.url("how_to_play"), cast.campaign.url("hero_builder")],
        cast.mc: [cast.root, f"{cast.root}sheet/{cast.volt['id']}/call", f"{cast.volt['url']}/print"],
    }
    for caller, paths in pages.items():
        for path in paths:
            text = page(caller, path, "de")
            assert said("de", "Might") in text
            assert [each for each in starter_phrases() if each in text] == [], path
    assert f"{said('de', 'Split them up')}: The floor goes." in page(cast.mc, cast.root, "de")


def test_a_campaign_begun_in_german_reads_in_english_and_keeps_its_keys(db):
    mc = Caller(speaking(Caller(), "de").post("campaigns", name="Nacht", game=GAME)["token"])
    might = said("de", "Might")
    hero = mc.post("heroes", name="Volt", attributes={might: 2})
    made = roll(mc, hero, "might", move="Throw Down", dice=[6, 1])
    assert (made["attribute"], made["score"], mc.sheet(hero)["attributes"][might]) == (might, 2, 2)
    assert (made["result"], made["options"][0]["text"]) == (THROW_DOWN["results"]["success"], THROW_DOWN["options"][0])
    assert "Throw Down with Might" in mc.last_entry()["text"]
    assert might not in page(mc, hero["url"], "en")


def test_what_the_narrator_wrote_is_never_translated(cast):
    wits = named(cast.mc.get("playbook")["attributes"], "Wits")
    cast.mc.delete(f"playbook/attributes/{wits['id']}")
    cast.mc.post("playbook/attributes", name="Wits")
    cast.mc.post("playbook/moves", name="Hurt them badly", trigger="Risk It")
    roll(cast.ben, cast.moth, "Wits", move="Hurt them badly", dice=[6, 1, 1])
    text = page(cast.ben, cast.moth["url"], "de")
    assert (said("de", "Wits") in text, "Risk It" in text) == (False, True)
    assert "Wits" in speaking(cast.ben, "de").last_entry()["text"]


def test_a_starter_gives_way_to_an_attribute_that_has_its_translation_for_a_name(cast):
    taken = said("de", "Might")
    cast.mc.post("playbook/attributes", name=taken)
    assert page(cast.ana, cast.volt["url"], "de").count('data-attribute="Might"') == 2
    assert roll(speaking(cast.ana, "de"), cast.volt, taken, dice=[6, 6])["score"] == 0


def test_an_edit_leaves_a_moves_other_words_translated(cast):
    move = named(cast.mc.get("playbook")["moves"], "Throw Down")
    cast.mc.patch(f"playbook/moves/{move['id']}", trigger="When fists fly", picks={"complication": 2})
    made = roll(speaking(cast.ana, "de"), cast.volt, move=said("de", "Throw Down"), dice=[4, 1])
    assert (made["move_name"], made["trigger"]) == (said("de", "Throw Down"), "When fists fly")
    assert made["options"][0]["text"] == said("de", THROW_DOWN["options"][0])
