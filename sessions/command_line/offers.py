"""Declaring a command. Its function takes the `Stage` and its form's slots, and yields whatever the line may mean.

    @command(gettext_noop("{who} leaves"), gettext_lazy("Take a danger out of play"), feature="tags")
    def leave(stage: Stage, who: str) -> Iterator[Offer]:
        for party in stage.parties(who, "danger"):
            yield Offer(party.name, party.fit, [step(dismiss_danger, danger=each) for each in party.sheets])

It changes nothing itself: an offer only names operations, whose own checks and sentences hold.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext

from campaigns.games import Feature, Game
from campaigns.models import Row
from campaigns.operations import Operation, operation_of
from campaigns.phrases import Wording
from sessions.command_line.names import Fit


class Step(NamedTuple):
    operation: Operation
    # As the API would be sent them.
    inputs: dict[str, Any]


def step(service: Callable[..., Any], **inputs: Any) -> Step:
    def plain(value: Any) -> Any:
        return list(map(plain, value)) if isinstance(value, list) else value.id if isinstance(value, Row) else value

    return Step(operation_of(service), {name: plain(value) for name, value in inputs.items() if value is not None})


@dataclass(frozen=True)
class Offer:
    title: str
    fit: Fit = Fit()  # noqa: RUF009
    steps: Sequence[Step] = ()
    # With no steps, it leads to a page, or to a dialog.
    url: str = ""
    dialog: bool = False
    about: str = ""
    # Or it only says why it can't be done.
    problem: str = ""
    icon: str = "zap"
    # Other ways to do the same. They are listed under it, and never taken unasked.
    variants: Sequence["Offer"] = ()


F = TypeVar("F", bound=Callable[..., Iterable[Offer]])


@dataclass(frozen=True)
class Command:
    # In English, from `gettext_noop`. See `grammar`.
    form: str
    offers: Callable[..., Iterable[Offer]]
    # What the suggestions say of it, and put in its slots. With no `about`, it isn't suggested.
    about: Wording = ""
    example: Mapping[str, Wording] = field(default_factory=dict)
    # The kinds of sheet that it is suggested for, if it has a `who`.
    kinds: tuple[str, ...] = ()
    order: int = 50
    game: str = ""
    feature: Feature | None = None

    @property
    def forms(self) -> list[str]:
        """English is always understood, so that a script's lines mean the same in any language."""
        return list(dict.fromkeys([gettext(self.form), self.form]))


COMMANDS: list[Command] = []
# The form of what only finds things.
NAME_ALONE = "{text}"


def command(form: str, about: Wording = "", **options: Any) -> Callable[[F], F]:
    """The options are those of `Command`."""

    def declare(offers: F) -> F:
        COMMANDS.append(Command(form, offers, about, **options))
        COMMANDS.sort(key=lambda each: each.order)
        return offers

    return declare


def commands_of(game: Game) -> list[Command]:
    return [each for each in COMMANDS if game.offers(each.game, each.feature)]
