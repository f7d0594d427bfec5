"""Spending Clues, and the case board that holds the answers."""

from typing import Any

from django.db.models import Q, QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotYours
from campaigns.history.events import event
from campaigns.models import TEXT_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes, require_unveiled
from campaigns.operations.inputs import Text
from campaigns.services.notes import flag_unread
from moves.city_of_mist import GAME
from moves.models import Prompt
from moves.prompts.services import ask
from moves.tags.services.incoming import if_public
from sheets.cases.selectors.cases import current_case
from sheets.models import Batch, Finding, Handout, Sheet
from sheets.permissions import require_control, require_kind
from sheets.selectors.links import read_out
from sheets.services.holdings import pay

ASKS = event("clue-asks", gettext_lazy("{who} spends a Clue to ask {whom}."))
ASKS_MC = event("clue-asks-mc", gettext_lazy("{who} spends a Clue to ask the MC."))
QUESTION = event("clue-question", gettext_lazy("“{question}”"))
# By whether the question, and the answer, were typed.
ANSWERED = {
    (True, True): event(
        "answered",
        gettext_lazy("{who} answers {asker} “{question}”: {answer}"),
        recap="answers",
        brief=gettext_lazy("{asker} asks “{question}” {answer}"),
    ),
    (True, False): event("answered-aloud", gettext_lazy("{who} answers {asker} “{question}” aloud."), recap="answers"),
    (False, True): event(
        "answered-spoken",
        gettext_lazy("{who} answers {asker}: {answer}"),
        recap="answers",
        brief=gettext_lazy("{asker} finds out: {answer}"),
    ),
    (False, False): event(
        "answered-spoken-aloud", gettext_lazy("{who} answers {asker} aloud."), recap="answers", brief=""
    ),
}
PINNED = event("finding-pinned", gettext_lazy("{who} pins to the case board: {answer}"), recap="answers")
PINNED_WITH_QUESTION = event(
    "finding-pinned-with-question", gettext_lazy("{who} pins to the case board: {question} {answer}"), recap="answers"
)
CHANGED = event("finding-changed", gettext_lazy("{who}'s card on the case board is changed."))
UNPINNED = event("finding-unpinned", gettext_lazy("{who}'s card is taken off the case board."))


@operation("POST clues/{batch}/spend", kind="clue", created=True)
def spend_clue(
    act: Act, *, batch: Batch, question: Text = "", asked_of: Sheet | None = None, private: bool = False
) -> Finding:
    """Spend one Clue on a question to the MC, or to another character's player. Typing it is optional."""
    asker = batch.sheet
    require_control(act, asker)
    if batch.kind != "clue":
        raise BadInput(_("That batch is Juice, not Clues."))
    if asked_of:
        require_kind(asked_of, "character", field="asked_of")
    pay(act, batch, 1)
    finding = act.create(
        Finding,
        case=current_case(Table(act.campaign)),
        asker_id=asker.id,
        asker=asker.name,
        answerer=asked_of.name if asked_of else str(act.campaign.game.mc),
        method=batch.method,
        source=batch.source,
        question=question,
        private=private,
        readers=[sheet.owner_id for sheet in (asker, asked_of) if sheet and sheet.owner_id],
    )
    ask(act, "question", asked_of or asker, for_mc=not asked_of, spoken=not question, finding=finding.id, optional=True)
    told = ASKS(who=asker.name, whom=asked_of.name) if asked_of else ASKS_MC(who=asker.name)
    act.say(told, asker, if_public(asked_of))
    if question:
        act.say(QUESTION(question=question), finding)
    return finding


def _require_part_in(act: Act, finding: Finding) -> None:
    if not act.seat.is_mc and act.seat.id not in finding.readers:
        raise NotYours(_("Only whoever asked, whoever answered and the MC can change that."))


def _prompts(finding: Finding) -> QuerySet[Prompt]:
    return Prompt.objects.filter(campaign_id=finding.campaign_id, kind="question", data__finding=finding.id)


