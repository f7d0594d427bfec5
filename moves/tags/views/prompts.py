"""What is waiting for this seat, at the top of its page."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Region, fills, live_page, render_live
from campaigns.views.frame import summons
from campaigns.views.paging import Asked
from campaigns.views.routing import seat_page
from moves.models import Prompt
from moves.tags.selectors.drafts import drafts, targets
from moves.tags.selectors.prompts import PROMPT_KINDS, prompt_view, waiting_for
from sheets.selectors.sheets import find_sheet, names_of, sheet_by_id
from sheets.views.stage import on_stage

# From this many, the MC is offered to clear them together.
A_PILE = 3


# Those that a page shows: the newest, and for the MC first those that no player is there to answer.
IN_SIGHT, ON_A_PAGE = 5, 20

live_page("waiting", "tags/waiting.html", "every_prompt")


@kept
def _left_to(sight: Sight, sheet_id: str, for_mc: bool) -> str:
    """The MC can answer for anyone, but need not while the player is there to do it. This names that player."""
    player = sheet_by_id(sight, sheet_id)["owner"] if sight.seat.is_mc and not for_mc else None
    return sight.table.seats[player].name if player and player in sight.table.online else ""


@fills("summons", feature="tags")
def call_back(sight: Sight, subject: str) -> Iterator[Region]:
    mine = (row for row in waiting_for(sight) if not _left_to(sight, row.sheet_id, row.for_mc))
    waiting = [row.id for row in mine if prompt_view(sight, row)]
    unreviewed = [roll.id for roll in drafts(sight) if roll.review == "asked"] if sight.seat.is_mc else []
    return summons(sight, waiting + unreviewed)


@kept
def _unfound_clues(sight: Sight) -> list[dict[str, str]]:
    """What is prepared in the open scenes, and still hidden."""
    return [
        {"id": each["id"], "name": Truncator(each["name"] or each["text"]).chars(60), "text": each["text"]}
        for view in on_stage(sight)
        for each in view.get("handouts", ())
        if each["hidden"]
    ]


@kept
def _lone_foe(sight: Sight) -> str:
    """Whom a roll that named no target most likely meant: the only danger, or failing any, the only person."""
    foes = names_of(sight.public, "danger") or names_of(sight.public, "person")
    return next(iter(foes)) if len(foes) == 1 else ""


@kept
def _region(sight: Sight, row: Prompt, sheet_id: str) -> Region | None:
    if not (prompt := prompt_view(sight, row)):
        return None
    return Region(
        sight,
        f"prompt-{prompt['id']}",
        "tags/prompts.html#prompt",
        prompt=prompt,
        about=prompt["about"],
        body=PROMPT_KINDS[prompt["kind"]][0],
        waits_on="" if sheet_id else _left_to(sight, row.sheet_id, row.for_mc),
        is_mc=sight.seat.is_mc,
        here=prompt["sheet"] == sheet_id,
        sheet_url=row.sheet.url,
        targets=targets(sight, prompt["sheet"]) if prompt["kind"] == "choice" else [],
        likely=_lone_foe(sight) if prompt["kind"] == "choice" else "",
        clues=_unfound_clues(sight) if prompt["kind"] == "question" and row.for_mc else [],
    )


def _clearing(sight: Sight, count: int, sheet_id: str = "") -> Iterator[Region]:
    if sight.seat.is_mc and count >= A_PILE:
        yield Region(sight, "prompts-clearing", "tags/prompts.html#clearing", count=count, sheet=sheet_id)


@fills("prompts", feature="tags")
def prompts(sight: Sight, subject: str) -> Iterator[Region]:
    """A player gets theirs on every page. The MC gets one sheet's on that sheet, and everyone's on the dashboard."""
    sheet_id = subject if subject and find_sheet(sight, subject) else ""
    rows = [row for row in waiting_for(sight) if not (sight.seat.is_mc and sheet_id) or row.sheet_id == sheet_id]
    left = {row.id for row in rows if not sheet_id and _left_to(sight, row.sheet_id, row.for_mc)}
    # With its Power spent, a roll only offers its player a push. The table isn't waiting for that.
    rows = [row for row in rows if not (row.id in left and row.kind == "spend" and row.spoken)]
    shown = sorted(rows, key=lambda row: row.id not in left)[-IN_SIGHT:]
    # Power is spent at once, so it goes above a question that stands for longer, where a phone has room for it.
    shown.sort(key=lambda row: (row.id in left, row.kind != "spend" or row.spoken))
    yield from filter(None, (_region(sight, row, sheet_id) for row in shown))
    if more := len(rows) - len(shown):
        yield Region(sight, "more-prompts", "tags/waiting.html#more", count=more)
    yield from _clearing(sight, len(rows), sheet_id)


@seat_page("waiting", feature="tags")
def waiting_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "waiting", Asked.by(request).subject)


@fills("every_prompt", feature="tags")
def every_prompt(sight: Sight, subject: str) -> Iterator[Region]:
    rows, pager = Asked.in_subject(subject).of(waiting_for(sight), ON_A_PAGE)
    yield from _clearing(sight, len(waiting_for(sight)))
    yield from filter(None, (_region(sight, row, "") for row in rows))
    if pager["pages"] > 1:
        yield Region(sight, "pager", "campaigns/pager.html", pager=pager)
