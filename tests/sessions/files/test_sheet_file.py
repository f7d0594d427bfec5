import pytest

from tests.cast import Cast
from tests.sessions.files.carrying import busy_city, busy_world, refusal, send
from tests.sessions.files.parsers.files import DANGER
from tests.sessions.files.test_import import TEMPLATE

pytestmark = pytest.mark.django_db


def file_of(caller, sheet, expect=None):
    return caller.get(f"sheets/{sheet['id']}/export", expect=expect)


def test_a_character_travels_with_portrait_secrets_and_help():
    home, away = busy_city(), Cast()
    file = file_of(home.mc, home.vera)
    (vera,) = send(away.mc, file)["sheets"]
    assert file_of(away.mc, vera) == file
    assert (vera["mc_notes"], away.mc.statuses(vera), away.ana.statuses(vera)) == ("She is the mole.", ["cursed-2"], [])
    assert vera["bonds"] == [{"toward": away.max["id"], "help": 2, "hurt": 0}]
    assert away.ana.browser().get(vera["portrait"]).status_code == 200


def test_a_players_file_holds_no_secret():
    cast = busy_city()
    veiled = cast.mc.browser()
    veiled.cookies["veiled"] = cast.campaign.id
    for text in (str(file_of(cast.ana, cast.vera)), veiled.get(f"{cast.vera['url']}/export").text):
        assert "press pass" in text
        assert "mole" not in text
        assert "cursed" not in text
    (gunman,) = cast.ana.sheets("danger")
    file_of(cast.ana, gunman, expect=403)
    assert veiled.get(f"{gunman['url']}/export").status_code == 403
    assert send(cast.ben, file_of(cast.ana, cast.vera))["sheets"][0]["owner"] == cast.ben.seat.id


def test_a_danger_travels_with_its_template_which_comes_only_once():
    home, away = Cast(), Cast()
    file = file_of(home.mc, send(home.mc, [DANGER, TEMPLATE])["sheets"][0])
    for names in (["Charon", "Shade"], ["Charon"]):
        sheets = send(away.mc, file)["sheets"]
        assert [sheet["name"] for sheet in sheets] == names
        assert [move["name"] for move in sheets[0]["moves"]] == ["", "Undying"]
    refusal(away.ana, file, expect=403)


def test_a_hero_travels_and_brings_its_attributes():
    home, away = busy_world(), Cast("power-world", characters=False)
    file = file_of(home.ana, home.mc.post("heroes", name="Wisp", attributes={"Luck": 3}, pp=2))
    assert "until the Narrator adds" in send(away.ana, file)["warnings"][0]
    (wisp,) = send(away.mc, file)["sheets"]
    assert wisp["pp"] == 2
    assert "Luck" in [each["name"] for each in away.mc.get("playbook")["attributes"]]
    file = file_of(home.ana, home.hero)
    assert file_of(away.ana, send(away.ana, file)["sheets"][0]) == file
    assert "it is for Power World" in refusal(Cast().mc, file)


def test_paper_holds_no_secret_of_a_character_and_all_of_a_dangers():
    cast = busy_city()
    cast.mc.give(cast.vera, "<b>limping-1")
    paper = cast.mc.browser().get(f"{cast.vera['url']}/print").text
    assert [word in paper for word in ("press pass", "&lt;b&gt;limping", "mole", "cursed")] == [
        True,
        True,
        False,
        False,
    ]
    (charon,) = send(cast.mc, DANGER)["sheets"]
    paper = cast.mc.browser().get(f"{charon['url']}/print").text
    assert 'The Pilot rocks it: <mark class="status">braced-2</mark>' in paper
    assert "Wants to retire" in paper
    assert cast.ana.browser().get(f"{charon['url']}/print").status_code == 404
    assert "Gunman" not in cast.ana.browser().get(f"{cast.ana.sheets('danger')[0]['url']}/print").text
