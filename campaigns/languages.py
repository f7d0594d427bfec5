from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.errors import BadInput

T = TypeVar("T")


def in_every_language(word: Callable[[], T]) -> list[T]:
    """For knowing our own words again when somebody who reads another language has typed or stored them."""
    found = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found.append(word())
    return found


def require_offered(language: str) -> str:
    if language not in (known := dict(settings.LANGUAGES)):
        raise BadInput.on("language", _("The language must be one of: {codes}.").format(codes=", ".join(known)))
    return language
