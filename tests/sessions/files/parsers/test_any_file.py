import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from sessions.files.parsers import Limits, OwnFile, ReadError, read
from tests.sessions.files.parsers.files import CHARACTER, DANGER, LADDERS, STAT_BLOCK, actor, item

TEXTS = {
    "foundry": json.dumps(CHARACTER, indent=1, ensure_ascii=False),
    "stat block": STAT_BLOCK.replace("★", "*"),
    "ladders": LADDERS,
}


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends_make_no_difference(kind, line_end, encoding):
    assert read(TEXTS[kind].replace("\n", line_end).encode(encoding)) == read(TEXTS[kind])


@pytest.mark.parametrize("name", ["匙丑看疆", "é ★ x", "Łódź", "Ворон", "🦊"])
def test_utf8_is_never_taken_for_another_encoding(name):
    assert read(json.dumps(DANGER | {"name": name}, indent=1, ensure_ascii=False).encode()).sheets[0].name == name
    assert read(f"{name} **\nHURT 3".encode()).sheets[0].name == name


def test_our_own_format_is_handed_back_untouched():
    content = {"format": "lamplight-campaign", "version": 9, "actors": ["<b>a</b>\r\n"]}
    assert read(json.dumps(content).encode("utf-16")) == OwnFile(format="lamplight-campaign", content=content)


@pytest.mark.parametrize("name", ["Cha\x00ron", "Cha\ud800ron"])
@pytest.mark.parametrize("escaped", [True, False])
def test_what_no_database_stores_is_removed_with_a_warning(name, escaped):
    found = read(json.dumps(DANGER | {"name": name}, ensure_ascii=escaped))
    assert found.sheets[0].name == "Charon"
    assert "removed" in found.warnings[0].message


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b" \r\n", "it is empty"),
        (b"%PDF-1.7\n" + bytes(range(256)) * 9, "isn't text"),
        (b"PK\x03\x04" + bytes(range(256)) * 9, "isn't text"),
        ("Dear diary,\nnothing happened.", "“Dear diary, nothing happened.”: it isn't a Lamplight export"),
        ('{"name": "a",\n"type": "thr', "Line 2, column 9: the JSON stops short"),
        ('{}\n{"name" 1}', "Line 2, column 9: this isn't valid JSON"),
        ('// mine\n{"name": "a"}', "Line 1: .* outside the JSON"),
        ('{"items": [{"tier": NaN}]}', r"at items\[0\].tier: NaN"),
        ('{"tier": 1e999}', "at tier: this number"),
        ('{"tier": ' + "9" * 5000 + "}", "limit of 30 digits"),
        ('{"name": "a", "name": "b"}', "at name: .* twice"),
        ("[" * 41 + "]" * 41, "limit of 40 levels"),
        ("[" * 100_000, "limit of 40 levels"),
        ("[]", "no actors"),
        ("[1]", "Actor 1: this isn't a set of fields"),
        (json.dumps(actor("crew", 7)), "item 1 isn't"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_the_cause_and_the_place(source, message):
    with pytest.raises(ReadError, match=message):
        read(source)


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        *(
            (limit, json.dumps([CHARACTER, DANGER]))
            for limit in ("file_bytes", "json_values", "foundry_items", "sheets")
        ),
        *((limit, json.dumps(CHARACTER)) for limit in ("tags", "batches")),
        *((limit, STAT_BLOCK) for limit in ("plain_characters", "plain_lines", "spectrums", "moves")),
        ("ladders", LADDERS),
    ],
    ids=lambda value: value[:16],
)
def test_a_limit_is_stated_when_it_is_passed(limit, text):
    with pytest.raises(ReadError, match=r"limit (is|of) 1\b"):
        read(text, Limits(**{limit: 1}))


@pytest.mark.parametrize(
    "piece", ["<", "<a ", '<a b="', "<div>", "<!--", "&#1", "@Ab[", "★", "★ ", "A ", "A 1 ", " \n"]
)
def test_repetition_does_not_stall_a_reader(piece):
    run = piece * 100_000
    started = time.process_time()
    for text in (f"Crow ★\n{run}x", json.dumps(actor("threat", item("gmmove", "Caw", description=f"<p>{run}x")))):
        try:
            assert read(text).sheets
        except ReadError as error:
            assert error.cause  # noqa: PT017 (either outcome is fine)
    assert time.process_time() - started < 5


def test_the_readers_need_no_django():
    script = "import sys, sessions.files.parsers; print('django' in sys.modules)"
    root = Path(__file__).parents[4]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "False"
