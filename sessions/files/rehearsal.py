"""The last check on a restored campaign: show all of it once, before the transaction commits.

The types in `json_shapes` can't say all that the readers rely on, such as which moves and prices there are.
"""

import logging
import re
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import OperationalError
from django.db.models import Model
from django.http import HttpRequest
from django.urls import resolve

from campaigns.access import links
from campaigns.access.cookies import SEAT_COOKIE
from campaigns.access.visibility import Sight
from campaigns.errors import Refusal
from campaigns.models import Entry, Row, Seat
from campaigns.operations import OPERATIONS, PRESENTERS
from campaigns.views.frame import entry_region
from campaigns.views.routing import PAGE_URLS
from sessions.files.parsers import ReadError
from sessions.files.records import place_of
from sessions.files.renaming import Record, Records
from sessions.services.table import main_page

logger = logging.getLogger(__name__)

ROOT = "c/<slug:campaign_id>/"
# A word that code may look up: a kind, an outcome, a move's key.
KEY = re.compile("[a-z_-]{0,40}")
# Each sample is shown on its pages while the server's other writes wait, so there is a limit to them.
MOST_SHAPES = 20_000
MOST_PAGES = 12

# For each model, places in its list of records.
Samples = dict[type[Model], list[int]]


def rehearse(mc: Seat, records: Records, chosen: Samples) -> None:
    sight = Sight.of(mc)
    samples = {model: {place_of(model, at): records[model][at] for at in some} for model, some in chosen.items()}
    for model, some in samples.items():
        for place, record in some.items():
            with _blaming(place):
                if model is Entry:
                    entry_region(sight, Entry(**record)).html()
                elif model in PRESENTERS:
                    PRESENTERS[model](sight, model._default_manager.get(pk=record["id"]))
    _read_everything(sight)
    for pattern in PAGE_URLS:
        route = str(pattern.pattern)
        if not route.startswith(ROOT) or route.startswith(f"{ROOT}do/") or route.endswith("export"):
            continue
        names = re.findall(r"<\w+:(\w+)>", route)[1:]
        if not names:
            _visit(mc, mc.campaign.root + route.removeprefix(ROOT), f"The page “/{route.removeprefix(ROOT)}”")
        elif len(names) == 1:
            for place, record in _subjects(samples, names[0].removesuffix("_id"))[-MOST_PAGES:]:
                _visit(mc, mc.campaign.root + re.sub("<.*>", record["id"], route.removeprefix(ROOT)), place)
    for seat in sight.table.seats.values():
        if not seat.removed and not seat.is_mc:
            _visit(seat, main_page(Sight(sight.table, seat)), f"The main page of {seat.name}")


def _subjects(samples: dict[type[Model], dict[str, Record]], noun: str) -> list[tuple[str, Record]]:
    """What a route may mean by `roll_id` or `scene_id`: rows of a model so named, or sheets of that kind."""
    return [
        (place, record)
        for model, some in samples.items()
        for place, record in some.items()
        if model is not Entry and (model._meta.label_lower.endswith(noun) or record.get("kind") == noun)
    ]


def _read_everything(sight: Sight) -> None:
    for each in OPERATIONS:
        ready = not any(field.required for field in each.fields.values()) and each.path != "export"
        if each.access == "read" and ready and each.is_for(sight.campaign.game):
            with _blaming(f"The campaign's {each.path}"):
                each.service(sight)


def _visit(seat: Seat, path: str, place: str) -> None:
    request = HttpRequest()
    request.method, request.path = "GET", path
    request.META = {"SERVER_NAME": "localhost", "SERVER_PORT": "80"}
    request.COOKIES = {SEAT_COOKIE + seat.campaign_id: links.seat_token(seat)}
    with _blaming(place):
        page = resolve(path)
        page.func(request, **page.kwargs)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal:
        # Not every page is for every row, and a page that says so works.
        pass
    except OperationalError:
        raise
    except Exception as error:
        # The fault could be ours, and then the host will want to report it.
        logger.info("A file was refused at %s", place, exc_info=True)
        raise ReadError(place, "it is damaged, and can't be shown. Export the campaign again.") from error


def samples_of(records: Records) -> Samples:
    """One record of each shape. A long campaign has thousands of rolls, but few kinds of them."""
    samples: Samples = {
        model: sorted({_shape(record, 2): index for index, record in enumerate(some)}.values())
        for model, some in records.items()
        if model is Entry or issubclass(model, Row)
    }
    if sum(map(len, samples.values())) > MOST_SHAPES:
        raise ReadError("The file", f"its records have more than the limit of {MOST_SHAPES:,} different shapes.")
    return samples


def _shape(value: Any, depth: int) -> Hashable:
    """The types within a value, with its flags, and with the words that lie no deeper than this."""
    if isinstance(value, dict):
        return frozenset((key if KEY.fullmatch(key) else "", _shape(part, depth - 1)) for key, part in value.items())
    if isinstance(value, list):
        return (frozenset(_shape(part, depth - 1) for part in value),)
    if isinstance(value, bool) or (isinstance(value, str) and depth >= 0 and KEY.fullmatch(value)):
        return value
    return type(value).__name__
