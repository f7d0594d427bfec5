"""Rate limits, the host password, and what expires."""

import asyncio
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns import hub
from campaigns.access import links, rates
from campaigns.database import is_shared
from campaigns.live import upkeep
from campaigns.models import Campaign, Receipt, Seat, Tally
from campaigns.operations import OPERATIONS
from sheets.models import Sheet
from tests.cast import Caller

CREATING = [each.path for each in OPERATIONS if each.access == "open" and each.path != "join"]


@pytest.fixture
def limited(cast, settings, monkeypatch):
    """Limits are on, and the clock moves only when the test moves it."""
    settings.RATE_LIMITS, clock = True, SimpleNamespace(now=timezone.now())
    monkeypatch.setattr(rates, "_tallies", {})
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


def test_one_seats_flood_slows_nobody_else_at_its_address_and_ends(cast, limited):
    for _ in range(rates.ACTIONS.most - 1):
        rates.ACTIONS.count(cast.ana.token[:18])
    cast.ana.give(cast.vera, "wet-1")
    refused = cast.ana.browser().post(
        f"{cast.root}do/sheets/{cast.vera['id']}/tags", {"name": "x"}, HTTP_HX_REQUEST="1"
    )
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "600 actions from one seat in a minute" in refused.json()["error"]["message"]
    assert cast.ana.sheet(cast.vera)["story_tags"] == []
    cast.ben.give(cast.max, "wet-1")
    limited.now += timedelta(seconds=60)
    cast.ana.give(cast.vera, "cold-1")


def test_counting_an_action_asks_nothing_of_sqlite(limited):
    with CaptureQueriesContext(connection) as queries:
        rates.ACTIONS.count("someone")
    assert bool(queries) == is_shared()


def test_campaigns_and_demos_share_one_limit_for_each_address(cast, limited):
    for _ in range(rates.CAMPAIGNS.most):
        cast.stranger.post("campaigns", name="Another")
    for path in CREATING:
        cast.stranger.post(path, expect=429)
    form = Client().post("/", {"name": "Kept as typed", "game": "city-of-mist"}).text
    assert ("Try again in 60 minutes" in form, "Kept as typed" in form) == (True, True)
    assert Client(REMOTE_ADDR="192.0.2.9").post("/demo").status_code == 302
    cast.join("Cy")


def test_wrong_links_are_limited_and_right_ones_still_work(cast, limited):
    tries = [
        lambda: Client().get(f"/s/{cast.ana.token[:-1]}"),
        lambda: Client().get("/join/nothing"),
        lambda: Caller("0" * 50).send("GET", "table"),
        lambda: cast.stranger.send("POST", "join", {"invite": "0" * 50, "name": "Cy"}),
    ]
    assert {tries[n % 4]().status_code for n in range(rates.WRONG_LINKS.most)} == {401, 404}
    assert [attempt().status_code for attempt in tries] == [429] * 4
    assert cast.join("Cy").browser().get(f"{cast.root}lobby").status_code == 200


def test_an_ipv6_household_counts_as_one():
    def caller(address):
        return rates.caller(RequestFactory().get("/", REMOTE_ADDR=address))

    assert caller("2001:db8::1") == caller("2001:db8::ffff:2") != caller("2001:db8:0:1::1")
    assert caller("192.0.2.1") == caller("::ffff:192.0.2.1") != caller("::ffff:192.0.2.2")


@pytest.mark.parametrize("path", CREATING)
def test_every_way_of_creating_a_campaign_takes_the_host_password(cast, settings, path):
    settings.HOST_PASSWORD = "sésame"
    for headers in ({}, {"X-Host-Password": "sesame"}):
        refused = cast.stranger.send("POST", path, {"name": "Rain"}, headers)
        assert (refused.status_code, refused.json()["error"]["code"]) == (403, "host_password")
    right = {"X-Host-Password": "sésame".encode().decode("latin-1")}
    assert cast.stranger.send("POST", path, {"name": "Rain"}, right).status_code in (201, 400)


