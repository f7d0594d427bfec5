"""A campaign's themebooks: its game's starters, as the table has left them, and its own."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, Table
from campaigns.errors import NotFound
from campaigns.games import Game
from campaigns.languages import in_every_language
from campaigns.operations import presents, reading
from campaigns.operations.inputs import Id
from campaigns.wording import worded
from sheets.models import Themebook
from sheets.models.themebooks import Offer, Question
from sheets.themebooks.plain import PLAIN_POWERS, PLAIN_WEAKNESSES


@dataclass(frozen=True)
class Starter:
    """A themebook that comes with a game. Its words are `Phrase`s, and each question comes with an example."""

    key: str
    kind: str
    name: str
    description: str
    powers: Sequence[tuple[str, str]]
    weaknesses: Sequence[tuple[str, str]]
    motivations: Sequence[tuple[str, str]]
    # A name, what it does, its uses in a session, and the key of a move that it makes Dynamite.
    improvements: Sequence[tuple[str, str, int, str]]
    title_example: str = ""

    @property
    def id(self) -> str:
        return f"starter-{self.key}"


# By game.
STARTERS: dict[str, Sequence[Starter]] = {}


class ThemebookView(TypedDict):
    id: str
    name: str
    kind: str
    description: str
    # It is in Lamplight's own words, and the table hasn't changed them.
    starter: bool
    former_names: list[str]
    title_example: str
    power_questions: list[Question]
    weakness_questions: list[Question]
    motivation_questions: list[Question]
    improvements: list[Offer]


class Themebooks(TypedDict):
    themebooks: list[ThemebookView]


def worded_questions(pairs: Iterable[tuple[str, str]]) -> list[Question]:
    return [Question(text=worded(text), example=worded(example)) for text, example in pairs]


def _of_starter(starter: Starter) -> ThemebookView:
    name = worded(starter.name)
    return ThemebookView(
        id=starter.id,
        name=name,
        kind=starter.kind,
        description=worded(starter.description),
        starter=True,
        former_names=[] if name == starter.name else [str(starter.name)],
        title_example=worded(starter.title_example),
        power_questions=worded_questions(starter.powers),
        weakness_questions=worded_questions(starter.weaknesses),
        motivation_questions=worded_questions(starter.motivations),
        improvements=[
            Offer(name=worded(name), text=worded(text), uses_per_session=uses, dynamite_move=move)
            for name, text, uses, move in starter.improvements
        ],
    )


@presents(Themebook)
def themebook_view(sight: Sight | None, row: Themebook) -> ThemebookView:
    return ThemebookView(
        id=row.starter or row.id,
        name=row.name,
        kind=row.kind,
        description=row.description,
        starter=False,
        former_names=row.former_names,
        title_example=row.title_example,
        power_questions=row.power_questions,
        weakness_questions=row.weakness_questions,
        motivation_questions=row.motivation_questions,
        improvements=row.improvements,
    )


def themebooks_of(table: Table) -> list[ThemebookView]:
    """The table's own come first."""
    rows, game = table.rows(Themebook), table.campaign.game
    replaced = {row.starter for row in rows}
    own = [themebook_view(None, row) for row in rows if not row.removed and row.kind in game.theme_words]
    return own + [_of_starter(each) for each in STARTERS.get(game.key, ()) if each.id not in replaced]


def themebook_by_id(table: Table, book_id: str) -> ThemebookView:
    if book := next((book for book in themebooks_of(table) if book["id"] == book_id), None):
        return book
    raise NotFound(_("That themebook isn't here. It may have been removed."))


@cache
def _translated_names(game_key: str) -> dict[str, list[str]]:
    """By a starter's id. A theme holds its themebook's name in the language of whoever made it."""
    return {each.id: in_every_language(partial(worded, each.name)) for each in STARTERS.get(game_key, ())}


@cache
def _translations(game_key: str) -> dict[str, set[str]]:
    """For each wording of one of our own questions, or of an improvement's name, all of its wordings."""
    phrases: list[str] = [text for text, _example in (*PLAIN_POWERS, *PLAIN_WEAKNESSES)]
    for starter in STARTERS.get(game_key, ()):
        phrases += [text for text, _example in (*starter.powers, *starter.weaknesses)]
        phrases += [each[0] for each in starter.improvements]
    found = defaultdict[str, set[str]](set)
    for wordings in zip(*in_every_language(lambda: list(map(worded, phrases))), strict=True):
        for wording in wordings:
            found[wording].update(wordings)
    return dict(found)


def as_held(game: Game, text: str, held: Collection[str]) -> str:
    """A themebook's words as a theme holds them, which is in the language of whoever answered; or else as they are."""
    if text in held:
        return text
    return next((each for each in held if each in _translations(game.key).get(text, ())), text)


def themebook_named(table: Table, name: str, kind: str) -> ThemebookView | None:
    """The one that a theme was made from. One of the theme's kind is preferred, and then one still called so."""
    wanted, translated = name.casefold(), _translated_names(table.campaign.game_key)
    found = [
        book
        for book in themebooks_of(table)
        if wanted in map(str.casefold, (book["name"], *book["former_names"], *translated.get(book["id"], ())))
    ]
    return min(found, key=lambda book: (book["kind"] != kind, book["name"].casefold() != wanted), default=None)


def names_by_kind(table: Table) -> dict[str, list[str]]:
    """To suggest where a themebook is typed: the campaign's, and the bare names that its game knows."""
    game, books = table.campaign.game, themebooks_of(table)
    return {
        kind: [*(book["name"] for book in books if book["kind"] == kind), *map(worded, game.themebooks.get(kind, ()))]
        for kind in game.theme_words
    }


@reading("themebooks", feature="tags")
def list_themebooks(sight: Sight) -> Themebooks:
    """The campaign's themebooks. Those marked `starter` come with Lamplight, and are in its own words."""
    return Themebooks(themebooks=themebooks_of(sight.table))


@reading("themebooks/{themebook}", feature="tags")
def read_themebook(sight: Sight, *, themebook: Id) -> ThemebookView:
    """One themebook."""
    return themebook_by_id(sight.table, themebook)
