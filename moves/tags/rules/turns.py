def next_in_turn(everyone: list[str], last: str) -> str:
    """Turns go round in sorted order, which still works when the last to have one has left."""
    return min((each for each in everyone if each > last), default=min(everyone, default=""))
