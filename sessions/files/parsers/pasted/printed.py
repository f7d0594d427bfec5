"""Text copied from our own printed character, whose labels have no colons and may stand after what they label."""

import re
from collections.abc import Iterator

from sessions.files.parsers.pasted.lines import Line
from sessions.files.parsers.reading import GAME_NAMES

MASTHEAD = re.compile(rf"(?:{'|'.join(GAME_NAMES.values())}) · .*", re.IGNORECASE)
# Their dots are drawn, so they aren't copied.
TRACKS = re.compile(r"(?>(?:(?:attention|fade or crack|fade|crack|strike) ?)+)", re.IGNORECASE)
HEAD = re.compile(r"(mythos|logos|mist|extra|crew|theme)(?: · .*)?", re.IGNORECASE)
LIVES = re.compile(r"(mythos|logos)(?: (.*?))??(?: (?-i:LOGOS)(?: (.*))?)?", re.IGNORECASE)
MOTIVATION = re.compile(r"(mystery or identity|mystery|identity|directive)(?: (.*))?", re.IGNORECASE)
TICK = re.compile(r"(?:(.*) )?(WEAKNESS|BURNT)|(weakness|burnt)")
BOXES = ("statuses", "story tags", "notes")
UNREAD = re.compile(r"(?:CLUES|JUICE|NEMESES|BUILD-UP|HELP AND HURT)\b.*|Clues|Juice|Nemeses|Build-up|Help and Hurt")


def is_printed(lines: list[Line]) -> bool:
    """A theme's kind, perhaps its title, and then tracks that have no marks."""
    return any(_begins_theme(lines, index) for index in range(len(lines)))


def _begins_theme(lines: list[Line], index: int) -> bool:
    if not HEAD.fullmatch(lines[index].text):
        return False
    below = [line.text for line in lines[index + 1 : index + 3]]
    return any(map(TRACKS.fullmatch, below)) and not HEAD.fullmatch(below[0])


def as_labelled(lines: list[Line]) -> Iterator[Line]:
    """What can't be told apart without its type, such as an improvement's name and its text, is set aside."""
    top = next((index + 1 for index, line in enumerate(lines[:6]) if MASTHEAD.fullmatch(line.text)), 0)
    yield from (line._replace(aside=True) for line in lines[:top])
    part: list[Line] = []
    read = _facts
    for index, line in enumerate(lines[top:], top):
        themed, boxed = _begins_theme(lines, index), line.text.lower() in BOXES and line.text[0].isupper()
        # A title, or a line of the notes, may be any of these words.
        any_words = read is _notes or (read is _theme and len(part) == 1)
        if themed or ((boxed or UNREAD.fullmatch(line.text)) and not any_words):
            yield from read(part)
            box = _notes if line.text.lower() == "notes" else _holdings
            part, read = [], _theme if themed else box if boxed else _unread
        part.append(line)
    yield from read(part)


def _facts(lines: list[Line]) -> Iterator[Line]:
    for line in lines:
        if lives := LIVES.fullmatch(line.text):
            yield line._replace(text=f"{lives[1]}: {lives[2] or ''}".strip())
            if lives[3]:
                yield line._replace(text=f"Logos: {lives[3]}")
        else:
            yield line


def _theme(lines: list[Line]) -> Iterator[Line]:
    head, *rest = lines
    if head.text.lower() == "theme":
        yield from _unread(lines)
        return
    kind, book, *more = (*head.text.split(" · "), "")
    nascent = "nascent" in (each.lower() for each in (book, *more))
    yield head._replace(text=f"{kind} theme", after_gap=True)
    if book and book.lower() != "nascent":
        yield head._replace(text=f"Themebook: {book}")
    if nascent:
        yield head._replace(aside=True)
    if not TRACKS.fullmatch(rest[0].text):
        title = rest.pop(0)
        yield title._replace(text=f"Title: {title.text}")
    yield from _theme_parts(rest)


def _theme_parts(lines: list[Line]) -> Iterator[Line]:
    ticks = [TICK.fullmatch(line.text) for line in lines]
    last = max((index for index, tick in enumerate(ticks) if tick and tick[0].lower().endswith("weakness")), default=0)
    # On paper a tick is beside its tag, and on the screen it is copied as the next line.
    beside = any(tick and tick[1] for tick in ticks)
    for index, (line, tick, after) in enumerate(zip(lines, ticks, [*ticks[1:], None], strict=True)):
        if TRACKS.fullmatch(line.text) or 0 < last < index:
            yield line._replace(aside=True)
        elif index < 3 and (motivation := MOTIVATION.fullmatch(line.text)):
            yield from [line._replace(text=f"{motivation[1]}: {motivation[2]}")] if motivation[2] else []
        elif tick and tick[1]:
            yield _tag(line, tick[1], tick[2])
        elif not tick:
            yield _tag(line, line.text, after[0] if after and not beside else "")


def _tag(line: Line, name: str, tick: str) -> Line:
    return line._replace(text=f"• {name}" + f" ({tick.lower()})" * bool(tick))


def _holdings(lines: list[Line]) -> Iterator[Line]:
    for line in lines[1:]:
        text = line.text.rstrip(" •")
        yield line._replace(text=f"{lines[0].text}: {text}")
        if text != line.text:
            yield line._replace(aside=True)


def _notes(lines: list[Line]) -> Iterator[Line]:
    yield lines[0]._replace(text="Notes:")
    yield from lines[1:]


def _unread(lines: list[Line]) -> Iterator[Line]:
    return (line._replace(aside=True) for line in lines)
