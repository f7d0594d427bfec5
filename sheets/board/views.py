"""The board's page, a card's dialog, and the ways to them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Region, fills, live_page, render_in, render_live
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.paging import Asked, Pager
from campaigns.views.routing import seat_page
from sheets.board.cards import CardView, called, cards_of, may_rewrite, on_board
from sheets.board.hanging import find_card
from sheets.board.layout import CARD
from sheets.board.reading import Hung, spots_of, strings_of
from sheets.cases.selectors.cases import case_by_id, case_summary, cases_of, current_case, truth_for
from sheets.models import Card, Case, Finding
from sheets.models.board import board_url
from sheets.selectors.notes import note, shared_note

CARDS_ON_A_PAGE = 500
# As much of the wall as can be read from across a room.
ON_A_TV = (1300, 760)
KINDS = {
    "place": gettext_lazy("Place"),
    "person": gettext_lazy("Person"),
    "clue": gettext_lazy("Clue"),
    "answer": gettext_lazy("Answer"),
    "theory": gettext_lazy("Theory"),
    "question": gettext_lazy("Question"),
}
HANDOUT = gettext_lazy("Handout")
PICTURE_OWNERS = {"place": "sheet", "person": "sheet", "clue": "handout"}

MENU.append(MenuItem(gettext_lazy("Case board"), "current_board", "pin", order=30, feature="clues"))


class Tie(TypedDict):
    # Empty for a lead, which nobody tied.
    id: str
    to: str
    name: str
    label: str
    # It is drawn from this end.
    first: bool


class Subject(NamedTuple):
    board: str
    asked: Asked

    @classmethod
    def read(cls, subject: str) -> "Subject":
        board, _mark, query = subject.partition("?")
        return cls(board, Asked.in_subject(query))


def _title(sight: Sight, subject: str) -> str:
    """It refuses a seat that may not see the case."""
    board = Subject.read(subject).board
    return case_by_id(sight, board).name if board else ""


live_page("board", "board/page.html", "prompts board_head board_premise pinned spots board_pager", guard=_title)


def _page(request: HttpRequest, sight: Sight, board: str) -> HttpResponse:
    asked = Asked.by(request)
    subject = f"{board}?{asked.subject}"
    values = {"board": board, "title": _title(sight, subject), "search": asked.search}
    return render_live(request, sight, "board", subject, **values)


@seat_page("board", feature="clues")
def case_board(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The campaign's own."""
    return _page(request, sight, "")


