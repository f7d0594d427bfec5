"""HTML to plain text, with Foundry's secret blocks kept apart, or to Markdown.

The result is text, to be escaped like any other. What has no tag that we know was never HTML, and keeps its "<name>".
"""

import html
import re
from html.parser import HTMLParser
from typing import NamedTuple

from sessions.files.parsers.decoding import CONTROLS, plain_line_ends
from sessions.files.parsers.words import gettext as _

PARAGRAPHS = "p|div|section|article|aside|blockquote|pre|table|ul|ol|dl|hr|h[1-6]|figure|details|header|footer"
LINES = "li|tr|dt|dd|summary|caption|figcaption"
INLINE = "a|b|i|u|s|em|strong|span|br|img|font|sub|sup|code|mark|small|td|th|script|style|iframe|secret-block"
KNOWN_TAG = re.compile(rf"</[a-z][\w:-]*+>|<(?:{PARAGRAPHS}|{LINES}|{INLINE})(?:/?>|\s[^<>]*+>)", re.IGNORECASE)
ATTRIBUTE = r"""[ \t\n]++[\w:.-]++(?>(?:[ \t\n]*+=[ \t\n]*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>=]++))?)"""
# The parser takes quadratic time over tags that never end, so it is given those as text.
NO_TAG = re.compile(rf"<(?!/?[a-zA-Z][\w:-]*+(?>(?:{ATTRIBUTE})*)[ \t\n]*+/?>)")
COMMENT = re.compile("<!--.*?-->", re.DOTALL)
# The semicolon is required, so that the "&copy" in an address stays as it is.
ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")
# The start of a secret block too damaged to read as a tag. Where it ends is anyone's guess, so all of it is secret.
UNREAD_SECRET = re.compile(r"""class ?= ?["']?[\w ]{0,40}\bsecret\b""", re.IGNORECASE)
# A link to another Foundry document. Its label is in braces, which here would make it a secret.
DOCUMENT_LINK = re.compile(r"@[A-Z][A-Za-z]{2,20}\[[^\[\]]{1,200}+\]\{([^{}]{1,200}+)\}")
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}


class Text(NamedTuple):
    open: str
    secret: str


class _Plain(HTMLParser):
    # The parser would hold back the whole of a script that never ends.
    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self, source: str) -> None:
        super().__init__()
        self.shown: list[str] = []
        self.secret: list[str] = []
        self.script: list[str] | None = None
        self.secret_tag, self.depth, self.address = "", 0, ""
        # What a browser would never have shown, after a comment or in a script that never ends, is kept as a secret.
        last = source.rfind("-->") + 3 if "-->" in source else 0
        tail, _opening, unended = source[last:].partition("<!--")
        source = (COMMENT.sub("", source[:last]) + tail).replace("&", "&amp;")
        self.feed(NO_TAG.sub("&lt;", source))
        self.close()
        self.secret += [*(self.script or ()), unended]

    @property
    def pieces(self) -> list[str]:
        return self.script if self.script is not None else self.secret if self.depth else self.shown

    def handle_data(self, data: str) -> None:
        """Line breaks within text are kept, as people type them in moves; those that only indent tags are not."""
        self.pieces.append(" " if data.isspace() else data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in ("script", "style"):
            self.script = self.script or []
        elif self.depth and tag == self.secret_tag:
            self.depth += 1
        elif not self.depth and "secret" in attributes.get("class", "").lower().split():
            self.secret_tag, self.depth = tag, 1
            self.secret.append("\n\n")
        if tag == "a":
            self.address = attributes.get("href", "") if attributes.get("href", "").startswith("http") else ""
        elif tag == "img":
            source = attributes.get("src", "")
            label = attributes.get("alt") or ("" if source.startswith("data:") else source)
            self.pieces.append(_("(picture: {label})", label=label) if label else _("(picture)"))
        else:
            self.pieces.append(self.opening(tag))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """As in a browser, the slash closes nothing."""
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("script", "style"):
            self.script = None
        elif self.depth and tag == self.secret_tag:
            self.depth -= 1
        if tag == "a":
            if self.address and self.address not in "".join(self.pieces[-1:]):
                self.pieces.append(f" ({self.address})")
            self.address = ""
        else:
            self.pieces.append(self.closing(tag))

    def opening(self, tag: str) -> str:
        if tag in ("td", "th"):
            return " | "
        return "\n• " if tag == "li" else "\n" if tag == "br" or re.fullmatch(LINES, tag) else _Plain.closing(self, tag)

    def closing(self, tag: str) -> str:
        return "\n\n" if re.fullmatch(PARAGRAPHS, tag) else ""


class _Markdown(_Plain):
    # The cells of the table's first row so far, and how many of its rows have begun. Outside a table, none have.
    cells = rows = 0

    @property
    def pieces(self) -> list[str]:
        return self.shown if self.script is None else self.script

    def handle_data(self, data: str) -> None:
        text = re.sub(r"\s+", " ", data)
        self.pieces.append(text.replace("|", "\\|") if self.rows else text)

    def _end_of_heading(self) -> str:
        return "\n" + "|---" * self.cells + "|" if self.rows == 1 else ""

    def opening(self, tag: str) -> str:
        if tag == "tr":
            rule = self._end_of_heading()
            self.rows += 1
            return f"{rule}\n|"
        if self.rows:
            self.cells += tag in ("td", "th")
            return EMPHASIS.get(tag, " " * bool(super().opening(tag)))
        if re.fullmatch("h[1-6]", tag):
            # Under the page's own title.
            return f"\n\n{'#' * min(int(tag[1]) + 1, 6) if tag != 'h1' else '###'} "
        return EMPHASIS.get(tag) or super().opening(tag)

    def closing(self, tag: str) -> str:
        if tag == "table":
            rule, self.rows, self.cells = self._end_of_heading(), 0, 0
            return f"{rule}\n\n"
        if tag in EMPHASIS:
            # Emphasis can't end on a space.
            if self.pieces and self.pieces[-1].endswith(" "):
                self.pieces[-1] = self.pieces[-1].rstrip()
                return f"{EMPHASIS[tag]} "
            return EMPHASIS[tag]
        return " |" * (tag in ("td", "th")) if self.rows else super().closing(tag)


def to_text(source: str) -> Text:
    source = DOCUMENT_LINK.sub(r"\1", source)
    if not KNOWN_TAG.search(source):
        return Text(_tidy(source), "")
    read = _Plain(source)
    shown, secret = read.shown, read.secret
    if UNREAD_SECRET.search("".join(shown)):
        shown, secret = [], [*shown, "\n\n", *secret]
    return Text(*(_tidy(re.sub(r"\n ?+ ?+\| ", "\n", _bulleted(pieces, "•"))) for pieces in (shown, secret)))


def to_markdown(source: str) -> str:
    """For the MC alone: secret blocks stay where they are."""
    source = DOCUMENT_LINK.sub(r"\1", source)
    if not KNOWN_TAG.search(source):
        return _tidy(source)
    read = _Markdown(source)
    return _tidy(_bulleted(read.shown + read.secret, "-"))


def _bulleted(pieces: list[str], bullet: str) -> str:
    """Foundry's editor wraps each list item in a paragraph, which would part it from its bullet."""
    return re.sub(r"\n• \s*+", f"\n{bullet} ", "".join(pieces))


def _tidy(text: str) -> str:
    text = CONTROLS.sub("", plain_line_ends(ENTITY.sub(lambda entity: html.unescape(entity[0]), text)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
