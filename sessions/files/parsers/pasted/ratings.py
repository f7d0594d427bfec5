"""A danger's stars, however they were typed or came out of a PDF."""

import re
from typing import NamedTuple

from sessions.files.parsers.pasted.lines import is_title

# The last two are where symbol fonts keep theirs.
STARS = "★⭐✭✮✯✪🌟\uf0ab\uf079"
ALONE = r"(?<![^ (\[+])"
GLYPHS = rf"(?<![{STARS}☆])[{STARS}☆](?>(?: ?[{STARS}☆]){{0,40}})"
# Copied without its font, a star is whichever letter the font drew it for.
LETTERS = r"y{1,10}+|H{2,10}+|«{1,10}+|(?P<letter>[a-hj-wz])(?>(?P=letter){1,9})"
RATING = re.compile(
    r"(?:[(\[] ?)?(?P<plus>\+ ?)?(?:"
    rf"{ALONE}(?:(?i:(?:danger )?rating):? ?|[{STARS}] ?[x×]? ?)(?P<after>[0-9]{{1,2}})(?: stars?)?"
    rf"|{ALONE}(?P<before>[0-9]{{1,2}})(?:[ -](?i:stars?)|[{STARS}*])"
    rf"|(?:(?i:(?:danger )?rating):? ?)?(?P<marks>{GLYPHS}|{ALONE}\*++)|{ALONE}(?P<letters>{LETTERS})"
    r")(?: ?[)\]])?$"
)
# Most lines end in nothing of the kind, and this says so far sooner.
MAY_BE_RATED = re.compile(rf"(?:(?<!-)[0-9]|[{STARS}☆*y«]|(?i:stars?)|([a-zH])\1)(?: ?[)\]])?$")
EXTRA = re.compile(
    rf" ?\( ?\+ ?([{STARS}*y]{{1,10}}+|[1-9])(?P<condition>(?<=[{STARS}]) [^()]{{1,60}}+)? ?\)$"
    rf"|(?<=[{STARS}*y]) ?\+ ?(?P<bare>[{STARS}*y]{{1,10}}+)$"
)
LEADING = re.compile(rf"(\+ ?)?({GLYPHS})(?: ?\(?\+ ?([{STARS}]{{1,10}}+)\)?)? ?")
POWER_SET = re.compile(r"^(?:mythos )?power set: | \((?:mythos )?power set\)?$", re.IGNORECASE)
NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
LONGEST = 120


class Rating(NamedTuple):
    stars: int
    # What its Mythos, or an option, would add.
    extra: int = 0
    # "+★★" is a power set, which is added to other dangers.
    added: bool = False
    # Real stars, which nothing else looks like.
    sure: bool = True
    # When the extra stars count, as in "(+★ with its Mythos)".
    condition: str = ""


def split_rating(text: str) -> tuple[str, Rating | None]:
    """A name without its stars, and what they say."""
    extra = EXTRA.search(text, max(0, len(text) - LONGEST)) if "+" in text else None
    condition = (extra["condition"] or "") if extra else ""
    rest, more = (text[: extra.start()], _count(extra[1] or extra["bare"])) if extra else (text, 0)
    if MAY_BE_RATED.search(rest[-8:]) and (found := RATING.search(rest, max(0, len(rest) - LONGEST))):
        name = rest[: found.start()].rstrip(" -–—:,|·")
        if found["letters"] and name and not (name.isupper() if found["letter"] else is_title(name)):
            return text, None
        marks = found["marks"] or found["letters"] or found["after"] or found["before"]
        # Stars on both sides of a name are counted once.
        name, called_a_set = POWER_SET.subn("", name.lstrip(f"{STARS} "))
        return name, Rating(
            _count(marks), more, bool(found["plus"] or called_a_set), marks[0] in STARS + "☆", condition
        )
    if (found := LEADING.match(rest)) and is_title(name := rest[found.end() :]):
        return name, Rating(_count(found[2]), more or len(found[3] or ""), bool(found[1]), condition=condition)
    if more and not condition and is_title(name := POWER_SET.sub("", rest)):
        return name, Rating(more, added=True, sure=False)
    return text, None


def rating_in(value: str) -> Rating | None:
    """What follows a label such as "Rating:", where a bare number will do."""
    first, space, others = value.partition(" ")
    value = NUMBERS.get(first.lower(), first) + space + others
    rest, rating = split_rating(
        re.sub(r"^(\+?[0-9]{1,2})(?: ?/ ?[0-9]{1,2})?(?: [★⭐]| stars?)?\.?(?=$| ?\(\+)", r"\1 stars", value)
    )
    return rating._replace(sure=True) if rating and not rest else None


def _count(marks: str) -> int:
    return int(marks) if marks.isdecimal() else len(marks) - marks.count(" ") - marks.count("☆")
