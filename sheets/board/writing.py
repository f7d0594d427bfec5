"""The cards that players write, and moving cards from one board to another."""

from typing import Annotated, Any

from django.core.files.uploadedfile import UploadedFile
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes, require_unveiled
from campaigns.operations.inputs import Id, Words
from sheets.board.cards import may_rewrite, on_board
from sheets.board.hanging import X, Y, board_of, hang_at, settle
from sheets.models import Card, Case, Finding, String
from sheets.models.board import CARD_LENGTH
from sheets.notes.links import as_words
from sheets.portraits import in_every_size
from sheets.services.links import holds_links
from sheets.services.pictures import give_picture

CardText = Annotated[str, Words(CARD_LENGTH, lines=True)]
LOGGED_LENGTH = 300

ADDED = {
    "theory": event("theory-pinned", gettext_lazy("{who} pins a theory: {text}")),
    "question": event("question-pinned", gettext_lazy("{who} pins a question: {text}")),
}
CHANGED = event("card-changed", gettext_lazy("{who}'s card on the board is changed."))
REMOVED = event("card-removed", gettext_lazy("{who}'s card is taken off the board."))
CARRIED = event(
    "cards-carried",
    ngettext_lazy("A card goes to the board of {case}.", "{count} cards go to the board of {case}.", "count"),
)
CARRIED_BACK = event(
    "cards-carried-back",
    ngettext_lazy("A card goes to the campaign's own board.", "{count} cards go to the campaign's own board.", "count"),
)

holds_links(Card, "text", shared=True)


def _require_author(seat: Seat, row: Card | Finding) -> None:
    if not may_rewrite(row, seat):
        raise NotYours(_("Only whoever wrote it and the {mc} can change that.").format(mc=seat.campaign.game.mc))


def _add(act: Act, case: Case | None, text: str, kind: str, private: bool, x: int | None, y: int | None) -> Card:
    if (x is None) != (y is None):
        raise BadInput.on("x" if x is None else "y", _("Give both x and y, or neither."))
    if private or (case and case.audience() is not None):
        require_unveiled(act)
    card = act.create(
        Card, case=case, kind=kind, text=text, private=private, author_id=act.seat.id, author=act.seat.name
    )
    if x is not None and y is not None:
        hang_at(act, board_of(case), card.id, x, y, private=private)
    settle(Sight.of(act.seat).public, board_of(case))
    act.say(ADDED[kind](who=card.author, text=Truncator(as_words(text)).chars(LOGGED_LENGTH)), card)
    return card


@operation("POST cases/{case}/cards", kind="board", created=True)
def add_card(
    act: Act,
    *,
    case: Case,
    text: CardText,
    kind: Card.Kind = Card.Kind.THEORY,
    private: bool = False,
    x: X | None = None,
    y: Y | None = None,
) -> Card:
    """Pin a theory or a question. It finds a free spot if given none. A `private` one is its author's and the MC's."""
    return _add(act, case, text, str(kind), private, x, y)


@operation("POST cards", kind="board", created=True, feature="clues")
def add_own_card(
    act: Act,
    *,
    text: CardText,
    kind: Card.Kind = Card.Kind.THEORY,
    private: bool = False,
    x: X | None = None,
    y: Y | None = None,
) -> Card:
    """The same, on the campaign's own board."""
    return _add(act, None, text, str(kind), private, x, y)


@operation("PATCH cards/{card}", kind="edit", more_fields=editable(Card, "text kind private settled"))
def edit_card(act: Act, *, card: Card, **given: Any) -> Card:
    """Rewrite a theory or a question, share a private one, or mark it `settled`, which any player can."""
    if given.keys() - {"settled", "was"}:
        _require_author(act.seat, card)
    if card.audience() is not None or given.get("private"):
        require_unveiled(act)
    if changes := real_changes(card, given):
        act.update(card, **changes)
        act.say(CHANGED(who=card.author), card)
    return card


@operation("DELETE cards/{card}", kind="edit")
def remove_card(act: Act, *, card: Card) -> None:
    """Take a theory or a question down, with its string."""
    _require_author(act.seat, card)
    act.say(REMOVED(who=card.author), card)
    strings = on_board(Sight.of(act.seat).table, String, card.case_id or "")
    act.delete(card, *(each for each in strings if card.id in (each.one, each.other)))


def _decoded(seat: Seat, *, card: Card, file: UploadedFile) -> dict[str, bytes]:
    _require_author(seat, card)
    return in_every_size(file.read(), large=True)


@operation("POST cards/{card}/picture", kind="edit", prepare=_decoded)
def set_card_picture(act: Act, columns: dict[str, bytes], *, card: Card) -> Card:
    """Upload a JPEG, HEIC, PNG, WebP or GIF of at most 25 MB. It is re-encoded, at most 1,920 pixels a side."""
    give_picture(act, card, columns)
    act.say(CHANGED(who=card.author), card)
    return card


@operation("DELETE cards/{card}/picture", kind="edit")
def remove_card_picture(act: Act, *, card: Card) -> Card:
    """Take a card's picture away."""
    _require_author(act.seat, card)
    if card.picture:
        act.update(card, picture="")
        act.say(CHANGED(who=card.author), card)
    return card


def _carried(act: Act, card_ids: list[str] | None) -> list[Card | Finding]:
    table = Sight.of(act.seat).table
    if card_ids is None:
        act.seat.require_mc()
        return [*on_board(table, Card, ""), *on_board(table, Finding, "")]
    findings = {row.id for row in table.rows(Finding, id__in=tuple(card_ids))}
    return [act.find(Finding, each) if each in findings else act.find(Card, each) for each in dict.fromkeys(card_ids)]


@operation("POST cards/carry", kind="edit")
def carry_cards(act: Act, *, case: Case | None = None, cards: list[Id] | None = None) -> None:
    """Move answers, theories and questions to a `case`'s board, or with none to the campaign's own.

    String between them goes too. The MC may leave `cards` out, to move all that is on the campaign's own board.
    """
    if case and case.audience() is not None:
        raise NotAllowed(_("The players can't see {name} yet. Open it first.").format(name=case.name))
    rows = [row for row in _carried(act, cards) if row.case_id != (case and case.id)]
    for row in rows:
        _require_author(act.seat, row)
    moved, table = {row.id for row in rows}, Sight.of(act.seat).table
    strings = [each for board in {row.case_id or "" for row in rows} for each in on_board(table, String, board)]
    for each in (*rows, *(each for each in strings if {each.one, each.other} <= moved)):
        act.update(each, case=case)
    # Those that are private are counted apart.
    for private in (False, True):
        if some := [row for row in rows if row.private == private]:
            told = CARRIED(count=len(some), case=case.name) if case else CARRIED_BACK(count=len(some))
            act.say(told, *some if private else ())
