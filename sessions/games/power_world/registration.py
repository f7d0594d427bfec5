from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import games
from campaigns.access.visibility import Table
from campaigns.operations.act import Act
from moves.models import Attribute, NarratorNotes, PlaybookMove
from moves.power_world.rules import starter
from moves.power_world.selectors.playbook import GAME
from moves.power_world.selectors.rolls import open_rolls, waiting_for
from moves.power_world.selectors.words import roll_working
from moves.power_world.views.printing import print_values
from sessions.games.power_world.demo import set_up_demo
from sessions.games.power_world.importing import match_attributes
from sessions.models import Session
from sheets.board.words import PLAIN_BOARD
from sheets.models import Sheet
from sheets.models.sheet import UNNAMED


def set_up(act: Act) -> None:
    """The starter playbook and a scene, so that a table can play with no preparation."""
    for name, about in starter.ATTRIBUTES.items():
        act.create(Attribute, name=_(name), about=_(about), starter=True)
    for move in starter.MOVES:
        words = {field: _(move[field]) for field in ("name", "attribute", "trigger")} | {
            "results": {outcome: _(text) for outcome, text in move["results"].items()},
            "options": [_(text) for text in move.get("options", ())],
        }
        act.create(PlaybookMove, starter=True, **move | words)
    act.create(NarratorNotes)
    act.create(Sheet, kind="scene", name=UNNAMED)


def tell_of_open_rolls(act: Act, session: Session) -> None:
    table = Table(act.campaign)
    for roll in open_rolls(table):
        act.say(waiting_for(table, roll))


games.register(
    games.Game(
        key=GAME,
        name="Power World",
        pitch=gettext_lazy("Heroes who fail, get up and try again. A handful of dice, and the highest decides."),
        mc=gettext_lazy("Narrator"),
        character=gettext_lazy("Hero"),
        has_tags=False,
        has_downtime=False,
        stylesheets=("css/power_world.css",),
        sheet_pages={"hero": "hero", "person": "person", "scene": "scene"},
        dashboard="narrator",
        screen="screen",
        screen_roll="power_world/screen.html#rolled",
        screen_look="css/power_world_screen.css",
        builder="new-hero",
        reference="how-to-play",
        entry_detail="power_world/roll.html#logged",
        own_words=PLAIN_BOARD,
        case_words=games.CaseWords(
            one=gettext_lazy("Adventure"),
            many=gettext_lazy("Adventures"),
            new=gettext_lazy("New adventure"),
            open=gettext_lazy("Begin the adventure"),
            close=gettext_lazy("End the adventure"),
            none=gettext_lazy("No adventure is under way."),
        ),
        set_up=set_up,
        set_up_demo=set_up_demo,
        on_import=match_attributes,
        on_session_end=tell_of_open_rolls,
        print_values=print_values,
        roll_working=roll_working,
    ),
    "moves.power_world",
    "sessions.games.power_world",
)
