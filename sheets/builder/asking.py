"""What the steps of a theme show: themebooks to choose among, and questions with their answers so far."""

from collections.abc import Collection, Sequence
from typing import Any, NotRequired, TypedDict
from zlib import crc32

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.access.visibility import Table
from campaigns.games import Game
from campaigns.wording import worded
from sheets.builder.answers import book_for
from sheets.models.drafts import Answer, DraftTheme
from sheets.models.themebooks import Question
from sheets.themebooks.making import KindGuide, making_of
from sheets.themebooks.shelf import as_held, themebooks_of


class Asked(TypedDict):
    # The name of its field in a form.
    name: str
    # For its id, where the name can't be one. It follows from the question, so a field stays put when others go.
    key: NotRequired[int]
    text: str
    example: str
    answer: str


def _asked(
    game: Game, part: str, questions: Sequence[Question], answers: Sequence[Answer], in_sight: int
) -> dict[str, Any]:
    """An answer to a question that the themebook doesn't have, or no longer has, is still there to be changed."""
    given = {each["question"]: each["name"] for each in reversed(answers) if each["question"]}
    examples = {each["text"]: each["example"] for each in questions}
    held = {text: as_held(game, text, given) for text in examples}
    held |= {text: text for text in reversed(given) if text not in held.values()}
    asked = [
        Asked(
            name=f"{part}.{text}",
            key=crc32(f"{part}{text}".encode()),
            text=text,
            example=examples.get(text, ""),
            answer=given.get(question, ""),
        )
        for text, question in held.items()
    ]
    return {
        "first": asked[:in_sight],
        "more": asked[in_sight:],
        "more_answered": any(each["answer"] for each in asked[in_sight:]),
        "by_hand": [each["name"] for each in answers if not each["question"]],
    }


def _guide(game: Game, kind: str) -> KindGuide:
    return making_of(game).kinds.get(kind, KindGuide(""))


def shelves(table: Table, theme: DraftTheme, kinds: Sequence[str], used: Collection[str] = ()) -> list[dict[str, Any]]:
    """The themebooks of each kind, beginning with the theme's own."""
    game, books = table.campaign.game, themebooks_of(table)
    chosen = book_for(table, theme["kind"], theme["themebook"])["id"]
    return [
        {
            "kind": kind,
            "name": worded(game.theme_words[kind]["kind"]),
            "source": worded(_guide(game, kind).source),
            "books": [
                {name: book[name] for name in ("id", "name", "description", "starter")}
                | {"chosen": book["id"] == chosen, "used": book["name"] in used}
                for book in books
                if book["kind"] == kind
            ],
        }
        for kind in dict.fromkeys([theme["kind"], *kinds])
    ]


def questions(table: Table, theme: DraftTheme, *, nascent: bool = False) -> dict[str, Any]:
    game, book = table.campaign.game, book_for(table, theme["kind"], theme["themebook"])
    making, words = making_of(game), game.theme_words[theme["kind"]]
    wanted = making.nascent_answers if nascent else making.power_answers
    cue = next(iter(book["motivation_questions"]), Question(text=worded(words["cue"]), example=""))
    title = Asked(name="title", text=_("Give all this a title."), example=book["title_example"], answer=theme["title"])
    return {
        "wanted": wanted,
        "about": book["description"],
        "starter": book["starter"],
        "powers": _asked(game, "powers", book["power_questions"], theme["powers"], wanted),
        "weaknesses": _asked(game, "weaknesses", book["weakness_questions"], theme["weaknesses"], 1),
        "title": None if game.has("titles") else title,
        "motivation": Asked(name="motivation", answer=theme["motivation"], **cue) if words["motivation"] else None,
        "motivation_word": worded(words["motivation"]) if words["motivation"] else "",
        "motivation_guide": worded(_guide(game, theme["kind"]).motivation),
    }


def lacking(game: Game, theme: DraftTheme) -> list[str]:
    """What a starting theme has, and this one hasn't. It advises, and never blocks."""
    short, word = making_of(game).power_answers - len(theme["powers"]), game.theme_words[theme["kind"]]["motivation"]
    tags = ngettext("{count} more power tag", "{count} more power tags", max(short, 1)).format(count=short)
    wanted = (
        (tags, short > 0),
        (_("a weakness"), not theme["weaknesses"]),
        (worded(word), word and not theme["motivation"]),
    )
    return [label for label, missing in wanted if missing]
