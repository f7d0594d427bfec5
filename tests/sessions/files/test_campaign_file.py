import gzip
import json
import random
import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.access import links
from campaigns.ids import ID_PATTERN
from campaigns.live import upkeep
from campaigns.models import Campaign, Entry, Passage, Receipt, SearchIndex, Seat, Tally
from moves.models import DraftCount
from sessions.files import campaign_file, envelope
from sessions.files.parsers import spool
from sessions.files.records import COLUMNS, row_models
from sessions.models import Webhook
from tests.cast import Caller, ids
from tests.sessions.files.carrying import BUSY, as_upload, busy_city, refusal, restore
from tests.test_routes import rolled_back

pytestmark = pytest.mark.django_db
ID = re.compile(ID_PATTERN)
STAYS_BEHIND = {
    Campaign: "game_key undo_floor invite_nonce created_at expires_at",
    Seat: "campaign_id nonce unread_from",
    Entry: "id campaign_id changes used touched",
}


def exported(mc):
    return mc.client.get("/api/v1/export").content


def renumbered(value):
    """With each id replaced by the order in which it is first met."""
    met = {}
    return ID.sub(lambda found: str(met.setdefault(found[0], len(met))), json.dumps(value, sort_keys=True))


def test_no_model_and_no_column_is_left_out():
    ours = {
        model for model in apps.get_models() if model not in (Receipt, Tally, DraftCount, Webhook, Passage, SearchIndex)
    }
    assert ours == {*row_models().values(), *COLUMNS}
    for model, names in STAYS_BEHIND.items():
        every = {field.attname for field in model._meta.concrete_fields}
        assert every == {*names.split(), *COLUMNS[model].split()}


@pytest.mark.parametrize("game", BUSY)
def test_every_row_comes_back_under_new_ids(game):
    cast = BUSY[game]()
    mc = restore(exported(cast.mc))
    for model in row_models().values():
        counts = [model.objects.filter(campaign=each.seat.campaign).count() for each in (cast.mc, mc)]
        assert counts[0] == counts[1], model
    views = [[each.get(path) for path in ("table", "log", "rolls")] for each in (cast.mc, mc)]
    assert not set(ID.findall(str(views[0][0]["sheets"]))) & set(ID.findall(str(views[1])))
    for table, log, _ in views:
        del table["seat"]["link"]
        for entry in log["entries"]:
            del entry["can_undo"]
    assert renumbered(views[0]) == renumbered(views[1])


def play(cast, chance, words):
    """One step, which the rules are free to refuse."""
    sheet = chance.choice(cast.mc.sheets())
    path, name = f"sheets/{sheet['id']}", words.strip() or "x"
    dice = [chance.randint(1, 6), chance.randint(1, 6)]
    tags = [tag["id"] for theme in sheet["themes"] for tag in theme["tags"] if chance.random() < 0.3]
    move = chance.choice(["investigate", "change-the-game", "convince", "go-toe-to-toe", "pray"])
    steps = [
        ("PATCH", path, {"notes": words}),
        ("DELETE", path, None),
        ("POST", f"{path}/duplicate", {}),
        ("POST", f"log/{cast.mc.last_entry()['seq']}/undo", {}),
        ("POST", "scenes", {"name": name}),
        ("POST", f"scenes/{sheet['id']}/end", {}),
    ]
    if cast.campaign.game.has_tags:
        status = {"name": name, "tier": dice[0], "hidden": dice[1] > 4}
        steps += [("POST", f"{path}/statuses", status), ("POST", f"{path}/tags", {"name": name})]
        steps += [("POST", "rolls", {"sheet": sheet["id"], "move": move, "tags": tags, "dice": dice})] * 3
    else:
        attribute = cast.mc.get("playbook")["attributes"][1]["name"]
        steps += [("POST", f"{path}/injuries", {"name": name})]
        steps += [("POST", f"rolls/{roll['id']}/resolve", {}) for roll in cast.mc.get("rolls")["rolls"]]
        steps += [("POST", "rolls", {"sheet": sheet["id"], "attribute": attribute})] * 3
    assert cast.mc.send(*chance.choice(steps)).status_code < 500


@pytest.mark.parametrize("game", BUSY)
def test_export_restore_and_export_gives_the_same_file(game):
    cast = BUSY[game]()

    @settings(max_examples=4)
    @given(st.integers(), st.lists(st.text(max_size=12), min_size=12, max_size=25))
    def check(seed, typed):
        chance = random.Random(seed)
        with rolled_back():
            for words in typed:
                play(cast, chance, words)
            first = exported(cast.mc)
            assert exported(restore(first)) == first

    check()


def test_a_file_holds_no_link_key_or_id_of_this_server():
    cast = busy_city()
    text = exported(cast.mc).decode()
    seats = list(cast.campaign.seats.all())
    keys = [links.seat_token(seat)[-20:] for seat in seats] + [seat.nonce for seat in seats]
    for secret in (*keys, cast.campaign.invite_nonce, cast.made["invite"][-20:], cast.campaign.id, seats[0].id):
        assert secret not in text


