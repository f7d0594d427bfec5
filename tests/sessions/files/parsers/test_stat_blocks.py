import textwrap

import pytest

from sessions.files.parsers import ReadError, read
from sessions.files.parsers.found import FoundMove, FoundSheet, FoundSpectrum
from tests.sessions.files.parsers.files import STAT_BLOCK

SECOND = "Toll Booth Ghost ★\nIt wants exact change.\nBANISH 2\n• Rattles the coin slot\n"


def test_a_stat_block():
    found = read(STAT_BLOCK)
    assert (found.source, found.warnings) == ("stat-blocks", [])
    assert found.sheets == [
        FoundSheet(
            kind="danger",
            name="Night Ferry Pilot",
            hidden=True,
            rating=3,
            description="Rows the drowned across the café district’s canal.",
            collective_size=2,
            spectrums=[
                FoundSpectrum(name="Sink or outrow", limit=4),
                FoundSpectrum(name="Bargain", limit=2),
                FoundSpectrum(name="Frighten", limit=None),
            ],
            moves=[
                FoundMove(kind="custom", name="Collective", text="rowers with a size factor of 2"),
                FoundMove(kind="custom", name="Oiled Coat", text="water statuses land one tier lower."),
                FoundMove(kind="soft", text="Holds out a hand for the fare"),
                FoundMove(kind="hard", text="Tips the boat over [half-drowned-3]"),
            ],
        )
    ]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_any_space_may_be_a_line_break(gap):
    text = STAT_BLOCK + gap + SECOND
    expected = read(STAT_BLOCK).sheets + read(SECOND).sheets
    for at in (index for index, character in enumerate(text) if character == " "):
        broken = f"{text[:at]}\n{text[at + 1 :]}"
        assert read(broken).sheets == expected, broken


@pytest.mark.parametrize("width", [5, 9, 14, 20, 33])
def test_a_narrow_column(width):
    text = f"{STAT_BLOCK}\n{SECOND}"
    narrow = "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.splitlines())
    assert read(narrow).sheets == read(text).sheets


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("•", "-"),
        ("•", "*"),
        ("★★★", "***"),
        ("★★★", "★ ★ ★ ☆"),
        ("drowned-3", "drowned-\n3"),
        ("statuses", "sta\xad\ntuses"),
        ("fare\n•", "fare •"),
        (" / ", ", "),
        ("Rows", "\x1b[32mRows\x1b[0m"),
        ("FRIGHTEN -", "Frighten: immune"),
        ("\n", "\n\n"),
        ("\n", "  \n\t"),
    ],
)
def test_other_ways_to_type_it(old, new):
    assert read(STAT_BLOCK.replace(old, new)).sheets == read(STAT_BLOCK).sheets


@pytest.mark.parametrize("name", ["Tram Wraith", "TRAM WRAITH"])
def test_dangers_without_stars_are_parted_by_a_blank_line(name):
    found = read(f"Stray Dog\nTAME 2\n• Barks\n\n{name}\nBANISH 3\n• Rings its bell")
    assert [(sheet.name, sheet.spectrums[0].name) for sheet in found.sheets] == [
        ("Stray Dog", "Tame"),
        (name, "Banish"),
    ]


def test_a_colon_in_a_running_sentence_or_a_secret_starts_no_move():
    sheet = read("Crow ★\nSHOO 1\n• Caws at\nYou: leave {it is a\nspy\nNote: really}").sheets[0]
    assert [move.text for move in sheet.moves] == ["Caws at You: leave {it is a spy Note: really}"]


def test_labels_fill_fields_and_give_moves_their_kind():
    sheet = read("Crow ★\nMythos: Huginn\nSHOO 1\nIntrusion: steals a key\nHard moves:\n• Pecks").sheets[0]
    assert (sheet.mythos, [move.kind for move in sheet.moves]) == ("Huginn", ["intrusion", "hard"])


def test_guesses_come_with_a_warning():
    found = read("Crows ★\nCollective: a whole roof full\n• Stare")
    assert found.sheets[0].collective_size == 1
    assert ["size 1" in found.warnings[0].message, "no spectrums" in found.warnings[1].message] == [True, True]


def test_a_block_needs_a_name():
    with pytest.raises(ReadError, match=r"Line 1: .*name"):
        read("SHOO 1 / FOOL 2\n• Caws")


def test_a_bare_size_is_no_move():
    (crows,) = read("Crows ★\nCollective: 2\n• Stare").sheets
    assert (crows.collective_size, [move.text for move in crows.moves]) == (2, ["Stare"])
