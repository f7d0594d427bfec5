import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.city_of_mist.rules import stacking
from moves.city_of_mist.rules.stacking import Level

# A status as tier.pips, then what it becomes under an incoming tier of 1 to 6.
TABLE = """
    1.0   2.0  2.0  3.0  4.0  5.0  6.0
    2.0   2.1  3.0  3.0  4.0  5.0  6.0
    2.1   3.0  3.1  3.0  4.0  5.0  6.0
    3.0   3.1  3.2  4.0  4.0  5.0  6.0
    3.1   3.2  4.0  4.1  4.0  5.0  6.0
    3.2   4.0  4.1  4.2  4.0  5.0  6.0
    4.0   4.1  4.2  4.3  5.0  5.0  6.0
    4.1   4.2  4.3  5.0  5.1  5.0  6.0
    4.2   4.3  5.0  5.1  5.2  5.0  6.0
    4.3   5.0  5.1  5.2  5.3  5.0  6.0
    5.0   5.1  5.2  5.3  5.4  6.0  6.0
    5.1   5.2  5.3  5.4  6.0  6.0  6.0
    5.2   5.3  5.4  6.0  6.0  6.0  6.0
    5.3   5.4  6.0  6.0  6.0  6.0  6.0
    5.4   6.0  6.0  6.0  6.0  6.0  6.0
    6.0   6.0  6.0  6.0  6.0  6.0  6.0
"""
ROWS = [[Level(*map(int, cell.split("."))) for cell in line.split()] for line in TABLE.strip().splitlines()]
LEVELS = [row[0] for row in ROWS]
CASES = [(row[0], incoming, row[incoming]) for row in ROWS for incoming in range(1, 7)]


def test_the_table_is_whole():
    assert len(CASES) == 96


@pytest.mark.parametrize(("level", "incoming", "expected"), CASES)
def test_stacking(level, incoming, expected):
    assert stacking.stack(level, incoming) == expected


def test_every_case_holds_through_the_service(cast):
    for level, incoming, expected in CASES:
        status = cast.mc.give(cast.vera, "hurt", tier=level.tier)
        cast.mc.patch(f"statuses/{status['id']}", pips=level.pips)
        stacked = cast.mc.give(cast.vera, "hurt", tier=incoming)
        assert (stacked["id"], stacked["tier"], stacked["pips"]) == (status["id"], *expected)
        cast.mc.delete(f"statuses/{status['id']}")


@given(st.sampled_from(LEVELS), st.integers(1, 20), st.booleans())
def test_a_status_stays_on_the_track_and_never_falls(level, incoming, order_free):
    result = stacking.stack(level, incoming, order_free=order_free)
    assert result in LEVELS
    assert result > level or level == Level(6)


@given(st.integers(1, 6), st.integers(1, 6))
def test_order_free_stacking_is(one, other):
    assert stacking.stack(Level(one), other, order_free=True) == stacking.stack(Level(other), one, order_free=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bruised-2", ("bruised", 2)),
        ("bruised 2", ("bruised", 2)),
        ("bruised - 2", ("bruised", 2)),
        ("bruised–2", ("bruised", 2)),
        ("on-the-run-3", ("on-the-run", 3)),
        ("bruised", ("bruised", None)),
        ("r2d2", ("r2d2", None)),
        ("-2", ("-2", None)),
    ],
)
def test_a_name_and_tier_typed_together(text, expected):
    assert stacking.split_status(text) == expected
