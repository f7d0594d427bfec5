"""A game and a service that were written against the first release still work."""

import sys

import pytest

from tests.releases.seats import Seat, fetch, follow, named
from tests.running import Server


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    data = tmp_path_factory.mktemp("extended")
    command = (sys.executable, "-m", "tests.releases.extension")
    with Server(data, command, DJANGO_SETTINGS_MODULE="config.settings", LAMPLIGHT_DATA=str(data)) as server:
        yield server


@pytest.fixture
def seats(extended):
    made = Seat(extended).post("campaigns", name="Long Road", game="its-key")
    joined = Seat(extended).post("join", invite=made["invite"], name="Ana")
    return Seat(extended, made["token"]), Seat(extended, joined["token"])


def tag(mc, name):
    return named(mc.sheet("The camp")["story_tags"], name)


def test_the_game_is_offered_and_its_table_opens(extended, seats):
    mc, _ = seats
    assert "Embers" in fetch(extended, "/").text
    assert mc.get("table")["seat"]["name"] == "Keeper"
    page, _ = follow(extended, f"/s/{mc.token}")
    assert page.status == 200
    assert "Long Road" in page.text


def test_the_service_is_served_logged_and_undone(extended, seats):
    mc, ana = seats
    assert "/api/v1/tags/{tag}/scorch" in fetch(extended, "/api/schema").text
    sheet = mc.post(f"tags/{tag(mc, 'tent')['id']}/scorch")
    assert {each["name"] for each in sheet["story_tags"]} == {"burnt tent", "ambush"}
    entry = ana.log()[-1]
    assert (entry["kind"], entry["text"]) == ("tag", "The camp is left with “burnt tent”: 100% {gone}.")
    mc.undo()
    assert {each["name"] for each in mc.sheet("The camp")["story_tags"]} == {"tent", "ambush"}


def test_its_sentence_is_as_secret_as_its_row(seats):
    mc, ana = seats
    mc.post(f"tags/{tag(mc, 'ambush')['id']}/scorch")
    assert "ambush" in mc.log()[-1]["text"]
    assert "ambush" not in str(ana.log())


def test_the_service_belongs_to_its_game_alone(extended):
    mc = Seat(extended, Seat(extended).post("campaigns", name="Night Shift")["token"])
    sheet = mc.post("characters", name="Vera")
    mc.post(f"sheets/{sheet['id']}/tags", name="tent")
    status, answer = extended.api("POST", f"tags/{mc.sheet('Vera')['story_tags'][0]['id']}/scorch", mc.token)
    assert (status, answer["error"]["code"]) == (409, "other_game")
