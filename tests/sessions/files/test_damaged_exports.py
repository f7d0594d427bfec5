import copy
import gzip
import json
import random

import pytest

from campaigns.models import Campaign, Entry
from sessions.files import envelope
from tests.cast import Caller
from tests.sessions.files.carrying import BUSY, as_upload, busy_city, refusal
from tests.sessions.files.parsers.files import STAT_BLOCK
from tests.test_routes import rolled_back

pytestmark = pytest.mark.django_db
GONE = object()
ODD = [GONE, None, True, -1, 7, 2**40, 0.5, "", "x", "é" * 1001, "0" * 17 + "3", [], [[]], ["x"], {}, {"x": {}}]


def changed(file, path, value):
    file = holder = copy.deepcopy(file)
    *steps, last = path
    for step in steps:
        holder = holder[step]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return file


def paths(value, above=()):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ()):
        yield (*above, key)
        yield from paths(part, (*above, key))


def test_a_refusal_names_the_place_and_the_cause():
    file = busy_city().mc.get("export")
    scene = file["rows"]["sheets.sheet"][1]["id"]
    taken = next(at for at, entry in enumerate(file["log"]) if entry["events"][0]["code"] == "status-taken")
    for path, value, message in [
        (["version"], 2, "version 2 of lamplight-campaign, from a newer Lamplight"),
        (["format"], "lamplight-sheet", "it is one sheet"),
        (["game"], "chess", "game: it must be one of"),
        (["log"], GONE, "“log” is missing"),
        (["rows", "sheets.ghost"], [], "doesn't know “sheets.ghost”"),
        (["rows", "sheets.tag", 2, "colour"], 1, "rows.sheets.tag[2].colour: this Lamplight doesn't know that field"),
        (["rows", "sheets.tag", 2, "name"], "x" * 121, "rows.sheets.tag[2].name: it is longer than the limit of 120"),
        (["rows", "sheets.tag", 2, "kind"], "story", "rows.sheets.tag[2]: it breaks the rule “only story tags lack"),
        (["rows", "sheets.status", 1, "tier"], 9, "rows.sheets.status[1].tier: A status has a tier from 1 to 6"),
        (["rows", "sheets.status", 1, "pips"], 5, "and fewer pips than its tier"),
        (["rows", "sheets.theme", 1, "attention"], 4, "rows.sheets.theme[1].attention: it is beyond the limit of 3"),
        (["rows", "sheets.sheet", 1, "scene_id"], scene, "rows.sheets.sheet[1].scene_id: what it names lies"),
        (["rows", "sheets.sheet", 2, "kind"], "hero", "rows.sheets.sheet[2].kind: City of Mist has no “hero”"),
        (["rows", "sheets.sheet", 2, "id"], scene, "rows.sheets.sheet[2].id: something else in the file has the same"),
        (
            ["rows", "moves.roll", 0, "picks", "move"],
            "fly",
            "rows.moves.roll[0].picks.move: this Lamplight has no such move",
        ),
        (["rows", "moves.prompt", 0, "kind"], "riddle", "rows.moves.prompt[0].kind: it must be one of"),
        (["seats", 2, "role"], "mc", "seats: there must be exactly one"),
        (["log", 3, "seq"], 1, "log[3].seq: the numbers must rise"),
        (["log", 3, "at"], "Tuesday", "log[3].at: “Tuesday” isn't a date"),
        (["log", 3, "events", 0, "code"], "riddle", "log[3].events: this Lamplight can't read them"),
        (["log", 1, "events", 0, "params"], {}, "log[1].events: this Lamplight can't read them"),
        (["log", 3, "events", 0, "audience"], "all", "log[3].events[0].audience: “all” isn't one of: table, readers"),
        (["log", taken, "events", 0, "params", "tier"], GONE, "events[0].params.tier: it is missing"),
        (["log", 3, "text"], "a\0b", "log[3]: it holds a character or a number that can't be stored"),
        (["rows", "sheets.statusladder", 0, "tiers"], ["damp"], "tiers: it has the wrong number of items"),
        (["portraits", 0, "image"], "PHN2Zy8+", "portraits[0].image: That isn't a JPEG"),
    ]:
        assert message in refusal(Caller(), changed(file, path, value), "restore")
    assert Campaign.objects.count() == 1


def test_a_roll_of_a_billion_dice_is_refused():
    file = BUSY["power-world"]().mc.get("export")
    for path in (["result", "terms", 0, "value"], ["spend_pp"]):
        huge = changed(file, ["rows", "moves.heroroll", 0, *path], 30_000)
        assert f"rows.moves.heroroll[0].{path[0]}: it" in refusal(Caller(), huge, "restore")


def test_what_is_no_campaign_is_refused(monkeypatch):
    monkeypatch.setattr(envelope, "MOST_UNPACKED", 1000)
    assert "more than the limit of 1,000 bytes" in refusal(Caller(), gzip.compress(b" " * 1001), "restore")
    assert "cut off" in refusal(Caller(), gzip.compress(b"{}")[:-6], "restore")
    assert "damaged" in refusal(Caller(), b"\x1f\x8bnonsense at length", "restore")
    assert "choose Import" in refusal(Caller(), STAT_BLOCK, "restore")


def assert_pages_work(mc):
    """The test client raises whatever a page does."""
    browser, table = mc.browser(), mc.get("table")
    for url in (table["url"], *(sheet["url"] + end for sheet in table["sheets"] for end in ("", "/print"))):
        assert browser.get(url).status_code == 200
    for seat in mc.get("seats")["seats"]:
        assert Caller(seat["link"].split("/")[-1]).browser().get(table["url"], follow=True).status_code == 200


def damaged(file, count):
    """Each kind of place is as likely as any other, however many rows have it."""
    chance, kinds = random.Random(6), {}
    for path in paths(file):
        kinds.setdefault(tuple(step for step in path if isinstance(step, str)), []).append(path)
    for _ in range(count):
        yield changed(file, chance.choice(kinds[chance.choice(sorted(kinds))]), chance.choice(ODD))


@pytest.mark.parametrize("game", BUSY)
def test_a_damaged_campaign_is_refused_or_works(game):
    answers = set()
    for file in damaged(BUSY[game]().mc.get("export"), 25):
        with rolled_back():
            response = Caller().client.post("/api/v1/restore", {"file": as_upload(file)})
            answers.add(response.status_code)
            if response.status_code == 201:
                assert_pages_work(Caller(response.json()["token"]))
            else:
                assert Campaign.objects.count() == 1
    assert answers == {201, 400}


@pytest.mark.parametrize("game", BUSY)
def test_a_damaged_sheet_is_refused_or_works(game):
    cast, answers = BUSY[game](), set()
    sheet, entries = cast.mc.sheets("character") or cast.mc.sheets("hero"), Entry.objects.count()
    browser = cast.mc.browser()
    for file in damaged(cast.mc.get(f"sheets/{sheet[0]['id']}/export"), 80):
        with rolled_back():
            response = cast.mc.client.post("/api/v1/import", {"file": as_upload(json.dumps(file))})
            answers.add(response.status_code)
            if response.status_code == 201:
                assert browser.get(response.json()["sheets"][0]["url"]).status_code == 200
            else:
                assert Entry.objects.count() == entries
    assert answers == {201, 400}
