"""What games with tags keep in JSON columns."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict

from django.utils.translation import gettext as _

from campaigns.stored import Misfit, holds, require_one_of, rule
from moves.models import Prompt, Roll
from moves.tags.blows import Blow
from moves.tags.selectors.prompts import PROMPT_KINDS


class Faced(TypedDict):
    blow: Blow
    source: NotRequired[str | None]
    counter: NotRequired[bool]


class Aimed(Faced):
    source_name: str


class Reminding(TypedDict):
    about: str


holds(Prompt, kind="incoming", data=Aimed)
holds(Prompt, kind="spectrum", data=Aimed)


@rule(Roll)
def _roll_is_whole(roll: Roll, find: Callable[[str], Any]) -> None:
    if bool(roll.rolled_at) != bool(roll.result):
        raise Misfit("result", _("a roll has one if it has a “rolled_at”, and not otherwise."))


@rule(Prompt)
def _prompt_is_known(prompt: Prompt, find: Callable[[str], Any]) -> None:
    require_one_of("kind", prompt.kind, PROMPT_KINDS)
