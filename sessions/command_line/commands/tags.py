"""Statuses and tags."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from moves.tags.services.burning import burn_tag, recover_tag
from moves.tags.services.incoming import aim_status
from moves.tags.services.reducing import edit_status, reduce_status, remove_status
from moves.tags.services.statuses import give_status
from sessions.command_line.names import Fit, matches
from sessions.command_line.offers import Offer, Step, command, step
from sessions.command_line.stage import ALL, Party, Stage
from sheets.models import Sheet, Spectrum, Status, Tag
from sheets.move_text import Written, read_effect
from sheets.notation import split_status, status_key
from sheets.services.themes import add_story_tag, edit_tag, remove_tag

HOLDERS = ("character", "crew", "danger", "person", "scene")
TAGS: dict[str, Any] = {"feature": "tags"}


def _spectrums(stage: Stage, sheet: Sheet, name: str) -> list[Spectrum]:
    """Those that a status may count against: the one of its name, or that it already counts against, or any."""
    if any(status_key(each.name) == status_key(name) for each in stage.parts(Status, [sheet]) if not each.hidden):
        return []
    spectrums = stage.parts(Spectrum, [sheet])
    return [each for each in spectrums if status_key(each.name) == status_key(name)] or spectrums


def _statuses(stage: Stage, party: Party, written: Written) -> Iterator[Offer]:
    given = {"name": written.name, "tier": written.tier, "duration": written.duration}
    choices = {sheet.id: _spectrums(stage, sheet, written.name) for sheet in party.sheets}

    def steps(against: str | None, **more: bool) -> list[Step]:
        """Each counts it against its spectrum of that name; with None, against the only one that it may."""
        found = []
        for sheet in party.sheets:
            spectrums = [each for each in choices[sheet.id] if against in (None, each.name)]
            spectrum = spectrums[0] if spectrums else None
            found.append(step(give_status, sheet=sheet, spectrum=spectrum, no_spectrum=not spectrum, **given, **more))
        return found

    title = party.titled(written.label)
    uncounted = _("{what}, against no spectrum").format(what=title)
    if any(len(each) > 1 for each in choices.values()):
        for name in dict.fromkeys(each.name for spectrums in choices.values() for each in spectrums):
            yield Offer(_("{what}, against {spectrum}").format(what=title, spectrum=name), party.fit, steps(name))
        yield Offer(uncounted, party.fit, steps(""))
        return
    variants = [Offer(_("Hidden from players"), steps=steps(None, hidden=True))]
    if any(choices.values()):
        variants.insert(0, Offer(_("Against no spectrum"), steps=steps("")))
    elif all(sheet.kind == "character" for sheet in party.sheets):
        aimed = [step(aim_status, targets=party.sheets, **given)]
        variants.insert(0, Offer(_("Aim it: they may Face Danger"), steps=aimed))
    yield Offer(title, party.fit, steps(None), variants=variants)


def _effects(stage: Stage, parties: list[Party], text: str) -> Iterator[Offer]:
    written = read_effect(text)
    for party in parties if written.name else ():
        if written.tier:
            yield from _statuses(stage, party, written)
            continue
        tag = {"name": written.name, "duration": written.duration}
        seen, hidden = ([step(add_story_tag, sheet=s, hidden=h, **tag) for s in party.sheets] for h in (False, True))
        variants = [Offer(_("Hidden from players"), steps=hidden)]
        yield Offer(party.titled(written.name), party.fit, seen, icon="plus", variants=variants)


@command(
    gettext_noop("{who} {status}"),
    gettext_lazy("Give a status"),
    example={"status": gettext_lazy("bruised-2")},
    kinds=HOLDERS,
    order=10,
    **TAGS,
)
def give(stage: Stage, who: str, status: str) -> Iterator[Offer]:
    if split_status(status)[1]:
        yield from _effects(stage, stage.parties(who), status)


@command(
    gettext_noop("all {status}"),
    gettext_lazy("Give everyone a status"),
    example={"status": gettext_lazy("wet-1")},
    order=11,
    **TAGS,
)
def give_everyone(stage: Stage, status: str) -> Iterator[Offer]:
    yield from give(stage, ALL, status)


@command(
    gettext_noop("+{text}"),
    gettext_lazy("Put a tag or a status on the scene"),
    example={"text": gettext_lazy("thick fog")},
    order=12,
    **TAGS,
)
def add_to_scene(stage: Stage, text: str) -> Iterator[Offer]:
    yield from _effects(stage, [Party(Fit(), [scene]) for scene in stage.present("scene")], text)


@command(
    gettext_noop("{who} +{text}"),
    gettext_lazy("Give a story tag"),
    example={"text": gettext_lazy("a crowbar")},
    kinds=HOLDERS,
    order=21,
    **TAGS,
)
def add(stage: Stage, who: str, text: str) -> Iterator[Offer]:
    yield from _effects(stage, stage.parties(who), text)


def _removals(stage: Stage, party: Party, thing: str) -> Iterator[Offer]:
    """One for each name, on all who have it: `all -wet` dries whoever is wet."""
    name, tiers = split_status(thing)
    statuses: dict[str, list[Status]] = {}
    for status in stage.parts(Status, party.sheets):
        statuses.setdefault(status_key(status.name), []).append(status)
    for fit, alike in matches(name, statuses.values(), lambda alike: [alike[0].name]):
        title = Party(fit, [each.sheet for each in alike]).titled(alike[0].name)
        gone = [step(remove_status, status=each) for each in alike]
        lowered = [step(reduce_status, status=each, tiers=1 if tiers is None else tiers) for each in alike]
        variants = [Offer(_("Only one tier"), steps=lowered)] if tiers is None else []
        yield Offer(title, party.fit.plus(fit), gone if tiers is None else lowered, icon="minus", variants=variants)
    tags: dict[str, list[Tag]] = {}
    for tag in (each for each in stage.parts(Tag, party.sheets) if each.kind == "story"):
        tags.setdefault(tag.name, []).append(tag)
    for fit, same in matches(thing, tags.values(), lambda same: [same[0].name]):
        # Of two crowbars, one goes.
        held = {tag.sheet: tag for tag in same}
        steps = [step(remove_tag, tag=tag) for tag in held.values()]
        yield Offer(Party(fit, list(held)).titled(same[0].name), party.fit.plus(fit), steps, icon="minus")


@command(
    gettext_noop("{who} -{thing}"),
    gettext_lazy("Take away a status or a story tag"),
    example={"thing": gettext_lazy("bruised")},
    kinds=HOLDERS,
    order=22,
    **TAGS,
)
def remove(stage: Stage, who: str, thing: str) -> Iterator[Offer]:
    for party in stage.parties(who):
        yield from _removals(stage, party, thing)


@command(
    gettext_noop("-{thing}"),
    gettext_lazy("Take one off the scene"),
    example={"thing": gettext_lazy("thick fog")},
    order=23,
    **TAGS,
)
def remove_from_scene(stage: Stage, thing: str) -> Iterator[Offer]:
    for scene in stage.present("scene"):
        yield from _removals(stage, Party(Fit(), [scene]), thing)


def _power_tags(stage: Stage, who: str, thing: str, *, burnt: bool) -> Iterator[Offer]:
    for party in stage.parties(who):
        tags = [each for each in stage.parts(Tag, party.sheets) if each.kind == "power" and each.burnt == burnt]
        for fit, tag in matches(thing, tags, lambda tag: [tag.name]):
            steps = [step(recover_tag if burnt else burn_tag, tag=tag)]
            yield Offer(Party(fit, [tag.sheet]).titled(tag.name), party.fit.plus(fit), steps, icon="flame")


@command(
    gettext_noop("{who} burns|burn {thing}"), gettext_lazy("Burn a power tag"), kinds=("character", "crew"), **TAGS
)
def burn(stage: Stage, who: str, thing: str) -> Iterator[Offer]:
    return _power_tags(stage, who, thing, burnt=False)


@command(
    gettext_noop("{who} recovers|recover {thing}"),
    gettext_lazy("Recover a burnt tag"),
    kinds=("character", "crew"),
    **TAGS,
)
def recover(stage: Stage, who: str, thing: str) -> Iterator[Offer]:
    return _power_tags(stage, who, thing, burnt=True)


@command(gettext_noop("reveal {thing}"), order=31, **TAGS)
def reveal_effect(stage: Stage, thing: str) -> Iterator[Offer]:
    effects: list[Status | Tag] = [*stage.parts(Status, stage.present()), *stage.parts(Tag, stage.present())]
    for fit, effect in matches(thing, (each for each in effects if each.hidden), lambda each: [each.name]):
        shown = {"tag" if isinstance(effect, Tag) else "status": effect, "hidden": False}
        steps = [step(edit_tag if isinstance(effect, Tag) else edit_status, **shown)]
        yield Offer(Party(fit, [effect.sheet]).titled(effect.name), fit, steps, icon="eye")