def _give_away(act: Act, handout: Handout, remark: str, *, reveal: bool) -> str:
    act.seat.require_mc()
    require_unveiled(act)
    text = ": ".join(filter(None, read_out(handout)))
    if not text:
        raise BadInput.on("handout", _("All of that clue is in braces, so there is nothing to tell."))
    if reveal and handout.hidden:
        act.update(handout, hidden=False)
    return Truncator(f"{remark}\n{text}".strip()).chars(TEXT_LENGTH)


@operation("POST findings/{finding}/answer", kind="answer")
def answer_question(
    act: Act, *, finding: Finding, answer: Text = "", private: bool | None = None, handout: Handout | None = None
) -> Finding:
    """Answer a question: for the crew, or privately for the asker. An empty answer means that it was said aloud.

    The MC can answer with a scene's `handout`, less its {braces}. That reveals it, unless the answer is private.
    """
    if handout:
        answer = _give_away(act, handout, answer, reveal=not (finding.private or private))
    if _prompts(finding).filter(for_mc=False, sheet__owner=act.seat).exists():
        # The character may have changed hands since they were asked.
        act.update(finding, readers=sorted({*finding.readers, act.seat.id}))
    _require_part_in(act, finding)
    act.delete(*_prompts(finding))
    act.update(finding, answer=answer or finding.answer, aloud=not answer, private=finding.private or bool(private))
    act.sheet_id = finding.asker_id
    told = ANSWERED[bool(finding.question), bool(answer)]
    act.say(told(who=finding.answerer, asker=finding.asker, question=finding.question, answer=answer), finding)
    if answer and finding.private:
        # Nobody says it aloud, and the next roll would sweep it off the screen.
        for reader in set(finding.readers) - {act.seat.id}:
            flag_unread(act, id=reader, role="player")
    return finding


@operation("POST findings", kind="answer", created=True, game=GAME)
def pin_finding(act: Act, *, answer: Text, question: Text = "", private: bool = False) -> Finding:
    """Pin something to the case board without spending a Clue."""
    if not answer:
        raise BadInput.on("answer", _("Write what was found."))
    fields = {"question": question, "answer": answer, "private": private, "case": current_case(Table(act.campaign))}
    finding = act.create(Finding, asker=act.seat.name, readers=[act.seat.id], **fields)
    act.say(
        (PINNED_WITH_QUESTION if question else PINNED)(who=act.seat.name, question=question, answer=answer), finding
    )
    return finding


@operation("PATCH findings/{finding}", kind="edit", more_fields=editable(Finding, "question answer private"))
def edit_finding(act: Act, *, finding: Finding, **given: Any) -> Finding:
    """Change a card on the case board, or share a private one with the crew."""
    _require_part_in(act, finding)
    if changes := real_changes(finding, given):
        act.update(finding, **changes)
        act.say(CHANGED(who=finding.asker), finding)
    return finding


@operation("DELETE findings/{finding}", kind="edit")
def remove_finding(act: Act, *, finding: Finding) -> None:
    """Take a card off the case board."""
    _require_part_in(act, finding)
    act.delete(*_prompts(finding))
    act.say(UNPINNED(who=finding.asker), finding)
    act.delete(finding)


def pin_handouts(act: Act, scene: Sheet) -> None:
    """An ended scene is out of the players' sight, so what they found in it moves to the case board."""
    if scene.case_id:
        # A place stays in sight.
        return
    for handout in scene.handout_set.filter(hidden=False).order_by("id"):
        title, text = read_out(handout)
        words = {"asker": scene.name, "question": title if text else "", "answer": text or title}
        given_as_answer = Q(answer=": ".join(filter(None, (title, text))), private=False)
        if words["answer"] and not Finding.objects.filter(Q(**words) | given_as_answer, campaign=act.campaign).exists():
            act.create(Finding, **words)
