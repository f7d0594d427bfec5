from moves.models.power_world import Attribute, HeroRoll, NarratorNotes, PlaybookMove
from moves.models.rolls import CustomMove, Prompt, Roll

__all__ = ["Attribute", "CustomMove", "HeroRoll", "NarratorNotes", "PlaybookMove", "Prompt", "Roll"]
