"""The Montage and Session End. No session need be running for a Montage."""

import pytest

from tests.cast import ids, tag


def pick(cast, choice, index=None, expect=None):
    theme = None if index is None else cast.vera["themes"][index]["id"]
    prompt = cast.ana.prompts("montage")[0]
    return cast.ana.post(f"prompts/{prompt['id']}/montage", pick=choice, theme=theme, expect=expect)


def asked(cast, kind):
    return [prompt["sheet_name"] for prompt in cast.mc.prompts(kind)]


@pytest.mark.parametrize(
    ("choice", "index", "attention", "clues", "juice"),
    [
        ("attention", 2, [0, 0, 1, 0], [], []),
        ("attention", 3, [0, 0, 0, 1], [], []),
        ("mythos", 0, [1, 0, 0, 0], [1], []),
        ("clues", None, [0, 0, 0, 0], [3], []),
        ("juice", None, [0, 0, 0, 0], [], [(3, True, 1)]),
    ],
)
def test_what_a_montage_gives(cast, choice, index, attention, clues, juice):
    cast.mc.post("montage")
    sheet = pick(cast, choice, index)
    assert [theme["attention"] for theme in sheet["themes"]] == attention
    assert [batch["amount"] for batch in sheet["clues"]] == clues
    assert [(each["amount"], each["improvements"], each["extra_scenes"]) for each in sheet["juice"]] == juice
    assert asked(cast, "montage") == ["Max"]


@pytest.mark.parametrize(
    ("choice", "index", "status"),
    [("attention", 0, 400), ("mythos", 2, 400), ("mythos", None, 400), ("recover", None, 409), ("heal", None, 409)],
)
def test_a_pick_that_does_nothing_leaves_the_choice_open(cast, choice, index, status):
    cast.mc.post("montage")
    pick(cast, choice, index, expect=status)
    assert asked(cast, "montage") == ["Vera", "Max"]


def test_recovering_restores_ones_own_tags_alone(cast):
    for each in (*ids(cast.vera, "glow", "roomy"), *ids(cast.max, "glow")):
        cast.mc.post(f"tags/{each}/burn")
    cast.mc.post("montage")
    assert pick(cast, "recover")["themes"] == cast.vera["themes"]
    assert tag(cast.mc.sheet(cast.max), "glow")["burnt"]


def test_the_mc_says_how_much_rest_heals(cast):
    shot, tired = cast.mc.give(cast.vera, "shot-3"), cast.mc.give(cast.vera, "tired-1")
    cursed = cast.mc.give(cast.vera, "cursed-2", duration="permanent")
    cast.mc.post("montage")
    pick(cast, "heal")
    heal = f"prompts/{cast.mc.prompts('healing')[0]['id']}/heal"
    cast.mc.post(heal, tiers={shot["id"]: 1, cursed["id"]: 1}, expect=400)
    cast.mc.post(heal, tiers={shot["id"]: 1, tired["id"]: 6})
    assert cast.ana.statuses(cast.vera) == ["shot-2", "cursed-2"]


def test_it_asks_those_in_play_once_each(cast):
    cast.mc.post("characters", name="Spare")
    cast.mc.roll(cast.mc.post("characters", name="No phone"))
    cast.mc.post("montage")
    cast.mc.post("montage")
    pick(cast, "clues")
    cast.mc.post("montage")
    assert asked(cast, "montage") == ["Max", "No phone", "Vera"]


def test_session_end_offers_each_player_all_three_things(cast):
    crew = cast.mc.sheets("crew")[0]
    booth = cast.mc.post(f"themes/{crew['themes'][0]['id']}/tags", name="the booth")
    cast.mc.post(f"tags/{booth['id']}/burn")
    cast.mc.post(f"sessions/{cast.mc.post('sessions')['id']}/end")

    closing = f"prompts/{cast.ana.prompts('session-end')[0]['id']}/session-end"
    lantern = cast.vera["themes"][0]["id"]
    for bad in ({"crew": lantern}, {"toward": cast.vera["id"]}, {"flipside": "A desk job"}):
        cast.ana.post(closing, expect=400, **bad)
    vera = cast.ana.post(
        closing, crew=booth["id"], toward=cast.max["id"], point="hurt", theme=lantern, flipside="A desk job"
    )
    assert vera["bonds"] == [{"toward": cast.max["id"], "help": 0, "hurt": 1}]
    assert vera["themes"][0]["flipside"] == "A desk job"
    cast.ana.post(closing, expect=404)

    cast.ben.post(f"prompts/{cast.ben.prompts('session-end')[0]['id']}/session-end", crew=crew["themes"][0]["id"])
    crew = cast.mc.sheet(crew)
    assert (tag(crew, "the booth")["burnt"], crew["themes"][0]["attention"]) == (False, 1)


def test_a_new_session_mentions_renewal_only_when_something_was_spent(cast):
    first = cast.mc.post("sessions")
    assert "renewed" not in cast.ana.last_entry()["text"]
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback")
    cast.mc.post(f"sessions/{first['id']}/end")
    cast.mc.post("sessions")
    assert "renewed" in cast.ana.last_entry()["text"]


def test_going_on_from_the_unnamed_scene_tells_only_of_the_new_one(cast):
    cast.mc.post(f"scenes/{cast.mc.sheets('scene')[0]['id']}/end", next_name="Pier 9")
    assert cast.ana.last_entry()["text"] == "The scene opens: Pier 9."


@pytest.mark.parametrize("way", ["open", "end"])
def test_a_montages_juice_lasts_through_one_scene_however_that_begins(cast, way):
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts()[0]['id']}/montage", pick="juice")
    unnamed, pier = cast.mc.sheets("scene")[0]["id"], cast.mc.post("scenes", name="Pier 9", prepared=True)["id"]
    if way == "open":
        cast.mc.post(f"scenes/{pier}/open")
    else:
        cast.mc.post(f"scenes/{unnamed}/end", next=pier)
    assert [batch["amount"] for batch in cast.ana.sheet(cast.vera)["juice"]] == [3]
    cast.mc.post(f"scenes/{pier}/end")
    assert cast.ana.sheet(cast.vera)["juice"] == []


def test_the_log_says_who_is_not_asked_twice(cast):
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts('montage')[0]['id']}/montage", pick="clues")
    assert cast.mc.post("montage")["text"].endswith("Montage's choices still wait for Max, and aren't offered twice.")
    assert [len(each.prompts("montage")) for each in (cast.ana, cast.ben)] == [1, 1]
