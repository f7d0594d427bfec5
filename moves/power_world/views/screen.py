"""The rolls whose dice have yet to fall, on the shared screen."""

from collections.abc import Iterator

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills
from moves.power_world.selectors.playbook import GAME
from moves.power_world.selectors.rolls import open_rolls, view_as_read


@fills("readied", game=GAME)
def readied_rolls(sight: Sight, subject: str) -> Iterator[Region]:
    for roll in open_rolls(sight.table):
        if roll.state == "declared":
            view = view_as_read(sight.table, roll)
            yield Region(sight, f"readied-{roll.id}", "power_world/screen.html#readied", roll=view)
