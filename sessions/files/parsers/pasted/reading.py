"""One sheet while it is assembled, with what each of its lines was taken for."""

from collections.abc import Iterable
from itertools import groupby

from sessions.files.parsers.draft import Draft
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.excerpts import Excerpt, ExcerptLine, Role
from sessions.files.parsers.found import FoundSheet
from sessions.files.parsers.pasted.games import Kinds
from sessions.files.parsers.pasted.guesses import Guesses
from sessions.files.parsers.pasted.lines import Line
from sessions.files.parsers.words import gettext as _

NAMED_IN_A_WARNING = 8


class SheetReading:
    def __init__(self, draft: Draft, guesses: Guesses, written_name: str, kinds: Kinds) -> None:
        self.kinds = kinds
        self.draft, self.guesses, self.written_name = draft, guesses, written_name
        self.sheet, self.limits = draft.sheet, draft.limits
        self._roles: dict[int, Role] = {}
        self._unused: list[Line] = []

    def use(self, lines: Iterable[Line], role: Role) -> None:
        for line in lines:
            self._roles.setdefault(line.number, role)

    def leave(self, lines: Iterable[Line]) -> None:
        """They have no place on the sheet, and go to its notes."""
        for line in lines:
            self._roles[line.number] = "unused"
            self._unused.append(line)

    def set_field(self, name: str, text: str) -> None:
        length = self.limits.line_length if name in ("mythos", "logos") else self.limits.name_length
        labels = {"mythos": _("Mythos"), "logos": _("Logos"), "alias": _("Alias"), "pronouns": _("Pronouns")}
        setattr(self.sheet, name, self.draft.fit(" ".join(text.split()), length, quoted(labels[name])))

    def note(self, text: str, *, secret: bool = False) -> None:
        self.draft.note(text, secret=secret or "{" in text)

    def finish(self, rows: list[str], numbers: range) -> FoundSheet:
        if unused := sorted(self._unused, key=lambda line: line.number):
            self.note("".join("\n" * (1 + line.after_gap) + line.whole for line in unused).strip())
            where = _spans(sorted({line.number for line in unused}))
            self.draft.warn(_("what had no place on the sheet is in its notes. Lines: {numbers}.", numbers=where))
        sheet = self.draft.finish()
        sheet.excerpt = Excerpt(tuple(self._excerpt(rows, numbers)), self.guesses.take(numbers))
        return sheet

    def _excerpt(self, rows: list[str], numbers: range) -> Iterable[ExcerptLine]:
        role: Role = "heading"
        for number in numbers:
            text = rows[number - 1]
            if number in self._roles or any(map(str.isalnum, text)):
                # A line with no role of its own was joined to the one above, or is a table's heading.
                role = self._roles.get(number, role)
                yield ExcerptLine(number, text, role)
            else:
                role = "heading" if text.strip() else role
                yield ExcerptLine(number, text, "blank")


def _spans(numbers: list[int]) -> str:
    runs = [[number for _index, number in run] for _key, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(spans[:NAMED_IN_A_WARNING] + ["…"] * (len(spans) > NAMED_IN_A_WARNING))
