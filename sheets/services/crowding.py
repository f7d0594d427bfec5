"""Each sheet has its limits, and they multiply. So what the scenes and dangers on stage hold together has one too."""

from django.utils.translation import gettext as _

from campaigns.errors import NotAllowed
from campaigns.history.changes import Change, model_of
from campaigns.operations.act import LAST_CHECKS, Act
from campaigns.queries import fetch
from sheets.models import Appearance, DangerMove, Handout, Sheet, Spectrum, Status, Tag
from sheets.selectors.loading import NOT_PREPARED

MOST_THINGS, MOST_CHARACTERS = 1500, 300_000
PARTS = (Tag, Status, Spectrum, DangerMove, Handout)
TEXTS = ("text", "description", "note")


def _grown(change: Change) -> str | None:
    """The sheet that it adds to or brings on stage; empty if the change doesn't say which."""
    model, before, after = model_of(change), change["before"], change["after"]
    if model is Appearance and after:
        return after.get("sheet_id", "")
    if after is None or model not in (Sheet, *PARTS):
        return None
    longer = before is None or any(len(after.get(name, "")) > len(before.get(name, "")) for name in TEXTS)
    if model is not Sheet:
        return after.get("sheet_id", "") if longer else None
    enters = "scene_id" in after or any(after.get(name) is False for name in ("hidden", "ended", "in_library"))
    return change["id"] if longer or enters else None


def require_room_on_stage(act: Act) -> None:
    """Taking away and undoing are never refused, so a stage that was restored too full can be cleared."""
    players = {row.id for row in act.found.values() if isinstance(row, Sheet) and row.kind not in Sheet.OF_THE_MC}
    grown = {each for each in map(_grown, act.changes.as_list()) if each is not None} - players
    if act.strikes or not grown:
        return
    where = {"campaign_id": act.campaign.id, "kind__in": Sheet.OF_THE_MC, "in_library": False, "ended": False}
    if len(grown) == 1 and "" not in grown and not fetch(Sheet, NOT_PREPARED, id=min(grown), **where):  # type: ignore[arg-type]
        return
    sheets = fetch(Sheet, NOT_PREPARED, **where)  # type: ignore[arg-type]
    ids = tuple(sheet.id for sheet in sheets)
    if "" not in grown and grown.isdisjoint(ids):
        return
    things = [*sheets, *(part for model in PARTS for part in fetch(model, sheet_id__in=ids, limit=MOST_THINGS + 1))]
    characters = sum(len(getattr(thing, name, "")) for thing in things for name in TEXTS)
    if len(things) > MOST_THINGS or characters > MOST_CHARACTERS:
        message = _(
            "The open scenes and their dangers hold at most {things:,} things and {characters:,} characters of text "
            "between them. End a scene, or take a danger out of play."
        )
        raise NotAllowed(message.format(things=MOST_THINGS, characters=MOST_CHARACTERS), code="limit")


LAST_CHECKS.append(require_room_on_stage)
