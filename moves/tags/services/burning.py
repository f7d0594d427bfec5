"""Burning and recovering tags."""

from campaigns.errors import NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from sheets.models import Sheet, Tag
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
