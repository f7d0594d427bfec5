"""A wiki's `{| … |}` tables, said again with bars, each row on the line where it begins."""

import re

CELLS = re.compile(r"\|\||!!")
ATTRIBUTES = re.compile(r"""^(?>(?:\s*+[a-z]++=(?:"[^"]*+"|[\w%#]++))+)\s*+\|""")
# A row that says nothing, and doesn't end the table as a blank line would.
SPACER = "|-|"


def without_wiki_tables(rows: list[str]) -> list[str]:
    said: list[str] = []
    cells: dict[int, list[str]] = {}
    inside, start = False, None
    for index, row in enumerate(rows):
        text = row.strip()
        if text.startswith("{|") or (inside and text == "|}"):
            inside, start, row = text != "|}", None, ""
        elif inside and text.startswith("|+"):
            row = ATTRIBUTES.sub("", text[2:])
        elif inside and text.startswith("|-"):
            start, row = None, SPACER
        elif inside and text.startswith(("|", "!")):
            start, row = index if start is None else start, SPACER
            cells.setdefault(start, []).extend(ATTRIBUTES.sub("", cell).strip() for cell in CELLS.split(text[1:]))
        said.append(row)
    for index, row_cells in cells.items():
        said[index] = f"| {' | '.join(row_cells)} |"
    return said
