"""What City of Mist's rolls and Clues ask."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.wording import worded
from moves.city_of_mist.rules.moves import Give, Reflect
from moves.city_of_mist.rules.resolving import settle
from moves.city_of_mist.rules.stacking import TOP_TIER
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.rolls import choice_view
from moves.models import Prompt
from moves.tags.selectors.prompts import name_in_play, prompt_kind, sheet_in_play, stackable
from sheets.models import Finding


@prompt_kind("choice", "city_of_mist/prompts.html#choice")
def _choice(sight: Sight, prompt: Prompt) -> dict[str, Any]:
    assert prompt.roll
    move, step = rulebook.move_of(prompt.roll), prompt.data["step"]
    choices = rulebook.choices_of(prompt.roll)
    effects = [effect for choice in choices[step:] for effect in choice.every_effect()]
    gives = [effect for effect in effects if isinstance(effect, Give)]
    first = next(iter(settle(sorted(gives, key=lambda give: give.second), prompt.roll.result["p"])), None)
    second = next((give for give in gives if give.second), None)
    target = sheet_in_play(sight, prompt.data["target"])
    aimed = any(isinstance(effect, Reflect) or getattr(effect, "to", "") == "target" for effect in effects)
    return {
        **choice_view(choices[step]),
        "move": worded(move.name),
        "move_key": move.key,
        "outcome": prompt.roll.result["outcome"],
        "roller": name_in_play(sight, prompt.roll.sheet_id),
        "target": {"id": target["id"], "name": target["name"]} if target else None,
        "status": prompt.data["status"] or worded(move.status),
        "tier": min(first.tier or 0, TOP_TIER) if isinstance(first, Give) else None,
        "takes_status": step == 0 and bool(gives),
        "takes_second_status": step == 0 and bool(second),
        "second_for": second and ("target" if second.to == "target" else "boon" if second.helpful else "cost"),
        "takes_target": step == 0 and aimed,
        "takes_targets": step == 0 and any(effect.to == "others" for effect in gives),
        "statuses": stackable(target) if step == 0 and aimed else [],
    }


@prompt_kind("counter", "city_of_mist/prompts.html#counter")
def _counter(sight: Sight, prompt: Prompt) -> dict[str, Any]:
    assert prompt.roll
    victim, known = sheet_in_play(sight, prompt.roll.sheet_id), prompt.data["known"]
    return {
        "victim": victim["name"] if victim else "",
        "striker": prompt.sheet.shown_name if known else _("The target"),
        "by_power": known and prompt.sheet.kind == "character",
        "size": prompt.sheet.collective_size if sight.seat.sees_secrets else 0,
    }


@prompt_kind("question", "city_of_mist/prompts.html#question")
def _question(sight: Sight, prompt: Prompt) -> dict[str, Any] | None:
    finding = next(iter(sight.rows(Finding, id=prompt.data["finding"])), None)
    if finding is None:
        return None
    return {
        "finding": finding.id,
        "asker": finding.asker,
        "question": finding.question,
        "method": finding.method,
        "source": finding.source,
        "private": finding.private,
    }
