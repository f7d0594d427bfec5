from moves.models.rolls import CustomMove, Prompt, Roll

__all__ = ["CustomMove", "Prompt", "Roll"]
