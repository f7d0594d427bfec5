import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheets.move_text import Written, pieces, read_effect, without_braces


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("wet-2", Written("wet", 2, "", "ongoing", False)),
        ("wet 2", Written("wet", 2, "", "ongoing", False)),
        ("thick fog", Written("thick fog", None, "", "ongoing", False)),
        ("pier 9", Written("pier 9", None, "", "ongoing", False)),
        ("a: sure-footed-2", Written("sure-footed", 2, "self", "ongoing", False)),
        ("s:rain-soaked", Written("rain-soaked", None, "scene", "ongoing", False)),
        ("A, I: braced-1", Written("braced", 1, "self", "ongoing", True)),
        ("t:dazed-3", Written("dazed", 3, "", "temporary", False)),
        ("s,p: a crater", Written("a crater", None, "scene", "permanent", False)),
        ("note: locked", Written("note: locked", None, "", "ongoing", False)),
        ("-2", Written("-2", None, "", "ongoing", False)),
    ],
)
def test_an_effect_is_read(text, written):
    assert read_effect(text) == written


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a {b} c", "a  c"),
        ("a {b {c} d} e", "a  e"),
        ("a {b", "a"),
        ("a } b {c}", "a } b"),
    ],
)
def test_braces_stay_with_the_mc(text, shown):
    assert without_braces(text) == shown


def test_a_move_is_cut_into_words_and_buttons():
    found = pieces("$name hits [s: wet-2] [] [a:] {then [fog]}", "Ed")
    assert [(each["text"], each.get("on"), each["secret"]) for each in found if "effect" in each] == [
        ("wet-2", "scene", False),
        ("fog", "", True),
    ]
    assert "".join(each["text"] for each in found) == "Ed hits wet-2 [] [a:] {then fog}"


@given(st.text("ab {}", max_size=30))
def test_the_pieces_lose_nothing_and_agree_on_what_is_secret(text):
    found = pieces(text, "")
    assert "".join(each["text"] for each in found) == text
    assert "".join(each["text"] for each in found if not each["secret"]).strip() == without_braces(text)
    assert "{" not in without_braces(text)
