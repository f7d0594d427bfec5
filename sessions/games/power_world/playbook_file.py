"""A Power World playbook as one file."""

import json
from dataclasses import asdict
from typing import Any, NotRequired, TypedDict

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.errors import BadInput, TooLarge
from campaigns.history.changes import fields_of
from campaigns.history.events import Event, as_event, event, sentence_of
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, Name, fields_of_dict, validate
from moves.models import Attribute, PlaybookMove
from moves.models.power_world import PlaybookRow
from moves.power_world.selectors.playbook import GAME, attribute_names, settings_of
from moves.power_world.services.playbook import MoveDetails, SettingValues, set_power_world_rules, tidy_move
from sessions.files.downloads import text_download
from sessions.files.parsers import OwnFile, ReadError, read_own
from sessions.files.parsers.errors import quoted

FORMAT = "lamplight-playbook"
VERSION = 1
# The fullest playbook that a campaign can hold fits, in any script.
MOST_BYTES = 16_000_000
MOST_WARNINGS = 20

REPLACED = event(
    "playbook-replaced",
    gettext_lazy("The playbook is replaced from a file (Attributes: {attributes}, moves: {moves})."),
)
ADDED_TO = event(
    "playbook-added-to",
    gettext_lazy("The playbook is added to from a file (Attributes: {attributes}, moves: {moves})."),
)
UNREAD = event("playbook-field-left-out", gettext_lazy("{field} isn't part of a playbook, and was left out."))
NO_ATTRIBUTE = event(
    "playbook-attribute-unknown",
    gettext_lazy("“{move}” rolls {attribute}, which isn't an Attribute here, so its roller will pick one."),
)
RULES_KEPT = event(
    "playbook-house-rules-kept", gettext_lazy("The file's house rules differ from this table's, which were kept.")
)
MORE_WARNINGS = event(
    "playbook-more-warnings",
    ngettext_lazy("There is {count} more warning.", "There are {count} more warnings.", "count"),
)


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
    # Still version 1: a reader that lacks this field names it and leaves it out.
    house_rules: NotRequired[SettingValues]


class PlaybookImported(TypedDict):
    attributes: int
    moves: int
    warnings: list[str]


@reading("playbook/export", mc_only=True, game=GAME)
def export_playbook(sight: Sight) -> HttpResponse:
    """The Attributes, the four lists of moves and the house rules, as one JSON file."""

    def filed(model: type[PlaybookRow], shape: Any) -> list[dict[str, Any]]:
        return [{name: getattr(row, name) for name in ("name", *shape.__annotations__)} for row in sight.rows(model)]

    content = {
        "format": FORMAT,
        "version": VERSION,
        "attributes": filed(Attribute, FiledAttribute),
        "moves": filed(PlaybookMove, FiledMove),
        "house_rules": asdict(settings_of(sight.table)),
    }
    return text_download(
        json.dumps(content, ensure_ascii=False, indent=2) + "\n", "playbook", "json", "application/json"
    )


@operation("POST playbook/import", kind="rules", mc_only=True, game=GAME)
def import_playbook(act: Act, *, file: UploadedFile, merge: bool = False) -> PlaybookImported:
    """Replace the playbook with a file's; or, with `merge`, add to it and keep the house rules. No score is lost."""
    if (file.size or 0) > MOST_BYTES:
        raise TooLarge(_("A playbook file is at most {most} MB.").format(most=MOST_BYTES // 1_000_000))
    wanted = _("A playbook is a JSON file with “format”: “{format}”.").format(format=FORMAT)
    try:
        found = read_own(file.read())
    except ReadError as error:
        raise BadInput.on("file", " ".join((str(error), wanted))) from error
    if found is None or found.format != FORMAT:
        raise BadInput.on("file", " ".join((_("That file isn't a playbook."), wanted)))
    return load_playbook(act, found, merge=merge)


def load_playbook(act: Act, found: OwnFile, *, merge: bool = False) -> PlaybookImported:
    version = found.content.get("version")
    if isinstance(version, str) and version.isdecimal() and len(version) < 10:
        version = int(version)
    if isinstance(version, bool) or not isinstance(version, int | float) or version < 1:
        raise BadInput.on(
            "file", _("The playbook's “version” must be a number, such as {known}.").format(known=VERSION)
        )
    if version > VERSION:
        message = _("That playbook is version {version}, and this Lamplight reads version {known}. Upgrade Lamplight.")
        raise BadInput.on("file", message.format(version=version, known=VERSION))
    filed = validate(fields_of_dict(FiledPlaybook), found.content | {"moves": _grouped(found.content.get("moves"))})
    moves = [tidy_move(move["name"], move) for move in filed["moves"]]
    _store(act, Attribute, filed["attributes"], merge)
    _store(act, PlaybookMove, moves, merge)

    table, rules = Table(act.campaign), filed.get("house_rules", {})
    warnings = [as_event(str(warning)) for warning in found.warnings] + _unread(found.content, filed, "")
    if merge and not rules.items() <= asdict(settings_of(table)).items():
        warnings.append(RULES_KEPT())
    known = attribute_names(table)
    warnings += [
        NO_ATTRIBUTE(move=move["name"], attribute=name)
        for move in moves
        if (name := move.get("attribute")) and name.casefold() not in known
    ]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [MORE_WARNINGS(count=len(warnings) - MOST_WARNINGS)]
    attributes = len(filed["attributes"])
    for told in ((ADDED_TO if merge else REPLACED)(attributes=attributes, moves=len(moves)), *warnings):
        act.say(told)
    if not merge:
        set_power_world_rules(act, **rules)
    return PlaybookImported(attributes=attributes, moves=len(moves), warnings=list(map(sentence_of, warnings)))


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
        message = (
            _("The file has the Attribute “{name}” twice.")
            if model is Attribute
            else _("The file has the move “{name}” twice.")
        )
        raise BadInput.on("file", message.format(name=twice))
    known = {row.name.casefold(): row for row in Table(act.campaign).rows(model)}
    if not merge:
        act.delete(*known.values())
    for each in filed:
        if merge and (same := known.get(each["name"].casefold())):
            # Rewritten whole, but where it stands in its list.
            act.update(same, **fields_of(model(**each)))
        else:
            act.create(model, **each)


def _unread(written: Any, kept: Any, path: str) -> list[Event]:
    """A misspelt field must not vanish without a word."""
    if isinstance(written, list):
        parts = [(str(place), *pair) for place, pair in enumerate(zip(written, kept, strict=True))]
        unknown = []
    elif isinstance(written, dict):
        parts = [(name, written[name], kept[name]) for name in written if name in kept]
        unknown = [name for name in written if name not in kept and path + name not in ("format", "version")]
    else:
        return []
    warnings = [UNREAD(field=quoted(path + name)) for name in unknown]
    return warnings + [each for name, one, other in parts for each in _unread(one, other, f"{path}{name}.")]
