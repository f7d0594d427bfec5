"""What the games with themes do alike when one is improved, or lost and replaced."""

from functools import partial
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import EventKind, event
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, OptionalName, Text, between
from campaigns.wording import worded
from moves.tags.rules.tracks import FULL_TRACK
from moves.tags.services.themes import require_living
from sheets.builder.answers import book_for
from sheets.models import Improvement, Sheet, Tag, Theme
from sheets.models.themebooks import Offer
from sheets.services.themes import NewTheme, make_theme

change = partial(event, recap="changes")

NEW_POWER = change("grows-power", gettext_lazy("{who} grows in “{theme}”: a new power tag, “{name}”."))
NEW_IMPROVEMENT = change("grows-improvement", gettext_lazy("{who} grows in “{theme}”: a new improvement, “{name}”."))
NEW_WEAKNESS = change("grows-weakness", gettext_lazy("{who} grows in “{theme}”: a new weakness, “{name}”."))
CHANGED_WEAKNESS = change(
    "grows-changed-weakness", gettext_lazy("{who} grows in “{theme}”: the weakness “{old}” becomes “{name}”.")
)
RID_OF_WEAKNESS = change(
    "grows-rid-of-weakness", gettext_lazy("{who} grows in “{theme}”: it is rid of the weakness “{old}”.")
)
GROWN = change("no-longer-nascent", gettext_lazy("It is no longer nascent."))

LOST = change("theme-lost", gettext_lazy("{who} loses “{theme}”."), momentous=True)
REPLACED = change("theme-replaced", gettext_lazy("A nascent {kind} theme takes its place."))
REPLACED_BY = change("theme-replaced-by", gettext_lazy("A nascent {kind} theme takes its place: {title}."))


class Gain(TypedDict):
    take: Literal["power", "weakness", "improvement"]
    name: NotRequired[OptionalName]
    question: NotRequired[Line]
    weakness: NotRequired[Tag | None]
    from_themebook: NotRequired[bool]
    text: NotRequired[Text]
    uses_per_session: NotRequired[Annotated[int, between(0, 99)]]


def _change_weakness(act: Act, theme: Theme, old: Tag | None, name: str, question: str) -> EventKind:
    if old and (old.theme_id != theme.id or old.kind != "weakness"):
        raise BadInput.on("weakness", _("That isn't a weakness of “{theme}”.").format(theme=theme.label))
    if old and old.hidden:
        raise BadInput.on("weakness", _("Reveal that weakness first."))
    if old:
        act.delete(old)
    if name:
        act.create(Tag, sheet=theme.sheet, theme=theme, kind="weakness", name=name, question=question)
    return NEW_WEAKNESS if not old else CHANGED_WEAKNESS if name else RID_OF_WEAKNESS


def _improvement(act: Act, theme: Theme, gain: Gain) -> dict[str, Any]:
    if not gain.get("from_themebook"):
        return {name: value for name, value in gain.items() if name in Offer.__annotations__}
    for offer in book_for(Table(act.campaign), theme.kind, theme.themebook)["improvements"]:
        if offer["name"] == gain["name"]:
            return dict(offer)
    raise BadInput.on("name", _("This theme's themebook has no improvement of that name."))


def take_improvement(act: Act, theme: Theme, gain: Gain, *, tags_only: bool) -> None:
    """Write a power tag, a change of weakness, or a named improvement. Its game pays for it."""
    take, name, question, weakness = gain["take"], gain.get("name", ""), gain.get("question", ""), gain.get("weakness")
    if tags_only and take != "power":
        raise NotAllowed(
            _("“{theme}” is nascent: it takes power tags until it has three.").format(theme=theme.label), code="nascent"
        )
    if not name and not (take == "weakness" and weakness):
        raise BadInput.on("name", _("Give it a name."))
    if take == "power":
        act.create(Tag, sheet=theme.sheet, theme=theme, kind="power", name=name, question=question)
        gained = NEW_POWER
    elif take == "weakness":
        gained = _change_weakness(act, theme, weakness, name, question)
    else:
        act.create(Improvement, sheet=theme.sheet, theme=theme, **_improvement(act, theme, gain))
        gained = NEW_IMPROVEMENT
    old = weakness.name if weakness and take == "weakness" else ""
    act.say(gained(who=theme.sheet.name, theme=theme.label, name=name, old=old), theme)


def give_up(act: Act, theme: Theme) -> None:
    """Lose a theme whose track is full."""
    require_living(act, theme)
    if theme.decay < FULL_TRACK:
        word = worded(act.campaign.game.theme_words[theme.kind]["decay"])
        raise NotAllowed(
            _("“{theme}” is lost at its third {decay}, and has {marks}.").format(
                theme=theme.label, decay=word, marks=theme.decay
            ),
            code="not_earned",
        )
    act.update(theme, lost=True)
    act.say(LOST(who=theme.sheet.name, theme=theme.label), theme)


def replace_with(act: Act, sheet: Sheet, new: NewTheme) -> Theme:
    made = make_theme(act, sheet, new, nascent=True)
    kind = act.campaign.game.theme_words[made.kind]["kind"]
    act.say((REPLACED_BY if made.title else REPLACED)(kind=kind, title=made.title), made)
    return made
