"""Six-sided dice, for any game."""

import secrets
from typing import Annotated

from campaigns.operations.inputs import between

Die = Annotated[int, between(1, 6)]


def roll_dice(count: int) -> list[int]:
    return [secrets.randbelow(6) + 1 for _ in range(count)]