def test_play_goes_on_after_a_restore_with_secrets_kept_and_undo_stopped():
    cast = busy_city()
    before = exported(cast.mc)
    mc = restore(before)
    seats = {seat["name"]: Caller(seat["link"].split("/")[-1]) for seat in mc.get("seats")["seats"]}
    ana, ben = seats["Ana"], seats["Ben"]
    assert "Gone" not in seats
    assert ["Who paid?" in str(each.get("log")) for each in (ana, ben)] == [True, False]
    vera = ana.sheets("character")[0]
    assert (ana.statuses(vera), mc.statuses(vera)) == ([], ["cursed-2"])
    assert ana.browser().get(vera["portrait"]).status_code == 200

    (waiting,) = ana.prompts("choice")
    rolled = next(entry for entry in mc.get("log")["entries"] if entry["kind"] == "roll")
    assert "restored" in mc.undo(rolled["seq"], expect=409)["error"]["message"]
    ana.post(f"rolls/{waiting['roll']}/resolve", choices=["cover", "attention"], status="burned")
    ana.roll(vera, tags=ids(vera, "glow"), dice=[1, 2])
    mc.undo()
    assert exported(cast.mc) == before


def test_a_file_cannot_reach_into_another_campaign():
    cast = busy_city()
    file = cast.mc.get("export")
    file["rows"]["sheets.sheet"][0]["portrait"] = foreign = cast.mc.sheet(cast.vera)["portrait"][-18:]
    rolled = next(entry for entry in file["log"] if entry["detail"])
    rolled["detail"] |= {"follow_up": {"path": f"sheet/{foreign}", "label": "Look"}, foreign: [foreign]}
    mc = restore(file)
    assert foreign not in str([mc.get("table"), mc.get("log")])
    file["rows"]["sheets.tag"][0]["sheet_id"] = cast.vera["id"]
    assert "rows.sheets.tag[0].sheet_id: what it names isn't in" in refusal(Caller(), file, "restore")


def test_a_file_too_large_to_upload_comes_compressed_and_restores(settings):
    cast = busy_city()
    plain = exported(cast.mc)
    settings.LARGEST_BODY = len(plain)
    response = cast.mc.client.get("/api/v1/export")
    assert response["Content-Disposition"].endswith('.json.gz"')
    assert gzip.decompress(packed := response.getvalue()) == plain
    assert restore(packed).get("table")["name"] == "Night Shift"


def test_a_name_stays_text_in_the_header(cast):
    cast.mc.patch("campaign", name='../"; x=€ Нуар')
    header = cast.mc.client.get("/api/v1/export")["Content-Disposition"]
    assert re.fullmatch(r"attachment; filename\*=utf-8''x-[%\w-]+\.lamplight\.json", header)


def test_the_page_restores_once_and_signs_in(cast):
    browser, file = Client(), exported(cast.mc)
    places = {browser.post("/restore", {"file": as_upload(file), "intent": "k"})["Location"] for _ in range(2)}
    assert len(places) == 1
    assert Campaign.objects.count() == 2
    assert "Ana" in browser.get(places.pop()).text
    assert "cut off" in browser.post("/restore", {"file": as_upload(file[:-40])}).text


def test_a_file_is_read_in_pieces_however_it_is_laid_out(monkeypatch):
    plain = exported(busy_city().mc)
    monkeypatch.setattr(envelope, "CHUNK", 997)
    monkeypatch.setattr(spool, "LONGEST_RECORD", 9000)
    monkeypatch.setattr(spool, "PIECE_BYTES", 500)
    monkeypatch.setattr(campaign_file, "STEP", 20)
    laid_out = json.dumps(json.loads(plain), indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    for file in (plain, laid_out.encode("utf-16"), gzip.compress(laid_out.encode())):
        assert json.loads(exported(restore(file))) == json.loads(plain)
    long = json.loads(plain)
    long["log"][2]["text"] = "x" * 20_000
    assert "log[2]: it is longer than the limit of 9,000" in refusal(Caller(), long, "restore")


def test_any_number_of_removed_seats_comes_back(cast):
    Seat.objects.bulk_create(
        Seat(campaign=cast.campaign, role="player", name="Gone", removed=True) for _ in range(2001)
    )
    assert restore(exported(cast.mc)).seat.campaign.seats.filter(removed=True).count() == 2001


def test_a_restore_that_is_killed_shows_nothing_and_is_swept_away(monkeypatch):
    cast = busy_city()
    game, records = campaign_file.read_archive(exported(cast.mc))
    counts = [model.objects.count() for model in apps.get_models()]
    monkeypatch.setattr(campaign_file, "STAGING_LIFE", timedelta())
    campaign_file.stage(game, records)
    assert (Campaign.objects.count(), Campaign.objects.filter(expires_at=None).count()) == (2, 1)
    upkeep.sweep()
    assert [model.objects.count() for model in apps.get_models()] == counts
