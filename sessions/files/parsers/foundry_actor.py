"""One Foundry actor as a sheet."""

from typing import Any

from sessions.files.parsers import foundry_items
from sessions.files.parsers.draft import Draft
from sessions.files.parsers.errors import ReadError, quoted
from sessions.files.parsers.found import FoundSheet, ReadWarning, SheetKind
from sessions.files.parsers.foundry_fields import Fields, as_id, as_words
from sessions.files.parsers.foundry_themes import Themes, read_improvement, read_tag, read_theme
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.markup import to_text
from sessions.files.parsers.words import gettext as _

KINDS: dict[str, SheetKind] = {"character": "character", "crew": "crew", "threat": "danger"}
# The oldest worlds kept an extra theme, or a scene's tags, on an actor of its own.
RETIRED_KINDS: dict[str, SheetKind] = {"extra": "character", "storytagcontainer": "danger"}

PLAYER_ITEMS = {
    "clue": foundry_items.read_points,
    "juice": foundry_items.read_points,
    "journal": foundry_items.read_journal,
}
DANGER_ITEMS = {"spectrum": foundry_items.read_spectrum, "move": foundry_items.read_move}


def type_of(record: dict[str, Any]) -> str:
    return " ".join(to_text(as_words(record.get("type"))).open.lower().split())


def read_actor(record: dict[str, Any], place: str, limits: Limits, warnings: list[ReadWarning]) -> FoundSheet:
    actor_type = type_of(record)
    draft = Draft((KINDS | RETIRED_KINDS)[actor_type], place, limits, warnings)
    sheet, actor = draft.sheet, Fields(record, draft)
    if actor_type in RETIRED_KINDS:
        draft.warn(
            _("Lamplight has no sheet of the type {text}, so it came in as another kind.", text=quoted(actor_type))
        )
    sheet.name = actor.fitted_name()
    sheet.origin = _checked_id(_origin(record, actor), draft)
    sheet.mythos = actor.line("mythos", limits.line_length)
    sheet.logos = actor.line("logos", limits.line_length)
    sheet.pronouns = actor.line("pronouns", limits.name_length)
    (_read_danger if draft.is_danger else _read_player_fields)(actor)
    draft.note("\n\n".join(filter(None, to_text(as_words(actor.take("gmnotes"))))), secret=True)
    if effects := as_words(record.get("effects")):
        actor.values[_("active effects")] = effects
    actor.keep_the_rest()
    picture = as_words(record.get("img"))
    if picture and not picture.startswith("icons/svg/"):
        draft.warn(_("the portrait {text} wasn't carried over; upload it on the sheet.", text=quoted(picture)))
    _read_items(record.get("items") or [], draft, extra=actor_type == "extra")
    return draft.finish()


def _origin(record: dict[str, Any], actor: Fields) -> str:
    """“Export Data” leaves out the id, by which others name this actor; newer versions record it elsewhere."""
    for holder in (record.get("_stats"), record.get("flags")):
        source = holder.get("exportSource") if isinstance(holder, dict) else None
        if not actor.id and isinstance(source, dict) and source.get("uuid"):
            return as_id(source["uuid"]).rpartition(".")[2]
    return actor.id


def _checked_id(origin: str, draft: Draft) -> str:
    if len(origin) > draft.limits.name_length:
        raise ReadError(
            draft.place,
            _("the id {text} is longer than {most} characters.", text=quoted(origin), most=draft.limits.name_length),
        )
    return origin


def _read_player_fields(actor: Fields) -> None:
    draft, sheet = actor.draft, actor.draft.sheet
    for key in ("short_description", "description", "biography"):
        draft.note(actor.text(key))
    sheet.build_up = actor.number("buildup", most=draft.limits.build_up)
    # Foundry clears the track at five, and counts here the Moments of Evolution that are yet to be chosen.
    sheet.evolutions_due = actor.number("unspentBU", most=draft.limits.evolutions_due)
    sheet.flashback_used = actor.flag("flashback_used")
    actor.take("useAlias")
    if not as_words(actor.values.get("alias")).strip("? "):
        actor.take("alias")
    essence = actor.values.get("essence")
    if isinstance(essence, dict) and as_words(essence) == f"systemName: {essence.get('systemName')}":
        actor.values["essence"] = essence["systemName"]


def _read_danger(actor: Fields) -> None:
    draft, sheet, limits = actor.draft, actor.draft.sheet, actor.draft.limits
    description = "\n\n".join(filter(None, (actor.text("short_description"), actor.text("description"))))
    sheet.description = draft.fit(description, limits.text_length, _("the description"))
    draft.note(actor.text("biography"))
    sheet.is_template = actor.flag("is_template")
    sheet.collective_size = actor.number("collectiveSize", "collective_size", most=limits.collective_size)
    ids = actor.take("template_ids")
    origins = (_checked_id(as_id(each), draft) for each in (ids if isinstance(ids, list) else [ids]))
    sheet.templates = [origin for origin in dict.fromkeys(origins) if origin and origin != sheet.origin]

    says_nothing = actor.values.get("useAlias") is None
    alias, use_alias = actor.line("alias", limits.name_length), actor.flag("useAlias")
    if alias.strip("? "):
        sheet.alias, sheet.name_shown = alias, not (use_alias or says_nothing)
    elif use_alias and not sheet.is_template:
        # With no alias at all, showing the danger would give away a name that Foundry was hiding.
        sheet.alias = _("Unknown danger")
        draft.warn(_("its name is hidden but it has no alias, so players will see “{alias}”.", alias=sheet.alias))


def _read_items(records: Any, draft: Draft, *, extra: bool) -> None:
    if not isinstance(records, list):
        raise ReadError(draft.place, _("its “items” aren't a list."))
    items = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise ReadError(
                draft.place, _("item {number} isn't a set of fields with a name and a type.", number=number)
            )
        noun = type_of(record)[:40] or "item"
        items.append(Fields(record, draft, {"gmmove": "move", "move": "player move"}.get(noun, noun)))
    themes: Themes = {}
    readers = DANGER_ITEMS if draft.is_danger else PLAYER_ITEMS
    # A tag may come before its theme in the file.
    for item in sorted(items, key=lambda item: item.noun != "theme"):
        if item.noun == "theme":
            read_theme(item, themes, extra=extra)
        elif item.noun == "tag":
            read_tag(item, themes)
        elif item.noun == "improvement":
            read_improvement(item, themes)
        elif item.noun == "status":
            foundry_items.read_status(item)
        elif item.noun in readers and (draft.is_danger or not item.hidden):
            readers[item.noun](item)
        else:
            item.set_aside(_("{label} has no place on this sheet"), secret=True)
        item.keep_the_rest()
