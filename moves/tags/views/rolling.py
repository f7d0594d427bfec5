"""What the games with tags show alike of a roll that is being built."""

from collections.abc import Collection, Container
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access.visibility import Sight
from campaigns.live.regions import Part, Region
from moves.models import Roll
from moves.tags.rules.terms import Sum
from moves.tags.selectors.drafts import draft_count, drafts, targets
from moves.tags.selectors.picking import Reckoned
from moves.tags.selectors.terms import TermView, term_views, worded_terms
from sheets.selectors.sheets import find_sheet, sheet_by_id
from sheets.selectors.values import SheetView, ThemeView
from sheets.views.sheet import only


def begun(roll: Roll) -> bool:
    return any(roll.picks.get(name) for name in ("move", "tags", "inverted", "burn"))


def _working(terms: list[TermView]) -> list[tuple[int, str]]:
    """The sum in few words, with the tags counted rather than named."""
    counted = [term for term in terms if not term["void"]]
    tags = [term["value"] for term in counted if term["kind"] in ("tag", "weakness")]
    totals = (tags.count(1), -tags.count(-1))
    points = [term["value"] for term in counted if term["kind"] == "help"]
    crew = [
        (sum(each for each in points if each > 0), _("Help")),
        (sum(each for each in points if each < 0), _("Hurt")),
    ]
    others = [(term["value"], term["label"]) for term in counted if term["kind"] not in ("tag", "weakness", "help")]
    summed = [(total, ngettext("tag", "tags", abs(total))) for total in totals] + crew
    return [(total, label) for total, label in summed if total] + others


def sum_region(
    sight: Sight,
    view: SheetView,
    draft: Roll | None,
    reckoning: Reckoned,
    burnable: Collection[str],
    template: str,
    warning: str = "",
    **own: Any,
) -> Region:
    """The roll bar's sum, which `roller.js` also reads. Many sums have the same outlook, and the same buttons."""
    ruling = draft.ruling if draft else {}
    mine = draft.picks if draft and draft.seat_id == sight.seat.id else None
    held, struck = {status["id"] for status in view["statuses"]}, ruling.get("struck", [])
    seen, count = worded_terms(term_views(reckoning.tally.terms, sight.seat)), draft_count(sight.table, view["id"])
    reasons = [
        _("{name} is struck by the MC").format(name=term["label"]) if term["id"] in struck else term["void"]
        for term in seen
        if term["void"]
    ]
    own["review"] = draft.review if draft else ""
    own["reviewed"] = bool(sight.table.house_rules.get("review_tags")) and not sight.seat.is_mc
    values = own | {
        "outlook": Part(sight, f"{template}#outlook", **own),
        "buttons": Part(sight, f"{template}#buttons", **own),
        "statuses": view["statuses"],
        "terms": [
            {
                **term,
                "added": term["id"] in ruling.get("added", []),
                "burnable": term["id"] in burnable and term["id"] not in struck,
            }
            for term in seen
            if term["id"] not in held
        ],
        "struck": [each for each in struck if each in held],
        "working": _working(seen),
        "set_aside": "; ".join(dict.fromkeys(reasons)),
        "problem": reckoning.problems[0].message if reckoning.problems and mine else warning,
        "declared": {"picks": mine or None, "number": count.number, "closed": count.closed},
        "condition": view["condition"],
        "name": view["name"],
    }
    return Region(sight, "roll-sum", "tags/rolling.html#sum", **values)


def _lever(theme: ThemeView, used: Container[str]) -> dict[str, Any]:
    """What the MC can bring to bear on a roll: the Mystery or Identity, and the weaknesses."""
    weaknesses = [
        only(tag, "id name") | {"used": tag["id"] in used} for tag in theme["tags"] if tag["kind"] == "weakness"
    ]
    return only(theme, "kind title motivation") | {"weaknesses": weaknesses}


def draft_region(sight: Sight, roll: Roll, reckoning: Reckoned, template: str, *, page: str, **own: Any) -> Region:
    """Another's roll as it is being built: a glimpse on a sheet's `page`, and on the MC's dashboard its review."""
    view = sheet_by_id(sight, roll.sheet_id)
    values = own | {
        "id": roll.id,
        "sheet": roll.sheet_id,
        "who": view["name"],
        "against": next((each["name"] for each in targets(sight) if each["id"] == roll.picks.get("target")), ""),
        "power": reckoning.tally.power,
        "terms": worded_terms(term_views(reckoning.tally.terms, sight.seat)),
    }
    if page or not sight.seat.is_mc:
        return Region(sight, f"draft-{roll.id}", f"{template}#glimpse", **values)
    values |= {
        "themes": [_lever(theme, reckoning.rows) for theme in view["themes"] if theme["kind"] != "relationships"],
        "ruling": {"modifier": 0, "struck": [], "added": []} | roll.ruling,
        "review": roll.review,
    }
    return Region(sight, f"draft-{roll.id}", f"{template}#review", **values)


def others_drafts(sight: Sight, sheet_id: str) -> list[Roll]:
    shown = (roll for roll in drafts(sight) if begun(roll) or any(roll.ruling.get("help", {}).values()))
    return [roll for roll in shown if roll.sheet_id != sheet_id]


def readied(sight: Sight, roll: Roll, move: str, tally: Sum) -> Region:
    """On the shared screen."""
    public = sight.public
    target = find_sheet(public, roll.picks["target"]) if roll.picks.get("target") else None
    return Region(
        sight,
        f"readied-{roll.id}",
        "tags/rolling.html#readied",
        who=sheet_by_id(public, roll.sheet_id)["name"],
        move=move,
        against=target["name"] if target else "",
        power=tally.power,
        terms=worded_terms(term_views(tally.terms, public.seat)),
    )
