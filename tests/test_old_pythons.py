"""The source keeps off what the oldest Python that it runs on gets wrong."""

import re

from translating.extracting import SOURCES

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)([*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, a last try that fails keeps what it took (CPython issue 106052), and Debian 12 has 3.11.2.

    `(?>(?:ab)*)` means the same, and is sound.
    """
    assert len(POSSESSIVE_GROUP.findall(r"(?:ab)*+ (ab){{1,9}}+ \)++ [ab]++ (?>(?:ab)*)")) == 2
    lines = ((path, line) for path in SOURCES for line in path.read_text(encoding="utf-8").splitlines())
    assert [f"{path}: {line}" for path, line in lines if POSSESSIVE_GROUP.search(line)] == []
