"""What a seat may see of moves and rolls."""

from typing import TypedDict

from campaigns.access.visibility import Sight
from campaigns.operations import presents, reading
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.moves import Choice, Move
from moves.city_of_mist.rules.power import OUTCOMES
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.terms import reckon
from moves.models import Roll
from moves.tags.selectors.drafts import drafts, reckon_draft
from moves.tags.selectors.rolls import RollBasics, declared_basics, rolled_basics


class OptionView(TypedDict):
    key: str
    text: str


class MenuView(TypedDict):
    count: int
    at_most: bool
    options: list[OptionView]


class ChoiceView(TypedDict):
    chooser: str
    ask: str
    # The picks all come from one of these.
    menus: list[MenuView]


class OutcomeView(TypedDict):
    outcome: str
    text: str
    choices: list[ChoiceView]


class MoveView(TypedDict):
    # Custom moves alone have an id.
    id: str | None
    key: str
    name: str
    trigger: str
    page: int | None
    outcomes: list[OutcomeView]


class RollView(RollBasics):
    choice: ChoiceView | None


class DeclaredRolls(TypedDict):
    rolls: list[RollView]


def choice_view(choice: Choice) -> ChoiceView:
    return ChoiceView(
        chooser=choice.chooser,
        ask=worded(choice.ask),
        menus=[
            MenuView(
                count=menu.count,
                at_most=menu.at_most,
                options=[OptionView(key=option.key, text=worded(option.text)) for option in menu.options],
            )
            for menu in choice.menus
        ],
    )


def move_view(move: Move, custom_id: str | None = None) -> MoveView:
    outcomes = [
        OutcomeView(
            outcome=name,
            text=worded(move.outcomes[name].text),
            choices=list(map(choice_view, move.outcomes[name].choices)),
        )
        for name in OUTCOMES
    ]
    name, trigger = worded(move.name), worded(move.trigger)
    return MoveView(id=custom_id, key=move.key, name=name, trigger=trigger, page=move.page, outcomes=outcomes)


@presents(Roll)
def roll_view(sight: Sight, roll: Roll) -> RollView:
    if roll.rolled_at is None:
        reckoning = reckon_draft(sight, roll, reckon)
        move, tally = reckoning.move.key if reckoning.move else None, reckoning.tally
        return RollView(**declared_basics(sight, roll, move, tally, tally.odds), choice=None)
    prompt = roll.prompts.filter(kind="choice").first()
    choice = choice_view(rulebook.choices_of(roll)[prompt.data["step"]]) if prompt else None
    return RollView(**rolled_basics(roll, waits=bool(prompt)), choice=choice)


@reading("rolls/{roll}", game=GAME)
def read_roll(sight: Sight, *, roll: Roll) -> RollView:
    """A roll, and the choice that it is waiting on."""
    return roll_view(sight, roll)


@reading("rolls", game=GAME)
def read_declared_rolls(sight: Sight) -> DeclaredRolls:
    """The rolls that are being built. The log has those that have been made."""
    return DeclaredRolls(rolls=[roll_view(sight, roll) for roll in drafts(sight)])
