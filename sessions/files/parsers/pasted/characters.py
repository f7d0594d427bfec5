"""Assembles a character from its pieces: the fields of the sheet, and a theme for each run of a theme's parts."""

import re

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundBond, ThemeKind
from sessions.files.parsers.pasted.blocks import THEME_PARTS, Block
from sessions.files.parsers.pasted.bylines import split_byline
from sessions.files.parsers.pasted.labels import Topic
from sessions.files.parsers.pasted.lines import Line, is_ended, is_title
from sessions.files.parsers.pasted.pieces import Aside, Entry, Field, Piece, Plain, Title, pieces_of
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.pasted.tags import LETTER, add_holdings, items_in
from sessions.files.parsers.pasted.theme_heads import Head, theme_head
from sessions.files.parsers.pasted.theme_starts import head_in, is_motivation, is_tag
from sessions.files.parsers.pasted.themes import ThemeDraft
from sessions.files.parsers.pasted.tracks import tracks_in
from sessions.files.parsers.pasted.unwrapping import unwrapped

PROSE = ("description", "notes", "secrets")
OF_A_THEME = (*THEME_PARTS, "improvements")
HEADINGS = (*OF_A_THEME, *PROSE, "pronouns", "tags", "statuses", "overview")
LIVES = ("mythos", "logos")
POINTS = re.compile(r"(\D{1,100}?):? [(x]?([0-9]{1,2})\)?")
TAG_WORDS = 10
COLUMNS = dict.fromkeys(("attention", "improve", "upgrade"), "attention") | {
    "build_up": "build_up",
    "milestone": "milestone",
}
INITIALS: dict[str, tuple[Topic, str]] = {
    "Q": ("motivation", "Question"),
    "M": ("motivation", "Mystery"),
    "I": ("motivation", "Identity"),
    "P": ("power", "Power"),
    "W": ("weakness", "Weakness"),
}


def fill_character(block: Block, reading: SheetReading) -> None:
    # Read again, since "Attention 1 / Fade 0" is no row of spectrums here.
    pieces = pieces_of([line for piece in block.body for line in piece.lines], under_a_name=True)
    reading.leave(piece.line for piece in pieces if isinstance(piece, Aside))
    pieces = [piece for piece in pieces if not isinstance(piece, Aside)]
    _Assembly(unwrapped(list(map(_spelt_out, pieces, [None, *pieces]))), reading).run()


def _spelt_out(piece: Piece, before: Piece | None) -> Piece:
    """A label may be only its initial. Among tags, though, "I:" is the letter of a themebook's question."""
    initial, _colon, text = piece.line.text.partition(": ")
    among_tags = before is not None and (before.about == "power" or bool(LETTER.match(before.line.text)))
    if initial not in INITIALS or not text or (initial == "I" and among_tags):
        return piece
    return Field(piece.line, text, *INITIALS[initial])


def _is_short(text: str) -> bool:
    return len(text.partition(",")[0].split()) <= TAG_WORDS


def _is_named(piece: Piece) -> bool:
    """A single letter before a colon is that of a themebook's question."""
    return isinstance(piece, Entry) and len(piece.name) > 1


