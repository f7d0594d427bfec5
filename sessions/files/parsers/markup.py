"""HTML to plain text, with Foundry's secret blocks kept apart.

This is a scan in one pass, not a parser: HTML parsers take quadratic time on hostile nesting, and a sanitiser would
eat "<name>" from text that was never HTML. The result is text, to be escaped like any other.
"""

import html
import re
from typing import NamedTuple

from sessions.files.parsers.decoding import CONTROLS, plain_line_ends
from sessions.files.parsers.words import gettext as _

TOKEN = re.compile(r"""<!--|<(/?)([a-zA-Z][\w:-]*+)((?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+)>""")
PARAGRAPHS = "p|div|section|article|aside|blockquote|pre|table|ul|ol|dl|hr|h[1-6]|figure|details|header|footer"
LINES = "li|tr|dt|dd|summary|caption|figcaption"
INLINE = "a|b|i|u|s|em|strong|span|br|img|font|sub|sup|code|mark|small|td|th|script|style|iframe|secret-block"
KNOWN_TAG = re.compile(rf"</[a-z][\w:-]*+>|<(?:{PARAGRAPHS}|{LINES}|{INLINE})(?:/?>|\s[^<>]*+>)", re.IGNORECASE)
# The semicolon is required, so that the "&copy" in an address stays as it is.
ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});")
ATTRIBUTE = re.compile(r"""\s([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""")
# The start of a secret block too damaged to read as a tag. Where it ends is anyone's guess, so all of it is secret.
UNREAD_SECRET = re.compile(r"""class ?= ?["']?[\w ]{0,40}\bsecret\b""", re.IGNORECASE)
# A link to another Foundry document. Its label is in braces, which here would make it a secret.
DOCUMENT_LINK = re.compile(r"@[A-Z][A-Za-z]{2,20}\[[^\[\]]{1,200}+\]\{([^{}]{1,200}+)\}")


class Text(NamedTuple):
    open: str
    secret: str


def to_text(source: str) -> Text:
    source = DOCUMENT_LINK.sub(r"\1", source)
    if not KNOWN_TAG.search(source):
        return Text(_tidy(source), "")
    shown: list[str] = []
    secret: list[str] = []
    secret_tag, depth, address, at = "", 0, "", 0
    while token := TOKEN.search(source, at):
        (secret if depth else shown).append(_run(source[at : token.start()]))
        closing, tag, at = bool(token[1]), (token[2] or "").lower(), token.end()
        if not tag or (tag in ("script", "style") and not closing):
            end = re.compile(f"</{tag}[^<>]*+>" if tag else "-->", re.IGNORECASE).search(source, at)
            at = end.end() if end else at
            if not end:
                # What a browser would never have shown is kept, but not in the open.
                secret_tag, depth = "", 1
                break
            continue
        attributes = {found[0].lower(): "".join(found[1:]) for found in ATTRIBUTE.findall(token[3])}
        if depth and tag == secret_tag:
            depth += -1 if closing else 1
        elif not depth and not closing and "secret" in attributes.get("class", "").lower().split():
            secret_tag, depth = tag, 1
            secret.append("\n\n")
        pieces = secret if depth else shown
        if tag == "a":
            pieces.append(f" ({address})" if closing and address and address not in pieces[-1] else "")
            address = attributes.get("href", "") if attributes.get("href", "").startswith("http") else ""
        else:
            pieces.append(_stand_in(tag, closing, attributes))
    (secret if depth else shown).append(_run(source[at:]))
    if UNREAD_SECRET.search("".join(shown)):
        shown, secret = [], [*shown, "\n\n", *secret]
    return Text(_tidy(_laid_out(shown)), _tidy(_laid_out(secret)))


def _run(text: str) -> str:
    """Line breaks within text are kept, as people type them in moves; those that only indent tags are not."""
    return " " if text.isspace() else text


def _stand_in(tag: str, closing: bool, attributes: dict[str, str]) -> str:
    if tag == "img":
        source = attributes.get("src", "")
        label = attributes.get("alt") or ("" if source.startswith("data:") else source)
        return _("(picture: {label})", label=label) if label else _("(picture)")
    if tag == "br":
        return "\n"
    if tag in ("td", "th"):
        return "" if closing else " | "
    if re.fullmatch(LINES, tag):
        return "" if closing else "\n• " if tag == "li" else "\n"
    return "\n\n" if re.fullmatch(PARAGRAPHS, tag) else ""


def _laid_out(pieces: list[str]) -> str:
    """Foundry's editor wraps each list item in a paragraph, which would part it from its bullet."""
    text = re.sub(r"\n• \s*+", "\n• ", "".join(pieces))
    return re.sub(r"\n ?+ ?+\| ", "\n", text)


def _tidy(text: str) -> str:
    text = CONTROLS.sub("", plain_line_ends(ENTITY.sub(lambda entity: html.unescape(entity[0]), text)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
