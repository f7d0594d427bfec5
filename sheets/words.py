"""City of Mist's names for the parts of a theme, and its themebooks, which are only ever suggestions."""

THEME_WORDS = {
    "mythos": {"kind": "Mythos", "motivation": "Mystery", "decay": "Fade"},
    "logos": {"kind": "Logos", "motivation": "Identity", "decay": "Crack"},
    "mist": {"kind": "Mist", "motivation": "Directive", "decay": "Strike"},
    "extra": {"kind": "Extra", "motivation": "Mystery or Identity", "decay": "Crack"},
    "crew": {"kind": "Crew", "motivation": "Mystery or Identity", "decay": "Crack"},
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
