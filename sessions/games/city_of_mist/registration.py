from functools import partial

from django.utils.translation import gettext_lazy

from campaigns import games
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.catalogue import CORE_MOVES
from moves.city_of_mist.rules.words import THEME_WORDS, THEMEBOOKS
from moves.city_of_mist.selectors.growth import theme_offer
from moves.city_of_mist.services.clues import pin_handouts
from moves.city_of_mist.services.downtime import offer_session_end, renew_uses
from moves.city_of_mist.services.pips import Pips
from moves.city_of_mist.views.printing import print_values
from moves.tags.selectors.terms import roll_working
from sessions.games.city_of_mist.demo import set_up_demo
from sessions.services.tag_games import SHEET_PAGES, set_up

games.register(
    games.Game(
        key=GAME,
        name="City of Mist",
        pitch=gettext_lazy("Noir detectives with legends inside them. Tags, statuses, Clues and Juice."),
        mc=gettext_lazy("MC"),
        character=gettext_lazy("character"),
        has_tags=True,
        has_downtime=True,
        stylesheets=("css/sheet.css", "css/roller.css"),
        sheet_pages=SHEET_PAGES,
        dashboard="dashboard",
        screen="screen",
        screen_roll="city_of_mist/screen.html#rolled",
        builder="make",
        reference="rules",
        entry_detail="city_of_mist/roller.html#rolled",
        set_up=partial(set_up, gettext_lazy("The crew")),
        set_up_demo=set_up_demo,
        features=("clues", "bonds", "two_lives"),
        theme_words=THEME_WORDS,
        themebooks=THEMEBOOKS,
        roll_bar="city_of_mist/roller.html#bar",
        dynamite_moves={move.key: gettext_lazy(move.name) for move in CORE_MOVES},
        status_track=Pips(),
        on_scene_end=pin_handouts,
        on_session_start=lambda act, session: renew_uses(act),
        on_session_end=lambda act, session: offer_session_end(act, session.id),
        print_values=print_values,
        theme_offer=theme_offer,
        roll_working=roll_working,
    ),
    "moves.city_of_mist",
    "sessions.games.city_of_mist",
)
