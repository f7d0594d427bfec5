"""Our Markdown: CommonMark with tables, links by name and effects, less whatever would change how plain text reads."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from sheets.move_text import BRACKETS, read_effect
from sheets.notes.links import LINK

# A brace in an address would hide text from the players without the MC seeing why.
ADDRESS = re.compile(r"(?!.*%7[BD])(https?://|mailto:)", re.IGNORECASE)
# Each of these would swallow or restyle something that people type in plain text, or load from another site.
UNWANTED = ["code", "lheading", "reference", "entity", "image", "html_block", "html_inline"]


def _bracketed(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found and state.env["effects"]:
        found = BRACKETS.match(state.src, state.pos, state.posMax)
        # `[x]` is a ticked box.
        if found and (len(read_effect(found[1]).name) < 2 or re.search("[{}]", found[1])):
            return False
    # The parser is silent while it looks for the end of a web link's words, which hold neither of these.
    if not found or silent:
        return False
    token = state.push("named_link" if found.re is LINK else "effect", "", 0)
    token.content, token.info = found[1], (found[2] or "") if found.re is LINK else ""
    state.pos = found.end()
    return True


def _bars(state: StateBlock, line: int) -> int:
    return state.src.count("|", state.bMarks[line], state.eMarks[line])


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not silent:
        state.env["bars"] = _bars(state, start)
    return table(state, start, end, silent)


def _end_of_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A short row is padded with cells, so a wide table of them would cost far more than it takes to write."""
    return silent and state.parentType == "table" and _bars(state, start) * 3 < state.env["bars"]


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(ADDRESS.match(url))


def _parser(*without: str) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable([*UNWANTED, *without])
    parser.inline.ruler.after("link", "bracketed", _bracketed)
    parser.block.ruler.at("table", _table, {"alt": ["paragraph"]})
    parser.block.ruler.after("table", "end_of_table", _end_of_table, {"alt": ["blockquote"]})
    return parser


NESTING, FLAT = _parser(), _parser("blockquote", "list")


def parse(text: str, *, effects: bool) -> list[Token]:
    tokens = NESTING.parse(text, {"effects": effects})
    # The parser drops what lies deeper than its limit, as the words after a row of “>” would.
    too_deep = any(token.level >= NESTING.options["maxNesting"] - 1 for token in tokens)
    return FLAT.parse(text, {"effects": effects}) if too_deep else tokens
