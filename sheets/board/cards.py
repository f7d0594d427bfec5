"""The cards of a board that a seat may see. A board is named by its case's id, and the campaign's own by none."""

from collections.abc import Iterator
from typing import Literal, TypedDict, TypeVar

from django.db.models import Q

from campaigns.access.visibility import Sight, Table, kept
from campaigns.models import Row, Seat
from sheets.cases.selectors.people import people_of
from sheets.cases.selectors.places import clues_of, places_of
from sheets.models import Card, Finding, Handout, Sheet, String
from sheets.notes.links import as_words
from sheets.selectors.pictures import OWNERS, Owner, picture_url

R = TypeVar("R", bound=Row)
Kind = Literal["place", "person", "clue", "answer", "theory", "question"]
NO_CASE = Q(case__isnull=True)
CALLED_LENGTH = 60


class CardView(TypedDict):
    # That of the place, person, clue or finding, if it is one.
    id: str
    kind: Kind
    # Its title and its body together.
    text: str
    title: str
    body: str
    # Who wrote or asked it, or where it was found.
    by: str
    picture: str | None
    url: str | None
    private: bool
    # A place that has been visited, or a theory or a question that is done with.
    settled: bool
    # The cards of the place where a clue was found, and of what it leads to.
    found_in: str | None
    leads_to: list[str]
    # A clue that was prepared as a handout.
    handout: bool
    # The questions that a clue was given as the answer to.
    answers: list[str]


def _card(card_id: str, kind: Kind, title: str, body: str = "", **more: object) -> CardView:
    text = ": ".join(filter(None, (title, body)))
    plain: dict[str, object] = {
        "by": "",
        "picture": None,
        "url": None,
        "private": False,
        "settled": False,
        "found_in": None,
        "leads_to": [],
        "handout": False,
        "answers": [],
    }
    return CardView(id=card_id, kind=kind, text=text, title=title, body=body, **plain | more)  # type: ignore[typeddict-item]


def called(card: CardView) -> str:
    """A few words to know it by."""
    words = " ".join(as_words(card["title"] or card["body"]).split())
    # Truncator takes a character at a time, which on a full board is most of the page's work.
    return words if len(words) <= CALLED_LENGTH else words[: CALLED_LENGTH - 1] + "…"


def may_rewrite(row: Card | Finding, seat: Seat) -> bool:
    return seat.is_mc or (seat.id == row.author_id if isinstance(row, Card) else seat.id in row.readers)


OWNERS["card"] = Owner(
    Card,
    "picture",
    lambda table, card: called(written_card(card)),
    may_rewrite,
    "do:set_card_picture",
    "do:remove_card_picture",
)


def on_board(table: Table, model: type[R], board: str) -> list[R]:
    return table.rows(model, case_id=board) if board else table.rows(model, NO_CASE)


def written_card(row: Card) -> CardView:
    kind: Kind = "question" if row.kind == "question" else "theory"
    more = {"by": row.author, "picture": picture_url(row), "private": row.private, "settled": row.settled}
    return _card(row.id, kind, "", row.text, **more)


@kept
def _found(public: Sight, case_id: str) -> list[CardView]:
    """What the table has come across. The MC's board is no different, since it is the players'."""
    table, clues = public.table, clues_of(public, case_id)
    places = {place["id"]: place for place in places_of(public, case_id)}
    people = people_of(public, case_id)
    pictured = [*table.rows(Sheet, case_id=case_id), *table.rows(Handout, sheet__case_id=case_id)]
    pictures = {row.id: picture_url(row) for row in pictured}
    present = places.keys() | {person["id"] for person in people}

    def cards() -> Iterator[CardView]:
        for place in places.values():
            # Of one that is only heard of, the name is all that may pass.
            picture = pictures[place["id"]] if place["url"] else None
            yield _card(
                place["id"], "place", place["name"], picture=picture, url=place["url"], settled=bool(place["url"])
            )
        for clue in clues:
            if clue["name"] or clue["text"] or pictures[clue["id"]]:
                place, leads_to = places[clue["place"]], [each for each in clue["leads_to"] if each in present]
                where = {"by": place["name"], "found_in": place["id"], "leads_to": leads_to, "url": place["url"]}
                what = {"picture": pictures[clue["id"]], "handout": clue["kind"] == "handout"}
                yield _card(clue["id"], "clue", as_words(clue["name"]), clue["text"], **what, **where)
        for person in people:
            yield _card(person["id"], "person", person["name"], picture=person["portrait"], url=person["url"])

    return list(cards())


@kept
def _written(table: Table, board: str) -> list[tuple[Card | Finding, CardView]]:
    """Private ones too, oldest first."""
    cards = [(row, written_card(row)) for row in on_board(table, Card, board)]
    answers = [
        (row, _card(row.id, "answer", row.question, row.answer, by=row.asker, private=row.private, settled=row.aloud))
        for row in on_board(table, Finding, board)
        if row.question or row.answer
    ]
    both: list[tuple[Card | Finding, CardView]] = [*cards, *answers]
    return sorted(both, key=lambda each: each[0].id)


@kept
def _found_and_echoes(public: Sight, case_id: str) -> tuple[list[CardView], frozenset[str]]:
    """An answer that only repeats a clue has no card, unless string hangs on it. The clue's takes its question."""
    found = {card["id"]: card for card in _found(public, case_id)}
    clues = {as_words(card["text"]): card["id"] for card in found.values() if card["kind"] == "clue" and card["text"]}
    answers = (card for _row, card in _written(public.table, case_id) if card["kind"] == "answer")
    echoes = [card for card in answers if (card["text"] in clues or card["body"] in clues) and not card["private"]]
    strings = on_board(public.table, String, case_id) if echoes else []
    tied = {end for string in strings for end in (string.one, string.other)}
    echoes = [card for card in echoes if card["id"] not in tied]
    for echo in echoes:
        if echo["title"] and echo["body"] in clues:
            clue = found[clues[echo["body"]]]
            found[clue["id"]] = {**clue, "answers": [*clue["answers"], echo["title"]]}
    return list(found.values()), frozenset(card["id"] for card in echoes)


@kept
def cards_of(sight: Sight, board: str) -> dict[str, CardView]:
    """For a seat that may see the board."""
    may_see = sight.seat.may_see
    found, echoes = _found_and_echoes(sight.public, board) if board else ([], frozenset())
    written = [
        view
        for row, view in _written(sight.table, board)
        if row.id not in echoes and may_see(row.own_audience() if isinstance(row, Card) else row.audience())
    ]
    return {view["id"]: view for view in (*found, *written)}
