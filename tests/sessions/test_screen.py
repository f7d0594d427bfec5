"""What the MC puts on the shared screen, and what the screen tells."""

import pytest

from sessions.views.screen import monogram
from tests.cast import Cast
from tests.routes.screen import revealed


def tv(cast):
    return cast.spectator.browser().get(cast.root).text


def test_a_handout_goes_up_without_its_secrets_and_comes_down(cast):
    shown = cast.mc.post("screen", **revealed(cast))
    assert (shown["exhibit"]["title"], shown["exhibit"]["text"].strip()) == ("Ticket", "One way.")
    assert cast.mc.get("screen") == cast.spectator.get("screen") == {"exhibit": shown["exhibit"]}
    assert "is-handout" in tv(cast)
    assert "Forged" not in tv(cast)
    cast.mc.post("screen/clear")
    assert "is-handout" not in tv(cast)
    cast.mc.undo()
    assert "is-handout" in tv(cast)


def test_a_handout_that_is_hidden_again_or_deleted_leaves_the_screen(cast):
    handout = revealed(cast)["handout"]
    cast.mc.post("screen", handout=handout)
    cast.mc.patch(f"handouts/{handout}", hidden=True)
    assert cast.mc.get("screen") == {"exhibit": None}
    assert "is-handout" not in tv(cast)
    assert "Reveal it first" in cast.mc.post("screen", expect=409, handout=handout)["error"]["message"]
    cast.mc.patch(f"handouts/{handout}", hidden=False)
    cast.mc.delete(f"handouts/{handout}")
    assert cast.mc.get("screen") == {"exhibit": None}
    cast.mc.undo()
    assert cast.mc.get("screen")["exhibit"]["handout"] == handout


def test_the_board_shows_nothing_private_and_a_second_tap_logs_nothing(cast):
    cast.ana.post("findings", answer="The mayor lied")
    cast.ana.post("findings", answer="I did it", private=True)
    assert cast.mc.post("screen", what="board")["exhibit"]["slips"] == [{"heading": "", "lines": ["The mayor lied"]}]
    last = cast.mc.last_entry()["seq"]
    cast.mc.post("screen", what="board")
    assert cast.mc.last_entry()["seq"] == last


def test_previously_recalls_the_last_session_that_ended(cast):
    session = cast.mc.post("sessions")["id"]
    cast.mc.post("screen", expect=409, what="previously")
    cast.mc.post("scenes", name="The morgue")
    cast.mc.post("scenes", name="The lair", prepared=True)
    cast.ana.post("notes", text="The drawer is empty.")
    cast.mc.patch(f"sessions/{session}", summary="The body walked.")
    cast.mc.post(f"sessions/{session}/end")
    cast.mc.post("sessions")
    shown = cast.mc.post("screen", what="previously")["exhibit"]
    assert shown["text"] == "The body walked."
    assert "The morgue" in str(shown["slips"])
    assert "The lair" not in str(shown)


def test_what_cant_be_shown_is_refused(cast):
    cast.mc.post("screen", expect=400)
    cast.mc.post("screen", expect=400, what="board", **revealed(cast))
    Cast("power-world", characters=False).mc.post("screen", expect=409, what="board")


def test_a_roll_has_the_middle_until_it_is_undone_or_the_scene_changes(cast):
    cast.ana.roll(cast.vera, dice=[6, 5])
    assert tv(cast).count('class="die"') == 2
    cast.mc.undo()
    assert 'class="die"' not in tv(cast)
    cast.ana.roll(cast.vera, dice=[6, 5])
    cast.mc.post("scenes", name="The morgue")
    assert 'class="die"' not in tv(cast)


@pytest.mark.parametrize(
    ("name", "mark"), [("Vera", "V"), ("Ida “Ace” van Dorn", "ID"), ("???", "?"), ("李 明", "李明")]
)
def test_monograms(name, mark):
    assert monogram(name) == mark


@pytest.mark.parametrize("game", ["city-of-mist", "power-world", "legend-in-the-mist"])
def test_the_screen_shows_the_people_who_are_seen_in_the_scene(db, game):
    cast = Cast(game, characters=False)
    scene = cast.mc.post("scenes", name="Ticket office")["id"]
    for alias, hidden in (("The clerk", False), ("The lurker", True)):
        person = cast.mc.post("people", name=f"True name of {alias}", alias=alias)["id"]
        cast.mc.post(f"scenes/{scene}/cast", sheet=person, hidden=hidden)
    page = tv(cast)
    assert 'class="threat is-person" aria-label="The clerk"' in page
    assert "lurker" not in page
    assert "True name" not in page
