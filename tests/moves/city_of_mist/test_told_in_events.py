"""What reads the log goes by its events, and what the log says is what happened."""

import re

import pytest

from moves.city_of_mist.selectors.rulebook import BUILT_IN
from tests.sessions.test_recap import parts


def offered(cast, word):
    return word in cast.ana.browser().get(cast.vera["url"]).text or word in cast.mc.browser().get(cast.root).text


def test_words_that_only_look_like_a_rise_bring_no_offer(cast):
    cast.mc.give(cast.vera, "bruised-3")
    cast.ben.post("notes", text="I bet Vera becomes bruised-3")
    cast.ben.post("findings", answer="Vera becomes bruised-3")
    assert not offered(cast, "battered")


def test_only_the_status_that_rose_is_offered_a_word(cast):
    cast.mc.give(cast.vera, "bruised-3")
    twin = cast.mc.post("characters", name="Vera's twin")
    for _ in range(2):
        cast.mc.give(twin, "bruised-2")
    assert "Call it <bdi>battered" not in cast.ana.browser().get(cast.vera["url"]).text
    assert "Call it <bdi>battered" in cast.mc.browser().get(twin["url"]).text


def test_a_pip_or_an_undone_rise_brings_no_offer(cast):
    cast.mc.give(cast.vera, "bruised-3")
    cast.mc.give(cast.vera, "bruised-1")
    assert not offered(cast, "battered")
    cast.mc.give(cast.vera, "bruised-3")
    assert offered(cast, "<bdi>broken")
    cast.mc.undo()
    assert not offered(cast, "<bdi>broken")


def test_a_hidden_status_isnt_suggested_because_a_seen_one_has_like_words(cast):
    danger = cast.danger("A cursed-2 idol", spectrums=())
    cast.mc.give(danger, "cursed-2", hidden=True, duration="temporary")
    cast.mc.give(danger, "lit-1", duration="temporary")
    cast.mc.post(f"scenes/{cast.mc.sheets('scene')[0]['id']}/end")
    assert "cursed-2" in cast.mc.get("status-names")["names"]
    assert {"cursed-2", "lit-1"} & set(cast.ana.get("status-names")["names"]) == {"lit-1"}


@pytest.mark.parametrize(
    ("blows", "code", "told"),
    [
        ("2 1", "status-marked", "Vera takes on fire-1: on fire-2 gains 1 pip."),
        ("4 1 2", "status-marked", "Vera takes on fire-2: on fire-4 gains 2 pips."),
        ("2 1 2", "status-stacked", "Vera takes on fire-2: on fire-2 becomes on fire-3 with 1 pip."),
        ("6 2", "status-unmoved", "Vera takes on fire-2: on fire-6 stays as it is."),
    ],
)
def test_the_log_says_what_a_blow_did(cast, blows, code, told):
    for tier in blows.split():
        status = cast.mc.give(cast.vera, f"on fire-{tier}")
    entry = cast.ana.last_entry()
    (event,) = entry["events"]
    assert (entry["text"], event["code"], event["about"][0]) == (told, code, status["id"])
    assert (event["name"], event["tier"]) == ("on fire", status["tier"])


def test_the_board_says_when_a_question_was_answered_aloud(cast):
    def board():
        page = cast.spectator.browser().get(f"{cast.root}board").text + cast.ana.browser().get(f"{cast.root}board").text
        return page.count("Answered aloud."), "No answer yet" in page

    cast.mc.post(f"sheets/{cast.vera['id']}/clues", amount=1)
    finding = cast.ana.post(f"clues/{cast.ana.sheet(cast.vera)['clues'][0]['id']}/spend", question="Who?")
    assert board() == (0, True)
    assert cast.mc.post(f"findings/{finding['id']}/answer")["aloud"]
    assert board() == (2, False)
    cast.mc.undo()
    assert board() == (0, True)
    cast.mc.post(f"findings/{finding['id']}/answer")
    cast.ana.patch(f"findings/{finding['id']}", answer="The ferryman.")
    assert board() == (0, False)


@pytest.mark.parametrize("how", ["one blow", "stacking", "by hand", "a lower limit"])
def test_a_win_goes_back_with_what_earned_it(cast, how):
    danger = cast.danger()
    status = None if how == "one blow" else cast.mc.give(danger, "shot-3")
    session = cast.mc.post("sessions")
    before = parts(cast.ana, session)
    if how == "by hand":
        cast.mc.patch(f"statuses/{status['id']}", tier=4)
    elif how == "a lower limit":
        cast.mc.patch(f"spectrums/{danger['spectrums'][0]['id']}", limit=3)
    else:
        cast.mc.give(danger, "shot-3" if status else "shot-4")
    blow = cast.mc.last_entry()["seq"]
    cast.mc.post(f"dangers/{danger['id']}/leave", overcome=True)
    assert "Gunman is overcome, and leaves play." in parts(cast.ana, session)["Dangers"]

    together = cast.mc.undo(blow, expect=409)["error"]["fields"]["together"]
    cast.mc.post(f"log/{blow}/undo", together=list(map(int, together)))
    assert parts(cast.ana, session) == before


def test_being_taken_out_and_resting_are_in_the_recap(cast):
    session = cast.mc.post("sessions")
    status = cast.mc.give(cast.vera, "shot-5")
    cast.mc.patch(f"statuses/{cast.mc.give(cast.max, 'cut-1')['id']}", tier=5)
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts('montage')[0]['id']}/montage", pick="heal")
    cast.mc.post(f"prompts/{cast.mc.prompts('healing')[0]['id']}/heal", tiers={status["id"]: 2})
    assert parts(cast.spectator, session)["Who changed"] == [
        "Vera takes shot-5. Vera is OUT.",
        "Max: cut-1 is set to cut-5. Max is OUT.",
        "In the Montage, Vera rests, for as much good as the MC allows.",
        "Vera has rested. Vera: shot-5 drops to shot-3.",
    ]


def test_a_late_session_end_answer_is_filed_under_its_own_session(cast):
    first = cast.mc.post("sessions")
    cast.mc.post(f"sessions/{first['id']}/end")
    second = cast.mc.post("sessions")
    theme = cast.vera["themes"][0]["id"]
    cast.ana.post(f"prompts/{cast.ana.prompts('session-end')[0]['id']}/session-end", theme=theme, flipside="Dark")
    assert parts(cast.ana, first)["Who changed"] == ["Vera looks back on the session. The flipside of “Lantern”: Dark"]
    assert "Who changed" not in parts(cast.ana, second)


def test_the_log_calls_nobody_you(cast):
    """Everyone reads it, and only one of them rolled."""
    cast.ana.roll(cast.vera, "change-the-game", dice=[4, 4])
    assert "It earns Juice." in cast.ben.last_entry()["text"]
    told = [outcome.told or outcome.text for move in BUILT_IN.values() for outcome in move.outcomes.values()]
    assert [text for text in told if re.search(r"(?i)\byour?\b", text)] == []
