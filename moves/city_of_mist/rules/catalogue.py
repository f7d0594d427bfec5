"""City of Mist's nine core moves, in our own words."""

from campaigns.phrases import _
from moves.city_of_mist.rules.moves import (
    Choice,
    Clues,
    Counter,
    Give,
    Guard,
    Harder,
    Juice,
    Menu,
    Move,
    Option,
    Outcome,
    Reflect,
    Withstand,
)

MISS = Outcome(_("It goes wrong, and the MC makes a move."))
GOOD_JUICE = Juice(2, improvements=True)

COMPLICATIONS = (
    Option("exposed", _("Asking puts them in danger")),
    Option("vague", _("The Clues are hazy, incomplete or partly false")),
    Option("question", _("The other side gets one question in return")),
)
SEARCH = {
    "miss": MISS,
    "partial": Outcome(
        _("You get Clues, but the answers may come with a catch."),
        (Clues(),),
        (Choice("target", _("Whoever answers may add a catch"), (Menu(1, COMPLICATIONS, at_most=True),)),),
        told=_("It turns up Clues, but the answers may come with a catch."),
    ),
    "success": Outcome(_("You get Clues, with no catch."), (Clues(),), told=_("It turns up Clues, with no catch.")),
    "dynamite": Outcome(
        _("You get Clues, and the MC hands over the best lead in the scene."),
        (Clues(),),
        told=_("It turns up Clues, and the MC hands over the best lead in the scene."),
    ),
}


def _pressure(text: str, take: Give, give_in: Option, *, told: str) -> Outcome:
    menu = Menu(1, (Option("take", _("Take the status"), (take,)), give_in))
    return Outcome(
        text, (), (Choice("roller", _("Name the status")), Choice("target", _("Take it, or give in?"), (menu,))), told
    )


CONVINCE = {
    "miss": MISS,
    "partial": _pressure(
        _("They take your status, or give a little ground."),
        Give(outright=True),
        Option("give-in", _("Give a little ground, and guard your own aims")),
        told=_("The target takes a status, or gives a little ground."),
    ),
    "success": _pressure(
        _("They take your status, or go along with you for now."),
        Give(outright=True),
        Option("give-in", _("Go along with their aims for now")),
        told=_("The target takes a status, or goes along for now."),
    ),
    "dynamite": _pressure(
        _("They take a status two tiers higher, or go along with you and are still marked by it."),
        Give(plus=2, outright=True),
        Option(
            "give-in",
            _("Go along with their aims, and take a temporary tier-2 status"),
            (Give(tier=2, duration="temporary", outright=True, second=True),),
        ),
        told=_("The target takes a status two tiers higher, or goes along and is still marked by it."),
    ),
}

TURNABOUT = (
    Option("reflect", _("Turn it on the attacker, at its full tier"), (Reflect(),)),
    Option(
        "defend", _("Gain an ongoing tier-1 defensive status"), (Give("self", tier=1, outright=True, helpful=True),)
    ),
)
FACE_DANGER = {
    "miss": Outcome(_("The status lands in full."), (Withstand(0),)),
    "partial": Outcome(_("The status lands, one tier lower."), (Withstand(1),)),
    "success": Outcome(_("You shrug it off."), (Withstand(None),), told=_("It is shrugged off.")),
    "dynamite": Outcome(
        _("You shrug it off, and come out ahead."),
        (Withstand(None),),
        (Choice("roller", _("Pick one"), (Menu(1, TURNABOUT),)),),
        told=_("It is shrugged off, and turned to advantage."),
    ),
}

BLOWS = (
    Option("cover", _("Take cover, so that they can't strike back"), (Guard(),)),
    Option("harder", _("Hit hard, or hit many: +1 tier"), (Harder(1),)),
    Option("collateral", _("Spare the surroundings")),
    Option("attention", _("Keep them busy with you")),
    Option("upper-hand", _("Seize an edge: 1 Juice"), (Juice(1),)),
)
GREAT_BLOWS = (
    Option("shield", _("Shield yourself and one ally from the counterstrike"), (Guard(),)),
    Option("devastate", _("Hit far harder: +2 tiers"), (Harder(2),)),
    Option("spread", _("Give the same status to two more targets"), (Give("others", most_others=2),)),
    Option("blast", _("Everyone nearby takes it too, allies and you included"), (Give("others"), Give("self"))),
    Option("control", _("Take command of the fight: 2 Juice, with improvements open"), (GOOD_JUICE,)),
)


def _blow(text: str, *menus: Menu, told: str) -> Outcome:
    return Outcome(
        text, (), (Choice("roller", _("Name the status, and pick your options"), menus, (Give(), Counter())),), told
    )


