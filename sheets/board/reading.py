"""A whole board: its cards, where they hang, and the string between them."""

from typing import NamedTuple, TypedDict

from django.http import HttpResponse

from campaigns.access.visibility import Sight, Table, kept
from campaigns.operations import presents, reading
from sheets.board.cards import CardView, cards_of, on_board
from sheets.board.layout import Wall
from sheets.models import Card, Case, Spot, String
from sheets.selectors.pictures import Size, picture_response


class Hung(NamedTuple):
    x: int
    y: int
    # When it was put there, in milliseconds; 0 if that isn't stored yet.
    at: int = 0


class HungCard(CardView):
    x: int
    y: int


class StringView(TypedDict):
    id: str
    ends: list[str]
    label: str


class Board(TypedDict):
    cards: list[HungCard]
    strings: list[StringView]


@kept
def _stored(table: Table, board: str) -> list[Spot]:
    return table.rows(Spot, board=board)


@kept
def spots_of(sight: Sight, board: str) -> dict[str, Hung]:
    """A card that has no spot yet is given one, the same for all who see it."""
    cards, stored = cards_of(sight, board), _stored(sight.table, board)
    spots = {
        each.card: Hung(each.x, each.y, int(each.moved_at.timestamp() * 1000)) for each in stored if each.card in cards
    }
    if len(spots) == len(cards):
        return spots
    # A card that has been taken down keeps its spot, since undo may bring it back.
    wall = Wall((each.x, each.y) for each in stored if each.shared)
    near = {target: card["id"] for card in cards.values() for target in card["leads_to"]}
    clues: dict[str | None, list[CardView]] = {}
    for card in cards.values():
        clues.setdefault(card["found_in"], []).append(card)
    # Each place is followed by what was found there.
    for card in (each for first in clues.get(None, ()) for each in (first, *clues.get(first["id"], ()))):
        if card["id"] not in spots:
            beside = spots.get(card["found_in"] or near.get(card["id"], ""))
            spots[card["id"]] = Hung(*wall.hang(card["id"], near=beside and beside[:2], private=card["private"]))
    return spots


@presents(String)
def string_view(sight: Sight, string: String) -> StringView:
    return StringView(id=string.id, ends=[string.one, string.other], label=string.label)


@kept
def strings_of(sight: Sight, board: str) -> list[StringView]:
    cards, strings = cards_of(sight, board), on_board(sight.table, String, board)
    return [string_view(sight, each) for each in strings if each.one in cards and each.other in cards]


def hung_card(sight: Sight, board: str, card_id: str) -> HungCard:
    spot = spots_of(sight, board)[card_id]
    return HungCard(**cards_of(sight, board)[card_id], x=spot.x, y=spot.y)


@presents(Card)
def card_view(sight: Sight, card: Card) -> HungCard:
    return hung_card(sight, card.case_id or "", card.id)


def board_view(sight: Sight, board: str) -> Board:
    return Board(
        cards=[hung_card(sight, board, each) for each in cards_of(sight, board)], strings=strings_of(sight, board)
    )


@reading("cases/{case}/board")
def read_board(sight: Sight, *, case: Case) -> Board:
    """The places heard of, clues revealed, people met and answers given, with the players' own cards and string."""
    return board_view(sight, case.id)


@reading("board", feature="clues")
def read_own_board(sight: Sight) -> Board:
    """The campaign's own board, which holds what belongs to no case."""
    return board_view(sight, "")


@reading("cards/{card}/picture")
def read_card_picture(sight: Sight, *, card: Card, size: Size = "full") -> HttpResponse:
    """The picture on a theory or a question, as a WebP."""
    return picture_response(card, size)
