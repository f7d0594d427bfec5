"""`name-tier` reads the same wherever it is written."""

import pytest

from sheets.move_text import read_effect
from sheets.notation import split_spectrum, split_status


@pytest.mark.parametrize(
    ("text", "name", "tier"),
    [
        ("bruised-2", "bruised", 2),
        ("bruised 2", "bruised", 2),
        ("bruised:2", "bruised", 2),
        ("bruised - 2", "bruised", 2),
        *((f"bruised{dash}2", "bruised", 2) for dash in "‐‑–—−"),
        ("on-the-run-3", "on-the-run", 3),
        ("catch-22-4", "catch-22", 4),
        ("מפוחד-1", "מפוחד", 1),
        ("pier 9", "pier 9", None),
        ("room 101", "room 101", None),
        ("thick fog", "thick fog", None),
        ("-2", "-2", None),
    ],
)
def test_a_status_a_move_and_a_spectrum_agree(text, name, tier):
    assert split_status(text) == read_effect(text)[:2] == (name, tier)
    if tier:
        assert split_spectrum(text) == (name, tier)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("hurt 12", ("hurt", 12)),
        ("bribe -", ("bribe", None)),
        ("bribe: —", ("bribe", None)),
        ("bribe Immune", ("bribe", None)),
        ("bribe", None),
        ("hurt 0", None),
        ("hurt 100", None),
    ],
)
def test_a_spectrum_has_a_limit_or_is_immune(text, read):
    assert split_spectrum(text) == read
