"""City of Mist's names for the parts of a theme, and its themebooks, which are only ever suggestions."""

from campaigns.games import ThemeWords
from campaigns.phrases import _

THEME_WORDS: dict[str, ThemeWords] = {
    "mythos": {
        "kind": _("Mythos"),
        "motivation": _("Mystery"),
        "decay": _("Fade"),
        "cue": _("What must they find out?"),
    },
    "logos": {"kind": _("Logos"), "motivation": _("Identity"), "decay": _("Crack"), "cue": _("What do they believe?")},
    "mist": {"kind": _("Mist"), "motivation": _("Directive"), "decay": _("Strike"), "cue": _("What are their orders?")},
    "extra": {
        "kind": _("Extra"),
        "motivation": _("Mystery or Identity"),
        "decay": _("Crack"),
        "cue": _("A question, or a belief"),
    },
    "crew": {
        "kind": _("Crew"),
        "motivation": _("Mystery or Identity"),
        "decay": _("Crack"),
        "cue": _("A question, or a belief"),
    },
}

THEMEBOOKS = {
    "mythos": (
        _("Adaptation"),
        _("Bastion"),
        _("Conjuration"),
        _("Destiny"),
        _("Divination"),
        _("Enclave"),
        _("Esoterica"),
        _("Expression"),
        _("Familiar"),
        _("Mobility"),
        _("Relic"),
        _("Subversion"),
    ),
    "logos": (
        _("Defining Event"),
        _("Defining Relationship"),
        _("Mission"),
        _("Personality"),
        _("Possessions"),
        _("Routine"),
        _("Struggle"),
        _("Tradition"),
        _("Training"),
        _("Turf"),
    ),
    "mist": (_("Advanced Art"), _("Shrouding"), _("Unit")),
    "extra": (_("Ally"), _("Base of Operations"), _("Ride")),
}
