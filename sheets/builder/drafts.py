"""Characters that are still being made. Only a draft's player and the MC see it, and either can write in it."""

from collections.abc import Callable, Sized
from typing import Annotated, Any, TypedDict, Unpack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.errors import BadInput, NotFound
from campaigns.games import Game
from campaigns.history.changes import fields_of
from campaigns.history.events import event
from campaigns.operations import operation, presents, reading
from campaigns.operations.act import Act, require_room
from campaigns.operations.inputs import Line, OptionalName, Text, Words, between, fields_of_dict
from campaigns.stored import require_one_of, rule
from sheets.builder.answers import Answers, answered, book_for, require_nothing_unseen, title_question
from sheets.models import CharacterDraft, Sheet
from sheets.models.drafts import DraftTheme
from sheets.models.themebooks import require_few
from sheets.services.characters import make_character
from sheets.services.themes import NewTheme
from sheets.themebooks.making import making_of

CONCEPT_FIELDS = ("name", "pronouns", "mythos", "logos", "notes")
THEME_STEPS = ("book", "powers", "heart")
MOST_THEMES = 9
DISCARDED = event("draft-discarded", gettext_lazy("{player}'s unfinished character is thrown away."))

Step = Annotated[str, Words(20, allow_blank=True)]


class Concept(TypedDict, total=False):
    name: OptionalName
    pronouns: OptionalName
    mythos: Line
    logos: Line
    notes: Text
    was: dict[str, Text]


class DraftView(TypedDict):
    id: str
    # Of the step that its player is on.
    url: str
    seat: str
    step: str
    step_number: int
    steps: int
    name: str
    pronouns: str
    mythos: str
    logos: str
    notes: str
    themes: list[DraftTheme]


class Drafts(TypedDict):
    drafts: list[DraftView]


def steps_of(themes: Sized) -> list[str]:
    return ["concept", *(f"{n}-{step}" for n in range(1, len(themes) + 1) for step in THEME_STEPS), "review"]


def blank_themes(game: Game) -> list[DraftTheme]:
    return [
        DraftTheme(kind=kind, themebook="", title="", motivation="", powers=[], weaknesses=[])
        for kind in making_of(game).starting_kinds
    ]


@presents(CharacterDraft)
def draft_view(sight: Sight, draft: CharacterDraft) -> DraftView:
    steps, kinds = steps_of(draft.themes), sight.campaign.game.theme_words
    return DraftView(
        id=draft.id,
        url=draft.url,
        seat=draft.seat_id,
        step=draft.step,
        step_number=steps.index(draft.step) + 1,
        steps=len(steps),
        name=draft.name,
        pronouns=draft.pronouns,
        mythos=draft.mythos,
        logos=draft.logos,
        notes=draft.notes,
        # A campaign's file could name any kind.
        themes=[each if each["kind"] in kinds else each | {"kind": next(iter(kinds))} for each in draft.themes],
    )


def drafts_of(sight: Sight) -> list[DraftView]:
    """A player's own; for the MC, those of everyone who is still seated."""
    drafts = sight.table.rows(CharacterDraft)
    seen = (each for each in drafts if sight.seat.may_see(each.audience()) or each.seat_id == sight.seat.id)
    return [draft_view(sight, draft) for draft in seen if not sight.table.seats[draft.seat_id].removed]


@reading("drafts", feature="tags")
def list_drafts(sight: Sight) -> Drafts:
    """The characters that are still being made: a player's own, or for the MC, everyone's."""
    return Drafts(drafts=drafts_of(sight))


@rule(CharacterDraft)
def _draft_is_sound(draft: CharacterDraft, find: Callable[[str], Any]) -> None:
    require_few("themes", draft.themes, MOST_THEMES)
    for theme in draft.themes:
        require_few("themes", max(theme["powers"], theme["weaknesses"], key=len))
    require_one_of("step", draft.step, steps_of(draft.themes))


def _save(act: Act, draft: CharacterDraft, step: str) -> CharacterDraft:
    steps = steps_of(draft.themes)
    if step and step not in steps:
        raise BadInput.on("step", _("The steps are: {steps}.").format(steps=", ".join(steps)))
    # The MC may look ahead without moving the player's place.
    if step and act.seat.id == draft.seat_id:
        draft.step = step
    draft.save()
    return draft


