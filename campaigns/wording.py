from django.utils.translation import gettext

from campaigns.phrases import Phrase


def worded(text: str) -> str:
    """Our own words in the active language, and what somebody typed as it is."""
    return gettext(text) if isinstance(text, Phrase) else text
