class ReadError(ValueError):
    """Why a file can't be imported, and where in it, in words for the person who brought it."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def quoted(text: str) -> str:
    """A piece of the file, short enough for a message."""
    line = " ".join(text[:200].split())
    return f"“{line}”" if len(line) <= 60 else f"“{line[:59]}…”"
