"""Running an operation for a request: choose it, check it, validate its input, and act once for each key."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cache
from typing import Any, NotRequired, TypedDict, get_type_hints

from django.core.files.uploadedfile import UploadedFile
from django.db import connection
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from campaigns.access import host_password, links, rates
from campaigns.access.visibility import Sight
from campaigns.database import is_shared, snapshot, writer
from campaigns.errors import BadInput, NotAllowed, NotFound
from campaigns.models import Campaign, Receipt, Row, Seat
from campaigns.operations import PRESENTERS, Operation
from campaigns.operations.act import Act, require_writer, write
from campaigns.operations.inputs import from_form, validate
from campaigns.operations.slow_work import slow_work
from campaigns.queries import fetch_one
from campaigns.saving import insert

KEY_LENGTH = 200


class Done(TypedDict):
    seq: int


class Credentials(TypedDict):
    token: str
    link: str
    # For the MC.
    invite: NotRequired[str]


def choose(operations: list[Operation], seat: Seat) -> Operation:
    """Of the operations that share a route, the one for this seat's game."""
    for candidate in operations:
        if candidate.is_for(seat.campaign.game):
            if candidate.mc_only:
                seat.require_mc()
            return candidate
    raise NotAllowed(_("That isn't part of {name}.").format(name=seat.campaign.game.name), code="other_game")


def _arguments(
    operation: Operation, path: dict[str, str], data: Any, find: Callable[..., Row] | None = None
) -> dict[str, Any]:
    if isinstance(data, QueryDict):
        data = from_form(data, operation.body_fields)
    elif isinstance(data, dict) and operation.method != "PATCH":
        # Scripts send null for what they mean to leave out. In a PATCH it could mean "clear this", so it is checked.
        optional = {name for name, field in operation.body_fields.items() if not (field.required or field.allow_null)}
        data = {name: value for name, value in data.items() if value is not None or name not in optional}
    fields = {name: operation.fields[name] for name in path} | operation.body_fields
    try:
        return validate(fields, {**data, **path} if isinstance(data, Mapping) else data, find)
    except BadInput as error:
        if path.keys().isdisjoint(error.fields or ()):
            raise
        raise NotFound(_("There is nothing at this address.")) from error


def api_answer(act: Act, result: Any) -> Any:
    if result is None:
        return Done(seq=act.campaign.seq)
    presenter = PRESENTERS.get(type(result))
    return presenter(Sight.of(act.seat), result) if presenter else result


def page_answer(act: Act, result: Any) -> dict[str, Any]:
    """Pages learn what changed over their socket. They need only know how far the log has got, and where to go."""
    return {"seq": act.campaign.seq, "logged": bool(act.entry), "url": getattr(result, "url", ""), **act.for_page}


def perform(
    operation: Operation, seat: Seat, path: dict[str, str], data: Any, key: str, answer: Callable[[Act, Any], Any]
) -> Any:
    if operation.anonymous:
        rates.ANONYMOUS.count(f"{seat.campaign_id} {operation.path}")
        # A caller chooses its keys, so even one that was kept under no seat could give them away.
        key = ""
    else:
        rates.ACTIONS.count(seat.id)
    fingerprint = _fingerprint(key, operation, path, data)
    prepared = []
    if operation.prepare:
        require_writer(seat)
        if receipt := _receipt(seat.id, key, fingerprint):
            return receipt.answer
        arguments = _arguments(operation, path, data, Act(seat).find)
        wanted = {name: value for name, value in arguments.items() if name in operation.prepare_fields}
        with nullcontext() if operation.prepare_waits else slow_work():
            prepared.append(operation.prepare(seat, **wanted))
            if not operation.writes:
                return answer(act := Act(seat), operation.service(act, *prepared))
        # What the service doesn't take may be megabytes, and isn't read again under the lock.
        operation = replace(operation, prepare=None)
    with write(seat, anonymous=operation.anonymous) as act:
        if receipt := _receipt(seat.id, key, fingerprint):
            if _returns_a_seat(operation.service):
                return answer(act, Seat.objects.get(id=receipt.answer))
            return receipt.answer
        act.kind = operation.kind
        result = operation.service(act, *prepared, **_arguments(operation, path, data, act.find))
        act.close()
        answered = answer(act, result)
        # A campaign that has just been deleted has no id left to keep a receipt under.
        if key and act.campaign.pk:
            kept = result.id if _returns_a_seat(operation.service) else answered
            insert(Receipt(campaign=act.campaign, scope=seat.id, key=key, fingerprint=fingerprint, answer=kept))
        return answered


