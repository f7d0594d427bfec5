"""Taking an improvement, replacing a theme, and evolving one."""

from functools import partial
from typing import Unpack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, Name, OptionalName, fields_of_dict
from moves.mist_engine import ENGINE, LEGEND
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.selectors.growth import Owed, is_owed, owed
from moves.mist_engine.services.moments import gain_points
from moves.tags.rules.tracks import FULL_TRACK
from moves.tags.services.growth import GROWN, Gain, give_up, replace_with, take_improvement
from moves.tags.services.themes import require_living, stop_reminding
from sheets.models import Sheet, Theme
from sheets.selectors.sheets import theme_view
from sheets.services.themes import NewTheme, retitle

EVOLVED = event(
    "theme-evolved",
    gettext_lazy("{who} reaches the end of a Quest: “{was}” becomes “{theme}” ({kind})."),
    recap="changes",
)
EVOLVED_SAME_TITLE = event(
    "theme-evolved-same-title",
    gettext_lazy("{who} reaches the end of a Quest: “{theme}” evolves ({kind})."),
    recap="changes",
)


def _owed(act: Act, theme: Theme) -> Owed:
    return owed(theme_view(Sight.of(act.seat), theme))


def _settle(act: Act, theme: Theme) -> None:
    if not is_owed(theme_view(Sight.of(act.seat), theme)):
        stop_reminding(act, "owed", theme.sheet, theme.id)


def _require_kind_for(act: Act, theme: Theme, kind: str, field: str) -> None:
    if kind not in (kinds := RULESETS[act.campaign.game_key].successors(theme.kind)):
        raise BadInput.on(field, _("It must be one of: {kinds}.").format(kinds=", ".join(kinds)))


@operation("POST themes/{theme}/improve", kind="growth", feature=ENGINE, more_fields=fields_of_dict(Gain))
def grow_theme(act: Act, *, theme: Theme, **gain: Unpack[Gain]) -> Theme:
    """Take what a theme has earned: a power tag, a change of weakness, or a named special (an `improvement`)."""
    require_living(act, theme)
    if not (earned := _owed(act, theme))["can_improve"]:
        raise NotAllowed(_("“{theme}” has no improvement to take.").format(theme=theme.label), code="not_earned")
    take_improvement(act, theme, gain, tags_only=earned["tags_only"])
    if theme.improvements_due:
        act.update(theme, improvements_due=theme.improvements_due - 1)
    else:
        # The track was filled by hand.
        act.update(theme, attention=0)
    if theme.nascent and not _owed(act, theme)["tags_only"]:
        act.update(theme, nascent=False)
        act.say(GROWN(), theme)
    _settle(act, theme)
    return theme


def points_for_losing(game_key: str, theme: Theme) -> int:
    rules = RULESETS[game_key]
    if theme.kind not in rules.own_kinds or theme.sheet.kind != "character":
        return 0
    kinds = list(theme.tags.filter(hidden=False).values_list("kind", flat=True))
    return rules.points_from(kinds.count("power"), kinds.count("weakness"), theme.improvements.count())


@operation("POST themes/{theme}/lose", kind="growth", feature=ENGINE)
def replace_theme(
    act: Act,
    *,
    theme: Theme,
    replacement: Name | None = None,
    title: OptionalName = "",
    themebook: OptionalName = "",
    motivation: Line = "",
    weakness_tag: OptionalName = "",
) -> Sheet:
    """Replace a theme whose `decay` track is full with a nascent one: a title and a weakness, now or later.

    `replacement` is its kind, by default the same, or `none`.
    """
    sheet, kind = theme.sheet, replacement or theme.kind
    give_up(act, theme)
    stop_reminding(act, "owed", sheet, theme.id)
    gain_points(act, sheet, points_for_losing(act.campaign.game_key, theme))
    if kind != "none":
        _require_kind_for(act, theme, kind, "replacement")
        words = NewTheme(kind=kind, title=title, themebook=themebook, motivation=motivation)
        replace_with(act, sheet, {**words, "weakness_tags": [weakness_tag] if weakness_tag else []})
    return sheet


@operation("POST themes/{theme}/evolve", kind="growth", game=LEGEND)
def evolve_theme(
    act: Act,
    *,
    theme: Theme,
    kind: Name | None = None,
    title: OptionalName = "",
    themebook: OptionalName = "",
    motivation: Line = "",
) -> Theme:
    """At the third Milestone: 1 Promise, and a new `title`, type (`themebook`), Might (`kind`) or Quest, as wanted."""
    require_living(act, theme)
    if theme.milestone < FULL_TRACK:
        message = _("“{theme}” evolves at its third Milestone, and has {marks}.")
        raise NotAllowed(message.format(theme=theme.label, marks=theme.milestone), code="not_earned")
    _require_kind_for(act, theme, kind or theme.kind, "kind")
    was, old_title = theme.label, theme.title
    given = {"kind": kind, "title": title, "themebook": themebook, "motivation": motivation}
    act.update(theme, milestone=0, **{name: value for name, value in given.items() if value})
    retitle(act, theme, old_title)
    might = act.campaign.game.theme_words[theme.kind]["kind"]
    sentence = EVOLVED_SAME_TITLE if theme.label == was else partial(EVOLVED, was=was)
    act.say(sentence(who=theme.sheet.name, theme=theme.label, kind=might), theme)
    gain_points(act, theme.sheet, int(theme.sheet.kind == "character"))
    _settle(act, theme)
    return theme
