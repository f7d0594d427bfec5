import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions.webhooks.messages import LINE_LENGTH, inert, lines_of
from tests.cast import ids
from tests.discord import send_what_is_due
from tests.markers import Planter, found_in
from tests.power_world import heroes_table, roll
from tests.test_power_world_secrecy import plant
from tests.test_secrecy import speaking_as


def as_shown(text):
    return re.sub(r"\\([^\w\s]|_)", r"\1", text).replace("\u200b", "")


def test_a_roll_says_who_the_move_the_dice_the_terms_and_the_outcome(cast, connected):
    cast.ana.roll(cast.vera, "sneak-around", tags=ids(cast.vera, "glow", "flare", "moths"), dice=[4, 5])
    cast.ana.roll(cast.vera, "sneak-around", dice=[1, 2])
    cast.ana.roll(cast.vera, "sneak-around", burn=ids(cast.vera, "glow")[0])
    send_what_is_due()
    assert [line for line in connected.lines if line[0] in "*>"] == [
        "**Vera rolls real dice for Sneak Around: 10, a full hit (10+).**",
        "> Dice 4 + 5 · Power 1: +1 glow, +1 flare, -1 moths",
        "**Vera rolls real dice for Sneak Around: 3, a miss.**",
        "> Dice 1 + 2 · Power 0",
        "**Vera burns a tag for Sneak Around: 10, a full hit (10+).**",
        "> Power 3: +3 glow",
    ]


def test_a_heros_roll_and_its_undo(db, channel):
    cast = heroes_table()
    cast.mc.post("webhook", url=channel.url, sends="rolls")
    roll(cast.ana, cast.volt, spend_pp=1, dice=[2, 5, 3])
    seq = cast.mc.last_entry()["seq"]
    cast.ana.post("notes", text="Not a roll")
    cast.ana.undo()
    cast.mc.undo(seq)
    send_what_is_due()
    assert channel.posted[0] == "Lamplight will post here the rolls in “Night Shift”."
    rolled = "Volt rolls real dice for Might at score 3: 2, 5, 3, a complication."
    assert channel.lines[:2] == [f"**{rolled}**", "> Score 3: +2 Might, +1 for 1 PP"]
    assert channel.lines[-1].startswith(f"Undid: {rolled}")
    assert "Not a roll" not in str(channel.lines)


def test_no_message_holds_a_marker(cast, connected):
    planted = Planter(speaking_as(cast.mc), speaking_as(cast.ben), cast.ben.seat.id, cast.max["id"]).plant()
    send_what_is_due()
    assert planted
    assert found_in(str([body for *_, body in connected.requests])) == set()
    assert "A man in grey takes cut-2" in " ".join(connected.lines)

    # The search can find one.
    cast.mc.post("notes", text=min(planted))
    send_what_is_due()
    assert found_in(str(connected.posted)) == {min(planted)}


def test_nor_does_one_from_the_second_game(db, channel):
    cast = heroes_table()
    cast.mc.post("webhook", url=channel.url)
    plant(cast)
    send_what_is_due()
    assert "zz" not in str(channel.posted)
    assert "Volt rolls" in str(channel.posted)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Vera takes cut-2: a hit (7-9).", "Vera takes cut-2: a hit (7-9)."),
        ("@everyone <@1> <#2> <t:3>", "@\u200beveryone \\<@\u200b1\\> \\<\\#2\\> \\<t\\:3\\>"),
        ("**a** _b_ ~~c~~ ||d|| `e` \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` \\"),
        ("[here](https://a.example) :smile:", r"\[here\](https\://a.example) \:smile:"),
        ("Discord.gg/abc", "Discord\u200b.gg/abc"),
        ("# big", r"\# big"),
        ("-# small", r"\-\# small"),
        ("> quote", r"\> quote"),
        ("1. first", r"1\. first"),
    ],
)
def test_markup_is_made_inert(typed, sent):
    assert inert(typed) == sent


@given(st.text("\\*_~`|<>[]#:-+@1. a😀", max_size=30))
def test_it_reads_as_it_was_typed_and_at_most_doubles(typed):
    assert as_shown(inert(typed)) == typed
    assert len(inert(typed).encode("utf-16-le")) <= 4 * len(typed)


def test_every_line_is_inert_and_nothing_can_ping_or_preview(cast, connected):
    cast.ana.post("notes", text="@here\n  - item\n\n**Vera rolls 12**")
    send_what_is_due()
    assert connected.lines == ["Ana: @\u200bhere", r"\- item", r"\*\*Vera rolls 12\*\*"]
    for path, headers, body in connected.requests:
        assert (body["allowed_mentions"], body["flags"]) == ({"parse": []}, 4)
        assert path.endswith("?wait=true")
        assert headers["User-Agent"].startswith("DiscordBot (")


@pytest.mark.parametrize("text", ["*" * 4000, "😀" * 4000, "word " * 799 + "end", "#\n" * 1999 + "#"], ids=range(4))
def test_the_longest_note_arrives_whole_between_its_neighbours(cast, connected, text):
    for each in ("before", text, "after"):
        cast.ana.post("notes", text=each)
    send_what_is_due()
    assert len(connected.posted) == len(connected.requests) > 3
    assert "".join(as_shown("".join(connected.lines)).split()) == "".join(f"Ana:before Ana:{text} Ana:after".split())


def test_an_endless_entry_is_cut_and_says_so(cast):
    lines = lines_of(cast.campaign.game, [{"code": "text", "params": {"text": "x" * 1000 * LINE_LENGTH}}])
    assert (len(lines), lines[-1]) == (12, "… The rest is in Lamplight's log.")
