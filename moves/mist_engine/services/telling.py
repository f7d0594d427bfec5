"""A roll in the log: its sentence, and the detail that a page shows in place of that."""

from functools import partial

from django.utils.translation import gettext_lazy

from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.phrases import _
from moves.mist_engine.rules.rolling import COSTLY, DICELESS, Outcome
from moves.mist_engine.rules.rulesets import RULESETS
from moves.models import Roll
from moves.tags.services.recording import Fall, announce

OUTCOME_WORDS = {"miss": _("consequences"), "partial": _("a success, with consequences"), "success": _("a success")}
# A reaction's 7-9 only limits what its Power buys. It brings no consequence of its own.
REACTION_WORDS = OUTCOME_WORDS | {"partial": OUTCOME_WORDS["success"]}
COSTLY_WORDS = {
    "miss": _("the full price, for nothing"),
    "partial": _("it works, at the full price"),
    "success": _("it works, for less"),
}
ROLLED = event(
    "action-rolled", gettext_lazy("{who} rolls ({move}): {total}, {result}."), headline=True, keywords="names"
)
ROLLED_REAL = event(
    "action-rolled-real",
    gettext_lazy("{who} rolls real dice ({move}): {total}, {result}."),
    headline=True,
    keywords="names",
)
UNROLLED = event("action-unrolled", gettext_lazy("{who} takes their time ({move})."), headline=True, keywords="names")


class Shown(Fall):
    outcome: Outcome
    # What a trade of Power added to the dice.
    shift: int
    together: bool


def tell(act: Act, roll: Roll, shown: Shown) -> None:
    move, outcome = roll.picks["move"], shown["outcome"]
    name = RULESETS[act.campaign.game_key].moves[move]
    words = COSTLY_WORDS if move in COSTLY else REACTION_WORDS if move == "reaction" else OUTCOME_WORDS
    sentence = UNROLLED if move in DICELESS else ROLLED_REAL if shown["real"] else ROLLED
    announce(act, roll, shown, partial(sentence, move=name, result=words[outcome]))
    notable = outcome == "miss" or move in COSTLY or shown["rolled"] == 12
    act.detail |= {"diceless": move in DICELESS, "notable": notable, "move_name": str(name)}
    if move != "downtime":
        act.detail["follow_up"] = {"label": _("Amend"), "path": f"action/{roll.id}/amend"}
