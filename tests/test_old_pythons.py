"""The source keeps off what the oldest Python that it runs on gets wrong."""

import re

from django.utils.translation import templatize

from translating.extracting import SOURCES, TEMPLATES, _in_python, _in_template

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)([*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, a last try that fails keeps what it took (CPython issue 106052), and Debian 12 has 3.11.2.

    `(?>(?:ab)*)` means the same, and is sound.
    """
    assert len(POSSESSIVE_GROUP.findall(r"(?:ab)*+ (ab){{1,9}}+ \)++ [ab]++ (?>(?:ab)*)")) == 2
    lines = ((path, line) for path in SOURCES for line in path.read_text(encoding="utf-8").splitlines())
    assert [f"{path}: {line}" for path, line in lines if POSSESSIVE_GROUP.search(line)] == []


def test_no_message_is_asked_for_both_with_and_without_its_plural():
    """A catalogue holds it once, with its plural, and Python 3.11.2's `gettext` doesn't look there.

    Ask for it with a count of 1.
    """
    calls = [call for path in SOURCES for call in _in_python(path.read_text(encoding="utf-8"))]
    calls += [call for path in TEMPLATES for call in _in_template(templatize(path.read_text(encoding="utf-8")))]
    alone, counted = set(), set()
    for name, strings, _ in calls:
        (counted if name.startswith("n") else alone).add(tuple(strings[: 1 + ("pgettext" in name)]))
    assert ("Whisper",) in counted
    assert alone & counted == set()
