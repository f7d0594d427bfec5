"""What an import would write, worked out without writing it. A preview shows this, and the import carries it out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from campaigns.errors import NotAllowed
from campaigns.models import TEXT_LENGTH, Row, Seat
from campaigns.operations.act import Act
from campaigns.routes import route
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundSheet
from sheets.models import Case, Sheet, Themebook

R = TypeVar("R", bound=Row)
# Every other write to the server may be waiting for this one, and later for its undo.
MOST_ROWS = 5000


@dataclass
class Plan:
    """Its warnings can name secrets: they go to the importer, and not to the log."""

    seat: Seat
    warnings: list[str]
    sheets: list[Sheet] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    themebooks: list[Themebook] = field(default_factory=list)
    ladders: int = 0
    # What each sheet from another tool was read as, by its id.
    sources: dict[str, FoundSheet] = field(default_factory=dict)
    # The columns of a `Portrait`, by the file of the picture.
    pictures: dict[bytes, dict[str, bytes]] = field(default_factory=dict)
    # The sheets that other files of the same import will make.
    beside: list[Sheet] = field(default_factory=list)
    made: list[Row] = field(default_factory=list)
    deleted: list[Row] = field(default_factory=list)
    # Whatever else must be written.
    steps: list[Callable[[Act], object]] = field(default_factory=list)

    @property
    def url(self) -> str:
        """Where a page goes once it is made: to the case that it made or added to, or else to its first sheet."""
        case_id = next((each.id for each in self.cases), None) or next(
            filter(None, (each.case_id for each in self.sheets)), None
        )
        return (
            route("case_page", self.seat.campaign_id, case_id)
            if case_id
            else next((each.url for each in self.sheets), "")
        )

    def add(self, model: type[R], **values: Any) -> R:
        self.made.append(row := model(campaign_id=self.seat.campaign_id, **values))
        return row

    def take_in(self, other: "Plan") -> None:
        for part in ("warnings", "sheets", "cases", "themebooks", "made", "deleted", "steps"):
            getattr(self, part).extend(getattr(other, part))

    def new_sheet(self, **values: Any) -> Sheet:
        """A danger waits in the library. A character is its importer's, or free to be claimed."""
        if values["kind"] == "danger":
            values |= {"hidden": True, "in_library": True}
        self.sheets.append(sheet := self.add(Sheet, **values, owner_id=self.seat.id if self.seat.is_player else None))
        return sheet

    def edit(self, sheet: Sheet, column: str, value: str) -> None:
        setattr(sheet, column, value)
        if not sheet._state.adding:
            self.steps.append(lambda act: act.update(act.find(Sheet, sheet.id), **{column: value}))

    def warn(self, sheet: Sheet, message: str, **params: object) -> None:
        self.warnings.append(f"{quoted(sheet.name)}: {message.format(**params)}")

    def note(self, sheet: Sheet, text: str, column: str = "notes") -> None:
        joined = "\n\n".join(filter(None, (getattr(sheet, column), text)))
        if len(joined) > TEXT_LENGTH:
            message = _(
                "The notes of {name} would be longer than the limit of {most:,} characters. "
                "Shorten them, and try again."
            )
            raise NotAllowed(message.format(name=quoted(sheet.name), most=TEXT_LENGTH), code="limit")
        self.edit(sheet, column, joined)

    def parts(self, model: Any, sheet: Sheet) -> list[Any]:
        """Those that the sheet will have."""
        held = [each for each in model.objects.filter(sheet_id=sheet.id) if each not in self.deleted]
        return held + [each for each in self.made if isinstance(each, model) and each.sheet_id == sheet.id]


def require_few(rows: int) -> None:
    if rows > MOST_ROWS:
        message = _(
            "This holds {count:,} sheets and things on them, and one import takes at most {most:,}. Split the file."
        )
        raise NotAllowed(message.format(count=rows, most=MOST_ROWS), code="limit")
