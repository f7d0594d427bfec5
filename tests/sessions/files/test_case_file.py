import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sheets.models import Portrait
from tests.cast import Cast
from tests.sessions.files.outline.test_making import make, outline_of


def upload(caller, path, content, expect):
    response = caller.client.post(f"/api/v1/{path}", {"file": SimpleUploadedFile("upload", content)})
    assert response.status_code == expect, response.content
    return response.json()


def picture(colour):
    Image.new("RGB", (40, 30), colour).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


def exported(cast, case):
    return cast.mc.get(f"cases/{case['id']}/export")


def imported(cast, content, expect=201):
    return upload(cast.mc, "import", json.dumps(content).encode(), expect)


@pytest.fixture
def ferry(cast):
    made = make(cast)
    return made["cases"][0], {sheet["name"]: sheet for sheet in made["sheets"]}


def play(cast, case, sheets):
    office, deck, inez = sheets["Ticket office"], sheets["Lower deck"], sheets["Inez Calloway"]
    cast.mc.post(f"cases/{case['id']}/open")
    cast.mc.post(f"scenes/{office['id']}/open")
    cast.mc.post(f"scenes/{office['id']}/cast", sheet=cast.vera["id"])
    cast.mc.patch(f"handouts/{office['handouts'][0]['id']}", hidden=False)
    cast.mc.give(inez, "scared-2")
    cast.mc.patch(f"sheets/{inez['id']}", name_shown=True)
    cast.mc.post(f"scenes/{deck['id']}/open")
    cast.mc.post(f"dangers/{sheets['Ferry Toughs']['id']}/reveal")
    cast.mc.give(sheets["Ferry Toughs"], "hurt-3", spectrum=sheets["Ferry Toughs"]["spectrums"][0]["id"])
    cast.mc.post(f"dangers/{sheets['Ferry Toughs']['id']}/leave", overcome=True)
    cast.mc.post(f"sheets/{deck['id']}/effects", effect="t: smoke")
    cast.mc.patch(f"clocks/{case['clocks'][0]['id']}", hidden=False)
    cast.mc.post(f"clocks/{case['clocks'][0]['id']}/tick")
    cast.mc.post(f"cases/{case['id']}/close", show_truth=True)


def test_playing_a_case_changes_neither_its_file_nor_its_outline(cast, ferry):
    case, sheets = ferry
    before = exported(cast, case), outline_of(cast, case)
    play(cast, case, sheets)
    assert (exported(cast, case), outline_of(cast, case)) == before


def test_a_case_arrives_whole_and_secret_and_can_be_undone(cast, ferry):
    case, sheets = ferry
    upload(cast.mc, f"sheets/{sheets['Inez Calloway']['id']}/portrait", picture("red"), 200)
    upload(cast.mc, f"handouts/{sheets['Ticket office']['handouts'][0]['id']}/picture", picture("blue"), 200)
    other = Cast()
    log = other.ana.get("log")["entries"]
    made = imported(other, exported(cast, case))
    (arrived,) = made["cases"]
    assert exported(other, arrived)["rows"] == exported(cast, case)["rows"]
    assert Portrait.objects.filter(campaign=other.mc.seat.campaign).count() == 2
    face = next(sheet["portrait"] for sheet in made["sheets"] if sheet["kind"] == "person")
    assert (other.mc.browser().get(face).status_code, other.ana.browser().get(face).status_code) == (200, 404)
    assert (other.ana.get("cases")["cases"], other.ana.get("log")["entries"]) == ([], log)
    other.mc.undo()
    assert other.mc.get("cases")["cases"] == []


def test_someone_who_is_here_already_is_not_made_again(cast, ferry):
    case, sheets = ferry
    content, inez = exported(cast, case), sheets["Inez Calloway"]
    again = imported(cast, content)
    assert [each["id"] for each in again["cases"][0]["people"]] == [inez["id"]]
    assert [each["cast"] for each in again["sheets"] if each["kind"] == "scene"] == [[inez["id"]]] * 2
    cast.mc.patch(f"sheets/{inez['id']}", notes="Dead.")
    assert "This makes a second" in imported(cast, content)["warnings"][0]


def test_an_edited_file_shows_the_players_nothing(cast, ferry):
    content, other = exported(cast, ferry[0]), Cast()
    content["rows"]["sheets.case"][0]["state"] = "open"
    for sheet in content["rows"]["sheets.sheet"]:
        sheet |= {"hidden": False, "heard_of": True}
    before = other.ana.sheets()
    imported(other, content)
    assert (other.ana.sheets(), other.ana.get("cases")["cases"]) == (before, [])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.update(game="power-world"), "it is for Power World"),
        (lambda file: file["rows"].pop("sheets.case"), "exactly one case"),
        (lambda file: file["rows"].update({"sheets.finding": [{"id": "f" * 18}]}), "isn't part of a case"),
        (lambda file: file["rows"]["sheets.sheet"][0].update(kind="character"), "holds only its places"),
        (lambda file: file["rows"]["sheets.lead"][0].update(target_id="f" * 18), "isn't in the file"),
        (lambda file: file["rows"]["sheets.lead"].append(file["rows"]["sheets.lead"][0] | {"id": "f" * 18}), "clashes"),
        (lambda file: file["rows"]["sheets.clock"][0].update(segments=[]), "from 1 to 12 segments"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(cast, ferry, spoil, cause):
    spoil(content := exported(cast, ferry[0]))
    assert cause in imported(cast, content, 400)["error"]["message"]
    assert len(cast.mc.get("cases")["cases"]) == 1


def test_a_player_cant_import_a_case(cast, ferry):
    upload(cast.ana, "import", json.dumps(exported(cast, ferry[0])).encode(), 403)
