"""What people type, in their own language."""

import re
import unicodedata
from html import unescape

import pytest
from django.utils import translation

from campaigns.access.visibility import Sight
from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.operations.act import write
from campaigns.services.seating import new_table
from moves.tags.selectors.ladders import ladders_of
from sessions.files.parsers import FoundOutline, Limits, read
from sessions.files.parsers.outline.tree import KEYS, SYNONYMS
from sessions.files.parsers.outline.writing import write_outline
from sessions.files.parsers.typed_labels import in_active_language, in_english, shown, spellings
from sheets.models.sheet import UNNAMED, Sheet
from sheets.themebooks.shelf import themebook_named
from tests.cast import Cast
from tests.languages import TRANSLATED, said, speaking
from tests.mist_engine import LEGEND
from tests.sessions.files.outline.made_up import MadeUp
from tests.sessions.files.outline.test_reading import read as outline_in

APART = unicodedata.normalize("NFD", "blessé")
OUTLINE = """# Ferry
<Hook>: Nobody came back.
<Truth>: They stayed.

## Pier (<depth> 3)
- <Person>: Mags
  - <Private notes>: She knows.
  - <Description shown>: <no>
- <Clue>: A ticket -> Mags
- <Danger>: Thug x2
  - <Spectrums>: hurt 3
  - <Hard move>: Shoves you in.
- <Status>: wet-2
  - <Lasts>: <temporary>
- <Clock>: Tide, 4
"""
STAT_BLOCK = """Ticket Collector
<Rating>: 3
<Description>: He never blinks.
<Spectrums>: hurt 3, bribe -
<Soft moves>:
• Asks for your ticket
<Hard moves>:
• Throws you off (bruised-2)
"""


