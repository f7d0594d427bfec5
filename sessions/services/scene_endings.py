"""Ending a scene: what goes with it, and what the MC may keep."""

from collections import defaultdict
from typing import TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.models import Audience
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, OptionalName
from moves.tags.blows import Blow
from moves.tags.services.dangers import retire
from moves.tags.services.statuses import land
from sessions.events import SCENE_ENDS, UNNAMED_SCENE_ENDS
from sheets.models import Appearance, Batch, Sheet, Status, Tag
from sheets.selectors.loading import Folder
from sheets.services.entrances import enter
from sheets.services.scenes import UNNAMED, new_scene, open_scenes, raise_curtain, require_scene

Passing = Sheet | Tag | Status | Batch

EXPIRED = event("expired", gettext_lazy("{who} loses {things}."))
EXPIRED_TAG = event("expired-tag", gettext_lazy("“{name}”"))
EXPIRED_JUICE = event("expired-juice", gettext_lazy("{amount} Juice"))
LEAVES_WITH_IT = event("leaves-with-scene", gettext_lazy("{who} leaves play."))


class PassingView(TypedDict):
    id: str
    # danger, tag, status or juice.
    kind: str
    label: str
    holder: str
    holder_name: str
    # Juice that outlasts this scene's end, and only has one scene less to go.
    outlasts: bool
    # Whether it is kept when the ending names nothing to keep.
    kept: bool


class Ending(TypedDict):
    passing: list[PassingView]


def _require_open(scene: Sheet) -> None:
    require_scene(scene)
    if scene.hidden or scene.ended:
        raise NotAllowed(_("That scene has already ended.") if scene.ended else _("That scene hasn't been opened."))


def _whereabouts(table: Table, scene: Sheet) -> dict[str, str]:
    """The open scene of each character and person who is in one. A person who is in this one too counts as here."""
    casts = table.rows(Appearance, scene__hidden=False, scene__ended=False)
    return {each.sheet_id: each.scene_id for each in sorted(casts, key=lambda each: each.scene_id == scene.id)}


def _passing(table: Table, scene: Sheet) -> list[Passing]:
    """The scene's dangers and all that is on it; on whatever isn't in another, Juice and whatever is temporary."""
    folder, where = Folder.in_play(table), _whereabouts(table, scene)
    found: list[Passing] = [sheet for sheet in folder.sheets.values() if sheet.scene_id == scene.id]
    for sheet in sorted(folder.sheets.values(), key=lambda sheet: sheet.id != scene.id):
        elsewhere = scene.id != (sheet.id if sheet.kind == "scene" else sheet.scene_id or where.get(sheet.id, scene.id))
        if not elsewhere:
            effects: list[Tag | Status] = [*folder.parts(Status, sheet.id), *folder.parts(Tag, sheet.id)]
            found += [each for each in effects if each.duration == "temporary" or sheet.id == scene.id]
            found += [batch for batch in folder.parts(Batch, sheet.id) if batch.kind == "juice"]
    return found


def _kept_by_default(table: Table, row: Passing, scene: Sheet, *, split: bool) -> bool:
    """While another scene stays open, someone who was put in neither may be there, and so loses nothing unasked."""
    if isinstance(row, Sheet):
        return False
    if row.sheet_id == scene.id:
        # A place is found as it was left.
        return not scene.case_id and getattr(row, "duration", "") == "permanent"
    return split and row.sheet.scene_id != scene.id and row.sheet_id not in _whereabouts(table, scene)


def _label(row: Passing) -> str:
    return row.count(row.amount) if isinstance(row, Batch) else row.label if isinstance(row, Status) else row.name


@reading("scenes/{scene}/ending", mc_only=True)
def preview_ending(sight: Sight, *, scene: Sheet) -> Ending:
    """What will expire, or leave play, when this scene ends."""
    _require_open(scene)
    split = len(open_scenes(sight.campaign.id)) > 1
    views = []
    for row in _passing(sight.table, scene):
        holder = scene if isinstance(row, Sheet) else row.sheet
        views.append(
            PassingView(
                id=row.id,
                kind=row.kind if isinstance(row, Sheet | Batch) else "tag" if isinstance(row, Tag) else "status",
                label=_label(row) + (f" ({row.method})" if isinstance(row, Batch) and row.method else ""),
                holder=holder.id,
                holder_name=holder.called,
                outlasts=isinstance(row, Batch) and row.extra_scenes > 0,
                kept=_kept_by_default(sight.table, row, scene, split=split),
            )
        )
    return Ending(passing=views)


