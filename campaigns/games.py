"""What shared code asks of a game. Each game registers itself from above, at start-up."""

from collections.abc import Callable
from dataclasses import dataclass

DEFAULT_GAME = "city-of-mist"


@dataclass(frozen=True)
class Game:
    key: str
    name: str
    pitch: str
    # Its words for whoever runs the table, and for what a player plays.
    mc: str
    character: str
    # Whether its sheets and scenes hold tags and statuses.
    has_tags: bool
    # Whether it has Montages, opening monologues and Session End choices.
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


GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    GAMES[game.key] = game
