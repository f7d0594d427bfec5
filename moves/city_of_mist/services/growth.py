"""Taking an improvement, losing a theme, and Moments of Evolution."""

from typing import Annotated, Literal

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, OptionalName, Text, between
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.growth import (
    BUILD_UP_TRACK,
    FULL_TRACK,
    USUAL_REPLACEMENT,
    build_up_from,
    built_up,
    improved,
)
from moves.city_of_mist.rules.words import THEME_WORDS
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services.tracks import MOST_DUE, growth_of, remind, require_living, stop_reminding
from sheets.models import Improvement, Sheet, Tag, Theme
from sheets.permissions import require_control, require_kind
from sheets.services.themes import NewTheme, make_theme


def _change_weakness(act: Act, theme: Theme, old: Tag | None, name: str) -> str:
    if old and (old.theme_id != theme.id or old.kind != "weakness"):
        raise BadInput.on("weakness", f"That isn't a weakness of {theme.label}.")
    if old and old.hidden:
        raise BadInput.on("weakness", "Reveal that weakness first.")
    if old:
        act.delete(old)
    if name:
        act.create(Tag, sheet=theme.sheet, theme=theme, kind="weakness", name=name)
    if old and name:
        return f"the weakness “{old.name}” becomes “{name}”"
    return f"it is rid of the weakness “{old.name}”" if old else f"a new weakness, “{name}”"


@operation("POST themes/{theme}/improve", kind="growth", game=GAME)
def improve_theme(
    act: Act,
    *,
    theme: Theme,
    take: Literal["power", "weakness", "improvement"],
    name: OptionalName = "",
    weakness: Tag | None = None,
    text: Text = "",
    uses_per_session: Annotated[int, between(0, 99)] = 0,
    dynamite_move: OptionalName = "",
) -> Theme:
    """Take what a theme has earned: a power tag, a change of weakness, or a named improvement.

    A change of weakness replaces `weakness` with `name`. Leave out either to remove one, or to add one.
    """
    require_living(act, theme)
    growth = growth_of(theme)
    if not growth.can_improve:
        why = "Someone has just taken it, or the third Attention has yet to be marked."
        raise NotAllowed(f"{theme.label} has no improvement to take. {why}", code="not_earned")
    if growth.tags_only and take != "power":
        raise NotAllowed(f"{theme.label} is nascent: it takes power tags until it has three.", code="nascent")
    if not name and not (take == "weakness" and weakness):
        raise BadInput.on("name", "Give it a name.")
    if dynamite_move and not rulebook.move_by_key(Table(act.campaign), dynamite_move):
        raise BadInput.on("dynamite_move", f"There is no move with the key “{dynamite_move}”.")

    if take == "power":
        act.create(Tag, sheet=theme.sheet, theme=theme, kind="power", name=name)
        gained = f"a new power tag, “{name}”"
    elif take == "weakness":
        gained = _change_weakness(act, theme, weakness, name)
    else:
        fields = {"text": text, "uses_per_session": uses_per_session, "dynamite_move": dynamite_move}
        act.create(Improvement, sheet=theme.sheet, theme=theme, name=name, **fields)
        gained = f"a new improvement, “{name}”"
    after = improved(growth, power_tag=take == "power")
    act.update(theme, attention=after.attention, improvements_due=after.due, nascent=after.nascent)
    act.say(f"{theme.sheet.name} grows in {theme.label}: {gained}.", theme)
    if growth.nascent and not after.nascent:
        act.say("It is no longer nascent.", theme)
    if not after.can_improve:
        stop_reminding(act, "improvement", theme.sheet, theme.id)
    return theme


def build_up_for_losing(theme: Theme) -> int:
    written = theme.tags.filter(hidden=False).count() + theme.improvements.count()
    return build_up_from(theme.kind, written) if theme.sheet.kind == "character" else 0


def _build_up(act: Act, sheet: Sheet, gained: int) -> None:
    moments, left = built_up(sheet.build_up, gained)
    act.update(sheet, build_up=left, evolutions_due=min(sheet.evolutions_due + moments, MOST_DUE))
    act.say(f"That gives {gained} Build-Up.", sheet)
    if moments:
        act.say(f"It earns {'a Moment' if moments == 1 else f'{moments} Moments'} of Evolution.", sheet)
        remind(act, "evolution", sheet, sheet.id)


@operation("POST themes/{theme}/lose", kind="growth", game=GAME)
def lose_theme(
    act: Act,
    *,
    theme: Theme,
    replacement: Literal["mythos", "logos", "mist", "extra", "crew", "none"] | None = None,
    title: OptionalName = "",
    themebook: OptionalName = "",
    motivation: Line = "",
    power_tag: OptionalName = "",
    weakness_tag: OptionalName = "",
) -> Sheet:
    """Confirm the loss of a theme whose Fade or Crack track is full. It stays in the sheet's `lost_themes`.

    A nascent theme takes its place, by default of the other kind. All its words can be written later.
    """
    require_living(act, theme)
    sheet = theme.sheet
    if theme.decay < FULL_TRACK:
        word = THEME_WORDS[theme.kind]["decay"]
        raise NotAllowed(f"{theme.label} is lost at its third {word}, and has {theme.decay}.", code="not_earned")
    act.update(theme, lost=True)
    act.say(f"{sheet.name} loses {theme.label}.", theme)
    for kind in ("improvement", "loss"):
        stop_reminding(act, kind, sheet, theme.id)
    if gained := build_up_for_losing(theme):
        _build_up(act, sheet, gained)
    if (kind := replacement or USUAL_REPLACEMENT[theme.kind]) != "none":
        new = NewTheme(
            kind=Theme.Kind(kind),
            title=title,
            themebook=themebook,
            motivation=motivation,
            power_tags=[power_tag] if power_tag else [],
            weakness_tags=[weakness_tag] if weakness_tag else [],
        )
        made = make_theme(act, sheet, new, nascent=True)
        act.say(f"A nascent {THEME_WORDS[kind]['kind']} theme takes its place{f': {title}' if title else ''}.", made)
    return sheet


@operation("POST sheets/{sheet}/evolve", kind="growth", game=GAME)
def evolve(act: Act, *, sheet: Sheet, text: Line = "") -> Sheet:
    """Take a Moment of Evolution. `text` says what changes, for the timeline."""
    require_control(act, sheet)
    require_kind(sheet, "character")
    if sheet.evolutions_due:
        act.update(sheet, evolutions_due=sheet.evolutions_due - 1)
    elif sheet.build_up >= BUILD_UP_TRACK:
        act.update(sheet, build_up=0)
    else:
        raise NotAllowed(
            f"That takes {BUILD_UP_TRACK} Build-Up, and {sheet.name} has {sheet.build_up}.", code="not_earned"
        )
    act.say(f"{sheet.name} has a Moment of Evolution{f': {text}' if text else '.'}", sheet)
    if not sheet.evolutions_due:
        stop_reminding(act, "evolution", sheet, sheet.id)
    return sheet