def _expire(act: Act, rows: list[Passing]) -> None:
    lost: dict[tuple[Sheet, Audience], list[Tag | Status | Batch]] = defaultdict(list)
    for row in rows:
        if isinstance(row, Batch) and row.extra_scenes:
            act.update(row, extra_scenes=row.extra_scenes - 1)
        elif isinstance(row, Batch) or (isinstance(row, Tag | Status) and row.duration == "temporary"):
            lost[row.sheet, row.audience()].append(row)
            act.delete(row)
    for (holder, audience), gone in lost.items():
        effects = [row for row in gone if not isinstance(row, Batch)]
        things = [EXPIRED_TAG(name=row.name) if isinstance(row, Tag) else row.label for row in effects]
        if batches := [row for row in gone if isinstance(row, Batch)]:
            things.append(EXPIRED_JUICE(amount=sum(batch.amount for batch in batches)))
        act.say(EXPIRED(who=holder.shown_name, things=things), holder, audience=audience)
    for danger in (row for row in rows if isinstance(row, Sheet)):
        in_a_place = bool(danger.scene and danger.scene.case_id)
        if not in_a_place:
            act.say(LEAVES_WITH_IT(who=danger.shown_name), danger)
        retire(act, danger, left_behind=in_a_place)


def _carry(act: Act, row: Passing, following: Sheet) -> None:
    if isinstance(row, Sheet):
        act.update(row, scene=following)
    elif (
        isinstance(row, Status)
        and Status(sheet=following, name=row.name, hidden=row.hidden, readers=row.readers).matches()
    ):
        act.delete(row)
        blow = Blow(
            row.name, row.tier, row.duration, hidden=row.hidden, readers=row.readers, maker=row.maker, apart=True
        )
        land(act, following, blow)
    else:
        act.update(row, sheet=following)


def _go_on_together(act: Act, scene: Sheet, following: Sheet) -> None:
    """The party is still split, so it matters where this scene's characters are now."""
    for each in scene.cast.filter(sheet__kind__in=Sheet.PLAYABLE).select_related("sheet").order_by("id"):
        if not following.cast.filter(sheet=each.sheet).exists():
            enter(act, act.create(Appearance, scene=following, sheet=each.sheet))


@operation("POST scenes/{scene}/end", kind="scene", mc_only=True)
def end_scene(
    act: Act, *, scene: Sheet, keep: list[Id] | None = None, next: Sheet | None = None, next_name: OptionalName = ""
) -> Sheet:
    """End a scene, and go on to `next`, or to a new one called `next_name`, in one step.

    `keep` has ids from the ending's preview; without it, the preview's `kept` holds. What is kept of the scene itself
    moves on to the next scene, or to another that is open.
    """
    _require_open(scene)
    others = [each for each in open_scenes(act.campaign.id) if each.id != scene.id]
    table = Table(act.campaign)
    rows = _passing(table, scene)
    usual = (row.id for row in rows if _kept_by_default(table, row, scene, split=bool(others)))
    kept = set(usual if keep is None else keep)
    if kept - {row.id for row in rows}:
        raise BadInput.on("keep", _("Something that you chose to keep is gone already, or wouldn't expire."))
    if next:
        require_scene(next, "next")
        if next.id == scene.id or next_name:
            raise BadInput.on("next", _("Pick another scene to go on to, or name a new one, but not both."))

    if scene.name != UNNAMED:
        act.say(SCENE_ENDS(name=scene.name), scene)
    elif len(kept) < len(rows) or not (next_name or (next and next not in others)):
        # When another opens and nothing is lost, that is news enough.
        act.say(UNNAMED_SCENE_ENDS(), scene)
    _expire(act, [row for row in rows if row.id not in kept])
    following = next or (new_scene(act, next_name) if next_name else others[0] if others else None)
    if act.campaign.game.has_tags:
        # There is always a scene to put tags on.
        following = following or new_scene(act)
    act.campaign.game.on_scene_end(act, scene)
    if following:
        if following.hidden or following.ended:
            raise_curtain(act, following)
        for row in rows:
            if row.id in kept and (isinstance(row, Sheet) or row.sheet_id == scene.id):
                _carry(act, row, following)
        if following.name == UNNAMED:
            act.sheet_id = scene.id
    retire(act, scene)
    if following and any(each.id != following.id for each in others):
        _go_on_together(act, scene, following)
    return scene
