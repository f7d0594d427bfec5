import pytest
from hypothesis import given
from hypothesis import strategies as st

from moves.city_of_mist.rules.growth import Growth, attended, build_up_from, built_up, improved, next_in_turn


@pytest.mark.parametrize(
    ("kind", "written", "gained"),
    [("mythos", 4, 1), ("logos", 5, 2), ("mist", 9, 6), ("logos", 2, 1), ("extra", 6, 0), ("crew", 6, 0)],
)
def test_build_up_counts_what_was_gained_beyond_the_first_four(kind, written, gained):
    assert build_up_from(kind, written) == gained


@pytest.mark.parametrize(("held", "gained", "after"), [(0, 4, (0, 4)), (4, 1, (1, 0)), (3, 4, (1, 2)), (5, 6, (2, 1))])
def test_five_build_up_earn_a_moment_and_the_rest_carries(held, gained, after):
    assert built_up(held, gained) == after


@pytest.mark.parametrize(
    ("everyone", "last", "following"),
    [("abc", "", "a"), ("abc", "a", "b"), ("abc", "c", "a"), ("ac", "b", "c"), ("a", "a", "a"), ("", "a", "")],
)
def test_the_monologue_goes_round(everyone, last, following):
    assert next_in_turn(list(everyone), last) == following


@given(st.booleans(), st.lists(st.booleans(), max_size=20))
def test_putting_off_what_is_earned_neither_loses_nor_adds_any(nascent, takes_now):
    def take_all(growth):
        while growth.can_improve:
            growth = improved(growth, power_tag=True)
        return growth

    start, marks = 1 if nascent else 3, len(takes_now)
    growth = Growth(attention=0, due=0, nascent=nascent, power_tags=start)
    for now in takes_now:
        growth = take_all(attended(growth)) if now else attended(growth)
    earned = marks // 3 + (nascent and marks > 0)
    assert take_all(growth) == Growth(marks % 3, 0, nascent and marks < 3, start + earned)
