"""Takes off the marks of Markdown, wikis and forums, and leaves every line where it was.

No Markdown parser will do: most pastes aren't Markdown, and it would take a name's `**` for bold and lose the lines.
"""

import html
import re
import unicodedata

from sessions.files.parsers.decoding import CONTROLS
from sessions.files.parsers.markup import ENTITY

# Decoding has removed these from the text, so they can stand for where bold begins and ends.
BOLD_ON, BOLD_OFF = "\x02", "\x03"


def _between(mark: str, letter: str) -> re.Pattern[str]:
    inside = rf"(?>(?:[^{letter}\n]|\n(?![ \t]*+\n)){{1,2000}})"
    return re.compile(rf"(?<![^\W_])(?<![\\{letter}]){mark}(?![\s)\]])({inside})(?<![\s\\]){mark}(?![^\W_])")


BOLDED = rf"{BOLD_ON}\1{BOLD_OFF}"
# In order. What its writer had hidden goes in braces, which hide it here.
REWRITES = (
    (re.compile("[\u200b\u2060]|(?<=[★⭐▪▶])\ufe0f"), ""),
    (re.compile(r"%%([^%]{1,2000}+)%%"), r"{\1}"),
    (re.compile(r"<!--([^<>]{1,2000})-->"), r"{\1}"),
    (re.compile(r"(?<!\S)\|\|(?!\s)([^|]{1,2000}+)\|\|"), r"{\1}"),
    (re.compile(r"(?<!!)\[\[(?!Category:|File:)(?:[^\[\]|\n]{1,200}+\|)?([^\[\]|\n]{1,200}+)\]\]"), r"\1"),
    (re.compile(r"(?<!!)\[([^\[\]\n]{1,200}+)\]\((https?://[^()\s]{1,500}+)\)"), r"\1 (\2)"),
    (re.compile(r"(?<!!)\[([^\[\]\n]{1,200}+)\]\((?=[^()\s]{0,500}[./#])[^()\s]{1,500}+\)"), r"\1"),
    (re.compile(r"\[ ?edit(?: source| \| edit source)? ?\]|(?<=\w)\[\]|(?<=[.!?])(?>(?:\[[0-9]{1,2}\])+)", re.I), ""),
    (re.compile(r"(?<!`)`([^`\n]{1,500}+)`(?!`)"), r"\1"),
    (_between(r"\*\*\*", "*"), BOLDED),
    (_between(r"\*\*", "*"), BOLDED),
    (_between(r"\*", "*"), r"\1"),
    # Bold that had italics inside it.
    (_between(r"\*\*", "*"), BOLDED),
    # At the start of a line, these would be a wiki's heading.
    (re.compile(r"(?<=[ (])==(?![\s=])([^=\n]{1,500}+)=="), r"\1"),
    (re.compile(":star2?:"), "★"),
    (_between("__", "_"), BOLDED),
    (_between("_", "_"), r"\1"),
    (re.compile(r"'''(?:'')?([^\n]{1,200}?)'''(?:'')?"), BOLDED),
    (re.compile(r"''([^\n]{1,500}?)''"), r"\1"),
    (re.compile(r"\\([-*_+.#!=()\[\]~])|\\$", re.M), r"\1"),
)
# Each of those needs one of these, and a PDF's text has none.
MARKS = ("\u200b", "\u2060", "\ufe0f", "%%", "<!--", "||", "[", "`", "*", "==", ":star", "_", "''", "\\")
# A forum's square brackets, or HTML's angled ones. Only in a text that closes one, since "[s]" may be anything.
CLOSING_TAG = re.compile(r"[\[<]/(?:b|i|u|p|em|strong|list|li|h[1-6]|size|color|center|quote|spoiler|span)[\]>]", re.I)
TAGS = (
    (re.compile(r"\[b\]|<(?:b|strong)>", re.I), BOLD_ON),
    (re.compile(r"\[/b\]|</(?:b|strong)>", re.I), BOLD_OFF),
    (re.compile(r"\[\*\]|[\[<]li[\]>]", re.I), " • "),
    (re.compile(r"[\[<]h([1-6])[\]>]", re.I), lambda tag: "#" * int(tag[1]) + " "),
    (re.compile(r"\[spoiler=\"?([^\[\]\n\"]{1,100}+)\"?\]", re.I), BOLDED),
    (
        re.compile(r"\[/?(?:i|u|list|li|ul|h[1-6]|size|color|font|center|quote|spoiler)(?:=[^\[\]\n]{1,60}+)?\]", re.I),
        "",
    ),
    (re.compile(r"</?(?:i|u|em|ul|ol|li|h[1-6]|span|font)(?: [^<>\n]{1,200}+)?>", re.I), ""),
    (re.compile(r"</?(?:p|div|br)(?: [^<>\n]{1,200}+)?/?>", re.I), " "),
)
WIKI_HEADING = re.compile(r"^={2,6}+ [^=\n]++={2,6}$", re.MULTILINE)


def without_notation(text: str) -> str:
    text = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    text = ENTITY.sub(lambda entity: " ".join(CONTROLS.sub("", html.unescape(entity[0])).splitlines()), text)
    # In a wiki, this numbers a list.
    text = re.sub("(?m)^# ", "* ", text) if WIKI_HEADING.search(text) else text
    rewrites = REWRITES if any(mark in text for mark in MARKS) else ()
    for pattern, replacement in (*rewrites, *(TAGS if CLOSING_TAG.search(text) else ())):
        text = pattern.sub(replacement, text)
    return unicodedata.normalize("NFC", text)


def unbolded(text: str) -> str:
    return " ".join(text.replace(BOLD_ON, "").replace(BOLD_OFF, "").split())
