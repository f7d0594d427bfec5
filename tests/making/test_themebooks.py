"""A campaign's themebooks: the starters, writing and pasting one, and taking them to another table."""

import pytest

from campaigns.games import GAMES
from sheets.themebooks.pasted import read_pasted
from sheets.themebooks.shelf import STARTERS
from tests.cast import Cast
from tests.routes.making import NIGHT_SHIFT
from tests.sessions.files.carrying import send

SKIN = "themebooks/starter-skin"


def shelf(caller):
    return {book["name"]: book for book in caller.get("themebooks")["themebooks"]}


def test_a_new_table_has_starters_for_each_kind_that_a_player_makes(cast):
    books = shelf(cast.ana).values()
    assert {book["kind"] for book in books} == {"mythos", "logos", "crew", "extra"}
    assert all(book["starter"] for book in books)
    assert cast.ana.browser().get(f"{cast.root}themebooks").text.count("Lamplight's own</span>") == len(books)


@pytest.mark.parametrize(
    ("game", "book"),
    [(game, book) for game in STARTERS for book in STARTERS[game]],
    ids=lambda each: getattr(each, "key", each),
)
def test_a_starter_has_questions_to_spare_each_with_an_example(game, book):
    questions = [*book.powers, *book.weaknesses, *book.motivations]
    assert len(book.powers) > 3
    assert len(book.weaknesses) > 1
    assert all(example for _, example in questions)
    assert len(dict(questions)) == len(questions)
    assert book.kind in GAMES[game].theme_words
    assert {move for *_, move in book.improvements} <= {"", *GAMES[game].dynamite_moves}


def test_a_starter_is_changed_or_removed_at_one_table_alone_and_can_come_back(cast):
    first = cast.mc.get(SKIN)
    changed = cast.mc.patch(SKIN, name="Fur")
    assert (changed["id"], changed["starter"], changed["improvements"]) == (first["id"], False, first["improvements"])
    assert "Fur" in shelf(cast.ana)
    assert first["name"] not in shelf(cast.ana)
    assert Cast(characters=False).mc.get(SKIN) == first

    cast.mc.delete(SKIN)
    cast.mc.get(SKIN, expect=404)
    cast.mc.undo()
    assert cast.mc.get(SKIN) == changed
    cast.mc.delete(SKIN)
    cast.mc.post("themebooks/restore")
    assert cast.mc.get(SKIN) == first