HIT = {
    "miss": MISS,
    "partial": _blow(
        _("You land a status, and pick one option."), Menu(1, BLOWS), told=_("It lands a status, with one option.")
    ),
    "success": _blow(
        _("You land a status, and pick two options."), Menu(2, BLOWS), told=_("It lands a status, with two options.")
    ),
    "dynamite": _blow(
        _("You land a status, and pick three options or one great one."),
        Menu(3, BLOWS),
        Menu(1, GREAT_BLOWS),
        told=_("It lands a status, with three options or one great one."),
    ),
}

GAINS = (
    Option("goal", _("Reach your goal")),
    Option("status", _("Give them a status"), (Give(),)),
    Option("block", _("Block them, so that they can't strike back"), (Guard(),)),
)


def _struggle(text: str, count: int, *, told: str) -> Outcome:
    return Outcome(text, (), (Choice("roller", _("What do you win?"), (Menu(count, GAINS),), (Counter(),)),), told)


TOE_TO_TOE = {
    "miss": MISS,
    "partial": _struggle(_("You win one thing of three."), 1, told=_("It wins one thing of three.")),
    "success": _struggle(_("You win two things of three."), 2, told=_("It wins two things of three.")),
    "dynamite": _struggle(_("You win all three."), 3, told=_("It wins all three.")),
}

CHANGE_THE_GAME = {
    "miss": MISS,
    "partial": Outcome(_("You get Juice."), (Juice(),), told=_("It earns Juice.")),
    "success": Outcome(
        _("You get Juice, at least 2, and it can buy improvements."),
        (Juice(at_least=2, improvements=True),),
        told=_("It earns Juice, at least 2, which can buy improvements."),
    ),
    "dynamite": Outcome(
        _("You get Juice, at least 3, and it can buy improvements and one special improvement."),
        (Juice(at_least=3, improvements=True, special=True),),
        told=_("It earns Juice, at least 3, which can buy improvements and one special improvement."),
    ),
}

SLIPS = (
    Option("noticed", _("A nobody noticed, and now matters")),
    Option("sensed", _("Some other sense picked them up")),
    Option("cost", _("Staying hidden costs them something that matters")),
)
SNEAK_AROUND = {
    "miss": MISS,
    "partial": Outcome(_("It works, with a catch."), (), (Choice("mc", _("Pick the catch"), (Menu(1, SLIPS),)),)),
    "success": Outcome(_("It works.")),
    "dynamite": Outcome(
        _("They stay fooled until the scene ends, as long as you keep to your method."),
        told=_("They stay fooled until the scene ends, as long as the method stays the same."),
    ),
}

PRICES = (Option("price", _("Name a painful price")), Option("dilemma", _("Offer two bad options")))
TAKE_THE_RISK = {
    "miss": MISS,
    "partial": Outcome(
        _("It will cost you."),
        (),
        (Choice("mc", _("What does it cost?"), (Menu(1, PRICES),)),),
        told=_("It will come at a cost."),
    ),
    "success": Outcome(_("You pull it off."), told=_("It works.")),
    "dynamite": Outcome(
        _("You pull it off, and get 2 Juice that can buy improvements."),
        (GOOD_JUICE,),
        told=_("It works, and earns 2 Juice that can buy improvements."),
    ),
}

CORE_MOVES = (
    Move("investigate", _("Investigate"), _("You go looking for answers."), SEARCH, _("Investigate"), 192),
    Move(
        "look-beyond-the-mist",
        _("Look Beyond the Mist"),
        _("You let your Mythos show you what is really there. Your Mythos themes are your Power, and your Clues."),
        SEARCH,
        _("Look Beyond"),
        194,
        counts_themes="mythos",
    ),
    Move(
        "convince",
        _("Convince"),
        _("You talk, threaten or charm someone round."),
        CONVINCE,
        _("Convince"),
        185,
        status=_("pressured"),
        second_status=_("swayed"),
    ),
    Move(
        "face-danger",
        _("Face Danger"),
        _("You dodge, endure or resist a status."),
        FACE_DANGER,
        _("Face Danger"),
        187,
        status=_("guarded"),
    ),
    Move(
        "hit-with-all-youve-got",
        _("Hit With All You've Got"),
        _("You have a clear shot, and take it."),
        HIT,
        _("Hit"),
        190,
        status=_("hurt"),
    ),
    Move(
        "go-toe-to-toe",
        _("Go Toe to Toe"),
        _("You struggle with someone for control. Say your goal first."),
        TOE_TO_TOE,
        _("Toe to Toe"),
        188,
        status=_("hurt"),
    ),
    Move(
        "change-the-game",
        _("Change the Game"),
        _("You make yourself an advantage."),
        CHANGE_THE_GAME,
        _("Change Game"),
        182,
    ),
    Move("sneak-around", _("Sneak Around"), _("You act in secret, or deceive."), SNEAK_AROUND, _("Sneak"), 195),
    Move("take-the-risk", _("Take the Risk"), _("You try something daring."), TAKE_THE_RISK, _("Take Risk"), 196),
)
