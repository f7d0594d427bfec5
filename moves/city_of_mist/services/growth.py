"""Taking an improvement, losing a theme, and Moments of Evolution."""

from typing import Literal, Unpack

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, OptionalName, fields_of_dict
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.growth import BUILD_UP_TRACK, USUAL_REPLACEMENT, build_up_from, built_up, improved
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services import growth_events as told
from moves.city_of_mist.services.theme_tracks import growth_of
from moves.tags.services.growth import GROWN, Gain, give_up, replace_with, take_improvement
from moves.tags.services.moments import Effect, take_effect
from moves.tags.services.themes import MOST_DUE, claim_moment, remind, require_living, stop_reminding
from sheets.models import Sheet, Theme
from sheets.services.themes import NewTheme


class GainWithDynamite(Gain, total=False):
    dynamite_move: OptionalName


@operation("POST themes/{theme}/improve", kind="growth", game=GAME, more_fields=fields_of_dict(GainWithDynamite))
def improve_theme(act: Act, *, theme: Theme, **gain: Unpack[GainWithDynamite]) -> Theme:
    """Take what a theme has earned: a power tag, a change of weakness, or a named improvement.

    A change of weakness replaces `weakness` with `name`. Leave out either to remove one, or to add one. A new tag
    remembers its `question`. With `from_themebook`, the improvement is the one of that `name` in the theme's themebook.
    """
    require_living(act, theme)
    growth = growth_of(theme)
    if not growth.can_improve:
        words = _(
            "“{theme}” has no improvement to take. "
            "Someone has just taken it, or the third Attention has yet to be marked."
        )
        raise NotAllowed(words.format(theme=theme.label), code="not_earned")
    dynamite_move = gain.get("dynamite_move")
    if dynamite_move and not rulebook.move_by_key(Table(act.campaign), dynamite_move):
        raise BadInput.on("dynamite_move", _("There is no move with the key “{key}”.").format(key=dynamite_move))

    take_improvement(act, theme, gain, tags_only=growth.tags_only)
    after = improved(growth, power_tag=gain["take"] == "power")
    act.update(theme, attention=after.attention, improvements_due=after.due, nascent=after.nascent)
    if growth.nascent and not after.nascent:
        act.say(GROWN(), theme)
    if not after.can_improve:
        stop_reminding(act, "improvement", theme.sheet, theme.id)
    return theme


def build_up_for_losing(theme: Theme) -> int:
    written = theme.tags.filter(hidden=False).count() + theme.improvements.count()
    return build_up_from(theme.kind, written) if theme.sheet.kind == "character" else 0


def _build_up(act: Act, sheet: Sheet, gained: int) -> None:
    moments, left = built_up(sheet.build_up, gained)
    act.update(sheet, build_up=left, evolutions_due=min(sheet.evolutions_due + moments, MOST_DUE))
    act.say(told.BUILD_UP(count=gained), sheet)
    if moments:
        act.say(told.MOMENTS(count=moments), sheet)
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
    sheet = theme.sheet
    give_up(act, theme)
    for kind in ("improvement", "loss"):
        stop_reminding(act, kind, sheet, theme.id)
    if gained := build_up_for_losing(theme):
        _build_up(act, sheet, gained)
    if (kind := replacement or USUAL_REPLACEMENT[theme.kind]) != "none":
        new = NewTheme(
            kind=kind,
            title=title,
            themebook=themebook,
            motivation=motivation,
            power_tags=[power_tag] if power_tag else [],
            weakness_tags=[weakness_tag] if weakness_tag else [],
        )
        replace_with(act, sheet, new)
    return sheet


@operation("POST sheets/{sheet}/evolve", kind="growth", game=GAME, more_fields=fields_of_dict(Effect))
def evolve(act: Act, *, sheet: Sheet, **given: Unpack[Effect]) -> Sheet:
    """Take a Moment of Evolution. `text` says what changes, for the timeline. The sheet's `moments` remember it.

    An `effect` is applied too: `theme` (an Extra one, titled `name`), `dynamite` (a `move`), `reword` (a `tag`, to
    `name`), `end-status` (a permanent `status`) or `retire` (with an `epilogue`).
    """
    text = given.get("text", "")
    if not claim_moment(act, sheet, "evolution", track=BUILD_UP_TRACK):
        words = _("That takes {needed} Build-Up, and {who} has {held}.")
        raise NotAllowed(words.format(needed=BUILD_UP_TRACK, who=sheet.name, held=sheet.build_up), code="not_earned")
    act.say((told.EVOLVES_INTO if text else told.EVOLVES)(who=sheet.name, text=text), sheet)
    take_effect(act, sheet, given)
    return sheet
