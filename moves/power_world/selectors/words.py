"""A roll's parts in the reader's language. What is stored is keys, numbers and what people typed."""

from typing import Any

from django.utils.translation import gettext, gettext_lazy

from campaigns.access.visibility import Table
from campaigns.history.events import Event, english_of, event, sentence_of
from campaigns.phrases import Phrase, _
from campaigns.wording import worded
from moves.power_world.rules.rolls import REASONS, Term, term
from moves.power_world.selectors.starter_words import attribute_phrase, phrase_of

LABELS = {kind: label for kind, (label, _sign) in REASONS.items()} | {
    "bonus": _("Bonus"),
    "penalty": _("Penalty"),
    "team-up": _("Team Up"),
}
PLAIN_TERM = event("hero-term", "{label}")
NAMED_TERM = event("hero-term-named", gettext_lazy("{label}: {name}"))
PP_TERM = event("hero-term-pp", gettext_lazy("for {name} PP"))


def term_event(each: Term) -> Event:
    """Its sentence is the term's label."""
    kind, name = each["kind"], each.get("name")
    facts = {"kind": kind, "value": each["value"], "waived": each["waived"]}
    if name is not None and kind == "pp":
        return PP_TERM(name=name, **facts)
    if name is None or kind not in LABELS:
        return PLAIN_TERM(label=phrase_of(each["label"], each.get("starter")), **facts)
    return NAMED_TERM(label=LABELS[kind], name=name, **facts) if name else PLAIN_TERM(label=LABELS[kind], **facts)


def new_term(term_id: str, kind: str, value: int, name: str = "") -> Term:
    made = term(term_id, kind, name, value)
    made["name"] = name
    made["label"] = english_of([term_event(made)])
    return made


def attribute_term(table: Table, name: str, score: int) -> Term:
    made = new_term("attribute", "attribute", score, name)
    return made | {"starter": True} if isinstance(attribute_phrase(table, name), Phrase) else made


def title_of(detail: dict[str, Any]) -> str:
    """Of a roll in the log."""
    return worded(phrase_of(detail["move_name"], detail.get("starter")))


def label_of(each: Term) -> str:
    return sentence_of(term_event(each))


def roll_working(headline: dict[str, Any]) -> str:
    """Its sentence has the dice already."""
    counted = [each for each in headline["terms"] if not each["params"]["waived"]]
    terms = ", ".join(f"{each['params']['value']:+d} {sentence_of(each)}" for each in counted)
    return terms and gettext("Score {score}: {terms}").format(score=headline["score"], terms=terms)
