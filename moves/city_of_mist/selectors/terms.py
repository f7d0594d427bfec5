"""From what was picked to the terms of the sum: as the table stands, or as a roll's record has it."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.models import Seat
from campaigns.wording import worded
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.rules.power import THEME_COUNTS
from moves.city_of_mist.rules.tally import Boost, Tally, work_out
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks, Ruling
from moves.city_of_mist.selectors.record import KeptRules, Record
from moves.tags.rules.terms import MC_MODIFIER, MODIFIER, Term
from moves.tags.selectors.picking import Picker, Reckoned
from moves.tags.selectors.pieces import Piece, readers_of
from moves.tags.services.moments import dynamite_for
from sheets.models import Bond, Improvement, Sheet, Tag, Theme
from sheets.selectors.loading import Folder


@dataclass(frozen=True)
class Reckoning(Reckoned):
    tally: Tally
    move: Move | None
    record: Record


def why_not_burnable(tag: Tag, holder_id: str, themes: Mapping[str, Theme], move: Move | None) -> str:
    """Empty if this character can burn it for a hit on this move."""
    if tag.kind != "power" or tag.sheet_id != holder_id or themes[tag.theme_id or ""].kind == "crew":
        return _("“{tag}” can't be burnt for a hit: only a character's own power tags can.").format(tag=tag.name)
    if move and move.counts_themes:
        return _("{move} takes no tags, so none can be burnt for it.").format(move=worded(move.name))
    return ""


class _Reckoner(Picker):
    def __init__(self, table: Table, seat: Seat, sheet: Sheet, move: Move | None, kept: Record | None) -> None:
        super().__init__(table, seat, sheet, kept.get("pieces", {}) if kept else None)
        self.move, self.improvements = move, Folder.on_stage(table).every(Improvement)

    def why_not_burnable(self, tag: Tag) -> str:
        return why_not_burnable(tag, self.sheet.id, self.themes, self.move)

    def offered(self, offers: dict[str, int]) -> dict[str, Piece]:
        return {
            bond.id: Piece(
                kind="help", label=bond.sheet.name, value=points, temporary=False, theme="", readers=readers_of(bond)
            )
            for helper_id, offer in offers.items()
            for bond in self.folder.parts(Bond, helper_id)
            # The holder may have spent the points elsewhere since offering them.
            if bond.toward_id == self.sheet.id and (points := max(min(offer, bond.help), -bond.hurt))
        }

    def boosts(self) -> list[Boost]:
        evolved = [
            Boost(id=self.sheet.id, name=_("Moment of Evolution"), move=key, always=True, theme="", spent=False)
            for key in dynamite_for(self.sheet)
        ]
        return evolved + [
            Boost(
                id=each.id,
                name=each.name,
                move=each.dynamite_move,
                always=each.dynamite_always,
                theme=each.theme_id,
                spent=0 < each.uses_per_session <= each.used,
            )
            for each in self.improvements.values()
            if each.dynamite_move and not self.themes[each.theme_id].lost
            if each.sheet_id == self.sheet.id or each.sheet.kind == "crew"
        ]


def reckon(
    table: Table,
    seat: Seat,
    sheet: Sheet,
    picks: Picks,
    ruling: Ruling,
    *,
    rolled: int | None = None,
    kept: Record | None = None,
    move: Move | None = None,
) -> Reckoning:
    """An amendment gives the record that its roll `kept`, and the `move` as it was written then."""
    move = move or rulebook.move_by_key(table, picks.get("move", ""))
    reckoner, house = _Reckoner(table, seat, sheet, move, kept), rulebook.house_rules(table.house_rules)
    problems, folder = reckoner.take(picks, ruling.get("added", [])), reckoner.folder
    record = Record(
        help=reckoner.offered(ruling.get("help", {})),
        themes=reckoner.themes_held(),
        boosts=reckoner.boosts(),
        house=KeptRules(
            grit=house.grit, power_cap=house.power_cap, weakness_cap=house.weakness_cap, naturals=house.naturals
        ),
    )
    record |= (kept or Record()) | {"pieces": reckoner.pieces}
    for bond_id, piece in record["help"].items():
        reckoner.add(bond_id, piece, "help", piece["value"], folder.every(Bond).get(bond_id))

    kind = move.counts_themes if move else ""
    modifiers = ((MODIFIER, picks.get("modifier")), (MC_MODIFIER, ruling.get("modifier")))
    tally = work_out(
        [
            *([Term("themes", THEME_COUNTS[kind], record["themes"].get(kind, 0))] if kind else []),
            *reckoner.terms.values(),
            *(Term("modifier", label, value) for label, value in modifiers if value),
        ],
        rulebook.house_rules(dict(record["house"])),
        move,
        struck=ruling.get("struck", []),
        boosts=record["boosts"],
        dynamite=bool(ruling.get("dynamite") or picks.get("dynamite")),
        rolled=rolled,
    )
    if tally.boost and (improvement := folder.every(Improvement).get(tally.boost["id"])):
        reckoner.rows[improvement.id] = improvement
    return Reckoning(tally, reckoner.rows, reckoner.themes, problems, move, record)
