"""The page on which everyone makes the crew at once."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, render_live
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.models import Prompt
from moves.tags.selectors.crew import relationships_of
from sheets.builder import asking
from sheets.builder.answers import answers_of
from sheets.builder.drafts import is_begun
from sheets.models import Tag, Theme
from sheets.selectors.sheets import may_edit, of_kind, sheet_without_statuses
from sheets.selectors.values import SheetView
from sheets.themebooks.making import making_of
from sheets.views.sheet import only

live_page("crew_making", "tags/crew.html", "crew_head crew_theme relationships")


@seat_page("crew", feature="tags")
def crew_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    """With `for`, the MC answers for that character."""
    whose = [view["id"] for view in of_kind(sight, "character") if view["id"] == request.GET.get("for")]
    return render_live(
        request, sight, "crew_making", "".join(whose), between=worded(making_of(sight.campaign.game).between)
    )


def _is_gathered(sight: Sight) -> bool:
    return any(prompt.kind == "crew" for prompt in sight.table.rows(Prompt))


@fills("about", order=5, feature="tags")
def way_in(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view["kind"] == "crew" and may_edit(sight, view):
        yield Region(sight, "crew-making", "tags/crew.html#way_in")


@fills("crew_head", feature="tags")
def crew_head(sight: Sight, subject: str) -> Iterator[Region]:
    for view in of_kind(sight, "crew")[:1]:
        values = {"edit": may_edit(sight, view), "gathered": _is_gathered(sight), "is_mc": sight.seat.is_mc}
        values["led"] = sight.seat.sees_secrets and sight.campaign.is_being_led
        yield Region(sight, "crew-head", "tags/crew.html#head", sheet=only(view, "id name"), **values)


@fills("crew_theme", feature="tags")
def crew_theme(sight: Sight, subject: str) -> Iterator[Region]:
    for view in of_kind(sight, "crew")[:1]:
        for theme in sight.table.rows(Theme, sheet_id=view["id"], lost=False)[:1]:
            answers = answers_of(theme, sight.table.rows(Tag, theme_id=theme.id))
            yield Region(
                sight,
                "crew-theme",
                "tags/crew.html#theme" if may_edit(sight, view) else "tags/crew.html#theme_to_read",
                theme=answers,
                begun=is_begun(answers),
                save=sight.campaign.url("do:answer_theme", theme.id),
                shelf=asking.shelves(sight.table, answers, ())[0],
                **asking.questions(sight.table, answers, nascent=theme.nascent),
            )


def in_turn(sight: Sight, subject: str) -> list[tuple[SheetView, bool]]:
    """The characters, each with whether this seat answers for it here. Those come first; of the rest, answers show."""
    characters, seat = of_kind(sight, "character"), sight.seat
    turns = [(each, each["owner"] == seat.id or (seat.is_mc and each["id"] == subject)) for each in characters]
    return sorted(turns, key=lambda turn: not turn[1]) if len(turns) > 1 else []


@fills("relationships", feature="bonds")
def relationships(sight: Sight, subject: str) -> Iterator[Region]:
    for view, mine in in_turn(sight, subject):
        yield Region(
            sight,
            f"relationships-{view['id']}",
            "tags/crew.html#asking" if mine else "tags/crew.html#answered",
            sheet=only(view, "id name"),
            relationships=relationships_of(sight, view["id"], answered_only=not mine),
            is_mc=sight.seat.is_mc,
        )


@fills("exhibit", order=60, feature="tags")
def crew_on_screen(sight: Sight, subject: str) -> Iterator[Region]:
    for view in of_kind(sight.public, "crew")[:1] if _is_gathered(sight) else ():
        for theme in view["themes"][:1]:
            yield Region(sight, "exhibit-crew", "tags/crew.html#on_screen", name=view["name"], theme=theme)