def earlier_answer(seat: Seat, key: str) -> dict[str, Any] | None:
    """What a page was answered, or would have been, if a write of this seat's with this key has acted."""
    receipt = fetch_one(Receipt, scope=seat.id, key=key) if key.isprintable() else None
    if receipt is None:
        return None
    from_a_page = isinstance(receipt.answer, dict) and "logged" in receipt.answer
    return (receipt.answer if from_a_page else {"seq": seat.campaign.seq, "logged": True, "url": ""}) | {"repeat": True}


@cache
def _returns_a_seat(service: Callable[..., Any]) -> bool:
    """A seat is shown with its link, which must never lie in the database. So its receipt holds only its id."""
    return get_type_hints(service)["return"] is Seat


def perform_open(operation: Operation, request: HttpRequest, data: Any, key: str) -> Seat:
    """The receipt names the new seat, and never holds its token."""
    caller = rates.caller(request)
    if operation.path == "join":
        rates.JOINS.count(caller)
    else:
        host_password.require(request)
        rates.CAMPAIGNS.count(caller)
    try:
        return _seat_once(operation, f"{caller} {operation.path}", data, key)
    except NotFound:
        rates.WRONG_LINKS.count(caller)
        raise


def _seat_once(operation: Operation, scope: str, data: Any, key: str) -> Seat:
    fingerprint = _fingerprint(key, operation, {}, data)
    arguments, prepared = _arguments(operation, {}, data), []
    if operation.prepare and not _receipt(scope, key, fingerprint):
        arguments, prepared = {}, [operation.prepare(**arguments)]
    with writer():
        if key and is_shared():
            # There is no campaign to lock yet, and a repeat must wait for the first one's receipt.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s), hashtext(%s))", [scope, key])
        if receipt := _receipt(scope, key, fingerprint):
            seat = Seat.objects.select_related("campaign").filter(removed=False, **receipt.answer).first()
            if seat is None:
                raise NotAllowed(_("That request was already answered, and its link has been replaced since."))
            return seat
        seat = operation.service(*prepared, **arguments)
        if key:
            answer = {"id": seat.id, "nonce": seat.nonce}
            Receipt.objects.create(campaign=seat.campaign, scope=scope, key=key, fingerprint=fingerprint, answer=answer)
        return seat


def look(operation: Operation, seat: Seat, path: dict[str, str], query: QueryDict) -> Any:
    if operation.first:
        operation.first(seat)
    with snapshot():
        return operation.service(Sight.of(seat), **_arguments(operation, path, query, Act(seat).find))


def credentials(base: str, seat: Seat) -> Credentials:
    answer = Credentials(token=links.seat_token(seat), link=links.seat_link(base, seat))
    if seat.is_mc:
        answer["invite"] = links.invite_token(Campaign.objects.get(id=seat.campaign_id))
    return answer


def _receipt(scope: str, key: str, fingerprint: str) -> Receipt | None:
    receipt = fetch_one(Receipt, scope=scope, key=key) if key else None
    if receipt and receipt.fingerprint != fingerprint:
        raise NotAllowed(_("That idempotency key was already used for a different request."), code="key_reused")
    return receipt


def _fingerprint(key: str, operation: Operation, path: dict[str, str], data: Any) -> str:
    if not key:
        return ""
    if len(key) > KEY_LENGTH or not key.isprintable():
        raise BadInput(_("An idempotency key is at most {most} printable characters.").format(most=KEY_LENGTH))
    body = dict(data.lists()) if isinstance(data, QueryDict) else data
    request = json.dumps([operation.method, operation.path, path, body], sort_keys=True, default=_digest)
    return hashlib.sha256(request.encode()).hexdigest()


def _digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256(upload.read()).hexdigest()
    upload.seek(0)
    return digest
