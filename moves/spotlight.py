"""Who is being played, and who has waited longest for a turn."""

from functools import cache

from django.db.models import Exists, OuterRef, Subquery

from campaigns.access.visibility import Table, kept
from campaigns.queries import Statement, marker
from moves.models import HeroRoll, Roll
from sheets.models import Sheet
from sheets.selectors.loading import Folder


@cache
def _last_moves_query(rolls: type[Roll | HeroRoll], kind: str) -> Statement:
    """One index lookup for each sheet, however long the campaign."""
    newest = rolls.objects.filter(sheet=OuterRef("id"), rolled_at__isnull=False).order_by("-rolled_at")
    sheets = Sheet.objects.filter(campaign_id=marker(0), kind=kind)
    return Statement(sheets.values_list("id", Subquery(newest.values("rolled_at")[:1])))


@kept
def last_moves(table: Table, rolls: type[Roll | HeroRoll], kind: str) -> dict[str, str]:
    """When each sheet of this kind last made one of these rolls. Those that never have are left out."""
    times = _last_moves_query(rolls, kind).run(table.campaign.id)
    return {sheet_id: at.isoformat(timespec="microseconds") for sheet_id, at in times if at}


def being_played(table: Table) -> list[Sheet]:
    """Those with a player, and those that the MC rolls for. Spare ready-made ones count only if there are no others."""
    sheets = [s for s in Folder.on_stage(table).sheets.values() if s.kind in Sheet.PLAYABLE and s.audience() is None]
    spare = {sheet.id for sheet in sheets if not sheet.owner_id or table.seats[sheet.owner_id].removed}
    if spare:
        rolled = Exists(Roll.objects.filter(sheet=OuterRef("id"), rolled_at__isnull=False))
        spare -= set(Sheet.objects.filter(rolled, id__in=spare).values_list("id", flat=True))
    return [sheet for sheet in sheets if sheet.id not in spare] or sheets
