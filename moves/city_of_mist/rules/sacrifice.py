"""Stop. Holding. Back.: one move for each size of sacrifice."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.phrases import _
from moves.city_of_mist.rules.growth import FULL_TRACK
from moves.city_of_mist.rules.moves import Effect, Move, Outcome

PRICES = {
    "mark": _("mark Fade or Crack on a theme"),
    "burn": _("burn all the power tags of one theme"),
    "replace": _("replace one of your themes"),
    "doom": _("take a tier-6 status, with no Face Danger"),
}


@dataclass(frozen=True)
class Price(Effect):
    # A key of `PRICES`.
    what: str


def can_pay(price: str, *, decay: int, unburnt_powers: int) -> bool:
    """Whether a theme still has what this price would take from it."""
    return unburnt_powers > 0 if price == "burn" else decay < FULL_TRACK


def in_words(prices: Iterable[Effect]) -> str:
    """Only marking and burning are ever paid together."""
    paid = [PRICES[each.what] for each in prices if isinstance(each, Price)]
    if len(paid) > 1:
        return _("mark Fade or Crack on a theme, and burn all the power tags of one theme")
    return paid[0] if paid else ""


MARK, MARK_AND_BURN, REPLACE, DOOM = (
    (Price("mark"),),
    (Price("mark"), Price("burn")),
    (Price("replace"),),
    (Price("doom"),),
)
DONE = {
    MARK: _("You do it. The price: mark Fade or Crack on a theme."),
    MARK_AND_BURN: _("You do it. The price: mark Fade or Crack on a theme, and burn all the power tags of one theme."),
    REPLACE: _("You do it. The price: replace one of your themes."),
    DOOM: _("You do it. The price: take a tier-6 status, with no Face Danger."),
}
MISSED = {
    MARK_AND_BURN: _(
        "It goes terribly wrong, and still you pay: "
        "mark Fade or Crack on a theme, and burn all the power tags of one theme."
    ),
    REPLACE: _("It goes terribly wrong, and still you pay: replace one of your themes."),
    DOOM: _("It goes terribly wrong, and still you pay: take a tier-6 status, with no Face Danger."),
}
DONE_TOLD = {
    MARK: _("It works. The price: Fade or Crack on a theme."),
    MARK_AND_BURN: _("It works. The price: Fade or Crack on a theme, and one theme's power tags all burn."),
    REPLACE: _("It works. The price: a theme is replaced."),
    DOOM: _("It works. The price: a tier-6 status, with no Face Danger."),
}
MISSED_TOLD = {
    MARK_AND_BURN: _(
        "It goes terribly wrong, and still has its price: "
        "Fade or Crack on a theme, and one theme's power tags all burn."
    ),
    REPLACE: _("It goes terribly wrong, and still has its price: a theme is replaced."),
    DOOM: _("It goes terribly wrong, and still has its price: a tier-6 status, with no Face Danger."),
}


def _sacrifice(key: str, name: str, short: str, success: tuple[Price, ...], partial: tuple[Price, ...]) -> Move:
    done = Outcome(DONE[success], success, told=DONE_TOLD[success])
    return Move(
        key=f"stop-holding-back-{key}",
        name=name,
        short=short,
        trigger=_("When you push your Mythos past anything that it has done before. Add your Logos themes."),
        counts_themes="logos",
        status=_("sacrificed"),
        outcomes={
            "miss": Outcome(MISSED[partial], partial, told=MISSED_TOLD[partial]),
            "partial": Outcome(DONE[partial], partial, told=DONE_TOLD[partial]),
            "success": done,
            "dynamite": done,
        },
    )


SACRIFICES = {
    key: _sacrifice(key, name, short, success, partial)
    for key, name, short, success, partial in (
        ("significant", _("Stop. Holding. Back. (significant)"), _("Significant"), MARK, MARK_AND_BURN),
        ("no-return", _("Stop. Holding. Back. (no return)"), _("No return"), MARK_AND_BURN, REPLACE),
        ("ultimate", _("Stop. Holding. Back. (ultimate)"), _("Ultimate"), REPLACE, DOOM),
    )
}
