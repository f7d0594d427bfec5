"""City of Mist's nine core moves, in our own words."""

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

MISS = Outcome("It goes wrong, and the MC makes a move.")
GOOD_JUICE = Juice(2, improvements=True)

COMPLICATIONS = (
    Option("exposed", "Asking puts them in danger"),
    Option("vague", "The Clues are hazy, incomplete or partly false"),
    Option("question", "The other side gets one question in return"),
)
SEARCH = {
    "miss": MISS,
    "partial": Outcome(
        "You get Clues, but the answers may come with a catch.",
        (Clues(),),
        (Choice("target", "Whoever answers may add a catch", (Menu(1, COMPLICATIONS, at_most=True),)),),
    ),
    "success": Outcome("You get Clues, with no catch.", (Clues(),)),
    "dynamite": Outcome("You get Clues, and the MC hands over the best lead in the scene.", (Clues(),)),
}


def _pressure(text: str, take: Give, give_in: Option) -> Outcome:
    menu = Menu(1, (Option("take", "Take the status", (take,)), give_in))
    return Outcome(text, (), (Choice("roller", "Name the status"), Choice("target", "Take it, or give in?", (menu,))))


CONVINCE = {
    "miss": MISS,
    "partial": _pressure(
        "They take your status, or give a little ground.",
        Give(outright=True),
        Option("give-in", "Give a little ground, and guard your own aims"),
    ),
    "success": _pressure(
        "They take your status, or go along with you for now.",
        Give(outright=True),
        Option("give-in", "Go along with their aims for now"),
    ),
    "dynamite": _pressure(
        "They take a status two tiers higher, or go along with you and are still marked by it.",
        Give(plus=2, outright=True),
        Option(
            "give-in",
            "Go along with their aims, and take a temporary tier-2 status",
            (Give(tier=2, duration="temporary", outright=True, second=True),),
        ),
    ),
}

TURNABOUT = (
    Option("reflect", "Turn it on the attacker, at its full tier", (Reflect(),)),
    Option("defend", "Gain an ongoing tier-1 defensive status", (Give("self", tier=1, outright=True, helpful=True),)),
)
FACE_DANGER = {
    "miss": Outcome("The status lands in full.", (Withstand(0),)),
    "partial": Outcome("The status lands, one tier lower.", (Withstand(1),)),
    "success": Outcome("You shrug it off.", (Withstand(None),)),
    "dynamite": Outcome(
        "You shrug it off, and come out ahead.",
        (Withstand(None),),
        (Choice("roller", "Pick one", (Menu(1, TURNABOUT),)),),
    ),
}

BLOWS = (
    Option("cover", "Take cover, so that they can't strike back", (Guard(),)),
    Option("harder", "Hit hard, or hit many: +1 tier", (Harder(1),)),
    Option("collateral", "Spare the surroundings"),
    Option("attention", "Keep them busy with you"),
    Option("upper-hand", "Seize an edge: 1 Juice", (Juice(1),)),
)
GREAT_BLOWS = (
    Option("shield", "Shield yourself and one ally from the counterstrike", (Guard(),)),
    Option("devastate", "Hit far harder: +2 tiers", (Harder(2),)),
    Option("spread", "Give the same status to two more targets", (Give("others", most_others=2),)),
    Option("blast", "Everyone nearby takes it too, allies and you included", (Give("others"), Give("self"))),
    Option("control", "Take command of the fight: 2 Juice, with improvements open", (GOOD_JUICE,)),
)


def _blow(text: str, *menus: Menu) -> Outcome:
    return Outcome(text, (), (Choice("roller", "Name the status, and pick your options", menus, (Give(), Counter())),))


HIT = {
    "miss": MISS,
    "partial": _blow("You land a status, and pick one option.", Menu(1, BLOWS)),
    "success": _blow("You land a status, and pick two options.", Menu(2, BLOWS)),
    "dynamite": _blow(
        "You land a status, and pick three options or one great one.", Menu(3, BLOWS), Menu(1, GREAT_BLOWS)
    ),
}

GAINS = (
    Option("goal", "Reach your goal"),
    Option("status", "Give them a status", (Give(),)),
    Option("block", "Block them, so that they can't strike back", (Guard(),)),
)


def _struggle(text: str, count: int) -> Outcome:
    return Outcome(text, (), (Choice("roller", "What do you win?", (Menu(count, GAINS),), (Counter(),)),))


TOE_TO_TOE = {
    "miss": MISS,
    "partial": _struggle("You win one thing of three.", 1),
    "success": _struggle("You win two things of three.", 2),
    "dynamite": _struggle("You win all three.", 3),
}

CHANGE_THE_GAME = {
    "miss": MISS,
    "partial": Outcome("You get Juice.", (Juice(),)),
    "success": Outcome(
        "You get Juice, at least 2, and it can buy improvements.", (Juice(at_least=2, improvements=True),)
    ),
    "dynamite": Outcome(
        "You get Juice, at least 3, and it can buy improvements and one special improvement.",
        (Juice(at_least=3, improvements=True, special=True),),
    ),
}

SLIPS = (
    Option("noticed", "A nobody noticed, and now matters"),
    Option("sensed", "Some other sense picked them up"),
    Option("cost", "Staying hidden costs them something that matters"),
)
SNEAK_AROUND = {
    "miss": MISS,
    "partial": Outcome("It works, with a catch.", (), (Choice("mc", "Pick the catch", (Menu(1, SLIPS),)),)),
    "success": Outcome("It works."),
    "dynamite": Outcome("They stay fooled until the scene ends, as long as you keep to your method."),
}

PRICES = (Option("price", "Name a painful price"), Option("dilemma", "Offer two bad options"))
TAKE_THE_RISK = {
    "miss": MISS,
    "partial": Outcome("It will cost you.", (), (Choice("mc", "What does it cost?", (Menu(1, PRICES),)),)),
    "success": Outcome("You pull it off."),
    "dynamite": Outcome("You pull it off, and get 2 Juice that can buy improvements.", (GOOD_JUICE,)),
}

CORE_MOVES = (
    Move("investigate", "Investigate", "You go looking for answers.", SEARCH, "Investigate", 192),
    Move(
        "look-beyond-the-mist",
        "Look Beyond the Mist",
        "You let your Mythos show you what is really there. Your Mythos themes are your Power, and your Clues.",
        SEARCH,
        "Look Beyond",
        194,
        counts_themes="mythos",
    ),
    Move(
        "convince",
        "Convince",
        "You talk, threaten or charm someone round.",
        CONVINCE,
        "Convince",
        185,
        status="pressured",
        second_status="swayed",
    ),
    Move(
        "face-danger",
        "Face Danger",
        "You dodge, endure or resist a status.",
        FACE_DANGER,
        "Face Danger",
        187,
        status="guarded",
    ),
    Move(
        "hit-with-all-youve-got",
        "Hit With All You've Got",
        "You have a clear shot, and take it.",
        HIT,
        "Hit",
        190,
        status="hurt",
    ),
    Move(
        "go-toe-to-toe",
        "Go Toe to Toe",
        "You struggle with someone for control. Say your goal first.",
        TOE_TO_TOE,
        "Toe to Toe",
        188,
        status="hurt",
    ),
    Move("change-the-game", "Change the Game", "You make yourself an advantage.", CHANGE_THE_GAME, "Change Game", 182),
    Move("sneak-around", "Sneak Around", "You act in secret, or deceive.", SNEAK_AROUND, "Sneak", 195),
    Move("take-the-risk", "Take the Risk", "You try something daring.", TAKE_THE_RISK, "Take Risk", 196),
)
