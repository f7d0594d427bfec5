"""A whole campaign as one file, and the way back."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, islice
from typing import Any

from django.db import IntegrityError
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.bulk import STEP, Insert, discard, parents_first
from campaigns.database import snapshot, writer
from campaigns.history.old_entries import answered_aloud
from campaigns.models import Campaign, Entry, Seat
from campaigns.services.seating import MOST_PLAYERS, new_table
from sessions.files import envelope, renaming
from sessions.files.consistency import broken_rule, check_together
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import file_error
from sessions.files.parsers.spool import Scanner, Spool
from sessions.files.records import PLACES, checked, checked_rows, place_of, records_of, row_models
from sessions.files.renaming import Record, Records
from sessions.files.shapes import LARGEST_NUMBER
from sheets.models import Finding, Portrait, Sheet
from sheets.selectors.pictures import in_use

# If the server stops in the middle of a restore, what it had written expires as a demo table does.
STAGING_LIFE = timedelta(hours=1)


def campaign_file(campaign_id: str) -> dict[str, Any]:
    """Its lists are iterators."""
    with snapshot():
        game = Campaign.objects.get(id=campaign_id).game_key
        queries = [
            Campaign.objects.filter(id=campaign_id),
            Seat.objects.filter(campaign_id=campaign_id).order_by("id"),
            Portrait.objects.filter(in_use(campaign_id)).order_by("id"),
            Entry.objects.filter(campaign_id=campaign_id).order_by("seq"),
            *(model._default_manager.filter(campaign_id=campaign_id).order_by("id") for model in row_models().values()),
        ]
        records: Records = {query.model: Spool(records_of(query)) for query in queries}
    ids = renaming.numbered(records)
    lists = {model: renaming.renamed(model, some, ids) for model, some in records.items()}
    parts = {
        "campaign": next(lists[Campaign]),
        "seats": lists[Seat],
        "rows": {label: lists[model] for label, model in row_models().items() if records[model]},
        "log": lists[Entry],
        "portraits": lists[Portrait],
    }
    return envelope.sealed(envelope.CAMPAIGN, game, parts)


def read_archive(raw: bytes) -> tuple[str, Records]:
    """A file's game and records, checked as far as can be without the database."""
    chunks = envelope.unpacked(raw)
    start = next(chunks, "")
    if "lamplight-" not in start:
        raise file_error(_("it isn't a campaign's export. Start a campaign, and choose Import from its menu."))
    content = Scanner(chain([start], chunks)).document()
    game = envelope.game_of(content, envelope.CAMPAIGN, "campaign seats rows log portraits")
    content["campaign"] = [content["campaign"]]
    records = {model: checked(model, content.pop(place), game.key) for model, place in PLACES.items()}
    records |= checked_rows(content["rows"], game.key)
    check_together(records, game)
    _check_seats(records[Seat])
    _check_log(records[Entry], records[Campaign][0]["seq"])
    return game.key, records


def _check_seats(seats: Spool) -> None:
    counts = Counter((seat["role"], seat["removed"]) for seat in seats)
    for role in ("mc", "spectator"):
        if counts[role, False] != 1 or counts[role, True]:
            cause = _("there must be exactly one with the role “{role}”, and it can't be removed.")
            raise ReadError("seats", cause.format(role=role))
    if counts["player", False] > MOST_PLAYERS:
        raise ReadError("seats", _("the limit is {most} players.").format(most=MOST_PLAYERS))


def _check_log(entries: Spool, last: int) -> None:
    if last > LARGEST_NUMBER // 2:
        raise ReadError("campaign.seq", _("it is beyond the limit of {le:,}.").format(le=LARGEST_NUMBER // 2))
    before = 0
    for index, entry in enumerate(entries):
        if not before < entry["seq"] <= last:
            cause = _("the numbers must rise, up to the campaign's own, {last}.")
            raise ReadError(f"log[{index}].seq", cause.format(last=last))
        before = entry["seq"]


def stage(game: str, records: Records) -> str:
    """Write a new campaign in short steps, and give its id. Until it stops expiring, no link or list shows it."""
    named, described = renaming.ids_in(records), records.pop(Campaign)[0]
    with writer():
        campaign = new_table(name=described["name"], game=game, expires_at=timezone.now() + STAGING_LIFE).campaign
        campaign.seats.all().delete()
        Campaign.objects.filter(id=campaign.id).update(**described | {"id": campaign.id}, undo_floor=described["seq"])
    ids = renaming.fresh(named) | {described["id"]: campaign.id}
    try:
        for model in parents_first(records):
            some = renaming.renamed(model, records[model], ids)
            numbered: Iterator[tuple[int, Record]] = enumerate(each | {"campaign_id": campaign.id} for each in some)
            if model is Sheet:
                numbered = _scenes_first(numbered)
            while step := list(islice(numbered, STEP if model is not Portrait else STEP // 20)):
                _insert(model, step)
        findings = Finding.objects.filter(campaign_id=campaign.id)
        if aloud := answered_aloud(findings, Entry.objects.filter(campaign_id=campaign.id)):
            with writer():
                findings.filter(id__in=aloud).update(aloud=True)
    except Exception:
        discard(campaign.id)
        raise
    return campaign.id


def _scenes_first(sheets: Iterator[tuple[int, Record]]) -> Iterator[tuple[int, Record]]:
    kept = Spool(sheets)
    return (each for within in (False, True) for each in kept if bool(each[1]["scene_id"]) == within)


def _insert(model: type[Model], step: list[tuple[int, Record]]) -> None:
    """If the database objects, one by one, to find the record that it objects to."""
    ready = Insert(model, (record for _number, record in step))
    try:
        with writer():
            ready.run()
    except IntegrityError as error:
        if len(step) == 1:
            raise broken_rule(model, place_of(model, step[0][0]), error) from error
        for each in step:
            _insert(model, [each])
