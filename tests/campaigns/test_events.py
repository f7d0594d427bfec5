import pytest
from django.utils import translation

from campaigns.history.events import event, sentence_of
from campaigns.models import Entry
from sessions.events import BEGINS_TITLED
from tests.languages import TRANSLATED
from tests.wording import pseudo


def test_an_entry_has_its_events(cast):
    cast.ana.post("notes", text="Rain {again}.")
    entry = cast.ben.last_entry()
    assert entry["events"] == [{"code": "note", "who": "Ana", "text": "Rain {again}.", "about": []}]
    assert (entry["text"], entry["detail"]) == ("Ana: Rain {again}.", {})


def test_its_text_follows_the_readers_language_and_what_was_typed_stays(cast, tmp_path, settings):
    pseudo.install(tmp_path, settings)
    settings.LANGUAGE_CODE, settings.LANGUAGES = "en", [("en", "English"), *settings.LANGUAGES]
    foreign = {"Accept-Language": pseudo.LANGUAGE}
    with translation.override("en"):
        cast.ana.send("PATCH", f"seats/{cast.ana.seat.id}", {"name": "Undo"}, foreign)
        read = cast.ben.send("GET", "log", headers=foreign).json()["entries"][0]
        assert read["text"] == pseudo.pseudo("{old} now goes by {name}.").format(old="Ana", name="Undo")
        assert read["events"][0]["code"] == "seat-renamed"
        assert cast.ben.last_entry()["text"] == Entry.objects.latest("id").text == "Ana now goes by Undo."


def test_a_code_is_declared_once():
    with pytest.raises(ValueError, match="declared twice"):
        event("note", "Again.")


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
@pytest.mark.parametrize("name", ["who, me?", "run!", "R.I.P.", "plain"])
def test_words_that_end_themselves_get_no_second_full_stop(language, name):
    with translation.override(language):
        text = sentence_of(BEGINS_TITLED(number=1, title=name))
    assert (name in text, text.endswith(".")) == (True, name == "plain")
