import random
from io import BytesIO

import pytest
from django.conf import settings
from PIL import Image

from sheets import pictures
from sheets.models import Portrait
from sheets.portraits import LARGE_SIDE
from sheets.services import pictures as service
from tests.pictures import picture, upload
from tests.sessions.files.carrying import restore

WIDE = picture("JPEG", (2400, 1200))


def send(caller, path, data=None):
    return caller.client.post(f"/api/v1/{path}", {"file": upload(data)})


def size_of(response):
    return Image.open(BytesIO(response.content)).size


def sizes(browser, url):
    return [size_of(browser.get(f"{url}?size={size}")) for size in ("full", "medium", "small")]


def noise(size):
    data = BytesIO()
    Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3)).save(data, "PNG", compress_level=0)
    return data.getvalue()


@pytest.fixture
def scene(cast):
    return cast.mc.post("scenes", name="The docks", prepared=True)


@pytest.fixture
def handout(cast, scene):
    made = cast.mc.post(f"scenes/{scene['id']}/handouts", name="Ticket {forged}")
    return send(cast.mc, f"handouts/{made['id']}/picture").json()


def reveal(cast, scene, handout):
    cast.mc.post(f"scenes/{scene['id']}/open")
    cast.mc.patch(f"handouts/{handout['id']}", hidden=False)


def test_a_scenes_picture_comes_in_the_size_asked_for_and_a_face_stays_small(cast, scene):
    backdrop = send(cast.mc, f"sheets/{scene['id']}/portrait", WIDE).json()["portrait"]
    face = send(cast.ana, f"sheets/{cast.vera['id']}/portrait", WIDE).json()["portrait"]
    assert sizes(cast.mc.browser(), backdrop) == [(1920, 960), (960, 480), (400, 200)]
    assert sizes(cast.mc.browser(), face) == [(512, 256)] * 3


def test_a_picture_that_will_not_compress_is_made_smaller_until_it_fits(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_BYTES_KEPT", 40_000)
    made = pictures.as_webp(noise((600, 400)), LARGE_SIDE)
    assert 20_000 < len(made) <= 40_000
    assert pictures.as_webp(made, LARGE_SIDE) == made


def test_a_handouts_picture_is_as_secret_as_the_handout(cast, scene, handout):
    player, dialog = cast.ana.browser(), handout["picture"].rpartition("/")[0]

    def answers():
        by_api = cast.ana.send("GET", f"handouts/{handout['id']}/picture")
        return {each.status_code for each in (player.get(handout["picture"]), player.get(dialog), by_api)}

    assert answers() == {404}
    cast.mc.patch(f"handouts/{handout['id']}", hidden=False)
    assert answers() == {404}
    cast.mc.post(f"scenes/{scene['id']}/open")
    assert answers() == {200}
    assert "forged" not in player.get(dialog).text
    cast.mc.patch(f"handouts/{handout['id']}", hidden=True)
    assert answers() == {404}


def test_everyone_is_shown_only_what_the_table_may_see_until_it_is_dismissed(cast, scene, handout):
    show = {"kind": "handout", "owner": handout["id"]}
    assert "Reveal it first" in cast.mc.post("showing", expect=409, **show)["error"]["message"]
    assert "no picture" in cast.mc.post("showing", expect=409, kind="sheet", owner=cast.vera["id"])["error"]["message"]
    reveal(cast, scene, handout)
    cast.mc.post("showing", **show)
    shown = cast.spectator.get("showing")["showing"]
    assert (shown["title"].strip(), shown["picture"]) == ("Ticket", handout["picture"])
    assert "data-showing" in cast.ben.browser().get(cast.root, follow=True).text

    for take_away in (
        lambda: cast.mc.patch(f"handouts/{handout['id']}", hidden=True),
        lambda: cast.mc.delete("showing"),
    ):
        take_away()
        assert cast.ana.get("showing")["showing"] is None
        cast.mc.undo()
        assert cast.ana.get("showing")["showing"] == shown


def test_the_limit_counts_what_is_in_use_and_leaves_a_way_out(cast, scene, monkeypatch):
    data, vera, docks = noise((200, 200)), f"sheets/{cast.vera['id']}/portrait", f"sheets/{scene['id']}/portrait"
    send(cast.mc, vera, data)
    one = len(Portrait.objects.get().image) / 2**20
    monkeypatch.setattr(service, "MOST_MEGABYTES_IN_USE", one * 1.5)
    monkeypatch.setattr(service, "MOST_MEGABYTES_KEPT", one * 3.5)
    assert "Remove some" in send(cast.mc, docks, data).json()["error"]["message"]
    assert send(cast.mc, vera, data).status_code == 200
    cast.mc.delete(vera)
    assert send(cast.mc, docks, data).status_code == 200
    assert "replaced ones too" in send(cast.mc, docks, data).json()["error"]["message"]
    assert Portrait.objects.count() == 3


def test_a_campaign_full_of_pictures_leaves_as_much_room_in_its_file_as_any_upload_has():
    assert settings.LARGEST_RESTORE - service.MOST_MEGABYTES_IN_USE * 2**20 >= settings.LARGEST_BODY


def test_pictures_come_back_from_the_campaigns_file_in_every_size(cast, scene, handout):
    send(cast.mc, f"handouts/{handout['id']}/picture", WIDE)
    reveal(cast, scene, handout)
    cast.mc.post("showing", kind="handout", owner=handout["id"])
    file = cast.mc.client.get("/api/v1/export").content
    mc = restore(file)
    assert sizes(mc.browser(), mc.get("showing")["showing"]["picture"]) == [(1920, 960), (960, 480), (400, 200)]
    assert Portrait.objects.filter(campaign=mc.seat.campaign).count() == 1
    assert mc.client.get("/api/v1/export").content == file
