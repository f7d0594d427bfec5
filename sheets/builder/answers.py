"""A theme as the answers to its themebook's questions, whether it is in a draft or on a sheet."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.games import Game
from campaigns.models import LINE_LENGTH
from campaigns.operations.act import Act
from campaigns.operations.editing import edit_conflict
from campaigns.operations.inputs import Id, Line, OptionalName, Text, Words, fields_of_dict, tidy, validate
from sheets.models import Tag, Theme
from sheets.models.drafts import Answer, DraftTheme
from sheets.models.themebooks import MOST_ENTRIES
from sheets.services.themes import ThemeKind, require_theme_kind
from sheets.themebooks.plain import PLAIN_POWERS, PLAIN_WEAKNESSES
from sheets.themebooks.shelf import ThemebookView, as_held, themebook_by_id, themebook_named, worded_questions


class Answers(TypedDict, total=False):
    themebook: Id
    kind: ThemeKind
    title: OptionalName
    motivation: Line
    powers: dict[str, OptionalName]
    weaknesses: dict[str, OptionalName]
    was: dict[str, Text]


class _Asked(TypedDict):
    questions: list[Annotated[str, Words(LINE_LENGTH)]]


def book_for(table: Table, kind: str, name: str) -> ThemebookView:
    """The themebook of this name. Plain questions stand in for whatever it lacks, or for all of it."""
    plain = ThemebookView(
        id="",
        name=name,
        kind=kind,
        description="",
        starter=False,
        former_names=[],
        title_example="",
        power_questions=worded_questions(PLAIN_POWERS),
        weakness_questions=worded_questions(PLAIN_WEAKNESSES),
        motivation_questions=[],
        improvements=[],
    )
    book = themebook_named(table, name, kind) or plain
    return book | {
        "power_questions": book["power_questions"] or plain["power_questions"],
        "weakness_questions": book["weakness_questions"] or plain["weakness_questions"],
    }


def title_question(game: Game, book: ThemebookView, answers: Sequence[Answer] = ()) -> str | None:
    """As the answer to it words it, if there is one."""
    if not game.has("titles"):
        return None
    return as_held(game, book["power_questions"][0]["text"], [each["question"] for each in answers])


def answers_of(theme: Theme, tags: Sequence[Tag]) -> DraftTheme:
    """A tag that was written by hand answers the empty question."""

    def of_kind(kind: str) -> list[Answer]:
        return [Answer(question=tag.question, name=tag.name) for tag in tags if tag.kind == kind and not tag.hidden]

    return DraftTheme(
        kind=theme.kind,
        themebook=theme.themebook,
        title=theme.title,
        motivation=theme.motivation,
        powers=of_kind("power"),
        weaknesses=of_kind("weakness"),
    )


def require_nothing_unseen(now: Mapping[str, Any], after: Mapping[str, Any], was: Mapping[str, str]) -> None:
    """Two people may be typing at once. All three go by the names of a form's fields."""
    for name, seen in was.items():
        held = now.get(name, "")
        if after.get(name, "") != held and tidy(seen, lines=False) != tidy(str(held), lines=False):
            raise edit_conflict(name, held)


def _by_field(game: Game, theme: DraftTheme, given: Answers) -> dict[str, str]:
    """What the theme holds, under the names that the giver's form has for it."""
    fields = {"title": theme["title"], "motivation": theme["motivation"]}
    for part, answers, asked in (
        ("powers", theme["powers"], given.get("powers", {})),
        ("weaknesses", theme["weaknesses"], given.get("weaknesses", {})),
    ):
        held = {each["question"]: each["name"] for each in answers}
        fields |= {f"{part}.{text}": held.get(as_held(game, text, held), "") for text in asked}
    return fields


def _merged(game: Game, held: list[Answer], given: Mapping[str, str], field: str) -> list[Answer]:
    questions = validate(fields_of_dict(_Asked), {"questions": list(given)})["questions"]
    known = [each["question"] for each in held]
    new = {as_held(game, text, known): name for text, name in zip(questions, given.values(), strict=True)}
    merged = [Answer(question=each["question"], name=new.pop(each["question"], each["name"])) for each in held]
    merged += [Answer(question=question, name=name) for question, name in new.items()]
    merged = [each for each in merged if each["name"]]
    if len(merged) > max(MOST_ENTRIES, len(held)):
        raise BadInput.on(field, _("A theme holds at most {most} answers of each kind.").format(most=MOST_ENTRIES))
    return merged


def answered(act: Act, theme: DraftTheme, given: Answers) -> DraftTheme:
    """The theme with these answers in it. Changing its themebook loses none of them."""
    game, after = act.campaign.game, theme.copy()
    if "themebook" in given:
        book = themebook_by_id(Table(act.campaign), given["themebook"])
        after["kind"], after["themebook"] = book["kind"], book["name"]
    elif "kind" in given:
        require_theme_kind(act, given["kind"])
        after["kind"], after["themebook"] = given["kind"], ""
    after["title"] = given.get("title", theme["title"])
    after["motivation"] = given.get("motivation", theme["motivation"])
    after["powers"] = _merged(game, theme["powers"], given.get("powers", {}), "powers")
    after["weaknesses"] = _merged(game, theme["weaknesses"], given.get("weaknesses", {}), "weaknesses")
    require_nothing_unseen(_by_field(game, theme, given), _by_field(game, after, given), given.get("was", {}))
    return after
