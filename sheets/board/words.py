"""The board's words in a game that doesn't speak of cases, for its `own_words`."""

from campaigns.phrases import _

PLAIN_BOARD = {
    "Case board": _("Board"),
    "Search the case board": _("Find a card"),
    "The case board is put on the shared screen.": _("The board is put on the shared screen."),
}
