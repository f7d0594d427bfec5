"""What adds up to a score, and when a roll is over."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from moves.power_world.rules.dice import Outcome

# The Narrator's reasons for a bonus or a penalty: their words, and which way they count.
REASONS = {
    "favourable": ("Favourable", 1),
    "unfavourable": ("Unfavourable", -1),
    "outnumbered": ("Outnumbered", -1),
    "teammate": ("Against a teammate", -1),
    "injury": ("Injury", -1),
}
PP_FOR_FAILURE = 1
# What an outcome means when the move has nothing of its own to say.
PLAIN_RESULTS = {
    "failure": "It goes wrong, and the Narrator makes a move.",
    "complication": "It is done, with a complication that the Narrator describes.",
    "success": "It is done, almost cleanly.",
    "critical": "It is done cleanly, and with more than was intended: agree what with the Narrator.",
}


class Term(TypedDict):
    # For an Injury, the Injury's id; for a Team Up, the teammate's.
    id: str
    # "attribute", "pp", "team-up", "bonus", "penalty", or one of the Narrator's reasons.
    kind: str
    label: str
    value: int
    waived: bool


class Fall(TypedDict):
    """The dice as they fell, and the sum that they were rolled for."""

    dice: list[int]
    # The places in `dice` of those that decided it.
    deciding: list[int]
    real: bool
    score: int
    outcome: Outcome
    terms: list[Term]


def term(term_id: str, kind: str, label: str, value: int, *, waived: bool = False) -> Term:
    return Term(id=term_id, kind=kind, label=label, value=value, waived=waived)


def score_of(terms: Iterable[Term]) -> int:
    return sum(each["value"] for each in terms if not each["waived"])


def result_text(move: Mapping[str, Any], outcome: str) -> str:
    return str(move.get("results", {}).get(outcome) or PLAIN_RESULTS[outcome])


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
