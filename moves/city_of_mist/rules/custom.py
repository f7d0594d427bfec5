"""Turns what the MC wrote in the form into a move like any other."""

from dataclasses import replace
from typing import Any

from campaigns.phrases import _
from campaigns.phrases import with_full_stop as with_full_stop
from moves.city_of_mist.rules.catalogue import MISS
from moves.city_of_mist.rules.moves import Choice, Clues, Effect, Give, Harder, Juice, Menu, Move, Option, Outcome

EFFECTS: dict[str, tuple[str, Effect]] = {
    "clues": (_("Clues equal to Power"), Clues()),
    "clue": (_("1 Clue"), Clues(1)),
    "juice": (_("Juice equal to Power"), Juice()),
    "one-juice": (_("1 Juice"), Juice(1)),
    "status": (_("a status for the target, of tier Power"), Give()),
    "harder": (_("+1 tier on the target's status"), Harder(1)),
    "boon": (_("a helpful status for the roller, of tier Power"), Give("self", outright=True, helpful=True)),
    "cost": (_("a tier-2 status for the roller"), Give("self", tier=2, outright=True)),
}


def _effects(part: dict[str, Any]) -> tuple[Effect, ...]:
    return (EFFECTS[part["effect"]][1],) if part.get("effect") else ()


def _named_apart(parts: list[tuple[Effect, ...]]) -> list[tuple[Effect, ...]]:
    """Where several statuses can land, the roller's own takes the second name. Of two of theirs, the cost does."""
    gives = {effect for part in parts for effect in part if isinstance(effect, Give)}
    own = min((give for give in gives if give.to == "self"), key=lambda give: give.helpful, default=None)
    if own is None or len(gives) < 2:
        return parts
    return [tuple(replace(own, second=True) if effect == own else effect for effect in part) for part in parts]


def _outcome(written: dict[str, Any], options: tuple[Option, ...]) -> Outcome:
    options = options if written.get("pick") else ()
    effects, *theirs = _named_apart([_effects(written), *(option.effects for option in options)])
    options = tuple(replace(option, effects=some) for option, some in zip(options, theirs, strict=True))
    # A status waits for its name and its target; Clues and Juice need no question.
    waiting = tuple(effect for effect in effects if isinstance(effect, Give | Harder))
    count = min(written.get("pick", 0), len(options))
    menus = (Menu(count, options),) if count else ()
    choice = Choice(written.get("chooser", "roller"), _("Pick") if menus else _("Name the status"), menus, waiting)
    return Outcome(written.get("text", ""), () if waiting else effects, (choice,) if menus or waiting else ())


def custom_move(key: str, name: str, trigger: str, outcomes: dict[str, Any], options: list[dict[str, Any]]) -> Move:
    """Options are keyed by their place: 1, 2, 3. With no Dynamite outcome, a 12 is a 10+."""
    menu = tuple(Option(str(place), each["text"], _effects(each)) for place, each in enumerate(options, 1))
    built = {outcome: _outcome(written, menu) for outcome, written in outcomes.items()}
    built = {"miss": MISS, "partial": Outcome(_("It works, at a cost.")), "success": Outcome(_("It works."))} | built
    second = (
        _("strained") if any(part.get("effect") == "cost" for part in [*outcomes.values(), *options]) else _("ready")
    )
    return Move(key, name, trigger, {"dynamite": built["success"]} | built, short=name, second_status=second)
