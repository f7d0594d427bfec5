"""Cases on the live table: the MC's bar and tools, and a player's way to the case from their sheet."""

from collections.abc import Iterator

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills
from sheets.cases.selectors.cases import case_by_id
from sheets.cases.selectors.playing import case_names, cases_in_play, clocks_in_play, scenes_open, ways_on
from sheets.models import Sheet
from sheets.selectors.notes import note

# The rest are on the iceberg, a tap away.
MOST_WAYS = 6


def _bar(sight: Sight, *, edit: bool) -> Iterator[Region]:
    cases, clocks = cases_in_play(sight), clocks_in_play(sight)
    if edit and not cases:
        # With only one to choose from, the way into it is a tap away.
        prepared = [each for each in case_names(sight) if each["state"] == "prepared"]
        cases = prepared if len(prepared) == 1 else []
    if cases or clocks:
        ways = ways_on(sight, cases[0]["id"])[:MOST_WAYS] if edit and cases else []
        values: dict[str, object] = {
            "cases": cases,
            "clocks": clocks,
            "ways": ways,
            "words": sight.campaign.game.case_words,
        }
        if edit and cases:
            case = case_by_id(sight, cases[0]["id"])
            values["notes"], values["truth"] = (
                note(sight, each, case_id=case.id, effects=False) for each in (case.notes, case.truth)
            )
        yield Region(sight, "case-bar", "cases/table.html#bar", edit=edit, **values)


@fills("case_bar")
def bar_on_the_dashboard(sight: Sight, subject: str) -> Iterator[Region]:
    return _bar(sight.impersonal, edit=sight.seat.sees_secrets)


@fills("scene", order=10)
def bar_on_a_sheet(sight: Sight, sheet_id: str) -> Iterator[Region]:
    if sheet_id:
        yield from _bar(sight.impersonal, edit=False)


@fills("tools", order=62)
def tools(sight: Sight, subject: str) -> Iterator[Region]:
    """A table with no cases and no people has neither button, unless it splits up."""
    if not sight.seat.sees_secrets:
        return
    shared = sight.impersonal
    cases, scenes = case_names(shared), scenes_open(shared)
    casts = scenes and (cases or len(scenes) > 1 or sight.table.rows(Sheet, kind="person", limit=1))
    if cases or casts:
        values = {"listed": bool(cases) and not cases_in_play(shared), "scene": scenes[0].id if casts else ""}
        yield Region(sight, "case-buttons", "cases/table.html#tools", words=sight.campaign.game.case_words, **values)
