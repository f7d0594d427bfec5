import re

import pytest

from tests.cast import ids, tag


def dialog(cast, caller):
    """Its words, and the sequence number that its button undoes."""
    page = caller.browser().get(cast.campaign.url("undo_dialog")).text
    return page, [int(seq) for seq in re.findall(r"do/log/(\d+)/undo", page)]


def redo_offered(cast, caller):
    page = caller.browser().get(cast.root, follow=True).text
    return [int(seq) for seq in re.findall(r'id="redo"[^>]*do/log/(\d+)/undo', page)]


def test_it_names_the_entry_and_its_author_and_undoes_that_one_whatever_came_since(cast):
    cast.ana.give(cast.vera, "wet-1")
    page, (seq,) = dialog(cast, cast.mc)
    assert "Vera takes wet-1." in page
    assert "<bdi>Ana</bdi>" in page
    cast.ben.give(cast.max, "cold-1")
    cast.mc.undo(seq)
    assert (cast.mc.statuses(cast.vera), cast.mc.statuses(cast.max)) == ([], ["cold-1"])


def test_a_character_that_was_undone_is_one_tap_away(cast):
    cy = cast.join("Cy")
    made = cy.post("characters", name="Late")
    page, (seq,) = dialog(cast, cy)
    assert "Late" in page
    cy.undo(seq)
    cast.ben.post("notes", text="Where did they go?")
    assert redo_offered(cast, cast.ben) == []
    cy.undo(*redo_offered(cast, cy))
    assert (cy.sheet(made), redo_offered(cast, cy)) == (made, [])


def test_undoing_twice_goes_further_back(cast):
    for name in ("wet-1", "cold-1"):
        cast.ana.give(cast.vera, name)
    for _ in range(2):
        cast.ana.undo(*dialog(cast, cast.ana)[1])
    assert cast.ana.statuses(cast.vera) == []


def test_what_cant_be_undone_is_said_before_anything_older_is_offered(cast):
    cast.mc.give(cast.vera, "wet-1")
    older = cast.mc.last_entry()["seq"]
    cast.mc.delete(f"seats/{cast.ben.seat.id}")
    page, offered = dialog(cast, cast.mc)
    places = [page.index(words) for words in ("Ben leaves", "seats and links can", "wet-1", "Undo the earlier one")]
    assert (places, offered) == (sorted(places), [older])


def test_the_dialog_of_a_screen_that_is_passed_round_names_no_secret(cast):
    cast.mc.give(cast.vera, "zzcursed-2", hidden=True)
    veiled = cast.mc.browser()
    veiled.cookies["veiled"] = cast.campaign.id
    assert "zzcursed" in dialog(cast, cast.mc)[0]
    assert "zzcursed" not in veiled.get(cast.campaign.url("undo_dialog")).text


def test_a_burn_cant_be_undone_from_under_a_later_one(cast):
    (glow,) = ids(cast.vera, "glow")
    cast.ana.post(f"tags/{glow}/burn")
    first = cast.ana.last_entry()["seq"]
    cast.ana.post(f"tags/{glow}/recover")
    cast.ana.roll(cast.vera, burn=glow)
    refusal = cast.mc.undo(first, expect=409)["error"]
    assert ("recovers “glow”" in refusal["message"], len(refusal["fields"]["together"])) == (True, 2)
    assert tag(cast.ana.sheet(cast.vera), "glow")["burnt"]


@pytest.mark.parametrize(("name", "values"), [("mythos", ["Sphinx", "Fox", "Sphinx"]), ("build_up", [1, 2, 1])])
def test_a_value_that_came_round_again_is_still_in_the_way(cast, name, values):
    seqs = []
    for value in values:
        cast.ana.patch(f"sheets/{cast.vera['id']}", **{name: value})
        seqs.append(cast.ana.last_entry()["seq"])
    assert cast.ana.undo(seqs[0], expect=409)["error"]["fields"]["together"] == list(map(str, seqs[1:]))
    for seq in reversed(seqs):
        cast.ana.undo(seq)
    assert cast.ana.sheet(cast.vera) == cast.vera


def test_nothing_is_offered_that_only_the_mc_could_clear_the_way_for(cast):
    cast.ana.give(cast.vera, "wet-1")
    own = cast.ana.last_entry()["seq"]
    cast.mc.give(cast.vera, "wet-2")
    page, offered = dialog(cast, cast.ana)
    assert (own in offered, "The MC can undo both." in page) == (False, True)
    assert "The MC can undo both." in cast.ana.undo(own, expect=409)["error"]["message"]
