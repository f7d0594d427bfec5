"""Scripts and styles keep off what Safari 16.0 lacks and can't do without. The versions are from MDN's data."""

import re

import pytest

from tests.running import CHECKOUT

TOO_NEW = {
    "js": {
        r"\(\?<[=!]": "lookbehind in a pattern, 16.4",
        r"\bstatic \{": "a static block, 16.4",
        r"new FormData\([^()]+,": "FormData's submitter, 16.4",
        r"\b(show|hide|toggle)Popover\(": "popovers, 17",
        r"\.groupBy\(|\.withResolvers\(|AbortSignal\.any": "17.4",
        r"URL\.(canParse|parse)\(": "17 and 18",
        r"\.(union|intersection|difference|isSubsetOf)\(": "sets' methods, 17",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|toArray)\(": "iterators' helpers, 18.4",
        r"requestIdleCallback|navigator\.clipboard\.|crypto\.randomUUID\(": "missing, or missing on plain HTTP",
    },
    "css": {
        r"\dr?lh\b": "the lh unit, 16.4",
        r"@media[^{]*[<>]": "ranges in media queries, 16.4",
        r"[{;]\s*&": "nesting, 16.5",
        r"light-dark\(|@starting-style|@scope|:popover-open": "17 and later",
        r"text-decoration: [a-z-]+ \w": "more than a line in text-decoration, 26.2",
    },
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_needs_a_later_safari(kind):
    texts = {file.name: file.read_text() for file in (CHECKOUT / "static" / kind).rglob(f"*.{kind}")}
    assert len(texts) > 5
    found = [(name, why) for name in texts for use, why in TOO_NEW[kind].items() if re.search(use, texts[name])]
    assert found == []
