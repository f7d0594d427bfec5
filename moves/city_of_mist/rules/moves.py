"""What a move is made of. A new move is a new value of these types."""

from dataclasses import dataclass, field
from typing import Literal

from campaigns.phrases import _


class Effect:
    """Something that a move does to the sheets."""


@dataclass(frozen=True)
class Clues(Effect):
    # None is P: the roll's Power, but at least 1.
    amount: int | None = None


@dataclass(frozen=True)
class Juice(Effect):
    amount: int | None = None
    at_least: int = 1
    improvements: bool = False
    special: bool = False


@dataclass(frozen=True)
class Give(Effect):
    """A status. `others` are the further targets that the chooser names."""

    to: Literal["target", "self", "others"] = "target"
    tier: int | None = None
    plus: int = 0
    duration: str = "ongoing"
    # With no chance to Face Danger.
    outright: bool = False
    helpful: bool = False
    # It takes the second name that the roller gave.
    second: bool = False
    most_others: int | None = None


@dataclass(frozen=True)
class Harder(Effect):
    """Raises the status that the target is given."""

    tiers: int


@dataclass(frozen=True)
class Counter(Effect):
    """The target may answer with a status, unless the roller has a `Guard`."""


@dataclass(frozen=True)
class Guard(Effect):
    pass


@dataclass(frozen=True)
class Withstand(Effect):
    """The status being faced lands, this many tiers lower. None keeps all of it off."""

    tiers: int | None


@dataclass(frozen=True)
class Reflect(Effect):
    """The status being faced goes to whoever gave it, at its original tier."""


@dataclass(frozen=True)
class Option:
    key: str
    text: str
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Menu:
    count: int
    options: tuple[Option, ...]
    # Picking fewer is allowed.
    at_most: bool = False


@dataclass(frozen=True)
class Choice:
    """A question for one person. Their picks all come from one of its menus; with no menu, they only give names."""

    chooser: Literal["roller", "mc", "target"]
    ask: str
    menus: tuple[Menu, ...] = ()
    # These happen when it is answered, whatever is picked.
    effects: tuple[Effect, ...] = ()

    def every_effect(self) -> list[Effect]:
        return [*self.effects, *(each for menu in self.menus for option in menu.options for each in option.effects)]


@dataclass(frozen=True)
class Outcome:
    text: str
    # These happen with the roll.
    effects: tuple[Effect, ...] = ()
    # Asked one after another.
    choices: tuple[Choice, ...] = ()
    # For the log, if `text` says “you”: the whole table reads that, and only one of them rolled.
    told: str = ""


@dataclass(frozen=True)
class Move:
    key: str
    name: str
    trigger: str
    outcomes: dict[str, Outcome] = field(hash=False)
    # What fits on a phone's button.
    short: str = ""
    # In the Player's Guide.
    page: int | None = None
    # It adds the number of themes of this kind in place of tags and statuses.
    counts_themes: str = ""
    # What its statuses are called when nobody types a name.
    status: str = _("affected")
    second_status: str = ""

    @property
    def faces_a_status(self) -> bool:
        return any(isinstance(each, Withstand) for outcome in self.outcomes.values() for each in outcome.effects)
