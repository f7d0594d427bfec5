"""The index catches up with the log when somebody searches, so it adds nothing to a write.

Each step reads without the writer's lock and holds it only to store a little, so a first search of a long campaign
doesn't stop the table.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from time import sleep
from typing import Any

from django.db.models import Q

from campaigns.bulk import STEP, cascade
from campaigns.database import snapshot, writer
from campaigns.history.changes import Change, model_of
from campaigns.models import Audience, Campaign, Entry, Passage, Row, SearchIndex, Seat
from campaigns.queries import fetch, fetch_one
from campaigns.search.engines import NAMES, TEXTS, log_shelf, scopes_of
from campaigns.search.sources import BEARS_ON, SOURCES
from campaigns.search.words import words_of

# Of one text. PostgreSQL takes a megabyte of terms for each passage, and no real text has this many different words.
MOST_WORDS, MOST_CHARACTERS = 10_000, 100_000
# When more rows than this have changed at once, as in an import, all are read again, a step at a time.
MOST_CHANGED = 900
FROM_THE_START = ["", ""]


@dataclass
class Step:
    """What to store, and where that leaves the index."""

    index: SearchIndex
    reaches: dict[str, Any] = field(default_factory=dict)
    outdated: list[Q] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._players = frozenset(seat.id for seat in fetch(Seat, campaign_id=self.index.campaign_id, role="player"))

    def add(self, texts: Iterable[tuple[str, Audience, str]], **fields: Any) -> None:
        for terms in _packed(self._terms(*each) for each in texts):
            self.passages.append(Passage(campaign_id=self.index.campaign_id, terms=terms, **fields))

    def _terms(self, shelf: str, audience: Audience, text: str) -> list[str]:
        words = words_of(text[:MOST_CHARACTERS])[:MOST_WORDS]
        scopes = scopes_of(self.index.id, shelf, audience, self._players)
        return [" ".join(scope + word for word in words) for scope in scopes if words]

    def add_rows(self, label: str, rows: Iterable[Row]) -> None:
        for row in rows:
            said = set()
            for each in SOURCES[label].read(row):
                # What the whole table can find needs no second copy for the MC.
                if (words := (each.title, each.text)) not in said:
                    texts = (NAMES, each.audience, each.title), (TEXTS, each.audience, " ".join(words))
                    self.add(texts, source=label, key=row.id, rank=each.kind.rank)
                if each.audience is None:
                    said.add(words)

    def store(self) -> None:
        """Unless another search has taken this step first."""
        index = self.index
        with writer():
            unmoved = SearchIndex.objects.filter(id=index.id, log_seq=index.log_seq, rows_seq=index.rows_seq)
            reading = Q(reading=index.reading) if index.reading else Q(reading__isnull=True)
            if unmoved.filter(reading).update(**self.reaches):
                for which in self.outdated:
                    Passage.objects.filter(which, campaign_id=index.campaign_id).delete()
                Passage.objects.bulk_create(self.passages)


def _packed(groups: Iterable[list[str]]) -> Iterator[str]:
    """As one passage, unless it is very long. A scope's terms stay together."""
    terms = [each for group in groups for each in group]
    if sum(map(len, terms)) > MOST_CHARACTERS:
        yield from terms
    elif terms:
        yield " ".join(terms)


def _read_every_row(step: Step) -> None:
    reached, after = step.index.reading or FROM_THE_START
    label, *later = [each for each in sorted(SOURCES) if each >= reached]
    source, campaign_id = SOURCES[label], step.index.campaign_id
    left = source.model._default_manager.filter(campaign_id=campaign_id, id__gt=after).order_by("id")
    rows = source.rows(campaign_id, left.values_list("id", flat=True)[:STEP])
    step.add_rows(label, rows)
    if len(rows) == STEP:
        step.outdated.append(Q(source=label, key__gt=after, key__lte=rows[-1].id))
        step.reaches["reading"] = [label, rows[-1].id]
    else:
        step.outdated.append(Q(source=label, key__gt=after))
        step.reaches["reading"] = [later[0], ""] if later else None


