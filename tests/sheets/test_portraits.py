from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from campaigns.errors import Refusal
from sheets.portraits import reencode
from tests.pictures import picture, upload


def send(caller, sheet, data=None):
    return caller.client.post(f"/api/v1/sheets/{sheet['id']}/portrait", {"file": upload(data)})


@pytest.mark.parametrize(
    ("kind", "mode"), [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "P"), ("GIF", "P"), ("WEBP", "RGB")]
)
def test_any_picture_becomes_a_small_webp_and_then_stays_as_it_is(kind, mode):
    made = reencode(picture(kind, (1200, 600), mode))
    assert (Image.open(BytesIO(made)).format, Image.open(BytesIO(made)).size) == ("WEBP", (512, 256))
    assert reencode(made) == made


def test_sixteen_bit_grey_keeps_its_shade():
    data = BytesIO()
    Image.new("I;16", (9, 9), 2**15).save(data, "PNG")
    assert Image.open(BytesIO(reencode(data.getvalue()))).getpixel((4, 4)) == pytest.approx((128, 128, 128), abs=3)


def test_transparency_is_kept():
    data = BytesIO()
    Image.new("RGBA", (9, 9), (0, 0, 0, 0)).save(data, "PNG")
    made = reencode(data.getvalue())
    assert Image.open(BytesIO(made)).getpixel((4, 4))[3] == 0
    assert reencode(made) == made


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photo_is_turned_upright_and_only_its_pixels_are_kept(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "taken at home"
    made = reencode(picture(kind, exif=exif))
    assert Image.open(BytesIO(made)).size == (30, 40)
    assert b"at home" not in made
    assert b"<script>" not in reencode(picture(kind) + b"<script>")


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", 400, "isn't a JPEG"),
        (lambda: picture("BMP"), 400, "isn't a JPEG"),
        (lambda: picture(size=(400, 400))[:200], 400, "damaged"),
        (lambda: picture(size=(6000, 5000), mode="1"), 413, "25 megapixels"),
        (lambda: picture(size=(14000, 14000), mode="1"), 413, "25 megapixels"),
        (lambda: picture() + bytes(10 * 2**20), 413, "10 MB"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(cast, data, status, words):
    before = send(cast.ana, cast.vera).json()["portrait"]
    response = send(cast.ana, cast.vera, data())
    assert (response.status_code, words in response.json()["error"]["message"]) == (status, True)
    assert cast.ana.sheet(cast.vera)["portrait"] == before


@given(
    st.sampled_from(["JPEG", "PNG", "GIF", "WEBP"]),
    st.dictionaries(st.integers(0, 70), st.integers(0, 255), max_size=3),
)
def test_damage_gives_a_picture_or_a_refusal(kind, damage):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(picture(kind)))
    try:
        made = reencode(data)
    except Refusal:
        return
    assert Image.open(BytesIO(made)).format == "WEBP"


def test_a_dangers_portrait_is_served_only_while_it_is_revealed(cast):
    danger, player = cast.danger(hidden=True), cast.ana.browser()
    address = send(cast.mc, danger).json()["portrait"]
    assert player.get(address).status_code == 404
    assert player.get(address.replace(danger["id"], cast.vera["id"])).status_code == 404
    cast.ana.get(f"sheets/{danger['id']}/portrait", expect=404)

    cast.mc.post(f"dangers/{danger['id']}/reveal")
    response = player.get(address)
    assert (response["Content-Type"], response["Cache-Control"]) == ("image/webp", "private, no-cache")
    assert player.get(address, headers={"If-None-Match": response["ETag"]}).status_code == 304
    cast.mc.post(f"dangers/{danger['id']}/hide")
    assert player.get(address, headers={"If-None-Match": response["ETag"]}).status_code == 404


def test_undo_brings_a_replaced_portrait_back(cast):
    first, player = send(cast.ana, cast.vera).json()["portrait"], cast.ana.browser()
    send(cast.ana, cast.vera, picture(size=(5, 5)))
    assert player.get(first).status_code == 404
    cast.ana.undo()
    assert Image.open(BytesIO(player.get(first).content)).size == (40, 30)
