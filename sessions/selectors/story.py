"""A session as a story: its events dealt out to the scenes that they happened in, even while the party is split."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import TypedDict

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.history.events import EVENTS, TEXT, LoggedEvent, text_of
from campaigns.models import Entry
from campaigns.phrases import Wording
from moves.tags import status_events
from moves.tags.services.dangers import DISMISSED, REVEALED
from moves.tags.services.growth import REPLACED, REPLACED_BY
from sessions.events import DANGER_UNDER_WAY, SCENE_ENDS, SCENE_UNDER_WAY, UNNAMED_SCENE_ENDS
from sessions.models import Session
from sessions.selectors.moments import Moment, Part, filed, is_secret, told_once
from sheets.board.cards import cards_of
from sheets.cases.selectors.playing import cases_in_play, clocks_in_play
from sheets.models import Sheet, Theme
from sheets.notes.links import as_words
from sheets.selectors.pictures import picture_url
from sheets.services.entrances import JOINS, MET, PRESENT
from sheets.services.scenes import ARRIVED, ARRIVED_UNSEEN, OPENED, OPENED_UNNAMED

HEADINGS: dict[str, Wording] = {
    "scenes": "",
    "answers": gettext_lazy("What was learnt"),
    "rolls": gettext_lazy("Turning points"),
    "cost": gettext_lazy("What it cost"),
    "changes": gettext_lazy("Who changed"),
    "notes": gettext_lazy("Notes"),
}
OPENINGS = {each.code for each in (OPENED, OPENED_UNNAMED, SCENE_UNDER_WAY)}
ENDINGS = {each.code for each in (SCENE_ENDS, UNNAMED_SCENE_ENDS)}
ARRIVALS = {each.code for each in (MET, PRESENT, JOINS, ARRIVED, REVEALED, DANGER_UNDER_WAY)}
# A scene's heading and its cast tell these.
UNTOLD = OPENINGS | ENDINGS | ARRIVALS | {ARRIVED_UNSEEN.code, DISMISSED.code}
BLOWS = {each.code for each in (status_events.TAKEN, status_events.STACKED)}
CHANGES = {each.code for each in (status_events.DROPPED, status_events.SET, status_events.GONE)}
# A lighter status is soon forgotten.
LEAST_TIER = 2
LONGEST_QUESTION = 200
# The key of the chapter that follows the session's end.
AFTERWARDS = "after"


class Chapter(TypedDict):
    # The same for every seat.
    key: str
    # Empty for play outside any named scene.
    name: str
    picture: str | None
    # A sentence that names who was there.
    who: str
    # In the MC's own words.
    told: str
    parts: list[Part]


@dataclass(eq=False)
class _Scene:
    key: str
    name: str = ""
    sheet_id: str = ""
    # It was open when the session began, and since then nobody has rolled or arrived in it.
    left_over: bool = False
    who: dict[str, None] = field(default_factory=dict)
    lines: dict[str, list[Moment]] = field(default_factory=lambda: defaultdict(list))
    # The last that was heard of each of the characters' statuses, by its id.
    blows: dict[str, tuple[int, LoggedEvent]] = field(default_factory=dict)

    def follow_status(self, told: LoggedEvent) -> None:
        """Nobody comes away with what was healed on the spot. The line keeps its `seq`, by which it is left out."""
        status_id = next(iter(told["about"]), "")
        if status_id not in self.blows:
            return
        seq, blow = self.blows[status_id]
        if told["code"] == status_events.GONE.code:
            del self.blows[status_id]
        else:
            more_secret = told if is_secret([told]) else blow
            self.blows[status_id] = seq, {**more_secret, "params": blow["params"] | told["params"]}


class _Dealer:
    """Scenes are opened and ended only by public events, so every seat has the same ones."""

    def __init__(self, session: Session) -> None:
        self.scenes, self.open = list[_Scene](), list[_Scene]()
        # By the id of a scene, of someone in one, or of a roll.
        self.where: dict[str, _Scene] = {}
        self.opened = Counter[int]()
        self.begin(session.first_seq)

    def begin(self, seq: int, name: str = "", sheet_id: str = "") -> _Scene:
        self.opened[seq] += 1
        scene = self.where[sheet_id] = _Scene(f"{seq}-{self.opened[seq]}", name, sheet_id)
        self.scenes.append(scene)
        self.open = [*(each for each in self.open if each.name), scene]
        return scene

    def scene_of(self, ids: list[str], otherwise: _Scene | None = None) -> _Scene:
        known = [self.where[each] for each in ids if each and self.where.get(each) in self.open]
        return next((each for each in known if each.sheet_id in ids), known[0] if known else otherwise or self.open[-1])

    def follow(self, entry: Entry, told: LoggedEvent, here: _Scene) -> _Scene:
        """Note a public event. Gives the scene that the rest of its entry belongs to."""
        code, params, about = told["code"], told["params"], told["about"]
        if code in OPENINGS:
            scene = self.begin(entry.seq, params.get("scene") or params.get("name", ""), next(iter(about), ""))
            scene.left_over = code == SCENE_UNDER_WAY.code
            return scene
        if code in ENDINGS:
            self.open = [each for each in self.open if each.name and each.sheet_id not in about]
            if not self.open:
                self.begin(entry.seq)
        elif code in ARRIVALS:
            there = self.scene_of(about, here) if {each.sheet_id for each in self.open} & set(about) else here
            there.who[params.get("who") or params.get("name", "")] = None
            there.left_over &= entry.kind == "session"
            self.where |= dict.fromkeys(about, there)
        return here


def _lines(entry: Entry, events: list[LoggedEvent], narrated: set[str]) -> dict[str, list[LoggedEvent]]:
    lines = {"cost": [each for each in events if EVENTS[each["code"]].cost]}
    for part, some in filed(entry, events, narrated).items():
        told = [each for each in some if each["code"] not in UNTOLD and not EVENTS[each["code"]].cost]
        # The rest of a change of scene only keeps the books.
        told = [each for each in told if part != "scenes" or EVENTS[each["code"]].recap]
        lines.setdefault("rolls" if part == "dangers" else part, []).extend(told)
    return {part: some for part, some in lines.items() if some}


def _marks_left(scene: _Scene) -> list[Moment]:
    """One line for each character, whatever it took to get them there."""
    grouped = defaultdict(list)
    for seq, told in scene.blows.values():
        if told["params"]["tier"] >= LEAST_TIER:
            grouped[told["params"]["who"], is_secret([told])].append((seq, "{name}-{tier}".format(**told["params"])))
    sentence = _("{who} comes away {statuses}.")
    return [
        Moment(
            seq=max(some)[0], text=sentence.format(who=who, statuses=", ".join(each[1] for each in some)), secret=secret
        )
        for (who, secret), some in grouped.items()
    ]


def _with_title(sight: Sight, told: LoggedEvent) -> LoggedEvent:
    """A theme that replaces a lost one is usually given its title later."""
    if told["code"] == REPLACED.code:
        for theme in sight.public.rows(Theme, id__in=tuple(told["about"])):
            if theme.title:
                return {**told, "code": REPLACED_BY.code, "params": told["params"] | {"title": theme.title}}
    return told


def _deal(sight: Sight, session: Session, entries: list[Entry]) -> list[_Scene]:
    dealer, afterwards = _Dealer(session), _Scene(AFTERWARDS, _("Afterwards"))
    narrated = {entry.roll_id for entry in entries if entry.kind == "narration"}
    read_again = {entry.roll_id: entry.seq for entry in entries if entry.kind == "roll" and "teammate" in entry.detail}
    played = {sheet.id for kind in Sheet.PLAYABLE for sheet in sight.rows(Sheet, kind=kind)}
    for entry, events in told_once(sight, entries):
        here = dealer.scene_of([entry.sheet_id, *(each for told in events for each in told["about"])])
        for told in events:
            here = dealer.follow(entry, told, here) if told["audience"] == "table" else here
        if entry.seq > (session.last_seq or entry.seq):
            here = afterwards
        if entry.roll_id:
            here = dealer.where.setdefault(entry.roll_id, here)
        if entry.kind == "roll" and entry.text and entry.detail.get("who"):
            here.who[entry.detail["who"]] = None
            here.left_over = False
        for told in events:
            if told["code"] in BLOWS and played.intersection(told["about"][1:2]):
                here.blows[told["about"][0]] = entry.seq, told
            elif told["code"] in CHANGES:
                for scene in [here] if here is afterwards else dealer.open:
                    scene.follow_status(told)
        if entry.kind == "roll" and entry.seq < read_again.get(entry.roll_id, 0):
            # A Team Up has read the dice again, so this result never came to pass.
            events = [each for each in events if EVENTS[each["code"]].headline]
        for part, some in _lines(entry, events, narrated).items():
            if text := text_of((_with_title(sight, each) for each in some), brief=True):
                here.lines[part].append(Moment(seq=entry.seq, text=text, secret=is_secret(some)))
    return [*dealer.scenes, afterwards]


def story_of(sight: Sight, session: Session, entries: list[Entry], *, whole: bool = False) -> list[Chapter]:
    """`whole` has the lines that the MC left out, too."""
    if not entries or TEXT.among(entries[0].events):
        return []
    scenes, left_out, chapters = _deal(sight, session, entries), set(() if whole else session.left_out), []
    ids = tuple(sorted({each.sheet_id for each in scenes}))
    pictures = {sheet.id: picture_url(sheet) for sheet in sight.rows(Sheet, id__in=ids)}
    # A scene that the table only walked out of is no part of this session's story.
    moved_on = not whole and any(each.sheet_id and not each.left_over for each in scenes)
    for scene in scenes:
        scene.lines["cost"][:0] = _marks_left(scene)
        lines = {key: [each for each in scene.lines[key] if each["seq"] not in left_out] for key in HEADINGS}
        parts = [Part(key=key, heading=str(HEADINGS[key]), moments=some) for key, some in lines.items() if some]
        told = session.retold.get(scene.key, "")
        if told or any(scene.lines.values()) or (scene.name and scene.sheet_id and not (scene.left_over and moved_on)):
            who = _("With {names}.").format(names=", ".join(scene.who)) if scene.who else ""
            picture = pictures.get(scene.sheet_id)
            chapters.append(Chapter(key=scene.key, name=scene.name, picture=picture, who=who, told=told, parts=parts))
    return chapters


def still_open(public: Sight) -> list[str]:
    """As the table stands now."""
    boards = [*(case["id"] for case in cases_in_play(public)), ""]
    cards = [card for board in boards for card in cards_of(public, board).values() if not card["settled"]]
    clocks = [clock for clock in clocks_in_play(public) if not clock["full"]]
    return [
        *(_("Nobody has been to {place}.").format(place=card["title"]) for card in cards if card["kind"] == "place"),
        *(Truncator(as_words(card["body"])).chars(LONGEST_QUESTION) for card in cards if card["kind"] == "question"),
        *(_("{name}: {filled} of {size}.").format(**clock) for clock in clocks),
    ]
