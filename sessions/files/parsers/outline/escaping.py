"""Other Markdown readers would take what follows a “<” for HTML, so an outline that we write escapes each."""

import re

OPENING = re.compile(r"(?<!\\)(\\*)<")


def without_html(text: str) -> str:
    return OPENING.sub(r"\1\1\\<", text)


def as_typed(text: str) -> str:
    return OPENING.sub(lambda found: found[0][len(found[1]) // 2 + 1 :] if len(found[1]) % 2 else found[0], text)