@operation("PATCH drafts/{draft}", feature="tags", more_fields=fields_of_dict(Concept))
def edit_draft(act: Act, *, draft: CharacterDraft, step: Step = "", **given: Unpack[Concept]) -> CharacterDraft:
    """Change a draft's concept. `step` is where its player goes next. Like all answers in a draft, it isn't logged."""
    changes: dict[str, Any] = {name: value for name, value in given.items() if name != "was"}
    now = fields_of(draft, list(CONCEPT_FIELDS))
    require_nothing_unseen(now, now | changes, given.get("was", {}))
    for name, value in changes.items():
        setattr(draft, name, value)
    return _save(act, draft, step)


@operation("POST drafts", created=True, feature="tags", more_fields=fields_of_dict(Concept))
def start_draft(act: Act, *, step: Step = "", **given: Unpack[Concept]) -> CharacterDraft:
    """Begin a character, to be made step by step. A seat that already has a draft carries on with that one."""
    draft = CharacterDraft.objects.filter(seat=act.seat).order_by("id").last()
    if draft is None:
        draft = CharacterDraft(campaign=act.campaign, seat=act.seat, themes=blank_themes(act.campaign.game))
        require_room([draft])
    return edit_draft(act, draft=draft, step=step, **given)


@operation("POST drafts/{draft}/themes/{number}", feature="tags", more_fields=fields_of_dict(Answers))
def answer_draft(
    act: Act,
    *,
    draft: CharacterDraft,
    number: Annotated[int, between(1, MOST_THEMES)],
    step: Step = "",
    **given: Unpack[Answers],
) -> CharacterDraft:
    """Answer questions for one of a draft's themes, counted from 1, as `POST /themes/{id}/questions` does."""
    if number > len(draft.themes):
        raise NotFound(_("There is nothing at this address."))
    draft.themes[number - 1] = answered(act, draft.themes[number - 1], given)
    return _save(act, draft, step)


def title_of(table: Table, theme: DraftTheme) -> str:
    """With none given, it goes by its themebook; or where a title is a tag, by its first."""
    first = title_question(table.campaign.game, book_for(table, theme["kind"], theme["themebook"]), theme["powers"])
    if first is None:
        return theme["title"] or theme["themebook"]
    answers = sorted(theme["powers"], key=lambda each: each["question"] != first)
    return theme["title"] or next((each["name"] for each in answers), "")


def is_begun(theme: DraftTheme) -> bool:
    return any(value for name, value in theme.items() if name != "kind")


def _as_new(table: Table, theme: DraftTheme) -> NewTheme:
    return NewTheme(
        kind=theme["kind"],
        title=title_of(table, theme),
        themebook=theme["themebook"],
        motivation=theme["motivation"],
        power_tags=[each["name"] for each in theme["powers"]],
        weakness_tags=[each["name"] for each in theme["weaknesses"]],
        questions={each["name"]: each["question"] for each in (*theme["weaknesses"], *theme["powers"])},
    )


@operation("POST drafts/{draft}/finish", kind="sheet", created=True, feature="tags")
def finish_draft(act: Act, *, draft: CharacterDraft, name: OptionalName = "") -> Sheet:
    """Make the character, for the draft's player. Only a name is needed; themes that weren't begun are left out."""
    if not (name := name or draft.name):
        raise BadInput.on("name", _("Give them a name first."))
    table, seat = Table(act.campaign), draft.seat
    sheet = make_character(
        act,
        [_as_new(table, theme) for theme in draft.themes if is_begun(theme)],
        owner=seat if seat.is_player and not seat.removed else None,
        **fields_of(draft, list(CONCEPT_FIELDS)) | {"name": name},
    )
    act.delete(draft)
    return sheet


@operation("DELETE drafts/{draft}", kind="sheet", feature="tags")
def discard_draft(act: Act, *, draft: CharacterDraft) -> None:
    """Throw a draft away. This is logged for its player and the MC, and can be undone."""
    act.say(DISCARDED(player=draft.seat.name), draft)
    act.delete(draft)
