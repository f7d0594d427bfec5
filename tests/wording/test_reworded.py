"""No logic reads a sentence: with every one reworded to nonsense, a table plays out the same."""

import re

import pytest

from campaigns.history.events import EVENTS
from tests.cast import Cast, ids
from tests.power_world import GAME, add_heroes, roll

BUTTON = re.compile(r"<(?:button|form)\s[^>]*hx-(?:post|get)=\"([^\"]*)\"")


def city_of_mist():
    cast = Cast()
    scene = cast.mc.post("scenes", name="The docks", prepared=True)
    gunman = cast.danger(scene=scene["id"])
    session = cast.mc.post("sessions")
    cast.mc.post(f"scenes/{scene['id']}/open")
    clue = cast.mc.post(f"scenes/{scene['id']}/handouts", text="The curse is overcome: by salt")
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    cast.ana.roll(cast.vera, tags=ids(cast.vera, "glow"), dice=[1, 1])
    cast.mc.give(gunman, "stabbed-4")
    cast.mc.post("statuses", targets=[cast.vera["id"], cast.max["id"]], name="wet-1")
    cast.mc.give(cast.max, "drowned-5")
    cast.ana.post("notes", text="I bet Vera becomes bruised-3")
    cast.mc.give(cast.vera, "bruised-2")
    cast.mc.give(cast.vera, "bruised-2")
    cast.ana.post("findings", answer="Nobody saw.")
    cast.ana.undo()
    return cast, session, [cast.vera, cast.max, gunman], "glow"


def power_world():
    cast = add_heroes(Cast(GAME, characters=False))
    session = cast.mc.post("sessions")
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    cast.mc.post(f"rolls/{failed['id']}/narrate", text="The rope frays.")
    cast.ben.post(f"sheets/{cast.moth['id']}/injuries", name="singed")
    cast.ana.post("notes", text="Undid: nothing")
    cast.ana.undo()
    return cast, session, [cast.volt, cast.moth], "Might"


def outcome(cast, session, sheets, rolled):
    def seqs(caller, query):
        return [entry["seq"] for entry in caller.get(f"log?{query}")["entries"]]

    return {
        who: {
            "recap": {
                part["key"]: [each["seq"] for each in part["moments"]]
                for part in caller.get(f"sessions/{session['id']}/recap")["parts"]
            },
            "filters": [seqs(caller, f"sheet={sheet['id']}") for sheet in sheets],
            "search": seqs(caller, f"kind=roll&search={rolled}"),
            "offers": BUTTON.findall(re.sub("[0-9a-f]{18}", "ID", caller.browser().get(cast.root, follow=True).text)),
            "suggestions": caller.send("GET", "status-names").json().get("names"),
        }
        for who, caller in {"mc": cast.mc, "ana": cast.ana, "spectator": cast.spectator}.items()
    }


@pytest.mark.parametrize("play", [city_of_mist, power_world])
def test_recaps_filters_and_offers_come_out_the_same(db, monkeypatch, play):
    worded = outcome(*play())
    for kind in EVENTS.values():
        monkeypatch.setattr(kind, "sentence", "Brillig.")
    table = play()
    assert {entry["text"].replace("Brillig.", "").strip() for entry in table[0].mc.get("log")["entries"]} == {""}
    assert outcome(*table) == worded
    assert len(worded["mc"]["recap"]) >= 2
    assert all(worded["mc"]["filters"])
    assert worded["ana"]["search"]
