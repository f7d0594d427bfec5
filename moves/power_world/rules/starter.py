"""A playbook written for Lamplight, so that a new campaign can play at once. None of it is the published game's."""

from typing import Any

NOTICE = "The starter Attributes and moves were written for Lamplight. They are not the published game's."

ATTRIBUTES = {
    "Might": "Force, toughness and raw output.",
    "Speed": "Reflexes, aim and getting there first.",
    "Wits": "Noticing, knowing and planning.",
    "Heart": "Nerve, warmth and the will to go on.",
}


def _move(group: str, name: str, attribute: str, trigger: str, **more: Any) -> dict[str, Any]:
    results = {key: more.pop(key) for key in ("failure", "complication", "success", "critical") if key in more}
    return {"group": group, "name": name, "attribute": attribute, "trigger": trigger, "results": results, **more}


MOVES = [
    _move(
        "core", "Throw Down", "Might", "When you trade blows with someone who can hit back",
        complication="You land it, and leave yourself open.",
        success="You land it, and keep your footing.",
        critical="They are out of this fight, and everyone saw it.",
        options=["You drive them where you want them", "You take something from them", "You draw them off a friend"],
        picks={"complication": 1, "success": 2, "critical": 2},
    ),
    _move(
        "core", "Beat the Clock", "Speed", "When you race to reach someone, or to get clear in time",
        complication="You make it, but something is left behind.",
        success="You make it, with a breath to spare.",
        critical="You make it, and bring someone else through with you.",
    ),
    _move(
        "core", "Size It Up", "Wits", "When you study a person, a place or a mess",
        complication="You learn something, and it takes too long or gets you noticed.",
        success="The Narrator answers you truthfully.",
        options=["What is about to go wrong?", "Where is the weak point?", "Who is really in charge?"],
        picks={"complication": 1, "success": 2},
    ),
    _move(
        "core", "Talk Them Down", "Heart", "When you appeal to someone who could still choose otherwise",
        complication="They will, if you promise something first.",
        success="They do as you ask, for now.",
        critical="They come over to your side.",
    ),
    _move(
        "core", "Risk It", "", "When you try something chancy that no other move covers",
    ),
    _move(
        "extended", "Past the Limit", "", "When you push a power further than it has ever gone",
        complication="It works, at a price.",
        success="It works, and you are spent for a moment.",
        critical="It works, and you can do it again: write it among your powers.",
        options=["It hurts: take an Injury", "Something nearby is wrecked", "The power deserts you for a while"],
        picks={"complication": 1},
    ),
    _move(
        "extended", "Jury-Rig", "Wits", "When you build what you need from what is lying around",
        complication="It will work once, and loudly.",
        success="It holds until the trouble is over.",
    ),
    _move(
        "extended", "Keep the Mask On", "Heart", "When someone comes close to learning who you are",
        complication="They let it go, but they will be watching.",
        success="They believe you.",
    ),
    _move(
        "mortality", "Stay Standing", "Might", "When you take a hit that should put you down",
        failure="You go down, and take an Injury.",
        complication="You stay up, and take an Injury.",
        success="You shake it off.",
        critical="You shake it off, and they hesitate.",
    ),
    _move(
        "mortality", "Last Light", "Heart", "When your life hangs by a thread",
        failure="This may be the end. Agree with the Narrator how it comes, or what it costs to refuse it.",
        complication="You live, and are changed for good.",
        success="You pull through.",
        critical="You get back up, right now.",
    ),
    _move("narrator", "Endanger a bystander", "", "Someone who can't protect themselves is in the way"),
    _move("narrator", "Hurt them", "", "Give an Injury that fits what just happened"),
    _move("narrator", "Split them up", "", "Put a wall, a drop or a crowd between the Heroes"),
    _move("narrator", "Advance the plot", "", "The villain gets one step closer"),
    _move("narrator", "Force a hard choice", "", "They can save one thing or the other"),
    _move("narrator", "Turn their power on them", "", "It does just what it always does, in the worst place"),
]  # fmt: skip