class _Assembly:
    """Each step takes a piece and says whether it had a use for it."""

    def __init__(self, pieces: list[Piece], reading: SheetReading) -> None:
        self.pieces, self.reading = pieces, reading
        self.themes: list[ThemeDraft] = []
        # The topic of the label above, which unlabelled lines fall under, and how many have.
        self.under, self.items = "", 0
        # The kind that a heading such as "Logos themes" gives to those below it.
        self.group: ThemeKind | None = None
        # Only then is the "A" of "A tin whistle" a question's letter.
        self.lettered = sum(bool(re.match(r"[B-J] \w", piece.line.text)) for piece in pieces) > 1

    @property
    def theme(self) -> ThemeDraft | None:
        return self.themes[-1] if self.themes else None

    def run(self) -> None:
        for before, piece, after in zip([None, *self.pieces], self.pieces, [*self.pieces[1:], None], strict=False):
            used = (
                self._tracks(piece)
                or self._bonds(piece)
                or self._life(piece, before, after)
                or self._byline(piece.line)
            )
            if not (
                used
                or self._head(piece, after)
                or (self._field(piece) if isinstance(piece, Field) else self._item(piece))
            ):
                self.reading.leave([piece.line])
        self.reading.sheet.themes += filter(None, (theme.finish() for theme in self.themes))

    def _enter(self, topic: str) -> None:
        self.under, self.items = topic, 0

    def _tracks(self, piece: Piece) -> bool:
        tracks, reading = tracks_in(piece.line.text), self.reading
        if not tracks or (not self.theme and set(tracks) != {"build_up"}):
            return False
        for word, count in tracks.items():
            column = COLUMNS.get(word, "decay")
            count = reading.draft.clamp(
                count, 0, getattr(reading.limits, column, reading.limits.decay), quoted(piece.line.text)
            )
            if self.theme and column != "build_up":
                setattr(self.theme.found, column, count)
                self.theme.hint(word)
            else:
                reading.sheet.build_up = count
        reading.use([piece.line], "field")
        self._enter("")
        return True

    def _bonds(self, piece: Piece) -> bool:
        side = piece.name.lower().removesuffix(" points") if isinstance(piece, Entry) else ""
        items = items_in(piece.text) if side in ("help", "hurt") else []
        points = [found for item in items if (found := POINTS.fullmatch(item))]
        if not points or len(points) < len(items):
            return False
        for found in points:
            bond = FoundBond(toward_name=found[1])
            setattr(bond, side, int(found[2]))
            self.reading.sheet.bonds.append(bond)
        self.reading.use([piece.line], "field")
        self._enter("")
        return True

    def _life(self, piece: Piece, before: Piece | None, after: Piece | None) -> bool:
        """The label "Mythos" says who the character is, unless a theme's parts come straight after it."""
        topic = piece.about
        if topic not in LIVES or getattr(self.reading.sheet, topic):
            return False
        if (head := theme_head(piece.line.text)) and head.certain:
            return False
        paired = any(other and other.about in LIVES and other.about != topic for other in (before, after))
        if not paired and after and (after.about in (*THEME_PARTS, "theme") or is_tag(after)):
            return False
        if not piece.text and (self.themes or not isinstance(after, Plain) or theme_head(after.text)):
            return False
        self.group = None if paired else topic
        self._enter(topic)
        self.reading.use([piece.line], "field")
        return not piece.text or self._item(piece)

    def _head(self, piece: Piece, after: Piece | None) -> bool:
        line, tags = piece.line, ""
        if (head := head_in(piece, after, self.theme, self.under, grouped=bool(self.group))) is None:
            return False
        # All on one line: "Expression: loud, clear, true".
        if head.title.count(",") > 1 and not is_title(head.title.replace(",", "")) and ": " in line.text:
            start, _colon, tags = line.text.rpartition(": ")
            head = theme_head(start) or Head(title=start)
        if head.kind and not (head.book or head.title) and (line.level or "themes" in line.text.lower()):
            self.group = head.kind
        head = head._replace(title=head.title.removesuffix(".")) if head.title.count(".") == 1 else head
        if not (self.theme and self.theme.takes(head)):
            self._begin_theme(line, head)
        self.reading.use([line], "theme")
        self._enter("")
        self.themes[-1].add_tags(items_in(tags), line)
        return True

    def _begin_theme(self, line: Line, head: Head) -> ThemeDraft:
        self.themes.append(theme := ThemeDraft(line, head, self.group, self.reading))
        return theme

    def _field(self, piece: Field) -> bool:
        theme, topic = self.theme, piece.topic
        if topic == "name":
            return piece.text in ("", self.reading.sheet.name, self.reading.written_name)
        if topic in OF_A_THEME:
            # A part that the theme already has begins another, which has no line of its own.
            had = theme and {"motivation": theme.found.motivation, "power": theme.has_weakness}.get(topic)
            theme = theme if theme and not had else self._begin_theme(piece.line, Head())
            theme.hint(piece.english)
        elif piece.english.lower() == "tags" and theme and not theme.found.tags:
            topic = "power"
        self._enter(topic)
        if topic in HEADINGS and not piece.text:
            self.reading.use([piece.line], "heading")
            return True
        return self._item(piece)

    def _item(self, piece: Piece) -> bool:
        """What a label labels, on its line or under it."""
        line, reading, theme = piece.line, self.reading, self.theme
        if isinstance(piece, Field):
            text, items = piece.text, items_in(piece.text)
        else:
            self._end_list_at(piece)
            text = re.sub(r"^[A-J] (?=\w)", "", line.text) if self.lettered else line.text
            items = [text] if line.bullet or LETTER.match(text) else items_in(text)
        self.items += 1
        match under := self.under or (_unlabelled_topic(piece, theme) if theme else ""):
            case "power" | "weakness" if theme:
                self.under = under
                theme.add_tags(items, line, weak=under == "weakness")
            case "motivation" if theme:
                theme.set_motivation(text)
                self._enter("")
            case "improvements" if theme:
                theme.add_improvements(text)
            case "mythos" | "logos" | "pronouns" if not getattr(reading.sheet, under):
                reading.set_field(under, text)
                self._enter("")
            case "tags" | "statuses":
                reading.use([line], "tags")
                return add_holdings(items, reading, statuses=under == "statuses")
            case "description" | "notes" | "secrets":
                reading.note(line.whole, secret=under == "secrets")
            case _:
                return False
        reading.use([line], "field")
        return True

    def _byline(self, line: Line) -> bool:
        sheet, (rest, pronouns, mythos) = self.reading.sheet, split_byline(line.text)
        if rest or self.themes or (pronouns and sheet.pronouns) or (mythos and sheet.mythos):
            return False
        sheet.pronouns, sheet.mythos = pronouns or sheet.pronouns, mythos or sheet.mythos
        self.reading.use([line], "field")
        return True

    def _end_list_at(self, piece: Piece) -> None:
        line = piece.line
        if isinstance(piece, Title):
            ends = self.under != "improvements" or self.items > 0
        elif self.under in (*PROSE, "unknown") or line.bullet:
            ends = False
        elif self.under == "improvements":
            ends = self.items > 0 and line.after_gap
        else:
            ends = _is_named(piece) or (self.items > 0 and (line.after_gap or not _is_short(line.text)))
        if ends:
            self._enter("unknown" if isinstance(piece, Title) or not piece.text else "")


def _unlabelled_topic(piece: Piece, theme: ThemeDraft) -> str:
    text = piece.line.text
    if not theme.found.motivation and is_motivation(text):
        return "motivation"
    if _is_named(piece) or theme.has_weakness:
        return ""
    if piece.line.bullet or LETTER.match(text) or (_is_short(text) and not is_ended(text.rstrip(")]"))):
        return "power"
    return "motivation" if not theme.begun and len(text.split()) <= 2 * TAG_WORDS else ""
