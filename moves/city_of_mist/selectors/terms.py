"""From what was picked to the terms of the sum: as the table stands, or as a roll's record has it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours, Refusal
from campaigns.models import Seat
from campaigns.wording import worded
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.rules.power import BURN_POWER, MC_MODIFIER, MODIFIER, THEME_COUNTS, Term
from moves.city_of_mist.rules.tally import Boost, Tally, work_out
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.picks import Picks, Ruling
from moves.city_of_mist.selectors.record import KeptRules, Piece, Record, audience_of, piece_of, readers_of
from sheets.models import Bond, Improvement, Sheet, Status, Tag, Theme
from sheets.selectors.loading import Folder


@dataclass(frozen=True)
class Reckoning:
    move: Move | None
    tally: Tally
    record: Record
    # The tags, statuses, bonds and improvements behind it that are still there to be used up.
    rows: dict[str, Tag | Status | Bond | Improvement]
    themes: Mapping[str, Theme]
    # A preview leaves out what is wrong; a roll refuses it.
    problems: list[Refusal]


def why_not_burnable(tag: Tag, sheet: Sheet, themes: Mapping[str, Theme], move: Move | None) -> str:
    """Empty if this character can burn it for a hit on this move."""
    if tag.kind != "power" or tag.sheet_id != sheet.id or themes[tag.theme_id or ""].kind == "crew":
        return _("“{tag}” can't be burnt for a hit: only a character's own power tags can.").format(tag=tag.name)
    if move and move.counts_themes:
        return _("{move} takes no tags, so none can be burnt for it.").format(move=worded(move.name))
    return ""


class _Reckoner:
    """Takes each pick from the record if it is there, and from the table if not."""

    def __init__(self, table: Table, seat: Seat, sheet: Sheet, move: Move | None, kept: Record | None) -> None:
        self.folder, self.seat, self.sheet, self.move = Folder.in_play(table), seat, sheet, move
        self.tags, self.statuses = self.folder.every(Tag), self.folder.every(Status)
        self.themes, self.improvements = self.folder.every(Theme), Folder.on_stage(table).every(Improvement)
        self.kept = kept.get("pieces", {}) if kept else {}
        # A status that was forgotten counts, when it is amended in, at the tier that it had.
        own = {} if kept else {each.id: piece_of(each) for each in self.folder.parts(Status, sheet.id)}
        self.pieces = own | self.kept
        self.terms: dict[str, Term] = {}
        self.rows: dict[str, Tag | Status | Bond | Improvement] = {}

    def add(self, row_id: str, piece: Piece, kind: str, value: int, row: Tag | Status | Bond | None) -> None:
        if row_id in self.terms:
            raise BadInput(_("“{name}” is picked twice. It counts once in a roll.").format(name=piece["label"]))
        label, audience = piece["label"], audience_of(piece)
        self.terms[row_id] = Term(kind, label, value, row_id, piece["temporary"], "", piece["theme"], audience)
        if row:
            self.rows[row_id] = row

    def kept_as(self, row_id: str, *kinds: str) -> Piece | None:
        return self.kept[row_id] if row_id in self.kept and self.kept[row_id]["kind"] in kinds else None

    def visible(self, row: Tag | Status) -> bool:
        return self.seat.is_mc or self.seat.may_see(row.audience())

    def usable_tag(self, tag_id: str) -> Tag:
        tag = self.tags.get(tag_id)
        if tag is None or not self.visible(tag):
            raise NotFound(_("A picked tag isn't here. It may have been used up or removed."))
        if tag.theme_id and tag.sheet_id != self.sheet.id and tag.sheet.kind != "crew":
            message = _("“{tag}” is {who}'s own. They can lend a hand with Help.")
            raise NotYours(message.format(tag=tag.name, who=tag.sheet.name))
        if tag.theme_id and self.themes[tag.theme_id].lost:
            raise NotAllowed(_("“{tag}” went with its theme.").format(tag=tag.name))
        if tag.burnt:
            message = _("“{tag}” is burnt, and can't be used until it is recovered.")
            raise NotAllowed(message.format(tag=tag.name), code="burnt")
        return tag

    def unspent(self, tag_id: str) -> Tag | None:
        tag = self.tags.get(tag_id)
        return None if tag is None or tag.burnt or (tag.theme_id and self.themes[tag.theme_id].lost) else tag

    def tag(self, tag_id: str, sign: int) -> None:
        piece = self.kept_as(tag_id, "tag", "weakness", "burn") or piece_of(self.usable_tag(tag_id))
        hinders = piece["kind"] == "weakness" and sign > 0
        self.add(tag_id, piece, "weakness" if hinders else "tag", sign * piece["value"], self.unspent(tag_id))
        self.pieces[tag_id] = piece

    def burn(self, tag_id: str, sign: int) -> None:
        piece = self.kept_as(tag_id, "burn")
        tag = self.unspent(tag_id) if piece else self.usable_tag(tag_id)
        if tag and (why := why_not_burnable(tag, self.sheet, self.themes, self.move)):
            raise NotAllowed(why)
        self.pieces[tag_id] = piece = piece or piece_of(self.tags[tag_id]) | {"kind": "burn"}
        self.add(tag_id, piece, "burn", BURN_POWER, tag)

    def status(self, status_id: str, sign: int) -> None:
        piece, status = self.kept_as(status_id, "status"), self.statuses.get(status_id)
        if piece is None:
            if status is None or not self.visible(status):
                raise NotFound(_("A picked status isn't here. It may have been removed."))
            self.pieces[status_id] = piece = piece_of(status)
        self.add(status_id, piece, "status", sign * piece["value"], status)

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
        return [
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

    def take(self, picks: Picks, added: list[str]) -> list[Refusal]:
        burn, picked, problems = picks.get("burn"), {*picks.get("tags", []), *picks.get("inverted", [])}, []
        for take, ids, sign in (
            (self.burn, [burn] if burn else [], 1),
            (self.tag, [*picks.get("tags", []), *(each for each in added if each not in picked)], 1),
            (self.tag, picks.get("inverted", []), -1),
            (self.status, picks.get("helpful", []), 1),
            (self.status, picks.get("detrimental", []), -1),
        ):
            for row_id in dict.fromkeys(ids):
                try:
                    if row_id != burn or take != self.tag:
                        take(row_id, sign)
                except Refusal as problem:
                    # The roller can't drop what the MC added, so it must not stand in their way.
                    if row_id in picked or row_id not in added:
                        problems.append(problem)
        return problems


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
        themes=dict(Counter(theme.kind for theme in folder.parts(Theme, sheet.id) if not theme.lost)),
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
    return Reckoning(move, tally, record, reckoner.rows, reckoner.themes, problems)
