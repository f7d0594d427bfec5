"""A portrait is a picture made small enough for a card."""

from sheets.pictures import as_webp

SIDE = 512


def reencode(data: bytes) -> bytes:
    return as_webp(data, SIDE)
