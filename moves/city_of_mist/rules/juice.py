"""What Juice costs."""

from collections.abc import Collection

from campaigns.phrases import _

IMPROVEMENTS = {
    "scale": _("Scale up: a wider area, or more targets"),
    "prolong": _("Prolong: ongoing, not temporary"),
    "hide": _("Hide: only you and the MC see it"),
    "other": _("Something else, agreed with the MC"),
}
SPECIALS = {
    "large": _("Large scale"),
    "mist": _("Hidden by the Mist: seen by you, the MC and whoever you let in"),
    "permanent": _("Permanent, or able to undo something permanent"),
}
# As the log lists them.
SHORT_NAMES = {
    "scale": _("scale up"),
    "prolong": _("prolong"),
    "hide": _("hide"),
    "other": _("something else"),
    "large": _("large scale"),
    "mist": _("hidden by the mist"),
    "permanent": _("permanent"),
}
# These say how long a thing lasts or who sees it, so they do nothing for a reduction or a burn.
FOR_NEW_THINGS = ("prolong", "hide", "mist")
# A special improvement that does all that an ordinary one would.
INCLUDES = {"permanent": "prolong", "mist": "hide"}


def applicable(improvements: Collection[str], special: str | None, *, makes: bool) -> tuple[list[str], str | None]:
    """Those that would do something, and so are charged for."""
    idle = () if makes else FOR_NEW_THINGS
    kept = [each for each in improvements if each not in idle and each != INCLUDES.get(special or "")]
    return kept, None if special in idle else special


def cost(points: int, improvements: Collection[str], special: str | None) -> int:
    return points + len(improvements) + bool(special)


def duration(improvements: Collection[str], special: str | None) -> str:
    return "permanent" if special == "permanent" else "ongoing" if "prolong" in improvements else "temporary"


def is_hidden(improvements: Collection[str], special: str | None) -> bool:
    return "hide" in improvements or special == "mist"
