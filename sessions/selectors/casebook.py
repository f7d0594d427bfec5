"""What a table keeps of a case. Paper gets passed round, so whoever asks, it is read with a spectator's sight."""

from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed
from campaigns.history import log
from campaigns.operations import reading
from sessions.selectors.sessions import every_session
from sessions.selectors.story import OPENINGS
from sheets.board.cards import CardView, cards_of
from sheets.cases.selectors.cases import case_view
from sheets.cases.selectors.people import people_by_place
from sheets.cases.selectors.places import target_names
from sheets.models import Case


class Found(TypedDict):
    name: str
    text: str
    picture: str | None
    # The names of places and people.
    leads_to: list[str]


class Stop(TypedDict):
    name: str
    picture: str | None
    # The numbers of those in which it was visited.
    sessions: list[int]
    met: list[str]
    found: list[Found]


class Casebook(TypedDict):
    name: str
    url: str
    state: str
    hook: str
    # The places that were visited, in the order that they first were.
    trail: list[Stop]
    # The names of those that were only heard of.
    unvisited: list[str]
    people: list[CardView]
    # The players' answers, theories and questions.
    notes: list[CardView]
    # Empty unless the MC has shown it.
    truth: str


def _visits(public: Sight, places: set[str]) -> dict[str, list[int]]:
    """For each place, the entries that tell of the table being there."""
    visits: dict[str, list[int]] = {}
    for entry in log.standing_entries(public.seat).filter(kind__in=("scene", "session")).order_by("seq").iterator():
        for told in log.events_for(public.seat, entry):
            for place in places.intersection(told["about"][:1]) if told["code"] in OPENINGS else ():
                visits.setdefault(place, []).append(entry.seq)
    return visits


@reading("cases/{case}/file")
def read_casebook(sight: Sight, *, case: Case) -> Casebook:
    """The question, the trail, the people and, if it is shown, the truth: all that the whole table knows of a case."""
    if case.state == "prepared":
        raise NotAllowed(_("{name} hasn't been opened, so the table knows nothing of it.").format(name=case.name))
    public = sight.public
    view, cards, names = case_view(public, case), cards_of(public, case.id).values(), target_names(public, case.id)
    places = {card["id"]: card for card in cards if card["kind"] == "place" and card["url"]}
    visits, sessions, met = _visits(public, set(places)), every_session(public), people_by_place(public, case.id)
    found: dict[str, list[Found]] = {place: [] for place in places}
    for card in (each for each in cards if each["found_in"] in places):
        leads_to = [names[each] for each in card["leads_to"]]
        clue = Found(name=card["title"], text=card["body"], picture=card["picture"], leads_to=leads_to)
        found[card["found_in"] or ""].append(clue)

    def stop(place: CardView) -> Stop:
        seqs = visits.get(place["id"], [])
        during = [
            each.number for each in sessions if any(each.first_seq <= seq <= (each.last_seq or seq) for seq in seqs)
        ]
        people = [each["name"] for each in met.get(place["id"], [])]
        return Stop(
            name=place["title"], picture=place["picture"], sessions=during, met=people, found=found[place["id"]]
        )

    return Casebook(
        name=case.name,
        url=case.url,
        state=case.state,
        hook=view["hook"],
        trail=[stop(places[each]) for each in sorted(places, key=lambda each: visits.get(each, [0])[0])],
        unvisited=[card["title"] for card in cards if card["kind"] == "place" and not card["url"]],
        people=[card for card in cards if card["kind"] == "person"],
        notes=[card for card in cards if card["kind"] in ("answer", "theory", "question")],
        truth=view["truth"],
    )
