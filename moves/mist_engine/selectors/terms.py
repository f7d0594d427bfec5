"""From what was picked to the sum: as the table stands, or as a roll's record has it."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns import phrases
from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, Refusal
from campaigns.models import Seat
from campaigns.wording import worded
from moves.mist_engine.rules import rolling
from moves.mist_engine.rules.rulesets import RULESETS, SPENT_BY_USE, Ruleset
from moves.mist_engine.rules.stakes import LEVELS
from moves.mist_engine.selectors.picks import Loan, Picks, Record, Ruling, move_of
from moves.models import Prompt
from moves.tags.rules.terms import BURN_POWER, MC_MODIFIER, MODIFIER, Term
from moves.tags.selectors.picking import Picker, Reckoned
from moves.tags.selectors.pieces import piece_of
from sheets.models import Sheet, Tag, Theme

SOJOURN = phrases._("the sojourn")


@dataclass(frozen=True)
class Reckoning(Reckoned):
    tally: rolling.Tally
    # Empty until one of the game's own is picked.
    move: str
    record: Record


def why_not_burnable(tag: Tag, holder_id: str, themes: Mapping[str, Theme]) -> str:
    """Empty if this character can burn it for more Power."""
    if tag.kind == "weakness":
        return _("Weakness tags never burn.")
    if tag.theme_id and themes[tag.theme_id].kind in SPENT_BY_USE:
        return _("“{tag}” is spent by use, so it can't be burnt for more.").format(tag=tag.name)
    if tag.duration == "permanent" or (tag.sheet_id != holder_id and tag.sheet.kind not in ("scene", "crew")):
        return _("“{tag}” isn't theirs to burn.").format(tag=tag.name)
    return ""


class _Reckoner(Picker):
    together = False

    def holder_of(self, tag: Tag) -> str:
        """Whoever plays several characters, as the MC does, can pick for each when they act together."""
        theirs = self.together and tag.sheet.kind == "character" and tag.sheet.editable_by(self.seat)
        return tag.sheet_id if theirs else self.sheet.id

    def why_not_burnable(self, tag: Tag) -> str:
        return why_not_burnable(tag, self.holder_of(tag), self.themes)

    def usable_tag(self, tag_id: str, holder_id: str = "") -> Tag:
        tag = self.tags.get(tag_id)
        return super().usable_tag(tag_id, holder_id or (self.holder_of(tag) if tag else ""))

    def borrow(self, lender_id: str, loan: Loan) -> None:
        tag_id = loan["tag"]
        piece = self.kept.get(tag_id) or piece_of(self.usable_tag(tag_id, lender_id))
        burns = loan["burn"] and self.together and not any(term.kind == "burn" for term in self.terms.values())
        kind = "burn" if burns else "weakness" if piece["kind"] == "weakness" else "tag"
        self.add(tag_id, piece, kind, BURN_POWER if burns else piece["value"], self.unspent(tag_id))
        self.pieces[tag_id] = piece

    def crowding(self, struck: list[str]) -> list[Refusal]:
        """Acting together, each character brings one tag. A weakness comes on top."""
        brought = (self.tags.get(term.id) for term in self.terms.values() if term.value > 0 and term.id not in struck)
        counts = Counter(tag.sheet.name for tag in brought if tag and tag.sheet.kind == "character")
        message = _("Acting together, each brings one tag, and {who} has {count}.")
        return [NotAllowed(message.format(who=who, count=count)) for who, count in counts.items() if count > 1]


def camp_of(table: Table, sheet_id: str) -> Prompt | None:
    """The character's part in a camp, while they have a period of it left."""
    return next(
        (each for each in table.rows(Prompt, kind="camp") if each.sheet_id == sheet_id and each.data["periods"]), None
    )


def _misfits(rules: Ruleset, game_name: str, move: str, picks: Picks, power: int) -> list[Refusal]:
    lacks = {"trade": not rules.trades, "might": not rules.has_might, "themes": not rules.theme_counts}
    words = _("That isn't part of {name}.").format(name=game_name)
    problems: list[Refusal] = [
        BadInput.on(name, words) for name, lacking in lacks.items() if lacking and picks.get(name)
    ]
    if (trade := picks.get("trade")) and move and not rolling.may_trade(trade, move, power):
        words = _(
            "Power is traded on a Detailed roll: for more to spend at 2 or less, and for a surer roll at 2 or more."
        )
        problems.append(BadInput.on("trade", words))
    if move in LEVELS and picks.get("stakes") not in LEVELS[move]:
        names = ", ".join(worded(level.name) for level in LEVELS[move].values())
        problems.append(BadInput.on("stakes", _("Say what is at stake: {names}.").format(names=names)))
    if move == "blaze" and not picks.get("themes"):
        problems.append(BadInput.on("themes", _("Say which kind of theme counts.")))
    return problems


def reckon(
    table: Table, seat: Seat, sheet: Sheet, picks: Picks, ruling: Ruling, kept: Record | None = None
) -> Reckoning:
    game = table.campaign.game
    rules, reckoner = RULESETS[game.key], _Reckoner(table, seat, sheet, kept["pieces"] if kept else None)
    move = key if (key := move_of(picks)) in rules.moves and key != "downtime" else ""
    reckoner.together = picks.get("together", False)
    problems = reckoner.take(picks, ruling.get("added", []))
    for lender_id, loan in ruling.get("help", {}).items():
        # The roller can't drop what a companion lent, so it must not stand in their way.
        with suppress(Refusal):
            reckoner.borrow(lender_id, loan)
    if reckoner.together:
        problems += reckoner.crowding(ruling.get("struck", []))
    record = Record(themes=kept["themes"] if kept else reckoner.themes_held(), pieces=reckoner.pieces)

    terms = list(reckoner.terms.values())
    if rules.theme_counts and (kind := picks.get("themes")):
        terms.insert(0, Term("themes", rules.theme_counts[kind], record["themes"].get(kind, 0)))
    added: list[tuple[str, int | None]] = [(MODIFIER, picks.get("modifier")), (MC_MODIFIER, ruling.get("modifier"))]
    if rules.has_might and (might := rolling.MIGHTS.get(ruling.get("might") or picks.get("might") or "")):
        added.append(might)
    if move in rolling.AT_CAMP:
        if camp := camp_of(table, sheet.id):
            added.append((SOJOURN, camp.data["bonus"]))
        else:
            problems.append(NotAllowed(_("{who} has no period of a camp to spend.").format(who=sheet.name)))
    terms += [Term("modifier", label, value) for label, value in added if value]
    trade = (picks.get("trade") or "") if rules.trades else ""
    tally = rolling.work_out(terms, move, struck=ruling.get("struck", []), trade=trade)
    problems += _misfits(rules, game.name, move, picks, tally.power)
    return Reckoning(tally, reckoner.rows, reckoner.themes, problems, move, record)
