"""One of a character's themes, while its parts are being found."""

import re

from sessions.files.parsers.found import FoundImprovement, FoundTheme, ThemeKind
from sessions.files.parsers.pasted.games import CITY_KINDS, LATER_THEMES
from sessions.files.parsers.pasted.lines import Line, is_ended
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.pasted.tags import items_in, read_tag
from sessions.files.parsers.pasted.theme_heads import BOOKS, Head, unquoted
from sessions.files.parsers.words import gettext as _

CROSSES = ("❌", "⛔", "🚫", "➖", "🔻", "✗", "✘")
IMPROVEMENT = re.compile(r"(.{1,120}?)(?:: | [-–—] )(.+)|(.{1,120}?) \((.+)\)\.?", re.DOTALL)


class ThemeDraft:
    def __init__(self, line: Line, head: Head, likely: ThemeKind | None, reading: SheetReading) -> None:
        self.head, self.found = head, FoundTheme(kind="logos")
        self.has_weakness = False
        self._line, self._likely, self._reading = line, likely, reading
        # Its power tags have plus signs, so a minus is a weakness.
        self._signed = False

    @property
    def begun(self) -> bool:
        return bool(self.found.tags or self.found.motivation)

    def takes(self, more: Head) -> bool:
        """Adds what another line says of the same theme. False if that line must begin the next."""
        head = self.head
        # Under its title, what stands beside a theme's kind is its type.
        if head.title and not head.kind and more.kind in LATER_THEMES and not more.book:
            more = Head(more.kind, book=more.title)
        if self.begun or (head.book and more.book) or (head.title and more.title):
            return False
        self.head = Head(more.kind or head.kind, more.book or head.book, more.title or head.title)
        return True

    def hint(self, word: str) -> None:
        self._likely = self._reading.kinds.by_word.get(word.lower(), self._likely)

    def set_motivation(self, text: str) -> None:
        draft = self._reading.draft
        self.found.motivation = draft.fit(unquoted(text), draft.limits.line_length, _("a Mystery or Identity"))

    def add_tags(self, items: list[str], line: Line, *, weak: bool = False) -> None:
        self._signed |= line.bullet == "+"
        weak = weak or line.bullet in CROSSES or (self._signed and line.bullet in ("-", "–", "−"))
        for item in items:
            if tag := read_tag(item, "weakness" if weak else "power", self._reading):
                self.found.tags.append(tag)
                self.has_weakness |= tag.kind == "weakness"
        self._reading.use([line], "tags")

    def add_improvements(self, text: str) -> None:
        draft, held = self._reading.draft, self.found.improvements
        if parts := IMPROVEMENT.fullmatch(text):
            written = [(parts[1] or parts[3], parts[2] or parts[4])]
        elif held and not held[-1].text and is_ended(text):
            written = [(held.pop().name, text)]
        else:
            written = [(name, "") for name in items_in(text)]
        for name, rule in written:
            rule = draft.fit(rule, draft.limits.text_length, _("an improvement"))
            held.append(FoundImprovement(name=draft.fit_name(name, _("an improvement's name")), text=rule))

    def finish(self) -> FoundTheme | None:
        """None if it was only a heading, such as "Mythos themes"."""
        head, found, draft = self.head, self.found, self._reading.draft
        if not (self.begun or head.book or head.title or found.improvements or found.attention or found.decay):
            return None
        kinds, in_city = self._reading.kinds.themes, self._reading.kinds is CITY_KINDS
        said = head.kind or (BOOKS.get(head.book.lower()) if in_city else None)
        likely = said or self._likely or ("mythos" if in_city and found.motivation.endswith("?") else kinds[0])
        about = head.title or head.book or found.motivation or next((tag.name for tag in found.tags), "")
        # The crew's theme is on the crew's sheet. A character's own copy can only be an Extra.
        found.kind = self._reading.guesses.choose(
            "theme", self._line.number, about, "extra" if likely == "crew" else likely, kinds, sure=said in kinds
        )
        # In the later games the title is the first power tag.
        title = head.title or next((tag.name for tag in found.tags if tag.kind == "power" and not in_city), "")
        found.title = draft.fit_name(title, _("a theme's title"))
        found.themebook = draft.fit_name(head.book, _("a themebook"))
        return found
