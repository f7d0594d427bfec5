"""A game's own words stand in for shared code's."""

import re
from collections import defaultdict

import pytest
from django.utils import translation

from campaigns.access import links
from campaigns.games import GAMES
from campaigns.own_words import words_of
from tests.cast import Caller, tag
from tests.mist_engine import LEGEND, OTHERSCAPE, heroes
from tests.test_two_games import crawl
from translating.catalogues import KEPT
from translating.extracting import extracted

NEITHER = r"(?i:spectrums?|(?<!\bin )dangers?|juice|dynamite|montage|pips?|logos|flipside)"
NEITHER += "|Attention|Myster(y|ies)|Build-Up"
FOREIGN = {LEGEND: rf"\b({NEITHER}|MC|Mythos|(?i:crew))\b", OTHERSCAPE: rf"\b({NEITHER}|Narrator|Hero|Fellowship)\b"}


def test_each_stands_in_for_a_message_that_is_there_and_needs_no_more_than_it():
    source = extracted()["django"]
    pairs = [pair for game in GAMES.values() for pair in game.own_words.items()]
    assert len(pairs) > 100
    assert [theirs for theirs, ours in pairs if not source.get(theirs) or not source.get(ours)] == []
    assert [ours for theirs, ours in pairs if set(KEPT.findall(ours)) - set(KEPT.findall(theirs))] == []


def test_they_hold_only_for_their_game_and_outlast_a_change_of_language():
    lazy = translation.gettext_lazy("Add a danger")
    with words_of(LEGEND):
        with translation.override(None):
            assert str(lazy) == "Add a Challenge"
        assert translation.gettext("Add a danger") == "Add a Challenge"
    assert str(lazy) == "Add a danger"


def test_the_log_and_refusals_have_them(db):
    cast = heroes(LEGEND)
    path = f"tags/{tag(cast.vera, 'glow')['id']}/burn"
    cast.ana.post(path)
    assert cast.ben.last_entry()["text"] == "Vera's “glow” is scratched."
    assert cast.ana.post(path, expect=409)["error"]["message"] == "“glow” is already scratched."


def test_a_fellowship_is_made_under_its_own_name(db):
    cast = heroes(LEGEND)
    cast.mc.post("crew/gather")
    assert cast.ana.last_entry()["text"] == "It is time to make the Fellowship, all together."
    assert "make the crew" not in cast.ana.browser().get(cast.vera["url"]).text


@pytest.mark.parametrize("game", FOREIGN)
def test_no_page_or_dialog_has_another_games_words(db, game):
    mc = Caller(Caller().post("demo", game=game)["token"])
    campaign, hero = mc.seat.campaign, mc.sheets("character")[0]
    mc.post("statuses", targets=[hero["id"]], name="cut-2")
    mc.roll(hero, "detailed", dice=[6, 6])
    found = defaultdict(set)
    for role in ("mc", "player"):
        browser = Caller(links.seat_token(campaign.seats.filter(role=role).earliest("id"))).browser()
        for path, page in crawl(browser, campaign.root).items():
            for text in filter(re.compile(FOREIGN[game]).search, page.words):
                found[text.strip()].add(re.sub("[0-9a-f]{18}", "ID", path.removeprefix(campaign.root)))
    assert not found, "\n".join(f"{text[:300]!r} on {paths}" for text, paths in found.items())
