"""Showing what a line would do, and doing it."""

from typing import Annotated, Any, NamedTuple, TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.database import snapshot, writer
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours
from campaigns.history import log
from campaigns.history.events import text_of
from campaigns.models import LINE_LENGTH, Entry, Seat
from campaigns.operations import operation
from campaigns.operations.act import Act, write
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Line, OptionalName, Words, validate
from campaigns.search.finding import Result, search
from campaigns.search.index import catch_up
from sessions.command_line.meanings import Meanings, aim_of, digest, meanings_of
from sessions.command_line.offers import Offer
from sessions.command_line.stage import Stage
from sessions.command_line.suggestions import Suggestion, suggestions_for

MOST_OFFERS, MOST_MENTIONS = 8, 5
FEWEST_LETTERS_TO_SEARCH = 2
# Reading a line may look through every name in the campaign, so it is done before the lock is taken. It is quick,
# and mustn't queue behind uploads.
OUTSIDE_THE_LOCK: dict[str, Any] = {"mc_only": True, "prepare_waits": True}


class Option(TypedDict):
    title: str
    # What the log would say, or what it leads to.
    text: str
    # For `POST /commands`. Empty if it only leads to its `url`, or would be refused.
    choice: str
    url: str
    dialog: bool
    # Why it would be refused.
    problem: str
    # The table as a whole would be told nothing of it.
    secret: bool
    # Another way to do the option before it.
    variant: bool
    icon: str


class CommandPreview(TypedDict):
    options: list[Option]
    # The line can't be told from another meaning, so the first option isn't taken unasked.
    ambiguous: bool
    # How many more things it may mean.
    more: int
    suggestions: list[Suggestion]
    # Where else its words are, as `GET /search` gives them.
    found: list[Result]


class Chosen(NamedTuple):
    offer: Offer
    # The digest of what the MC was shown, if they looked first.
    shown: str


def _carry_out(act: Act, offer: Offer) -> Entry:
    act.kind = offer.steps[0].operation.kind
    for each in offer.steps:
        each.operation.service(act, **validate(each.operation.fields, each.inputs, act.find))
    act.close()
    if act.entry is None:
        raise NotAllowed(_("That would change nothing."))
    return act.entry


def _told(entry: Entry) -> str:
    """What it says, and to whom. Not its rows: those that it makes have new ids each time."""
    return digest([(each["code"], each["params"], each["audience"]) for each in entry.events])


def _rehearse(seat: Seat, offer: Offer) -> Entry:
    """The write itself, rolled back: only that meets every rule and limit that the real one will."""
    with writer():
        with write(seat) as act:
            entry = _carry_out(act, offer)
        transaction.set_rollback(True)
    return entry


def _option(seat: Seat, offer: Offer, *, variant: bool = False) -> Option:
    text, choice, problem, secret = offer.about, "", offer.problem, False
    if offer.steps:
        try:
            entry = _rehearse(seat, offer)
        except (BadInput, NotAllowed, NotFound, NotYours) as refusal:
            problem = refusal.message
        else:
            text, choice = text_of(log.events_for(seat, entry)), f"{aim_of(offer)}.{_told(entry)}"
            secret = not entry.text
    return Option(
        title=offer.title,
        text=text,
        choice=choice,
        url=offer.url,
        dialog=offer.dialog,
        problem=problem,
        secret=secret,
        variant=variant,
        icon=offer.icon,
    )


def _stage(seat: Seat) -> Stage:
    require_unveiled(Act(seat))
    return Stage(Sight.of(seat))


def _mentions(sight: Sight, line: str, offers: list[Offer]) -> list[Result]:
    """What the search finds, less the pages that the line already leads to."""
    if len(line) < FEWEST_LETTERS_TO_SEARCH:
        return []
    offered = {each.url for offer in offers for each in (offer, *offer.variants)}
    catch_up(sight.seat)
    try:
        with snapshot():
            found = search(sight, line, most=MOST_MENTIONS + len(offers[:MOST_OFFERS]))
    except BadInput:
        # Too many words for a search, but it may yet become a command.
        return []
    return [each for each in found if each["within"] or each["url"] not in offered][:MOST_MENTIONS]


def preview(seat: Seat, *, line: Line = "") -> CommandPreview:
    with snapshot():
        stage = _stage(seat)
        offers, likeliest, commands = meanings_of(stage, line)
        # Once a line says what to do, examples and mentions are only in the way.
        suggestions = [] if commands else suggestions_for(stage, line)
    found = [] if commands else _mentions(stage.sight, line, offers)
    options: list[Option] = []
    for offer in offers[:MOST_OFFERS]:
        options.append(_option(seat, offer))
        if likeliest == 1 and offer is offers[0]:
            variants = (_option(seat, each, variant=True) for each in offer.variants)
            options += [each for each in variants if not each["problem"]]
    more = len(offers[MOST_OFFERS:])
    return CommandPreview(options=options, ambiguous=likeliest > 1, more=more, suggestions=suggestions, found=found)


@operation("POST commands/preview", prepare=preview, writes=False, **OUTSIDE_THE_LOCK)
def preview_command(act: Act, previewed: CommandPreview) -> CommandPreview:
    """What a `line` of the MC's command line may mean, and what each meaning would put in the log. It changes nothing.

    An empty line gives an example of every command.
    """
    return previewed


def _changed() -> NotAllowed:
    return NotAllowed(_("The table has changed since that was shown, so nothing was done. Look again."), code="changed")


def _only_meaning(line: str, meanings: Meanings) -> Offer:
    offers = meanings.offers[: meanings.likeliest]
    if len(offers) > 1:
        titles = "; ".join(offer.title for offer in offers[:MOST_OFFERS])
        raise NotAllowed(_("That could mean several things: {titles}.").format(titles=titles), code="ambiguous")
    if offers and offers[0].problem:
        raise BadInput.on("line", offers[0].problem)
    if not (offers and offers[0].steps):
        raise BadInput.on("line", _("“{line}” is nothing that can be done here.").format(line=line))
    return offers[0]


def _choose(seat: Seat, *, line: Annotated[str, Words(LINE_LENGTH)], choice: OptionalName = "") -> Chosen:
    with snapshot():
        meanings = meanings_of(_stage(seat), line)
    if not choice:
        return Chosen(_only_meaning(line, meanings), "")
    aim, _dot, shown = choice.partition(".")
    for offer in (each for main in meanings.offers for each in (main, *main.variants)):
        if offer.steps and shown and aim_of(offer) == aim:
            return Chosen(offer, shown)
    raise _changed()


@operation("POST commands", created=True, prepare=_choose, **OUTSIDE_THE_LOCK)
def run_command(act: Act, chosen: Chosen) -> Entry:
    """Run a `line` of the MC's command line, such as `odile bruised-2`, as one entry of the log.

    With a `choice` from its preview, it does just what that showed, or nothing. Without, it must have one meaning.
    """
    entry = _carry_out(act, chosen.offer)
    if chosen.shown and chosen.shown != _told(entry):
        raise _changed()
    return entry
