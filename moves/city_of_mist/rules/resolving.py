"""From a choice and its picks to effects with their numbers filled in."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from campaigns.phrases import _
from moves.city_of_mist.rules.moves import Choice, Clues, Counter, Effect, Give, Guard, Harder, Juice, Option


class IllegalPicks(ValueError):
    """Its `message` is a phrase to translate, and then fill in with its `params`."""

    def __init__(self, message: str, **params: object) -> None:
        super().__init__(message.format(**params) if params else message)
        self.message, self.params = message, params


def picked(choice: Choice, keys: Sequence[str]) -> list[Option]:
    """The options that these keys name, if they are a legal answer."""
    if not choice.menus:
        if keys:
            raise IllegalPicks(_("There is nothing to pick here."))
        return []
    if len(set(keys)) < len(keys):
        raise IllegalPicks(_("An option can be picked only once."))
    for menu in choice.menus:
        options = [option for option in menu.options if option.key in keys]
        if not keys and not menu.at_most and menu.count == len(menu.options):
            return list(menu.options)
        if len(options) == len(keys) and (len(keys) == menu.count or (menu.at_most and len(keys) < menu.count)):
            return options
    known = [option.key for menu in choice.menus for option in menu.options]
    if set(keys) - set(known):
        raise IllegalPicks(_("The options here are: {keys}."), keys=", ".join(known))
    first, *others = choice.menus
    if others:
        either = _("Pick exactly {count} from the first list, or exactly {other} from the second.")
        raise IllegalPicks(either, count=first.count, other=others[0].count)
    if first.at_most:
        raise IllegalPicks(_("Pick up to {count} of the options."), count=first.count)
    raise IllegalPicks(_("Pick exactly {count} of the options."), count=first.count)


def settle(effects: Iterable[Effect], p: int) -> list[Effect]:
    """Put P wherever it is meant, and fold `Harder` and `Guard` into the effects that they change."""
    effects = list(effects)
    harder = sum(effect.tiers for effect in effects if isinstance(effect, Harder))
    guarded = any(isinstance(effect, Guard) for effect in effects)
    settled: list[Effect] = []
    for effect in effects:
        match effect:
            case Harder() | Guard():
                continue
            case Counter() if guarded:
                continue
            case Clues(amount=None):
                effect = Clues(p)
            case Juice(amount=None):
                effect = replace(effect, amount=max(p, effect.at_least))
            case Give():
                tier = (effect.tier or p) + effect.plus + (harder if effect.to == "target" else 0)
                effect = replace(effect, tier=tier, plus=0)
        settled.append(effect)
    return settled


def consequences(choice: Choice, options: list[Option], p: int) -> list[Effect]:
    effects = [*choice.effects, *(effect for option in options for effect in option.effects)]
    # The answer to a blow comes after the blow.
    return settle(sorted(effects, key=lambda effect: isinstance(effect, Counter)), p)
