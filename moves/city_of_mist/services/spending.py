"""What a roll goes by, and what it uses up."""

from django.utils.translation import ngettext_lazy

from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.phrases import _
from moves.city_of_mist.selectors.terms import Reckoning
from moves.city_of_mist.services.theme_tracks import mark_attention
from moves.tags.services.using import use_up
from sheets.models import Bond, Improvement

MOST_USES = 99
BURNS_WHEN_USED = {
    "crew": _("crew theme tags burn when they are used"),
    "extra": _("extra theme tags burn when they are used"),
}

OVERUSED = event(
    "improvement-overused",
    ngettext_lazy(
        "“{name}” is good for {count} use in a session, and that was one more.",
        "“{name}” is good for {count} uses in a session, and that was one more.",
        "count",
    ),
)


def spend_terms(act: Act, reckoning: Reckoning, *, attention: bool = True) -> None:
    grow = mark_attention if attention else None
    use_up(act, reckoning, burnt=_("it was given up for the hit"), spent=BURNS_WHEN_USED, grow=grow)
    for term in reckoning.tally.terms:
        if not term.void and isinstance(row := reckoning.rows.get(term.id), Bond):
            points = "help" if term.value > 0 else "hurt"
            act.update(row, **{points: max(getattr(row, points) - abs(term.value), 0)})
    if (boost := reckoning.tally.boost) and isinstance(row := reckoning.rows.get(boost["id"]), Improvement):
        _count_a_use(act, row)


def _count_a_use(act: Act, improvement: Improvement) -> None:
    act.use(improvement, "dynamite_move", "dynamite_always")
    if uses := improvement.uses_per_session:
        if improvement.used >= uses:
            act.say(OVERUSED(name=improvement.name, count=uses), improvement)
        act.update(improvement, used=min(improvement.used + 1, MOST_USES))
