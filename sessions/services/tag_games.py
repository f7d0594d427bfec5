"""What the registrations of the games with tags share."""

from campaigns.operations.act import Act
from campaigns.phrases import Wording
from sheets.models.sheet import UNNAMED, Sheet
from sheets.models.themes import Theme

SHEET_PAGES = {"character": "character", "crew": "character", "danger": "danger", "person": "person", "scene": "scene"}


def set_up(crew: Wording, act: Act) -> None:
    """A crew and a scene, so that a table can play with no preparation."""
    act.create(Theme, sheet=act.create(Sheet, kind="crew", name=str(crew)), kind="crew")
    act.create(Sheet, kind="scene", name=UNNAMED)
