import struct
from io import BytesIO

import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from campaigns.errors import Refusal
from sheets import pictures
from sheets.portraits import reencode
from tests.pictures import picture, upload


def jpeg_that_claims(width, height, **options):
    return picture("JPEG", **options).replace(struct.pack(">2H", 30, 40), struct.pack(">2H", height, width), 1)


def heic(image=None, **options):
    data = BytesIO()
    pillow_heif.from_pillow(image or Image.new("RGB", (64, 64), "red")).save(data, **options)
    return data.getvalue()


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


@pytest.mark.parametrize("kind", ["JPEG", "HEIC", "PNG"])
@pytest.mark.parametrize(
    ("orientation", "size", "corner"), [(1, (64, 48), (4, 4)), (6, (48, 64), (43, 4)), (3, (64, 48), (59, 43))]
)
def test_a_phones_photo_comes_out_as_it_was_held(monkeypatch, kind, orientation, size, corner):
    monkeypatch.setattr(pictures, "BAND_PIXELS", 5000)
    photo, exif, data = Image.new("RGB", (404, 303), "blue"), Image.Exif(), BytesIO()
    photo.paste("red", (0, 0, 100, 100))
    exif[0x0112] = orientation
    photo.save(data, "PNG" if kind == "HEIC" else kind, exif=exif)
    made = Image.open(
        BytesIO(pictures.as_webp(heic(photo, exif=exif.tobytes()) if kind == "HEIC" else data.getvalue(), 64))
    )
    assert made.size == size
    assert made.getpixel(corner) == pytest.approx((255, 0, 0), abs=20)
    assert made.getpixel((size[0] - 1 - corner[0], size[1] - 1 - corner[1])) == pytest.approx((0, 0, 255), abs=20)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_metadata_that_is_cut_short_does_not_spoil_the_picture(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 1, "taken at home"
    for length in range(7, len(exif.tobytes())):
        assert Image.open(BytesIO(reencode(picture(kind, exif=exif.tobytes()[:length])))).size == (40, 30)


@pytest.mark.parametrize(
    ("data", "status", "words"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", 400, "isn't a JPEG"),
        (lambda: picture("BMP"), 400, "isn't a JPEG"),
        (lambda: picture(size=(400, 400))[:200], 400, "damaged"),
        (lambda: picture(size=(6000, 5000), mode="1"), 413, "25 megapixels"),
        (lambda: picture(size=(14000, 14000), mode="1"), 413, "25 megapixels"),
        (lambda: picture() + bytes(25 * 2**20), 413, "25 MB"),
        (lambda: picture(size=(1, 70_000), mode="1"), 413, "65,535 pixels"),
        (lambda: jpeg_that_claims(16320, 12240), 413, "at most 150 megapixels"),
        (lambda: jpeg_that_claims(9000, 7000, progressive=True), 413, "progressive JPEG like this can have at most 50"),
        (lambda: heic()[:-20], 400, "damaged"),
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
