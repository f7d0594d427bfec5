"""A whisper stays flagged for the seat that it is to, on any device, until that seat has read it."""

import re


def unread(caller, cast, path=""):
    found = re.search(r'data-unread="(\d+)"', caller.browser().get(cast.root + path, follow=True).text)
    return int(found[1]) if found else 0


def test_it_is_flagged_for_its_hearer_alone_however_much_follows(cast):
    cast.mc.post("notes", text="zzferry", to=cast.ben.seat.id)
    cast.mc.post("notes", text="Mine.", private=True)
    for _ in range(35):
        cast.ana.post("notes", text="Chatter.")
    assert [unread(each, cast) for each in (cast.ben, cast.ana, cast.mc, cast.spectator)] == [1, 0, 0, 0]
    assert unread(cast.ben, cast, "log") == 1
    told = ["zzferry" in each.browser().get(f"{cast.root}whispers").text for each in (cast.ben, cast.ana)]
    assert told == [True, False]


def test_reading_clears_only_what_was_shown(cast):
    first, second = (each.post("notes", text="Psst.", private=True) for each in (cast.ana, cast.ben))
    cast.mc.post("whispers/read", seq=first["seq"])
    assert unread(cast.mc, cast) == 1
    cast.mc.post("whispers/read", seq=second["seq"] + 100)
    assert (unread(cast.mc, cast), cast.mc.seat.unread_from) == (0, 0)
    assert cast.mc.last_entry()["seq"] == second["seq"]


def test_one_that_is_undone_is_not_flagged(cast):
    cast.mc.post("notes", text="Wrong ear.", to=cast.ben.seat.id)
    cast.mc.undo()
    assert unread(cast.ben, cast) == 0


def test_a_private_answer_to_a_clue_is_flagged_for_whoever_asked(cast):
    def answer(**given):
        cast.mc.post(f"findings/{cast.ana.post(f'clues/{clues}/spend')['id']}/answer", **given)
        return [unread(each, cast) for each in (cast.ana, cast.ben, cast.mc)]

    cast.mc.post(f"sheets/{cast.vera['id']}/clues", amount=3)
    clues = cast.ana.sheet(cast.vera)["clues"][0]["id"]
    assert answer(answer="At midnight.") == answer(private=True) == [0, 0, 0]
    assert answer(answer="zzferry", private=True) == [1, 0, 0]
    assert "zzferry" in cast.ana.browser().get(f"{cast.root}whispers").text
