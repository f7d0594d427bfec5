from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.power_world.rules.dice import MOST_DICE, OUTCOMES, Settings, odds, percent, pool, read

# Score: ways to get a failure, a 4-5, one 6, and two or more.
WAYS = {
    -3: (27, 8, 1, 0),
    0: (27, 8, 1, 0),
    1: (3, 2, 1, 0),
    2: (9, 16, 10, 1),
    3: (27, 98, 75, 16),
    4: (81, 544, 500, 171),
    5: (243, 2882, 3125, 1526),
    6: (729, 14896, 18750, 12281),
}


@pytest.mark.parametrize(
    ("score", "settings", "ways"),
    [(score, Settings(), ways) for score, ways in WAYS.items()] + [(0, Settings(low_double_six=True), (27, 8, 0, 1))],
)
def test_every_fall_of_the_dice_gives_the_table_of_odds(score, settings, ways):
    counted = Counter(read(dice, score, settings)[0] for dice in product(range(1, 7), repeat=pool(score)))
    assert tuple(counted[outcome] for outcome in OUTCOMES) == ways
    assert list(odds(score, settings).values()) == [Fraction(each, sum(ways)) for each in ways]


@pytest.mark.parametrize(
    ("dice", "score", "reading"),
    [
        ([2, 5, 5], 3, ("complication", [1])),
        ([6, 1, 6], 3, ("critical", [0, 2])),
        ([6, 3], 2, ("success", [0])),
        ([6, 3], 0, ("failure", [1])),
        ([6, 6], -1, ("success", [0])),
    ],
)
def test_the_deciding_dice_are_marked(dice, score, reading):
    assert read(dice, score, Settings()) == reading


@given(st.lists(st.integers(1, 6), min_size=1, max_size=MOST_DICE), st.integers(1, 6))
def test_one_more_die_never_makes_it_worse(dice, extra):
    before, after = (read(each, len(each), Settings())[0] for each in (dice, [*dice, extra]))
    assert OUTCOMES.index(after) >= OUTCOMES.index(before)


def test_only_the_impossible_is_shown_as_nought():
    assert [percent(chance) for chance in odds(0, Settings()).values()] == ["75%", "22.2%", "2.8%", "0%"]
    assert percent(odds(MOST_DICE, Settings())["failure"]) == "<0.1%"
