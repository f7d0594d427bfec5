"""Targets that are hidden, or have left play."""

import re

import pytest

from tests.moves.city_of_mist.test_following_up import HIT, resolve

TWO = [("zzhurt", 3), ("zzscare", 2)]


def test_a_target_that_leaves_before_the_choice_strands_no_question(cast):
    gunman = cast.danger(spectrums=TWO)
    roll = cast.ana.roll(cast.vera, HIT, dice=[4, 4], target=gunman["id"])
    cast.mc.post(f"dangers/{gunman['id']}/leave")
    resolve(cast.ana, roll, "harder")
    assert "The target takes hurt-2" in cast.ana.last_entry()["text"]
    cast.mc.post(f"dangers/{gunman['id']}/move")
    assert [(each["kind"], each["sheet"]) for each in cast.mc.prompts()] == [("counter", cast.vera["id"])]


@pytest.mark.parametrize("shelved", [True, False])
def test_what_is_out_of_play_cant_be_aimed_at(cast, shelved):
    gunman = cast.danger(spectrums=TWO, in_library=shelved)["id"]
    if not shelved:
        cast.mc.post(f"dangers/{gunman}/leave")
    cast.mc.roll(cast.vera, HIT, target=gunman, expect=409)
    cast.mc.post("statuses", targets=[gunman], name="cut-2", expect=409)
    roll = cast.mc.roll(cast.vera, "go-toe-to-toe", dice=[4, 4])
    assert "isn't in play" in resolve(cast.mc, roll, "goal", target=gunman, expect=409)["error"]["message"]


def test_an_error_doesnt_name_a_hidden_attacker(cast):
    sniper, mine = cast.danger("zzSniper", hidden=True), cast.mc.give(cast.vera, "wet-1")
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3", source=sniper["id"])
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[6, 6], dynamite=True)
    assert "zz" not in str(resolve(cast.ana, roll, "reflect", stack_with=mine["id"], expect=400))
    resolve(cast.ana, roll, "reflect")
    assert (cast.mc.statuses(sniper), "zz" in str(cast.ana.get("log"))) == (["shot-3"], False)


@pytest.mark.parametrize("spectrums", [TWO, [("zzbribe", None)]])
def test_an_error_names_no_spectrum_while_secrets_are_hidden(cast, spectrums):
    gunman, laptop = cast.danger(spectrums=spectrums), cast.mc.browser()
    path = f"{cast.root}do/sheets/{gunman['id']}/statuses"
    assert "zz" in laptop.post(path, {"name": "cut-2"}).text
    laptop.cookies["veiled"] = cast.campaign.id
    refused = laptop.post(path, {"name": "cut-2"})
    assert (refused.status_code, "zz" in refused.text) == (403, False)


@pytest.mark.parametrize("secret", [{"alias": "A stranger"}, {"hidden": True}])
def test_the_mc_typing_a_true_name_finds_the_danger_and_doesnt_publish_it(cast, secret):
    killer = cast.danger("zzKiller", **secret)
    resolve(cast.mc, cast.mc.roll(cast.vera, HIT, dice=[4, 4], target_name="zzkiller"), "cover")
    assert cast.mc.statuses(killer) == ["hurt-1"]
    assert "zz" not in str([cast.ana.get("table"), cast.ana.get("log")])


@pytest.mark.parametrize(("hidden", "whom"), [(False, "Clerk"), (True, "the target")])
def test_the_log_says_whom_convince_presses_and_how_hard(cast, hidden, whom):
    clerk = cast.danger("Clerk", hidden=hidden)
    resolve(cast.mc, cast.mc.roll(cast.vera, "convince", dice=[6, 6], dynamite=True, target=clerk["id"]))
    assert cast.ben.last_entry()["text"] == f"Vera, for Convince, presses {whom} with pressured-3."


def test_a_person_who_is_seen_is_offered_and_a_lone_foe_is_chosen(cast):
    def offered():
        page = cast.ana.browser().get(cast.root, follow=True).text
        return re.findall(
            r'<option value="\w+"( selected)?>(.*?)<', page.split('name="target"')[1].split("</select>")[0]
        )

    scene = cast.mc.post("scenes", name="Ticket office")["id"]
    for name, hidden in (("The clerk", False), ("The lurker", True)):
        cast.mc.post(f"scenes/{scene}/cast", sheet=cast.mc.post("people", name=name)["id"], hidden=hidden)
    cast.ana.roll(cast.vera, HIT, dice=[4, 4])
    assert offered() == [(" selected", "The clerk"), ("", "Max")]
    cast.danger("Gunman")
    assert offered() == [(" selected", "Gunman"), ("", "The clerk"), ("", "Max")]
    cast.danger("Driver")
    assert [name for chosen, name in offered() if chosen] == []
