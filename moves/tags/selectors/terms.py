"""A roll's sum in words. It is stored in English, with the keys by which each reader gets it in their own language."""

from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext, gettext_lazy

from campaigns.history.events import Event, english_of, event, sentence_of
from campaigns.models import Seat
from campaigns.phrases import Phrase, _
from campaigns.wording import worded
from moves.tags.rules.terms import Term

HIDDEN = _("something hidden")
# The kinds of term whose labels are ours. The others bear a name that somebody typed.
OUR_KINDS = ("modifier", "themes", "house", "hidden")

HELP_FROM = event("help-from", gettext_lazy("Help from {who}"))
HURT_FROM = event("hurt-from", gettext_lazy("Hurt from {who}"))
TERM = event("roll-term", "{value:+d} {label}")


class TermView(TypedDict):
    id: str
    kind: str
    label: str
    value: int
    # Why it adds nothing; empty when it counts.
    void: str
    # The crewmate whose Help or Hurt it is.
    who: NotRequired[str]


def _points(who: str, value: int) -> Event:
    return (HELP_FROM if value > 0 else HURT_FROM)(who=who)


def term_views(terms: list[Term], seat: Seat | None) -> list[TermView]:
    """The sum as one seat may see it; with no seat, as anyone may."""
    views = []
    for term in terms:
        if term.audience is None or (seat and seat.may_see(term.audience)):
            view = TermView(id=term.id, kind=term.kind, label=term.label, value=term.value, void=term.void)
            if term.kind == "help":
                view |= {"label": english_of([_points(term.label, term.value)]), "who": term.label}
            views.append(view)
        elif not term.void:
            views.append(TermView(id="", kind="hidden", label=HIDDEN, value=term.value, void=""))
    return views


def _label(term: TermView) -> Event | str:
    if "who" in term:
        return _points(term["who"], term["value"])
    return Phrase(term["label"]) if term["kind"] in OUR_KINDS else term["label"]


def worded_terms(terms: list[TermView]) -> list[TermView]:
    """In the language that is active."""
    return [
        term
        | {
            "label": worded(label) if isinstance(label := _label(term), str) else sentence_of(label),
            "void": term["void"] and gettext(term["void"]),
        }
        for term in terms
    ]


def term_params(terms: list[TermView]) -> dict[str, Any]:
    """For an event that tells of a sum. The log is searched by its `names`."""
    counted = [TERM(kind=term["kind"], value=term["value"], label=_label(term)) for term in terms if not term["void"]]
    return {"terms": counted, "names": [term["label"] for term in terms if term["id"]]}


def roll_working(headline: dict[str, Any]) -> str:
    """A burn for a hit has no dice."""
    dice, terms = " + ".join(map(str, headline["dice"])), ", ".join(map(sentence_of, headline["terms"]))
    power = gettext("Power {power}: {terms}") if terms else gettext("Power {power}")
    parts = [dice and gettext("Dice {dice}").format(dice=dice), power.format(power=headline["power"], terms=terms)]
    return " · ".join(filter(None, parts))
