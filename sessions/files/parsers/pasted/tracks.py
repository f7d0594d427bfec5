"""A line of a character's tracks, as numbers or as boxes: "Attention 1/3, Fade ●○○"."""

import re

MARKED = "●•■◼⬛☑☒✓✔★xX"
TRACK = re.compile(
    r"(attention|fade|crack|strike|build[ -]?up|(?:improve|upgrade|abandon|decay|milestone|promise)(?=s?[ :=]++\S))"
    r"s? ?[:=]? ?"
    rf"(?:([0-9]{{1,2}})(?: ?(?:/|of) ?[0-9])?|([{MARKED}○◯□☐◻⬜☆oO_\[\]() -]{{0,30}}+))[ ,;|/·.]{{0,3}}",
    re.IGNORECASE | re.ASCII,
)


def tracks_in(text: str) -> dict[str, int]:
    """Empty unless the whole line is tracks."""
    tracks, at = {}, 0
    while track := TRACK.match(text, at):
        word = "build_up" if track[1].lower().startswith(("build", "promise")) else track[1].lower()
        tracks[word] = int(track[2]) if track[2] else sum(map(track[3].count, MARKED))
        at = track.end()
    return tracks if at == len(text) else {}
