"""Where the two games differ in a roll or a theme, and their names for things."""

from collections.abc import Callable
from dataclasses import dataclass

from campaigns.games import ThemeWords
from campaigns.phrases import _
from moves.mist_engine import LEGEND, OTHERSCAPE
from moves.mist_engine.rules.growth import evolution_from, promise_from

# Kinds of theme whose power tags can't be burnt for more, with the log's words for why.
SPENT_BY_USE = dict.fromkeys(("crew", "relationships"), _("it is spent by use"))


@dataclass(frozen=True)
class Ruleset:
    # The name of each kind of roll, by its key.
    moves: dict[str, str]
    themes: dict[str, ThemeWords]
    # The kinds that a character's four themes are of.
    own_kinds: tuple[str, ...]
    # What a replaced theme leaves behind, and what five of that earn.
    points: str
    moment: str
    # What that can be taken as.
    moments: tuple[str, ...]
    # (power tags, weaknesses, specials)
    points_from: Callable[[int, int, int], int]
    trades: bool = False
    has_might: bool = False
    # By kind: what a roll calls the count of such themes, where it may count them.
    theme_counts: dict[str, str] | None = None

    def successors(self, kind: str) -> tuple[str, ...]:
        """The kinds that a theme can be replaced by, or evolve into."""
        return self.own_kinds if kind in self.own_kinds else (kind,)


def _words(
    kind: str, motivation: str = "", growth: str = "", decay: str = "", milestone: str = "", cue: str = ""
) -> ThemeWords:
    return ThemeWords(kind=kind, motivation=motivation, growth=growth, decay=decay, milestone=milestone, cue=cue)


def _quested(kind: str) -> ThemeWords:
    return _words(kind, _("Quest"), _("Improve"), _("Abandon"), _("Milestone"), _("What do they mean to do?"))


def _decaying(kind: str, motivation: str, cue: str) -> ThemeWords:
    return _words(kind, motivation, _("Upgrade"), _("Decay"), cue=cue)


RULESETS = {
    LEGEND: Ruleset(
        moves={
            "quick": _("Quick"),
            "detailed": _("Detailed"),
            "reaction": _("Reaction"),
            "sacrifice": _("Sacrifice"),
            "camp": _("Camp action"),
            "camp-sure": _("Camp action, with no roll"),
        },
        themes={
            "origin": _quested(_("Origin")),
            "adventure": _quested(_("Adventure")),
            "greatness": _quested(_("Greatness")),
            "story": _words(_("Story theme")),
            "relationships": _words(_("Relationships")),
            "crew": _quested(_("Fellowship")),
        },
        own_kinds=("origin", "adventure", "greatness"),
        points=_("Promise"),
        moment=_("Moment of Fulfillment"),
        moments=("quintessence", "remade", "world", "other", "retire"),
        points_from=promise_from,
        trades=True,
        has_might=True,
    ),
    OTHERSCAPE: Ruleset(
        moves={
            "quick": _("Quick"),
            "detailed": _("Tracked"),
            "reaction": _("Mitigate"),
            "blaze": _("Going Out in a Blaze"),
            "downtime": _("Downtime"),
        },
        themes={
            "self": _decaying(_("Self"), _("Identity"), _("What do they believe?")),
            "mythos": _decaying(_("Mythos"), _("Ritual"), _("What must they keep doing?")),
            "noise": _decaying(_("Noise"), _("Itch"), _("What does the tech make them crave?")),
            "loadout": _words(_("Loadout"), growth=_("Upgrade")),
            "relationships": _words(_("Relationships")),
            "crew": _decaying(_("Crew"), _("Motivation"), _("What holds them together?")),
        },
        own_kinds=("self", "mythos", "noise"),
        points=_("Evolution"),
        moment=_("Moment of Evolution"),
        moments=("other", "retire"),
        points_from=evolution_from,
        theme_counts={"self": _("Self themes"), "mythos": _("Mythos themes"), "noise": _("Noise themes")},
    ),
}
