"""String. It is everybody's: whoever sees a piece may relabel it or cut it."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes, require_unveiled
from campaigns.operations.inputs import Id, OptionalName
from sheets.board.cards import called, on_board
from sheets.board.hanging import board_of, find_card
from sheets.models import Case, String

TIED = event("string-tied", gettext_lazy("{who} ties “{one}” to “{other}”."))
TIED_WITH_LABEL = event("string-tied-with-label", gettext_lazy("{who} ties “{one}” to “{other}”: {label}"))
RELABELLED = event("string-relabelled", gettext_lazy("{who} relabels a string on the board."))
CUT = event("string-cut", gettext_lazy("{who} cuts a string on the board."))


def _tie(act: Act, case: Case | None, ends: list[str], label: str) -> String:
    if len(ends) != 2 or ends[0] == ends[1]:
        raise BadInput.on("ends", _("A string has two ends, on different cards."))
    sight, board = Sight.of(act.seat), board_of(case)
    one, other = (called(find_card(sight, board, end)) for end in ends)
    for string in on_board(sight.table, String, board):
        # Two people had the same thought.
        if {string.one, string.other} == set(ends) and string.label == label:
            return string
    string = act.create(String, case=case, one=ends[0], other=ends[1], label=label)
    act.say((TIED_WITH_LABEL if label else TIED)(who=act.seat.name, one=one, other=other, label=label), string)
    return string


@operation("POST cases/{case}/strings", kind="board", created=True)
def tie_string(act: Act, *, case: Case, ends: list[Id], label: OptionalName = "") -> String:
    """Tie two cards of the board together. The string is as secret as the more secret of them."""
    return _tie(act, case, ends, label)


@operation("POST strings", kind="board", created=True, feature="clues")
def tie_own_string(act: Act, *, ends: list[Id], label: OptionalName = "") -> String:
    """The same, on the campaign's own board."""
    return _tie(act, None, ends, label)


@operation("PATCH strings/{string}", kind="edit", more_fields=editable(String, "label"))
def edit_string(act: Act, *, string: String, **given: Any) -> String:
    """Change a string's label."""
    if string.audience() is not None:
        require_unveiled(act)
    if changes := real_changes(string, given):
        act.update(string, **changes)
        act.say(RELABELLED(who=act.seat.name), string)
    return string


@operation("DELETE strings/{string}", kind="edit")
def cut_string(act: Act, *, string: String) -> None:
    """Cut a string."""
    act.say(CUT(who=act.seat.name), string)
    act.delete(string)
