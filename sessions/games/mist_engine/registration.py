from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy

from campaigns import games
from moves.mist_engine import ENGINE, LEGEND, OTHERSCAPE
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.selectors.growth import describe_hero, describe_makeup, theme_offer
from moves.mist_engine.services.boxes import Boxes
from moves.mist_engine.services.downtime import recover_shared_tags
from moves.mist_engine.services.pools import close_pools
from moves.mist_engine.services.renewing import renew_improvements
from moves.mist_engine.views.printing import print_values
from moves.tags.selectors.terms import roll_working
from sessions.games.mist_engine.demo import set_up_legend_demo, set_up_otherscape_demo
from sessions.games.mist_engine.words import LEGEND_WORDS, OTHERSCAPE_WORDS
from sessions.services.tag_games import SHEET_PAGES, set_up


def register(key: str, look: str, **own: Any) -> None:
    game = games.Game(
        key=key,
        has_tags=True,
        has_downtime=False,
        features=(ENGINE, "titles", "progress"),
        stylesheets=("css/sheet.css", "css/roller.css", "css/mist_engine.css", look),
        sheet_pages=SHEET_PAGES,
        dashboard="dashboard",
        screen="screen",
        screen_roll="mist_engine/rolled.html#staged",
        builder="make",
        reference="how-it-plays",
        entry_detail="mist_engine/rolled.html#rolled",
        roll_bar="mist_engine/roller.html#bar",
        theme_words=RULESETS[key].themes,
        status_track=Boxes(),
        on_scene_end=close_pools,
        on_session_start=lambda act, session: renew_improvements(act),
        print_values=print_values,
        theme_offer=theme_offer,
        roll_working=roll_working,
        **own,
    )
    games.register(game, "moves.mist_engine", "sessions.games.mist_engine")


register(
    LEGEND,
    "css/legend.css",
    name="Legend in the Mist",
    pitch=gettext_lazy("Rustic fantasy on a long road. Tags, Quests, and Power to spend."),
    mc=gettext_lazy("Narrator"),
    character=gettext_lazy("Hero"),
    danger_moves=("threat", "consequence", "special", "aspect"),
    case_words=games.CaseWords(
        one=gettext_lazy("Journey"),
        many=gettext_lazy("Journeys"),
        new=gettext_lazy("New journey"),
        open=gettext_lazy("Begin the journey"),
        close=gettext_lazy("End the journey"),
        none=gettext_lazy("No journey is under way."),
    ),
    set_up=partial(set_up, gettext_lazy("The Fellowship")),
    set_up_demo=set_up_legend_demo,
    describe=describe_hero,
    own_words=LEGEND_WORDS,
)
register(
    OTHERSCAPE,
    "css/otherscape.css",
    name=":Otherscape",
    pitch=gettext_lazy("Myth and machine in a megacity. Tags, loadouts, and Power to spend."),
    mc=gettext_lazy("MC"),
    character=gettext_lazy("character"),
    danger_moves=("threat", "consequence", "special"),
    case_words=games.CaseWords(
        one=gettext_lazy("Job"),
        many=gettext_lazy("Jobs"),
        new=gettext_lazy("New job"),
        open=gettext_lazy("Take the job"),
        close=gettext_lazy("End the job"),
        none=gettext_lazy("No job is under way."),
    ),
    set_up=partial(set_up, gettext_lazy("The crew")),
    set_up_demo=set_up_otherscape_demo,
    describe=describe_makeup,
    own_words=OTHERSCAPE_WORDS,
    on_session_end=recover_shared_tags,
)
