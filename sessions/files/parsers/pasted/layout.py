"""Text into lines: bullets and heading marks are read off, and breaks that copying lost or made are mended."""

import re
from collections.abc import Iterator

from sessions.files.parsers.errors import ReadError, line_place
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.pasted.games import Kinds, in_plain_terms, with_arrows
from sessions.files.parsers.pasted.guesses import Guesses
from sessions.files.parsers.pasted.hyphens import mend_words
from sessions.files.parsers.pasted.labels import label_at_start, topic_of
from sessions.files.parsers.pasted.lines import BOLD, Line, is_title
from sessions.files.parsers.pasted.notation import BOLD_OFF, BOLD_ON, unbolded, without_notation
from sessions.files.parsers.pasted.printed import as_labelled, is_printed
from sessions.files.parsers.pasted.ratings import STARS, rating_in, split_rating
from sessions.files.parsers.pasted.tables import front_matter, with_bars, without_tables
from sessions.files.parsers.pasted.wiki_tables import without_wiki_tables
from sessions.files.parsers.words import gettext as _

QUOTING = re.compile(r"[ \t]*+(?>(?:> ?)+)")
RULE = re.compile(r"(?>(?:[-=_—–─━~] ?){3,})|\* \* \*|(?:```|~~~)[\w -]*+|\}\}|\|\}|\|-|\{\|.*")
HEADING = re.compile(r"(#{1,6}) (.*?)(?: #++)?|(={1,6}+) ?([^=]++)={1,6}|\[![\w|-]{1,30}\][-+]? ?(.*)")
# U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts.
BULLET = re.compile(
    r"(?:([•●▪■◦○‣►▶▸·∙›»◆☐\uf0b7\uf0a7]) ?|([-–—−*+])(?: (?![/|,])|(?=[^\W\d_]{2}))"
    rf"|([0-9]{{1,2}}[.)]|[a-j]\)) (?=[^\W\d_]|{BOLD_ON}))(?:\[[ xX]\] )?"
)
# An arrow or an emoji does as well, except before a name.
SYMBOL_BULLET = re.compile(
    rf"([-=]{{1,2}}>|~|[\u2190-\u2bff\U0001f300-\U0001faff](?<![{STARS}☆])\ufe0f?) (?=[^\W\d_]|[“\"{BOLD_ON}])"
)
# Copied without its font, a bullet is whichever letter the font drew it for.
LETTER_BULLET = re.compile(r"[lnquv§Øü¾] (?=[A-Z])")
STAR_BULLET = re.compile(rf"[{STARS}] (?=[^\W\d_])")
ASIDE = re.compile(r"(?:!\[|\[\[).*[\])]|https?://\S++|\{\{[\w ]++|(?:(?i:tags):{1,2} )?(?>(?:#[^\W\d][\w/-]*+,? ?)+)")
# A page's number, alone or beside the book's name.
PAGE = re.compile(
    r"(?i:page) [0-9]{1,3}(?: of [0-9]{1,3})?|[0-9]{2,3} [|•·] [^\d•]{1,80}|[^\d•]{1,80} [|•·] [0-9]{2,3}"
    r"|(?i:chapter) [0-9]{1,2}(?::| [-–—|]) [^.:()]{1,60}"
)
BOLD_START = re.compile(rf"{BOLD_ON}([^{BOLD_OFF}]{{1,200}}+){BOLD_OFF}( ?[-–—:] | ?)")
# Before a bullet, after a name's stars, and between a sentence and a row of spectrums.
LOST_BREAK = re.compile(
    rf" (?=•(?!•))|(?:(?<=[{STARS}])|(?<=[{STARS}]\))) (?=[A-Z])|(?<=[.!?]) (?=[A-Z][A-Z ]{{2,40}} [-–0-9X] ?/ ?[A-Z])"
)
NEXT_LABEL = re.compile(r"(?: [|·/—–-]|[;,]|(?<=[.?”\")])) (?=([A-Za-z][A-Za-z ]{2,20}):)")


def split_lines(rows: list[str], limits: Limits, guesses: Guesses, kinds: Kinds) -> list[Line]:
    rows = list(with_bars(without_notation("\n".join(without_wiki_tables(rows))).split("\n")))
    rows = list(with_arrows(rows)) if kinds.has_threats else rows
    lines, taken = front_matter(rows)
    filled = _with_letter_bullets(_filled(rows, taken))
    for line in as_labelled(filled) if is_printed(filled) else without_tables(filled):
        for part in _parts(_unmarked(line)):
            lines.append(in_plain_terms(part, kinds) if kinds.has_threats else part)
            if len(lines) > limits.plain_lines:
                cause = _("the text has more than the limit of {most:,} lines.", most=limits.plain_lines)
                raise ReadError(line_place(line.number), cause)
    return mend_words(lines, guesses)


