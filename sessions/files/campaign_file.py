"""A whole campaign as one file, and the way back."""

from dataclasses import dataclass
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from campaigns import games
from campaigns.database import snapshot, writer
from campaigns.history.events import english_of
from campaigns.history.old_entries import with_events
from campaigns.models import Campaign, Entry, Seat
from campaigns.services.seating import MOST_PLAYERS, new_table
from sessions.files import envelope, renaming
from sessions.files.consistency import broken_rule, check_coherence, check_kinds
from sessions.files.parsers import Limits, ReadError, read_own
from sessions.files.records import (
    LARGEST_NUMBER,
    PLACES,
    checked,
    checked_rows,
    place_of,
    records_of,
    require,
    row_models,
    rows_part,
)
from sessions.files.rehearsal import Samples, rehearse, samples_of
from sessions.files.renaming import Record, Records
from sheets.models import Portrait, Sheet

LIMITS = Limits(file_bytes=envelope.MOST_UNPACKED, json_values=4_000_000)
# Removed players keep their seats, for the log's sake.
MOST_SEATS = 2000


@dataclass(frozen=True)
class Archive:
    """A campaign's file, checked as far as can be without the database. Its ids are still the file's."""

    game: str
    records: Records
    # Worked out here, so that the write is as short as it can be.
    ids: list[str]
    samples: Samples


def campaign_file(campaign_id: str) -> dict[str, Any]:
    with snapshot():
        game = Campaign.objects.get(id=campaign_id).game_key
        pictures = Sheet.objects.filter(campaign_id=campaign_id).values("portrait")
        queries = [
            Campaign.objects.filter(id=campaign_id),
            Seat.objects.filter(campaign_id=campaign_id).order_by("id"),
            Portrait.objects.filter(campaign_id=campaign_id, id__in=pictures).order_by("id"),
            Entry.objects.filter(campaign_id=campaign_id).order_by("seq"),
            *(model._default_manager.filter(campaign_id=campaign_id).order_by("id") for model in row_models().values()),
        ]
        records: Records = {query.model: records_of(query) for query in queries}
    records = renaming.renamed(records, renaming.numbered(records))
    parts = {
        "campaign": records[Campaign][0],
        "seats": records[Seat],
        "rows": rows_part(records),
        "log": records[Entry],
        "portraits": records[Portrait],
    }
    return envelope.sealed(envelope.CAMPAIGN, game, parts)


def read_archive(raw: bytes) -> Archive:
    file = read_own(envelope.unpacked(raw), LIMITS)
    if file is None:
        raise ReadError("The file", "it isn't a campaign's export. Start a campaign, and choose Import from its menu.")
    content = envelope.opened(file, envelope.CAMPAIGN, "campaign seats rows log portraits")
    require(content["campaign"], dict, "campaign")
    content["campaign"] = [content["campaign"]]
    records = {model: checked(model, content[place]) for model, place in PLACES.items()} | checked_rows(content["rows"])
    check_coherence(records)
    check_kinds(records, games.GAMES[content["game"]])
    _check_seats(records[Seat])
    _check_log(records[Entry], records[Campaign][0]["seq"])
    return Archive(content["game"], records, renaming.ids_in(records), samples_of(records))


def _check_seats(seats: list[Record]) -> None:
    for role in ("mc", "spectator"):
        if [seat["removed"] for seat in seats if seat["role"] == role] != [False]:
            raise ReadError("seats", f"there must be exactly one with the role “{role}”, and it can't be removed.")
    if (
        len(seats) > MOST_SEATS
        or sum(seat["role"] == "player" and not seat["removed"] for seat in seats) > MOST_PLAYERS
    ):
        raise ReadError("seats", f"the limit is {MOST_PLAYERS} players, and {MOST_SEATS:,} seats with those removed.")


def _check_log(entries: list[Record], last: int) -> None:
    if last > LARGEST_NUMBER // 2:
        raise ReadError("campaign.seq", f"it is beyond the limit of {LARGEST_NUMBER // 2:,}.")
    before = 0
    for index, entry in enumerate(entries):
        if not before < entry["seq"] <= last:
            raise ReadError(f"log[{index}].seq", f"the numbers must rise, up to the campaign's own, {last}.")
        before = entry["seq"]
        if not entry["events"]:
            entry |= with_events(entry)
        try:
            english_of(entry["events"])
        except (KeyError, TypeError, ValueError, AttributeError):
            cause = _("this Lamplight can't read them. They are damaged, or from a newer one.")
            raise ReadError(f"log[{index}].events", cause) from None


def restore(archive: Archive) -> Seat:
    """A new campaign, with new ids and links. The log gains no entry, so that it exports as it came."""
    (described,) = archive.records[Campaign]
    with writer():
        mc = new_table(name=described["name"], game=archive.game)
        campaign = mc.campaign
        standing = {seat.role: seat.id for seat in campaign.seats.all()}
        ids = renaming.fresh(archive.ids) | {described["id"]: campaign.id}
        ids |= {seat["id"]: standing[seat["role"]] for seat in archive.records[Seat] if seat["role"] in standing}
        records = renaming.renamed(archive.records, ids)
        Campaign.objects.filter(id=campaign.id).update(**records.pop(Campaign)[0], undo_floor=described["seq"])
        for seat in records.pop(Seat):
            Seat.objects.update_or_create(campaign=campaign, id=seat["id"], defaults=seat)
        for model, some in records.items():
            _insert(campaign, model, some)
        mc = Seat.objects.select_related("campaign").get(id=mc.id)
        rehearse(mc, records, archive.samples)
    return mc


def _insert(campaign: Campaign, model: type[Model], records: list[Record], first: int = 0) -> None:
    """All at once. If the database objects, by halves, to find the record that it objects to."""
    try:
        with transaction.atomic():
            model._default_manager.bulk_create([model(campaign=campaign, **record) for record in records], 500)
    except IntegrityError as error:
        if len(records) == 1:
            raise broken_rule(model, place_of(model, first), error) from error
        half = len(records) // 2
        _insert(campaign, model, records[:half], first)
        _insert(campaign, model, records[half:], first + half)
