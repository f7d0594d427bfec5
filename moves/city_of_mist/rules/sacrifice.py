"""Stop. Holding. Back.: one move for each size of sacrifice."""

from collections.abc import Iterable
from dataclasses import dataclass

from moves.city_of_mist.rules.growth import FULL_TRACK
from moves.city_of_mist.rules.moves import Effect, Move, Outcome

PRICES = {
    "mark": "mark Fade or Crack on a theme",
    "burn": "burn all the power tags of one theme",
    "replace": "replace one of your themes",
    "doom": "take a tier-6 status, with no Face Danger",
}


@dataclass(frozen=True)
class Price(Effect):
    # A key of `PRICES`.
    what: str


def can_pay(price: str, *, decay: int, unburnt_powers: int) -> bool:
    """Whether a theme still has what this price would take from it."""
    return unburnt_powers > 0 if price == "burn" else decay < FULL_TRACK


def in_words(prices: Iterable[Effect]) -> str:
    return ", and ".join(PRICES[each.what] for each in prices if isinstance(each, Price))


def _outcome(opening: str, prices: tuple[str, ...]) -> Outcome:
    effects = tuple(map(Price, prices))
    return Outcome(f"{opening} {in_words(effects)}.", effects)


def _sacrifice(key: str, name: str, success: tuple[str, ...], partial: tuple[str, ...]) -> Move:
    done = _outcome("You do it. The price:", success)
    return Move(
        key=f"stop-holding-back-{key}",
        name=f"Stop. Holding. Back. ({name})",
        short=name.capitalize(),
        trigger="When you push your Mythos past anything that it has done before. Add your Logos themes.",
        counts_themes="logos",
        status="sacrificed",
        outcomes={
            "miss": _outcome("It goes terribly wrong, and still you pay:", partial),
            "partial": _outcome("You do it. The price:", partial),
            "success": done,
            "dynamite": done,
        },
    )


SACRIFICES = {
    "significant": _sacrifice("significant", "significant", ("mark",), ("mark", "burn")),
    "no-return": _sacrifice("no-return", "no return", ("mark", "burn"), ("replace",)),
    "ultimate": _sacrifice("ultimate", "ultimate", ("replace",), ("doom",)),
}
