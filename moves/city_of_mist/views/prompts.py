"""What is waiting for this seat, at the top of its page."""

from collections.abc import Iterator

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills
from campaigns.views.frame import summons
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors.prompts import PROMPT_KINDS, PromptView, prompts_for
from moves.city_of_mist.selectors.rolls import drafts
from moves.city_of_mist.views.roller import targets
from sheets.selectors.sheets import sheet_by_id

# From this many, the MC is offered to clear them together.
A_PILE = 3


def _left_to(sight: Sight, prompt: PromptView) -> str:
    """The MC can answer for anyone, but need not while the player is there to do it. This names that player."""
    player = sheet_by_id(sight, prompt["sheet"])["owner"] if sight.seat.is_mc and not prompt["for_mc"] else None
    return sight.table.seats[player].name if player and player in sight.table.online else ""


@fills("summons", game=GAME)
def call_back(sight: Sight, subject: str) -> Iterator[Region]:
    waiting = [prompt["id"] for prompt in prompts_for(sight) if not _left_to(sight, prompt)]
    unreviewed = [roll.id for roll in drafts(sight) if roll.review == "asked"] if sight.seat.is_mc else []
    return summons(sight, waiting + unreviewed)


@fills("prompts", game=GAME)
def prompts(sight: Sight, sheet_id: str) -> Iterator[Region]:
    """A player gets all of theirs on every page. The MC gets one sheet's on that sheet, and all on the dashboard."""
    seat, found = sight.seat, []
    for prompt in prompts_for(sight):
        if seat.is_mc and sheet_id and prompt["sheet"] != sheet_id:
            continue
        waits_on = "" if sheet_id else _left_to(sight, prompt)
        region = Region(
            sight,
            f"prompt-{prompt['id']}",
            "city_of_mist/prompts.html#prompt",
            prompt=prompt,
            about=prompt["about"],
            body=PROMPT_KINDS[prompt["kind"]][0],
            waits_on=waits_on,
            is_mc=seat.is_mc,
            here=prompt["sheet"] == sheet_id,
            sheet_url=sheet_by_id(sight, prompt["sheet"])["url"],
            targets=targets(sight, prompt["sheet"]) if prompt["kind"] == "choice" else [],
        )
        found.append((bool(waits_on), region))
    if seat.is_mc and len(found) >= A_PILE:
        yield Region(sight, "prompts-clearing", "city_of_mist/prompts.html#clearing", count=len(found), sheet=sheet_id)
    yield from (region for _, region in sorted(found, key=lambda each: each[0]))
