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
from sheets.models.themebooks import MOST_ENTRIES, Question
from sheets.services.themes import ThemeKind, require_theme_kind
from sheets.themebooks.shelf import ThemebookView, themebook_by_id, themebook_named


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
        power_questions=[
            Question(text=_("What is the first thing that this lets you do?"), example=_("picks any lock")),
            Question(
                text=_("What do you have, or who do you know, because of it?"), example=_("a friend in the police")
            ),
            Question(text=_("How does it get you out of trouble?"), example=_("quick on my feet")),
            Question(text=_("What about it would surprise people?"), example=_("never forgets a face")),
        ],
        weakness_questions=[Question(text=_("How does it get you into trouble?"), example=_("can't resist a dare"))],
        motivation_questions=[],
        improvements=[],
    )
    book = themebook_named(table, name, kind) or plain
    return book | {
        "power_questions": book["power_questions"] or plain["power_questions"],
        "weakness_questions": book["weakness_questions"] or plain["weakness_questions"],
    }


def title_question(game: Game, book: ThemebookView) -> str | None:
    return book["power_questions"][0]["text"] if game.has("titles") else None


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


def _by_field(theme: DraftTheme) -> dict[str, str]:
    return {
        "title": theme["title"],
        "motivation": theme["motivation"],
        **{f"powers.{each['question']}": each["name"] for each in theme["powers"]},
        **{f"weaknesses.{each['question']}": each["name"] for each in theme["weaknesses"]},
    }


def _merged(held: list[Answer], given: Mapping[str, str], field: str) -> list[Answer]:
    questions = validate(fields_of_dict(_Asked), {"questions": list(given)})["questions"]
    new = dict(zip(questions, given.values(), strict=True))
    merged = [Answer(question=each["question"], name=new.pop(each["question"], each["name"])) for each in held]
    merged += [Answer(question=question, name=name) for question, name in new.items()]
    merged = [each for each in merged if each["name"]]
    if len(merged) > max(MOST_ENTRIES, len(held)):
        raise BadInput.on(field, _("A theme holds at most {most} answers of each kind.").format(most=MOST_ENTRIES))
    return merged


def answered(act: Act, theme: DraftTheme, given: Answers) -> DraftTheme:
    """The theme with these answers in it. Changing its themebook loses none of them."""
    after = theme.copy()
    if "themebook" in given:
        book = themebook_by_id(Table(act.campaign), given["themebook"])
        after["kind"], after["themebook"] = book["kind"], book["name"]
    elif "kind" in given:
        require_theme_kind(act, given["kind"])
        after["kind"], after["themebook"] = given["kind"], ""
    after["title"] = given.get("title", theme["title"])
    after["motivation"] = given.get("motivation", theme["motivation"])
    after["powers"] = _merged(theme["powers"], given.get("powers", {}), "powers")
    after["weaknesses"] = _merged(theme["weaknesses"], given.get("weaknesses", {}), "weaknesses")
    require_nothing_unseen(_by_field(theme), _by_field(after), given.get("was", {}))
    return after
