"""What a roll does to the tags and statuses that counted in it, in any game that has them."""

from collections.abc import Callable, Collection, Mapping

from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.phrases import _
from moves.models import Roll
from moves.tags.selectors.picking import Reckoned
from moves.tags.services.burning import burn
from sheets.models import Status, Tag, Theme
from sheets.selectors.loading import Folder

HIDDEN_PART = event("roll-hidden-part", gettext_lazy("The hidden part was “{name}”."))
TEMPORARY_SPENT = event("temporary-spent", gettext_lazy("“{name}” was temporary, and is spent."))


def use_up(
    act: Act, reckoning: Reckoned, *, burnt: str, spent: Mapping[str, str], grow: Callable[[Act, Theme], None] | None
) -> None:
    """Only what counted is spent, each on its own sheet. Nothing that counted can be undone from under the roll.

    The log says why: `burnt` of a tag that was burnt for more, and `spent` by the kind of theme whose power tags go
    when they are used. A weakness that hindered makes its theme `grow`.
    """
    counted = [(term, reckoning.rows.get(term.id)) for term in reckoning.tally.terms if not term.void]
    for term, row in counted:
        if term.audience is not None:
            act.say(HIDDEN_PART(name=term.label), row, audience=term.audience)
    for term, row in counted:
        if not isinstance(row, Tag | Status):
            continue
        act.use(row, "burnt" if isinstance(row, Tag) else "tier")
        theme = reckoning.themes.get(term.theme)
        if isinstance(row, Tag) and term.kind == "burn":
            burn(act, row, burnt)
        elif isinstance(row, Tag) and row.kind == "power" and theme and theme.kind in spent:
            burn(act, row, spent[theme.kind])
        elif isinstance(row, Tag) and row.kind != "weakness" and row.burns_on_use:
            burn(act, row, _("it is good for one use"))
        elif theme and term.kind == "weakness" and grow:
            grow(act, theme)
        elif not theme and term.temporary and row.duration == "temporary":
            act.say(TEMPORARY_SPENT(name=term.label), row, audience=term.audience)
            act.delete(row)


def remember_stances(act: Act, table: Table, roll: Roll, unjudged: Collection[str]) -> None:
    """A roll that says nothing about statuses has judged none of them."""
    if not roll.picks.keys() & {"detrimental", "helpful"}:
        return
    stances = {each: stance for stance in ("detrimental", "helpful") for each in roll.picks.get(stance, [])}
    for status in Folder.in_play(table).parts(Status, roll.sheet_id):
        if act.seat.may_see(status.own_audience()) and status.id not in unjudged:
            act.update(status, stance=stances.get(status.id, "neutral"))
