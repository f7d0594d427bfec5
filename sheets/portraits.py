"""The sizes in which pictures are kept."""

from sheets.pictures import as_webp, smaller_copies

# The longer side of a face, and of a picture that may fill a TV.
SIDE, LARGE_SIDE = 512, 1920
# A large picture is also kept at these sizes, for cards and for phones. Each is a column of `Portrait`.
SMALLER = {"medium": 960, "small": 400}


def reencode(data: bytes) -> bytes:
    return as_webp(data, SIDE)


def with_copies(image: bytes) -> dict[str, bytes]:
    """The columns of a `Portrait`, for a picture that is already ours. Call it as `slow_work`."""
    return {"image": image, **smaller_copies(image, SMALLER)}


def in_every_size(data: bytes, *, large: bool) -> dict[str, bytes]:
    """The columns of a `Portrait`, for a stranger's file. Call it as `slow_work`."""
    return with_copies(as_webp(data, LARGE_SIDE) if large else reencode(data))