def test_a_browser_gives_the_host_password_once_and_players_never_do(cast, settings):
    settings.HOST_PASSWORD, browser = "sesame", Client()
    assert "Host password" in browser.get("/").text
    assert browser.post("/demo").status_code == 403
    assert browser.post("/", {"name": "Rain", "game": "city-of-mist"}).status_code == 403
    assert browser.post("/unlock", {"password": "guess"}).status_code == 400
    assert browser.post(f"/join/{cast.made['invite']}", {"name": "Cy"}).status_code == 302
    assert Campaign.objects.count() == 1

    assert "Create the campaign" in browser.post("/unlock", {"password": "sesame"}, follow=True).text
    assert browser.post("/demo").status_code == 302
    assert browser.post("/api/v1/demo").status_code == 403
    settings.HOST_PASSWORD = "changed"
    assert browser.post("/demo").status_code == 403


def test_after_ten_guesses_even_the_right_password_must_wait(cast, limited, settings):
    settings.HOST_PASSWORD = "sesame"

    def attempt(password):
        return cast.stranger.send("POST", "campaigns", {"name": "Rain"}, {"X-Host-Password": password}).status_code

    assert [attempt("sesame") for _ in range(12)] == [201] * 12
    assert [attempt("guess") for _ in range(10)] == [403] * 10
    assert attempt("sesame") == 429
    limited.now += timedelta(minutes=10)
    assert attempt("sesame") == 201


def test_demos_receipts_and_counts_expire_and_nothing_else_does(cast, limited):
    demo = Caller(cast.stranger.post("demo")["token"])
    cast.ana.send("POST", f"sheets/{cast.vera['id']}/tags", {"name": "rope"}, {"Idempotency-Key": "k"})
    table = cast.mc.get("table")
    limited.now += timedelta(hours=23)
    upkeep.sweep()
    assert demo.get("table")["sheets"]
    assert Receipt.objects.count() == 1

    limited.now += timedelta(hours=2)
    demo.get("table", expect=401)
    limited.now += timedelta(minutes=1)
    upkeep.sweep()
    assert set(Sheet.objects.values_list("campaign", flat=True)) == {Campaign.objects.get().id}
    assert (Receipt.objects.count(), Tally.objects.count(), rates._tallies) == (0, 0, {})
    assert cast.mc.get("table") == table


def test_the_database_alone_holds_no_link(cast):
    def keyed(caller, method, path, **body):
        first, again = (caller.send(method, path, body, {"Idempotency-Key": path}) for _ in range(2))
        assert first.json() == again.json()
        return first.json()

    assert keyed(cast.stranger, "POST", "campaigns", name="Rain")["link"]
    assert keyed(cast.stranger, "POST", "join", invite=cast.made["invite"], name="Cy")["link"]
    assert keyed(cast.mc, "PATCH", f"seats/{cast.ben.seat.id}", name="Benny")["link"]
    assert keyed(cast.mc, "POST", f"seats/{cast.ana.seat.id}/replace-link")["link"]
    stored = str([list(model.objects.values()) for model in apps.get_models()])
    tokens = [*map(links.seat_token, Seat.objects.all()), *map(links.invite_token, Campaign.objects.all())]
    assert [token for token in tokens if token[18:] in stored] == []


def test_one_heartbeat_is_one_query_and_wakes_only_rooms_that_are_behind(monkeypatch):
    asked, refreshed, sent = [], [], []

    async def refresh(campaign_id, watchers, news):
        refreshed.append(campaign_id)

    async def scene():
        for name in ("level", "behind", "deleted"):
            hub.rooms[name] = hub.Room(name, refresh)
            hub.rooms[name].watchers += [SimpleNamespace(seq=5, post=sent.append) for _ in range(6)]
        await upkeep.beat()

    monkeypatch.setattr(hub, "rooms", {})
    monkeypatch.setattr(upkeep, "_stored_seqs", lambda ids: asked.append(ids) or {"level": 5, "behind": 6})
    asyncio.run(scene())
    assert asked == [["level", "behind", "deleted"]]
    assert refreshed == ["behind", "deleted"]
    assert sent[:12] == ['{"heartbeat": 5}'] * 6 + ['{"heartbeat": 6}'] * 6
