import re
import sys
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.move_text import without_braces
from sheets.notes.html import Marks, as_html

MARKS = Marks(
    link=lambda name, words: f"<L>{name}/{words}</L>",
    effect=lambda written, secret: f"<E>{written}{'!' * secret}</E>",
    braces=True,
    name="Ed",
    table_label="Table",
)


def html(text, **marks):
    return as_html(text, MARKS._replace(**marks)).replace(' dir="auto"', "")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("one\ntwo\n\nthree", "<p>one\ntwo</p><p>three</p>"),
        ("**a** *b* `c` ~~d~~", "<p><strong>a</strong> <em>b</em> <code>c</code> <s>d</s></p>"),
        ("## a\n#### b\n## c", "<h3>a</h3><h4>b</h4><h3>c</h3>"),
        ("- a\n- b", "<ul><li>a</li><li>b</li></ul>"),
        ("3. a\n7. b", '<ol><li value="3">a</li><li value="7">b</li></ol>'),
        ("[[Pier 9]] [[Pier 9|there]]", "<p><L>Pier 9/</L> <L>Pier 9/there</L></p>"),
        (
            "$name is [wet-2] {or [fog]}",
            '<p>Ed is <E>wet-2</E> <span class="aside">{or </span><E>fog!</E><span class="aside">}</span></p>',
        ),
        ("- [x] done [ ]", "<ul><li>[x] done [ ]</li></ul>"),
        ("{a\n\nb} c", '<p><span class="aside">{a</span></p><p><span class="aside">b}</span> c</p>'),
        (
            "[map](https://example.org/?a&b)",
            '<p><a href="https://example.org/?a&amp;b" target="_blank" rel="noopener noreferrer">map</a></p>',
        ),
    ],
)
def test_a_note_is_formatted(text, shown):
    assert html(text) == shown


def test_a_table_ends_where_its_rows_do():
    shown = html("| d6 | Who |\n|--:|---|\n| 1 | [[Inez\\|she]] |\nAfterwards")
    assert '<td class="to-right">1</td><td><L>Inez/she</L></td>' in shown
    assert shown.endswith("</table><p>Afterwards</p>")


@pytest.mark.parametrize(
    "text",
    [
        "<b>bold</b> <script>alert(1)</script> <!-- c -->",
        "Tom &amp; Jerry &#123;",
        "[1]: https://example.org",
        ">" * 30 + " look here",
        "Total\n=====",
        "[a](javascript:alert(1)) [b](/c/x/) [c](data:text/html,x) <javascript:x>",
        "snake_case_name, 2 * 3 * 4, #hashtag, C:\\Games",
        "שלום  {עולם}",
    ],
)
def test_plain_text_reads_as_it_was_typed(text):
    shown = html(text, effect=None, braces=False)
    assert "<" not in shown[3:-4]
    assert unescape(shown[3:-4]) == text


def test_no_picture_is_loaded():
    assert "<img" not in html("![a](https://example.org/a.png) <img src=x>")


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(st.sampled_from(["{", "}", "w", "*", "`", "\n", "\n\n", "- ", "# ", "> ", "\\", "```", " "]), max_size=14)
)
def test_what_looks_public_to_the_mc_is_what_players_get(parts):
    text = "".join(parts)
    public = re.sub('<span class="aside">.*?</span>', "", html(text), flags=re.DOTALL)
    assert re.sub("<.*?>", "", public).count("w") == without_braces(text).count("w")


def calls(text):
    count = 0

    def tick(*_):
        nonlocal count
        count += 1

    sys.setprofile(tick)
    try:
        html(text)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("run", ["[", "[[a", "[a](", "*a _b ", "> ", "- ", "{", "`a``", "<", "~~a ", "[a](<"])
def test_nasty_text_costs_no_more_than_its_length(run):
    assert calls(run * 800) < 5 * calls(run * 200)


def test_a_wide_table_is_not_padded_with_cells():
    text = "|a" * 200 + "\n" + "|-" * 200 + "\n" + "|b\n" * 200
    assert len(html(text)) < 5 * len(text)