def _filled(rows: list[str], start: int) -> list[Line]:
    lines: list[Line] = []
    gap = True
    for number, row in enumerate(rows[start:], start + 1):
        row = row[quoting.end() :] if (quoting := QUOTING.match(row)) else row
        first, tab, rest = row.strip().partition("\t")
        # A table copied from a page parts its cells with tabs, and Word's second bullet is a letter.
        if tab and (first == "o" or topic_of(unbolded(first))) and rest.strip()[:1] != ":":
            text = " ".join((f"◦ {rest}" if first == "o" else f"{first}: {rest}").split())
        else:
            text = " ".join(row.split())
        if (rule := RULE.fullmatch(text)) and not gap and text[0] in "=-" and _can_be_underlined(lines[-1]):
            lines[-1] = lines[-1]._replace(level=1 if text[0] == "=" else 2)
        if unbolded(text) and not rule:
            lines.append(Line(number, text, gap, indent=len(row[: len(row) - len(row.lstrip())].expandtabs(4))))
        gap = bool(rule) or not unbolded(text)
    return lines


def _with_letter_bullets(lines: list[Line]) -> list[Line]:
    marked = {line.number for line in lines if LETTER_BULLET.match(line.text)}
    if len(marked) < 2:
        return lines
    return [line._replace(text=f"•{line.text[1:]}") if line.number in marked else line for line in lines]


def _can_be_underlined(line: Line) -> bool:
    return line.after_gap and is_title(line.text)


def _unmarked(line: Line) -> Line:
    text, level, bullet = line.text, line.level, ""
    if line.aside or ASIDE.fullmatch(text) or PAGE.fullmatch(text):
        return line._replace(text=unbolded(text), aside=True)
    if heading := HEADING.fullmatch(text):
        level = len(heading[1] or heading[3] or "") or BOLD
        text = (heading[2] or heading[4] or heading[5] or "").strip()
    # A wiki puts a bar before each field of a box, and a semicolon before a term.
    text = text.removeprefix("| " if "=" in text else "; ")
    if found := BULLET.match(text):
        text, bullet = text[found.end() :], "" if level else found[1] or found[2] or found[3]
    elif (found := SYMBOL_BULLET.match(text)) and not (
        level or (line.after_gap and is_title(unbolded(text[found.end() :])))
    ):
        text, bullet = text[found.end() :], found[1].rstrip("\ufe0f")
    elif STAR_BULLET.match(text) and not is_title(text[2:]):
        text, bullet = text[2:], "•"
    if bold := BOLD_START.match(text):
        lead, rest = unbolded(bold[1]), unbolded(text[bold.end() :])
        if not rest and not bullet:
            level = level or BOLD
        elif not level and not lead.endswith(":") and _names_what_follows(lead, bold[2], rest):
            text = f"{lead.rstrip('.')}: {rest}"
    return line._replace(text=unbolded(text), level=level, bullet=bullet, bold_start=bool(bold))


def _names_what_follows(lead: str, parting: str, rest: str) -> bool:
    if topic_of(lead):
        return bool(rest) and rest[0] not in ":("
    return rest[:1].isalpha() and bool(parting.strip() or lead.endswith(".") or rest[0].isupper())


def _parts(line: Line) -> Iterator[Line]:
    """What would be several lines, had the breaks between them not been lost."""
    if line.aside or not line.text:
        if line.text or line.bullet:
            yield line
        return
    texts = [line.text] if line.text[0] in STARS else LOST_BREAK.split(line.text)
    if len(texts) == 1 and ":" not in line.text and not line.text.endswith(")"):
        yield line
        return
    first, *others = (part for text in texts for piece in _by_brackets(text) for part in _by_labels(piece))
    yield line._replace(text=first)
    for text in others:
        yield Line(line.number, text.removeprefix("•").strip(), bullet="•" * text.startswith("•"), indent=line.indent)


def _by_brackets(text: str) -> list[str]:
    """A name and the fields in brackets after it, as in "Goons (2★, collective 1)" or "Dog ★ (Mythos: Cerberus)"."""
    name, _bracket, inside = text.rpartition(" (")
    if not (name and inside.endswith(")") and len(text) < 200):
        return [text]
    parts = [f"Rating: {part}" if rating_in(part) else part for part in re.split("[,;] ", inside[:-1])]
    labels = [label_at_start(part) for part in parts]
    topics = {label.topic if label and not label.bare else None for label in labels}
    rated = "rating" in topics or split_rating(name)[1]
    return [name, *parts] if rated and None not in topics and topics != {"rating"} else [text]


def _by_labels(text: str) -> Iterator[str]:
    start = 0
    if ":" in text and "{" not in text:
        labelled = label_at_start(text) or "tags:" in text.lower()
        for parting in NEXT_LABEL.finditer(text):
            topic = topic_of(parting[1])
            listed = labelled or parting[0].strip() in ("|", "·")
            if topic in ("power", "weakness", "spectrums") or (listed and topic not in (None, "notes", "name")):
                yield text[start : parting.start()]
                start = parting.end()
    yield text[start:]
