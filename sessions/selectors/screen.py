"""What the MC has put on the shared screen. Whoever asks, it is read with a spectator's sight."""

from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.operations import reading
from sessions.models import Exhibit, Session
from sessions.selectors.recap import read_recap
from sessions.selectors.sessions import every_session
from sheets.board.cards import cards_of
from sheets.models import Case, Handout
from sheets.selectors.sheets import find_sheet

# What can be read from across a room.
MOST_CARDS, MOST_OF_A_PART = 6, 3
RECALLED = ("scenes", "dangers", "answers", "changes")


class Slip(TypedDict):
    heading: str
    lines: list[str]


class ExhibitView(TypedDict):
    # "handout", "board" or "previously".
    what: str
    handout: str | None
    title: str
    text: str
    slips: list[Slip]
    picture: NotRequired[str | None]
    case: NotRequired[str | None]


class Screen(TypedDict):
    # Null while the screen shows only the scene.
    exhibit: ExhibitView | None


def last_ended(sight: Sight) -> Session | None:
    return next((each for each in reversed(every_session(sight)) if each.last_seq is not None), None)


def _handout(public: Sight, handout_id: str) -> ExhibitView | None:
    for row in public.rows(Handout, id=handout_id):
        scene = find_sheet(public, row.sheet_id)
        for view in scene["handouts"] if scene else ():
            if scene and view["id"] == handout_id:
                title, text, picture = view["name"], view["text"], view["picture"]
                return ExhibitView(
                    what="handout", handout=handout_id, title=title, text=text, slips=[], picture=picture
                )
    return None


def _board(public: Sight, case_id: str | None) -> ExhibitView | None:
    """The screen draws the wall itself. The slips are its last few cards, for whoever can't."""
    case = next(iter(public.rows(Case, id=case_id)), None) if case_id else None
    if not (case if case_id else public.campaign.game.has("clues")):
        return None
    cards = list(cards_of(public, case_id or "").values())[: -MOST_CARDS - 1 : -1]
    slips = [Slip(heading=each["title"], lines=[each["body"]] if each["body"] else []) for each in cards]
    title, text = case.name if case else _("Case board"), "" if slips else _("Nothing is pinned yet.")
    return ExhibitView(what="board", handout=None, title=title, text=text, slips=slips, case=case_id)


def _previously(public: Sight, session: Session) -> ExhibitView:
    slips = [
        Slip(heading=part["heading"], lines=[moment["text"] for moment in part["moments"][-MOST_OF_A_PART:]])
        for part in read_recap(public, session=session)["parts"]
        if part["key"] in RECALLED
    ]
    text = session.summary or session.title or ("" if slips else _("Nothing stands out from this session."))
    return ExhibitView(what="previously", handout=None, title=_("Previously…"), text=text, slips=slips)


def exhibited(public: Sight, what: str, handout_id: str | None, case_id: str | None) -> ExhibitView | None:
    """None if the table has nothing of the kind to see, as when the handout has been hidden again."""
    if what == Exhibit.What.HANDOUT:
        return _handout(public, handout_id or "")
    if what == Exhibit.What.BOARD:
        return _board(public, case_id)
    session = last_ended(public)
    return _previously(public, session) if session else None


@reading("screen")
def read_screen(sight: Sight) -> Screen:
    """What the MC has put on the shared screen, as spectators see it."""
    row = next(iter(sight.table.rows(Exhibit)), None)
    return Screen(exhibit=exhibited(sight.public, row.what, row.handout_id, row.case_id) if row else None)


def is_showing(sight: Sight) -> bool:
    """Without reading a whole recap again after each write."""
    rows = sight.table.rows(Exhibit)
    return any(not row.handout_id or _handout(sight.public, row.handout_id) for row in rows)
