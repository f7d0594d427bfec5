"""Checking a picture, and making a portrait of it."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from campaigns.errors import BadInput, TooLarge

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 25
SIDE = 512
CONTENT_TYPE = "image/webp"

# Our own limit is far below the size that Pillow warns at, and is checked before anything is decoded.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def _is_bare_webp(data: bytes) -> bool:
    """Whether the file is the chunks of one still picture, and nothing else."""
    names: list[bytes] = []
    at = 12
    while at < len(data) and len(names) < 4:
        names.append(data[at : at + 4])
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return data[8:12] == b"WEBP" and at == len(data) and names in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def reencode(data: bytes) -> bytes:
    """A WebP of the pixels alone, so that nothing else in the file, such as where it was taken, is passed on.

    What is already just that stays as it is, so that a portrait doesn't fade a little with each restore.
    """
    if len(data) > MOST_MEGABYTES * 2**20:
        raise TooLarge(f"A picture can be at most {MOST_MEGABYTES} MB.")
    too_many_pixels = TooLarge(f"A picture can have at most {MOST_MEGAPIXELS} megapixels. Make it smaller first.")
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            # A JPEG can be decoded at a fraction of its size, which lets a phone's largest photos in.
            opened.draft("RGB", (SIDE, SIDE))
            if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
                raise too_many_pixels
            upright = ImageOps.exif_transpose(opened)
            if upright.mode == "I;16":
                # Converting would clip sixteen bits to white, where they need scaling.
                upright = upright.point(lambda value: value / 257)
            picture = upright.convert("RGBA" if opened.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_many_pixels from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError) as error:
        raise BadInput.on("file", "That isn't a JPEG, PNG, WebP or GIF picture, or it is damaged.") from error
    if max(picture.size) <= SIDE and len(data) <= 2 * SIDE * SIDE and _is_bare_webp(data):
        return data
    picture.thumbnail((SIDE, SIDE))
    picture.info.clear()
    encoded = BytesIO()
    picture.save(encoded, "WEBP", quality=82)
    return encoded.getvalue()
