"""A year's preparation, on top of a table. Each new feature adds its share."""

from typing import Any

from campaigns.models import Seat
from campaigns.operations.act import write
from moves.city_of_mist.services.rolls import make_move
from sheets.models import Finding, Sheet
from sheets.services.dangers import create_danger
from sheets.services.prepared import add_handout
from sheets.services.scenes import create_scene

SCENES, FINDINGS, UNRESOLVED_ROLLS = 100, 500, 50


def prepare_a_year(mc: Seat, seats: list[Seat], sheets: list[Sheet]) -> None:
    spectrums: Any = [{"name": "hurt", "limit": 4}, {"name": "scare", "limit": 3}]
    moves: Any = [{"text": "It swings at someone: [bruised-2] {and calls for help}."}] * 4
    for number in range(SCENES):
        with write(mc) as act:
            scene = create_scene(act, name=f"Scene {number}", description="A place. " * 30, prepared=True)
            add_handout(act, scene=scene, name="A letter", text="Some words. " * 40)
            for name in ("Guard", "Boss"):
                create_danger(act, name=f"{name} {number}", scene=scene, spectrums=spectrums, moves=moves, tags=["big"])
    Finding.objects.bulk_create(
        Finding(campaign=mc.campaign, asker="Character 0", question=f"Who did deed {number}?", answer="Someone. " * 15)
        for number in range(FINDINGS)
    )
    for number in range(UNRESOLVED_ROLLS):
        with write(seats[number % 5]) as act:
            act.kind = "roll"
            make_move(act, sheet=sheets[number % 5], move="hit-with-all-youve-got", dice=[5, 5])
