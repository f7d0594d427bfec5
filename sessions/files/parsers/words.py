"""gettext for the parsers. Their words also go into notes, so they are translated as they are written."""

from gettext import NullTranslations
from typing import Any

# At start-up, the app puts Django's `translation` in its place.
catalogue: Any = NullTranslations()
# Those whose labels are read beside English. The app fills it too.
languages: tuple[str, ...] = ()


def gettext(english: str, /, **params: object) -> str:
    translated: str = catalogue.gettext(english)
    return translated.format(**params) if params else translated