def test_changing_or_removing_one_leaves_a_character_as_it_was(cast):
    book, theme = cast.mc.post("themebooks", **NIGHT_SHIFT), f"themes/{cast.vera['themes'][2]['id']}"
    cast.ana.post(f"{theme}/questions", themebook=book["id"], powers={"What keeps you up?": "coffee"})
    cast.ana.patch(theme, improvements_due=2)
    cast.ana.post(f"{theme}/improve", take="improvement", name="Second Wind", from_themebook=True)
    before, dialog = cast.ana.sheet(cast.vera), f"{cast.root}{theme.replace('themes', 'theme')}/improve"

    cast.mc.patch(f"themebooks/{book['id']}", name="Graveyard", kind="extra", improvements=[{"name": "Owl Eyes"}])
    assert cast.ana.sheet(cast.vera) == before
    assert "Owl Eyes" in cast.ana.browser().get(dialog).text
    cast.mc.delete(f"themebooks/{book['id']}")
    assert cast.ana.sheet(cast.vera) == before
    cast.ana.post(f"{theme}/improve", take="power", name="still growing")


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"power_questions": [{"text": "Why?"}] * 41}, "at most 40"),
        ({"improvements": [{"name": "Long", "text": "x" * 20_000}] * 3}, "50,000"),
        ({"kind": "sideways"}, "sideways"),
        ({"weakness_questions": [{"text": " "}]}, "blank"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(cast, wrong, cause):
    assert cause in cast.mc.post("themebooks", expect=400, **NIGHT_SHIFT | wrong)["error"]["message"]
    assert "Night Shift" not in shelf(cast.mc)


def test_an_export_comes_back_whole_at_another_table(cast):
    books, other = [cast.mc.post("themebooks", **NIGHT_SHIFT), cast.mc.patch(SKIN, description="Fur.")], Cast()
    made = send(other.mc, cast.mc.get("themebooks/export"))["themebooks"]
    assert [each | {"id": ""} for each in made] == [each | {"id": ""} for each in books]


def test_the_editor_gives_back_what_it_was_given(cast):
    browser, page = cast.mc.browser(), f"{cast.root}themebook/starter-skin"
    before, form = cast.mc.get(SKIN), browser.get(page).context["form"]
    values = {name: form[name].value() or "" for name in form.fields}
    assert browser.post(page, values | {"i3_text": "Nameless"}).status_code == 400
    assert browser.post(page, values).status_code == 302
    assert cast.mc.get(SKIN) == before | {"starter": False}


AS_PRINTED = """NIGHT SHIFT
Logos Themebook
Work that is done while the city sleeps, by those with no
identity
POWER TAG QUESTIONS
A What keeps you up all night, when everyone
else has gone home?
black coffee, a radio,
A guilty conscience
B
Who else is awake at four?
WEAKNESS TAG QUESTIONS
A What does daylight do to you?
NIGHT SHIFT THEME IMPROVEMENTS
Second Wind
Once per session, ignore a status of
tiredness.
Owl Eyes
When you Investigate in the dark, the move is Dynamite!
"""
AS_NOTES = """# Night Shift (Logos)
Work that is done while the city sleeps, by those with no
identity

## Power questions
- What keeps you up all night, when everyone else has gone home? (e.g. black coffee, a radio, A guilty conscience)
- Who else is awake at four?

## Weaknesses:
1. What does daylight do to you?

## Improvements
- **Second Wind**: Once per session, ignore a status of tiredness.
- Owl Eyes – When you Investigate in the dark, the move is Dynamite!
"""
UNMARKED = AS_PRINTED.replace("A What", "What").replace("B\n", "")


@pytest.mark.parametrize("text", [AS_PRINTED, AS_NOTES, UNMARKED], ids=["printed", "notes", "unmarked"])
def test_a_pasted_one_is_read_however_it_was_laid_out(text):
    assert read_pasted(text, GAMES["city-of-mist"]) == {
        "name": "Night Shift",
        "kind": "logos",
        "description": "Work that is done while the city sleeps, by those with no\nidentity",
        "power_questions": [
            {
                "text": "What keeps you up all night, when everyone else has gone home?",
                "example": "black coffee, a radio, A guilty conscience",
            },
            {"text": "Who else is awake at four?", "example": ""},
        ],
        "weakness_questions": [{"text": "What does daylight do to you?", "example": ""}],
        "motivation_questions": [],
        "improvements": [
            {
                "name": "Second Wind",
                "text": "Once per session, ignore a status of tiredness.",
                "uses_per_session": 1,
                "dynamite_move": "",
            },
            {
                "name": "Owl Eyes",
                "text": "When you Investigate in the dark, the move is Dynamite!",
                "uses_per_session": 0,
                "dynamite_move": "investigate",
            },
        ],
    }


def test_a_paste_keeps_what_fits_nowhere_and_says_what_it_lacks(cast):
    book = cast.mc.post("themebooks/paste", text=f"{AS_PRINTED}CREW RELATIONSHIPS\nOne of them wakes you at noon.")
    assert "while the city sleeps" in book["description"]
    assert "wakes you at noon" in book["description"]
    assert "text" in cast.mc.post("themebooks/paste", text="Dear Sir,\nhello", expect=400)["error"]["fields"]
    kindless = AS_PRINTED.replace("Logos Themebook\n", "")
    assert "kind" in cast.mc.post("themebooks/paste", text=kindless, expect=400)["error"]["fields"]
    assert cast.mc.post("themebooks/paste", text=kindless, kind="extra")["kind"] == "extra"
