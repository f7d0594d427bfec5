"""Finding a free spot on the wall."""

from collections.abc import Iterable
from itertools import count
from zlib import crc32

Point = tuple[int, int]

# The most room that a card takes, which `wall.css` holds it to, and the grid in which new ones are hung.
CARD = (190, 200)
CELL = (250, 244)
MARGIN, JITTER = 36, 12
# Private cards go in a column of their own beside these, so that where the others hang says nothing of them.
COLUMNS = 5
# The cells round a card, nearest first.
AROUND = [(1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1), (0, -1), (1, -1), (-1, -1), (2, 0), (-2, 0)]


def _cells_under(point: Point) -> list[Point]:
    """Those in which a new card might touch one that hangs here."""
    across, down = (
        range((at - MARGIN - size - JITTER) // cell + 1, (at - MARGIN + size + JITTER) // cell + 1)
        for at, size, cell in zip(point, CARD, CELL, strict=True)
    )
    return [(column, row) for column in across for row in down]


class Wall:
    def __init__(self, taken: Iterable[Point]) -> None:
        self._taken = {cell for point in taken for cell in _cells_under(point)}
        self._shared = ((number % COLUMNS, number // COLUMNS) for number in count())
        self._private = ((COLUMNS, row) for row in count())

    def hang(self, card_id: str, *, near: Point | None = None, private: bool = False) -> Point:
        """Take a spot: beside `near` if there is room, or else the first that is free."""
        beside: list[Point] = []
        if near and not private:
            column, row = (round((at - MARGIN) / cell) for at, cell in zip(near, CELL, strict=True))
            beside = [(column + x, row + y) for x, y in AROUND if 0 <= column + x < COLUMNS and row + y >= 0]
        cells = (cell for some in (beside, self._private if private else self._shared) for cell in some)
        column, row = next(cell for cell in cells if cell not in self._taken)
        self._taken.add((column, row))
        # A little out of line, as a hand would leave it.
        x, y = (each % (2 * JITTER + 1) - JITTER for each in divmod(crc32(card_id.encode()), 2**16))
        return MARGIN + column * CELL[0] + x, MARGIN + row * CELL[1] + y