@seat_page("cases/<slug:case_id>/board")
def board_page(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return _page(request, sight, case_id)


@seat_page("board/now")
def current_board(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The open case's. Between cases it is the campaign's own or, while that is bare, the newest closed case's."""
    case, campaign = current_case(sight.table), sight.campaign
    if case is None and not cards_of(sight, ""):
        case = next(iter(sight.rows(Case, state="closed", order="-id", limit=1)), None)
    return redirect(
        board_url(campaign.id, case.id if case else None) if case or campaign.game.has("clues") else campaign.root
    )


@kept
def ties_of(sight: Sight, board: str) -> dict[str, list[Tie]]:
    cards, ties = cards_of(sight, board), defaultdict(list)
    leads = [("", [card["id"], target], "") for card in cards.values() for target in card["leads_to"]]
    for string_id, ends, label in [
        *((each["id"], each["ends"], each["label"]) for each in strings_of(sight, board)),
        *leads,
    ]:
        for here, there in (ends, ends[::-1]):
            ties[here].append(
                Tie(id=string_id, to=there, name=called(cards[there]), label=label, first=here == ends[0])
            )
    return dict(ties)


def face_of(sight: Sight, board: str, card: CardView) -> dict[str, Any]:
    """What a card's template takes."""
    return {
        "card": card,
        "kind": HANDOUT if card["handout"] else KINDS[card["kind"]],
        "name": called(card),
        "body": shared_note(sight, card["body"]),
        "ties": ties_of(sight, board).get(card["id"], []),
        "board": board or "own",
    }


@kept
def _on_page(sight: Sight, subject: str) -> tuple[list[CardView], Pager]:
    """The newest first."""
    board, asked = Subject.read(subject)
    found = [
        card
        for card in reversed(cards_of(sight, board).values())
        if asked.finds(card["text"], card["by"], *card["answers"])
    ]
    return asked.of(found, CARDS_ON_A_PAGE)


@fills("board_head")
def head(sight: Sight, subject: str) -> Iterator[Region]:
    board, seat = Subject.read(subject).board, sight.seat
    cases = [{"id": each["id"], "name": each["name"]} for each in cases_of(sight) if each["state"] != "prepared"]
    current = current_case(sight.table)
    yield Region(
        sight,
        "board-head",
        "board/page.html#head",
        board=board,
        title=_title(sight, subject),
        others=[each for each in cases if each["id"] != board],
        has_own=bool(board) and sight.campaign.game.has("clues"),
        may_carry=seat.is_mc and not board and bool(cards_of(sight, "")),
        may_show=seat.is_mc and (any(each["id"] == board for each in cases) if board else current is None),
    )


@fills("board_premise")
def premise(sight: Sight, subject: str) -> Iterator[Region]:
    """The hook, and the truth once it is out. The board is the players', so the MC too reads them as players do."""
    board, asked = Subject.read(subject)
    if board and not asked.search:
        case, public = case_by_id(sight, board), sight.public
        texts = case_summary(public, case)["hook"], truth_for(public, case)
        hook, truth = (note(public, text, case_id=board, effects=False) for text in texts)
        if hook or truth:
            yield Region(sight, "board-premise", "board/page.html#premise", hook=hook, truth=truth)


@fills("pinned")
def cards(sight: Sight, subject: str) -> Iterator[Region]:
    board, write = Subject.read(subject).board, sight.seat.role != "spectator"
    own = {row.id for row in on_board(sight.table, Card, board) if may_rewrite(row, sight.seat)}
    for card in _on_page(sight, subject)[0]:
        values = face_of(sight, board, card)
        yield Region(sight, f"card-{card['id']}", "board/card.html#face", write=write, mine=card["id"] in own, **values)


def _spelt(spots: dict[str, Hung]) -> str:
    return " ".join(f"{card_id},{x},{y},{at}" for card_id, (x, y, at) in spots.items())


@fills("spots")
def spots(sight: Sight, subject: str) -> Iterator[Region]:
    """Apart from the cards, and in sixteen parts, so that a move sends little and draws no card again."""
    hung, parts = spots_of(sight, Subject.read(subject).board), defaultdict[str, dict[str, Hung]](dict)
    for card in _on_page(sight, subject)[0]:
        parts[card["id"][-1]][card["id"]] = hung[card["id"]]
    for key in sorted(parts):
        yield Region(sight, f"spots-{key}", "board/page.html#spots", spots=_spelt(parts[key]))


@fills("board_pager")
def board_pager(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "pager", "campaigns/pager.html", pager=_on_page(sight, subject)[1], searchable=True)


def seen_from_afar(public: Sight, board: str) -> dict[str, Any]:
    """For the shared screen: the part of the wall round the card that was last hung or moved."""
    hung, every = spots_of(public, board), cards_of(public, board)
    latest = max(reversed(hung.values()), key=lambda spot: spot.at or float("inf"), default=Hung(0, 0))
    shown = dict(hung)
    for axis, room in enumerate(side - card for side, card in zip(ON_A_TV, CARD, strict=True)):
        along = [spot[axis] for spot in shown.values()] or [0]
        start = max(min(along), min(latest[axis] - room // 2, max(along) - room))
        shown = {card_id: spot for card_id, spot in shown.items() if start <= spot[axis] <= start + room}
    faces = [face_of(public, board, every[card_id]) for card_id in shown]
    return {"faces": faces, "spots": _spelt(shown), "more": len(hung) - len(shown)}


@seat_page("board/<slug:board>/<slug:card_id>")
def card_dialog(request: HttpRequest, sight: Sight, board: str, card_id: str) -> HttpResponse:
    board = "" if board == "own" else case_by_id(sight, board).id
    card = find_card(sight, board, card_id)
    row: Any = next((each for model in (Card, Finding) for each in sight.rows(model, id=card_id)), None)
    names = "id question answer aloud answerer method source" if isinstance(row, Finding) else "id text settled private"
    return render_in(
        request,
        sight,
        "board/card.html#dialog",
        **face_of(sight, board, card),
        row=row and {name: getattr(row, name) for name in names.split()},
        owner=PICTURE_OWNERS.get(card["kind"], "card"),
        dialog=True,
        edit=bool(row) and may_rewrite(row, sight.seat),
        write=sight.seat.role != "spectator",
        cases=[each for each in cases_of(sight) if each["state"] != "prepared" and each["id"] != board],
        has_own=bool(board) and sight.campaign.game.has("clues"),
    )


@fills("case_board")
def way_in(sight: Sight, case_id: str) -> Iterator[Region]:
    """It doesn't count the cards: the iceberg would then cost as much as the board."""
    yield Region(sight, "to-board", "board/page.html#way_in", board=case_id)


def _has_a_board(sight: Sight) -> bool:
    return sight.campaign.game.has("clues") or bool(sight.table.rows(Case, state="open"))


@fills("board_tab")
def tab(sight: Sight, subject: str) -> Iterator[Region]:
    if _has_a_board(sight):
        yield Region(sight, "board-tab", "board/page.html#tab", word=sight.campaign.game.case_words["one"])


@fills("nameplate", order=90)
def in_the_bar(sight: Sight, subject: str) -> Iterator[Region]:
    """A wide screen has no tabs."""
    if _has_a_board(sight):
        yield Region(sight, "board-link", "board/page.html#link")
