"""People, casts and clocks."""

from tests.cases.test_cases import names


def on_stage(caller, cast):
    page = caller.browser().get(cast.root, follow=True).text
    return "The sexton" in page.partition('data-slot="scene"')[2].partition('data-slot="log"')[0]


def test_a_person_is_unseen_until_met_and_known_from_then_on(cast, mystery):
    sexton = mystery.sexton
    assert (sexton["kind"], cast.ana.get("people")["people"]) == ("person", [])
    cast.ana.get(f"sheets/{sexton['id']}", expect=404)
    mystery.visit(mystery.quay)
    assert "A new face: The sexton." in cast.ana.last_entry()["text"]
    cast.mc.post(f"sheets/{sexton['id']}/effects", effect="a: frightened-2")
    assert on_stage(cast.ana, cast)

    mystery.visit(mystery.belfry)
    assert not on_stage(cast.ana, cast)
    assert (cast.ana.sheet(sexton)["name"], cast.ana.statuses(sexton)) == ("The sexton", ["frightened-2"])
    assert mystery.put(sexton, mystery.belfry)["cast"] == [sexton["id"]]
    assert names(cast.mc.sheets("person")) == ["Abel Finch"]
    cast.mc.delete(f"scenes/{mystery.belfry['id']}/cast/{sexton['id']}")
    cast.mc.delete(f"scenes/{mystery.quay['id']}/cast/{sexton['id']}")
    assert names(cast.ana.get(mystery.path)["people"]) == ["The sexton"]


def test_where_an_old_acquaintance_lurks_or_waits_is_secret(cast, mystery):
    mystery.visit(mystery.quay)
    mystery.visit(mystery.belfry)
    mystery.visit(mystery.crypt)
    other = cast.mc.post("cases", name="High Water")
    cast.mc.post(f"cases/{other['id']}/open")

    def known():
        return [cast.ana.get(path) for path in ("log", mystery.path, f"cases/{other['id']}")], cast.ana.sheets()

    before = known()
    mystery.put(mystery.sexton, mystery.crypt, hidden=True)
    mystery.put(mystery.sexton, mystery.belfry)
    cast.mc.post(f"cases/{other['id']}/people", person=mystery.sexton["id"])
    assert known()[1:] == before[1:]
    assert (known()[0][0]["entries"], known()[0][1:]) == (before[0][0]["entries"], before[0][1:])
    assert (cast.ana.sheet(mystery.belfry)["cast"], on_stage(cast.ana, cast)) == ([], False)

    mystery.put(mystery.sexton, mystery.crypt)
    assert (cast.ana.last_entry()["text"], on_stage(cast.ana, cast)) == ("The sexton is here.", True)


def test_a_first_meeting_cannot_be_undone_under_a_later_one(cast, mystery):
    docks, morgue = (cast.mc.post("scenes", name=name) for name in ("Docks", "Morgue"))
    mystery.put(mystery.sexton, docks)
    first = cast.mc.last_entry()["seq"]
    mystery.put(mystery.sexton, morgue)
    cast.mc.undo(first, expect=409)
    cast.mc.undo()
    cast.mc.undo(first)
    assert cast.ana.get("people")["people"] == []


def test_a_character_is_in_one_open_scene_at_a_time(cast, mystery):
    mystery.visit(mystery.quay)
    mystery.visit(mystery.belfry, beside=True)
    for scene in (mystery.quay, mystery.belfry):
        mystery.put(cast.vera, scene)
    casts = [cast.ana.sheet(scene)["cast"] for scene in (mystery.quay, mystery.belfry)]
    assert casts == [[mystery.sexton["id"]], [cast.vera["id"]]]


def test_a_danger_becomes_a_person_with_all_that_is_on_it(cast, mystery):
    mystery.visit(mystery.quay)
    gunman = cast.danger()
    cast.mc.post(f"sheets/{gunman['id']}/effects", effect="a: limping-1")
    assert cast.mc.post(f"dangers/{gunman['id']}/person")["id"] in cast.ana.sheet(mystery.quay)["cast"]
    mystery.visit(mystery.belfry)
    mystery.put(gunman, mystery.belfry)
    assert (cast.ana.sheet(gunman)["kind"], cast.ana.statuses(gunman)) == ("person", ["limping-1"])

    roll = cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[4, 4], target=gunman["id"])
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["harder"], status="hurt")
    assert cast.mc.sheet(gunman)["spectrums"][0]["tier"] > 0


def test_a_danger_that_was_never_seen_makes_a_person_who_was_never_met(cast, mystery):
    for more in ({"hidden": True}, {"scene": mystery.crypt["id"]}, {"in_library": True}):
        cast.mc.post(f"dangers/{cast.danger(**more)['id']}/person")
    assert (cast.ana.get("people")["people"], len(cast.mc.sheets("person"))) == ([], 4)
    assert [each["in_library"] for each in cast.mc.sheets("danger")] == [True]


def test_players_read_only_the_segments_reached_of_a_clock_that_is_shown(cast, mystery):
    cast.mc.post(f"{mystery.path}/open")
    clock = cast.mc.post("clocks", name="Tide", case=mystery.case["id"], segments=["Wet feet.", "", "Flood."])
    path = f"clocks/{clock['id']}"
    cast.mc.post(f"{path}/tick")
    assert (cast.ana.get("clocks")["clocks"], "Wet feet" in str(cast.ana.get("log"))) == ([], False)

    cast.mc.patch(path, hidden=False)
    assert cast.ana.last_entry()["text"] == "Tide: 1 of 3. Wet feet."
    assert [each["segments"] for each in cast.ana.get(mystery.path)["clocks"]] == [["Wet feet."]]
    assert cast.mc.post(f"{path}/tick", by=5)["full"]
    assert cast.mc.last_entry()["text"] == "Tide: 3 of 3. Flood. The clock is full: Tide."
    cast.mc.post(f"{path}/tick", expect=409)

    rewritten = cast.mc.post(f"{path}/segments", size=2, lines="2: At 10: the bell")
    assert (rewritten["segments"], rewritten["filled"]) == (["", "At 10: the bell"], 2)
