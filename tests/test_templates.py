import re

import pytest
from django.utils.text import smart_split

from campaigns.routes import route
from tests.cast import Cast
from tests.mist_engine import LEGEND
from tests.running import CHECKOUT

ROUTE = re.compile(r"\{% route '(.+?)' (.*?)(?:as \w+ )?%\}")
TAG = re.compile(r"\{% blocktranslate.*?endblocktranslate %\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
TEMPLATES = {path: path.read_text() for path in (CHECKOUT / "templates").rglob("*.html")}


def test_every_route_that_a_template_names_exists():
    """Some are in branches that no other test renders."""
    calls = [call for text in TEMPLATES.values() for call in ROUTE.findall(text)]
    assert len(calls) > 100
    for name, arguments in calls:
        assert route(name, "campaign", *smart_split(arguments)).startswith("/c/campaign/")


def test_no_template_has_a_sentence_outside_a_message():
    """The pseudo-language sees only the branches that its walk reaches."""
    bare = [re.sub(r"\{\{.*?\}\}|<[^>]*>", "|", TAG.sub("|", text)) for text in TEMPLATES.values()]
    assert re.findall(r"[A-Z][a-z]*(?: [a-z]+){2,}", "|".join(bare)) == []


def test_no_template_types_a_colon_after_a_value_or_quotes_one_outside_a_message():
    """An outline's colons are its syntax, in any language."""
    typed = re.compile(r"(\}\}|</bdi>|</b>|TAG):[ <]|[“”]")
    assert [path.name for path, text in TEMPLATES.items() if typed.search(TAG.sub("TAG", text))] == ["outline.html"]


@pytest.mark.parametrize(("language", "heading"), [("en", "1: <bdi>Fog"), ("fr", "1\xa0: <bdi>Fog")])
def test_a_colon_is_set_as_the_reader_would(cast, language, heading):
    cast.mc.post("sessions", title="Fog")
    assert heading in cast.mc.browser().get(f"{cast.root}sessions", headers={"Accept-Language": language}).text


@pytest.mark.parametrize(("game", "points"), [("city-of-mist", "Build-Up"), (LEGEND, "Promise")])
def test_a_full_track_of_five_says_that_a_tap_clears_it(db, game, points):
    cast = Cast(game)
    for marks, tap in ((4, "Mark one"), (5, "Clear it")):
        cast.ana.patch(f"sheets/{cast.vera['id']}", build_up=marks)
        assert f"{points}: {marks} of 5. {tap}" in cast.ana.browser().get(cast.root, follow=True).text


@pytest.mark.parametrize(("game", "word"), [("city-of-mist", "OUT"), (LEGEND, "overcome")])
def test_whoever_is_down_is_asked_in_the_games_own_word_whether_to_roll(db, game, word):
    cast = Cast(game)
    cast.ana.give(cast.vera, "hurt-5")
    assert f'data-out="Vera is {word}. Roll anyway?"' in cast.ana.browser().get(cast.root, follow=True).text
