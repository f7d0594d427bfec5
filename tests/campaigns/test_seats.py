import re

from django.db import connection
from django.test import Client

from campaigns.models import Entry, Seat
from tests.cast import Caller


def test_creating_a_campaign_leads_to_the_invite_and_tells_the_mc_to_keep_their_link(db):
    browser = Client()
    page = browser.post("/", {"name": "Rain", "game": "city-of-mist"}, follow=True).content.decode()
    assert "Keep your personal link" in page
    assert re.search(r'value="http://testserver/join/\w{50}"', page)
    assert "Rain" in browser.get("/").content.decode()
    assert "Rain<" not in Client().get("/").content.decode()


def test_someone_who_joins_again_is_pointed_to_their_own_link(cast):
    page = Client().post(f"/join/{cast.made['invite']}", {"name": "ana"}).text
    assert "ana is already at this table. If that is you, open your personal link" in page
    assert cast.campaign.seats.filter(role="player").count() == 2


def test_a_form_sent_twice_joins_once(cast):
    for _ in range(2):
        Client().post(f"/join/{cast.made['invite']}", {"name": "Cy", "intent": "same"})
    assert Seat.objects.filter(name="Cy").count() == 1


def test_a_links_preview_changes_nothing(cast):
    before = Entry.objects.count(), Seat.objects.count()
    for path in (f"/join/{cast.made['invite']}", f"/s/{cast.ana.token}"):
        assert Client().get(path, follow=True).status_code == 200
    assert (Entry.objects.count(), Seat.objects.count()) == before


def test_no_link_lies_in_the_database(cast):
    cast.stranger.send("POST", "join", {"invite": cast.made["invite"], "name": "Cy"}, {"Idempotency-Key": "k"})
    tokens = [seat["link"][-32:] for seat in cast.mc.get("seats")["seats"]] + [cast.made["invite"][-32:]]
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            stored = str(cursor.fetchall())
            assert not [token for token in tokens if token in stored], table


def test_a_personal_link_asks_before_it_replaces_another_seat(cast):
    browser = cast.mc.browser()
    assert b"Change seats?" in browser.get(f"/s/{cast.ana.token}").content
    assert browser.get(f"{cast.root}house-rules").status_code == 200
    assert browser.post(f"/s/{cast.ana.token}", follow=True).request["PATH_INFO"] == cast.vera["url"]


def test_replacing_a_link_ends_its_token_and_its_cookies(cast):
    browser = cast.ana.browser()
    link = cast.mc.post(f"seats/{cast.ana.seat.id}/replace-link")["link"]
    cast.ana.get("table", expect=401)
    assert browser.get(cast.vera["url"]).status_code == 404
    assert Caller(link.split("/")[-1]).get("table")["url"] == cast.vera["url"]


def test_a_browser_that_replaces_its_own_link_keeps_its_seat(cast):
    browser = cast.mc.browser()
    browser.post(f"{cast.root}do/seats/{cast.mc.seat.id}/replace-link")
    cast.mc.get("table", expect=401)
    assert browser.get(cast.root).status_code == 200


def test_the_invite_can_be_closed_and_replaced(cast):
    cast.mc.patch("campaign", invite_open=False)
    cast.stranger.post("join", invite=cast.made["invite"], name="Cy", expect=409)
    cast.mc.patch("campaign", invite_open=True)
    cast.mc.post("invite/replace")
    cast.stranger.post("join", invite=cast.made["invite"], name="Cy", expect=404)
    cast.stranger.post("join", invite=cast.mc.get("seats")["invite"], name="Cy")
    assert Seat.objects.filter(name="Cy").count() == 1


def test_only_the_mc_sees_other_peoples_links(cast):
    def links(caller):
        return [seat["name"] for seat in caller.get("seats")["seats"] if seat["link"]]

    assert (links(cast.ana), links(cast.mc)) == (["Ana"], ["MC", "Spectators", "Ana", "Ben"])
    assert cast.ana.get("seats")["invite"] is None


def test_a_removed_players_character_stays_to_be_claimed(cast):
    cast.ben.post(f"sheets/{cast.vera['id']}/claim", expect=409)
    cast.mc.delete(f"seats/{cast.ana.seat.id}")
    cast.ana.get("table", expect=401)
    assert cast.ben.post(f"sheets/{cast.vera['id']}/claim")["owner"] == cast.ben.seat.id


def test_deleting_a_campaign_needs_its_name_and_leaves_nothing(cast):
    cast.ana.roll(cast.vera, "investigate", dice=[4, 4])
    cast.mc.post("campaign/delete", name="night", expect=400)
    assert cast.mc.send("POST", "campaign/delete", {"name": "night shift"}, {"Idempotency-Key": "k"}).status_code == 200
    with connection.cursor() as cursor:
        for table in connection.introspection.django_table_names():
            cursor.execute(f'SELECT COUNT(*) FROM "{table}"')
            assert cursor.fetchone() == (0,), table


def test_a_demo_lets_its_visitor_change_chairs(db):
    browser = Client()
    page = browser.post("/demo", {"sit": "player"}, follow=True)
    assert b"Odile Marsh" in page.content
    mc = Seat.objects.get(role="mc")
    assert b"Dashboard" in browser.post(f"{mc.campaign.root}sit/{mc.id}", follow=True).content
