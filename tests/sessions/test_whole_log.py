"""Notes, and the page that searches the log."""

import html
import re
from urllib.parse import urlencode

import pytest

from campaigns.history.log import PAGE_SIZE


def page(cast, caller, **query):
    return caller.browser().get(f"{cast.root}log", query)


def told(response):
    return [html.unescape(text) for text in re.findall(r'<div class="told">\s*<p dir="ltr">(.*?)</p>', response.text)]


@pytest.mark.parametrize(
    ("author", "private", "to", "readers"),
    [
        ("ana", False, None, "mc ana ben spectator"),
        ("ana", True, None, "mc ana"),
        ("ana", False, "mc", "mc ana"),
        ("mc", False, "ben", "mc ben"),
        ("mc", True, None, "mc"),
    ],
)
def test_who_reads_a_note_and_its_undoing(cast, author, private, to, readers):
    writer = getattr(cast, author)
    writer.post("notes", text="MARKER", private=private, to=to and getattr(cast, to).seat.id)
    writer.undo()
    for who in ("mc", "ana", "ben", "spectator"):
        caller, reads = getattr(cast, who), who in readers.split()
        assert len(caller.get("log?search=marker")["entries"]) == 2 * reads
        response = page(cast, caller)
        assert ("MARKER" in response.text, 'value="note"' in response.text) == (reads, reads)


def test_notes_that_cannot_be_sent_say_why(cast):
    cast.ana.post("notes", text="Psst.", to=cast.ben.seat.id, expect=403)
    cast.mc.post("notes", text="Psst.", to=cast.spectator.seat.id, expect=400)
    cast.ana.post("notes", text=" ", expect=400)
    assert "4,000" in cast.ana.post("notes", text="x" * 4001, expect=400)["error"]["message"]


def test_filters_combine(cast):
    cast.mc.give(cast.vera, "wet-1")
    session = cast.mc.post("sessions")
    cast.mc.give(cast.vera, "cold-1")
    cast.mc.give(cast.max, "cold-2")
    cast.ana.post("notes", text="100% cold")
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.give(cast.vera, "late-1")

    assert told(page(cast, cast.ben, kind="status", sheet=cast.vera["id"], session=session["id"])) == [
        "Vera takes cold-1."
    ]
    assert told(page(cast, cast.ben, search="COLD max")) == ["Max takes cold-2."]
    assert told(page(cast, cast.ben, search="%")) == ["Ana: 100% cold"]
    assert "Nothing found" in page(cast, cast.ben, search="warm").text


def test_older_pages_keep_the_filter_and_miss_nothing(cast):
    for number in range(PAGE_SIZE + 2):
        cast.ana.post("notes", text=str(number))
    first = page(cast, cast.ben, kind="note")
    older = html.unescape(re.search(r'href="(\?[^"]*before=\d+)#entries"', first.text)[1])
    second = cast.ben.browser().get(f"{cast.root}log{older}")
    assert told(first) + told(second) == [f"Ana: {number}" for number in reversed(range(PAGE_SIZE + 2))]
    assert "Older" not in second.text


@pytest.mark.parametrize(
    ("query", "cause"), [({"before": "soon"}, "Before:"), ({"search": "a b c d e f g h i j k"}, "at most 10 words")]
)
def test_a_bad_search_says_why_and_keeps_the_words(cast, query, cause):
    query = {"search": "ferry"} | query
    response = page(cast, cast.ana, **query)
    assert response.status_code == 400
    assert cause in response.text
    assert f'value="{query["search"]}"' in response.text


def test_a_right_to_left_name_turns_no_english_sentence_round(cast):
    cast.ana.patch(f"sheets/{cast.vera['id']}", name="الصقر")
    cast.mc.give(cast.vera, "cut-1")
    cast.ana.post("notes", text="مرحبا بالعالم!")
    page = cast.ben.browser().get(f"{cast.root}log").text
    assert 'dir="ltr">الصقر takes cut-1.' in page
    assert 'dir="rtl">Ana: مرحبا بالعالم!' in page


@pytest.mark.parametrize("asked", ["élodie", "ÉLODIE", "(łódź)", "ПРИВЕТ"])
def test_a_search_ignores_case_in_any_alphabet(cast, asked):
    cast.mc.post("notes", text="Élodie (Łódź): привет", private=True)
    assert [len(each.get(f"log?search={asked}")["entries"]) for each in (cast.mc, cast.ana)] == [1, 0]


def test_a_search_ignores_accents_and_takes_signs_as_they_are(cast):
    cast.ana.post("notes", text="Éloïse saw a cafe in Łódź [sic]? a*b c\\d ^e")

    def finds(word):
        return bool(cast.ben.get(f"log?{urlencode({'search': word})}")["entries"])

    found = ["eloise", "ÉLOÏSE", "E\u0301loise", "café", "lodz", "[sic]?", "a*b", "c\\d", "^e"]
    missed = ["eloisa", "s?w", "s.w", "E*se", "[a-z]", "(", "o" * 200]
    assert list(filter(finds, found + missed)) == found
