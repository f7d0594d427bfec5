"""What Juice costs."""

from collections.abc import Collection

IMPROVEMENTS = {
    "scale": "Scale up: a wider area, or more targets",
    "prolong": "Prolong: ongoing, not temporary",
    "hide": "Hide: only you and the MC see it",
    "other": "Something else, agreed with the MC",
}
SPECIALS = {
    "large": "Large scale",
    "mist": "Hidden by the Mist: seen by you, the MC and whoever you let in",
    "permanent": "Permanent, or able to undo something permanent",
}


def cost(points: int, improvements: Collection[str], special: str | None) -> int:
    return points + len(improvements) + bool(special)


def duration(improvements: Collection[str], special: str | None) -> str:
    return "permanent" if special == "permanent" else "ongoing" if "prolong" in improvements else "temporary"


def is_hidden(improvements: Collection[str], special: str | None) -> bool:
    return "hide" in improvements or special == "mist"
