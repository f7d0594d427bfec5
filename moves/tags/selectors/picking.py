"""From the tags and statuses that were picked to the terms of the sum."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours, Refusal
from campaigns.models import Seat
from moves.tags.rules.terms import BURN_POWER, Sum, Term
from moves.tags.selectors.picks import Strike
from moves.tags.selectors.pieces import Piece, audience_of, piece_of
from sheets.models import Sheet, SheetPart, Status, Tag, Theme
from sheets.selectors.loading import Folder


@dataclass(frozen=True)
class Reckoned:
    """What some picks come to. Each game adds its move, and the record that its roll keeps."""

    tally: Sum
    # What lies behind the sum, and is still there to be used up.
    rows: dict[str, SheetPart]
    themes: Mapping[str, Theme]
    # A preview leaves out what is wrong; a roll refuses it.
    problems: list[Refusal]

    def require_sound(self) -> None:
        if self.problems:
            raise self.problems[0]


class Picker(ABC):
    """Takes each pick from the record if it is there, and from the table if not."""

    def __init__(self, table: Table, seat: Seat, sheet: Sheet, kept: dict[str, Piece] | None) -> None:
        self.folder, self.seat, self.sheet = Folder.in_play(table), seat, sheet
        self.tags, self.statuses = self.folder.every(Tag), self.folder.every(Status)
        self.themes = self.folder.every(Theme)
        self.kept = kept or {}
        # A status that was forgotten counts, when it is amended in, at the tier that it had.
        own = {} if kept is not None else {each.id: piece_of(each) for each in self.folder.parts(Status, sheet.id)}
        self.pieces = own | self.kept
        self.terms: dict[str, Term] = {}
        self.rows: dict[str, SheetPart] = {}

    @abstractmethod
    def why_not_burnable(self, tag: Tag) -> str:
        """Empty if the roller can burn it in this roll."""

    def add(self, row_id: str, piece: Piece, kind: str, value: int, row: SheetPart | None) -> None:
        if row_id in self.terms:
            raise BadInput(_("“{name}” is picked twice. It counts once in a roll.").format(name=piece["label"]))
        label, audience = piece["label"], audience_of(piece)
        self.terms[row_id] = Term(kind, label, value, row_id, piece["temporary"], "", piece["theme"], audience)
        if row:
            self.rows[row_id] = row

    def themes_held(self) -> dict[str, int]:
        """How many the roller has of each kind."""
        return dict(Counter(theme.kind for theme in self.folder.parts(Theme, self.sheet.id) if not theme.lost))

    def kept_as(self, row_id: str, *kinds: str) -> Piece | None:
        return self.kept[row_id] if row_id in self.kept and self.kept[row_id]["kind"] in kinds else None

    def visible(self, row: Tag | Status) -> bool:
        return self.seat.is_mc or self.seat.may_see(row.audience())

    def usable_tag(self, tag_id: str, holder_id: str = "") -> Tag:
        tag = self.tags.get(tag_id)
        if tag is None or not self.visible(tag):
            raise NotFound(_("A picked tag isn't here. It may have been used up or removed."))
        if tag.theme_id and tag.sheet_id != (holder_id or self.sheet.id) and tag.sheet.kind != "crew":
            message = _("“{tag}” is {who}'s own. They can lend a hand with Help.")
            raise NotYours(message.format(tag=tag.name, who=tag.sheet.name))
        if tag.theme_id and self.themes[tag.theme_id].lost:
            raise NotAllowed(_("“{tag}” went with its theme.").format(tag=tag.name))
        if tag.burnt:
            message = _("“{tag}” is burnt, and can't be used until it is recovered.")
            raise NotAllowed(message.format(tag=tag.name), code="burnt")
        if tag.stowed:
            raise NotAllowed(_("“{tag}” isn't loaded, so it can't count.").format(tag=tag.name), code="not_loaded")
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
        if tag and (why := self.why_not_burnable(tag)):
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

    def take(self, picks: Strike, added: list[str]) -> list[Refusal]:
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
