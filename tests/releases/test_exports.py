"""Each file that a release exported comes in whole."""

import json

import pytest

from tests.releases.comparing import losses, renamed
from tests.releases.seats import Seat, seats_of


def new_table(server, game):
    return Seat(server, Seat(server).post("campaigns", name="Elsewhere", game=game)["token"])


def test_a_restored_campaign_reads_as_it_did_from_every_seat(server, release, game):
    made = Seat(server).upload("restore", "campaign.json", release.read(f"exports/{game}.campaign.json.xz"))
    seats, ids = seats_of(Seat(server, made["token"])), {}
    # A restore gives new links, and nothing from before it can be undone.
    ignored = ("link", "invite", "invite_link", "can_undo")
    for name, seat in release.tables[game]["seats"].items():
        # The lists come first, and show which new id stands for each old one.
        for path, then in seat["read"].items():
            now = seats[name].read(renamed(path, ids))
            assert list(losses(then, now, f"{name}: {path}", ignored=ignored, ids=ids)) == []
    if game == "city-of-mist":
        findings = Seat(server, made["token"]).read("findings")["findings"]
        assert [each["question"] for each in findings if each["aloud"]] == ["Who was here?"]


@pytest.mark.parametrize(
    ("kind", "game"), [("character", "city-of-mist"), ("danger", "city-of-mist"), ("hero", "power-world")]
)
def test_an_imported_sheet_exports_all_that_its_file_held(server, release, kind, game):
    content, mc = release.read(f"exports/{kind}.json"), new_table(server, game)
    then = json.loads(content)
    for crewmate in then.get("bonds", ()):
        mc.post("characters", name=crewmate["toward_name"])
    mc.upload("import", f"{kind}.json", content)
    sheet = mc.sheet(then["rows"]["sheets.sheet"][0]["name"])
    assert list(losses(then, mc.get(f"sheets/{sheet['id']}/export"), ids={})) == []


def test_an_imported_playbook_exports_all_that_its_file_held(server, release):
    content, mc = release.read("exports/playbook.json"), new_table(server, "power-world")
    mc.upload("playbook/import", "playbook.json", content)
    assert list(losses(json.loads(content), mc.get("playbook/export"))) == []


def test_a_recap_downloads_as_it_did(server, release, game):
    first = release.read_by_mc(game)["sessions"]["sessions"][-1]
    mc = Seat(server, release.tables[game]["mc"])
    assert mc.download(f"sessions/{first['id']}/markdown") == release.read(f"exports/{game}.recap.md")
