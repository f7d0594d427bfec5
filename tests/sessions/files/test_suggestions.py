import pytest

from moves.tags.selectors.ladders import Ladders
from tests.sessions.files.carrying import send
from tests.sessions.files.parsers.files import LADDERS


def test_imported_ladders_take_the_starter_lists_place(cast):
    starter = cast.ana.get("status-ladders")
    assert all(len(ladder["tiers"]) == 6 for ladder in starter["ladders"])
    assert send(cast.mc, LADDERS)["status_ladders"] == 2
    assert "replaced: 2" in send(cast.mc, LADDERS.replace("damp", "misty"))["warnings"][0]
    rain, gaffe = cast.ana.get("status-ladders")["ladders"]
    assert rain["tiers"][0] == "misty"
    assert gaffe == {
        "category": "Manners",
        "name": "Gaffe (-)",
        "tiers": ["blasé", "red-faced", "snubbed", *[None] * 3],
    }
    cast.mc.delete("status-ladders")
    assert cast.ana.get("status-ladders") == starter


@pytest.mark.parametrize("header", ["tier_1,tier_2,tier_3\n", "category,tier_1,tier_2,tier_3\nWeather,", ""])
def test_a_table_with_no_names_says_so(cast, header):
    (warning,) = send(cast.mc, f"{header}damp-1,wet-2,sodden-3\n")["warnings"]
    assert "no column of names" in warning
    (ladder,) = cast.mc.get("status-ladders")["ladders"]
    assert (ladder["name"], ladder["tiers"][:3]) == ("damp", ["damp", "wet", "sodden"])


def test_suggestions_remember_healed_statuses_and_keep_hidden_ones(cast):
    cast.mc.delete(f"statuses/{cast.mc.give(cast.vera, 'tarred-2')['id']}")
    cast.mc.give(cast.vera, "haunted-1", hidden=True)
    cast.mc.give(cast.danger(hidden=True), "lurking-3")
    assert cast.mc.get("status-names")["names"][:4] == ["haunted-1", "lurking-3", "tarred-2", "winded-1"]
    assert cast.ana.get("status-names")["names"][:2] == ["tarred-2", "winded-1"]


def test_suggestions_are_statuses_whatever_the_words_around_them(cast):
    taker = cast.danger("He who takes all", spectrums=())
    for name in ("St. Vitus-2", "tarred-2", "tarred-2"):
        cast.mc.give(taker, name)
    cast.mc.give(taker, "red-2", hidden=True)
    cast.mc.delete(f"sheets/{taker['id']}")
    cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="It takes room-4.")
    assert cast.ana.get("status-names")["names"][:4] == ["tarred-3", "tarred-2", "St. Vitus-2", "winded-1"]
    assert cast.mc.get("status-names")["names"][0] == "red-2"


@pytest.mark.parametrize(
    ("name", "tier", "word"),
    [("a", 2, "b"), ("A", 3, "c"), ("b", 1, None), ("c", 3, None), ("c", 4, "y"), ("a", 5, None), ("q", 2, None)],
)
def test_the_next_word(name, tier, word):
    rows = (["a", "b", "c", None, None, None], ["w", "c", "x", "y", "z", None])
    assert Ladders([{"category": "", "name": "", "tiers": row} for row in rows], own=True).next_word(name, tier) == word


def test_a_risen_status_is_offered_its_word_to_those_who_can_rename_it(cast):
    def offered():
        pages = [(cast.ana, cast.vera["url"]), (cast.mc, cast.root), (cast.ben, cast.vera["url"])]
        return ["battered" in caller.browser().get(url).text for caller, url in pages]

    cast.mc.give(cast.vera, "bruised-2")
    assert offered() == [False, False, False]
    cast.mc.give(cast.vera, "bruised-2")
    assert offered() == [True, True, False]
    for name in ("one", "two"):
        cast.ben.post(f"sheets/{cast.max['id']}/tags", name=name)
    assert offered() == [True, False, False]
