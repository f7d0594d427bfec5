DURATIONS = ("temporary", "ongoing", "permanent")


def longer(one: str, other: str) -> str:
    return max(one, other, key=DURATIONS.index)
