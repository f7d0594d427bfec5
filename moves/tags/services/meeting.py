"""What a status would meet on a sheet, for those who must ask before it lands."""

from moves.tags.blows import Blow
from sheets.models import Sheet, Status


def namesake(sheet: Sheet, blow: Blow) -> Status | None:
    """The status that it would join by its name alone."""
    coming = Status(sheet=sheet, name=blow.name, hidden=blow.hidden, readers=list(blow.readers))
    return next(iter(coming.matches()), None)


def counts_against(status: Status, blow: Blow) -> bool:
    return status.stance == ("detrimental" if blow.helpful else "helpful")