def written_in(language, text):
    with translation.override(language):
        return re.sub("<(.*?)>", lambda label: shown(label[1]), text)


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("as_in_the_editor", [False, True])
def test_a_pasted_themebook_is_read_in_any_language_whoever_pastes_it(db, language, as_in_the_editor):
    text = "Noche\n<Themebook> {kind}\n{powers}\n¿Quién vela?\n{weak} :\nA ¿Qué temes?\n<Improvements>\nBúho: Ve."
    powers, weak = (said(language, f"Questions for {each} tags") for each in ("power", "weakness"))
    if not as_in_the_editor:
        powers, weak = "<Power tags>", "<Weakness tags>"
    text = written_in(language, text.format(kind=said(language, "Adventure"), powers=powers, weak=weak))
    book = Cast(game=LEGEND).mc.post("themebooks/paste", text=text)
    assert (book["name"], book["kind"], book["description"]) == ("Noche", "adventure", "")
    assert [each["text"] for each in book["power_questions"]] == ["¿Quién vela?"]
    assert [each["text"] for each in book["weakness_questions"]] == ["¿Qué temes?"]
    assert [each["name"] for each in book["improvements"]] == ["Búho"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_starter_ladder_knows_a_word_of_any_language_and_offers_the_readers(cast, language):
    first, second, *_ = said(language, "winded bruised battered broken senseless dead").split()
    english = ladders_of(Sight.of(Seat.objects.get(role="mc")).table)
    assert (english.next_word(second, 3), english.next_word(second, 2)) == ("battered", None)
    assert f"{first}-1" not in english.labels
    with translation.override(language):
        assert ladders_of(Sight.of(Seat.objects.get(role="mc")).table).next_word("winded", 2) == second


def test_a_theme_finds_its_starter_themebook_whatever_language_it_was_made_in(cast):
    french = speaking(cast.ana, "fr").get("themebooks/starter-skin")
    table = Sight.of(Seat.objects.get(role="mc")).table
    assert themebook_named(table, french["name"], french["kind"])["id"] == "starter-skin"


def test_a_list_is_searched_without_accents(cast):
    cast.mc.post("people", name="Zoë Ørsted")
    assert "Zoë Ørsted" in cast.mc.browser().get(f"{cast.root}who", {"search": "orsted zoe"}).text


@pytest.mark.parametrize("game", GAMES)
def test_a_new_tables_scene_is_unnamed_in_any_language(db, game):
    with translation.override("fr"), write(new_table(name="Ferry", game=game)) as act:
        act.campaign.game.set_up(act)
        act.say("Ready.")
    assert Sheet.objects.get(kind="scene").name == UNNAMED


def test_the_mc_reads_of_an_unnamed_scene_in_their_own_language(cast):
    scene, called = cast.mc.post("scenes"), said("fr", UNNAMED)
    options = speaking(cast.mc, "fr").post("commands/preview", line="+fog")["options"]
    assert called in options[0]["title"]
    browser = cast.mc.browser()
    pages = [browser.get(f"{cast.root}scenes/{scene['id']}/end", headers={"Accept-Language": "fr"})]
    cast.mc.post(f"scenes/{scene['id']}/end")
    pages += [browser.get(cast.root + page, headers={"Accept-Language": "fr"}) for page in ("scenes", "scenes/earlier")]
    assert [(called in page.text, UNNAMED in page.text) for page in pages] == [(True, False)] * 3


def test_an_accent_is_the_same_however_it_is_encoded(cast):
    cast.mc.give(cast.vera, "blessé-2")
    cast.mc.give(cast.vera, f"{APART.upper()}-2")
    assert cast.mc.statuses(cast.vera) == ["blessé-3"]


@pytest.mark.parametrize("typed", ["zoe", "ZOË", unicodedata.normalize("NFD", "Zoë")])
def test_search_and_commands_need_no_accents(cast, typed):
    cast.mc.patch(f"sheets/{cast.vera['id']}", name="Zoë")
    assert cast.vera["id"] in cast.mc.client.get("/api/v1/search", {"q": typed}).text
    speaking(cast.mc, "fr").post("commands", line=f"{typed} blessé-2")
    assert cast.mc.statuses(cast.vera) == ["blessé-2"]


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_command_works_in_the_mcs_language_and_in_english(cast, language):
    with translation.override(language):
        start = " ".join(word.split("|")[0] for word in translation.gettext("start session").split())
    speaking(cast.mc, language).post("commands", line=start)
    cast.mc.post("commands", line="end session")
    assert len(cast.mc.get("sessions")["sessions"]) == 1


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_label_of_an_outline_is_taken_for_another(language):
    def meant(key):
        # A list may hold one thing, so its label may be that thing's.
        return {"tags": "tag", "spectrums": "spectrum"}.get(key := SYNONYMS.get(key, key), key)

    with translation.override(language):
        labels = {each: key for key in in_active_language(KEYS).values() for each in spellings(key.capitalize())}
    assert {label: key for label, key in labels.items() if meant(in_english(label, KEYS)) != meant(key)} == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_whoever_pastes_it_an_outline_and_a_stat_block_are_read(language):
    text, english = written_in(language, OUTLINE), written_in("en", OUTLINE)
    assert text != english
    for typed in (text, unicodedata.normalize("NFD", text)):
        assert (outline_in(typed), outline_in(typed).problems) == (outline_in(english), [])
    assert isinstance(read(text), FoundOutline)

    theirs, ours = (read(written_in(each, STAT_BLOCK), Limits()).sheets for each in (language, "en"))
    assert [(each.rating, len(each.spectrums), len(each.moves)) for each in ours] == [(3, 2, 2)]
    assert theirs == ours


@pytest.mark.parametrize("language", TRANSLATED)
def test_an_export_reads_back_though_its_text_looks_like_a_label(language):
    outline = MadeUp(3).outline()
    line = written_in(language, "<Danger>: keep out")
    outline.places[0].description = f"A sign.\n{line}\nThreat: none"
    text = write_outline(outline)
    # As earlier releases wrote it, which knew none of these labels but the English.
    earlier = text.replace("\\Threat", "Threat").replace(f"\\{line}", f"\\{line}" if "Danger" in line else line)
    assert earlier != text
    with translation.override(language):
        for each in (text, earlier):
            assert (outline_in(each), outline_in(each).problems) == (outline, [])


@pytest.mark.parametrize("game", GAMES)
def test_the_example_on_the_page_can_be_made(db, game):
    cast = Cast(game, characters=False)
    for language in ("en", *TRANSLATED):
        page = cast.mc.browser(headers={"Accept-Language": language}).get(f"{cast.root}outline").text
        example = unescape(re.search('placeholder="(# [^"]+)"', page)[1])
        preview = cast.mc.post("outlines/preview", text=example)
        assert (preview["problems"], [place["depth"] for place in preview["places"]]) == ([], [1, 2]), example


def test_an_outline_has_the_games_own_words(db):
    cast = Cast(LEGEND, characters=False)
    page = cast.mc.browser().get(f"{cast.root}outline").text
    assert ("- Challenge: …" in page, "Limits: Threat:" in page) == (True, True)
    text = "# Ford\n## Bank\n- Challenge: Wolf\n  - Limits: hurt 3\n  - Move: Howls\n  - Special feature: Swift"
    cast.mc.post("outlines", text=text)
    (case,) = cast.mc.get("cases")["cases"]
    exported = cast.mc.send("GET", f"cases/{case['id']}/outline").getvalue().decode()
    (wolf,) = outline_in(exported).places[0].dangers
    assert ([each.limit for each in wolf.spectrums], [each.kind for each in wolf.moves]) == ([3], ["threat", "special"])
