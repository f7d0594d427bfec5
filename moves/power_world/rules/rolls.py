"""What adds up to a score, and when a roll is over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from campaigns.phrases import _
from moves.power_world.rules.dice import MOST_DICE, Outcome, Settings, pool, read

# The Narrator's reasons for a bonus or a penalty: their words, and which way they count.
REASONS = {
    "favourable": (_("Favourable"), 1),
    "unfavourable": (_("Unfavourable"), -1),
    "outnumbered": (_("Outnumbered"), -1),
    "teammate": (_("Against a teammate"), -1),
    "injury": (_("Injury"), -1),
}
PP_FOR_FAILURE = 1
# What an outcome means when the move has nothing of its own to say.
PLAIN_RESULTS = {
    "failure": _("It goes wrong, and the Narrator makes a move."),
    "complication": _("It is done, with a complication that the Narrator describes."),
    "success": _("It is done, almost cleanly."),
    "critical": _("It is done cleanly, and with more than was intended: agree what with the Narrator."),
}


class Term(TypedDict):
    # For an Injury, the Injury's id; for a Team Up, the teammate's.
    id: str
    # "attribute", "pp", "team-up", "bonus", "penalty", or one of the Narrator's reasons.
    kind: str
    label: str
    value: int
    waived: bool
    # What a label is made from in any language: a name, the Narrator's note, or the number of PP. Old terms lack it.
    name: NotRequired[str]
    # The name is a starter Attribute's, which each reads in their own language.
    starter: NotRequired[bool]


class Fall(TypedDict):
    """The dice as they fell, and the sum that they were rolled for."""

    dice: list[int]
    # The places in `dice` of those that decided it.
    deciding: list[int]
    # Whether every one of them was a real die.
    real: bool
    score: int
    outcome: Outcome
    terms: list[Term]
    # Old rolls lack the rest: the places of the real dice, the house rule that they were read by, and the PP earned.
    real_dice: NotRequired[list[int]]
    low_double_six: NotRequired[bool]
    earned: NotRequired[int]


@dataclass(frozen=True)
class Working:
    score: int
    pool: int
    too_many: bool
    # These wait for the dice.
    outcome: Outcome | None
    deciding: list[int]
    earns: int


def term(term_id: str, kind: str, label: str, value: int, *, waived: bool = False) -> Term:
    return Term(id=term_id, kind=kind, label=label, value=value, waived=waived)


def score_of(terms: Iterable[Term]) -> int:
    return sum(each["value"] for each in terms if not each["waived"])


def work_out(terms: Iterable[Term], settings: Settings, dice: Sequence[int] = ()) -> Working:
    """The one sum, for the roll bar, the Narrator's review, the dice as they fall, and a Team Up after them."""
    score = score_of(terms)
    outcome, deciding = read(dice, score, settings) if dice else (None, [])
    earns = PP_FOR_FAILURE if outcome == "failure" else 0
    return Working(score, pool(score), score > MOST_DICE, outcome, deciding, earns)


def real_places(fall: Fall) -> list[int]:
    return fall.get("real_dice", list(range(len(fall["dice"]))) if fall["real"] else [])


def result_text(move: Mapping[str, Any], outcome: str) -> str:
    """The move's own words, or a `Phrase`."""
    text: str = move.get("results", {}).get(outcome) or PLAIN_RESULTS[outcome]
    return text


def asks_the_table(move: Mapping[str, Any], outcome: str) -> bool:
    """Whether this is a double 6 for which the move has no result of its own."""
    return outcome == "critical" and not move.get("results", {}).get("critical")


def options_of(move: Mapping[str, Any]) -> dict[str, str]:
    return {str(number): text for number, text in enumerate(move.get("options", ()), 1)}


def picks_allowed(move: Mapping[str, Any], outcome: str, vetoed: list[str]) -> int:
    """A double 6 is never worse than a 6, so with no result or picks of its own it has the picks of a 6."""
    picks = move.get("picks", {})
    count = picks.get(outcome, 0) or (picks.get("success", 0) if asks_the_table(move, outcome) else 0)
    return min(int(count), len(options_of(move)) - len(vetoed))


def stays_open(outcome: str, picks_left: int, *, answered: bool) -> bool:
    return picks_left > 0 or (outcome == "failure" and not answered)
