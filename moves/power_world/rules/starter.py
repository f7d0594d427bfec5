"""A playbook written for Lamplight, so that a new campaign can play at once. None of it is the published game's."""

from typing import Any

from campaigns.phrases import _

NOTICE = _("The starter Attributes and moves were written for Lamplight. They are not the published game's.")

ATTRIBUTES = {
    _("Might"): _("Force, toughness and raw output."),
    _("Speed"): _("Reflexes, aim and getting there first."),
    _("Wits"): _("Noticing, knowing and planning."),
    _("Heart"): _("Nerve, warmth and the will to go on."),
}


def _move(group: str, name: str, attribute: str, trigger: str, **more: Any) -> dict[str, Any]:
    results = {key: more.pop(key) for key in ("failure", "complication", "success", "critical") if key in more}
    return {"group": group, "name": name, "attribute": attribute, "trigger": trigger, "results": results, **more}


MOVES = [
    _move(
        "core",
        _("Throw Down"),
        _("Might"),
        _("When you trade blows with someone who can hit back"),
        complication=_("You land it, and leave yourself open."),
        success=_("You land it, and keep your footing."),
        critical=_("They are out of this fight, and everyone saw it."),
        options=[
            _("You drive them where you want them"),
            _("You take something from them"),
            _("You draw them off a friend"),
        ],
        picks={"complication": 1, "success": 2, "critical": 2},
    ),
    _move(
        "core",
        _("Beat the Clock"),
        _("Speed"),
        _("When you race to reach someone, or to get clear in time"),
        complication=_("You make it, but something is left behind."),
        success=_("You make it, with a breath to spare."),
        critical=_("You make it, and bring someone else through with you."),
    ),
    _move(
        "core",
        _("Size It Up"),
        _("Wits"),
        _("When you study a person, a place or a mess"),
        complication=_("You learn something, and it takes too long or gets you noticed."),
        success=_("The Narrator answers you truthfully."),
        options=[_("What is about to go wrong?"), _("Where is the weak point?"), _("Who is really in charge?")],
        picks={"complication": 1, "success": 2},
    ),
    _move(
        "core",
        _("Talk Them Down"),
        _("Heart"),
        _("When you appeal to someone who could still choose otherwise"),
        complication=_("They will, if you promise something first."),
        success=_("They do as you ask, for now."),
        critical=_("They come over to your side."),
    ),
    _move(
        "core",
        _("Risk It"),
        "",
        _("When you try something chancy that no other move covers"),
    ),
    _move(
        "extended",
        _("Past the Limit"),
        "",
        _("When you push a power further than it has ever gone"),
        complication=_("It works, at a price."),
        success=_("It works, and you are spent for a moment."),
        critical=_("It works, and you can do it again: write it among your powers."),
        options=[
            _("It hurts: take an Injury"),
            _("Something nearby is wrecked"),
            _("The power deserts you for a while"),
        ],
        picks={"complication": 1},
    ),
    _move(
        "extended",
        _("Jury-Rig"),
        _("Wits"),
        _("When you build what you need from what is lying around"),
        complication=_("It will work once, and loudly."),
        success=_("It holds until the trouble is over."),
    ),
    _move(
        "extended",
        _("Keep the Mask On"),
        _("Heart"),
        _("When someone comes close to learning who you are"),
        complication=_("They let it go, but they will be watching."),
        success=_("They believe you."),
    ),
    _move(
        "mortality",
        _("Stay Standing"),
        _("Might"),
        _("When you take a hit that should put you down"),
        failure=_("You go down, and take an Injury."),
        complication=_("You stay up, and take an Injury."),
        success=_("You shake it off."),
        critical=_("You shake it off, and they hesitate."),
    ),
    _move(
        "mortality",
        _("Last Light"),
        _("Heart"),
        _("When your life hangs by a thread"),
        failure=_("This may be the end. Agree with the Narrator how it comes, or what it costs to refuse it."),
        complication=_("You live, and are changed for good."),
        success=_("You pull through."),
        critical=_("You get back up, right now."),
    ),
    _move("narrator", _("Endanger a bystander"), "", _("Someone who can't protect themselves is in the way")),
    _move("narrator", _("Hurt them"), "", _("Give an Injury that fits what just happened")),
    _move("narrator", _("Split them up"), "", _("Put a wall, a drop or a crowd between the Heroes")),
    _move("narrator", _("Advance the plot"), "", _("The villain gets one step closer")),
    _move("narrator", _("Force a hard choice"), "", _("They can save one thing or the other")),
    _move("narrator", _("Turn their power on them"), "", _("It does just what it always does, in the worst place")),
]
