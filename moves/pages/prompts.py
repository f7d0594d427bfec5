"""What is waiting for this seat, at the top of its page."""

from collections.abc import Iterator

from campaigns.regions import Region, fills
from campaigns.sight import Sight
from moves.pages.roller import targets
from moves.waiting import PROMPT_KINDS, prompts_for
from sheets.reading import sheet_by_id


@fills("prompts")
def prompts(sight: Sight, sheet_id: str) -> Iterator[Region]:
    """A player gets all of theirs on every page. The MC gets one sheet's on that sheet, and all on the dashboard."""
    seat, found = sight.seat, []
    for prompt in prompts_for(sight):
        if seat.is_mc and sheet_id and prompt["sheet"] != sheet_id:
            continue
        view = sheet_by_id(sight, prompt["sheet"])
        # The MC can answer for anyone, but need not while the player is there to do it.
        player = view["owner"] if seat.is_mc and not sheet_id and not prompt["for_mc"] else None
        waits_on = sight.table.seats[player].name if player in sight.table.online and player else ""
        region = Region(
            sight,
            f"prompt-{prompt['id']}",
            "moves/prompts.html#prompt",
            prompt=prompt,
            about=prompt["about"],
            body=PROMPT_KINDS[prompt["kind"]][0],
            waits_on=waits_on,
            is_mc=seat.is_mc,
            here=prompt["sheet"] == sheet_id,
            sheet_url=view["url"],
            targets=targets(sight, prompt["sheet"]) if prompt["kind"] == "choice" else [],
        )
        found.append((bool(waits_on), region))
    yield from (region for _, region in sorted(found, key=lambda each: each[0]))
