"""A Power World playbook as one file."""

import json
from typing import Any, NotRequired, TypedDict

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse

from campaigns.access.visibility import Sight, Table
from campaigns.errors import BadInput, TooLarge
from campaigns.history.changes import fields_of
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, Name, fields_of_dict, validate
from moves.models import Attribute, PlaybookMove
from moves.models.power_world import PlaybookRow
from moves.power_world.selectors.playbook import GAME, attribute_names
from moves.power_world.services.playbook import MoveDetails, tidy_move
from sessions.files.parsers import OwnFile, ReadError, read_own
from sessions.files.parsers.errors import quoted

FORMAT = "lamplight-playbook"
VERSION = 1
# The fullest playbook that a campaign can hold fits, in any script.
MOST_BYTES = 16_000_000
MOST_WARNINGS = 20


class FiledAttribute(TypedDict):
    name: Name
    about: NotRequired[Line]
    starter: NotRequired[bool]


class FiledMove(MoveDetails):
    name: Name
    starter: NotRequired[bool]


class FiledPlaybook(TypedDict):
    attributes: list[FiledAttribute]
    moves: list[FiledMove]


class PlaybookImported(TypedDict):
    attributes: int
    moves: int
    warnings: list[str]


@reading("playbook/export", mc_only=True, game=GAME)
def export_playbook(sight: Sight) -> HttpResponse:
    """The Attributes and the four lists of moves, as one JSON file."""

    def filed(model: type[PlaybookRow], shape: Any) -> list[dict[str, Any]]:
        return [{name: getattr(row, name) for name in ("name", *shape.__annotations__)} for row in sight.rows(model)]

    content = {
        "format": FORMAT,
        "version": VERSION,
        "attributes": filed(Attribute, FiledAttribute),
        "moves": filed(PlaybookMove, FiledMove),
    }
    return HttpResponse(
        json.dumps(content, ensure_ascii=False, indent=2) + "\n",
        content_type="application/json; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="playbook.json"'},
    )


@operation("POST playbook/import", kind="rules", mc_only=True, game=GAME)
def import_playbook(act: Act, *, file: UploadedFile, merge: bool = False) -> PlaybookImported:
    """Replace the playbook with a file's; or, with `merge`, add to it. Heroes keep every score."""
    if (file.size or 0) > MOST_BYTES:
        raise TooLarge(f"A playbook file is at most {MOST_BYTES // 1_000_000} MB.")
    wanted = f"A playbook is a JSON file with “format”: “{FORMAT}”."
    try:
        found = read_own(file.read())
    except ReadError as error:
        raise BadInput.on("file", f"{error} {wanted}") from error
    if found is None or found.format != FORMAT:
        raise BadInput.on("file", f"That file isn't a playbook. {wanted}")
    return load_playbook(act, found, merge=merge)


def load_playbook(act: Act, found: OwnFile, *, merge: bool = False) -> PlaybookImported:
    version = found.content.get("version")
    if isinstance(version, str) and version.isdecimal() and len(version) < 10:
        version = int(version)
    if isinstance(version, bool) or not isinstance(version, int | float) or version < 1:
        raise BadInput.on("file", f"The playbook's “version” must be a number, such as {VERSION}.")
    if version > VERSION:
        message = f"That playbook is version {version}, and this Lamplight reads version {VERSION}. Upgrade Lamplight."
        raise BadInput.on("file", message)
    filed = validate(fields_of_dict(FiledPlaybook), found.content | {"moves": _grouped(found.content.get("moves"))})
    moves = [tidy_move(move["name"], move) for move in filed["moves"]]
    _store(act, Attribute, filed["attributes"], merge)
    _store(act, PlaybookMove, moves, merge)

    known = attribute_names(Table(act.campaign))
    warnings = [str(warning) for warning in found.warnings] + _unread(found.content, filed, "")
    warnings += [
        f"“{move['name']}” rolls {name}, which isn't an Attribute here, so its roller will pick one."
        for move in moves
        if (name := move.get("attribute")) and name.casefold() not in known
    ]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [f"There are {len(warnings) - MOST_WARNINGS} more warnings."]
    counts = f"Attributes: {len(filed['attributes'])}, moves: {len(moves)}"
    act.say(" ".join([f"The playbook is {'added to' if merge else 'replaced'} from a file ({counts}).", *warnings]))
    return PlaybookImported(attributes=len(filed["attributes"]), moves=len(moves), warnings=warnings)


def _grouped(moves: Any) -> Any:
    """People write a list's name as the pages do, with a capital. Anything else is left for `validate` to judge."""
    if not isinstance(moves, list):
        return moves
    return [
        move | {"group": move["group"].strip().lower()}
        if isinstance(move, dict) and isinstance(move.get("group"), str)
        else move
        for move in moves
    ]


def _store(act: Act, model: type[PlaybookRow], filed: list[dict[str, Any]], merge: bool) -> None:
    names = [each["name"].casefold() for each in filed]
    if twice := next((each["name"] for each in filed if names.count(each["name"].casefold()) > 1), None):
        raise BadInput.on("file", f"The file has the {model._meta.verbose_name} “{twice}” twice.")
    known = {row.name.casefold(): row for row in Table(act.campaign).rows(model)}
    if not merge:
        for row in known.values():
            act.delete(row)
    for each in filed:
        if merge and (same := known.get(each["name"].casefold())):
            # Rewritten whole, but where it stands in its list.
            act.update(same, **fields_of(model(**each)))
        else:
            act.create(model, **each)


def _unread(written: Any, kept: Any, path: str) -> list[str]:
    """A misspelt field must not vanish without a word."""
    if isinstance(written, list):
        parts = [(str(place), *pair) for place, pair in enumerate(zip(written, kept, strict=True))]
        unknown = []
    elif isinstance(written, dict):
        parts = [(name, written[name], kept[name]) for name in written if name in kept]
        unknown = [name for name in written if name not in kept and path + name not in ("format", "version")]
    else:
        return []
    warnings = [f"{quoted(path + name)} isn't part of a playbook, and was left out." for name in unknown]
    return warnings + [each for name, one, other in parts for each in _unread(one, other, f"{path}{name}.")]
