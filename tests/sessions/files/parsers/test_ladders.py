import re

import pytest

from sessions.files.parsers import ReadError, read
from sessions.files.parsers.found import FoundLadder
from tests.sessions.files.parsers.files import LADDERS

HEADER, ROWS = LADDERS.split("\n", 1)
EXPECTED = [
    FoundLadder(
        category="Weather", name="Rain", tiers=["damp", "dripping", "wet-through", "sodden", "swept-off", "sunk"]
    ),
    FoundLadder(category="Manners", name="Gaffe (-)", tiers=["blasé", "red-faced", "snubbed", None, None, None]),
]
SAVED = {
    "plain": LADDERS,
    "semicolons": LADDERS.replace(",", ";"),
    "tabs": LADDERS.replace(",", "\t"),
    "spaces": LADDERS.replace(",", " , "),
    "quoted": re.sub(r"[^,\n]+", r'"\g<0>"', LADDERS),
    "excel hint": "sep=;\n" + LADDERS.replace(",", ";"),
    "blank rows": LADDERS.replace("\n", "\n\n,,,,,,,\n"),
    "header case": HEADER.upper().replace("_", " ") + "\n" + ROWS,
    "other language": LADDERS.replace("category,name", "famille,nom"),
    "no header": ROWS,
    "no suffixes": re.sub(r"-\d", "", LADDERS),
    "no header or suffixes": re.sub(r"-\d", "", ROWS),
    "short row": LADDERS.replace(",,,", ""),
    "columns reversed": "\n".join(",".join(line.split(",")[::-1]) for line in LADDERS.splitlines()),
    "empty first column": "\n".join("," + line for line in LADDERS.splitlines()),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved(way):
    found = read(SAVED[way])
    assert (found.source, found.ladders, found.warnings) == ("ladders", EXPECTED, [])


@pytest.mark.parametrize("table", [LADDERS, ROWS])
def test_a_title_row_is_left_out_and_named(table):
    found = read(f"Our statuses,,,\n\n{table}")
    assert found.ladders == EXPECTED
    assert list(map(str, found.warnings)) == ["Line 1: “Our statuses” isn't a ladder, so it was left out."]


def test_the_column_beats_a_wrong_suffix():
    found = read(LADDERS.replace("sodden-4", "sodden-2"))
    assert found.ladders == EXPECTED
    assert list(map(str, found.warnings)) == ["Line 2: “sodden-2” is in the column of tier 4, and stays there."]


def test_a_seventh_word_is_reported():
    assert "“gone-7”" in read(LADDERS.replace("sunk-6", "sunk-6,gone-7")).warnings[0].message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "holds no ladders"),
        (LADDERS.replace("Rain", '"Rain'), "Line 2: a quotation mark"),
        (LADDERS.replace("snubbed", "o" * 121), "Line 3: .* limit of 120"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(ReadError, match=message):
        read(text)
