"""What shared code asks of a game. Each game registers itself from above, at start-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypedDict

# What a new campaign plays, unless another game is asked for.
DEFAULT_GAME = "city-of-mist"

# The parts of shared code that a game may take up. An operation, page, filler or menu item names the one that it needs.
Feature = Literal[
    # Characters with themes, tags and statuses; dangers; the dashboard that shows them.
    "tags",
    # Batches of Clues and Juice.
    "clues",
    # Help and Hurt points between characters.
    "bonds",
    # An opening monologue, and choices at a session's end.
    "downtime",
]


class ThemeWords(TypedDict):
    """A game's names for one kind of theme and its parts."""

    kind: str
    motivation: str
    decay: str
    cue: str


@dataclass(frozen=True)
class Game:
    key: str
    name: str
    pitch: str
    # Its words for whoever runs the table, and for what a player plays.
    mc: str
    character: str
    # The features "tags" and "downtime".
    has_tags: bool
    has_downtime: bool
    # Files under static/css that give it its look.
    stylesheets: tuple[str, ...]
    # Names of live pages: one for each kind of sheet, the MC's dashboard and the spectators' screen.
    sheet_pages: dict[str, str]
    dashboard: str
    screen: str
    # Paths under the campaign's root.
    builder: str
    reference: str
    # The template that shows a log entry's `detail`.
    entry_detail: str
    # Takes an `Act`, which lies above this module, and fills a new campaign.
    set_up: Callable[..., None]
    # The same for a visitor's table. It gets the players' seats too.
    set_up_demo: Callable[..., None]
    # Its other features.
    features: tuple[Feature, ...] = ()
    # By the kind of theme. Themebooks are only ever suggestions.
    theme_words: Mapping[str, ThemeWords] = field(default_factory=dict)
    themebooks: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def _features(self) -> set[str]:
        return {*self.features, *(["tags"] * self.has_tags), *(["downtime"] * self.has_downtime)}

    def has(self, feature: Feature) -> bool:
        return feature in self._features

    def offers(self, game: str, feature: Feature | None) -> bool:
        """Whether it has what was declared for this game, or with this feature. With neither, every game has it."""
        return game in ("", self.key) and (feature is None or feature in self._features)


GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    GAMES[game.key] = game