def _affected(changes: list[Change]) -> dict[Any, list[str]]:
    """By model, the ids of the rows that may now read differently."""
    found = cascade(model_of(change)(id=change["id"]) for change in changes)
    for model, name in BEARS_ON.items():
        ids = list(model._default_manager.filter(id__in=list(found.get(model, ()))).values_list(name, flat=True))
        before = (change["before"] or {} for change in changes if model_of(change) is model)
        ids += [fields[f"{name}_id"] for fields in before if f"{name}_id" in fields]
        found.setdefault(model._meta.get_field(name).related_model, {}).update(dict.fromkeys(filter(None, ids)))
    return {model: list(ids) for model, ids in found.items() if ids and model._meta.label_lower in SOURCES}


def _read_changed_rows(step: Step, seq: int) -> None:
    index = step.index
    step.reaches["rows_seq"] = last = min(index.rows_seq + STEP, seq)
    entries = Entry.objects.filter(campaign_id=index.campaign_id, seq__gt=index.rows_seq, seq__lte=last)
    every = (change for changes in entries.values_list("changes", flat=True).iterator(20) for change in changes)
    changes = list(islice(every, MOST_CHANGED + 1))
    affected = _affected(changes[:MOST_CHANGED])
    if max(len(changes), sum(map(len, affected.values()))) > MOST_CHANGED:
        step.reaches |= {"rows_seq": seq, "reading": FROM_THE_START}
        return
    for model, ids in affected.items():
        label = model._meta.label_lower
        step.outdated.append(Q(source=label, key__in=ids))
        step.add_rows(label, SOURCES[label].rows(index.campaign_id, ids))


def _read_the_log(step: Step, seq: int) -> None:
    entries = Entry.objects.filter(campaign_id=step.index.campaign_id, seq__gt=step.index.log_seq).order_by("seq")
    some = list(entries.values_list("seq", "kind", "text", "secret_text", "readers", "keywords")[: 2 * STEP])
    step.reaches["log_seq"] = some[-1][0] if some else seq
    step.reaches["log_shelves"] = list(dict.fromkeys([*step.index.log_shelves, *(log_shelf(each[0]) for each in some)]))
    for number, kind, text, secret, readers, keywords in some:
        if kind != "undo":
            told: list[tuple[Audience, str]] = [(None, text), (frozenset(readers.split()), secret)]
            step.add(
                [(log_shelf(number), audience, f"{words} {keywords}") for audience, words in told if words], seq=number
            )


def _next_step(campaign_id: str, seq: int) -> Step | None:
    index = fetch_one(SearchIndex, campaign_id=campaign_id)
    if index is None or (index.reading is None and min(index.rows_seq, index.log_seq) >= seq):
        return None
    step = Step(index)
    if index.reading:
        _read_every_row(step)
        return step
    if index.rows_seq < seq:
        _read_changed_rows(step, seq)
    # In play, each is a few entries behind, and they can share a commit.
    if index.log_seq < seq and len(step.passages) < STEP // 2:
        _read_the_log(step, seq)
    return step


def catch_up(seat: Seat) -> None:
    """Index all that had happened when this seat was loaded. It writes, so it must run before a read's snapshot."""
    campaign = seat.campaign
    if fetch_one(SearchIndex, campaign_id=campaign.id) is None:
        with writer():
            if Campaign.objects.select_for_update().filter(id=campaign.id).exists():
                start = {"rows_seq": campaign.seq, "reading": FROM_THE_START}
                SearchIndex.objects.get_or_create(campaign_id=campaign.id, defaults=start)
    while True:
        with snapshot():
            step = _next_step(campaign.id, campaign.seq)
        if step is None:
            return
        step.store()
        if len(step.passages) >= STEP // 2:
            # The lock keeps no queue, so whoever waits for it needs a moment to take it.
            sleep(0.001)
