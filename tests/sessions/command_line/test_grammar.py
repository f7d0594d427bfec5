import pytest

from sessions.command_line.grammar import number, readings, written_out
from sessions.command_line.names import BEGUN, WHOLE, WORDS, fit


@pytest.mark.parametrize(
    ("form", "line", "read"),
    [
        ("{who} {status}", "odile bruised-2", [("odile", "bruised-2")]),
        ("{who} {status}", "  odile\u00a0 bruised 2 ", [("odile", "bruised 2")]),
        ("{who} {status}", "odile bruised–2", [("odile", "bruised–2")]),
        ("{who} {status}", "odile badly hurt-2", [("odile", "badly hurt-2"), ("odile badly", "hurt-2")]),
        ("{who} {status}", "odile bruised", []),
        ("{who} {status}", "bruised-2", []),
        ("{who} {status}", "thug 2", []),
        ("{who} {status}", "odile -bruised-1", []),
        ("{who} {status}", "odile +wet-1", []),
        ("+{text}", "+thick fog", [("thick fog",)]),
        ("+{text}", "+ thick fog", [("thick fog",)]),
        ("+{text}", "+", []),
        ("+{text}", "thick fog", []),
        ("{who} -{thing}", "odile —wet", [("odile", "wet")]),
        ("{who} -{thing}", "odile -", [("odile", "")]),
        ("{text} x{count}", "thug x3", [("thug", "3")]),
        ("{text} x{count}", "ferry tough × 12", [("ferry tough", "12")]),
        ("{text} x{count}", "thug X3", [("thug", "3")]),
        ("{text} x{count}", "thug xavier", []),
        ("{text} x{count}", "thug x²", []),
        ("{text} x{count}", "x3", []),
        ("{who} {amount} clues|clue", "odile −1 CLUE", [("odile", "−1")]),
        ("{who} {amount} clues|clue", "odile 2 clues", [("odile", "2")]),
        ("{who} {amount} clues|clue", "odile 2 clu", []),
        ("reveal {thing}", "Reveal", [("",)]),
        ("start session", "start session", [()]),
        ("start session", "start session now", []),
        ("{text}", "", []),
    ],
)
def test_a_line_is_read_by_a_form(form, line, read):
    assert [tuple(slots.values()) for slots in readings(form, line)] == read


def test_numbers_take_any_dash():
    assert [number(each) for each in ("2", "+2", "-2", "−2", "–2")] == [2, 2, -2, -2, -2]


@pytest.mark.parametrize(
    ("typed", "name", "closeness"),
    [
        ("odile marsh", "Odile Marsh", WHOLE),
        ("ZOE", "Zoë", WHOLE),
        ("zoë", "Zoe\u0308", WHOLE),
        ("soren", "Søren", WHOLE),
        ("oneil", "O’Neil", WHOLE),
        ("mr hale", "Mr. Hale", WHOLE),
        ("🔥", "🔥", WHOLE),
        ("marsh", "Odile Marsh", WORDS),
        ("luc", "Jean-Luc", WORDS),
        ("", "Odile", WORDS),
        ("od", "Odile Marsh", BEGUN),
        ("m od", "Odile Marsh", BEGUN),
        ("m mar", "Mary Moss", BEGUN),
        ("ОЛЬ", "Ольга", BEGUN),
        ("dile", "Odile", None),
        ("od od", "Odile Marsh", None),
        ("-odile", "Odile", None),
        ("...", "Odile", None),
    ],
)
def test_a_name_is_forgiven(typed, name, closeness):
    assert getattr(fit(typed, name), "closeness", None) == closeness


@pytest.mark.parametrize(
    ("form", "values", "line"),
    [
        ("{who} +{text}", {"who": "Odile", "text": "a key"}, "Odile +a key"),
        ("{who} +{text}", {"who": "Odile"}, "Odile +"),
        ("{who} burns|burn {thing}", {"who": "Odile"}, "Odile burns "),
        ("{text} x{count}", {}, ""),
        ("montage", {}, "montage"),
    ],
)
def test_a_form_is_written_out_as_far_as_it_is_known(form, values, line):
    assert written_out(form, values) == line
