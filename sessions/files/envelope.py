"""What all of our files share: a format's name, a version, and the way they are unpacked."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import games
from campaigns.errors import BadInput
from sessions.files.parsers import ReadError
from sessions.files.parsers.decoding import text_of
from sessions.files.parsers.errors import file_error, quoted

VERSION = 1
CAMPAIGN, SHEET, CASE = "lamplight-campaign", "lamplight-sheet", "lamplight-case"
THEMEBOOKS = "lamplight-themebooks"
WRONG_DOOR = {
    THEMEBOOKS: gettext_lazy("it holds only themebooks. Open a campaign and choose Import from its menu."),
    CAMPAIGN: gettext_lazy("it is a whole campaign. Bring it back with “Restore one from a file”, on the home page."),
    SHEET: gettext_lazy("it is one sheet, not a whole campaign. Open a campaign and choose Import from its menu."),
    CASE: gettext_lazy("it is one case, not a whole campaign. Open a campaign and choose Import from its menu."),
    "lamplight-playbook": gettext_lazy(
        "it is a playbook. Load it on the playbook's page, where it can replace or add to yours."
    ),
}
MOST_UNPACKED = 500_000_000
CHUNK = 1_000_000


@contextmanager
def refusing(field: str) -> Iterator[None]:
    """Turns a fault in a file into a refusal of the input that held it."""
    try:
        yield
    except ReadError as error:
        raise BadInput(str(error), code="bad_file", fields={field: [str(error)]}) from error


def sealed(format_name: str, game: str, content: dict[str, Any]) -> dict[str, Any]:
    return {"format": format_name, "version": VERSION, "game": game, **content}


def game_of(content: dict[str, Any], expected: str, parts: str) -> games.Game:
    """The file must be of this format, from this version or an older one, with no parts but these."""
    name, version = str(content.get("format")), content.get("version")
    if name not in WRONG_DOOR:
        cause = _("its format, {format}, is unknown here. A newer Lamplight may read it.")
        raise file_error(cause.format(format=quoted(name)))
    if type(version) is not int or version < 1:
        raise ReadError("version", _("it must be a whole number, from 1 up."))
    if version > VERSION:
        cause = _(
            "it is version {version} of {format}, from a newer Lamplight. This one reads version {ours}. "
            "Upgrade it, and try again."
        )
        raise file_error(cause.format(version=version, format=name, ours=VERSION))
    if name != expected:
        raise file_error(str(WRONG_DOOR[name]))
    if not (game := games.GAMES.get(str(content.get("game")))):
        raise ReadError("game", _("it must be one of: {games}.").format(games=", ".join(games.GAMES)))
    if unknown := content.keys() - {"format", "version", "game", *parts.split()}:
        raise file_error(
            _("it has a part, {part}, that this Lamplight doesn't know.").format(part=quoted(min(unknown)))
        )
    if missing := [part for part in parts.split() if part not in content]:
        raise file_error(_("its part “{part}” is missing.").format(part=missing[0]))
    return game


def require_for(game: games.Game, content: dict[str, Any], expected: str, parts: str) -> None:
    if (theirs := game_of(content, expected, parts)) != game:
        raise file_error(_("it is for {theirs}, and this is {ours}.").format(theirs=theirs.name, ours=game.name))


def unpacked(raw: bytes) -> Iterator[str]:
    """A file's text, in chunks. A compressed one is as Lamplight wrote it, so there is no encoding to work out."""
    if not raw.startswith(b"\x1f\x8b"):
        text = text_of(raw)
        yield from (text[at : at + CHUNK] for at in range(0, len(text), CHUNK))
        return
    try:
        # Once only to measure it, which is quick, and so a file that is too large or damaged is refused at once.
        with gzip.open(BytesIO(raw)) as packed:
            while packed.read(CHUNK):
                if packed.tell() > MOST_UNPACKED:
                    cause = _("it unpacks to more than the limit of {most:,} bytes.")
                    raise file_error(cause.format(most=MOST_UNPACKED))
        with gzip.open(BytesIO(raw), "rt", encoding="utf-8-sig") as lines:
            yield from iter(lambda: lines.read(CHUNK), "")
    except EOFError:
        raise file_error(_("it stops short, so it may have been cut off. Export it again.")) from None
    except (OSError, zlib.error, UnicodeError):
        raise file_error(_("it is compressed, and damaged. Export it again.")) from None
