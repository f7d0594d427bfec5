"""A note as HTML. Every tag in it is written here, so nothing that is typed can become one."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from markdown_it.token import Token

from sheets.notes.markdown import parse

# A note lies under a page's h1 and its panel's h2.
TOP_HEADING = 3


class Marks(NamedTuple):
    """How our own marks are drawn. Both functions give HTML."""

    # Takes the name and the words, which may be empty.
    link: Callable[[str, str], str]
    # Takes what is between the brackets, and whether it is in braces. With None, brackets are text.
    effect: Callable[[str, bool], str] | None
    braces: bool
    # What stands for `$name`, if anything.
    name: str
    # For whoever tabs to a table in order to scroll it.
    table_label: str


class _Writer:
    def __init__(self, marks: Marks) -> None:
        self.marks = marks
        self.depth = 0
        self.headings: list[str] = []

    def runs(self, text: str) -> Iterator[tuple[str, bool]]:
        """Braces count wherever they stand, across paragraphs too, as they do when players' text is cut."""
        for run in re.split("([{}])", text) if self.marks.braces else [text]:
            self.depth += run == "{" and self.marks.braces
            yield run, self.depth > 0
            self.depth -= run == "}" and self.depth > 0

    def words(self, text: str) -> str:
        html = "".join(
            _aside(escape(run.replace("$name", self.marks.name or "$name")), secret)
            for run, secret in self.runs(text)
            if run
        )
        return html.replace('</span><span class="aside">', "")

    def heading(self, token: Token) -> str:
        """By rank, so that none is skipped, whichever the writer began with."""
        if token.nesting > 0:
            self.headings = [*(each for each in self.headings if each < token.tag), token.tag]
        tag = f"h{min(6, TOP_HEADING + len(self.headings) - 1)}"
        return f'<{tag} dir="auto">' if token.nesting > 0 else f"</{tag}>"

    def html(self, token: Token) -> str:
        match token.type:
            case "inline":
                return "".join(map(self.html, token.children or ()))
            case "text":
                return self.words(token.content)
            case "softbreak" | "hardbreak":
                return "\n"
            case "code_inline":
                return f"<code>{self.words(token.content)}</code>"
            case "fence":
                return f"<pre>{self.words(f'{token.info}{chr(10)}{token.content}'.strip(chr(10)))}</pre>"
            case "named_link":
                return _aside(self.marks.link(token.content, token.info), self.depth > 0)
            case "effect" if self.marks.effect:
                return self.marks.effect(token.content, self.depth > 0)
            case "link_open":
                title = token.attrs.get("title")
                return (
                    f'<a href="{escape(str(token.attrs["href"]))}" target="_blank" rel="noopener noreferrer">'
                    + self.words(f"{title}: " if title else "")
                )
            case "heading_open" | "heading_close":
                return self.heading(token)
            case "table_open":
                return f'<table tabindex="0" aria-label="{escape(self.marks.table_label)}">'
            case "th_open" | "td_open":
                # As a class, since pages allow no inline style.
                side = str(token.attrs.get("style", "")).removeprefix("text-align:")
                return f'<{token.tag} class="to-{side}">' if side else f"<{token.tag}>"
            case "list_item_open" if token.info:
                # Each keeps the number that was typed.
                return f'<li value="{int(token.info)}">'
            case "paragraph_open" | "bullet_list_open" | "ordered_list_open":
                return "" if token.hidden else f'<{token.tag} dir="auto">'
        return "" if token.hidden else f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"


def _aside(html: str, secret: bool) -> str:
    return f'<span class="aside">{html}</span>' if secret else html


def as_html(text: str, marks: Marks) -> str:
    return "".join(map(_Writer(marks).html, parse(text, effects=marks.effect is not None)))
