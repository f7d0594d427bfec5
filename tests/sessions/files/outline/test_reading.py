from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from sessions.files.parsers import Limits
from sessions.files.parsers.outline.reading import read_outline
from sessions.files.parsers.outline.writing import write_outline
from tests.sessions.files.outline.made_up import MadeUp

FERRY = Path(__file__).with_name("last_ferry.md").read_text(encoding="utf-8")


def read(text, has_tags=True):
    return read_outline(text, Limits(), has_tags=has_tags)


def test_whatever_is_written_reads_back():
    for seed in range(150):
        outline = MadeUp(seed).outline()
        again = read(write_outline(outline))
        assert (again, again.problems) == (outline, []), seed


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n- ", "\n* "),
        ("\n- ", "\n•\xa0"),
        ("\n- ", "\n"),
        ("\n  ", "\n\t"),
        ("\n- ", "\n\n- "),
        ("->", "→"),
        ("->", "–>"),
        ("->", "\\-\\>"),
        (" x2", " ×2"),
        ("Hook:", "**Hook:**"),
        ("Clue:", "CLUE :"),
        ("(depth 2)", "(Depth: 2)"),
        ("## Lower", "##Lower"),
        (", 4", " (4 segments)"),
        ("\n", "  \n"),
    ],
)
def test_it_reads_as_people_type_it(clean, typed):
    outline = read(FERRY.replace(clean, typed))
    assert (outline, outline.problems) == (read(FERRY), [])


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Just words", 1, "begin with a title"),
        ("# A\n# B", 2, "one title"),
        ("# A\n- Clue: x", 2, "belongs to a place"),
        ("## A\nHook: x", 2, "belongs under the title"),
        ("## A\n\n- Cleu: x", 3, "Is it “Clue:”?"),
        ("# A\nTruht: x", 2, "Is it “Truth:”?"),
        ("## A\n- Weather: x", 2, "“Weather” isn't known"),
        ("## A\n- Clue the butler", 2, "needs a colon"),
        ("## A (depth two)", 1, "from 1 to 9"),
        ("## (depth 1)", 1, "needs a name"),
        ("## " + "A" * 121, 1, "at most 120"),
        ("## A\n- Clue:", 2, "needs some text"),
        ("## A\n- Danger: B x13", 2, "from 1 to 12"),
        ("## A\n- Danger: B\n  - Spectrums: hurt", 3, "needs a limit"),
        ("## A\n- Person: B\n- Alias: C", 3, "Indent it"),
        ("## A\n- Person: B\n  - Clue: C", 3, "can't be indented under “Person:”"),
        ("## A\n- Clock: B, 1\n  1. x\n  2. y", 4, "from 1 to 1"),
        ("## A\n- Status: wet", 2, "needs a tier"),
        ("## A\n[wet-7]", 2, "from 1 to 6"),
    ],
)
def test_a_problem_names_its_line(text, line, cause):
    first = read(text).problems[0]
    assert first.line == line
    assert cause in first.cause


@pytest.mark.parametrize(
    ("text", "description", "effects"),
    [
        ("Rain [fog] {[trap]}", "Rain", ["fog", "trap"]),
        ("Rain. [flooded-2]", "Rain.", ["flooded"]),
        ("Swimmers get [wet-2]", "Swimmers get [wet-2]", []),
        ("The [stairs] creak.", "The [stairs] creak.", []),
        ("See [[Pier]]", "See [[Pier]]", []),
        ("{Later:\n[trap]\n}", "{Later:\n[trap]\n}", []),
        ("\\Rain [fog]", "Rain [fog]", []),
    ],
)
def test_tags_come_off_the_end_of_a_line(text, description, effects):
    (place,) = read(f"## A\n{text}").places
    assert (place.description, [each.name for each in place.effects]) == (description, effects)


def test_stray_remarks_stay_with_the_mc():
    outline = read("# A\nHook: One\ntwo\n\nBeware\n## B\nSeen\n- Person: C\nShe lies.\n- Clue: D -> C\nOnly at night.")
    assert (outline.hook, outline.notes) == ("One\ntwo", "Beware")
    (place,) = outline.places
    assert (place.description, place.clues[0].text, place.notes) == ("Seen", "D", "She lies.\nOnly at night.")


def test_a_game_without_tags_keeps_its_brackets():
    outline = read("## A\nRain [fog]\n- Danger: B", has_tags=False)
    assert outline.places[0].description == "Rain [fog]"
    assert [each.line for each in outline.problems] == [3]


@pytest.mark.parametrize("typed", ["<b>", "a \\<b>", "a \\\\<b> <i>"])
def test_html_is_written_as_text_and_reads_back(typed):
    outline = read(FERRY)
    outline.places[0].description = typed
    written = write_outline(outline)
    assert "<b>" not in MarkdownIt().render(written)
    assert read(written).places[0].description == typed
