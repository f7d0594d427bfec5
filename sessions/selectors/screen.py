"""What the MC has put on the shared screen. Whoever asks, it is read with a spectator's sight."""

import re
from itertools import zip_longest
from typing import NotRequired, TypedDict

from django.conf import settings
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.history import log
from campaigns.history.events import EVENTS
from campaigns.operations import reading
from sessions.events import BEGINS, BEGINS_TITLED, ENDS
from sessions.models import Exhibit, ScreenLanguage, Session
from sessions.selectors.recap import read_recap
from sessions.selectors.sessions import last_ended
from sessions.selectors.story import AFTERWARDS, Chapter
from sheets.board.cards import cards_of
from sheets.models import Case, Handout
from sheets.selectors.sheets import find_sheet

# What can be read from across a room.
MOST_CARDS, MOST_SCENES, MOST_OF_A_PART, LONGEST_LINE = 6, 3, 3, 160
RECALLED = ("scenes", "dangers", "answers", "changes")
# Kinds of entry that a table makes while it settles down. Any other means that play has begun.
SETTLING = ("session", "edit", "seats", "rules", "undo", "growth", "note")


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


class Spoken(TypedDict):
    # Empty while the screen follows its own browser.
    language: str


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


def _momentous(public: Sight, scenes: list[Chapter]) -> set[int]:
    parts = [part for scene in scenes for part in scene["parts"]]
    entries = log.standing_entries(public.seat).filter(seq__in=[m["seq"] for part in parts for m in part["moments"]])
    return {
        entry.seq
        for entry in entries
        if entry.detail.get("momentous")
        or any(EVENTS[told["code"]].momentous for told in log.events_for(public.seat, entry))
    }


def _in_short(scene: Chapter, momentous: set[int]) -> Slip:
    """The MC's own words, or else what was learnt before all else, and whatever is momentous, as it happened."""
    if scene["told"]:
        return Slip(heading=scene["name"], lines=[scene["told"]])
    parts = sorted(scene["parts"], key=lambda part: part["key"] != "answers")
    found = {part["key"]: [each for each in part["moments"] if each["seq"] in momentous] for part in parts}
    # The last danger to fall stands for the fight, or a gang would leave room for nothing else.
    great = [*found.pop("changes", ()), *(some[-1] for some in found.values() if some)][:MOST_OF_A_PART]
    # What follows a session's end is mostly the keeping of its books.
    room = 0 if scene["key"] == AFTERWARDS else min(MOST_OF_A_PART - 1, MOST_OF_A_PART - len(great))
    # Lesser changes, such as a Montage's, say nothing of the story. Who was there says more.
    telling = (part for part in parts if part["key"] != "changes")
    told = {part["key"]: [each for each in part["moments"] if each["seq"] not in momentous] for part in telling}
    learnt = told.pop("answers", [])
    # A scene's last word in each part says how it came out, and its first only how it began.
    usual = learnt + [each for row in zip_longest(*(some[::-1] for some in told.values())) for each in row if each]
    who = [scene["who"]] if scene["who"] and room and not usual else []
    chosen = sorted(usual[:room] + great, key=lambda each: each["seq"])
    return Slip(heading=scene["name"], lines=who + [each["text"] for each in chosen])


def _shortened(line: str) -> str:
    """It is read aloud, so it breaks off between words, unless its script has no spaces."""
    if len(line) <= LONGEST_LINE:
        return line
    return re.sub(r"[\s,;:.]+\S{0,30}…$", "…", Truncator(line).chars(LONGEST_LINE))


def _previously(public: Sight, session: Session) -> ExhibitView:
    recap = read_recap(public, session=session)
    momentous = _momentous(public, recap["scenes"])
    slips = [slip for scene in recap["scenes"] if (slip := _in_short(scene, momentous))["lines"]][-MOST_SCENES:] or [
        Slip(heading=part["heading"], lines=[moment["text"] for moment in part["moments"][-MOST_OF_A_PART:]])
        for part in recap["parts"]
        if part["key"] in RECALLED and not recap["scenes"]
    ]
    if recap["still_open"]:
        slips.append(Slip(heading=_("Still open"), lines=recap["still_open"][:MOST_OF_A_PART]))
    for slip in slips:
        slip["lines"] = list(map(_shortened, slip["lines"]))
    text = session.summary or session.title or ("" if slips else _("Nothing stands out from this session."))
    return ExhibitView(what="previously", handout=None, title=_("Previously…"), text=text, slips=slips)


@kept
def _just_begun(public: Sight) -> bool:
    for entry in log.recent_entries(public):
        if entry.undone:
            continue
        if entry.kind not in SETTLING or ENDS.among(entry.events):
            return False
        if BEGINS.among(entry.events) or BEGINS_TITLED.among(entry.events):
            return True
    return False


@kept
def opening(public: Sight) -> ExhibitView | None:
    """“Previously…”, from a session's start until play begins, if there is anything to recall."""
    session = last_ended(public) if _just_begun(public) else None
    view = _previously(public, session) if session else None
    return view if session and view and (view["slips"] or session.summary) else None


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
    """What the MC has put on the shared screen, as spectators see it. A session opens with “Previously…”."""
    row = next(iter(sight.table.rows(Exhibit)), None)
    return Screen(
        exhibit=exhibited(sight.public, row.what, row.handout_id, row.case_id) if row else opening(sight.public)
    )


@reading("screen/language")
def read_screen_language(sight: Sight) -> Spoken:
    """The language that the MC has picked for the shared screen, if any."""
    picked = next((row.language for row in sight.table.rows(ScreenLanguage)), "")
    return Spoken(language=picked if picked in dict(settings.LANGUAGES) else "")


def is_showing(sight: Sight) -> bool:
    """Without reading a whole recap again after each write."""
    rows = sight.table.rows(Exhibit)
    if not rows:
        return opening(sight.public) is not None
    return any(not row.handout_id or _handout(sight.public, row.handout_id) for row in rows)
