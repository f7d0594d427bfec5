"""City of Mist's names for the parts of a theme, and its themebooks, which are only ever suggestions."""

from campaigns.games import ThemeWords

THEME_WORDS: dict[str, ThemeWords] = {
    "mythos": {"kind": "Mythos", "motivation": "Mystery", "decay": "Fade", "cue": "What must they find out?"},
    "logos": {"kind": "Logos", "motivation": "Identity", "decay": "Crack", "cue": "What do they believe?"},
    "mist": {"kind": "Mist", "motivation": "Directive", "decay": "Strike", "cue": "What are their orders?"},
    "extra": {"kind": "Extra", "motivation": "Mystery or Identity", "decay": "Crack", "cue": "A question, or a belief"},
    "crew": {"kind": "Crew", "motivation": "Mystery or Identity", "decay": "Crack", "cue": "A question, or a belief"},
}

THEMEBOOKS = {
    "mythos": (
        "Adaptation", "Bastion", "Conjuration", "Destiny", "Divination", "Enclave",
        "Esoterica", "Expression", "Familiar", "Mobility", "Relic", "Subversion",
    ),
    "logos": (
        "Defining Event", "Defining Relationship", "Mission", "Personality", "Possessions",
        "Routine", "Struggle", "Tradition", "Training", "Turf",
    ),
    "mist": ("Advanced Art", "Shrouding", "Unit"),
    "extra": ("Ally", "Base of Operations", "Ride"),
}  # fmt: skip
