"""Burning and recovering tags, and marking Attention."""

from campaigns.errors import NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.city_of_mist.rules.growth import attended
from moves.city_of_mist.services.tracks import MOST_DUE, growth_of, remind
from sheets.models import Sheet, Tag, Theme
from sheets.permissions import require_edit, require_removable


def burn(act: Act, tag: Tag, why: str = "") -> None:
    """A power tag stays, burnt; a story tag leaves play."""
    if tag.kind == "weakness":
        raise NotAllowed("Weakness tags never burn.")
    if tag.burnt:
        raise NotAllowed(f"“{tag.name}” is already burnt.", code="burnt")
    act.say(f"{tag.sheet.shown_name}'s “{tag.name}” burns{f': {why}' if why else ''}.", tag)
    if tag.kind == "power":
        act.update(tag, burnt=True)
    else:
        act.delete(tag)


@operation("POST tags/{tag}/burn", kind="tag")
def burn_tag(act: Act, *, tag: Tag) -> Sheet:
    """Burn a tag, outside a roll."""
    require_removable(act, tag)
    burn(act, tag)
    return tag.sheet


@operation("POST tags/{tag}/recover", kind="tag")
def recover_tag(act: Act, *, tag: Tag) -> Sheet:
    """Recover a burnt power tag."""
    require_edit(act, tag.sheet)
    if not tag.burnt:
        raise NotAllowed(f"“{tag.name}” isn't burnt.")
    act.update(tag, burnt=False)
    act.say(f"{tag.sheet.shown_name} recovers “{tag.name}”.", tag)
    return tag.sheet


def mark_attention(act: Act, theme: Theme) -> None:
    """The third clears the track and earns an improvement. A nascent theme earns a tag with the first, too."""
    before = growth_of(theme)
    after = attended(before)
    act.say(f"{theme.label} gains Attention.", theme)
    act.update(theme, attention=after.attention)
    if after.due > before.due:
        act.update(theme, improvements_due=min(after.due, MOST_DUE))
        act.say(f"That fills its track, and earns {'a power tag' if after.tags_only else 'an improvement'}.", theme)
    elif after.second_tag_earned and not before.second_tag_earned:
        act.say("It is nascent, so that earns its second power tag.", theme)
    else:
        return
    remind(act, "improvement", theme.sheet, theme.id)
